/** The words in the drawing of chains. The layout makes room for them, so none is cut. */
import type { ConditionId, Edge, Job, Operator, Vertex } from "joblens/core";
import type { Strings } from "../i18n/index.ts";
import type { ChainShape } from "../layout/chains.ts";
import { BREAK_LABEL, LINE_HEIGHT, OPERATOR } from "../layout/geometry.ts";
import { FONTS, longestWord, shortened, textWidth, wrap } from "../layout/text.ts";

/** Partitioners that Flink picks by itself, and so are not the cause of a break. */
const IMPLICIT = ["FORWARD", "REBALANCE", "RESCALE"];
/** What a card, or an edge's label, needs besides its text: an icon and margins. */
const TRIM = 40;
const WIDEST_OPERATOR = 392;
const LONGEST_TYPE = 26;
/** Widths grow in steps, so that few keystrokes need a new layout. */
const STEP = 24;

export function parallelismOf(parallelism: number, text: Strings): string {
  return parallelism < 0 ? text.adaptive : `${parallelism}`;
}

/** The cause of a break in a few words. The list of edges has the whole reason. */
function shortCause(job: Job, edge: Edge, text: Strings): string {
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

/** What follows the partitioner. A type of which not even the class is known is left out. */
function recordLabels(job: Job, edge: Edge) {
  const type = job.types?.[edge.type ?? -1];
  return {
    records: type && type.name !== "?" ? ` · ${shortened(type.name, LONGEST_TYPE)}` : "",
    kryo: type?.kryo === "yes" ? " · Kryo" : "",
  };
}

export function edgeLabels(job: Job, edge: Edge, text: Strings) {
  const { partitioner, sideOutput } = edge;
  return {
    partitioner: shortened(sideOutput ? `${partitioner} · ${sideOutput}` : partitioner),
    ...recordLabels(job, edge),
    cause: edge.chained ? "" : shortened(shortCause(job, edge, text)),
  };
}

export function chainLabels(job: Job, { parallelism, slotGroup }: Vertex, text: Strings) {
  return {
    parallelism: `${text.causes["same-parallelism"]} ${parallelismOf(parallelism, text)}`,
    group: job.hidesSlotGroups ? text.groupNotShown : shortened(text.group(slotGroup)),
  };
}

export function nameLines(name: string, cardWidth: number): string[] {
  return wrap(name, cardWidth - TRIM, FONTS.name);
}

function grown(least: number, needed: number): number {
  return least + Math.max(0, Math.ceil((needed - least) / STEP)) * STEP;
}

/** Wide enough for the name's longest word, within reason. */
function cardWidth(name: string): number {
  return Math.min(WIDEST_OPERATOR, grown(OPERATOR.width, longestWord(name, FONTS.name) + TRIM));
}

function labelWidth(job: Job, edge: Edge, text: Strings): number {
  const { partitioner, records, kryo, cause } = edgeLabels(job, edge, text);
  const firstLine = partitioner + records + kryo;
  if (edge.chained) return grown(0, textWidth(firstLine, FONTS.small));
  const widest = Math.max(textWidth(firstLine, FONTS.strong), textWidth(cause, FONTS.caption));
  return grown(BREAK_LABEL.width, widest + TRIM);
}

export function shapeOf(job: Job, text: Strings): ChainShape {
  const cardWidths = job.vertices.map((vertex) => {
    const { parallelism, group } = chainLabels(job, vertex, text);
    // The arrow into the chain comes down between the two captions.
    return grown(OPERATOR.width, 2 * Math.max(...[parallelism, group].map(captionRoom)));
  });
  for (const { name, vertex } of job.operators) {
    cardWidths[vertex] = Math.max(cardWidths[vertex] ?? 0, cardWidth(name));
  }
  return {
    chains: job.vertices.length,
    operators: job.operators.map(({ name, vertex }) => {
      const width = cardWidths[vertex] ?? OPERATOR.width;
      const moreLines = nameLines(name, width).length - 1;
      return { chain: vertex, width, height: OPERATOR.height + moreLines * LINE_HEIGHT };
    }),
    edges: job.edges.map((edge) => {
      const { from, to, chained } = edge;
      return { from, to, chained, labelWidth: labelWidth(job, edge, text) };
    }),
  };
}

function captionRoom(caption: string): number {
  return textWidth(caption, FONTS.caption) + 8;
}
