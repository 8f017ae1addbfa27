import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { applyFix, inputLimits, load } from "joblens";
import { load as loadCore } from "joblens/core";
import { expect, test } from "vitest";
import { refused } from "../bench/refused.ts";
import { ROOT } from "../support/cases.ts";
import { READS_OUTER, WORD_COUNT } from "./support.ts";

const joblens = await load();
const requestOf = (text) => ({
  files: [{ name: "Job.java", text }],
  flink: "1.20",
  parallelism: 4,
});
const wordCount = requestOf(WORD_COUNT);

test("the module loads from bytes and from a response", async () => {
  const bytes = readFileSync(join(ROOT, "wasm/dist/joblens.wasm"));
  for (const source of [bytes, new Uint8Array(bytes).buffer, new Response(bytes)]) {
    expect((await loadCore(source)).analyze(wordCount).jobs[0].vertices).toHaveLength(3);
  }
  await expect(loadCore(new Response("", { status: 404 }))).rejects.toThrow(/HTTP 404/);
  await expect(loadCore(new Response("<html>"))).rejects.toThrow();
});

test("the readers and the core agree on limits", () => {
  const { limits, releases } = joblens.about();
  expect(limits).toMatchObject({ "input-bytes": inputLimits.bytes, files: inputLimits.files });
  expect(releases).toEqual(expect.arrayContaining(["1.15", "1.20", "2.3"]));
});

test("a description gives the chains of the job that it describes", () => {
  const files = [{ name: "job.json", text: joblens.describe(wordCount).text }];
  expect(joblens.analyze({ files }).jobs[0].vertices).toEqual(
    joblens.analyze(wordCount).jobs[0].vertices,
  );
});

test("spans count UTF-16 units, so fixes apply after any text", () => {
  const request = requestOf(`// 中文 😀 \ud83d\n${READS_OUTER}`);
  const report = joblens.analyze(request);
  expect(report.status).toBe(1);
  const [fix] = report.diagnostics.flatMap((diagnostic) => diagnostic.fixes);
  const fixed = joblens.analyze({ ...request, files: applyFix(request.files, fix) });
  expect(fixed).toMatchObject({ status: 0, partial: false });
});

test("a fix that does not fit is refused", () => {
  const edit = (file, start, end) => ({ span: { file, start, end }, text: "x" });
  const files = [{ name: "A", text: "abcd" }];
  expect(applyFix(files, { edits: [edit("A", 3, 4), edit("A", 0, 0)] })[0].text).toBe("xabcx");
  expect(() => applyFix(files, { edits: [edit("A", 0, 9)] })).toThrow(/does not fit/);
  expect(() => applyFix(files, { edits: [edit("A", 0, 2), edit("A", 1, 3)] })).toThrow(
    /does not fit/,
  );
  expect(() => applyFix(files, { edits: [edit("B", 0, 1)] })).toThrow(/not given/);
});

test.each([
  [{}],
  [{ files: "Job.java" }],
  [{ files: [{ name: 1 }] }],
  [{ ...wordCount, flink: "0.9" }],
  [{ ...wordCount, parallelism: 0 }],
  [{ ...wordCount, main: "Missing" }],
])("a bad request gets a report that says so: %#", (request) => {
  const { status, diagnostics } = joblens.analyze(request);
  expect(status).toBe(2);
  expect(diagnostics[0]).toMatchObject({
    severity: "error",
    code: expect.not.stringMatching(/^internal/),
  });
});

const cycle = {};
cycle.self = cycle;

test.each([
  ["parallelism", "a bigint", 4n],
  ["parallelism", "NaN", Number.NaN],
  ["java", "Infinity", Number.POSITIVE_INFINITY],
  ["set", "a Map", new Map([["parallelism.default", "2"]])],
  ["set", "a Promise", Promise.resolve({})],
  ["set", "a cycle", cycle],
  ["assume", "URLSearchParams", new URLSearchParams("a=b")],
  ["assume", "a function as a value", { "env:A": () => "b" }],
  ["args", "a Set", new Set(["a"])],
  ["main", "a symbol", Symbol("Job")],
  ["flink", "a function", () => "1.20"],
  ["files", "a cycle", [cycle]],
])("%s is refused by name where it is %s", (field, _, value) => {
  const request = { ...wordCount, [field]: value };
  const refusal = { code: "request.bad-field", message: expect.stringContaining(`"${field}"`) };
  expect(joblens.analyze(request)).toMatchObject({ status: 2, diagnostics: [refusal] });
  expect(joblens.compare({ old: wordCount, new: request }).new.diagnostics).toMatchObject([
    refusal,
  ]);
  expect(joblens.describe(request)).toEqual({ status: 2, text: refusal.message });
});

test.each([[undefined], [null], [4n], [new Map()], ["Job.java"]])(
  "%s in place of a request is refused",
  (request) => {
    for (const method of ["analyze", "compare", "describe", "render", "renderComparison"]) {
      expect(joblens[method](request).status).toBe(2);
    }
  },
);

test("what JSON can carry still arrives, and unknown keys are ignored", () => {
  const set = { toJSON: () => ({ "pipeline.operator-chaining": "false" }) };
  const request = {
    ...wordCount,
    set,
    java: undefined,
    parallelism: Object(2),
    later: [cycle, 4n],
  };
  const { vertices } = joblens.analyze(request).jobs[0];
  expect(vertices.map(({ parallelism }) => parallelism)).toEqual([1, 2, 2, 2]);
});

test("an instance that trapped works again", () => {
  // A stack far smaller than any real one makes the deepest allowed recursion overflow it.
  const code = `import { load } from "joblens";
    const joblens = await load();
    for (const files of ${JSON.stringify([refused["endless recursion"].files(), wordCount.files])}) {
      try { console.log(String(joblens.analyze({ files }).status)); } catch (error) { console.log(error.name); }
    }`;
  const args = ["--stack-size=90", "--input-type=module", "-e", code];
  expect(execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" })).toBe(
    "CoreError\n0\n",
  );
});
