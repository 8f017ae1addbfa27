import { basename, dirname } from "node:path";
import { expect, test } from "vitest";
import { filesBelow } from "../property/samples.ts";

/** About twenty: what a reader takes in at a glance. */
const MOST_FILES = 22;
/** At the start of a line, so neither nested in a class nor a mere declaration or alias. */
const TYPE = /^(?:struct|class|enum class|enum) (\w+)(?: final)? *[:{]/gm;

const sources = filesBelow("core", /\.(cpp|h)$/);

/** The keys that more than `most` files have, each with those files. */
function crowded(pairs, most) {
  const files = new Map();
  for (const [key, file] of pairs) files.set(key, [...(files.get(key) ?? []), file]);
  expect(files.size).toBeGreaterThan(10);
  return Object.fromEntries([...files].filter(([, names]) => names.length > most));
}

test("no folder of the core is too large", () => {
  const folders = sources.map(({ name }) => [dirname(name), basename(name)]);
  expect(crowded(folders, MOST_FILES)).toEqual({});
});

test("no two files of the core share a name", () => {
  const names = sources.map(({ name }) => [basename(name), name]);
  expect(crowded(names, 1)).toEqual({});
});

test("no two headers define a type of one name", () => {
  const types = sources
    .filter(({ name }) => name.endsWith(".h"))
    .flatMap(({ name, text }) => [...text.matchAll(TYPE)].map(([, type]) => [type, name]));
  expect(crowded(types, 1)).toEqual({});
});
