/**
 * Places the chains, with dagre. Chains that simply follow each other go to it as one stack, which
 * keeps a pipeline straight, and a long one quick.
 */
import { Graph, layout } from "@dagrejs/dagre";
import { type Box, BREAK_LABEL, boxAround, MARGIN, type Point, type Size } from "./geometry.ts";

const RANK_GAP = 48;
/** The room between a row of boxes and a row of labels. */
export const BEND_ROOM = RANK_GAP / 2;
const STACK_GAP = RANK_GAP + BREAK_LABEL.height;
/** Past this, dagre's best ranker takes seconds on a wide union. */
const MAX_STACKS_FOR_BEST_RANKER = 150;

/** An edge between two chains. */
export interface Link {
  edge: number;
  from: number;
  to: number;
  labelWidth: number;
}

export interface Passage {
  label: Point;
  /** The points between the two chains, from top to bottom. */
  bends: Point[];
}

export interface Arrangement extends Size {
  chains: Box[];
  /** By edge. */
  passages: Map<number, Passage>;
}

interface Stack extends Size, Partial<Point> {
  members: { chain: number; size: Size; top: number }[];
}

type DagreLink = Size & Partial<Point> & { labelpos: "c"; points?: Point[] };

/** The links that are their producer's only way out and their consumer's only way in. */
function soleLinks(links: Link[]): Link[] {
  const countBy = (end: "from" | "to") => {
    const counts = new Map<number, number>();
    for (const link of links) counts.set(link[end], (counts.get(link[end]) ?? 0) + 1);
    return counts;
  };
  const [outputs, inputs] = [countBy("from"), countBy("to")];
  // Going only to later chains, they cannot form a ring.
  return links.filter(
    ({ from, to }) => from < to && outputs.get(from) === 1 && inputs.get(to) === 1,
  );
}

/** Returns each chain's stack. */
function stackUp(sizes: Size[], sole: Link[]): Stack[] {
  const inputs = new Map(sole.map((link) => [link.to, link]));
  const stacks: Stack[] = [];
  sizes.forEach((size, chain) => {
    const input = inputs.get(chain);
    const stack = stacks[input?.from ?? -1] ?? { members: [], width: 0, height: -STACK_GAP };
    stack.members.push({ chain, size, top: stack.height + STACK_GAP });
    stack.height += STACK_GAP + size.height;
    stack.width = Math.max(stack.width, size.width, input?.labelWidth ?? 0);
    stacks.push(stack);
  });
  return stacks;
}

/** An edge runs straight through each row of boxes or labels, and bends only between rows. */
function straightThrough({ x, y }: Point, height = BREAK_LABEL.height): Point[] {
  return [y - height / 2, y + height / 2].map((each) => ({ x, y: each }));
}

function runDagre(stackOf: Stack[], links: Link[]) {
  const stacks = new Set(stackOf);
  const nameOf = (stack: Stack | undefined) => `${stack?.members[0]?.chain}`;
  const graph = new Graph({ multigraph: true });
  const ranker = stacks.size > MAX_STACKS_FOR_BEST_RANKER ? "tight-tree" : "network-simplex";
  graph.setGraph({ ranker, ranksep: RANK_GAP, nodesep: 28, marginx: MARGIN, marginy: MARGIN });
  for (const stack of stacks) graph.setNode(nameOf(stack), stack);
  const routes = links.map((link) => {
    const route: DagreLink = { ...BREAK_LABEL, width: link.labelWidth, labelpos: "c" };
    graph.setEdge(nameOf(stackOf[link.from]), nameOf(stackOf[link.to]), route, `${link.edge}`);
    return { ...link, route };
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph() as Partial<Size>;
  return { width, height, stacks, routes };
}

export function arrangeChains(sizes: Size[], links: Link[]): Arrangement {
  const sole = new Set(soleLinks(links));
  const stackOf = stackUp(sizes, [...sole]);
  const { width, height, stacks, routes } = runDagre(
    stackOf,
    links.filter((link) => !sole.has(link)),
  );
  const chains: Box[] = [];
  /** The height of each row of stacks, by the y of its centre. */
  const rows = new Map<number, number>();
  for (const stack of stacks) {
    const { x = 0, y = 0 } = stack;
    rows.set(y, Math.max(rows.get(y) ?? 0, stack.height));
    for (const { chain, size, top } of stack.members) {
      chains[chain] = boxAround({ x, y: y - stack.height / 2 + top + size.height / 2 }, size);
    }
  }
  const passages = new Map<number, Passage>();
  for (const { edge, to } of sole) {
    const label = { x: stackOf[to]?.x ?? 0, y: (chains[to]?.y ?? 0) - STACK_GAP / 2 };
    passages.set(edge, { label, bends: straightThrough(label) });
  }
  for (const { edge, route } of routes) {
    const inner = route.points?.slice(1, -1) ?? [];
    const bends = inner.flatMap((point) => straightThrough(point, rows.get(point.y)));
    passages.set(edge, { label: { x: route.x ?? 0, y: route.y ?? 0 }, bends });
  }
  return { width, height, chains, passages };
}
