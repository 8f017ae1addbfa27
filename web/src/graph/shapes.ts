/** SVG pieces that the drawings share. */
import { isServer, nothing, type SVGTemplateResult, svg } from "lit";
import { type Box, LINE_HEIGHT, type Point } from "../layout/geometry.ts";
import { ICONS, type IconName } from "../views/icons.ts";

export function rectangle({ x, y, width, height }: Box, radius: number, kind: string) {
  return svg`<rect class=${kind} x=${x} y=${y} width=${width} height=${height} rx=${radius}></rect>`;
}

export function label(text: string | SVGTemplateResult, { x, y }: Point, kind: string) {
  return svg`<text class=${kind} x=${x} y=${y}>${text}</text>`;
}

/** Left out in Node, where Lit takes this element for HTML's, which can hold no binding. */
export function tooltip(text: string) {
  return isServer ? nothing : svg`<title>${text}</title>`;
}

/** Lines of text, whose middle is level with the point. */
export function paragraph(lines: string[], { x, y }: Point, kind: string) {
  const first = y + 4.5 - ((lines.length - 1) * LINE_HEIGHT) / 2;
  if (lines.length < 2) return label(lines.join(""), { x, y: first }, kind);
  const spans = lines.map(
    (line, at) => svg`<tspan x=${x} y=${first + at * LINE_HEIGHT}>${line}</tspan>`,
  );
  return svg`<text class=${kind}>${spans}</text>`;
}

/** An icon of 14 pixels, centred on the point. */
export function glyph(name: IconName, { x, y }: Point, kind = "") {
  const transform = `translate(${x - 7} ${y - 7}) scale(0.875)`;
  return svg`<path class="glyph ${kind}" d=${ICONS[name]} transform=${transform}></path>`;
}

export function arrowhead({ x, y }: Point, direction: "down" | "left") {
  const sides = direction === "down" ? "l-4.5,-8h9z" : "l8,-4.5v9z";
  return svg`<path class="arrow" d="M${x},${y}${sides}"></path>`;
}
