import type { Job, Operator } from "joblens/core";
import { html, nothing } from "lit";
import "../../graph/chain-graph.ts";
import "../../graph/subtask-graph.ts";
import type { ChainActions } from "../../graph/chain-drawing.ts";
import { parallelismOf } from "../../graph/chain-labels.ts";
import { shortened } from "../../layout/text.ts";
import type { Session } from "../../state/session.ts";
import { assumptions } from "../assumptions.ts";
import { emptyState, paged, place } from "../controls.ts";
import { breakable } from "../names.ts";
import { channelList } from "./channel-list.ts";
import { edgeList, selectEdge } from "./edge-list.ts";

const MAX_NAME = 300;

function actionsFor(session: Session): ChainActions {
  const spanOf = (operator?: number) => session.job?.operators[operator ?? -1]?.span;
  return {
    hoverOperator: (operator) => session.hover(spanOf(operator)),
    selectEdge: (edge) => selectEdge(session, edge),
    selectOperator(operator) {
      const edge = session.job?.edges.findIndex(({ to }) => to === operator) ?? -1;
      session.select({ operator, edge: edge < 0 ? undefined : edge });
      if (session.spansAreCurrent) session.goTo(spanOf(operator));
    },
  };
}

/** Made once for each session, so that a redraw of the page is not one of the graph. */
const actions = new WeakMap<Session, ChainActions>();

function headsOf(job: Job): Map<number, Operator> {
  return new Map(job.operators.toReversed().map((operator) => [operator.vertex, operator]));
}

function chainList(session: Session, job: Job) {
  const { text } = session;
  const { items, more } = paged(session, "chains", job.vertices);
  const heads = headsOf(job);
  return html`<details class="chain-list">
    <summary>${text.chainList} <span class="count">${job.vertices.length}</span></summary>
    <ol>
      ${items.map(
        ({ name, parallelism, slotGroup, id }, index) => html`<li>
          <p class="strong">${breakable(shortened(name, MAX_NAME))}</p>
          <p class="detail">
            ${text.chainFacts(parallelismOf(parallelism, text), job.hidesSlotGroups ? "?" : slotGroup)}
            ${place(session, heads.get(index)?.span)}
          </p>
          ${job.idsAreFlinks ? html`<p class="detail"><code>${id}</code></p>` : nothing}
        </li>`,
      )}
    </ol>
    ${more}
  </details>`;
}

function slotGroups(session: Session, job: Job) {
  const { text } = session;
  if (job.slotGroups.length < 2 || job.hidesSlotGroups || job.slots < 0) return nothing;
  const { items, more } = paged(session, "groups", job.slotGroups);
  return html`<details class="slot-groups" open>
    <summary>${text.slotGroups} <span class="count">${job.slotGroups.length}</span></summary>
    ${items.map(
      ({ name, tasks, slots }) =>
        html`<p><code>${name}</code> ${text.taskCount(tasks)} · ${text.slotCount(slots)}</p>`,
    )}
    ${more}
  </details>`;
}

function drawing(session: Session, job: Job) {
  const { text, selection } = session;
  const subject = `${session.generation} ${session.jobIndex}`;
  if (!actions.has(session)) actions.set(session, actionsFor(session));
  if (selection.unfolded) {
    return html`<joblens-subtask-graph
      .job=${job}
      .text=${text}
      .subject=${subject}
      .selectedEdge=${selection.edge}
      .actions=${actions.get(session)}
    ></joblens-subtask-graph>`;
  }
  return html`<joblens-chain-graph
    .job=${job}
    .text=${text}
    .subject=${subject}
    .selectedEdge=${selection.edge}
    .selectedOperator=${selection.operator}
    .actions=${actions.get(session)}
  ></joblens-chain-graph>`;
}

export function chainsView(session: Session, job: Job) {
  const { text } = session;
  const { unfolded = false } = session.selection;
  if (job.vertices.length === 0)
    return emptyState(html`${text.noOperators} ${assumptions(session)}`);
  return html`<div class="split">
    <div class="switchable">
      <button
        type="button"
        class="quiet switch"
        role="switch"
        aria-checked=${unfolded}
        @click=${() => session.select({ unfolded: !unfolded })}
      >${text.unfold}</button>
      ${drawing(session, job)}
    </div>
    <div class="side">
      ${unfolded ? channelList(session, job) : nothing} ${edgeList(session, job)}
      ${assumptions(session)} ${slotGroups(session, job)} ${chainList(session, job)}
    </div>
  </div>`;
}
