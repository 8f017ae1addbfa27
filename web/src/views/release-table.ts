/** Each difference between releases as a strip of ten cells, with its outcomes in words below. */
import type { ReleaseComparison, ReleaseDifference, ReleaseOutcome } from "joblens/core";
import { html, nothing } from "lit";
import { releaseRange } from "../../../wasm/src/releases/range.ts";
import type { Session } from "../state/session.ts";
import { assumptions } from "./assumptions.ts";
import { paged, place, prose } from "./controls.ts";
import { icon } from "./icons.ts";
import { breakable } from "./names.ts";

const SHADES = 3;
const CODE_KINDS: ReleaseDifference["kind"][] = ["id", "output-type", "key-type"];

/** The report may hold other jobs than the one on show. */
function differencesOnShow({ job, shown }: Session, { differences }: ReleaseComparison) {
  const index = job && shown?.jobs.filter(({ entry }) => entry === job.entry).indexOf(job);
  return differences.filter(
    (each) => !each.job || (each.job.entry === job?.entry && each.job.index === index),
  );
}

function toneOf({ severity }: ReleaseOutcome, position: number): string {
  return severity ?? `shade-${position % SHADES}`;
}

const letterOf = (position: number) => String.fromCharCode(65 + position);

function strip({ outcomes }: ReleaseDifference, all: string[]) {
  const cells = all.map((release) => {
    const position = outcomes.findIndex(({ releases }) => releases.includes(release));
    const outcome = outcomes[position];
    return outcome
      ? html`<span class="outcome ${toneOf(outcome, position)}" title="${release}: ${outcome.value}">${letterOf(position)}</span>`
      : html`<span class="outcome">–</span>`;
  });
  return html`<div class="strip" aria-hidden="true">${cells}</div>`;
}

function differenceItem(
  session: Session,
  each: ReleaseDifference,
  all: string[],
  isCurrent: boolean,
) {
  const shownValue = ({ value }: ReleaseOutcome) =>
    CODE_KINDS.includes(each.kind) ? html`<code>${breakable(value)}</code>` : breakable(value);
  const outcomes = each.outcomes.map(
    (outcome, position) => html`<li>
      <span class="outcome ${toneOf(outcome, position)}" aria-hidden="true">${letterOf(position)}</span>
      <div>
        <p><b>${releaseRange(outcome.releases, all)}</b> ${shownValue(outcome)}</p>
        ${outcome.reason ? html`<p class="detail">${prose(outcome.reason)}</p>` : nothing}
      </div>
    </li>`,
  );
  return html`<li class="difference" data-kind=${each.kind}>
    <p>
      <span class="tag">${session.text.differenceKinds[each.kind]}</span>
      <b>${breakable(each.subject)}</b> ${isCurrent ? place(session, each.span) : nothing}
    </p>
    ${strip(each, all)}
    <ul>${outcomes}</ul>
  </li>`;
}

function summary(session: Session, comparison: ReleaseComparison, found: ReleaseDifference[]) {
  const { text, job } = session;
  const { releases } = comparison;
  const all = releases.map(({ flink }) => flink);
  const javas = [...new Set(releases.map(({ java }) => java))].map((java) => {
    const on = releases.filter((each) => each.java === java).map(({ flink }) => flink);
    return text.javaOn(java, releaseRange(on, all));
  });
  const verdicts = found.find(({ kind }) => kind === "verdict")?.outcomes;
  const allReject = verdicts ? verdicts.every(({ severity }) => severity) : Boolean(job?.failure);
  const [tone, mark] =
    found.length > 0
      ? (["warning", "warning"] as const)
      : allReject
        ? (["note", "note"] as const)
        : (["ok", "ok"] as const);
  const headline =
    found.length > 0 ? text.releasesDiffer(found.length) : text.releasesAgree(all.length);
  return html`<div class="verdict">
    <p class="row" role="status">
      <b class="headline tone-${tone}">${icon(mark)} ${headline}</b>
      ${allReject ? html`<span class="tag tone-error">${icon("error")} ${text.releasesAllReject}</span>` : nothing}
      ${comparison.certain ? nothing : html`<span class="tag tone-warning">${icon("unknown")} ${text.uncertain}</span>`}
      <span class="counts">${javas.join(" · ")}</span>
    </p>
    <p class="detail">${text.releasesCompared}</p>
  </div>`;
}

/** `isCurrent`: the spans fit the text in the editor. */
export function releaseTable(session: Session, comparison: ReleaseComparison, isCurrent: boolean) {
  const all = comparison.releases.map(({ flink }) => flink);
  const found = differencesOnShow(session, comparison);
  const { items, more } = paged(session, "differences", found);
  const choose = (flink: string) => {
    session.setOptions({ flink });
    session.show({ view: undefined });
  };
  return html`${summary(session, comparison, found)}
    <div class="strip release-names">
      ${all.map(
        (release) => html`<button
          type="button"
          class="quiet"
          title=${session.text.useRelease(release)}
          aria-current=${release === session.shown?.flink}
          @click=${() => choose(release)}
        >${release}</button>`,
      )}
    </div>
    <ul>${items.map((each) => differenceItem(session, each, all, isCurrent))}</ul>
    ${more} ${assumptions(session)}`;
}
