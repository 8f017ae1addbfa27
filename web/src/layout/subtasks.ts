/**
 * Lays out a grid of subtasks. Each edge gets a band of its own above its consumer's row, so no
 * channel has to cross a row, whatever the shape of the job.
 */
import type { Job } from "joblens/core";
import type { Strings } from "../i18n/index.ts";
import { type Grid, gridOf, isFolded, type Row } from "../subtasks/grid.ts";
import { type Box, LINE_HEIGHT, MARGIN, type Size } from "./geometry.ts";
import { FONTS, longestWord, shortened, textWidth, wrap } from "./text.ts";

const GUTTER = { least: 216, most: 300 };
const NAME_INDENT = 34;
const HEADER = 50;
const COLUMN = 52;
const FOLDED_COLUMN = 84;
const COLUMN_GAP = 6;
const GROUP_GAP = 16;
const BAND = 68;
const ROW_GAP = 16;
const NAMED_OPERATORS = 6;

export interface Band extends Box {
  input: Row["inputs"][number];
  /** Where it does not touch a row, that chain's subtasks are repeated as dots. */
  touchesProducer: boolean;
  touchesConsumer: boolean;
}

export interface SubtaskLayout extends Size {
  grid: Grid;
  /** The width of the chains' names and the edges' labels, which stand left of the slots. */
  gutter: number;
  columns: Box[];
  groups: { caption: string; x: number }[];
  rows: (Box & { lines: string[] })[];
  bands: Band[];
}

function gutterOf({ operators }: Job): number {
  const needed = operators.reduce(
    (most, { name }) => Math.max(most, longestWord(name, FONTS.caption)),
    0,
  );
  return Math.min(GUTTER.most, Math.max(GUTTER.least, Math.ceil(needed) + NAME_INDENT + 16));
}

function placeColumns({ columns }: Grid, gutter: number, text: Strings) {
  const groups: SubtaskLayout["groups"] = [];
  let x = MARGIN + gutter;
  let captionEnd = x;
  const boxes = columns.map((column, at) => {
    if (column.group !== columns[at - 1]?.group) {
      x = Math.max(x, captionEnd) + (at > 0 ? GROUP_GAP : 0);
      const caption = shortened(text.group(column.group));
      groups.push({ caption, x });
      captionEnd = x + textWidth(caption, FONTS.caption);
    }
    const needed = textWidth(text.slotRange(column.first, column.last), FONTS.small) + 8;
    const width = Math.max(isFolded(column) ? FOLDED_COLUMN : COLUMN, needed);
    x += width + COLUMN_GAP;
    return { x: x - width - COLUMN_GAP, width };
  });
  return { boxes, groups, right: Math.max(x - COLUMN_GAP, captionEnd) };
}

function namesOf({ vertices, operators }: Job, gutter: number, text: Strings): string[][] {
  const names = vertices.map((): string[] => []);
  for (const { name, vertex } of operators) names[vertex]?.push(name);
  return names.map((all) => {
    const shown = all.length > NAMED_OPERATORS ? all.slice(0, NAMED_OPERATORS - 1) : all;
    const rest = all.length > shown.length ? [text.andMore(all.length - shown.length)] : [];
    return [...shown.map((name, at) => (at > 0 ? `→\u00a0${name}` : name)), ...rest].flatMap(
      (name) => wrap(name, gutter - NAME_INDENT, FONTS.caption),
    );
  });
}

export function layOutSubtasks(job: Job, text: Strings): SubtaskLayout {
  const grid = gridOf(job);
  const gutter = gutterOf(job);
  const { boxes, groups, right } = placeColumns(grid, gutter, text);
  const names = namesOf(job, gutter, text);
  const across = { x: MARGIN, width: right - MARGIN };
  const bands: Band[] = [];
  let y = MARGIN + HEADER - ROW_GAP;
  const rows = grid.rows.map(({ inputs }, chain) => {
    if (inputs[0]?.connection.from !== chain - 1) y += ROW_GAP;
    inputs.forEach((input, at) => {
      const touchesProducer = at === 0 && input.connection.from === chain - 1;
      const touchesConsumer = at === inputs.length - 1;
      const height = BAND + ROW_GAP * (Number(!touchesProducer) + Number(!touchesConsumer));
      bands.push({ ...across, y, height, input, touchesProducer, touchesConsumer });
      y += height;
    });
    const lines = names[chain] ?? [];
    const height = 16 + lines.length * LINE_HEIGHT;
    y += height;
    return { ...across, y: y - height, height, lines };
  });
  const top = MARGIN + 20;
  const columns = boxes.map((box) => ({ ...box, y: top, height: y + 8 - top }));
  return {
    width: right + MARGIN,
    height: y + 8 + MARGIN,
    grid,
    gutter,
    columns,
    groups,
    rows,
    bands,
  };
}
