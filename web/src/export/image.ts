import { render } from "lit";
import type { Canvas } from "../graph/canvas.ts";
import type { Size } from "../layout/geometry.ts";

const SVG = "http://www.w3.org/2000/svg";
const STROKES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap"];
const FONTS = ["fill", "font-family", "font-size", "font-weight", "text-anchor"];
/** Browsers refuse larger canvases. */
const MAX_SIDE = 16_384;
const MAX_PIXELS = 16_000_000;

/** Styles become attributes, which every SVG viewer understands. */
function freezeStyles(image: SVGSVGElement): void {
  for (const target of image.querySelectorAll(".target")) target.remove();
  const frozen = [...image.querySelectorAll("rect, path, circle, text")].map((element) => {
    const style = getComputedStyle(element);
    const names = element.tagName === "text" ? FONTS : STROKES;
    return { element, values: names.map((name) => [name, style.getPropertyValue(name)] as const) };
  });
  for (const { element, values } of frozen) {
    for (const [name, value] of values) element.setAttribute(name, value);
  }
}

/** The whole drawing, whatever part of it is in view. */
export function toSvg(canvas: Canvas, { width, height }: Size): string {
  const image = document.createElementNS(SVG, "svg");
  const attributes = { class: "drawing", width, height, viewBox: `0 0 ${width} ${height}` };
  for (const [name, value] of Object.entries(attributes)) image.setAttribute(name, `${value}`);
  const paper = image.appendChild(document.createElementNS(SVG, "rect"));
  for (const [name, value] of Object.entries({ class: "paper", width, height })) {
    paper.setAttribute(name, `${value}`);
  }
  render(canvas.draw({ area: { x: 0, y: 0, width, height }, showsText: true }), image);
  canvas.append(image);
  freezeStyles(image);
  image.remove();
  return (
    new XMLSerializer()
      .serializeToString(image)
      .replace(/<!--.*?-->/g, "")
      // XML has no way to write these, even escaped.
      .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
  );
}

export async function toPng(svg: string, { width, height }: Size): Promise<Blob | null> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const fits = [MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height))];
  const scale = Math.min(2, ...fits);
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.floor(height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
