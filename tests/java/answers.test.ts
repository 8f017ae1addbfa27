import { describe, expect, test } from "vitest";
import { applyFix } from "../../wasm/src/fix.ts";
import type { Assumption, Report } from "../../wasm/src/report.ts";
import { analyze, engine, job } from "./support.ts";

const START = `DataStream<Long> s = env.fromSequence(1, 9); s.print();
boolean flag = Flags.on(); boolean other = Flags.off(); List<String> topics = Flags.topics();\n`;
/** Marks the line of the question that a test answers. */
const MARK = "/*asked*/";

const program = (body: string, members = "") => job(START + body, members);
const unused = (report: Report) =>
  report.diagnostics.filter(({ code }) => code === "assume.unused-answer");
const answered = (report: Report) => report.assumptions.filter(({ overridden }) => overridden);
const markedLine = (text: string) => text.split("\n").findIndex((line) => line.includes(MARK)) + 1;

function marked(report: Report, text: string, prefix: string): Assumption {
  const found = report.assumptions.find(
    ({ id, span }) => id.startsWith(`${prefix}:`) && span?.line === markedLine(text),
  );
  if (!found) throw new Error(`No ${prefix} question is marked`);
  return found;
}

const ANSWERS = { branch: "false", loop: "2", value: "7", code: "harmless", callback: "never" };
type Prefix = keyof typeof ANSWERS;

/** Answers the marked question of `before`, and analyses `after` with that answer. */
async function afterEdit(prefix: Prefix, before: string, after: string): Promise<Report> {
  const { id } = marked(await analyze(program(before)), program(before), prefix);
  expect(id).toMatch(/^[a-z]+:Job\.main:[\w.@-]+$/);
  const assume = { [id]: ANSWERS[prefix] };
  const lines = answered(await analyze(program(before), { assume })).map(({ span }) => span?.line);
  expect(lines).toEqual([markedLine(program(before))]);
  return analyze({ "Renamed.java": program(after) }, { assume });
}

const A = `if (flag) s.map(x -> x).name("a");`;
const B = `if (flag) s.filter(x -> true).name("b");`;
const SAME = "if (flag) s.print();";

describe("an answer stays with its question", () => {
  test.each<[string, Prefix, string, string]>([
    ["under new lines", "branch", `${A}${MARK}`, `\n\n// note\nint n = 1;\n${A}${MARK}`],
    [
      "under another layout",
      "branch",
      `if (flag && !other) s.print();${MARK}`,
      `if ((flag${MARK}\n  && /* why */ ! other)) {\n s.print(); }`,
    ],
    ["under another condition", "branch", `${A}${MARK}`, `if (other) s.print();\n${A}${MARK}`],
    [
      "under other uses of its variable",
      "branch",
      `${A}${MARK}`,
      `System.out.println(flag);\nif (!flag) s.print();\n${A}${MARK}`,
    ],
    ["when what it guards changes", "branch", `${A}${MARK}`, `${B}${MARK}`],
    ["when twins change places", "branch", `${A}${MARK}\n${B}`, `${B}\n${A}${MARK}`],
    ["when a third twin comes", "branch", `${A}\n${B}${MARK}`, `${SAME}\n${A}\n${B}${MARK}`],
    ["when its twin goes", "branch", `${A}\n${B}${MARK}`, `${B}${MARK}`],
    [
      "when a twin's body grows",
      "branch",
      `${A}${MARK}\n${B}`,
      `if (flag) { ${MARK}\ns.print("new"); s.map(x -> x).name("a").setParallelism(2); }\n${B}`,
    ],
    [
      "among twins that guard the same",
      "branch",
      `${SAME}\ns = s.map(x -> x);\n${SAME}${MARK}`,
      `int n = 1;\n${SAME}\nn++;\ns = s.map(x -> x).uid("m");\nn--;\n${SAME}${MARK}`,
    ],
    [
      "among twins in other blocks",
      "branch",
      `${SAME}\nfor (int i = 0; i < 1; i++) {\n${SAME}${MARK}\n}`,
      `for (int i = 0; i < 1; i++) {\ns.print();\n${SAME}${MARK}\n}\n${SAME}`,
    ],
    [
      "when its loop's body changes",
      "loop",
      `for (String t : topics) { ${MARK}\ns.print(); }`,
      `for (String t : topics) { ${MARK}\ns.map(x -> x).print(t); }`,
    ],
    [
      "when the body of one of two like loops changes",
      "loop",
      `for (String t : topics) s.print("a");\nfor (String t : topics) s.print("b");${MARK}`,
      `for (String t : topics) s.print("a");\nfor (String t : topics) { ${MARK}\ns.map(x -> x).print("b"); }`,
    ],
    [
      "when the same method is called on something else",
      "value",
      `s.print().setParallelism(Sizes.get());${MARK}`,
      `int n = Others.get();\ns.print().setParallelism(Sizes.get());${MARK}`,
    ],
    [
      "when like calls change places",
      "value",
      `int a = Sizes.get();${MARK}\nint b = Sizes.get();`,
      `int b = Sizes.get();\nint a = Sizes.get();${MARK}`,
    ],
    [
      "when its callback changes",
      "callback",
      `DataStream<Long> t = s; Runner.each(x -> t.print());${MARK}`,
      `DataStream<Long> t = s; Runner.each(x -> t.map(y -> y).print());${MARK}`,
    ],
    [
      "when its block changes",
      "code",
      `...${MARK}\ns.print();`,
      `int n = 1;\n...${MARK}\ns.map(x -> x).print();`,
    ],
  ])("%s", async (_, prefix, before, after) => {
    const report = await afterEdit(prefix, before, after);
    expect(answered(report).map(({ span }) => span?.line)).toEqual([markedLine(program(after))]);
    expect(unused(report)).toEqual([]);
  });
});

