/** Lays out a function's objects from top to bottom. Each reference starts at its field's row. */
import { Graph, layout } from "@dagrejs/dagre";
import {
  type Box,
  boxAround,
  curveDown,
  elbow,
  MARGIN,
  OBJECT,
  type Point,
  pointText,
  type Size,
} from "./geometry.ts";

/** For each card, its width and the card that each of its rows points at. */
export type ObjectShape = { width: number; rows: (number | null)[] }[];

export interface Reference {
  path: string;
  /** Where a mark on the line goes. */
  badge: Point;
  end: Point;
  arrives: "down" | "left";
}

export interface ObjectLayout extends Size {
  cards: Box[];
  references: (Reference | null)[][];
}

const DETOUR = 16;
const LANE = 4;

/** Leaves the row on the side nearer its target. Higher rows swing out further, so none cross. */
function connect(from: Box, row: number, to: Box, bends: Point[]): Reference {
  const y = from.y + OBJECT.header + (row + 0.5) * OBJECT.row;
  const bottom = from.y + from.height;
  const swing = DETOUR + LANE * Math.min(3, Math.floor((bottom - y) / OBJECT.row));
  if (to.y < bottom) {
    const end = { x: to.x + to.width, y: to.y + OBJECT.header / 2 };
    const out = from.x + from.width + swing;
    const back = from === to ? out : end.x + 2 * DETOUR;
    const across = from === to ? y : from.y - DETOUR;
    const path = `M${from.x + from.width},${y}H${out}V${across}H${back}V${end.y}H${end.x}`;
    return { path, badge: { x: out, y }, end, arrives: "left" };
  }
  const side = to.x + to.width / 2 < from.x + from.width / 2 ? -1 : 1;
  const start = { x: from.x + (side < 0 ? 0 : from.width), y };
  const corner = { x: start.x + side * swing, y: bottom };
  const end = { x: Math.max(to.x + 40, Math.min(to.x + to.width - 40, corner.x)), y: to.y };
  const points = [corner, ...bends, { x: end.x, y: end.y - 8 }];
  const next = points[1] ?? end;
  const path = `${elbow(start, corner.x)}L${pointText(corner)}${curveDown(points)}V${end.y}`;
  const badge = { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 };
  return { path, badge, end, arrives: "down" };
}

export function layOutObjects(shape: ObjectShape): ObjectLayout {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ ranksep: 60, nodesep: 44, marginx: MARGIN + DETOUR + LANE, marginy: MARGIN });
  const sizes = shape.map(({ width, rows }) => ({
    width,
    height: OBJECT.header + rows.length * OBJECT.row + (rows.length > 0 ? 4 : 0),
  }));
  sizes.forEach((size, card) => {
    graph.setNode(`${card}`, { ...size });
  });
  const links = shape.map(({ rows }, card) =>
    rows.map((target, row) => {
      const link: { points?: Point[] } = {};
      if (target !== null && target !== card) graph.setEdge(`${card}`, `${target}`, link, `${row}`);
      return link;
    }),
  );
  layout(graph);
  const cards = sizes.map((size, card) => boxAround(graph.node(`${card}`), size));
  const references = shape.map(({ rows }, card) =>
    rows.map((target, row) => {
      const [from, to] = [cards[card], cards[target ?? -1]];
      // Between neighbouring rows one curve looks better than dagre's bend.
      const bends = links[card]?.[row]?.points?.slice(2, -2) ?? [];
      return from && to ? connect(from, row, to, bends) : null;
    }),
  );
  const { width = 0, height = 0 } = graph.graph() as Partial<Size>;
  return { width, height, cards, references };
}
