import { afterAll, describe, expect, test } from "vitest";
import { openEngine } from "../support/engine.ts";
import { readJsonLines } from "../support/recordings.ts";
import { comparePair, cureOf, RESTORES_FILE, readPairs } from "../support/restores.ts";

// What a comparison explains. Whether a restore works is checked in restores.test.ts.

const engine = await openEngine();
afterAll(() => engine.close());

const pairs = new Map(readPairs().map((pair) => [pair.name, pair]));
const compareNamed = (name, from = "1.20", to = from) =>
  comparePair(engine, pairs.get(name), from, to);
const codes = (report) => report.diagnostics.map(({ code }) => code);
const change = (comparison, name) => comparison.operators.find((one) => one.name === name);

const job = (body, members = "") => `public class Job { ${members}
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<String> lines = env.socketTextStream("localhost", 9000);
    ${body}
    env.execute();
  }
}`;
const side = (text, name = "Job.java") => ({
  files: [{ name, text }],
  flink: "1.20",
  parallelism: 4,
});
const compareTexts = (before, after) => engine.compare({ old: side(before), new: side(after) });
const CONCAT = "lines.keyBy(s -> s).reduce((a, b) -> a + b)";

describe("the edit that changed an ID", () => {
  test.each([
    ["ChainBreakWithoutUid", "unchained", "ALWAYS to NEVER", "disableChaining"],
    ["SinkParallelism", "unchained", "from 4 to 1", "setParallelism"],
    ["SlotGroupAdded", "unchained", "default to output", "slotSharingGroup"],
    ["ChainingSwitchedOff", "unchained", "setting for chaining", "disableOperatorChaining"],
    ["SecondSinkAdded", "consumer-added", "Sink: Print", 'print("copy")'],
    ["StatelessInsertedUpstream", "input", "Filter", "filter"],
    ["UidAdded", "uid-added", '"sum"', "uid"],
    ["UidChanged", "uid-changed", '"sum" to "total"', "uid"],
    ["StatelessTakesTheId", "reordered", "Map", "map"],
  ])("%s", async (name, code, words, source) => {
    const { cause } = change(await compareNamed(name), "Keyed Reduce");
    expect(cause.code).toBe(`compare.cause.${code}`);
    expect(cause.message).toContain(words);
    expect(pairs.get(name).new.files[0].text.slice(cause.span.start, cause.span.end)).toContain(
      source,
    );
  });

  test("lies upstream for a rescale", async () => {
    const { cause } = change(await compareNamed("RescaledFromOne"), "Keyed Reduce");
    expect(cause.message).toMatch(/^Source: Socket Stream no longer chains to Map.*from 1 to 2/);
  });

  test("is the release for an upgrade", async () => {
    const comparison = await compareNamed("UpgradeMergesChain", "1.20", "2.3");
    expect(change(comparison, "Keyed Reduce").cause.message).toContain("release's default");
    expect(comparison.chains.map((chain) => chain.change)).toEqual(["merged"]);
  });
});

describe("differences", () => {
  test("a split chain and the slots", async () => {
    const comparison = await compareNamed("SlotGroupAdded");
    expect(comparison.chains).toEqual([
      {
        change: "split",
        old: ["Keyed Reduce -> Sink: Print to Std. Out"],
        new: ["Keyed Reduce", "Sink: Print to Std. Out"],
      },
    ]);
    expect(comparison.slots).toEqual({ old: 4, new: 8 });
  });

  test.each([
    ["StatefulAdded", ["added none"]],
    ["StatefulRemoved", ["removed lost"]],
    ["RenamedAndEdited", []],
    ["BranchesSwappedWithUids", []],
  ])("the keyed operators of %s", async (name, changes) => {
    const { operators } = await compareNamed(name);
    const changed = operators.filter(
      (one) => one.change !== "same" && one.name.startsWith("Keyed"),
    );
    expect(changed.map((one) => `${one.change} ${one.state}`)).toEqual(changes);
  });

  test("closure failures that are new or mended", async () => {
    const good = job("lines.map(s -> s).print();");
    const bad = job("Object lock = new Object(); lines.map(s -> s + lock).print();");
    const worse = await compareTexts(good, bad);
    expect([worse.status, codes(worse)]).toEqual([1, ["compare.rejected", "compare.new-failure"]]);
    const better = await compareTexts(bad, good);
    expect([better.status, codes(better)]).toEqual([0, ["compare.mended-failure"]]);
  });

  test("another kind of operator in the same place is not the same operator", async () => {
    const window = "lines.keyBy(s -> s).countWindow(2).min(0).print();";
    const comparison = await compareTexts(job(`${CONCAT}.print();`), job(window));
    expect([comparison.status, change(comparison, "Keyed Reduce").state]).toEqual([
      1,
      "misassigned",
    ]);
  });
});