describe("an answer is dropped, and does not move", () => {
  test.each<[string, string, string]>([
    ["when its question goes and a twin stays", `${A}${MARK}\n${B}`, B],
    [
      "when its condition changes",
      `if (flag & other) s.print();${MARK}`,
      "if (flag | other) s.print();",
    ],
    ["when it is copied", `${SAME}${MARK}`, `${SAME}\n${SAME}`],
    ["when one of two copies goes", `${SAME}${MARK}\n${SAME}`, SAME],
    ["when a third copy comes", `${SAME}${MARK}\n${SAME}`, `${SAME}\n${SAME}\n${SAME}`],
    [
      "when the first of two copies moves to the end",
      `${SAME}${MARK}\ns = s.map(x -> x);\n${SAME}`,
      `s = s.map(x -> x);\n${SAME}\n${SAME}`,
    ],
    [
      "when the outer of two nested twins goes",
      `if (flag) { ${MARK}\ns.print("outer");\n${A} }`,
      A,
    ],
  ])("%s", async (_, before, after) => {
    const report = await afterEdit("branch", before, after);
    expect(answered(report)).toEqual([]);
    expect(unused(report)).toHaveLength(1);
  });
});

test("an ID names the class, the method and the question", async () => {
  const members = `static boolean wide = Flags.wide() ? true : false;
    static class Part { Part(boolean on) { if (on) System.out.println(); } }`;
  const text = program(`${A} new Part(other); for (String topic : topics) s.print();`, members);
  const ids = (await analyze(text)).assumptions.map(({ id }) => id.replace(/-\w{6}$/, "-HASH"));
  expect(ids).toEqual(
    expect.arrayContaining([
      "value:Job.main:Flags-on-HASH",
      "branch:Job.main:flag",
      "branch:Job.Part.new:on",
      "branch:Job.wide:Flags-wide-HASH",
      "loop:Job.main:topic-topics-HASH",
    ]),
  );
});

test("like questions in classes of one name have their own answers", async () => {
  const files = Object.fromEntries(
    ["a", "b"].map((name) => [`${name}/Job.java`, `package ${name}; ${program(A)}`]),
  );
  const report = await analyze(files, { assume: { "branch:b.Job.main:flag": "false" } });
  expect(report.jobs.map(({ operators }) => operators.length)).toEqual([3, 2]);
});

