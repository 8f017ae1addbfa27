import { describe, expect, test } from "vitest";
import { analyzeText, edgeInto, javaJob, onlyJob } from "./support.ts";

const OPTIONS = { flink: "1.20", parallelism: 4 };
const A = 'env.fromSequence(1, 9).map(n -> n).name("A")';
const B = 'map(n -> n).name("B")';
const SOCKET = 'env.socketTextStream("host", 9)';
const COUNTER = `static class Counter implements MapFunction<Long, Long> {
    long count;
    public Long map(Long n) { return ++count; }
  }`;
const OPERATOR = `static class Pass extends AbstractStreamOperator<Long>
      implements OneInputStreamOperator<Long, Long> {
    public void processElement(StreamRecord<Long> record) { output.collect(record); }
  }`;

function applied(text, fix) {
  return [...fix.edits]
    .sort((a, b) => b.span.start - a.span.start)
    .reduce((now, { span, text }) => now.slice(0, span.start) + text + now.slice(span.end), text);
}

const intoB = (text, options = {}) =>
  edgeInto(onlyJob(analyzeText(text, { ...OPTIONS, ...options })), "B");

describe("the root cause of a break", () => {
  test.each([
    [`${A}.${B};`, "chained", /same parallelism \(4\)/],
    [`${A}.keyBy(n -> n).${B};`, "needed", /^HASH, because keyBy \(line 4\)/],
    [`${A}.union(env.fromSequence(1, 2)).${B};`, "needed", /B reads 2 streams/],
    [
      `${SOCKET}.${B};`,
      "needed",
      /^REBALANCE.*Socket Stream can only run at 1.*B runs at the default 4/,
    ],
    [
      `${A}.rescale().${B}.setParallelism(2);`,
      "deliberate",
      /^RESCALE, because of rescale\(\) \(line 4\)/,
    ],
    [`${A}.${B}\n.startNewChain();`, "deliberate", /startNewChain\(\) \(line 5\) makes B/],
    [`${A}.disableChaining().${B};`, "deliberate", /disableChaining\(\) \(line 4\) keeps A/],
    [`env.disableOperatorChaining(); ${A}.${B};`, "deliberate", /off for the whole job/],
    [`${A}.${B}.slotSharingGroup("x");`, "deliberate", /A is in "default", and B is in "x"/],
    [`${A}.${B}.setParallelism(2);`, "accidental", /B is set to 2 \(line 4\)/],
    [
      `env.fromSequence(1, 9).slotSharingGroup("x")\n.map(n -> n).${B}.slotSharingGroup("default");`,
      "accidental",
      /Map inherits "x" \(line 4\), and B is in "default" \(line 5\)/,
    ],
  ])("%s", (body, verdict, reason) => {
    const report = analyzeText(javaJob(body), OPTIONS);
    const edge = edgeInto(onlyJob(report), "B");
    expect([edge.verdict, edge.reason.message]).toEqual([verdict, expect.stringMatching(reason)]);
    expect(edge.conditions).toHaveLength(11);
    const isNoted = report.diagnostics.some(({ code }) => code === "break.accidental");
    expect(isNoted).toBe(verdict === "accidental");
  });
});

describe("a fix makes the edge chain", () => {
  const yielding =
    'AsyncDataStream.orderedWait(env.fromCollection(List.of(1L)), new Lookup(), 1, TimeUnit.SECONDS).name("B").setParallelism(1);';
  const lookup = `static class Lookup implements AsyncFunction<Long, Long> {
    public void asyncInvoke(Long n, ResultFuture<Long> result) {}
  }`;

  test.each([
    [`${A}.${B}.setParallelism(2);`, `${A}.${B};`],
    [
      `${A}.setParallelism(3).${B}.setParallelism(2);`,
      `${A}.setParallelism(3).${B}.setParallelism(3);`,
    ],
    [`${A}\n      .rebalance()\n      .${B};`, `${A}\n      .${B};`],
    [`${A} // Why.\n      .shuffle()\n      .${B};`, `${A} // Why.\n      .${B};`],
    [`${A}.rebalance().${B}.startNewChain().slotSharingGroup("x");`, `${A}.${B};`],
    [`    env.disableOperatorChaining();\n    ${A}.${B};`, `    ${A}.${B};`],
    [`if (true) env.disableOperatorChaining(); ${A}.${B};`, `if (true) {} ${A}.${B};`],
    [
      `${SOCKET}.${B}.print();`,
      `${SOCKET}.map(n -> n).setParallelism(1).name("B").print().setParallelism(1);`,
    ],
    [yielding, yielding.replace("fromCollection", "fromData")],
  ])("%s", (before, after) => {
    const text = javaJob(before, lookup);
    expect(applied(text, intoB(text).fixes[0])).toBe(javaJob(after, lookup));
    expect(intoB(javaJob(after, lookup)).chained).toBe(true);
  });

  test("none calls a method that the release does not have yet", () => {
    expect(intoB(javaJob(yielding, lookup), { flink: "1.15" }).fixes).toEqual([]);
  });

  test("an operator of the user's own gets a strategy", () => {
    const text = javaJob(`${A}.transform("B", Types.LONG, new Pass());`, OPERATOR);
    expect(intoB(text).verdict).toBe("accidental");
    expect(intoB(applied(text, intoB(text).fixes[0])).chained).toBe(true);
  });

  test("a description is fixed too", () => {
    const text = `{ "joblens": 1, "operators": [{ "id": "A" }, { "id": "B", "inputs": ["A"], "parallelism": 2 }] }`;
    expect(applied(text, intoB(text).fixes[0])).toBe(text.replace(', "parallelism": 2', ""));
  });

  test("it says what else changes", () => {
    const text = javaJob(`${A}.${B}.setParallelism(2).keyBy(n -> n).sum(0).print();`);
    const effects = intoB(text).fixes[0].effects.map(({ message }) => message);
    expect(effects).toContain("Changes the parallelism of B (2 → 4).");
    expect(effects).toContainEqual(
      expect.stringMatching(/operator ID of .*Keyed Aggregation.*savepoint/),
    );
    expect(effects).toContain("Tasks go from 10 to 8.");
  });

  test("edges that the budget did not reach get theirs through focus", () => {
    const text = javaJob(`${A}${".map(n -> n).startNewChain()".repeat(30)}.${B}.startNewChain();`);
    expect(intoB(text).fixes).toBeUndefined();
    expect(intoB(text, { focus: { job: 0, edge: 31 } }).fixes).toHaveLength(1);
  });
});

describe("no fix changes the results", () => {
  test.each([
    `${A}.keyBy(n -> n).${B};`,
    `${A}.broadcast().${B};`,
    `${A}.global().${B};`,
    `${A}.rebalance().assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps()).name("B");`,
    `${A}.keyBy(n -> n).rebalance().${B};`,
    'env.fromSequence(1, 9).map(new Counter()).name("B").setParallelism(1);',
    `${A}.broadcast().map(n -> n).setParallelism(2).${B};`,
  ])("%s", (body) => {
    expect(intoB(javaJob(body, COUNTER)).fixes).toEqual([]);
  });
});
