import { expect, test } from "vitest";
import { checkDescription, checkReport } from "./schemas.ts";
import { analyzeText, readSample } from "./support.ts";

const schema = JSON.parse(readSample("wasm/schemas/description.schema.json"));

function keysIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(keysIn)];
}

test("the reader knows every key of the schema, since the kept samples have them all", () => {
  const samples = ["", "-types", "-states", "-overrides"].map((part) =>
    readSample(`tests/cases/descriptions/version-1${part}.jsonc`),
  );
  for (const text of samples) expect(analyzeText(text).jobs).toHaveLength(1);
  const sample = samples.join("");
  const ofFailure = Object.keys(schema.properties.failure.properties);
  expect(keysIn(schema).filter((key) => !sample.includes(`"${key}":`))).toEqual(ofFailure);
});

test("the manual names every key", () => {
  const manual = readSample("docs/description.md");
  expect(keysIn(schema).filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

test("the manual's examples are valid and can be analysed", () => {
  const examples = [...readSample("docs/description.md").matchAll(/```json\n(.*?)```/gs)];
  expect(examples.length).toBeGreaterThan(1);
  for (const [, text] of examples) {
    checkDescription(JSON.parse(text));
    expect(analyzeText(text).jobs).toHaveLength(1);
  }
});

test.each(["operators", "plan", "job"])("the report of a plan (%s) is valid", (shape) => {
  const report = analyzeText(readSample(`tests/cases/plans/1.20/hiddenBreaks.${shape}.txt`));
  expect(() => checkReport(report)).not.toThrow();
});

test("the schemas reject what does not fit", () => {
  expect(() => checkDescription({ joblens: 1, operators: [{ id: "a", slot: "x" }] })).toThrow();
  expect(() => checkReport({ ...analyzeText(""), status: 3 })).toThrow();
});
