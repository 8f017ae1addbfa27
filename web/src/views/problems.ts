import type { Diagnostic, SourceFile } from "joblens/core";
import { html, nothing } from "lit";
import type { Session } from "../state/session.ts";
import { button, fixes, notes, paged, place, prose } from "./controls.ts";
import { icon } from "./icons.ts";

const ORDER = { error: 0, warning: 1, note: 2 };

export function worstFirst<Item extends Diagnostic>(diagnostics: Item[]): Item[] {
  return diagnostics.toSorted((a, b) => ORDER[a.severity] - ORDER[b.severity]);
}

export function diagnosticItem(
  session: Session,
  diagnostic: Diagnostic,
  base: SourceFile[] | undefined,
  extra: unknown = nothing,
) {
  const { severity, message, code, ...rest } = diagnostic;
  return html`<li class="item" data-code=${code}>
    <span class="tone-${severity}">${icon(severity, session.text.severity[severity])}</span>
    <div>
      <p>${prose(message)} ${place(session, rest.spans[0])} ${extra}</p>
      ${notes(session, rest.notes)} ${fixes(session, rest.fixes, base, rest.advice)}
    </div>
  </li>`;
}

export function subjectLink(session: Session, { job, edge, function: subject }: Diagnostic) {
  if (job === undefined || session.stale || (edge ?? subject) === undefined) return nothing;
  const show = () => {
    session.show({ view: edge === undefined ? "closures" : "chains" });
    session.select({ edge, function: subject, level: undefined, step: undefined });
  };
  return button(
    edge === undefined ? session.text.showObjects : session.text.showEdge,
    show,
    "link",
  );
}

export function problems(session: Session) {
  const { text, analysis, diagnostics } = session;
  if (!analysis.newest || !session.hasContent) return nothing;
  const { items, more } = paged(session, "problems", worstFirst(diagnostics));
  const base = analysis.newest.request.files;
  return html`<details class="problems" open>
    <summary>${text.problems} <span class="count">${diagnostics.length}</span></summary>
    ${items.length === 0 ? html`<p class="detail">${text.noProblems}</p>` : nothing}
    <ul>${items.map((each) => diagnosticItem(session, each, base, subjectLink(session, each)))}</ul>
    ${more}
  </details>`;
}
