import { afterAll, expect, test } from "vitest";
import { openEngine } from "../support/engine.ts";

const engine = await openEngine();
afterAll(() => engine.close());

const DESCRIPTION = `{
  "joblens": 1,
  "parallelism": 4,
  "operators": [
    { "id": "a", "name": "In" }, // the source

    { "id": "b", "inputs": ["a"] }
  ]
}`;

test.each([
  ['"parallelism": 4,', '"parallelism": 4', 3, "a comma is missing after this value"],
  ['"In" },', '"In" }', 5, "a comma is missing after this value"],
  ['"a", "name"', '"a" "name"', 5, "a comma is missing after this value"],
  ['"parallelism":', '"parallelism"', 3, "a colon is missing after this key"],
  ['"parallelism":', '"parallelism" =', 3, "a colon is missing after this key"],
  [": 4,", ": ,", 3, "this key has no value"],
  [": 4,", ": 4,,", 3, "this `,` is one too many"],
  [": 4,", ": 4;", 3, "`;` stands where a comma belongs"],
  [": 4,", ": 4，", 3, "`，` is a full-width mark"],
  [": 4,", ": 4L,", 3, "`4L` is not a number"],
  [": 4,", ": 4, # four", 3, "a comment starts with `//`"],
  ['"parallelism"', "parallelism", 3, "the key `parallelism` needs double quotes"],
  ['"In"', "In", 5, "`In` is not a number, true, false or null"],
  ['"In"', "'In'", 5, "straight double quotes"],
  ['"In"', "“In”", 5, "straight double quotes"],
  ['"In"', '"In', 5, 'has no closing `"` on its line'],
  ['"a", "name"', '"a, "name"', 5, 'the text before `name` lacks its closing `"`'],
  ['"In"', '"C:\\in"', 5, "Write a backslash as"],
  ['"In" },', '"In",', 7, "a `}` must close the `{` of line 5"],
  ['["a"] }', '["a" }', 7, "`}` comes before a `]` has closed the `[` of line 7"],
  ["]\n}", "]\n\n", 8, "the text ends before a `}` closes the `{` of line 1"],
])("%s written as %s is explained on line %i", async (right, wrong, line, words) => {
  const files = [{ name: "job.json", text: DESCRIPTION.replace(right, wrong) }];
  const said = async (language) => (await engine.analyze({ files, language })).diagnostics;
  expect(await said("en")).toMatchObject([
    { code: "json.syntax", message: expect.stringContaining(words), spans: [{ line }] },
  ]);
  const [chinese] = await said("zh");
  expect(chinese?.message.replace(/`.*?`|JSON|true|false|null/g, "")).not.toMatch(/[a-z]/i);
});
