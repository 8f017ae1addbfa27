export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** The least sizes. Each grows with its text. */
export const OPERATOR: Size = { width: 248, height: 36 };
export const BREAK_LABEL: Size = { width: 208, height: 42 };
export const OBJECT = { width: 216, header: 44, row: 22 };
export const MARGIN = 16;
export const LINE_HEIGHT = 16;
/** Past this, dagre can take many seconds, or overflow a worker's stack. */
export const MAX_CHAINS = 1200;

/** Dagre places the centres of nodes. */
export function boxAround(centre: Partial<Point>, { width, height }: Size): Box {
  return { x: (centre.x ?? 0) - width / 2, y: (centre.y ?? 0) - height / 2, width, height };
}

export function boundsOf(points: Point[]): Box {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function overlaps(a: Box, b: Box): boolean {
  return (
    a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height
  );
}

export function pointText({ x, y }: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}

/** Continues an SVG path, which ends at the first point, downwards through the others. */
export function curveDown(points: Point[]): string {
  const curves = points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    const y = (from.y + to.y) / 2;
    return `C${[{ x: from.x, y }, { x: to.x, y }, to].map(pointText).join(" ")}`;
  });
  return curves.join("");
}

/** Starts an SVG path that runs sideways to `x`, and turns down there. */
export function elbow(start: Point, x: number): string {
  const radius = Math.min(10, Math.abs(x - start.x));
  const turn = { x: x - Math.sign(x - start.x) * radius, y: start.y };
  const corner = [
    { x, y: start.y },
    { x, y: start.y + radius },
  ];
  return `M${pointText(start)}L${pointText(turn)}Q${corner.map(pointText).join(" ")}`;
}
