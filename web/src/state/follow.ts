/** Carries a selection from one result to the next, in which any index may have changed. */
import type { Job, SourceFile, Span } from "joblens/core";
import { difference } from "./spans.ts";
import type { Selection } from "./workspace.ts";

export interface Drawn {
  job: Job;
  files: SourceFile[];
}

interface Item {
  name: string;
  span?: Span;
}

function textOf(files: SourceFile[], name: string | undefined): string {
  return files.find((file) => file.name === name)?.text ?? "";
}

function indexesWhere<Each>(items: Each[], matches: (item: Each) => boolean): number[] {
  return items.flatMap((item, index) => (matches(item) ? index : []));
}

/** Items that cannot be told apart, as from a loop, pair up in order if there are as many. */
function paired(index: number, before: number[], after: number[]): number | undefined {
  return before.length === after.length ? after[before.indexOf(index)] : undefined;
}

/** By its name and code, else by the place where it ends or starts, else by its name alone. */
function counterpart(index: number | undefined, [from, to]: Drawn[], list: (job: Job) => Item[]) {
  if (index === undefined || !from || !to) return undefined;
  const [before, after] = [list(from.job), list(to.job)];
  const { name, span } = before[index] ?? {};
  const [oldText, newText] = [textOf(from.files, span?.file), textOf(to.files, span?.file)];
  const { from: start, to: end } = difference(oldText, newText);
  const moved = (offset: number) => {
    if (offset <= start && offset <= end) return offset;
    return offset >= end ? offset + newText.length - oldText.length : Number.NaN;
  };
  const code = oldText.slice(span?.start, span?.end);
  const isHere = (item: Item) => span !== undefined && item.span?.file === span.file;
  const hasCode = (text: string) => (item: Item) =>
    item.name === name && isHere(item) && text.slice(item.span?.start, item.span?.end) === code;
  const at = (side: "start" | "end", place = (offset: number) => offset) => {
    return (item: Item) => isHere(item) && item.span?.[side] === place(span?.[side] ?? 0);
  };
  const isNamed = (item: Item) => item.name === name;
  const keptCount = before.length === after.length;
  const clues = [
    [hasCode(oldText), hasCode(newText)],
    [at("end"), at("end", moved)],
    ...(keptCount ? [[at("start"), at("start", moved)] as const] : []),
    [isNamed, isNamed],
  ] as const;
  for (const [fitsOld, fitsNew] of clues) {
    const found = paired(index, indexesWhere(before, fitsOld), indexesWhere(after, fitsNew));
    if (found !== undefined) return found;
  }
  return undefined;
}

const operatorsOf = ({ operators }: Job) => operators;
const functionsOf = ({ functions }: Job) =>
  functions.map(({ call, span }) => ({ name: call, span }));

function followEdge(index: number | undefined, from: Drawn, to: Drawn): number | undefined {
  const edge = from.job.edges[index ?? -1];
  if (index === undefined || !edge) return undefined;
  const between = ({ edges }: Job, ...[start, end]: (number | undefined)[]) =>
    indexesWhere(edges, (each) => each.from === start && each.to === end);
  const ends = [edge.from, edge.to].map((each) => counterpart(each, [from, to], operatorsOf));
  return paired(index, between(from.job, edge.from, edge.to), between(to.job, ...ends));
}

/** What is gone is no longer selected. Nothing else takes its place. */
export function follow(selection: Selection, from: Drawn, to: Drawn): Selection {
  const subject = counterpart(selection.function, [from, to], functionsOf);
  const isGone = selection.function !== undefined && subject === undefined;
  return {
    ...selection,
    edge: followEdge(selection.edge, from, to),
    operator: counterpart(selection.operator, [from, to], operatorsOf),
    function: subject,
    ...(isGone && { level: undefined, step: undefined }),
  };
}
