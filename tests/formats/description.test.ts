import { describe, expect, test } from "vitest";
import { ROOT } from "../support/cases.ts";
import { readRecordings } from "../support/recordings.ts";
import { analyzeText, edgeInto, onlyJob, readSample } from "./support.ts";

const analyze = (description, options = {}) =>
  analyzeText(JSON.stringify({ joblens: 1, parallelism: 4, ...description }), options);
const pair = (from, to, job = {}) => ({
  ...job,
  operators: [
    { id: "a", source: "flip27", ...from },
    { id: "b", inputs: ["a"], ...to },
  ],
});

test("the word count has the IDs that Flink gives it", () => {
  const job = onlyJob(
    analyze({
      operators: [
        { id: "socket", source: "legacy", parallelism: 1 },
        { id: "split", inputs: ["socket"] },
        { id: "count", inputs: [{ from: "split", partitioner: "HASH" }] },
        { id: "print", inputs: ["count"] },
      ],
    }),
  );
  const real = readRecordings(`${ROOT}/tests/cases/first`).find(
    (recording) => recording.case === "SocketWordCount.java",
  );
  const ids = (vertices) => vertices.map((v) => `${v.id}: ${[...v.operatorIds].sort()}`).sort();
  expect(ids(job.vertices)).toEqual(ids(real.vertices));
  expect(job.certain).toBe(true);
});

test("the kept sample of version 1 still opens", () => {
  const report = analyzeText(readSample("tests/cases/descriptions/version-1.jsonc"));
  const job = onlyJob(report);
  expect([report.flink, report.status, job.entry, job.certain]).toEqual([
    "1.20",
    0,
    "Orders",
    true,
  ]);
  expect(job.vertices.map(({ name }) => name).sort()).toEqual([
    "Audit",
    "Cap",
    "Flat Map",
    "Late",
    "Lookup",
    "Source: Socket Stream",
    "Spread -> Out: Writer",
    "Window",
  ]);
  expect(job.functions.map((each) => [each.class, each.checkedAt, each.verdict])).toEqual([
    ["Rules", "call", "serializable"],
    ["Job$1", "call", "serializable"],
    ["Out", "graph", "serializable"],
  ]);
});

describe("every chaining condition can be stated", () => {
  const from = (edge) => ({ inputs: [{ from: "a", ...edge }] });
  test.each([
    [[], pair({}, {})],
    [["chaining-enabled"], pair({}, {}, { chaining: false })],
    [["single-input"], pair({}, { inputs: ["a", "a"] })],
    [["same-slot-group"], pair({}, { slotGroup: "x" })],
    [["same-parallelism", "forward-partitioner"], pair({}, { parallelism: 2 })],
    [["forward-partitioner"], pair({}, from({ partitioner: "Shuffle" }))],
    [["pipelined-exchange"], pair({}, from({ exchange: "batch" }))],
    [["operator-factories"], pair({}, { factory: false })],
    [["producer-strategy"], pair({ chaining: "NEVER" }, {})],
    [["consumer-strategy"], pair({}, { chaining: "head" })],
    [[], pair({ source: "FLIP-27" }, { chaining: "head_with_sources", yields: true })],
    [["no-yield-behind-legacy-source"], pair({ source: "legacy" }, { yields: true })],
    [
      ["same-max-parallelism"],
      pair({}, { maxParallelism: 8 }, { chainDifferentMaxParallelism: false }),
    ],
  ])("%j", (failed, description) => {
    expect(edgeInto(onlyJob(analyze(description)), "b").failed).toEqual(failed);
  });
});

