import { expect, test } from "vitest";
import { codesAfter, coreSource, entriesOf, placeholdersOf } from "./catalogue.ts";

const english = new Map(entriesOf("en"));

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

test("Chinese has one word for a savepoint", () => {
  expect(entriesOf("zh").filter(([, text]) => /savepoint/i.test(text))).toEqual([]);
});

test("every code that the core uses is in the catalogue", () => {
  const used = codesAfter(/\bMessage(?: \w+)?[({]/);
  expect(used.length).toBeGreaterThan(english.size / 3);
  expect(used.filter((code) => !english.has(code))).toEqual([]);
});

test("no code in the catalogue is unused", () => {
  expect([...english.keys()].filter((code) => !coreSource.includes(`"${code}"`))).toEqual([]);
});
