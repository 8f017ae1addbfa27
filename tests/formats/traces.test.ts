import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "joblens";
import { expect, test } from "vitest";
import { ROOT } from "../support/cases.ts";
import { readJsonLines } from "../support/recordings.ts";

const joblens = await load();
const FOLDER = join(ROOT, "tests/traces");
const recorded = readJsonLines(join(FOLDER, "expected.jsonl"));
const textOf = (name: string) => readFileSync(join(FOLDER, name), "utf8");
const traceIn = (text: string, name = "trace.txt") => joblens.analyze({ files: [{ name, text }] });

test.each(recorded)("$case is read as $cause, and gives no job", (expected) => {
  const { traces, jobs, status } = traceIn(textOf(expected.case));
  expect([status, jobs, traces.length]).toEqual([2, [], 1]);
  expect([traces[0].cause, traces[0].line ?? null]).toEqual([expected.cause, expected.line]);
  expect(traces[0].subject ?? "").toContain(expected.subject ?? "");
});

const PLAIN = textOf("PricesPlain.txt");

test.each([
  ["with Windows line ends", PLAIN.replaceAll("\n", "\r\n")],
  ["on one line", PLAIN.replaceAll(/\s+/g, " ")],
  ["behind a log's prefix", PLAIN.replaceAll(/^/gm, "jobmanager-1  | ")],
  ["escaped for JSON", JSON.stringify({ errors: [PLAIN] })],
])("a trace %s says the same", (_, text) => {
  expect(traceIn(text, "Job.java").traces).toEqual(traceIn(PLAIN).traces);
});

const JOB = readFileSync(join(ROOT, "tests/cases/first/MapReadsOuterField.java"), "utf8");

test("code that quotes a trace is still code", () => {
  const report = traceIn(`${JOB}\n/* ${PLAIN} */`, "Job.java");
  expect([report.traces, report.jobs.length]).toEqual([undefined, 1]);
});

test("beside its job, a trace leads to the finding", () => {
  const files = [
    { name: "Job.java", text: JOB },
    { name: "trace.txt", text: PLAIN },
  ];
  const { diagnostics } = joblens.analyze({ files });
  const error = diagnostics.find(({ severity }) => severity === "error");
  const trace = diagnostics.find(({ code }) => code === "trace.not-serializable");
  expect(trace.severity).toBe("note");
  expect(trace.notes.at(-1)).toMatchObject({
    message: expect.stringContaining(error.message),
    span: error.spans[0],
  });
});
