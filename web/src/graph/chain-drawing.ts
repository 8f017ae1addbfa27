/** Draws a job's chains. Only what is in view is drawn, which keeps large jobs quick. */
import type { Edge, Job } from "joblens/core";
import { nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Strings } from "../i18n/index.ts";
import type { ChainLayout, Route } from "../layout/chains.ts";
import { type Box, BREAK_LABEL, boxAround, overlaps, type Point } from "../layout/geometry.ts";
import { FONTS, textWidth } from "../layout/text.ts";
import { EDGE_ICONS } from "../views/icons.ts";
import type { Viewport } from "./canvas.ts";
import { chainLabels, edgeLabels, nameLines } from "./chain-labels.ts";
import { arrowhead, glyph, label, paragraph, rectangle, tooltip } from "./shapes.ts";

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
  selectedEdge?: number;
  selectedOperator?: number;
  marks?: Marks;
  actions?: ChainActions;
}

/** Up to this many operators all are drawn, so that the browser's search finds them. */
const SMALL_JOB = 50;

function drawChain({ job, text, viewport }: Scene, box: Box, index: number) {
  const vertex = job.vertices[index];
  if (!vertex || !viewport.showsText) return rectangle(box, 12, "chain");
  const { parallelism, group } = chainLabels(job, vertex, text);
  const y = box.y + 21;
  return svg`<g class="chain-box">
    ${tooltip(`${text.chain(index + 1)}: ${parallelism}, ${group}`)}
    ${rectangle(box, 12, "chain")}
    ${label(parallelism, { x: box.x + 15, y }, "caption")}
    ${label(group, { x: box.x + box.width - 15, y }, "caption end")}
  </g>`;
}

function drawMark({ marks }: Scene, box: Box, index: number) {
  const mark = marks?.get(index);
  if (!mark) return nothing;
  const width = textWidth(mark.label, FONTS.small) + 16;
  const centre = { x: box.x + 6 + width / 2, y: box.y + box.height + 2 };
  return svg`<g class="mark ${mark.tone}">
    ${rectangle(boxAround(centre, { width, height: 18 }), 9, "pill")}
    ${label(mark.label, { x: centre.x, y: centre.y + 4 }, "small middle")}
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
    ${tooltip([operator.name, operator.uid && `uid: ${operator.uid}`, fails && text.notSerializable].filter(Boolean).join("\n"))}
    ${rectangle(box, 7, "card")}
    ${glyph(fails ? "error" : operator.kind, { x: box.x + 16, y })}
    ${paragraph(nameLines(operator.name, box.width), { x: box.x + 30, y }, "name")}
    ${drawMark(scene, box, index)}
  </g>`;
}

function drawEdgeLabel({ job, text }: Scene, edge: Edge, route: Route) {
  const { partitioner, records, kryo, cause } = edgeLabels(job, edge, text);
  const carried = svg`<tspan class="records">${records}</tspan><tspan class="kryo">${kryo}</tspan>`;
  const { bounds, labelWidth: width } = route;
  const { x, y } = route.label;
  if (edge.chained) {
    // A branch's label goes on the side away from its curve.
    const isLeft = bounds.x + bounds.width > x;
    const area = { x: x - (isLeft ? width + 14 : 12), y: y - 12, width: width + 26, height: 24 };
    const anchor = { x: x + (isLeft ? -11 : 11), y: y + 4 };
    return svg`${rectangle(area, 0, "target")}
      ${label(svg`${partitioner}${carried}`, anchor, isLeft ? "small end" : "small")}`;
  }
  const firstLine = svg`<tspan class="partitioner">${partitioner}</tspan>${carried}`;
  const box = boxAround({ x, y }, { ...BREAK_LABEL, width });
  return svg`${rectangle(box, 9, "pill")}
    ${glyph(EDGE_ICONS[edge.verdict], { x: box.x + 18, y })}
    ${label(firstLine, { x: box.x + 34, y: y - 3 }, "small")}
    ${label(cause, { x: box.x + 34, y: y + 12 }, "cause")}`;
}

function drawEdge(scene: Scene, route: Route, index: number) {
  const edge = scene.job.edges[index];
  if (!edge) return nothing;
  const kind = `edge ${edge.verdict} ${index === scene.selectedEdge ? "selected" : ""}`;
  const line = svg`<path class="line" d=${route.path}></path>`;
  if (!scene.viewport.showsText) return svg`<g class="${kind} far">${line}</g>`;
  // Hundreds of a fan-out's edges pass through the view, and need no more than their line.
  const size = { ...BREAK_LABEL, width: route.labelWidth };
  const isNear = (point: Point) => overlaps(boxAround(point, size), scene.viewport.area);
  if (!isNear(route.label) && !isNear(route.end)) {
    return svg`<g class=${kind} @click=${() => scene.actions?.selectEdge(index)}>${line}</g>`;
  }
  return svg`<g class=${kind} @click=${() => scene.actions?.selectEdge(index)}>
    ${tooltip(`${scene.text.verdicts[edge.verdict]}: ${edge.reason.message}`)}
    <path class="target" d=${route.path}></path>
    ${line} ${arrowhead(route.end, "down")} ${drawEdgeLabel(scene, edge, route)}
  </g>`;
}

export function drawChains(given: Scene) {
  const { layout, viewport } = given;
  const whole = { x: 0, y: 0, width: layout.width, height: layout.height };
  const area = layout.operators.length > SMALL_JOB ? viewport.area : whole;
  const scene = { ...given, viewport: { ...viewport, area } };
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
  const { chains, edges, operators } = layout;
  return svg`${layer(chains, (box) => box, drawChain)}
    ${layer(edges, (route) => route.bounds, drawEdge)}
    ${layer(operators, (box) => box, drawOperator)}`;
}
