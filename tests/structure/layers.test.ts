import { expect, test } from "vitest";
import { filesBelow } from "../property/samples.ts";

/** A folder of the core may include itself and those before it. */
const LAYERS = [
  "base",
  "classes",
  "ir",
  "runtime",
  "exec",
  "closure",
  "types",
  "chaining",
  "models",
  "frontend",
  "project",
  "analysis",
];
/** No I/O and no Emscripten in the core, and none of the headers that make the module large. */
const BANNED = /^(emscripten.*|regex|iostream|fstream|sstream|filesystem|format|thread)$/;

const sources = filesBelow("core", /\.(cpp|h)$/);
const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);
const includes = (pattern) =>
  sources.flatMap(({ name, text }) =>
    [...text.matchAll(pattern)].map(([, path]) => ({ name, path })),
  );

test("the core's folders are the layers", () => {
  expect(new Set(sources.map(({ name }) => name.split("/")[1]))).toEqual(new Set(LAYERS));
});

test("no folder includes a later one", () => {
  const wrong = includes(/^#include "(.+)"/gm).filter(({ name, path }) => {
    const included = layerOf(path);
    return included < 0 || included > layerOf(name.replace("core/", ""));
  });
  expect(wrong).toEqual([]);
});

test("the core includes no banned header", () => {
  expect(includes(/^#include <(.+)>/gm).filter(({ path }) => BANNED.test(path))).toEqual([]);
});
