// `npm run conformance -- --fixes tests/cases/outer` proves the same fixes on real Flink.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { applyFix } from "../../wasm/src/fix.ts";
import type { Report, SourceFile } from "../../wasm/src/report.ts";
import { caseNames, ROOT, readCase } from "../support/cases.ts";
import { analyze, job } from "./support.ts";

const FOLDER = join(ROOT, "tests/cases/outer");

const analyzeFiles = (files: SourceFile[]) =>
  analyze(Object.fromEntries(files.map(({ name, text }) => [name, text])));
const complaints = (report: Report) =>
  report.diagnostics.filter(({ code }) => code.startsWith("closure."));

/** Applies a fix for as long as something fails: each time the first, or each time the last. */
async function mend(original: SourceFile[], choice = 0) {
  let files = original;
  for (let round = 0; round < 5; round++) {
    const report = await analyzeFiles(files);
    const [complaint] = complaints(report);
    if (!complaint) return { report, files, rounds: round };
    const fix = complaint.fixes.at(choice);
    if (!fix) throw new Error(`No fix: ${complaint.advice}\n${files.map(({ text }) => text)}`);
    files = applyFix(files, fix);
  }
  throw new Error("The fixes do not end");
}

const pasted = (text: string) => [{ name: "pasted.txt", text }];
const inJob = (members: string, body: string) =>
  job(
    "new Job().add(env.fromSequence(1, 9));",
    `${members}\nvoid add(DataStream<Long> s) {\n${body}\n}`,
  );
const scale = (result: string) =>
  `class Scale implements MapFunction<Long, Long> { public Long map(Long x) { return ${result}; } }`;

describe.each(caseNames(FOLDER))("%s", (name) => {
  const { files } = readCase(FOLDER, name);

  test.each([0, -1])("is mended by its fixes at %i", async (choice) => {
    const { report, rounds } = await mend(files, choice);
    expect(rounds).toBeGreaterThan(0);
    expect(report).toMatchObject({ status: 0, jobs: [{ certain: true }] });
  });

  test("keeps Windows line endings", async () => {
    const crlf = (all) =>
      all.map((file) => ({ ...file, text: file.text.replaceAll("\n", "\r\n") }));
    expect((await mend(crlf(files))).files).toEqual(crlf((await mend(files)).files));
  });
});

describe("pasted without its job", () => {
  const MEMBERS = `long rate = 3; long getRate() { return rate; } long scale(long x) { return x / rate; }`;

  test.each(["x / rate", "x / getRate()", "scale(x)", "x / Job.this.rate"])(
    "a member class that returns %s becomes static",
    async (result) => {
      const { files, rounds, report } = await mend(
        pasted(`class Job { ${MEMBERS}\n${scale(result)} }`),
      );
      expect([rounds, files[0]?.text]).toEqual([1, expect.stringContaining("static class Scale")]);
      expect(report.diagnostics[0]?.notes).toMatchObject([{ code: "java.sound-alone" }]);
    },
  );

  test.each(["x -> x / getRate()", "x -> scale(x)", "this::scale"])(
    "a lone method that maps with %s is mended",
    async (mapper) => {
      const text = `${MEMBERS}\nvoid add(DataStream<Long> s) {\ns.map(${mapper}).print();\n}`;
      expect(await mend(pasted(text))).toMatchObject({ rounds: 1, report: { status: 0 } });
    },
  );

  test("a value that cannot be serialized is not handed over", async () => {
    const text = `class Job { Object lock = new Object();\n${scale("x + lock.hashCode()")} }`;
    expect(complaints(await analyze(text))[0]).toMatchObject({
      fixes: [],
      advice: expect.stringContaining("A copy of `lock` would fail too"),
    });
  });
});

test.each([
  [
    "a record's accessor",
    `record Part(long rate) { void add(DataStream<Long> s) {\ns.map(x -> x / rate()).print(); } }`,
    "new Part(3).add(s);",
    "localRate = rate();",
  ],
  [
    "Lombok's getter",
    "@Getter long rate = 3;",
    "s.map(x -> x / getRate()).print();",
    "localRate = getRate();",
  ],
])("%s is copied", async (_, members, body, copy) => {
  expect((await mend(pasted(inJob(members, body)))).files[0]?.text).toContain(copy);
});

test("a method with an effect is still called for each record", async () => {
  const members = "long skew = 3; long now() { return System.currentTimeMillis() + skew; }";
  const { files } = await mend(pasted(inJob(members, "s.map(x -> now()).print();")));
  expect(files[0]?.text).toContain("s.map(x -> now(localSkew))");
});

test("a second fix uses the static method that the first one made", async () => {
  const { files } = await mend(readCase(FOLDER, "HelperInLambda.java").files);
  expect(files[0]?.text.match(/static long \w+\(/g)).toEqual(["static long scale("]);
});

describe("where no fix is safe, the advice says why", () => {
  const MAP = "s.map(new Scale()).print();";

  test.each([
    ["assigns `count`", `long count;\n${scale("count++")}`, MAP],
    [
      "assigns `count`",
      "long count; long next() { return ++count; }",
      "s.map(x -> next()).print();",
    ],
    [
      "assigns `totals.sum`",
      "static class Totals { long sum; } Totals totals = new Totals();",
      "s.map(x -> totals.sum += x).print();",
    ],
    ["the enclosing object itself", scale("x + Objects.hash(Job.this)"), MAP],
    [
      "the enclosing object itself",
      "long safe(long x) { synchronized (this) { return x; } }",
      "s.map(this::safe).print();",
    ],
    [
      "A copy of `lock` would fail too",
      `Object lock = new Object();\n${scale("x + lock.hashCode()")}`,
      MAP,
    ],
    [
      "`rate` is set after",
      "long rate;",
      "MapFunction<Long, Long> f = x -> x / rate;\nrate = 3; s.map(f).print();",
    ],
    [
      "`rate` is set after",
      "long rate; MapFunction<Long, Long> make() {\nreturn x -> x / rate; }",
      "MapFunction<Long, Long> f = make(); rate = 3; s.map(f).print();",
    ],
    [
      "`rate` is set after",
      `final long rate; final Scale f = new Scale(); Job() { rate = 3; }\n${scale("x / rate")}`,
      "s.map(f).print();",
    ],
    [
      "`rate` is set after",
      `long rate; Scale make() { return new Scale(); }\n${scale("x / rate")}`,
      "Scale f = make(); rate = 3; s.map(f).print();",
    ],
    [
      "holds an instance of java.lang.Object",
      `List<Object> all = Arrays.asList(new Object());\n${scale("x + all.size()")}`,
      MAP,
    ],
    [
      "`scale` depends on the object's class",
      "long scale(long x) { return x; } static class Sub extends Job { long scale(long x) { return 0; } }",
      "s.map(x -> scale(x)).print();",
    ],
    [
      "uses Box, which needs its surroundings",
      "long rate = 3; class Box { long content = rate; }",
      "s.map(x -> new Box().content).print();",
    ],
    [
      "Scale is extended or created",
      `long rate = 3; class Wide extends Scale {}\n${scale("x / rate")}`,
      MAP,
    ],
    [
      "takes any number of arguments",
      "long rate = 3; long sum(long... all) { return all[0] / rate; }",
      "s.map(x -> sum(x)).print();",
    ],
  ])("%s (%#)", async (reason, members, body) => {
    const [complaint] = complaints(await analyze(inJob(members, body)));
    expect(complaint).toMatchObject({ fixes: [], advice: expect.stringContaining(reason) });
  });
});
