/** Where a drawing stands in its frame. One axis at a time, in the frame's pixels. */

/** How far a drawing can be moved past the frame's edge. */
const SLACK = 48;

/** The offset that centres a drawing which fits, and else shows the given point of it. */
export function openingOffset(room: number, length: number, point: number): number {
  if (length <= room + 1) return (room - length) / 2;
  return Math.max(room - length, Math.min(0, room / 2 - point));
}

/** The nearest offset at which a drawing that fits is still in the frame, and a larger one fills it. */
export function offsetInSight(room: number, length: number, offset: number): number {
  const slack = Math.min(SLACK, length / 4);
  const spare = room - length;
  return Math.max(Math.min(0, spare) - slack, Math.min(Math.max(0, spare) + slack, offset));
}

/** The nearest offset at which some of the stretch from `start` to `end` is in the frame. */
export function offsetShowing(room: number, start: number, end: number, offset: number): number {
  const shown = Math.min(end - start, room / 2);
  return Math.max(shown - end, Math.min(room - shown - start, offset));
}

/** A scroll bar's thumb, as shares of its track. Nothing where the whole length is in view. */
export function thumbOf(room: number, length: number, offset: number) {
  const [before, after] = [Math.max(0, -offset), Math.max(0, offset + length - room)];
  if (before + after < 8) return undefined;
  const size = Math.max(0.04, 1 - (before + after) / length);
  return { start: ((1 - size) * before) / (before + after), size };
}
