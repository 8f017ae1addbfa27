/** Draws a job's threads in their slots, and the channels between them. */
import type { Job } from "joblens/core";
import { nothing, svg } from "lit";
import type { Strings } from "../i18n/index.ts";
import { type Box, MARGIN, overlaps, type Point, pointText } from "../layout/geometry.ts";
import type { Band, SubtaskLayout } from "../layout/subtasks.ts";
import { channelCount, patternOf } from "../subtasks/channels.ts";
import type { Connection } from "../subtasks/connections.ts";
import { type Cell, isFolded } from "../subtasks/grid.ts";
import { EDGE_ICONS } from "../views/icons.ts";
import type { Viewport } from "./canvas.ts";
import { glyph, label, paragraph, rectangle, tooltip } from "./shapes.ts";

interface Scene {
  job: Job;
  layout: SubtaskLayout;
  viewport: Viewport;
  text: Strings;
  selectedEdge?: number;
  selectEdge?(edge: number): void;
}

/** Beyond this, working out every subtask's slot would hold up typing. */
const MAX_TASKS = 200_000;
const DOT = 9;

/** Why this job's subtasks cannot be drawn, if so. */
export function whyNoSubtasks(job: Job, text: Strings): string | undefined {
  if (job.mode === "BATCH" || job.tasks < 0) return text.batchHasNoFixedSlots;
  return job.tasks > MAX_TASKS ? text.tooManySubtasks(MAX_TASKS) : undefined;
}

/** The threads that would go if this edge were chained, where nothing but a setting prevents that. */
export function threadsAddedBy(job: Job, { edge, to, partitioner, consumers }: Connection): number {
  const verdict = job.edges[edge]?.verdict;
  const isAvoidable = verdict === "deliberate" || verdict === "accidental";
  const isOnlyInput = job.vertices[to]?.inputs.length === 1;
  return isAvoidable && isOnlyInput && partitioner === "FORWARD" ? consumers : 0;
}

function centreOf({ layout }: Scene, column: number): number {
  const box = layout.columns[column];
  return box ? box.x + box.width / 2 : 0;
}

function chainDot(chain: number, { x, y }: Point) {
  const width = Math.max(2 * DOT, 7 * `${chain + 1}`.length + 4);
  return svg`${rectangle({ x: x - width / 2, y: y - DOT, width, height: 2 * DOT }, DOT, "dot")}
    ${label(`${chain + 1}`, { x, y: y + 4 }, "caption middle")}`;
}

function drawColumn({ layout, text }: Scene, box: Box, index: number) {
  const column = layout.grid.columns[index];
  if (!column) return nothing;
  const caption = text.slotRange(column.first, column.last);
  return svg`${rectangle(box, 8, isFolded(column) ? "slot folded" : "slot")}
    ${label(caption, { x: box.x + box.width / 2, y: box.y + 18 }, "slot-name small middle")}`;
}

function drawCell({ job, layout, text }: Scene, chain: number, row: Box, cell: Cell) {
  const { x = 0, width = 0 } = layout.columns[cell.column] ?? {};
  const folded = isFolded(layout.grid.columns[cell.column]);
  const title = folded
    ? text.moreSubtasks(cell.count)
    : text.subtaskOf(cell.subtask + 1, job.vertices[chain]?.parallelism ?? 0);
  const caption = folded ? `+${cell.count.toLocaleString(text.locale)}` : `#${cell.subtask + 1}`;
  return svg`<g class="subtask">
    ${tooltip(`${text.chain(chain + 1)}: ${title}`)}
    ${rectangle({ x: x + 4, y: row.y, width: width - 8, height: row.height }, 6, "thread")}
    ${paragraph([caption], { x: x + width / 2, y: row.y + row.height / 2 }, "partitioner middle")}
  </g>`;
}

function drawRow(scene: Scene, row: SubtaskLayout["rows"][number], chain: number) {
  const y = row.y + row.height / 2;
  const cells = scene.layout.grid.rows[chain]?.cells ?? [];
  return svg`<g class="chain-row">
    ${chainDot(chain, { x: row.x + DOT, y })}
    ${paragraph(row.lines, { x: row.x + 26, y }, "row-name")}
    ${cells.map((cell) => drawCell(scene, chain, row, cell))}
  </g>`;
}

function drawBand(scene: Scene, band: Band) {
  const { job, layout, text } = scene;
  const { connection, links } = band.input;
  const verdict = job.edges[connection.edge]?.verdict ?? "needed";
  const top = band.y + (band.touchesProducer ? 0 : DOT + 2);
  const bottom = band.y + band.height - (band.touchesConsumer ? 0 : DOT + 6);
  const middle = (top + bottom) / 2;
  const channels = (bundled: boolean) =>
    links
      .filter((ends) => ends.some((end) => isFolded(layout.grid.columns[end])) === bundled)
      .map(([from, to]) => {
        const start = { x: centreOf(scene, from), y: top };
        return `M${pointText(start)}L${pointText({ x: centreOf(scene, to), y: bottom })}`;
      })
      .join("");
  const dots = (chain: number, y: number) =>
    layout.grid.rows[chain]?.cells.map(({ column }) =>
      chainDot(chain, { x: centreOf(scene, column), y }),
    );
  const threads = threadsAddedBy(job, connection);
  const facts = [
    `${text.patterns[patternOf(connection)]} · ${text.channelCount(channelCount(connection))}`,
    ...(threads > 0 ? [text.addsThreads(threads)] : []),
  ];
  const first = { x: band.x + 26, y: middle + 4 - 7.5 * facts.length };
  const kind = `edge band ${verdict} ${connection.edge === scene.selectedEdge ? "selected" : ""}`;
  return svg`<g class=${kind} @click=${() => scene.selectEdge?.(connection.edge)}>
    ${tooltip(`${text.verdicts[verdict]}: ${job.edges[connection.edge]?.reason.message}`)}
    ${rectangle({ x: band.x - 4, y: middle - 27, width: layout.gutter, height: 54 }, 8, "target")}
    <path class="channels" d=${channels(false)}></path>
    <path class="channels bundle" d=${channels(true)}></path>
    ${band.touchesProducer ? nothing : dots(connection.from, top)}
    ${band.touchesConsumer ? nothing : dots(connection.to, bottom)}
    ${glyph(EDGE_ICONS[verdict], { x: band.x + DOT, y: middle })}
    ${label(`${connection.partitioner} ${connection.producers} → ${connection.consumers}`, first, "partitioner")}
    ${facts.map((fact, at) => label(fact, { x: first.x, y: first.y + 15 * (at + 1) }, "cause"))}
  </g>`;
}

export function drawSubtasks(scene: Scene) {
  const { job, layout, text, viewport } = scene;
  const layer = <Item extends Box>(
    items: Item[],
    draw: (scene: Scene, item: Item, index: number) => unknown,
  ) => items.flatMap((item, at) => (overlaps(item, viewport.area) ? [draw(scene, item, at)] : []));
  const channels = layout.bands.reduce((sum, { input }) => sum + channelCount(input.connection), 0);
  return svg`${label((job.hidesSlotGroups ? text.threadsInOneGroup : text.threadsInSlots)(job.tasks, job.slots), { x: MARGIN, y: MARGIN + 12 }, "total name bold")}
    ${label(text.channelCount(channels), { x: MARGIN, y: MARGIN + 30 }, "total cause")}
    ${layout.groups.map(({ caption, x }) => label(caption, { x, y: MARGIN + 12 }, "caption"))}
    ${layer(layout.columns, drawColumn)} ${layer(layout.bands, drawBand)}
    ${layer(layout.rows, drawRow)}`;
}
