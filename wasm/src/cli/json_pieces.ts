/** A report's long lists, such as a comparison's `old.jobs[0].edges`, are at most this deep. */
const SPLIT_LEVELS = 5;
const LONG_LIST = 100;
const PIECE_LENGTH = 1 << 16;

/**
 * Hands over `JSON.stringify(value, null, 2)` in pieces. As one string, with the copies that
 * escaping and writing make, a large report would take several times the memory of its analysis.
 */
export function stringifyInPieces(value: unknown, take: (piece: string) => void): void {
  let piece = "";
  append(value, "\n", SPLIT_LEVELS, (text) => {
    piece += text;
    if (piece.length < PIECE_LENGTH) return;
    take(piece);
    piece = "";
  });
  take(piece);
}

function append(value: unknown, newLine: string, levels: number, add: (text: string) => void) {
  const isSplit = levels > 0 && typeof value === "object" && value !== null;
  const keys = isSplit ? Object.keys(value) : [];
  const isList = Array.isArray(value);
  let count = 0;
  for (const key of keys) {
    const member = (value as Record<string, unknown>)[key];
    if (member === undefined) continue;
    const opening = isList ? "[" : "{";
    add(`${count++ > 0 ? "," : opening}${newLine}  ${isList ? "" : `${JSON.stringify(key)}: `}`);
    append(member, `${newLine}  `, keys.length > LONG_LIST ? 0 : levels - 1, add);
  }
  if (count > 0) add(newLine + (isList ? "]" : "}"));
  else add(JSON.stringify(value, null, 2).replaceAll("\n", newLine));
}
