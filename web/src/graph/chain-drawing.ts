/** Draws a job's chains. Only what is in view is drawn, which keeps large jobs quick. */
import type { ConditionId, Edge, Job, Operator } from "joblens/core";
import { nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Strings } from "../i18n/index.ts";
import type { ChainLayout, Route } from "../layout/chains.ts";
import { type Box, BREAK_LABEL, boxAround, overlaps, type Point } from "../layout/geometry.ts";
import { EDGE_ICONS } from "../views/icons.ts";
import type { Viewport } from "./canvas.ts";
import { arrowhead, clip, glyph, label, rectangle } from "./shapes.ts";

export interface ChainActions {
  selectEdge(edge: number): void;
  selectOperator(operator: number): void;
  hoverOperator(operator: number | undefined): void;
}

/** Words to pin on operators, by index. */
export type Marks = Map<number, { label: string; tone: "error" | "note" }>;

interface Scene {
  job: Job;
  layout: ChainLayout;
  viewport: Viewport;
  text: Strings;
  selectedEdge: number | undefined;
  selectedOperator: number | undefined;
  marks: Marks | undefined;
  actions: ChainActions | undefined;
}

/** Partitioners that Flink picks by itself, and so are not the cause of a break. */
const IMPLICIT = ["FORWARD", "REBALANCE", "RESCALE"];

export function parallelismOf(parallelism: number, text: Strings): string {
  return parallelism < 0 ? text.adaptive : `${parallelism}`;
}

/** The cause of a break in a few words. The list of edges has the whole reason. */
function shortCause({ job, text }: Scene, edge: Edge): string {
  if (edge.partitioner === "HASH") return text.byKey;
  const isExplicit = !IMPLICIT.includes(edge.partitioner) || edge.failed.length === 1;
  const cause =
    edge.failed.find((id) => (id === "forward-partitioner") === isExplicit) ?? edge.failed[0];
  if (!cause) return text.verdicts[edge.verdict];
  const compared: Partial<Record<ConditionId, (operator?: Operator) => unknown>> = {
    "same-parallelism": (operator) => parallelismOf(operator?.parallelism ?? -1, text),
    "same-slot-group": (operator) => operator?.slotGroup,
    "same-max-parallelism": (operator) => operator?.maxParallelism ?? text.adaptive,
  };
  const values = [edge.from, edge.to].map((end) => compared[cause]?.(job.operators[end]));
  return compared[cause] ? `${text.causes[cause]} ${values.join(" → ")}` : text.causes[cause];
}

function drawChain({ job, text, viewport }: Scene, box: Box, index: number) {
  const vertex = job.vertices[index];
  if (!vertex || !viewport.showsText) return rectangle(box, 12, "chain");
  const parallelism = parallelismOf(vertex.parallelism, text);
  const y = box.y + 21;
  return svg`<g class="chain-box">
    <title>${text.chain(index + 1)}: ${text.chainFacts(parallelism, vertex.slotGroup)}</title>
    ${rectangle(box, 12, "chain")}
    ${label(`${text.causes["same-parallelism"]} ${parallelism}`, { x: box.x + 15, y }, "caption")}
    ${label(clip(text.group(vertex.slotGroup), 112, "11.5px"), { x: box.x + box.width - 15, y }, "caption end")}
  </g>`;
}

function drawMark({ marks }: Scene, box: Box, index: number) {
  const mark = marks?.get(index);
  if (!mark) return nothing;
  const centre = { x: box.x + 54, y: box.y + box.height + 2 };
  return svg`<g class="mark ${mark.tone}">
    ${rectangle(boxAround(centre, { width: 96, height: 18 }), 9, "pill")}
    ${label(clip(mark.label, 88, "11px"), { x: centre.x, y: centre.y + 4 }, "small middle")}
  </g>`;
}

