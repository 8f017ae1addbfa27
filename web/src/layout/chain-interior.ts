/**
 * Places the operators of one chain. A chain is a tree, so each branch simply gets a column, and
 * each edge that leaves the chain a lane that runs straight down to the bottom of the box.
 */
import { type Box, OPERATOR, type Size } from "./geometry.ts";

const HEADER = 34;
const PADDING = 6;
const COLUMN_GAP = 16;
const LANE = 28;
export const ROW_GAP = 30;

/** An edge out of an operator: to the operator `child` of the same chain, or out of the chain. */
export interface Branch {
  edge: number;
  child?: number;
  labelWidth?: number;
}

export interface Interior extends Size {
  /** Parents come before their children. */
  nodes: { operator: number; card: Size; depth: number; width: number; branches: Branch[] }[];
  /** Where each depth's row starts. */
  tops: number[];
}

type Node = Interior["nodes"][number];

function widthOf(branches: Branch[], nodes: Map<number, Node>): number {
  return branches.reduce((sum, { child }) => sum + (nodes.get(child ?? -1)?.width ?? LANE), 0);
}

function byOperator(nodes: Node[]): Map<number, Node> {
  return new Map(nodes.map((node) => [node.operator, node]));
}

export function measureChain(heads: number[], branches: Branch[][], cards: Size[]): Interior {
  const node = (operator: number, depth: number, labelWidth = 0): Node => {
    const { width, height } = cards[operator] ?? OPERATOR;
    // The label of the edge into it stands to one side of its centre.
    const column = Math.max(width, 2 * labelWidth + 8) + COLUMN_GAP;
    const own = branches[operator] ?? [];
    return { operator, card: { width, height }, depth, width: column, branches: own };
  };
  const nodes = heads.map((head) => node(head, 0));
  const tops = [HEADER];
  for (const { depth, card, branches } of nodes) {
    tops[depth + 1] = Math.max(tops[depth + 1] ?? 0, (tops[depth] ?? 0) + card.height + ROW_GAP);
    for (const { child, labelWidth } of branches) {
      if (child !== undefined) nodes.push(node(child, depth + 1, labelWidth));
    }
  }
  const index = byOperator(nodes);
  for (const each of nodes.toReversed()) {
    each.width = Math.max(each.width, widthOf(each.branches, index));
  }
  const width = nodes.slice(0, heads.length).reduce((sum, head) => sum + head.width, 0);
  const height = (tops.at(-1) ?? 0) - ROW_GAP + 14;
  return { nodes, tops, width: width + 2 * PADDING, height };
}

/** Orders each operator's branches by where they lead, so that they do not cross. */
export function untangle({ nodes }: Interior, targetX: (edge: number) => number, centre: number) {
  const pulls = new Map<number, number>();
  const pull = ({ edge, child }: Branch) =>
    child === undefined ? targetX(edge) : (pulls.get(child) ?? centre);
  for (const { operator, branches } of nodes.toReversed()) {
    if (branches.length === 0) continue;
    branches.sort((a, b) => pull(a) - pull(b));
    pulls.set(operator, branches.reduce((sum, each) => sum + pull(each), 0) / branches.length);
  }
}

/** Writes each operator's box into `operators`, and each leaving edge's x into `lanes`. */
export function placeChain(
  { nodes, tops }: Interior,
  box: Box,
  operators: Box[],
  lanes: number[],
): void {
  const index = byOperator(nodes);
  const lefts = new Map<number, number>();
  let nextHead = box.x + PADDING;
  for (const { operator, card, depth, width, branches } of nodes) {
    const left = lefts.get(operator) ?? nextHead;
    if (depth === 0) nextHead += width;
    const x = left + (width - card.width) / 2;
    operators[operator] = { ...card, x, y: box.y + (tops[depth] ?? 0) };
    let next = left + (width - widthOf(branches, index)) / 2;
    for (const branch of branches) {
      if (branch.child === undefined) lanes[branch.edge] = next + LANE / 2;
      else lefts.set(branch.child, next);
      next += widthOf([branch], index);
    }
  }
  // Each operator goes above its children, which keeps a straight chain straight beside its lanes.
  for (const { operator, branches } of nodes.toReversed()) {
    const xs = branches.flatMap(({ child }) => operators[child ?? -1]?.x ?? []);
    const own = operators[operator];
    if (own && xs.length > 0) own.x = ((xs[0] ?? 0) + (xs.at(-1) ?? 0)) / 2;
  }
}
