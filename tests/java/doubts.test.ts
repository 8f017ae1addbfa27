import { describe, expect, test } from "vitest";
import { analyze, job, openAssumptions } from "./support.ts";

const HOLDER = `static class Holder implements MapFunction<Long, Long> {
  Object held;
  Holder(Object held) { this.held = held; }
  public Long map(Long n) { return n; }
}`;

describe("a library object whose insides no sample has shown", () => {
  const held = "new java.io.PipedWriter()";

  test("leaves the blamed class open where the cleaner enters it", async () => {
    const report = await analyze(job(`env.fromSequence(1, 2).map(new Holder(${held}));`, HOLDER));
    expect([report.status, openAssumptions(report)]).toEqual([1, ["blame:java.io.PipedWriter"]]);
  });

  test("may be one only on an older Java release", async () => {
    const digest = 'java.security.MessageDigest.getInstance("MD5")';
    const source = job(`env.fromSequence(1, 2).map(new Holder(${digest}));`, HOLDER);
    const certainOn = async (java) => (await analyze(source, { java })).jobs[0]?.certain;
    expect([await certainOn(11), await certainOn(17)]).toEqual([false, true]);
  });

  test("is blamed for certain where only serialization reaches it", async () => {
    const report = await analyze(
      job(`Object held = ${held}; env.fromSequence(1, 2).filter(n -> held != null);`),
    );
    expect(report.jobs[0]).toMatchObject({
      certain: true,
      failure: { notSerializable: "java.io.PipedWriter" },
    });
  });
});

describe("two functions that fail only with the job graph", () => {
  const source = job(
    `Holder a = new Holder(null), b = new Holder(null);
    env.fromSequence(1, 2).map(a).rebalance().map(b).print();
    a.held = new Object();
    b.held = Optional.empty();`,
    HOLDER,
  );

  test.each([
    ["1.15", []],
    ["1.20", ["race"]],
  ])("on Flink %s leave open %j", async (flink, open) => {
    expect(openAssumptions(await analyze(source, { flink }))).toEqual(open);
  });

  test("have one of them marked as the first", async () => {
    const { diagnostics } = await analyze(source);
    const notes = diagnostics.flatMap((diagnostic) => diagnostic.notes);
    expect(notes.filter(({ code }) => code === "closure.thrown-first")).toHaveLength(1);
  });
});

test("a lambda whose interface never shows is an assumption", async () => {
  const report = await analyze(
    job(
      `Map<String, List<Runnable>> all = Map.of("a", List.of(() -> {}));
      env.fromSequence(1, 2).map(new Holder(all));`,
      HOLDER,
    ),
  );
  expect(openAssumptions(report)).toEqual([expect.stringMatching(/^serializable:/)]);
});

test("a description beside a program is not dropped in silence", async () => {
  const { diagnostics } = await analyze({
    "Job.java": job("env.fromSequence(1, 2).print();"),
    "job.json": '{ "joblens": 1, "operators": [] }',
    "record.json": '{ "price": 1 }',
  });
  const unread = diagnostics.filter(({ code }) => code === "request.unread-file");
  expect(unread.map(({ message }) => message)).toEqual([expect.stringMatching(/^job\.json /)]);
});

test("another file's DataSet job is not blamed for an entry without a job", async () => {
  const { diagnostics } = await analyze(
    {
      "Empty.java": "class Empty { public static void main(String[] a) { helper(); } }",
      "Old.java":
        "class Old { ExecutionEnvironment e = ExecutionEnvironment.getExecutionEnvironment(); }",
    },
    { main: "Empty" },
  );
  expect(diagnostics.map(({ code }) => code)).toContain("java.no-job");
});

test.each([
  ["pipeline.operator-chaining.enabled", "1.17", true],
  ["pipeline.operator-chaining.enabled", "1.20", false],
  ["parallelism.defualt", "1.20", true],
  ["state.backend.type", "1.20", false],
])("the key %s on Flink %s gets a warning: %s", async (key, flink, isWarned) => {
  const { diagnostics } = await analyze(job("env.fromSequence(1, 2).print();"), {
    flink,
    set: { [key]: "true" },
  });
  expect(diagnostics.some(({ code }) => code === "settings.unknown-key")).toBe(isWarned);
});

test("a JSON array is named as JSON", async () => {
  expect((await analyze('[{ "id": 1 }]')).diagnostics[0]?.code).toBe("unsupported.json");
});

test("an exception that ends a program of several jobs is an error", async () => {
  const { status, diagnostics } = await analyze(
    job(`env.fromSequence(1, 2).print();
      StreamExecutionEnvironment.getExecutionEnvironment().fromSequence(3, 4).print();
      String nothing = null;
      nothing.length();`),
  );
  const uncaught = diagnostics.find(({ code }) => code === "java.uncaught");
  expect([status, uncaught?.severity]).toEqual([1, "error"]);
});
