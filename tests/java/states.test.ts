import { load } from "joblens";
import { afterAll, describe, expect, test } from "vitest";
import { openEngine } from "../support/engine.ts";

// How states are found and worded. What Flink does with them is in tests/conformance/states.

const engine = await openEngine();
afterAll(() => engine.close());

const job = (body, members = "") => `import java.time.Duration;
import java.util.*;
public class Job { ${members}
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<String> lines = env.socketTextStream("localhost", 9000);
    ${body}
    env.execute();
  }
}`;
const keeper = ({ open = "", map = "", members = "", made = "new Keep()" }) =>
  job(
    `lines.keyBy(s -> s).map(${made}).uid("keep").print();`,
    `public static class Keep extends RichMapFunction<String, String> { ${members}
      public void open(OpenContext context) throws Exception { ${open} }
      public String map(String s) throws Exception { ${map} return s; }
    }`,
  );
const ask = (name = '"n"', type = "Types.LONG") =>
  `getRuntimeContext().getState(new ValueStateDescriptor<>(${name}, ${type}));`;
const side = (text, more = {}) => ({
  files: [{ name: "Job.java", text }],
  flink: "1.20",
  parallelism: 4,
  ...more,
});
const compare = (before, after = before, more = {}) =>
  engine.compare({ old: side(before, more), new: side(after, more) });
const outcome = ({ status, certain, diagnostics }) => [
  status,
  certain,
  ...diagnostics.map(({ code }) => code),
];

async function statesOf(text, more = {}) {
  const { jobs } = await engine.analyze(side(text, more));
  const { states } = jobs[0].operators.find(({ uid }) => uid === "keep");
  const listed = (states?.list ?? []).map(
    ({ name = "…", declaration, lazy, certain }) =>
      `${name}: ${declaration}${lazy ? " lazy" : ""}${certain ? "" : " ?"}`,
  );
  return [...listed, ...(states?.complete === false ? ["more"] : [])];
}

