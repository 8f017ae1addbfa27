import { describe, expect, test } from "vitest";
import { entriesOf } from "../structure/catalogue.ts";
import { analyze, engine, job } from "./support.ts";

const SOURCE = "DataStream<Long> s = env.fromSequence(1, 9);\n";
const LOCKED = "Object lock = new Object(); s.map(x -> x + lock.hashCode()).print();";
const DUPLICATE = 's.map(x -> x).uid("a").map(x -> x).uid("a").print();';

const requestFor = (body: string, members = "") => ({
  files: [{ name: "Job.java", text: job(SOURCE + body, members) }],
  flink: "1.20",
  parallelism: 4,
});

describe("advice", () => {
  test.each([
    ["graph.duplicate-uid", DUPLICATE, "which operator owns the saved state"],
    ["closure.not-serializable", LOCKED, "build the value in open()"],
    [
      "break.accidental",
      "s.keyBy(x -> x).sum(0).addSink(new DiscardingSink<>()).setParallelism(1);",
      "could change which records an operator sees, so give",
    ],
  ])("%s has it in every format", async (code, body, advice) => {
    const request = requestFor(body);
    const { diagnostics } = await engine.analyze(request);
    expect(diagnostics.find((one) => one.code === code)).toMatchObject({
      fixes: [],
      advice: expect.stringContaining(advice),
    });
    for (const format of ["markdown", "sarif"] as const) {
      expect((await engine.render({ ...request, format, sarifLevel: "note" })).text).toContain(
        advice,
      );
    }
  });

  test("a break that was not tried says so", async () => {
    const request = requestFor("s.map(x -> x).setParallelism(2).print();");
    const first = async (detail) => (await engine.analyze({ ...request, detail })).diagnostics[0];
    expect((await first("none"))?.advice).toMatch(/^No edit was tried for this edge, so give/);
    expect(await first("full")).not.toHaveProperty("advice");
  });

  test.each(["en", "zh"])("each is one sentence in %s", (language) => {
    const texts = entriesOf(language).filter(([code]) => code.startsWith("advice."));
    expect(texts.length).toBeGreaterThan(20);
    expect(texts.filter(([, text]) => /(\. |。)./.test(text))).toEqual([]);
  });
});

describe("a failure in an uncertain job", () => {
  const failureOf = async (body: string) => {
    const [only] = (await analyze(job(SOURCE + body), { parallelism: undefined })).jobs;
    expect(only?.certain).toBe(false);
    return only?.failure;
  };

  test.each([
    ["the parallelism is not given", LOCKED],
    ["two uids are the same", DUPLICATE],
    ["a type is erased", "s.map(x -> Tuple2.of(x, x)).print();"],
    ["the last operator's type is erased", "s.map(x -> Tuple2.of(x, x));"],
    ["a call is refused", "s.keyBy(x -> x).rebalance().print();"],
    ["the program throws", 's.print(); throw new IllegalStateException("no");'],
    [
      "a function fails only with the job graph",
      "class Late implements MapFunction<Long, Long> { Object lock; public Long map(Long x) { return x; } } Late f = new Late(); s.map(f).print(); f.lock = new Object();",
    ],
    ["an earlier setting is unknown", `s = s.map(x -> x).setParallelism(Sizes.get()); ${LOCKED}`],
    [
      "an earlier class is unknown",
      `Client c = new Client(); s.map(x -> c.get(x)).print(); ${LOCKED}`,
    ],
    ["later code is unknown", `${LOCKED} if (Flags.on()) s.print();`],
  ])("is certain where %s", async (_, body) => {
    expect(await failureOf(body)).toMatchObject({ certain: true });
  });

  test.each([
    ["a condition guards it", `if (Flags.on()) { ${LOCKED} }`],
    [
      "a condition picks the value",
      'Object lock = Flags.on() ? new Object() : "a"; s.map(x -> x + lock.hashCode()).print();',
    ],
    [
      "an argument picks the uid",
      's.map(x -> x).uid("a").map(x -> x).uid(ParameterTool.fromArgs(args).get("uid", "a")).print();',
    ],
    [
      "an argument picks the parallelism",
      'env.socketTextStream("h", 1).setParallelism(ParameterTool.fromArgs(args).getInt("p", 2)).print();',
    ],
    [
      "the parallelism picks the uid",
      's.map(x -> x).uid("a4").map(x -> x).uid("a" + env.getParallelism()).print();',
    ],
    [
      "a condition could clear the field",
      'class Late implements MapFunction<Long, Long> { Object lock = new Object(); public Long map(Long x) { return x; } } Late f = new Late(); if (System.getenv("A") != null) f.lock = null; s.map(f).print();',
    ],
    [
      "a condition could end the program",
      `if (System.getenv("A") != null) { s.print(); env.execute(); return; } ${LOCKED}`,
    ],
    ["code before it is left out", `...\n${LOCKED}`],
    ["one parallelism would mend it", "s.forward().map(x -> x).setParallelism(3).print();"],
    ["the text has a syntax error", `${LOCKED} int = ;`],
  ])("is not where %s", async (_, body) => {
    expect(await failureOf(body)).toMatchObject({ certain: false });
  });
});

