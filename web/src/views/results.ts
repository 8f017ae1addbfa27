/** The results pane: the tabs, the verdict, and the view that is chosen. */

import type { Report } from "joblens/core";
import { html, nothing } from "lit";
import { explain } from "../i18n/index.ts";
import { clusterWarnings } from "../state/first-look.ts";
import { areSavepoint } from "../state/job-file.ts";
import type { Session } from "../state/session.ts";
import { isBlank, type View } from "../state/workspace.ts";
import { assumptions } from "./assumptions.ts";
import { chainsView } from "./chains/chains.ts";
import { closuresView } from "./closures/closures.ts";
import { missingFiles, nothingKept } from "./compiled.ts";
import { button, emptyState, iconButton, place, prose } from "./controls.ts";
import { icon } from "./icons.ts";
import { jobPicker } from "./job-picker.ts";
import { passFocusOn, undoOnKey } from "./keyboard.ts";
import { optionRemarks } from "./option-remarks.ts";
import { worstFirst } from "./problems.ts";
import { projectNotes } from "./project-notes.ts";
import { savepointView } from "./savepoint.ts";
import { statesView } from "./states.ts";
import { type LessonOpener, tracesAlone, tracesBesideJob } from "./traces.ts";
import { typeDiagnostics, typesView } from "./types.ts";
import { verdict } from "./verdict.ts";

const JOB_VIEWS: Partial<Record<View, typeof chainsView>> = {
  closures: closuresView,
  types: typesView,
  state: statesView,
};

function closuresMark({ text, job, shownDiagnostics }: Session) {
  if (job?.functions.some(({ verdict }) => verdict === "fails")) {
    return html`<span class="tone-error">${icon("error", text.closureVerdicts.fails)}</span>`;
  }
  if (clusterWarnings(shownDiagnostics).length === 0) return nothing;
  return html`<span class="tone-warning">${icon("warning", text.severity.warning)}</span>`;
}

function typesMark(session: Session) {
  const severity = worstFirst(typeDiagnostics(session))[0]?.severity ?? "note";
  if (severity === "note") return nothing;
  return html`<span class="tone-${severity}">${icon(severity, session.text.severity[severity])}</span>`;
}

function tabs(session: Session, views: readonly View[]) {
  const { text, view: current } = session;
  const move = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = (views.indexOf(current) + step + views.length) % views.length;
    session.show({ view: views[next] });
    ((event.currentTarget as Element).children[next] as HTMLElement).focus();
  };
  return html`<div class="tabs" role="tablist" aria-label=${text.results} @keydown=${move}>
    ${views.map(
      (view) => html`<button
        type="button"
        role="tab"
        id="tab-${view}"
        aria-controls="view"
        aria-selected=${view === current}
        tabindex=${view === current ? 0 : -1}
        @click=${() => session.show({ view })}
      >
        ${text.views[view]}
        ${view === "closures" ? closuresMark(session) : nothing}
        ${view === "types" ? typesMark(session) : nothing}
      </button>`,
    )}
  </div>`;
}

function listsToggle(session: Session) {
  const { text, selection, view } = session;
  if ((view !== "chains" && !JOB_VIEWS[view]) || !session.job) return nothing;
  if (areSavepoint(session.workspace.files)) return nothing;
  return html`<button
    type="button"
    class="quiet square lists-toggle"
    title=${text.hideLists}
    aria-pressed=${selection.hidesLists ?? false}
    @click=${() => session.select({ hidesLists: !selection.hidesLists })}
  >
    ${icon("panel", text.hideLists)}
  </button>`;
}

