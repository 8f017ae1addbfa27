/** SVG pieces that both drawings use. */
import { svg } from "lit";
import type { Box, Point } from "../layout/geometry.ts";
import { ICONS, type IconName } from "../views/icons.ts";

const ruler = document.createElement("canvas").getContext("2d");

/** Shortens text to a width in pixels. `font` is a size, perhaps with a weight before it. */
export function clip(text: string, width: number, font: string, family = "sans-serif"): string {
  if (!ruler) return text;
  ruler.font = `${font} ${family}`;
  // The page's font may be a little wider than the generic one that is measured.
  const excess = (1.05 * ruler.measureText(text).width) / width;
  if (excess <= 1) return text;
  const letters = [...text];
  return `${letters.slice(0, Math.max(0, Math.floor(letters.length / excess) - 2)).join("")}…`;
}

export function rectangle({ x, y, width, height }: Box, radius: number, kind: string) {
  return svg`<rect class=${kind} x=${x} y=${y} width=${width} height=${height} rx=${radius}></rect>`;
}

export function label(text: string, { x, y }: Point, kind: string) {
  return svg`<text class=${kind} x=${x} y=${y}>${text}</text>`;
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
