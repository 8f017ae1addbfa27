/** The edges in words: the graph's text equivalent, and the way to select an edge by keyboard. */
import type { Condition, Edge, Job } from "joblens/core";
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { Session } from "../../state/session.ts";
import { fixes, notes, paged, prose } from "../controls.ts";
import { EDGE_ICONS, icon } from "../icons.ts";
import { breakable } from "../names.ts";

const RANKS = { accidental: 0, unexplained: 1, deliberate: 1, needed: 1, chained: 2 };

export function selectEdge(session: Session, index: number | undefined): void {
  const edge = session.job?.edges[index ?? -1];
  session.select({ edge: index, operator: undefined });
  const span = edge && (edge.reason.span ?? session.job?.operators[edge.to]?.span);
  session.goTo(session.spansAreCurrent ? span : undefined);
}

/** Scrolls the side panel alone. `scrollIntoView` would also move the page around an embed. */
function revealInPanel(element: Element | undefined): void {
  if (!element) return;
  requestAnimationFrame(() => {
    const [item, panel] = [element.closest("li"), element.closest(".side")];
    if (!item || !panel) return;
    const offset = item.getBoundingClientRect().top - panel.getBoundingClientRect().top;
    if (offset < 0 || offset > panel.clientHeight * 0.6) panel.scrollTop += offset - 8;
  });
}

function conditionItem(session: Session, condition: Condition) {
  const { text } = session;
  const { id, holds, title, message } = condition;
  const [tone, mark] =
    holds === null
      ? ["note", icon("unknown", text.unknown)]
      : holds
        ? ["ok", icon("ok", text.holds)]
        : ["error", icon("cross", text.fails)];
  return html`<li class="item" data-condition=${id} data-holds=${String(holds)}>
    <span class="tone-${tone}">${mark}</span>
    <div title=${holds ? message : nothing}>
      <p class=${holds === false ? "strong" : ""}>${prose(title)}</p>
      <p class=${holds ? "spoken" : "detail"}>${prose(message)}</p>
      ${holds ? nothing : notes(session, condition.notes)}
    </div>
  </li>`;
}

function checklist(session: Session, edge: Edge, index: number) {
  const own = session.shownDiagnostics.filter((each) => each.edge === index);
  const advice = own.find((each) => each.advice)?.advice;
  const failingFirst = edge.conditions?.toSorted((a, b) => Number(a.holds) - Number(b.holds));
  return html`<div class="checklist" ${ref(revealInPanel)}>
    ${fixes(session, edge.fixes ?? [], session.shownRequest?.files, advice)}
    <ul aria-label=${session.text.conditions}>
      ${failingFirst?.map((condition) => conditionItem(session, condition))}
    </ul>
  </div>`;
}

function edgeItem(session: Session, job: Job, edge: Edge, index: number) {
  const { text } = session;
  const [from, to] = [job.operators[edge.from], job.operators[edge.to]];
  const type = job.types?.[edge.type ?? -1];
  const isOpen = session.selection.edge === index;
  return html`<li class="edge-item ${edge.verdict} ${isOpen ? "open" : ""}">
    <button
      type="button"
      class="entry"
      aria-expanded=${isOpen}
      @click=${() => selectEdge(session, isOpen ? undefined : index)}
    >
      <span class="verdict-line">
        ${icon(EDGE_ICONS[edge.verdict])} ${text.verdicts[edge.verdict]}
        <span class="tag">${edge.partitioner}</span>
        ${edge.sideOutput ? html`<span class="tag">${edge.sideOutput}</span>` : nothing}
        ${type?.kryo === "yes" ? html`<span class="tag tone-warning">Kryo</span>` : nothing}
      </span>
      <span class="strong">
        ${breakable(from?.name ?? "")} <span aria-hidden="true">→</span><span class="spoken">${text.to}</span>
        ${breakable(to?.name ?? "")}
      </span>
      <span class="detail">${prose(edge.reason.message)}</span>
    </button>
    ${isOpen ? checklist(session, edge, index) : nothing}
  </li>`;
}

export function edgeList(session: Session, job: Job) {
  const { text, selection } = session;
  const rank = (index: number) => RANKS[job.edges[index]?.verdict ?? "chained"];
  const order = [...job.edges.keys()].sort((a, b) => rank(a) - rank(b));
  const { items, more } = paged(session, "edges", order);
  if (selection.edge !== undefined && !items.includes(selection.edge))
    items.unshift(selection.edge);
  const item = (index: number) => {
    const edge = job.edges[index];
    return edge && edgeItem(session, job, edge, index);
  };
  return html`<details class="edges" open>
    <summary>${text.edges} <span class="count">${job.edges.length}</span></summary>
    ${job.edges.length === 0 ? html`<p class="detail">${text.noEdges}</p>` : nothing}
    <ul>${repeat(items, (index) => index, item)}</ul>
    ${more}
  </details>`;
}