function drawOperator(scene: Scene, box: Box, index: number) {
  const { job, text, actions, viewport } = scene;
  const operator = job.operators[index];
  if (!operator) return nothing;
  const fails = operator.functions?.some((each) => job.functions[each]?.verdict === "fails");
  const kind = `operator ${index === scene.selectedOperator ? "selected" : ""} ${fails ? "fails" : ""}`;
  if (!viewport.showsText) return rectangle(box, 7, "card");
  const y = box.y + box.height / 2;
  return svg`<g
    class=${kind}
    @click=${() => actions?.selectOperator(index)}
    @pointerenter=${() => actions?.hoverOperator(index)}
    @pointerleave=${() => actions?.hoverOperator(undefined)}
  >
    <title>${[operator.name, operator.uid && `uid: ${operator.uid}`, fails && text.notSerializable].filter(Boolean).join("\n")}</title>
    ${rectangle(box, 7, "card")}
    ${glyph(fails ? "error" : operator.kind, { x: box.x + 16, y })}
    ${label(clip(operator.name, box.width - 36, "13px"), { x: box.x + 30, y: y + 4.5 }, "name")}
    ${drawMark(scene, box, index)}
  </g>`;
}

function drawEdgeLabel(scene: Scene, edge: Edge, { label: { x, y }, bounds }: Route) {
  const partitioner = edge.sideOutput
    ? `${edge.partitioner} · ${edge.sideOutput}`
    : edge.partitioner;
  if (edge.chained) {
    // A branch's label goes on the side away from its curve.
    const isLeft = bounds.x + bounds.width > x;
    const area = { x: x - (isLeft ? 98 : 12), y: y - 12, width: 110, height: 24 };
    const anchor = { x: x + (isLeft ? -11 : 11), y: y + 4 };
    return svg`${rectangle(area, 0, "target")}
      ${label(clip(partitioner, 120, "11px"), anchor, isLeft ? "small end" : "small")}`;
  }
  const box = boxAround({ x, y }, BREAK_LABEL);
  const room = box.width - 40;
  return svg`${rectangle(box, 9, "pill")}
    ${glyph(EDGE_ICONS[edge.verdict], { x: box.x + 18, y })}
    ${label(clip(partitioner, room, "600 11.5px"), { x: box.x + 34, y: y - 3 }, "partitioner")}
    ${label(clip(shortCause(scene, edge), room, "11.5px"), { x: box.x + 34, y: y + 12 }, "cause")}`;
}

function drawEdge(scene: Scene, route: Route, index: number) {
  const edge = scene.job.edges[index];
  if (!edge) return nothing;
  const kind = `edge ${edge.verdict} ${index === scene.selectedEdge ? "selected" : ""}`;
  const line = svg`<path class="line" d=${route.path}></path>`;
  if (!scene.viewport.showsText) return svg`<g class="${kind} far">${line}</g>`;
  // Hundreds of a fan-out's edges pass through the view, and need no more than their line.
  const isNear = (point: Point) => overlaps(boxAround(point, BREAK_LABEL), scene.viewport.area);
  if (!isNear(route.label) && !isNear(route.end)) {
    return svg`<g class=${kind} @click=${() => scene.actions?.selectEdge(index)}>${line}</g>`;
  }
  return svg`<g class=${kind} @click=${() => scene.actions?.selectEdge(index)}>
    <title>${scene.text.verdicts[edge.verdict]}: ${edge.reason.message}</title>
    <path class="target" d=${route.path}></path>
    ${line} ${arrowhead(route.end, "down")} ${drawEdgeLabel(scene, edge, route)}
  </g>`;
}

export function drawChains(scene: Scene) {
  const { area } = scene.viewport;
  // Labels stick out of their edge's bounds.
  const slack = BREAK_LABEL.width;
  const near = { ...area, x: area.x - slack, width: area.width + 2 * slack };
  const layer = <Item>(
    items: Item[],
    boxOf: (item: Item) => Box,
    draw: (scene: Scene, item: Item, index: number) => unknown,
  ) =>
    repeat(
      [...items.entries()].filter(([, item]) => overlaps(boxOf(item), near)),
      ([index]) => index,
      ([index, item]) => draw(scene, item, index),
    );
  const { chains, edges, operators } = scene.layout;
  return svg`${layer(chains, (box) => box, drawChain)}
    ${layer(edges, (route) => route.bounds, drawEdge)}
    ${layer(operators, (box) => box, drawOperator)}`;
}
