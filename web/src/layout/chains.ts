/** Lays out a job from top to bottom. Dagre places the chains, and routes the edges between them. */
import { Graph, layout } from "@dagrejs/dagre";
import {
  type Branch,
  type Interior,
  measureChain,
  placeChain,
  untangle,
} from "./chain-interior.ts";
import {
  type Box,
  BREAK_LABEL,
  boundsOf,
  boxAround,
  curveDown,
  elbow,
  MARGIN,
  type Point,
  pointText,
  type Size,
} from "./geometry.ts";

/** Past this, dagre's best ranker takes seconds on a wide union. */
const MAX_CHAINS_FOR_BEST_RANKER = 150;

/** All that the layout depends on, so that most edits need no new one. */
export interface ChainShape {
  chains: number;
  /** Each operator's chain. */
  operators: number[];
  edges: { from: number; to: number; chained: boolean }[];
}

export interface Route {
  path: string;
  label: Point;
  end: Point;
  bounds: Box;
}

export interface ChainLayout extends Size {
  chains: Box[];
  operators: Box[];
  edges: Route[];
}

const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };
const top = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y });
const bottom = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height });

function measureChains(shape: ChainShape): Interior[] {
  const branches = shape.operators.map((): Branch[] => []);
  const children = new Set<number>();
  shape.edges.forEach(({ from, to, chained }, edge) => {
    if (!chained) branches[from]?.push({ edge });
    // An operator that absorbs several sources hangs below the first of them.
    else if (!children.has(to)) {
      children.add(to);
      branches[from]?.push({ edge, child: to });
    }
  });
  const heads = Array.from({ length: shape.chains }, (): number[] => []);
  shape.operators.forEach((chain, operator) => {
    if (!children.has(operator)) heads[chain]?.push(operator);
  });
  return heads.map((each) => measureChain(each, branches));
}

function arrangeChains(shape: ChainShape, interiors: Interior[]) {
  const graph = new Graph({ multigraph: true });
  const ranker = shape.chains > MAX_CHAINS_FOR_BEST_RANKER ? "tight-tree" : "network-simplex";
  graph.setGraph({ ranker, ranksep: 48, nodesep: 28, marginx: MARGIN, marginy: MARGIN });
  interiors.forEach(({ width, height }, chain) => {
    graph.setNode(`${chain}`, { width, height });
  });
  const links = shape.edges.map(({ from, to, chained }, edge) => {
    if (chained) return undefined;
    const link: Size & Partial<Point> & { labelpos: "c"; points?: Point[] } = {
      ...BREAK_LABEL,
      labelpos: "c",
    };
    graph.setEdge(`${shape.operators[from]}`, `${shape.operators[to]}`, link, `${edge}`);
    return link;
  });
  layout(graph);
  const chains = interiors.map((size, chain) => boxAround(graph.node(`${chain}`), size));
  const { width = 0, height = 0 } = graph.graph() as Partial<Size>;
  return { width, height, chains, links };
}

function route(points: Point[], label: Point, opening?: { path: string; start: Point }): Route {
  const start = opening?.start ?? points[0] ?? label;
  const path = (opening?.path ?? `M${pointText(start)}`) + curveDown(points);
  return { path, label, end: points.at(-1) ?? label, bounds: boundsOf([start, ...points]) };
}

/** From an operator into its lane, and down that to the chain's bottom. */
function leave(operator: Box, exit: Point) {
  const x = Math.max(operator.x, Math.min(operator.x + operator.width, exit.x));
  const isBelow = x === exit.x;
  const start = { x, y: operator.y + operator.height / (isBelow ? 1 : 2) };
  return { start, path: `${elbow(start, exit.x)}L${pointText(exit)}` };
}

/** Dagre's bends, with the label's centre widened to a straight run through the label. */
function bendsThroughLabel(bends: Point[], label: Point): Point[] {
  const half = BREAK_LABEL.height / 2;
  return [
    ...bends.filter(({ y }) => y < label.y - half),
    { x: label.x, y: label.y - half },
    { x: label.x, y: label.y + half },
    ...bends.filter(({ y }) => y > label.y + half),
  ];
}

export function layOutChains(shape: ChainShape): ChainLayout {
  const interiors = measureChains(shape);
  const { width, height, chains, links } = arrangeChains(shape, interiors);
  const operators: Box[] = [];
  const lanes: number[] = [];
  interiors.forEach((interior, chain) => {
    const box = chains[chain] ?? NOWHERE;
    untangle(interior, (edge) => links[edge]?.x ?? 0, top(box).x);
    placeChain(interior, box, operators, lanes);
  });
  const edges = shape.edges.map(({ from, to }, edge) => {
    const [start, end] = [bottom(operators[from] ?? NOWHERE), top(operators[to] ?? NOWHERE)];
    const link = links[edge];
    if (!link) return route([start, end], { x: end.x, y: (start.y + end.y) / 2 });
    const label = { x: link.x ?? 0, y: link.y ?? 0 };
    const chainOf = (operator: number) => chains[shape.operators[operator] ?? 0] ?? NOWHERE;
    const exit = { x: lanes[edge] ?? start.x, y: bottom(chainOf(from)).y };
    const entry = { x: end.x, y: chainOf(to).y };
    const bends = bendsThroughLabel(link.points?.slice(1, -1) ?? [], label);
    return route([exit, ...bends, entry, end], label, leave(operators[from] ?? NOWHERE, exit));
  });
  return { width, height, chains, operators, edges };
}
