import { describe, expect, test } from "vitest";
import { analyze, chains, job, openAssumptions } from "./support.ts";

const FLAG = 'System.getenv("FLAG") != null';
const PRINT = "env.fromSequence(1, 2).map(n -> n).print();";
const WIDTH = "env.fromSequence(1, 2).print().setParallelism(width);";

// Each job is analysed with and without FLAG. It must be uncertain exactly if the two differ.
describe("a job is uncertain exactly if an assumption can change it", () => {
  test.each(
    [
      ["a skipped graph call", true, `if (${FLAG}) env.disableOperatorChaining(); ${PRINT}`],
      ["a taken graph call", true, `if (!(${FLAG})) env.disableOperatorChaining(); ${PRINT}`],
      ["a skipped assignment", true, `int width = 1; if (${FLAG}) width = 2; ${WIDTH}`],
      [
        "a skipped increment in an else-if",
        true,
        `int width = 1; if (width > 5) {} else if (${FLAG}) width++; ${WIDTH}`,
      ],
      ["a conditional", true, `int width = ${FLAG} ? 2 : 1; ${WIDTH}`],
      ["a short circuit", true, `int width = 1; boolean b = ${FLAG} && ++width > 0; ${WIDTH}`],
      ["a switch", true, `int width = 1; switch (${FLAG} ? 1 : 0) { case 1: width = 2; } ${WIDTH}`],
      [
        "a loop bound",
        true,
        `int width = 1; for (int i = 0; i < (${FLAG} ? 1 : 0); i++) width++; ${WIDTH}`,
      ],
      [
        "a skipped break",
        true,
        `int width = 1; for (int i = 0; i < 2; i++) { if (${FLAG}) break; width++; } ${WIDTH}`,
      ],
      [
        "a taken continue",
        true,
        `int width = 1; for (int i = 0; i < 2; i++) { if (!(${FLAG})) continue; width++; } ${WIDTH}`,
      ],
      [
        "a skipped return",
        true,
        `int width = pick(); ${WIDTH}`,
        `static int pick() { if (${FLAG}) return 2; return 1; }`,
      ],
      [
        "a taken return",
        true,
        `tune(env); ${PRINT}`,
        `static void tune(StreamExecutionEnvironment env) { if (!(${FLAG})) return; env.setParallelism(2); }`,
      ],
      [
        "a skipped helper",
        true,
        `if (${FLAG}) tune(env); ${PRINT}`,
        "static void tune(StreamExecutionEnvironment env) { env.setParallelism(2); }",
      ],
      [
        "a skipped static write",
        true,
        `if (${FLAG}) widen(); ${WIDTH}`,
        "static int width = 1; static void widen() { width = 2; }",
      ],
      [
        "a static of a class not yet used",
        true,
        `if (${FLAG}) S.width = 2; int width = S.width; ${WIDTH}`,
        "static class S { static int width = 1; }",
      ],
      [
        "a skipped setter",
        true,
        `S s = new S(); if (${FLAG}) s.widen(); int width = s.width; ${WIDTH}`,
        "static class S { int width = 1; void widen() { width = 2; } }",
      ],
      [
        "a skipped override",
        true,
        `Hook h = new Hook() { void tune(StreamExecutionEnvironment e) { e.setParallelism(2); } }; if (${FLAG}) h.tune(env); ${PRINT}`,
        "static class Hook { void tune(StreamExecutionEnvironment e) {} }",
      ],
      [
        "a skipped lambda",
        true,
        `Runnable r = () -> env.setParallelism(2); if (${FLAG}) r.run(); ${PRINT}`,
      ],
      [
        "a skipped list element",
        true,
        `List<String> l = new ArrayList<>(); l.add("a"); if (${FLAG}) l.add("b"); for (String s : l) { ${PRINT} }`,
      ],
      [
        "a skipped array write",
        true,
        `int[] w = {1}; if (${FLAG}) w[0] = 2; int width = w[0]; ${WIDTH}`,
      ],
      [
        "a skipped configuration key",
        true,
        `Configuration c = new Configuration(); if (${FLAG}) c.setString("parallelism.default", "2"); env.configure(c); ${PRINT}`,
      ],
      [
        "a caught exception",
        true,
        `int width = 1; try { if (${FLAG}) throw new IllegalStateException(); width = 2; } catch (Exception e) {} ${WIDTH}`,
      ],
      [
        "a skipped field that cannot be serialized",
        true,
        `F f = new F(); if (${FLAG}) f.held = new Object(); env.fromSequence(1, 2).map(f).print();`,
        "static class F implements MapFunction<Long, Long> { Object held; public Long map(Long n) { return n; } }",
      ],
      [
        "a skipped write through an alias",
        true,
        `S s = new S(); S other = new S(); other.next = s; if (${FLAG}) other.next.width = 2; int width = s.width; ${WIDTH}`,
        "static class S { int width = 1; S next; }",
      ],
      ["checkpointing", false, `if (${FLAG}) env.enableCheckpointing(100); ${PRINT}`],
      ["logging", false, `if (${FLAG}) System.out.println("on"); ${PRINT}`],
      ["an address", false, `env.socketTextStream(${FLAG} ? "a" : "b", 1).print();`],
      [
        "a captured string",
        false,
        `String s = ${FLAG} ? "a" : "b"; env.fromSequence(1, 2).map(n -> s + n).print();`,
      ],
      [
        "a loop before the job",
        false,
        `for (int i = 0; i < 2; i++) { if (${FLAG}) break; } ${PRINT}`,
      ],
    ].map(([name, changes, body, members]) => ({ name, changes, text: job(body, members) })),
  )("$name", async ({ changes, text }) => {
    const [without, given] = [
      await analyze(text),
      await analyze(text, { assume: { "env:FLAG": "1" } }),
    ];
    const outcome = (report) => JSON.stringify([report.jobs[0].vertices, report.jobs[0].failure]);
    expect(outcome(without) !== outcome(given)).toBe(changes);
    expect(openAssumptions(without)).toEqual(changes ? ["env:FLAG"] : []);
    expect([without.jobs[0].certain, given.jobs[0].certain]).toEqual([!changes, true]);
  });
});