describe("the states of a function", () => {
  test.each([
    [
      "a loop and a field",
      {
        members: "String prefix; Keep(String prefix) { this.prefix = prefix; }",
        made: 'new Keep("p")',
        open: `for (int i = 0; i < 2; i++) ${ask("prefix + i")}`,
      },
      ["p0: ValueState<Long>", "p1: ValueState<Long>"],
    ],
    ["a branch that is never taken", { members: "boolean on;", open: `if (on) ${ask()}` }, []],
    ["a branch in doubt", { open: `if (com.acme.Flags.on()) ${ask()}` }, ["n: ValueState<Long> ?"]],
    [
      "its other side",
      { open: `if (System.getenv("ON") != null) ${ask()}` },
      ["n: ValueState<Long> ?"],
    ],
    [
      "a transient field, which the task's copy lacks",
      { members: "transient boolean ready = true;", open: `if (!ready) ${ask()}` },
      ["n: ValueState<Long>"],
    ],
    [
      "either side of a record's test",
      { map: `if (s.isEmpty()) ${ask('"a"')} else ${ask('"b"')}` },
      ["b: ValueState<Long> lazy", "a: ValueState<Long> lazy"].sort(),
    ],
    ["a name from the record", { map: ask("s") }, ["…: ValueState<Long> lazy ?"]],
    ["a later record", { members: "int seen;", map: `if (++seen > 9) ${ask()}` }, ["more"]],
    [
      "code that is not in the input",
      { open: "com.acme.Cache.open(getRuntimeContext());" },
      ["more"],
    ],
    [
      "an exception in open",
      { open: `${ask()} if (true) throw new IllegalStateException();` },
      ["n: ValueState<Long>", "more"],
    ],
    ["an endless open", { open: `${ask()} while (true) {}` }, ["n: ValueState<Long>", "more"]],
    ["metrics alone", { open: 'getRuntimeContext().getMetricGroup().counter("c");' }, []],
    [
      "a helper behind an interface",
      {
        members: `interface Part extends java.io.Serializable { void open(RuntimeContext c); }
          static class Counter implements Part {
            public void open(RuntimeContext c) { c.getListState(new ListStateDescriptor<>("l", String.class)); }
          }
          Part part = new Counter();`,
        open: "part.open(getRuntimeContext());",
      },
      ["l: ListState<String>"],
    ],
    ...[
      "inner.setRuntimeContext(getRuntimeContext()); inner.open(context);",
      "org.apache.flink.api.common.functions.util.FunctionUtils.openFunction(inner, context);",
    ].map((open) => [
      `a function that it wraps, in ${open}`,
      {
        members: `static class Inner extends RichMapFunction<String, String> {
            public void open(Configuration c) { ${ask()} }
            public String map(String s) { return s; }
          }
          RichMapFunction<String, String> inner = new Inner();`,
        open,
      },
      ["n: ValueState<Long>"],
    ]),
    [
      "a helper that is given the function",
      {
        members: `static class Helper { static void open(RichFunction f) { f.${ask()} } }`,
        open: "Helper.open(this);",
      },
      ["n: ValueState<Long>"],
    ],
    [
      "a serializer from the context",
      { open: ask('"n"', "getRuntimeContext().createSerializer(Types.LONG)") },
      ["n: ValueState<Long>"],
    ],
    [
      "serializers of Flink's",
      {
        open: ask(
          '"n"',
          "new org.apache.flink.api.common.typeutils.base.ListSerializer<>(org.apache.flink.api.common.typeutils.base.LongSerializer.INSTANCE)",
        ),
      },
      ["n: ValueState<List<Long>>"],
    ],
  ])("with %s", async (_, parts, expected) => {
    expect((await statesOf(keeper(parts))).sort()).toEqual(expected.toSorted());
  });

  test("are found behind a long open, though the job is in doubt", async () => {
    const open = `long sum = 0; for (int i = 0; i < 10000; i++) sum += i; ${ask()}`;
    const doubted = await statesOf(keeper({ open }), { parallelism: undefined });
    expect(doubted).toEqual(["n: ValueState<Long>"]);
  });

  test("are found inside one of Flink's operators", async () => {
    const text = keeper({ open: ask() }).replace(
      ".map(new Keep())",
      '.transform("t", Types.STRING, new StreamMap<>(new Keep()))',
    );
    expect(await statesOf(text)).toEqual(["n: ValueState<Long>", "more"]);
  });

  test("a time-to-live has its length, unless it is disabled", async () => {
    const ttlOf = async (config) => {
      const open = `ValueStateDescriptor<Long> d = new ValueStateDescriptor<>("n", Types.LONG);
        d.enableTimeToLive(${config}); getRuntimeContext().getState(d);`;
      const { jobs } = await engine.analyze(side(keeper({ open })));
      const [state] = jobs[0].operators.find(({ states }) => states).states.list;
      return [state.timeToLive, state.timeToLiveMillis, state.certain];
    };
    const built = (length) =>
      `StateTtlConfig.newBuilder(${length}).setUpdateType(StateTtlConfig.UpdateType.OnCreateAndWrite).cleanupFullSnapshot().build()`;
    expect(await ttlOf(built("Duration.ofHours(2)"))).toEqual([true, 7_200_000, true]);
    expect(await ttlOf(built("com.acme.Limits.ttl()"))).toEqual([true, undefined, true]);
    expect(await ttlOf("StateTtlConfig.DISABLED")).toEqual([false, undefined, true]);
  });

  test("running open leaves no trace in the job's report", async () => {
    const open = `${ask()} if (com.acme.Flags.on()) System.exit(1); seen = 1;`;
    const report = await engine.analyze(side(keeper({ members: "static int seen;", open })));
    expect([report.status, report.jobs[0].certain]).toEqual([0, true]);
    expect(report.assumptions.map(({ id }) => id)).toEqual(["args"]);
  });

  test("a description keeps them, and is compared as its source is", async () => {
    const version = (type) =>
      keeper({
        members: `public static class Account { public ${type} total; public List<String> tags; }`,
        open: ask('"n"', "Account.class"),
      });
    const { text } = (await load()).describe(side(version("long")));
    const old = side(text, { files: [{ name: "job.json", text }] });
    const against = async (type) =>
      outcome(await engine.compare({ old, new: side(version(type)) }));
    expect(await against("long")).toEqual([0, true]);
    expect(await against("int")).toEqual([1, true, "state.refused"]);
  });
});

