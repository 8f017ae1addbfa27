/** Picks which of a function's objects and fields are drawn. Failing paths come first. */
import type { FieldRef, HeapObject, LevelVerdict, ObjectField } from "joblens/core";

const MAX_CARDS = 60;
const MAX_ROWS = 10;

export interface Card {
  object: number;
  holder: HeapObject;
  rows: { index: number; field: ObjectField; card: number | null }[];
  hiddenRows: number;
}

export function keyOf({ object, field }: FieldRef): string {
  return `${object} ${field}`;
}

function rowsOf(object: number, { fields }: HeapObject, important: Set<string>) {
  const weight = (field: number) =>
    2 * Number(important.has(keyOf({ object, field }))) +
    Number(fields[field]?.target !== undefined);
  return [...fields.entries()]
    .sort(([a], [b]) => weight(b) - weight(a))
    .slice(0, MAX_ROWS)
    .sort(([a], [b]) => a - b);
}

export function chooseCards(objects: HeapObject[], { paths, nulled }: LevelVerdict): Card[] {
  const marked: FieldRef[] = [...paths.flatMap(({ steps }) => steps), ...nulled];
  const important = new Set(marked.map(keyOf));
  const chosen = new Set([0]);
  const add = (object: number | undefined) => {
    if (object !== undefined && chosen.size < MAX_CARDS) chosen.add(object);
  };
  for (const { object, field } of marked) {
    add(object);
    add(objects[object]?.fields[field]?.target);
  }
  const cards = new Map<number, Omit<Card, "rows"> & { fields: [number, ObjectField][] }>();
  for (const object of chosen) {
    const holder = objects[object];
    if (!holder) continue;
    const fields = rowsOf(object, holder, important);
    cards.set(object, { object, holder, fields, hiddenRows: holder.fields.length - fields.length });
    for (const [, { target }] of fields) add(target);
  }
  const positions = new Map([...cards.keys()].map((object, position) => [object, position]));
  return [...cards.values()].map(({ fields, ...card }) => ({
    ...card,
    rows: fields.map(([index, field]) => ({
      index,
      field,
      card: positions.get(field.target ?? -1) ?? null,
    })),
  }));
}
