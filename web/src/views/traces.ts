/** What a pasted stack trace says, and where it leads: to the job's finding, and to a lesson. */
import type { Report, Trace } from "joblens/core";
import { html, nothing } from "lit";
import type { Session } from "../state/session.ts";
import { button, notes, place, prose } from "./controls.ts";
import { diagnosticItem, subjectLink } from "./problems.ts";

/** Left out where there is no gallery, as in an embed. */
export type LessonOpener = (id: string) => void;

function lessonButton({ text }: Session, { lesson }: Trace, open: LessonOpener | undefined) {
  return lesson && open
    ? html`<p>${button(text.openLesson, () => open(lesson), "link")}</p>`
    : nothing;
}

function traceItem(session: Session, report: Report, trace: Trace, open?: LessonOpener) {
  const explanation = report.diagnostics[trace.diagnostic ?? -1];
  if (!explanation) return nothing;
  const finding = report.diagnostics[trace.finding ?? -1];
  const { message, spans, advice } = explanation;
  // Its last note quotes the finding, which follows in full.
  const shown = finding ? explanation.notes.slice(0, -1) : explanation.notes;
  const base = session.shownRequest?.files;
  const ownJob = finding?.job === session.jobIndex;
  return html`<div class="trace" data-cause=${trace.cause}>
    <p class="strong">${prose(message)} ${place(session, spans[0])}</p>
    ${notes(session, shown)} ${advice ? html`<p class="advice">${prose(advice)}</p>` : nothing}
    ${
      finding
        ? html`<ul>${diagnosticItem(session, finding, base, ownJob ? subjectLink(session, finding) : nothing)}</ul>`
        : nothing
    }
    ${lessonButton(session, trace, open)}
  </div>`;
}

/** In the place of the results, where the input is nothing but traces. */
export function tracesAlone(session: Session, report: Report, open?: LessonOpener) {
  const { text } = session;
  const traces = report.traces ?? [];
  const isExplained = traces.some(({ cause }) => cause !== "other");
  return html`<div class="empty traces">
    <h2>${text.traceSays}</h2>
    ${traces.map((trace) => traceItem(session, report, trace, open))}
    ${isExplained && session.editable ? html`<p class="detail">${text.addJobToTrace}</p>` : nothing}
  </div>`;
}

/** Above the job's own results. */
export function tracesBesideJob(session: Session, report: Report, open?: LessonOpener) {
  if (!report.traces) return nothing;
  return html`<details class="traces beside" open>
    <summary>${session.text.traceSays}</summary>
    ${report.traces.map((trace) => traceItem(session, report, trace, open))}
  </details>`;
}
