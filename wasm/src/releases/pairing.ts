/** Tells which job, operator or function on one release is which on another. */
import type { Span } from "../report.ts";

export function placeOf(span: Span | undefined): string {
  return span ? `${span.file}:${span.line}:${span.start}` : "";
}

/** For each name, how many like it came before. */
export function ordinals(names: string[]): number[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const ordinal = seen.get(name) ?? 0;
    seen.set(name, ordinal + 1);
    return ordinal;
  });
}

export function numbered(names: string[]): string[] {
  return ordinals(names).map((ordinal, at) => `${names[at]}#${ordinal}`);
}

/**
 * Gives a key to each operator of each release's list. Operators pair by their place in the source,
 * since releases name some differently. Where a call gives more of them on some releases, as a sink
 * may, their names tell them apart.
 */
export function operatorKeys(lists: { name: string; span?: Span }[][]): string[][] {
  const counts = lists
    .filter((list) => list.length > 0)
    .map((list) => {
      const places = list.map(({ span }) => placeOf(span));
      return new Map(ordinals(places).map((ordinal, at) => [places[at], ordinal + 1]));
    });
  const isAlike = (place: string) =>
    counts.every((each) => each.get(place) === counts[0]?.get(place));
  return lists.map((list) =>
    numbered(
      list.map(({ name, span }) => {
        const place = placeOf(span);
        return isAlike(place) ? place : `${place} ${name}`;
      }),
    ),
  );
}
