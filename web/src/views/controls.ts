/** Small pieces that several views use. */
import type { Fix, Note, SourceFile, Span } from "joblens/core";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Session } from "../state/session.ts";
import { baseName } from "../state/workspace.ts";
import { type IconName, icon } from "./icons.ts";

export function typedIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function button(label: string, run: (event: Event) => void, kind = "") {
  return html`<button type="button" class=${kind} @click=${run}>${label}</button>`;
}

export function iconButton(name: IconName, label: string, run: () => void) {
  return html`<button type="button" class="quiet square" title=${label} @click=${run}>
    ${icon(name, label)}
  </button>`;
}

export function select(
  choices: (readonly [value: string, label: string])[],
  value: string,
  chosen: (value: string) => void,
) {
  // A link may name a value that is not on offer, and the control must not hide that.
  const all = choices.some(([each]) => each === value) ? choices : [...choices, [value, value]];
  return html`<select @change=${(event: Event) => chosen(typedIn(event))}>
    ${all.map(
      ([each, label]) =>
        html`<option value=${each} .selected=${live(each === value)}>${label}</option>`,
    )}
  </select>`;
}

export function field(label: string, control: TemplateResult, kind = "") {
  return html`<label class="field ${kind}"><span>${label}</span>${control}</label>`;
}

export function placeOf({ text, workspace }: Session, span: Span): string {
  return workspace.files.length > 1 ? `${baseName(span.file)}:${span.line}` : text.line(span.line);
}

/** A link to a place in the code. */
export function place(session: Session, span: Span | undefined) {
  if (!span) return nothing;
  return html`<button
    type="button"
    class="link"
    @click=${() => session.goTo(span, true)}
    @pointerenter=${() => session.hover(span)}
    @pointerleave=${() => session.hover(undefined)}
  >${placeOf(session, span)}</button>`;
}

/** Messages mark code with backticks. */
export function prose(message: string) {
  return message.split(/`([^`]+)`/).map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
}

export function notes(session: Session, list: Note[]) {
  return list.map(
    ({ message, span }) => html`<p class="detail">${prose(message)} ${place(session, span)}</p>`,
  );
}

/** `base` is the text that the fixes were computed from. */
export function fixes(session: Session, list: Fix[], base: SourceFile[] | undefined) {
  if (!session.editable) return nothing;
  return list.map(
    (fix) => html`<div class="fix">
      <button type="button" @click=${() => session.attempt(() => session.applyFix(fix, base))}>
        <b>${session.text.fix}</b> <span>${prose(fix.message)}</span>
      </button>
      ${notes(session, fix.effects)}
    </div>`,
  );
}

/** Long lists grow on demand, so that no job makes typing slow. */
export function paged<Item>(session: Session, name: string, items: Item[]) {
  const left = items.length - session.listLength(name);
  return {
    items: items.slice(0, session.listLength(name)),
    more:
      left > 0
        ? button(session.text.showMore(left), () => session.showMore(name), "link more")
        : nothing,
  };
}

export function emptyState(message: unknown) {
  return html`<div class="empty">${message}</div>`;
}

/** `Job$1` for `com.acme.Job$1`. */
export function simpleName(className: string): string {
  return className.replace(/^(?:[a-z_]\w*\.)+/, "");
}
