/** Lays out a job from top to bottom. */
import { arrangeChains, BEND_ROOM } from "./chain-arrangement.ts";
import {
  type Branch,
  type Interior,
  measureChain,
  placeChain,
  ROW_GAP,
  untangle,
} from "./chain-interior.ts";
import {
  type Box,
  boundsOf,
  curveDown,
  elbow,
  type Point,
  pointText,
  type Size,
} from "./geometry.ts";

/** All that the layout depends on, so that most edits need no new one. */
export interface ChainShape {
  chains: number;
  operators: (Size & { chain: number })[];
  edges: { from: number; to: number; chained: boolean; labelWidth: number }[];
}

export interface Route {
  path: string;
  label: Point;
  labelWidth: number;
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
  shape.edges.forEach(({ from, to, chained, labelWidth }, edge) => {
    if (!chained) branches[from]?.push({ edge });
    // An operator that absorbs several sources hangs below the first of them.
    else if (!children.has(to)) {
      children.add(to);
      branches[from]?.push({ edge, child: to, labelWidth });
    }
  });
  const heads = Array.from({ length: shape.chains }, (): number[] => []);
  shape.operators.forEach(({ chain }, operator) => {
    if (!children.has(operator)) heads[chain]?.push(operator);
  });
  return heads.map((each) => measureChain(each, branches, shape.operators));
}

function route(points: Point[], label: Point, opening?: { path: string; start: Point }) {
  const start = opening?.start ?? points[0] ?? label;
  const path = (opening?.path ?? `M${pointText(start)}`) + curveDown(points);
  return { path, label, end: points.at(-1) ?? label, bounds: boundsOf([start, ...points]) };
}

/** From an operator into its lane, and down that to the exit. */
function leave(operator: Box, exit: Point) {
  const x = Math.max(operator.x, Math.min(operator.x + operator.width, exit.x));
  const isBelow = x === exit.x;
  const start = { x, y: operator.y + operator.height / (isBelow ? 1 : 2) };
  return { start, path: `${elbow(start, exit.x)}L${pointText(exit)}` };
}

export function layOutChains(shape: ChainShape): ChainLayout {
  const interiors = measureChains(shape);
  const chainOf = (operator: number) => shape.operators[operator]?.chain ?? 0;
  const links = shape.edges.flatMap(({ from, to, chained, labelWidth }, edge) =>
    chained ? [] : { edge, from: chainOf(from), to: chainOf(to), labelWidth },
  );
  const { width, height, chains, passages } = arrangeChains(interiors, links);
  const operators: Box[] = [];
  const lanes: number[] = [];
  interiors.forEach((interior, chain) => {
    const box = chains[chain] ?? NOWHERE;
    untangle(interior, (edge) => passages.get(edge)?.label.x ?? 0, top(box).x);
    placeChain(interior, box, operators, lanes);
  });
  const routeOf = (from: number, to: number, edge: number) => {
    const [start, end] = [bottom(operators[from] ?? NOWHERE), top(operators[to] ?? NOWHERE)];
    const passage = passages.get(edge);
    if (!passage) return route([start, end], { x: end.x, y: end.y - ROW_GAP / 2 });
    const { label, bends } = passage;
    // A chain may be shorter than its row, whose edge the line must reach before it bends.
    const exit = { x: lanes[edge] ?? start.x, y: (bends[0] ?? label).y - BEND_ROOM };
    const entry = { x: end.x, y: (bends.at(-1) ?? label).y + BEND_ROOM };
    return route([exit, ...bends, entry, end], label, leave(operators[from] ?? NOWHERE, exit));
  };
  const edges = shape.edges.map(({ from, to, labelWidth }, edge) => ({
    ...routeOf(from, to, edge),
    labelWidth,
  }));
  return { width, height, chains, operators, edges };
}
