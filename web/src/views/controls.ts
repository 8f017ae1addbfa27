/** Small pieces that several views use. */

import type { Fix, Note, SourceFile, Span } from "joblens/core";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Session } from "../state/session.ts";
import { baseName } from "../state/workspace.ts";
import { type IconName, icon } from "./icons.ts";
import { passFocusOn } from "./keyboard.ts";
import { fileLabel } from "./labels.ts";
import { breakable, withBreakableNames } from "./names.ts";

export function typedIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function button(label: string, run: (event: Event) => void, kind = "") {
  return html`<button type="button" class=${kind} @click=${run}>${label}</button>`;
}

export function iconButton(name: IconName, label: string, run: (event: Event) => void) {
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

/** A place in compiled code names a source file that the page does not have. */
function hasText({ workspace }: Session, span: Span): boolean {
  return workspace.files.some(({ name, compiled }) => name === span.file && !compiled);
}

export function placeOf(session: Session, span: Span): string {
  const { files } = session.workspace;
  if (!hasText(session, span)) return baseName(span.file) + (span.line > 0 ? `:${span.line}` : "");
  return files.length > 1
    ? `${fileLabel(files, span.file)}:${span.line}`
    : session.text.line(span.line);
}

/** A link to a place in the code. */
export function place(session: Session, span: Span | undefined) {
  if (!span) return nothing;
  if (!hasText(session, span)) return html`<span class="detail">${placeOf(session, span)}</span>`;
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
  return message
    .split(/`([^`]+)`/)
    .map((part, at) => (at % 2 ? html`<code>${breakable(part)}</code>` : withBreakableNames(part)));
}

export function notes(session: Session, list: Note[]) {
  return list.map(
    ({ message, span }) => html`<p class="detail">${prose(message)} ${place(session, span)}</p>`,
  );
}

/** `base` is the text that the fixes were computed from. `advice` stands in where none is safe. */
export function fixes(
  session: Session,
  list: Fix[],
  base: SourceFile[] | undefined,
  advice?: string,
) {
  const apply = (fix: Fix) => (event: Event) => {
    passFocusOn(event);
    session.attempt(() => session.applyFix(fix, base));
  };
  const fixItem = (fix: Fix) => html`<div class="fix">
    <button type="button" @click=${apply(fix)}>
      <b>${session.text.fix}</b> <span>${prose(fix.message)}</span>
    </button>
    ${notes(session, fix.effects)}
  </div>`;
  return html`${session.editable ? list.map(fixItem) : nothing}
    ${advice ? html`<p class="advice"><b>${session.text.whatToDo}</b> ${prose(advice)}</p>` : nothing}`;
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
