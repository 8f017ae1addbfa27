import { html } from "lit";
import type { Session } from "../state/session.ts";

/** The source without an editor. It still shows what is hovered in the drawing, and the reverse. */
export function listing(session: Session) {
  const { activeFile, highlight } = session;
  const marked = highlight?.file === activeFile.name ? highlight : undefined;
  const underlined = new Set(
    session.report?.diagnostics
      .filter(({ severity, spans }) => severity === "error" && spans[0]?.file === activeFile.name)
      .map(({ spans }) => spans[0]?.line),
  );
  let next = 0;
  const lines = activeFile.text
    .trimEnd()
    .split("\n")
    .map((text, index) => {
      const [start, end] = [next, next + text.length];
      next = end + 1;
      const isMarked = marked && marked.start <= end && start < marked.end;
      return html`<span
      class="code-line ${isMarked ? "code-highlight" : ""} ${underlined.has(index + 1) ? "faulty" : ""}"
      @click=${() => session.moveCursor(Math.max(start, end - 1), index + 1)}
    >${text}</span>`;
    });
  return html`<pre class="listing" role="group" tabindex="0" aria-label=${session.text.editorLabel}>${lines}</pre>`;
}
