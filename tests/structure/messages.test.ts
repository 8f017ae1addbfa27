import { expect, test } from "vitest";
import { callsOf, codesOf, coreSource, entriesOf, placeholdersOf } from "./catalogue.ts";

const english = new Map(entriesOf("en"));
const calls = callsOf(/\bMessage(?: \w+)?[({]/g);

test.each(["en", "zh"])("no code stands twice in %s", (language) => {
  const codes = entriesOf(language)
    .map(([code]) => code)
    .sort();
  expect(codes.filter((code, index) => code === codes[index + 1])).toEqual([]);
});

test("both languages have the same codes, with the same placeholders", () => {
  const outline = (language) =>
    Object.fromEntries(entriesOf(language).map(([code, text]) => [code, placeholdersOf(text)]));
  expect(outline("zh")).toEqual(outline("en"));
});

test("every code that the core uses is in the catalogue", () => {
  const used = calls.flatMap(codesOf);
  expect(used.length).toBeGreaterThan(english.size / 3);
  expect(used.filter((code) => !english.has(code))).toEqual([]);
});

test("every placeholder is given a value", () => {
  // Where the values are added later, the property tests look at the rendered text instead.
  const literal = calls.filter(
    (call) => /^\s*"[^"]+",\s*\{\s*\{/.test(call) && !/\},\s*\w/.test(call),
  );
  const unfilled = literal.flatMap((call) =>
    codesOf(call).flatMap((code) =>
      placeholdersOf(english.get(code) ?? "")
        .filter((name) => !new RegExp(`\\{\\s*"${name}"`).test(call))
        .map((name) => `${code}: {${name}}`),
    ),
  );
  expect(unfilled).toEqual([]);
});

test("no code in the catalogue is unused", () => {
  expect([...english.keys()].filter((code) => !coreSource.includes(`"${code}"`))).toEqual([]);
});