describe("a finding about a state", () => {
  const account = (field) =>
    keeper({
      members: `public static class Account { public ${field}; }`,
      open: ask('"n"', "Account.class"),
    });

  test("names it, shows both declarations, and says what to do", async () => {
    const { diagnostics, operators } = await compare(
      account("long total"),
      account("String total"),
    );
    const [{ message, notes, advice, spans }] = diagnostics;
    expect(message).toBe(
      'Flink refuses to restore the state "n" of Map: Account.total was saved as Long, and is now String.',
    );
    expect(account("String total").slice(spans[0].start, spans[0].end)).toContain("total");
    expect(notes.map((note) => note.message)).toEqual([
      'Old: ValueState<Account> "n", at Job.java:3 of the old version',
      'New: ValueState<Account> "n"',
    ]);
    expect(advice).toContain("another name");
    expect(operators.find(({ states }) => states)).toMatchObject({
      state: "rejected",
      states: [{ name: "n", fate: "refused" }],
    });
  });

  test("is a warning for a field, and an error for a whole state", async () => {
    const renamed = await compare(account("long total"), account("long sum"));
    expect(outcome(renamed)).toEqual([0, true, "state.field-dropped"]);
    const dropped = await compare(keeper({ open: ask() }), keeper({ open: ask('"m"') }));
    expect(outcome(dropped)).toEqual([1, true, "state.dropped"]);
  });

  test("is not made up where unseen code could declare the state", async () => {
    const hidden = keeper({ open: "com.acme.Cache.open(getRuntimeContext());" });
    expect(outcome(await compare(keeper({ open: ask() }), hidden))).toEqual([
      0,
      false,
      "state.unchecked",
    ]);
  });

  test("follows the answer for a custom serializer", async () => {
    const text = keeper({ open: ask('"n"', "new com.acme.Codec()") });
    const answered = async (answer) =>
      outcome(await compare(text, text, { assume: { "serializer:com.acme.Codec": answer } }));
    expect(outcome(await compare(text))).toEqual([0, false, "state.unchecked"]);
    expect(await answered("compatible")).toEqual([0, true]);
    expect(await answered("incompatible")).toEqual([1, true, "state.refused"]);
  });

  test("on a time-to-live in 2.1 is in doubt until the backend is known", async () => {
    const open = `ValueStateDescriptor<Long> d = new ValueStateDescriptor<>("n", Types.LONG);
      d.enableTimeToLive(StateTtlConfig.newBuilder(Duration.ofHours(1)).build());
      getRuntimeContext().getState(d);`;
    const comparison = await compare(keeper({ open: ask() }), keeper({ open }), { flink: "2.1" });
    expect(outcome(comparison)).toEqual([1, false, "state.refused"]);
  });

  test("on a map's key is in doubt until the backend is known", async () => {
    const version = (fields) =>
      keeper({
        members: `public static class Id { public long ${fields}; }`,
        open: 'getRuntimeContext().getMapState(new MapStateDescriptor<>("m", Id.class, Long.class));',
      });
    const on = async (set) => outcome(await compare(version("a"), version("a, b"), { set }));
    expect(await on({})).toEqual([0, false, "state.unchecked"]);
    expect(await on({ "state.backend.type": "hashmap" })).toEqual([0, true, "state.migrated"]);
    expect(await on({ "state.backend.type": "rocksdb" })).toEqual([1, true, "state.refused"]);
  });
});

