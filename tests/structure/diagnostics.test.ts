import { readFileSync } from "node:fs";
import { load } from "joblens";
import { expect, test } from "vitest";
import { DIAGNOSTICS_PAGE, diagnosticsPage } from "../../scripts/docs/diagnostics.ts";
import { readExamples, triggeredBy } from "../../scripts/docs/examples.ts";
import { allSamples } from "../property/samples.ts";
import { codesAfter } from "./catalogue.ts";

/** No small file triggers these. The tests of the limits and of the API do. */
const WITHOUT_EXAMPLE = /^(limit|request|internal)\b/;

const joblens = await load();
const examples = readExamples();

test.each(examples)("$file explains and triggers its diagnostic", (example) => {
  expect(example.explanation).toMatch(/\w+ \w+/);
  expect(triggeredBy(example, joblens)?.code).toBe(example.code);
});

test("every diagnostic has an example", () => {
  const inSource = codesAfter(/(?:Severity::\w+,|BadInput\{)\s*(?:\.message =\s*)?Message\(/);
  const inReports = allSamples().flatMap((file) =>
    joblens.analyze({ files: [file] }).diagnostics.map(({ code }) => code),
  );
  expect(inSource.length).toBeGreaterThan(0);
  const missing = [...new Set([...inSource, ...inReports])].filter(
    (code) => !WITHOUT_EXAMPLE.test(code) && !examples.some((example) => example.code === code),
  );
  expect(missing).toEqual([]);
});

test("docs/diagnostics.md is what `npm run docs` writes", () => {
  expect(readFileSync(DIAGNOSTICS_PAGE, "utf8")).toBe(diagnosticsPage(joblens));
});
