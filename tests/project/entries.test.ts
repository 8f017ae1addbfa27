import { expect, test } from "vitest";
import { analyze, job, openAssumptions } from "../java/support.ts";
import { pom } from "./build_cases.ts";

const JOB = job('env.fromSequence(1, 2).uid("a").print();');
const inProject = (files) =>
  Object.fromEntries(
    Object.entries({ "Other.java": "class Other {}", ...files }).map(([name, text]) => [
      `src/main/java/${name}`,
      text as string,
    ]),
  );
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

test.each([
  [
    "a field",
    "static Pool executor = new Pool(); public static void main(String[] a) { executor.execute(() -> {}); }",
  ],
  [
    "a call's result",
    "public static void main(String[] a) { Pools.shared().execute(new Task()); }",
  ],
  ["a parameter", "void submit(Pool executor, Runnable task) { executor.execute(task); }"],
  ["a statement", 'public static void main(String[] a) { Db.open().statement().execute("x"); }'],
])("execute() on %s that is not Flink's is no job", async (_, members) => {
  const tool = `import com.acme.*; class Tool { ${members} }`;
  for (const input of [tool, inProject({ "Tool.java": tool })]) {
    const report = await analyze(input);
    expect([report.jobs, codesOf(report)]).toEqual([[], ["java.no-job"]]);
  }
  const beside = await analyze(inProject({ "Tool.java": tool, "Job.java": JOB }));
  expect(beside).toMatchObject({ status: 0, jobs: [{ entry: "Job" }], diagnostics: [] });
});

test("a project's helpers and functions are not run as jobs", async () => {
  const report = await analyze(
    inProject({
      "Setup.java": `class Setup {
        static void run(StreamExecutionEnvironment env, DataStream<Long> in) throws Exception {
          in.print().setParallelism(-5);
          env.execute();
        }
        static void tune(StreamExecutionEnvironment env) { env.setParallelism(0); }
      }`,
      "Holder.java": `class Holder implements MapFunction<Long, Long> {
        Thread worker = new Thread();
        public Long map(Long n) { return n; }
      }`,
    }),
  );
  expect([report.jobs, codesOf(report)]).toEqual([[], ["java.no-job"]]);
});

const busyMain = (rounds, then = "") => `class Feed {
  static Runnable next = () -> { try { Job.main(null); } catch (Exception e) {} };
  public static void main(String[] a) {
    Runnable task = () -> {};
    for (long i = 0; i < ${rounds}; i++) task.run();
    ${then}
  }
}`;

test("a main that runs on without getting to Flink is stopped, unless it is chosen", async () => {
  const files = inProject({ "Feed.java": busyMain(30_000, "next.run();"), "Job.java": JOB });
  expect(await analyze(files)).toMatchObject({
    jobs: [{ entry: "Job" }],
    skipped: [{ entry: "Feed", code: "java.long-without-job" }],
    diagnostics: [],
  });
  expect((await analyze(files, { main: "Feed" })).jobs).toMatchObject([{ entry: "Feed" }]);
});

test("a main that gets to its job only through a lambda is run", async () => {
  const report = await analyze(
    inProject({ "Feed.java": busyMain(3, "next.run();"), "Job.java": JOB }),
  );
  expect(report.jobs.map(({ entry }) => entry)).toEqual(["Feed", "Job"]);
});

test("namesakes in modules that a job does not depend on leave it certain", async () => {
  const counting = job(`env.fromSequence(1, 2).uid("a").map(n -> new Tick()).keyBy(t -> t.id)
    .reduce((x, y) -> x).uid("b").print();`);
  const report = await analyze({
    "a/pom.xml": pom("a"),
    "a/src/main/java/Tick.java": "public class Tick { public String id; }",
    "a/src/main/java/Quote.java": "public class Quote { int a; }",
    "b/pom.xml": pom("b"),
    "b/src/main/java/Quote.java": "public class Quote { int b; }",
    "c/pom.xml": pom("c"),
    "c/src/main/java/Tick.java": "public class Tick { public long id; }",
    "c/src/main/java/Job.java": counting,
  });
  expect([report.jobs[0].certain, openAssumptions(report)]).toEqual([true, []]);
});