describe("a comparison", () => {
  const SUM = "keyBy(x -> x).sum(0).print();";
  const against = (body: string) => ({ old: requestFor(`s.${SUM}`), new: requestFor(body) });

  test.each([
    ["restored", `s.${SUM}`, "Every operator finds its state and can read it"],
    ["lost", `s.map(x -> x).${SUM}`, "State would not be restored"],
    [
      "rejected",
      `Object lock = new Object(); s.keyBy(x -> x + lock.hashCode()).sum(0).print();`,
      "Flink would reject the new version",
    ],
    [
      "rejected-and-lost",
      LOCKED,
      "Flink would reject the new version, and state would not be restored",
    ],
    ["not-compared", "int = ;", "The versions could not be compared"],
  ])("that is %s says so in every format", async (verdict, body, heading) => {
    const request = against(body);
    expect((await engine.compare(request)).verdict).toBe(verdict);
    const text = async (format) => (await engine.renderComparison({ ...request, format })).text;
    expect(await text("markdown")).toMatch(new RegExp(`^## ${heading}\n`));
    expect(await text("mermaid")).toContain(`verdict["${heading}"]`);
    expect(await text("dot")).toContain(`verdict [label="${heading}"];`);
  });

  test("shows what becomes of each operator", async () => {
    const request = { ...against(`s.map(x -> x).${SUM}`), format: "markdown" } as const;
    const { text } = await engine.renderComparison(request);
    expect(text).toContain('old_op2["Keyed Aggregation (state lost)"]');
    expect(text).toContain('new_op2["Map (added)"]');
    expect(text).toContain(
      "| Keyed Aggregation | ID changed | state lost | Keyed Aggregation now reads",
    );
    expect(text).toContain("  - Fix: Point the operators at their old IDs");
  });

  test("advises where state has no operator left", async () => {
    const { diagnostics } = await engine.compare(against("s.print();"));
    expect(diagnostics.find(({ code }) => code === "compare.state-orphaned")?.advice).toContain(
      "--allowNonRestoredState",
    );
  });

  test("of an uncertain version says so in its verdict", async () => {
    const request = { ...against(`if (Flags.on()) s.${SUM}`), format: "dot" } as const;
    expect((await engine.renderComparison(request)).text).toContain("can read it (uncertain)");
  });
});

describe('the answer "absent"', () => {
  const NAMED = (name: string) =>
    job(`${SOURCE}String name = ${name};\ns.print().name(name == null ? "none" : name);`);

  test.each([
    ["env:", 'System.getenv("NAME")'],
    ["property:", 'System.getProperty("name")'],
    ["arg:", 'ParameterTool.fromArgs(args).get("name")'],
    ["value:", "Names.first()"],
    ["name:", "undeclared"],
  ])("makes %s null", async (prefix, name) => {
    const question = (await analyze(NAMED(name))).assumptions.find(({ id }) =>
      id.startsWith(prefix),
    );
    expect(question).toMatchObject({ mayBeAbsent: true, matters: true });
    const { jobs } = await analyze(NAMED(name), { assume: { [question?.id ?? ""]: "absent" } });
    expect([jobs[0]?.certain, jobs[0]?.operators[1]?.name]).toEqual([true, "Sink: none"]);
  });

  test.each([
    ["arg:name", 'ParameterTool.fromArgs(args).getRequired("name")', "RuntimeException"],
    ["arg:0", "args[0]", "ArrayIndexOutOfBoundsException"],
  ])(
    "is not what is assumed of the required %s, and ends the program",
    async (id, name, thrown) => {
      const { assumptions } = await analyze(NAMED(name));
      expect(assumptions.find((one) => one.id === id)).toMatchObject({
        assumed: "",
        mayBeAbsent: true,
      });
      const { jobs } = await analyze(NAMED(name), { assume: { [id]: "absent" } });
      expect(jobs[0]?.failure?.exception).toBe(`java.lang.${thrown}`);
    },
  );
});