describe("every cleaner rule can be stated", () => {
  const job = { class: "Job", serializable: false };
  const inner = { class: "Job$1", serializable: true, outer: "job" };
  const holder = (rest) => ({ class: "Holder", serializable: true, ...rest });
  const wrapper = { fields: { wrapped: "inner" } };

  // Whether it serializes at NONE, TOP_LEVEL and RECURSIVE.
  test.each([
    ["an unread outer is nulled", inner, "-++"],
    ["a read outer is kept", { ...inner, readsOuter: true }, "---"],
    ["only RECURSIVE enters fields", holder(wrapper), "--+"],
    ["custom serialization is skipped", holder({ ...wrapper, customSerialization: true }), "---"],
    ["a lambda is skipped", holder({ class: "Job$$Lambda", fields: { arg$1: "inner" } }), "---"],
    ["inherited fields are not cleaned", holder({ inherited: wrapper.fields }), "---"],
    ["elements are not cleaned", holder({ elements: ["inner"] }), "---"],
    ["transient", holder({ fields: { x: { object: "job", transient: true } } }), "+++"],
    ["static", holder({ fields: { x: { object: "job", static: true } } }), "+++"],
    ["a hook hides fields", holder({ ...wrapper, customSerialization: true, writes: [] }), "+++"],
    ["a cycle", holder({ fields: { self: "f" } }), "+++"],
    ["a library class is known", holder({ fields: { x: "optional" } }), "---"],
  ])("%s", (_, f, expected) => {
    const objects = { f, inner, job, optional: { class: "java.util.Optional" } };
    const { levels } = onlyJob(analyze({ ...pair({}, { function: "f" }), objects })).functions[0];
    const marks = ["NONE", "TOP_LEVEL", "RECURSIVE"].map((level) =>
      levels[level].verdict === "serializable" ? "+" : "-",
    );
    expect(marks.join("")).toBe(expected);
  });

  test("a function that is never cleaned fails with the job graph", () => {
    const use = { function: { object: "inner", check: "graph" } };
    const report = analyze({ ...pair({}, use), objects: { inner, job } });
    expect(report.status).toBe(1);
    expect(onlyJob(report).failure.notSerializable).toBe("Job");
  });
});

describe("what is left open makes the result uncertain only if it matters", () => {
  const unnamed = { source: undefined };
  test.each([
    [false, { ...pair({}, {}), parallelism: undefined }],
    [true, { ...pair({ parallelism: 2 }, { parallelism: 2 }), parallelism: undefined }],
    [true, pair(unnamed, {})],
    [false, pair(unnamed, { yields: true })],
    [false, { ...pair({}, { function: "f" }), objects: { f: { class: "com.acme.F" } } }],
  ])("certain is %s for %j", (certain, description) => {
    expect(onlyJob(analyze(description)).certain).toBe(certain);
  });
});

describe("an error has its place and a suggestion", () => {
  test.each([
    ['{ "id": "b", ^"slotSharingGroup": "x" }', "unknown-key", 'Did you mean "slotGroup"?'],
    ['{ "id": "b", ^"paralelism": 2 }', "unknown-key", 'Did you mean "parallelism"?'],
    ['{ "id": "b", ^"colour": 2 }', "unknown-key", 'Use one of "id", "name"'],
    ['{ "id": "b", ^"id": "c" }', "duplicate-key", "Remove or rename"],
    ['{ "id": ^"first" }', "duplicate-id", '"first-2"'],
    ['{ "id": "b", "inputs": [^"frist"] }', "unknown-operator", 'Did you mean "first"?'],
    ['{ "id": "b", "inputs": [^"c"] }, { "id": "c", "inputs": ["b"] }', "cycle", "b → c → b"],
    ['{ "id": "b", "inputs": [^"b"] }', "cycle", 'Remove "b" from the inputs of "b"'],
    ['{ "id": "b", "chaining": ^"NEVR" }', "unknown-value", 'Did you mean "NEVER"?'],
    ['{ "id": "b", "parallelism": ^"2" }', "wrong-type", "without quotes"],
    ['{ "id": "b", "parallelism": ^0 }', "wrong-type", "from 1 to 32768"],
    ['{ "id": "b", "function": ^"f" }', "unknown-object", "add it first"],
    ['^{ "name": "b" }', "missing-key", '"id": "parse"'],
  ])("%s", (marked, code, suggestion) => {
    const line = marked.replace("^", "");
    const report = analyzeText(`{ "joblens": 1, "operators": [{ "id": "first" },\n${line}\n] }`);
    expect(report.status).toBe(2);
    expect(report.diagnostics).toMatchObject([
      {
        code: `description.${code}`,
        message: expect.stringContaining(suggestion),
        spans: [{ line: 2, column: marked.indexOf("^") + 1 }],
      },
    ]);
  });
});
