/** Draws a function's objects as they are after the cleaner, or after one of its steps. */
import type { CleanerStep, HeapObject, LevelVerdict, Span } from "joblens/core";
import { nothing, svg } from "lit";
import type { Strings } from "../i18n/index.ts";
import { type Box, OBJECT } from "../layout/geometry.ts";
import type { ObjectLayout, ObjectShape, Reference } from "../layout/objects.ts";
import { FONTS, shortened, textWidth } from "../layout/text.ts";
import { simpleName } from "../views/controls.ts";
import { type Card, keyOf } from "./object-cards.ts";
import { arrowhead, glyph, label, rectangle, tooltip } from "./shapes.ts";

export interface ObjectModel {
  objects: HeapObject[];
  cards: Card[];
  result: LevelVerdict;
}

/** Ties the drawing to the code. */
export interface CodeLinks {
  hover(span: Span | undefined): void;
  goTo(span: Span | undefined): void;
}

interface Scene {
  text: Strings;
  links?: CodeLinks;
  objects: HeapObject[];
  /** Fields, by `keyOf`. */
  cut: Set<string>;
  failing: Set<string>;
  blamed: Set<number | undefined>;
  current: CleanerStep | undefined;
}

type Row = Card["rows"][number];

const MAX_VALUE = 32;

/** A plain value, or the class of an object that has no card. */
function shownValue(objects: HeapObject[], { field, card }: Row): string {
  if (field.target === undefined) return shortened(field.value ?? "null", MAX_VALUE);
  return card === null ? shortened(simpleName(objects[field.target]?.class ?? "")) : "";
}

/** Each card is as wide as its longest line, in whichever state the cleaner leaves it. */
export function shapeOf({ objects, cards }: ObjectModel, text: Strings): ObjectShape {
  const rowWidth = (row: Row) =>
    textWidth(shortened(row.field.name), FONTS.field) +
    Math.max(
      ...[shownValue(objects, row), text.setToNull].map((each) => textWidth(each, FONTS.small)),
    );
  return cards.map(({ holder, rows, hiddenRows }) => {
    const title = textWidth(shortened(simpleName(holder.class)), FONTS.title);
    return {
      width: Math.ceil(
        Math.max(OBJECT.width, title + 24, ...rows.map((row) => rowWidth(row) + 36)),
      ),
      rows: [...rows.map(({ card }) => card), ...(hiddenRows > 0 ? [null] : [])],
    };
  });
}

export function serializability({ serializable }: HeapObject, text: Strings): string {
  if (serializable === null) return text.maybeSerializable;
  return serializable ? text.serializable : text.notSerializable;
}

function stateAfter({ objects, result }: ObjectModel, step: number | undefined) {
  const current = result.steps[step ?? -1];
  const done = current ? result.steps.slice(0, (step ?? 0) + 1) : [];
  const nulledSoFar = done.filter(({ action }) => action === "null");
  const cut = current
    ? nulledSoFar.map(({ object, field = -1 }) => ({ object, field }))
    : result.nulled;
  const paths = !current || done.some(({ action }) => action === "fail") ? result.paths : [];
  const ends = paths.map(({ steps }) => {
    const last = steps.at(-1);
    return last ? objects[last.object]?.fields[last.field]?.target : 0;
  });
  return {
    current,
    cut: new Set(cut.map(keyOf)),
    failing: new Set(paths.flatMap(({ steps }) => steps).map(keyOf)),
    blamed: new Set(ends),
  };
}

function stateOf({ cut, failing }: Scene, { object }: Card, { index, field }: Row) {
  const key = keyOf({ object, field: index });
  if (cut.has(key)) return "cut";
  if (failing.has(key)) return "failing";
  return field.transient ? "transient" : "plain";
}

function linked({ links }: Scene, span: Span | undefined, kind: string, content: unknown) {
  return svg`<g
    class=${kind}
    @click=${() => links?.goTo(span)}
    @pointerenter=${() => links?.hover(span)}
    @pointerleave=${() => links?.hover(undefined)}
  >${content}</g>`;
}

function drawRow(scene: Scene, card: Card, row: Row, box: Box) {
  const { field } = row;
  const state = stateOf(scene, card, row);
  const held = simpleName(scene.objects[field.target ?? -1]?.class ?? "");
  const plain = shownValue(scene.objects, row);
  const value = { cut: scene.text.setToNull, transient: "transient", failing: plain, plain }[state];
  const isCurrent = scene.current?.object === card.object && scene.current.field === row.index;
  const y = box.y + 15;
  return linked(
    scene,
    field.span,
    `row ${state} ${isCurrent ? "current" : ""}`,
    svg`${tooltip(`${field.name} = ${held || (field.value ?? "null")}`)}
      ${rectangle(box, 4, "stripe")} ${label(shortened(field.name), { x: box.x + 9, y }, "field-name")}
      ${label(value, { x: box.x + box.width - 9, y }, "small end")}`,
  );
}

function drawCard(scene: Scene, card: Card, box: Box) {
  const { holder, object, rows, hiddenRows } = card;
  const isBlamed = scene.blamed.has(object);
  const rowBox = (row: number) => ({
    x: box.x + 3,
    y: box.y + OBJECT.header + row * OBJECT.row,
    width: box.width - 6,
    height: OBJECT.row,
  });
  const mark = holder.serializable === null ? "unknown" : holder.serializable ? "ok" : "cross";
  const header = svg`${tooltip(holder.class)}
    ${rectangle(box, 8, "card")}
    ${label(shortened(simpleName(holder.class)), { x: box.x + 12, y: box.y + 19 }, "name bold")}
    ${glyph(isBlamed ? "error" : mark, { x: box.x + 18, y: box.y + 32 })}
    ${label(serializability(holder, scene.text), { x: box.x + 29, y: box.y + 36 }, "small")}`;
  const kind = `object ${isBlamed ? "fails" : ""} ${scene.current?.object === object ? "selected" : ""}`;
  const rest = { x: box.x + 12, y: rowBox(rows.length).y + 15 };
  return svg`${linked(scene, holder.span, kind, header)}
    ${rows.map((row, at) => drawRow(scene, card, row, rowBox(at)))}
    ${hiddenRows > 0 ? label(scene.text.andMore(hiddenRows), rest, "small") : nothing}`;
}

function drawReference(
  scene: Scene,
  card: Card,
  row: Row,
  { path, badge, end, arrives }: Reference,
) {
  const state = stateOf(scene, card, row);
  const mark = ({ cut: "cut", failing: "cross", transient: null, plain: null } as const)[state];
  return svg`<g class="reference ${state}">
    <path class="line" d=${path}></path>
    ${state === "cut" ? nothing : arrowhead(end, arrives)}
    ${mark ? svg`<circle class="pill" cx=${badge.x} cy=${badge.y} r="11"></circle>${glyph(mark, badge)}` : nothing}
  </g>`;
}

export function drawObjects(
  model: ObjectModel,
  layout: ObjectLayout,
  { text, step, links }: { text: Strings; step?: number; links?: CodeLinks },
) {
  const scene = { text, links, objects: model.objects, ...stateAfter(model, step) };
  const references = model.cards.map((card, position) =>
    card.rows.map((row, at) => {
      const reference = layout.references[position]?.[at];
      return reference ? drawReference(scene, card, row, reference) : nothing;
    }),
  );
  const cards = model.cards.map((card, position) => {
    const box = layout.cards[position];
    return box ? drawCard(scene, card, box) : nothing;
  });
  return svg`${references} ${cards}`;
}
