/** Places a deployment on a grid: a column for each slot, and a row for each chain. */
import type { Job } from "joblens/core";
import { feedersOf, patternOf } from "./channels.ts";
import type { Connection } from "./connections.ts";
import { deploy } from "./deployment.ts";

/** A group with more slots shows its first few and its last, and one column for the rest. */
const MOST_COLUMNS = 8;
const LEADING_COLUMNS = 4;

export interface Column {
  group: string;
  /** The slots that it stands for, counted through the whole job from 1. */
  first: number;
  last: number;
}

export interface Cell {
  column: number;
  /** The first of its subtasks, and their number. Only a folded column holds several. */
  subtask: number;
  count: number;
}

export interface Row {
  cells: Cell[];
  /** For each input, the pairs of columns that have a channel between them. */
  inputs: { connection: Connection; links: [from: number, to: number][] }[];
}

export interface Grid {
  columns: Column[];
  /** By chain. */
  rows: Row[];
}

export function isFolded(column: Column | undefined): boolean {
  return column !== undefined && column.first < column.last;
}

function columnsOf({ slotGroups }: Job) {
  const columns: Column[] = [];
  const finders = new Map<string, (slot: number) => number>();
  for (const { name: group, slots } of slotGroups) {
    const [start, before] = [columns.length, columns.at(-1)?.last ?? 0];
    const folds = slots > MOST_COLUMNS;
    const offsetOf = (slot: number) =>
      !folds || slot < LEADING_COLUMNS ? slot : LEADING_COLUMNS + Number(slot === slots - 1);
    for (let slot = 0; slot < slots; slot++) {
      const column = columns[start + offsetOf(slot)];
      if (column) column.last++;
      else columns.push({ group, first: before + slot + 1, last: before + slot + 1 });
    }
    finders.set(group, (slot) => start + offsetOf(slot));
  }
  return { columns, finders };
}

function cellsOf(columns: number[]): Cell[] {
  const cells = new Map<number, Cell>();
  columns.forEach((column, subtask) => {
    const cell = cells.get(column);
    if (cell) cell.count++;
    else cells.set(column, { column, subtask, count: 1 });
  });
  return [...cells.values()];
}

function linksOf(connection: Connection, from: number[], to: number[]): [number, number][] {
  if (patternOf(connection) === "all-to-all") {
    const targets = [...new Set(to)];
    return [...new Set(from)].flatMap((a) => targets.map((b): [number, number] => [a, b]));
  }
  const links = new Map<string, [number, number]>();
  to.forEach((target, subtask) => {
    const [first, last] = feedersOf(connection, subtask);
    for (const source of from.slice(first, last + 1)) {
      links.set(`${source} ${target}`, [source, target]);
    }
  });
  return [...links.values()];
}

export function gridOf(job: Job): Grid {
  const { slots, inputs } = deploy(job);
  const { columns, finders } = columnsOf(job);
  const placed = job.vertices.map(({ slotGroup }, chain) =>
    (slots[chain] ?? []).map(finders.get(slotGroup) ?? (() => 0)),
  );
  const rows = placed.map((own, chain) => ({
    cells: cellsOf(own),
    inputs: (inputs[chain] ?? [])
      // The input from the row just above goes first, where it can touch that row.
      .toSorted((a, b) => b.from - a.from)
      .map((connection) => ({
        connection,
        links: linksOf(connection, placed[connection.from] ?? [], own),
      })),
  }));
  return { columns, rows };
}
