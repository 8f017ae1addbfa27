/** The State view: what each operator keeps in a savepoint. */
import type { Job, NamedState, Operator } from "joblens/core";
import { html, nothing } from "lit";
import {
  listedStates,
  operatorRemarks,
  stateCaveat,
  stateRemarks,
} from "../../../wasm/src/states.ts";
import type { Session } from "../state/session.ts";
import { assumptions } from "./assumptions.ts";
import { emptyState, paged, place } from "./controls.ts";
import { breakable } from "./names.ts";

function stateItem(session: Session, state: NamedState) {
  const remarks = stateRemarks(state, session.text.stateWords);
  return html`<li>
    <p>
      <code class="strong">${breakable(state.name ?? "…")}</code>
      <code>${breakable(state.declaration)}</code>
      ${state.kryo ? html`<span class="tag tone-warning">Kryo</span>` : nothing}
      ${state.builtIn ? nothing : place(session, state.span)}
    </p>
    <p class="detail">${breakable([state.serializer, ...remarks].join(" · "))}</p>
  </li>`;
}

/** One operator's states, and what the list leaves open. */
export function statesOf(session: Session, operator: Operator) {
  const { items, more } = paged(session, "states", listedStates(operator));
  const caveat = stateCaveat(operator, session.text.stateWords);
  return html`${
    items.length > 0
      ? html`<ul class="type-fields">${items.map((state) => stateItem(session, state))}</ul>`
      : nothing
  }
    ${more}
    ${caveat ? html`<p class="detail">${caveat} ${place(session, operator.states?.span)}</p>` : nothing}`;
}

function operatorItem(session: Session, operator: Operator) {
  const { text } = session;
  const uid = operator.uid === undefined ? text.noUid : `uid ${operator.uid}`;
  return html`<li class="record-type stateful">
    <p>
      <b>${breakable(operator.name)}</b>
      <span class="detail">${[uid, ...operatorRemarks(operator, text.stateWords)].join(" · ")}</span>
      ${place(session, operator.span)}
    </p>
    ${statesOf(session, operator)}
  </li>`;
}

export function statesView(session: Session, job: Job) {
  const { text } = session;
  const stateful = job.operators.filter(({ state }) => state !== "no");
  if (job.mode === "BATCH") return emptyState(text.noSavepoints);
  if (stateful.length === 0) return emptyState(html`${text.noState} ${assumptions(session)}`);
  const { items, more } = paged(session, "stateful operators", stateful);
  return html`<div class="split">
    <div class="record-types" tabindex="0" role="group" aria-label=${text.views.state}>
      <ul>${items.map((operator) => operatorItem(session, operator))}</ul>
      ${more}
    </div>
    <div class="side"><p class="detail state-hint">${text.stateHint}</p> ${assumptions(session)}</div>
  </div>`;
}
