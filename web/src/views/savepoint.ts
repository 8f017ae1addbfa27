/** What a savepoint holds. It has no chains, edges or functions to draw. */
import type { Job, Operator, Report } from "joblens/core";
import { html, nothing } from "lit";
import { operatorRemarks } from "../../../wasm/src/states.ts";
import type { Session } from "../state/session.ts";
import { paged } from "./controls.ts";
import { breakable } from "./names.ts";
import { statesOf } from "./states.ts";
import { warningTag } from "./verdict.ts";

const hasState = ({ state }: Operator) => state !== "no";

function operatorItem(session: Session, operator: Operator) {
  const { text } = session;
  const { id, name, uid, parallelism, maxParallelism = 0 } = operator;
  const facts = [
    ...(uid === undefined ? [] : [`uid ${uid}`]),
    text.savedParallelism(parallelism, maxParallelism),
    ...(hasState(operator) ? operatorRemarks(operator, text.stateWords) : [text.withoutState]),
  ];
  return html`<li class="record-type saved">
    <p><b>${breakable(name)}</b> ${name === id ? nothing : html`<code class="detail">${id}</code>`}</p>
    <p class="detail">${breakable(facts.join(" · "))}</p>
    ${hasState(operator) ? statesOf(session, operator) : nothing}
  </li>`;
}

/** Those with state first. */
export function savedOperators(session: Session, { operators }: Job) {
  const sorted = operators.toSorted((a, b) => Number(hasState(b)) - Number(hasState(a)));
  const { items, more } = paged(session, "saved operators", sorted);
  return html`<div class="record-types" tabindex="0" role="group" aria-label=${session.text.operators}>
    <ul>${items.map((operator) => operatorItem(session, operator))}</ul>
    ${more}
  </div>`;
}

export function savepointView(session: Session, { flinkReason }: Report, job: Job) {
  const { text } = session;
  const counts = text.savedOperators(job.operators.length, job.operators.filter(hasState).length);
  return html`<div class="verdict">
      <p class="row" role="status">
        <b class="headline">${counts}</b>
        ${job.certain ? nothing : warningTag("unknown", text.uncertain)}
      </p>
      <p class="detail">${flinkReason.message}</p>
    </div>
    ${savedOperators(session, job)}`;
}