test.each(["return;", "System.exit(1);", "throw new IllegalArgumentException();"])(
  "a usage check that ends in %s is passed",
  async (ending) => {
    const report = await analyze(
      job(
        `if (args.length != 2) { ${ending} }\nenv.socketTextStream(args[0], Integer.parseInt(args[1])).print();`,
      ),
    );
    expect(chains(report)).toEqual(["Source: Socket Stream/1", "Sink: Print to Std. Out/4"]);
    expect(report.jobs[0].certain).toBe(true);
  },
);

test("an unknown branch can be answered", async () => {
  const text = job(`if (Flags.isOn()) env.setParallelism(2);\n${PRINT}`);
  const id = "branch:pasted.txt:4:5";
  expect((await analyze(text)).assumptions).toContainEqual(
    expect.objectContaining({ placeId: id, matters: true }),
  );
  for (const [answer, parallelism] of [
    ["true", 2],
    ["false", 4],
  ]) {
    const [answered] = (await analyze(text, { assume: { [id]: answer } })).jobs;
    expect(answered).toMatchObject({ certain: true, vertices: [{ parallelism }] });
  }
  const refused = await analyze(text, { assume: { [id]: "maybe" } });
  expect(refused).toMatchObject({ status: 2, diagnostics: [{ code: "assume.bad-answer" }] });
});

test("an unknown loop runs once, or as often as it is told", async () => {
  const text = job(`for (String topic : Catalog.topics()) { ${PRINT} }`);
  expect(chains(await analyze(text))).toHaveLength(1);
  expect(chains(await analyze(text, { assume: { "loop:pasted.txt:4:1": "3" } }))).toHaveLength(3);
});

test("a loop that only an unknown ends is left", async () => {
  const report = await analyze(job(`while (true) { if (Queue2.poll() == null) break; } ${PRINT}`));
  expect(report).toMatchObject({ status: 0, jobs: [{ certain: true }] });
});

test("an undeclared name can be answered", async () => {
  const report = await analyze(job(WIDTH), { assume: { "name:width": "3" } });
  expect(chains(report)).toContain("Sink: Print to Std. Out/3");
  expect(report.jobs[0].certain).toBe(true);
});

test("a lambda that unknown code is given to run is not dropped", async () => {
  const text = job(`${PRINT}\nRetry.run(() -> { ${PRINT} });`);
  const report = await analyze(text);
  expect(chains(report)).toHaveLength(2);
  expect(openAssumptions(report)).toEqual(["callback:Job.main:Retry-run-x4jh50"]);
  expect(
    chains(await analyze(text, { assume: { "callback:pasted.txt:5:7": "never" } })),
  ).toHaveLength(1);
});

test.each([
  `Options options = new Options(); Parser.fill(options, args); int width = options.width; ${WIDTH}`,
  `Configuration c = new Configuration(); Defaults.apply(c); env.configure(c); ${PRINT}`,
  `Map<String, Integer> m = new HashMap<>(); Defaults.apply(m); int width = m.getOrDefault("w", 1); ${WIDTH}`,
])("unknown code may change its argument: %s", async (body) => {
  const report = await analyze(job(body, "static class Options { int width = 1; }"));
  expect(openAssumptions(report)).toEqual([expect.stringMatching(/^call:/)]);
});

test("the fields of an object that a framework sets up are unknown", async () => {
  const text = `class App { @Option int width = 2; StreamExecutionEnvironment env; void run() { ${WIDTH} } }`;
  const report = await analyze(text);
  expect(chains(report)).toContain("Sink: Print to Std. Out/2");
  expect(openAssumptions(report)).toEqual(["name:width"]);
  expect(chains(await analyze(text, { assume: { "name:width": "3" } }))).toContain(
    "Sink: Print to Std. Out/3",
  );
});

test("a job of a module on another release is analysed on that one, if it is modelled", async () => {
  const pom = (version) =>
    `<project><properties><flink.version>${version}</flink.version></properties></project>`;
  const files = Object.fromEntries(
    [
      ["a", "1.20.1"],
      ["b", "1.20.1"],
      ["c", "1.16.0"],
      ["d", "1.13.6"],
    ].flatMap(([name, version]) => [
      [`${name}/pom.xml`, pom(version)],
      [`${name}/Job.java`, `package ${name};\n${job(PRINT)}`],
    ]),
  );
  const { jobs } = await analyze(files, { flink: undefined });
  expect(jobs.map(({ certain, flink }) => [certain, flink])).toEqual([
    [true, undefined],
    [true, undefined],
    [true, "1.16"],
    [false, undefined],
  ]);
  expect(await analyze(files, { flink: undefined, main: "c.Job" })).toMatchObject({
    flink: "1.16",
    jobs: [{ certain: true }],
  });
});
