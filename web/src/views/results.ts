/** The results pane: the tabs, the verdict, and the view that is chosen. */
import type { Job, Report } from "joblens/core";
import { html, nothing } from "lit";
import { explain } from "../i18n/index.ts";
import type { Session } from "../state/session.ts";
import type { View } from "../state/workspace.ts";
import { assumptions } from "./assumptions.ts";
import { chainsView } from "./chains.ts";
import { exceptionText } from "./closure-levels.ts";
import { closuresView } from "./closures.ts";
import { button, emptyState, field, iconButton, prose, select, simpleName } from "./controls.ts";
import { icon } from "./icons.ts";
import { worstFirst } from "./problems.ts";

function tabs(session: Session, views: readonly View[]) {
  const { text, view: current } = session;
  const failing = session.job?.functions.filter(({ verdict }) => verdict === "fails").length;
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
        ${
          view === "closures" && failing
            ? html`<span class="tone-error">${icon("error", text.closureVerdicts.fails)}</span>`
            : nothing
        }
      </button>`,
    )}
  </div>`;
}

function jobPicker(session: Session) {
  const jobs = session.shown?.jobs ?? [];
  if (jobs.length < 2 || session.view === "compare") return nothing;
  const choices = jobs.map(
    ({ entry, name }, at) => [`${at}`, `${simpleName(entry)}: ${name}`] as const,
  );
  const chosen = (index: string) => {
    session.show({ job: Number(index) });
    session.goToJob();
  };
  return field(session.text.job, select(choices, `${session.jobIndex}`, chosen));
}

function counts({ text }: Session, job: Job) {
  if (job.vertices.length === 0) return nothing;
  const accidents = job.edges.filter(({ verdict }) => verdict === "accidental").length;
  const resources =
    job.tasks < 0
      ? [text.schedulerDecides]
      : [text.taskCount(job.tasks), text.slotCount(job.slots)];
  const facts = [text.operatorCount(job.operators.length), text.chainCount(job.vertices.length)];
  return html`<span class="counts">${[...facts, ...resources].join(" · ")}</span>
    ${
      accidents > 0
        ? html`<span class="tag tone-warning">${icon("warning")} ${text.accidentCount(accidents)}</span>`
        : nothing
    }`;
}

function headline({ text }: Session, job: Job) {
  if (job.failure)
    return html`<b class="headline tone-error">${icon("error")} ${text.rejected}</b>`;
  const serializes = job.functions.every(({ verdict }) => verdict === "serializable");
  const withChains = serializes && job.functions.length > 0 ? text.accepted : text.acceptedChains;
  if (job.vertices.length > 0)
    return html`<b class="headline tone-ok">${icon("ok")} ${withChains}</b>`;
  return serializes
    ? html`<b class="headline tone-ok">${icon("ok")} ${text.acceptedClosures}</b>`
    : nothing;
}

/** Names what the uncertainty rests on, since one doubt is often all there is. */
function doubt(session: Session) {
  const { text, shown } = session;
  const open = shown?.assumptions.filter(({ matters, overridden }) => matters && !overridden) ?? [];
  if (open.length === 0) return html`<p class="detail">${text.notAllShown}</p>`;
  const review = (event: Event) => {
    const pane = (event.target as Element).closest(".results");
    session.select({ hidesLists: false });
    requestAnimationFrame(() => {
      const list = pane?.querySelector<HTMLDetailsElement>(".assumptions");
      list?.toggleAttribute("open", true);
      list?.scrollIntoView({ block: "nearest" });
      list?.querySelector("summary")?.focus();
    });
  };
  return html`<p class="detail">
    ${text.uncertainWhy} ${open.length === 1 ? prose(open[0]?.message ?? "") : nothing}
    ${button(text.reviewAssumptions, review, "link")}
  </p>`;
}

function listsToggle(session: Session) {
  const { text, selection, view } = session;
  if ((view !== "chains" && view !== "closures") || !session.job) return nothing;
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

function verdict(session: Session, job: Job) {
  const { text } = session;
  return html`<div class="verdict">
    <p class="row" role="status">
      ${headline(session, job)}
      ${
        job.certain
          ? nothing
          : html`<span class="tag tone-warning">${icon("unknown")} ${text.uncertain}</span>`
      }
      ${counts(session, job)}
    </p>
    ${job.failure ? exceptionText(job.failure, text) : nothing}
    ${job.certain ? nothing : doubt(session)}
    ${job.failure ? nothing : html`<p class="detail">${text.notCovered}</p>`}
  </div>`;
}

function warning(session: Session) {
  const { text, analysis, report } = session;
  const banner = (message: string, action: unknown = nothing) =>
    html`<p class="banner" role="status">${icon("warning")} <span>${message}</span> ${action}</p>`;
  if (analysis.error) {
    const retry = button(text.retry, () => session.refresh(), "link");
    return banner(explain(analysis.error, text), retry);
  }
  const isReadable = report !== undefined && report.jobs.length > 0;
  if (session.stale) {
    const show = button(text.showPartial, () => session.showPartialResult(), "link");
    return banner(text.stale, isReadable ? show : nothing);
  }
  return isReadable && report.partial ? banner(text.partial) : nothing;
}

function noJob(session: Session, report: Report) {
  const isBlank = session.workspace.files.every((file) => file.text.trim() === "");
  const why = isBlank ? session.text.placeholder : worstFirst(report.diagnostics)[0]?.message;
  return emptyState(
    html`<h2>${session.text.nothingAnalysed}</h2>
      <p>${prose(why ?? "")}</p>
      ${isBlank ? nothing : assumptions(session)}`,
  );
}

function jobView(session: Session) {
  const { job, shown } = session;
  if (!shown) return session.analysis.error ? nothing : emptyState(session.text.loading);
  if (!job) return noJob(session, shown);
  const view = session.view === "closures" ? closuresView : chainsView;
  return html`${verdict(session, job)} ${view(session, job)}`;
}

interface Extras {
  /** The views after Chains and Closures, in the order of their tabs. */
  extraViews?: Partial<Record<View, () => unknown>>;
  /** Shown beside the tabs. */
  corner?: unknown;
}

export function results(session: Session, { extraViews = {}, corner }: Extras) {
  const extraView = extraViews[session.view];
  const isStale = session.stale || session.analysis.error !== undefined;
  return html`<section
    class="results"
    id="results"
    tabindex="-1"
    aria-busy=${session.analysis.busy || session.comparison.busy}
  >
    <div class="bar">
      ${tabs(session, ["chains", "closures", ...(Object.keys(extraViews) as View[])])}
      ${jobPicker(session)} ${corner} ${listsToggle(session)}
    </div>
    ${warning(session)}
    <div
      id="view"
      class="view ${isStale ? "stale" : ""} ${session.selection.hidesLists ? "without-lists" : ""}"
      role="tabpanel"
      aria-labelledby="tab-${session.view}"
    >
      ${extraView ? extraView() : jobView(session)}
    </div>
  </section>`;
}

export function noticeToast(session: Session) {
  const { notice, text } = session;
  const action = notice?.action;
  return html`<div class="notices" role="status">
    ${
      notice &&
      html`<div class="notice">
        ${notice.isError ? html`<span class="tone-error">${icon("error")}</span>` : nothing}
        <span>${prose(notice.message)}</span>
        ${action && button(action.label, action.run, "link")}
        ${iconButton("cross", text.close, () => session.notify(undefined))}
      </div>`
    }
  </div>`;
}
