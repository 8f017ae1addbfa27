/** Draws a function's objects as they are after the cleaner, or after one of its steps. */
import type { CleanerStep, HeapObject, LevelVerdict, Span } from "joblens/core";
import { nothing, svg } from "lit";
import type { Strings } from "../i18n/index.ts";
import { type Box, OBJECT } from "../layout/geometry.ts";
import type { ObjectLayout, Reference } from "../layout/objects.ts";
import type { Session } from "../state/session.ts";
import { simpleName } from "../views/controls.ts";
import { type Card, keyOf } from "./object-cards.ts";
import { arrowhead, clip, glyph, label, rectangle } from "./shapes.ts";

export interface ObjectModel {
  objects: HeapObject[];
  cards: Card[];
  result: LevelVerdict;
}

interface Scene {
  text: Strings;
  session: Session;
  objects: HeapObject[];
  /** Fields, by `keyOf`. */
  cut: Set<string>;
  failing: Set<string>;
  blamed: Set<number | undefined>;
  current: CleanerStep | undefined;
}

type Row = Card["rows"][number];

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

function linked({ session }: Scene, span: Span | undefined, kind: string, content: unknown) {
  return svg`<g
    class=${kind}
    @click=${() => session.spansAreCurrent && session.goTo(span)}
    @pointerenter=${() => session.hover(span)}
    @pointerleave=${() => session.hover(undefined)}
  >${content}</g>`;
}

function drawRow(scene: Scene, card: Card, row: Row, box: Box) {
  const { field } = row;
  const state = stateOf(scene, card, row);
  const held = simpleName(scene.objects[field.target ?? -1]?.class ?? "");
  const plain =
    field.target === undefined ? (field.value ?? "null") : row.card === null ? held : "";
  const value = { cut: scene.text.setToNull, transient: "transient", failing: plain, plain }[state];
  const isCurrent = scene.current?.object === card.object && scene.current.field === row.index;
  const y = box.y + 15;
  const name = clip(field.name, value ? 108 : 190, "12px", "monospace");
  return linked(
    scene,
    field.span,
    `row ${state} ${isCurrent ? "current" : ""}`,
    svg`<title>${field.name} = ${held || (field.value ?? "null")}</title>
      ${rectangle(box, 4, "stripe")} ${label(name, { x: box.x + 9, y }, "field-name")}
      ${label(clip(value, 184 - name.length * 7.3, "11px"), { x: box.x + box.width - 9, y }, "small end")}`,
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
  const header = svg`<title>${holder.class}</title>
    ${rectangle(box, 8, "card")}
    ${label(clip(simpleName(holder.class), box.width - 22, "600 13px"), { x: box.x + 12, y: box.y + 19 }, "name bold")}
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
  { text, step, session }: { text: Strings; step: number | undefined; session: Session },
) {
  const scene = { text, session, objects: model.objects, ...stateAfter(model, step) };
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
