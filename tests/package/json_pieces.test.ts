import { expect, test } from "vitest";
import { stringifyInPieces } from "../../wasm/src/cli/json_pieces.ts";

const long = Array.from({ length: 5000 }, (_, n) => ({ n, text: 'a\n"😀', list: [[], {}, null] }));

test.each([
  ["empty things", { a: [], b: {}, c: [[]], d: null, e: undefined, "f\n": "" }],
  ["deep things", { a: [{ b: [{ c: [{ d: [1, { e: "\n" }] }] }] }] }],
  ["a long list", { jobs: [{ edges: long }] }],
])("JSON in pieces is JSON.stringify's text: %s", (_, value) => {
  const pieces = [];
  stringifyInPieces(value, (piece) => pieces.push(piece));
  expect(pieces.join("")).toBe(JSON.stringify(value, null, 2));
  for (const piece of pieces) expect(piece.length).toBeLessThan(100_000);
});
