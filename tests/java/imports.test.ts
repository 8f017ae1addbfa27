import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze } from "./support.ts";

const files = ["first", "chaining", "closures"].flatMap((folder) =>
  readdirSync(`tests/cases/${folder}`)
    .filter((name) => name.endsWith(".java"))
    .map((name) => `tests/cases/${folder}/${name}`),
);

test.each(files)("%s gives the same job without its imports", async (file) => {
  const text = readFileSync(file, "utf8");
  const outcome = async (source) =>
    (await analyze(source, { detail: "none" })).jobs.map(({ vertices, failure }) => ({
      vertices,
      failure,
    }));
  expect(await outcome(text.replace(/^import (?!static).*$/gm, ""))).toEqual(await outcome(text));
});