describe("cures", () => {
  test("are offered for every pair whose state has an operator left", async () => {
    const uncured = [];
    for (const name of pairs.keys()) {
      const comparison = await compareNamed(name);
      const stranded = comparison.operators.some(({ state }) =>
        ["lost", "misassigned"].includes(state),
      );
      if (stranded && !cureOf(comparison)) uncured.push(name);
    }
    expect(uncured).toEqual(["StatefulRemoved"]);
  });

  test("are not offered where one call makes several operators", async () => {
    const loop = (end) => job(`for (int i = 0; i < 2; i++) ${CONCAT}.print()${end};`);
    const comparison = await compareTexts(loop(""), loop(".disableChaining()"));
    expect([comparison.status, cureOf(comparison)]).toEqual([1, undefined]);
  });
});

describe("what cannot be known", () => {
  const plain = job(`${CONCAT}.print();`);

  test.each(["old", "new"])("an unreadable %s side is named", async (name) => {
    const comparison = await engine.compare({
      old: side(plain),
      new: side(plain),
      [name]: side("hello"),
    });
    expect([comparison.status, comparison.certain]).toEqual([2, false]);
    expect(comparison.diagnostics).toMatchObject([{ code: "compare.not-analysed", side: name }]);
    expect(comparison.diagnostics[0].message).toContain(name);
    expect(comparison.diagnostics[0].notes).not.toEqual([]);
  });

  test("an uncertain side makes the verdict uncertain", async () => {
    const comparison = await compareTexts(
      plain,
      job(`if (Flags.isOn()) env.setParallelism(2); ${CONCAT}.print();`),
    );
    expect(comparison.certain).toBe(false);
    expect(comparison.diagnostics).toContainEqual(
      expect.objectContaining({ code: "compare.uncertain", side: "new" }),
    );
  });

  test("the state of a function that is not in the input is unknown", async () => {
    const using = (end) => job(`lines.keyBy(s -> s).map(new com.acme.Enrich()).print()${end};`);
    const comparison = await compareTexts(using(""), using(".disableChaining()"));
    expect([comparison.status, comparison.certain]).toEqual([0, false]);
    expect(change(comparison, "Map").state).toBe("unknown");
  });

  test("a request with no sides is refused", async () => {
    expect((await engine.compare({})).status).toBe(2);
  });
});

test("plain analysis notes state without a uid", async () => {
  const notes = async (body) =>
    codes(await engine.analyze(side(job(body)))).filter((code) => code === "compare.no-uid");
  expect(await notes(`${CONCAT}.map(s -> s).print();`)).toHaveLength(1);
  expect(await notes(`${CONCAT}.uid("concat").print();`)).toHaveLength(0);
});

test("a window that a plan describes is found under the name that the code gives it", async () => {
  const { plan } = readJsonLines(RESTORES_FILE).find(
    ({ pair, from }) => pair === "WindowContents" && from === "1.20.1",
  );
  const named = pairs
    .get("WindowContents")
    .new.files[0].text.replace(".sum(0)", '.sum(0).name("Total")');
  const comparison = await engine.compare({
    old: side(JSON.stringify(plan), "plan.json"),
    new: side(named),
  });
  expect([comparison.status, change(comparison, "Total").state]).toEqual([1, "lost"]);
  expect(cureOf(comparison)[0].text).toContain(change(comparison, "Total").oldId);
});

test("an upgrade warns about Kryo only where a state's serializer is not known", async () => {
  const upgrade = async (text, from) =>
    codes(
      await engine.compare({
        old: { ...side(text), flink: from },
        new: { ...side(text), flink: "2.2" },
      }),
    );
  const unseen = job("lines.keyBy(s -> s).process(new com.acme.Enrich()).print();");
  expect(await upgrade(unseen, "1.20")).toContain("compare.kryo");
  expect(await upgrade(unseen, "2.0")).not.toContain("compare.kryo");
  expect(await upgrade(job(`${CONCAT}.print();`), "1.20")).toEqual([]);
});