function warning(session: Session) {
  const { text, analysis } = session;
  const report = analysis.newest?.own;
  const banner = (message: string, action: unknown = nothing) =>
    html`<p class="banner" role="status">${icon("warning")} <span>${message}</span> ${action}</p>`;
  if (analysis.error) {
    const retry = button(text.retry, () => session.refresh(), "link");
    return banner(explain(analysis.error, text), retry);
  }
  const isReadable = report !== undefined && report.jobs.length > 0;
  if (session.stale) {
    const show = button(text.showPartial, () => analysis.dropLastGood(), "link");
    return banner(text.stale, isReadable ? show : nothing);
  }
  return isReadable && report.partial ? banner(text.partial) : nothing;
}

function noJob(session: Session, report: Report) {
  const { text, workspace, analysis } = session;
  const isEmpty = isBlank(workspace);
  const faults = worstFirst(report.diagnostics).filter(({ severity }) => severity !== "note");
  // Where the program threw says more than that no job was found.
  const cause = faults.find(({ spans }) => spans.length > 0) ?? faults[0];
  const why = isEmpty ? text.placeholder : cause?.message;
  const title = analysis.choices.length > 0 ? text.jobNotBuilt : text.nothingAnalysed;
  return emptyState(
    html`<h2>${title}</h2>
      <p>${prose(why ?? "")} ${place(session, cause?.spans[0])}</p>
      ${isEmpty ? nothing : assumptions(session)}`,
  );
}

function jobView(session: Session, openLesson?: LessonOpener) {
  const { job, shown, text, analysis } = session;
  if (analysis.error && !shown) return nothing;
  if (!shown) return emptyState(analysis.isStarting ? text.loading : text.analysing);
  if (!job && shown.traces && shown.input === "unsupported")
    return tracesAlone(session, shown, openLesson);
  if (!job) return noJob(session, shown);
  if (shown.input === "savepoint") return savepointView(session, shown, job);
  const view = JOB_VIEWS[session.view] ?? chainsView;
  return html`${verdict(session, job)} ${tracesBesideJob(session, shown, openLesson)} ${view(session, job)}`;
}

interface Extras {
  /** The views after Chains, Closures, Types and State, in the order of their tabs. */
  extraViews?: Partial<Record<View, (session: Session) => unknown>>;
  /** Shown beside the tabs. */
  corner?: unknown;
  openLesson?: LessonOpener;
}

export function results(session: Session, { extraViews = {}, corner, openLesson }: Extras) {
  const extraView = extraViews[session.view];
  const views: View[] = areSavepoint(session.workspace.files)
    ? ["state"]
    : ["chains", "closures", "types", "state", ...(Object.keys(extraViews) as View[])];
  const isStale = session.stale || session.analysis.error !== undefined;
  return html`<section
    class="results"
    id="results"
    tabindex="-1"
    aria-busy=${session.busy}
    @keydown=${(event: KeyboardEvent) => undoOnKey(session, event)}
  >
    <div class="bar">
      ${tabs(session, views)}
      ${jobPicker(session)} ${corner} ${listsToggle(session)}
    </div>
    ${warning(session)} ${missingFiles(session)} ${optionRemarks(session)} ${projectNotes(session)}
    <div
      id="view"
      class="view ${isStale ? "stale" : ""} ${session.selection.hidesLists ? "without-lists" : ""}"
      role="tabpanel"
      aria-labelledby="tab-${session.view}"
    >
      ${session.hasContent ? (extraView?.(session) ?? jobView(session, openLesson)) : nothingKept(session)}
    </div>
  </section>`;
}

export function noticeToast(session: Session) {
  const { notice, text } = session;
  const action = notice?.action;
  const press = (run: () => void) => (event: Event) => {
    passFocusOn(event);
    run();
  };
  return html`<div class="notices" role="status">
    ${
      notice &&
      html`<div class="notice">
        ${notice.isError ? html`<span class="tone-error">${icon("error")}</span>` : nothing}
        <p>
          <span>${prose(notice.message)}</span>
          ${action && button(action.label, press(action.run), "link")}
        </p>
        ${iconButton(
          "cross",
          text.close,
          press(() => session.notify(undefined)),
        )}
      </div>`
    }
  </div>`;
}
