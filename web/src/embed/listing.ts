/** The source without an editor, which is far larger than all the rest of a view. */
import { html } from "lit";
import type { Session } from "../state/session.ts";

const KEYWORDS =
  "abstract|boolean|break|case|catch|class|double|else|enum|extends|false|final|finally|for|if|" +
  "implements|import|instanceof|int|interface|long|new|null|package|private|protected|public|" +
  "record|return|static|super|switch|this|throws?|transient|true|try|var|void|while";
const COLOURS = {
  comment: String.raw`//.*|/\*[^]*?(?:\*/|$)`,
  string: String.raw`"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`,
  keyword: String.raw`\b(?:${KEYWORDS})\b`,
  number: String.raw`\b\d[\w.]*`,
  type: String.raw`\b[A-Z]\w*`,
};
const TOKEN = new RegExp(
  `${Object.entries(COLOURS)
    .map(([name, pattern]) => `(?<${name}>${pattern})`)
    .join("|")}|\\w+|[^]`,
  "g",
);

let last: { text: string; lines: unknown[][] } | undefined;

/** The text's lines, each as coloured pieces. */
function coloured(text: string): unknown[][] {
  if (last?.text === text) return last.lines;
  const lines: unknown[][] = [[]];
  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    const colour = Object.keys(groups).find((name) => groups[name]);
    token.split("\n").forEach((piece, at) => {
      if (at > 0) lines.push([]);
      const line = lines.at(-1) ?? [];
      if (colour) line.push(html`<span class="token-${colour}">${piece}</span>`);
      else line.push(typeof line.at(-1) === "string" ? line.pop() + piece : piece);
    });
  }
  last = { text, lines };
  return lines;
}

function frame(label: string, lines: unknown) {
  return html`<pre class="listing" role="group" tabindex="0" aria-label=${label}>${lines}</pre>`;
}

export function plainListing(text: string, label: string) {
  const lines = coloured(text.trimEnd());
  return frame(
    label,
    lines.map((line) => html`<span class="code-line">${line}</span>`),
  );
}

/** It shows what is hovered in the drawing, and the reverse. */
export function listing(session: Session) {
  const { activeFile, highlight, diagnostics } = session;
  const marked = highlight?.file === activeFile.name ? highlight : undefined;
  const underlined = new Set(
    diagnostics
      .filter(({ severity, spans }) => severity === "error" && spans[0]?.file === activeFile.name)
      .map(({ spans }) => spans[0]?.line),
  );
  const source = activeFile.text.trimEnd();
  const pieces = coloured(source);
  let next = 0;
  const lines = source.split("\n").map((text, index) => {
    const [start, end] = [next, next + text.length];
    next = end + 1;
    const isMarked = marked && marked.start <= end && start < marked.end;
    return html`<span
      class="code-line ${isMarked ? "code-highlight" : ""} ${underlined.has(index + 1) ? "faulty" : ""}"
      @click=${() => session.moveCursor(Math.max(start, end - 1), index + 1)}
    >${pieces[index]}</span>`;
  });
  return frame(session.text.editorLabel, lines);
}