describe("a comparison", () => {
  const CONCAT = "lines.keyBy(s -> s).reduce((a, b) -> a + b)";
  const KAFKA = "org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer";
  const legacy = job(
    `env.addSource(new ${KAFKA}<>("t", new SimpleStringSchema(), new Properties())).uid("in").print();`,
  );

  test("leaves a connector's state to the connector", async () => {
    expect(outcome(await compare(legacy))).toEqual([0, true]);
  });

  test("finds that a FLIP-27 source does not take a legacy source's state", async () => {
    const source = `KafkaSource.<String>builder().setBootstrapServers("b").setTopics("t")
      .setValueOnlyDeserializer(new SimpleStringSchema()).build()`;
    const now = job(
      `env.fromSource(${source}, WatermarkStrategy.noWatermarks(), "k").uid("in").print();`,
    );
    expect(outcome(await compare(legacy, now))).toEqual([1, true, "state.dropped"]);
  });

  test("does not take unknown uids for equal, nor the IDs below them", async () => {
    const text = job(`${CONCAT}.uid(com.acme.Names.next()).keyBy(s -> s).min(0).print();`);
    const { status, certain, operators } = await compare(text);
    expect([status, certain]).toEqual([0, false]);
    expect(operators.filter(({ state }) => state !== "none")).toMatchObject([
      { change: "unchecked", state: "unknown" },
      { change: "unchecked", state: "unknown" },
    ]);
  });

  test.each([
    ["UUID.randomUUID()", 1, "compare.random-uid"],
    ["UUID.randomUUID().toString().substring(0, 8)", 1, "compare.random-uid"],
    ["System.currentTimeMillis()", 1, "compare.random-uid"],
    ["new Random().nextInt(99)", 1, "compare.random-uid"],
    ["new Object()", 1, "compare.random-uid"],
    ["new Random(7).nextInt(99)", 0, "compare.unchecked"],
    ['UUID.nameUUIDFromBytes("a".getBytes())', 0, "compare.unchecked"],
  ])("tells whether a uid with %s is another in each run", async (part, ...expected) => {
    const { status, diagnostics } = await compare(job(`${CONCAT}.uid("c-" + ${part}).print();`));
    expect([status, diagnostics[0].code]).toEqual(expected);
  });

  test("does not take one source's splits for another's", async () => {
    const own = (name) =>
      job(
        `env.fromSource(new ${name}(), WatermarkStrategy.noWatermarks(), "s", Types.LONG).uid("in").print();`,
        `static class ${name} implements Source<Long, SourceSplit, Void> {}`,
      );
    expect(outcome(await compare(own("Ticks")))).toEqual([0, true]);
    expect(outcome(await compare(own("Ticks"), own("Rows")))).toEqual([
      0,
      false,
      "state.unchecked",
    ]);
  });

  test("doubts the transactions of the job's own two-phase sink", async () => {
    const text = job(
      'lines.addSink(new Store()).uid("out");',
      `static class Store extends TwoPhaseCommitSinkFunction<String, Long, Void> {
        Store() { super(null, null); }
      }`,
    );
    expect(outcome(await compare(text))).toEqual([0, false, "state.unchecked"]);
  });

  test("checks the operators with a uid beside the Table API, and lists the rest", async () => {
    const version = (uid) =>
      job(`DataStream<String> all = ${CONCAT}.uid("${uid}").keyBy(s -> s).min(0);
        StreamTableEnvironment tables = StreamTableEnvironment.create(env);
        tables.toDataStream(tables.fromDataStream(all)).print();`);
    const same = await compare(version("a"));
    expect([same.status, same.certain]).toEqual([0, false]);
    expect(same.operators.find(({ name }) => name === "Keyed Reduce").state).toBe("restored");
    const { notes } = same.diagnostics.find(({ code }) => code === "compare.unchecked");
    expect(notes.map(({ message }) => message)).toContain("Keyed Aggregation");
    expect(outcome(await compare(version("a"), version("b")))).toContain("compare.state-lost");
  });

  test("is certain despite an assumption that a class serializes", async () => {
    const text = job(`com.acme.Client client = new com.acme.Client();
      ${CONCAT}.filter(s -> client.allows(s)).print();`);
    const comparison = await compare(text);
    expect(comparison.new.jobs[0].certain).toBe(false);
    expect(outcome(comparison)).toEqual([0, true]);
  });

  test("lists the changes of every job, and cures each", async () => {
    const version = (end) =>
      job(`${CONCAT}.print(); env.execute("first");
        env.socketTextStream("localhost", 9001).keyBy(s -> s).min(0).print()${end};`);
    expect(outcome(await compare(version("")))).toEqual([0, true]);
    const { laterJobs, diagnostics } = await compare(version(""), version(".disableChaining()"));
    expect(laterJobs).toMatchObject([{ chains: [{ change: "split" }] }]);
    expect(laterJobs[0].operators).toContainEqual(
      expect.objectContaining({ name: "Keyed Aggregation", change: "id-changed", state: "lost" }),
    );
    expect(diagnostics[0].fixes[0].edits[0].text).toContain("setUidHash");
  });
});
