import { expect, test } from "vitest";
import { analyze, chains, engine, job } from "./support.ts";

const entry = (pack, width) =>
  `package ${pack};\nimport static util.Widths.*;\n${job(`env.fromSequence(1, 2).print().setParallelism(${width});`)}`;
const project = {
  "a/Job.java": entry("a", "NARROW"),
  "b/Job.java": entry("b", "wide()"),
  "util/Widths.java":
    "package util; public class Widths { public static final int NARROW = 1; public static int wide() { return 8; } }",
  "util/Feeder.java":
    "package util; public class Feeder { public static void main(String[] a) { while (true) {} } }",
};

test("every main that builds a job is an entry", async () => {
  const report = await analyze(project);
  expect(report.entries).toEqual(["a.Job", "b.Job"]);
  expect(report.jobs.map(({ vertices }) => vertices[1].parallelism)).toEqual([1, 8]);
});

test("an entry is chosen by name", async () => {
  expect((await analyze(project, { main: "b.Job" })).jobs.map((found) => found.entry)).toEqual([
    "b.Job",
  ]);
  const refused = await analyze(project, { main: "Missing" });
  expect(refused.status).toBe(2);
  expect(refused.diagnostics[0].message).toContain("a.Job, b.Job");
});

test("a syntax error in a file that no job uses is only a warning", async () => {
  const report = await analyze({ ...project, "Draft.java": "class Draft { void f( }" });
  expect(report).toMatchObject({
    status: 0,
    partial: false,
    jobs: [{ certain: true }, { certain: true }],
  });
  expect(report.diagnostics.some(({ spans }) => spans[0]?.file === "Draft.java")).toBe(true);
});

test("a module's class wins over another module's of the same name", async () => {
  const widths = (value) => project["util/Widths.java"].replace("= 1", `= ${value}`);
  const report = await analyze({
    "one/Widths.java": widths(2),
    "two/Widths.java": widths(3),
    "two/Job.java": entry("a", "NARROW"),
  });
  expect(chains(report)).toContain("Sink: Print to Std. Out/3");
});

test("only an edited file is parsed again", async () => {
  await analyze(project);
  expect((await analyze({ ...project, "a/Job.java": entry("a", "7") })).parsedFiles).toBe(1);
});

test.each([
  ["2.3", "env.fromSequence(1, 2).print();"],
  [
    "1.20",
    "env.fromSequence(1, 2).windowAll(TumblingEventTimeWindows.of(Time.seconds(1))).sum(0).print();",
  ],
  ["1.20", "env.fromSequence(1, 2).keyBy(n -> n).timeWindow(Time.seconds(1)).sum(0).print();"],
  [
    "1.20",
    "env.fromSequence(1, 2).map(new RichMapFunction<Long, Long>() { @Override public void open(Configuration c) {} public Long map(Long n) { return n; } }).print();",
  ],
])("%s is the newest release that fits %s", async (release, body) => {
  expect(await analyze(job(body), { flink: undefined })).toMatchObject({
    flink: release,
    status: 0,
  });
});

test.each([
  [{ flink: "1.9" }, "1.15, 1.16"],
  [{ parallelism: 0 }, "parallelism"],
  [{ args: "--x" }, "args"],
  [{ cleaner: "DEEP" }, "TOP_LEVEL"],
])("the request %j is refused with its cause", async (options, cause) => {
  const report = await analyze(project, options);
  expect(report.status).toBe(2);
  expect(report.diagnostics[0].message).toContain(cause);
});

test("compare finds lost state in a later job of one main", async () => {
  const side = (suffix) => ({
    flink: "1.20",
    parallelism: 4,
    files: [
      {
        name: "Job.java",
        text: job(`env.fromSequence(1, 2).print(); env.execute();
      env.fromSequence(1, 2).uid("s").keyBy(n -> n).sum(0).print()${suffix};`),
      },
    ],
  });
  expect((await engine.compare({ old: side(""), new: side("") })).status).toBe(0);
  expect((await engine.compare({ old: side(""), new: side(".disableChaining()") })).status).toBe(1);
});
