import { nothing, render, svg } from "lit";
import type { Canvas } from "../graph/canvas.ts";
import { label, paragraph, rectangle } from "../graph/shapes.ts";
import { LINE_HEIGHT, MARGIN, type Size } from "../layout/geometry.ts";
import { FONTS, textWidth, wrap } from "../layout/text.ts";
import { asXml } from "./xml.ts";

const SVG = "http://www.w3.org/2000/svg";
const STROKES = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap"];
const LETTERS = ["fill", "font-family", "font-size", "font-weight", "text-anchor"];
const CAPTION_HEIGHT = 28;
/** Browsers refuse larger canvases. */
const MAX_SIDE = 16_384;
const MAX_PIXELS = 16_000_000;

export interface Panel {
  canvas: Canvas;
  caption?: string;
}

export interface Picture extends Size {
  svg: string;
}

/** Styles become attributes, which every SVG viewer understands. */
function freezeStyles(image: SVGSVGElement): void {
  for (const target of image.querySelectorAll(".target")) target.remove();
  const frozen = [...image.querySelectorAll("rect, path, circle, text")].map((element) => {
    const style = getComputedStyle(element);
    const names = element.tagName === "text" ? LETTERS : STROKES;
    return { element, values: names.map((name) => [name, style.getPropertyValue(name)] as const) };
  });
  for (const { element, values } of frozen) {
    for (const [name, value] of values) element.setAttribute(name, value);
  }
}

function sideBySide(panels: Panel[]) {
  const top = panels.some(({ caption }) => caption) ? CAPTION_HEIGHT : 0;
  let [width, height] = [0, 0];
  const content = panels.map(({ canvas, caption = "" }) => {
    const { size } = canvas;
    if (!size) return nothing;
    const x = width;
    width += Math.max(size.width, textWidth(caption, FONTS.title) + 2 * MARGIN);
    height = Math.max(height, top + size.height);
    const area = { x: 0, y: 0, width: size.width, height: size.height };
    return svg`${caption ? label(caption, { x: x + MARGIN, y: top - 2 }, "heading") : nothing}
      <g transform="translate(${x} ${top})">${canvas.draw({ area, showsText: true })}</g>`;
  });
  return { content, width: Math.ceil(width), height };
}

/** The whole of each drawing, whatever part of it is in view. Nothing if none is drawn. */
export function toSvg(panels: Panel[], heading = ""): Picture | undefined {
  const host = panels.find(({ canvas }) => canvas.size)?.canvas;
  if (!host) return undefined;
  const { content, width, ...body } = sideBySide(panels);
  const lines = heading ? wrap(heading, width - 2 * MARGIN, FONTS.title) : [];
  const top = heading ? MARGIN + lines.length * LINE_HEIGHT : 0;
  const height = Math.ceil(top + body.height);
  const image = document.createElementNS(SVG, "svg");
  const attributes = { class: "drawing", width, height, viewBox: `0 0 ${width} ${height}` };
  for (const [name, value] of Object.entries(attributes)) image.setAttribute(name, `${value}`);
  render(
    svg`${rectangle({ x: 0, y: 0, width, height }, 0, "paper")}
      ${heading ? paragraph(lines, { x: MARGIN, y: (MARGIN + top) / 2 }, "heading") : nothing}
      <g transform="translate(0 ${top})">${content}</g>`,
    image,
  );
  host.append(image);
  freezeStyles(image);
  image.remove();
  return { svg: asXml(new XMLSerializer().serializeToString(image)), width, height };
}

export async function toPng({ svg, width, height }: Picture): Promise<Blob | null> {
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