test("an answer by place is accepted, and the report gives the stable ID with it", async () => {
  const placeId = "branch:pasted.txt:6:5";
  const stableId = "branch:Job.main:flag";
  const question = async (assume: Record<string, string>) =>
    (await analyze(program(A), { assume })).assumptions.find((one) => one.placeId === placeId);
  expect(await question({ [placeId]: "false" })).toMatchObject({
    id: placeId,
    stableId,
    assumed: "false",
  });
  for (const assume of [{}, { [stableId]: "false" }] as Record<string, string>[]) {
    expect(await question(assume)).toMatchObject({ id: stableId });
    expect(await question(assume)).not.toHaveProperty("stableId");
  }
});

// The IDs are those that the first release gave.
test.each([
  ["if ((Flags.on())) s.print();", "branch:Job.java:5:6", "false"],
  ["if (Flags.on() && !Flags.off()) s.print();", "value:Job.java:5:26", "true"],
  ['s.print().name(Flags.on() ? "a" : "b");', "branch:Job.java:5:16", "false"],
  ["for (String t : Flags.topics()) s.print();", "loop:Job.java:5:1", "2"],
  ["do { s.print(); } while (Flags.more());", "loop:Job.java:5:1", "2"],
  ["Runner.each(x -> s.print());", "callback:Job.java:5:8", "never"],
  ["s.print().setParallelism(...);", "value:Job.java:5:26", "2"],
  ["\n...\ns.print();", "code:Job.java:6:1", "harmless"],
])("%j is found and answered by %s", async (line, id, answer) => {
  const files = {
    "Job.java": job(`DataStream<Long> s = env.fromSequence(1, 9); s.print();\n${line}`),
  };
  expect((await analyze(files)).assumptions.map(({ placeId }) => placeId)).toContain(id);
  expect(answered(await analyze(files, { assume: { [id]: answer } }))).toMatchObject([{ id }]);
});

test.each([
  ["that differ", (i: number) => `if (Flags.on(${i})) n++;`],
  ["that read the same", () => "if (flag) n++;"],
])("thousands of questions %s each have an ID of their own", async (_, line) => {
  const lines = Array.from({ length: 3000 }, (_, i) => line(i));
  const { assumptions } = await analyze(program(`int n = 0;\n${lines.join("\n")}`));
  const ids = assumptions.map(({ id }) => id).filter((id) => id.startsWith("branch:Job.main:"));
  expect(new Set(ids).size).toBe(3000);
});

describe.each(["id", "placeId"] as const)("with the conditions answered by %s", (form) => {
  async function answersFor(text: string): Promise<Record<string, string>> {
    const { assumptions } = await analyze(text);
    const conditions = assumptions.filter(({ kind }) => kind === "branch");
    return Object.fromEntries(conditions.map((one) => [one[form], "false"]));
  }
  const LATER = "if (flag) s.print(); if (flag) s.print();";

  test.each([
    ["break.accidental", `s.map(x -> x).setParallelism(2).filter(x -> true); ${LATER}`, ""],
    [
      "closure.captures-this",
      `new Job().add(s, flag);`,
      `long step = 2; void add(DataStream<Long> s, boolean flag) {\ns.map(x -> x * step);\n${LATER} }`,
    ],
  ])("%s keeps its fix", async (code, body, members) => {
    const text = program(body, members);
    const assume = await answersFor(text);
    const report = await analyze(text, { assume });
    expect(report.jobs[0]?.certain).toBe(true);
    const fix = report.diagnostics.find((one) => one.code === code)?.fixes[0];
    if (!fix) throw new Error("The fix is gone");
    const stable = Object.fromEntries(
      answered(report).map((one) => [one.stableId ?? one.id, "false"]),
    );
    const [fixed] = applyFix([{ name: "pasted.txt", text }], fix);
    expect(answered(await analyze(fixed?.text ?? "", { assume: stable }))).toHaveLength(2);
  });

  test("a comparison keeps its cure", async () => {
    const version = async (extra: string) => {
      const text = program(`s${extra}.keyBy(x -> x).sum(0).print(); ${LATER}`);
      const files = [{ name: "pasted.txt", text }];
      return { files, flink: "1.20", parallelism: 4, assume: await answersFor(text) };
    };
    const comparison = await engine.compare({
      old: await version(""),
      new: await version(".map(x -> x)"),
    });
    const fixes = comparison.diagnostics.flatMap(({ fixes }) => fixes);
    expect(fixes.map(({ code }) => code)).toContain("compare.cure");
  });
});
