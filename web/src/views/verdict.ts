/** The line above the drawing: what Flink makes of the job, and how sure that is. */
import type { Job } from "joblens/core";
import { html, nothing } from "lit";
import { openAssumptions } from "../state/answers.ts";
import { clusterWarnings } from "../state/first-look.ts";
import type { Session } from "../state/session.ts";
import { reviewLink } from "./assumptions.ts";
import { exceptionText } from "./closures/closure-levels.ts";
import { prose } from "./controls.ts";
import { type IconName, icon } from "./icons.ts";

export function warningTag(mark: IconName, label: string) {
  return html`<span class="tag tone-warning">${icon(mark)} ${label}</span>`;
}

function counts({ text, shownDiagnostics }: Session, job: Job) {
  const accidents = job.edges.filter(({ verdict }) => verdict === "accidental").length;
  const warnings = clusterWarnings(shownDiagnostics).length;
  const resources =
    job.tasks < 0
      ? [text.schedulerDecides]
      : [
          text.taskCount(job.tasks),
          (job.hidesSlotGroups ? text.leastSlots : text.slotCount)(job.slots),
        ];
  const facts = [text.operatorCount(job.operators.length), text.chainCount(job.vertices.length)];
  const all = [...facts, ...resources].join(" · ");
  return html`${job.vertices.length > 0 ? html`<span class="counts">${all}</span>` : nothing}
    ${accidents > 0 ? warningTag("warning", text.accidentCount(accidents)) : nothing}
    ${warnings > 0 ? warningTag("warning", text.clusterWarningCount(warnings)) : nothing}`;
}

function headline({ text }: Session, job: Job) {
  if (job.failure)
    return html`<b class="headline tone-error">${icon("error")} ${text.rejected}</b>`;
  const serializes = job.functions.every(({ verdict }) => verdict === "serializable");
  const knowsTypes = job.types?.length && job.types.every(({ known }) => known);
  const withFunctions = knowsTypes ? text.acceptedWithTypes : text.accepted;
  const withChains = serializes && job.functions.length > 0 ? withFunctions : text.acceptedChains;
  if (job.vertices.length > 0)
    return html`<b class="headline tone-ok">${icon("ok")} ${withChains}</b>`;
  return serializes
    ? html`<b class="headline tone-ok">${icon("ok")} ${text.acceptedClosures}</b>`
    : nothing;
}

/** Names what the doubt rests on, since one assumption is often all there is. */
function doubt(session: Session, why: string) {
  const { text, shown } = session;
  const open = shown ? openAssumptions(shown) : [];
  if (open.length === 0) return html`<p class="detail">${text.notAllShown}</p>`;
  return html`<p class="detail">
    ${why} ${open.length === 1 ? prose(open[0]?.message ?? "") : nothing}
    ${reviewLink(session)}
  </p>`;
}

function unchecked({ text }: Session, { types = [] }: Job) {
  if (types.length === 0) return html`<p class="detail">${text.notCovered}</p>`;
  return types.every(({ known }) => known)
    ? nothing
    : html`<p class="detail">${text.typesNotKnown}</p>`;
}

export function verdict(session: Session, job: Job) {
  const { text } = session;
  const isFirm = job.failure?.certain;
  return html`<div class="verdict">
    <p class="row" role="status">
      ${headline(session, job)} ${job.certain || isFirm ? nothing : warningTag("unknown", text.uncertain)}
      ${counts(session, job)}
    </p>
    ${job.failure ? exceptionText(job.failure, text) : nothing}
    ${job.certain ? nothing : doubt(session, isFirm ? text.rejectedAnyway : text.uncertainWhy)}
    ${job.failure ? nothing : unchecked(session, job)}
  </div>`;
}
