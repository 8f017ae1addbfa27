import { describe, expect, test } from "vitest";
import { applyFix } from "../../wasm/src/fix.ts";
import { analyze, job, openAssumptions } from "./support.ts";

const CLICK = "public static class Click { public long at; public Click(long at) {} }";
const ORDER = "public static class Order { public long id; public java.util.Set<Long> items; }";
const SOURCE = "env.fromSequence(1, 9)";

const about = (report, prefix) => report.diagnostics.filter(({ code }) => code.startsWith(prefix));

describe("a fall-back to Kryo", () => {
  test("names the field, and each edge that pays", async () => {
    const body = `${SOURCE}.map(n -> new Order()).rebalance().filter(o -> true).print();`;
    expect(about(await analyze(job(body, ORDER)), "types.")).toMatchObject([
      {
        code: "types.kryo-network",
        severity: "warning",
        message: expect.stringMatching(/^Order\.items goes over the network/),
        notes: [
          { message: "Each record from Map to Filter is serialized." },
          { message: expect.stringMatching(/from Filter to Sink.* is copied/) },
        ],
      },
    ]);
  });

  test.each([
    ["types.kryo-copy", "note", ".print()", {}],
    ["types.kryo-unused", "note", ".print()", { "pipeline.object-reuse": "true" }],
    ["types.kryo-network", "warning", ".shuffle().print()", { "pipeline.object-reuse": "true" }],
  ])("is %s, a %s, before %s", async (code, severity, rest, set) => {
    const report = await analyze(job(`${SOURCE}.map(n -> new Click(n))${rest};`, CLICK), { set });
    expect(about(report, "types.")).toMatchObject([{ code, severity }]);
  });

  test("is a warning with a fix where only a function's own state holds the class", async () => {
    const members = `${CLICK}
      static class Last extends RichMapFunction<Long, Long> {
        transient ValueState<Click> last;
        public void open(Configuration settings) {
          last = getRuntimeContext().getState(new ValueStateDescriptor<>("last", Click.class));
        }
        public Long map(Long n) { return n; }
      }`;
    const body = `${SOURCE}.keyBy(n -> n).map(new Last()).name("last").print();`;
    expect(about(await analyze(job(body, members), { flink: "1.20" }), "types.")).toMatchObject([
      {
        code: "types.kryo-state",
        severity: "warning",
        notes: [{ message: "last keeps it in state." }],
        fixes: [{ message: "Make Click a POJO" }],
      },
    ]);
  });

  test("is a note where the job asks for it in place of a POJO", async () => {
    const body = `${SOURCE}.map(n -> new Order()).returns(Types.GENERIC(Order.class)).shuffle().print();`;
    expect(about(await analyze(job(body, ORDER)), "types.")).toMatchObject([
      { code: "types.kryo-network", severity: "note" },
    ]);
  });

  test("shows in the type's tree, with the rule that fails", async () => {
    const members = `${CLICK} public static class Visit { public Click first; }`;
    const [found] = (await analyze(job(`${SOURCE}.map(n -> new Visit()).print();`, members))).jobs;
    const visit = found.types[found.edges[1].type];
    expect(visit).toMatchObject({ name: "Visit", serializer: "PojoSerializer", kryo: "yes" });
    const click = found.types[visit.fields[0].type];
    expect(click.serializer).toBe("KryoSerializer");
    expect(click.rules.filter(({ holds }) => !holds).map(({ id }) => id)).toEqual(["constructor"]);
  });

  test("follows forceKryo", async () => {
    const body = `${SOURCE}.map(n -> new Order()).shuffle().print();`;
    const report = await analyze(job(body, ORDER), { set: { "pipeline.force-kryo": "true" } });
    expect(about(report, "types.")[0].message).toMatch(/^Order goes .* forces Kryo/);
  });
});

describe("a type that is not known", () => {
  const FOREIGN = `${SOURCE}.map(n -> new com.acme.Event())`;

  test("is left out, and costs nothing where Flink accepts any type", async () => {
    const report = await analyze(job(`${FOREIGN}.rebalance().print();`));
    expect(report.jobs[0].certain).toBe(true);
    expect(report.jobs[0].operators[1]).not.toHaveProperty("outputType");
    expect(about(report, "types.")).toEqual([]);
  });

  test.each([
    ["as a key", `${FOREIGN}.keyBy(e -> e).print();`, {}],
    ["under a named field", `${FOREIGN}.keyBy(e -> 1).sum("total").print();`, {}],
    ["as a lambda's result", `${SOURCE}.map(n -> com.acme.Events.parse(n)).print();`, {}],
    ["without generic types", `${FOREIGN}.print();`, { "pipeline.generic-types": "false" }],
  ])("is an assumption %s", async (_, body, set) => {
    const report = await analyze(job(body), { set });
    const open = openAssumptions(report);
    expect(open).toEqual([expect.stringMatching(/^type:/)]);
    expect(report.jobs[0].failure).toBeNull();
    const answered = await analyze(job(body), { set, assume: { [open[0]]: "accepted" } });
    expect(answered.jobs[0].certain).toBe(true);
  });

  test("needs none once returns() states it", async () => {
    const body = `${SOURCE}.map(n -> com.acme.Events.name(n)).returns(String.class).print();`;
    const [found] = (await analyze(job(body))).jobs;
    expect([found.certain, found.operators[1].outputType]).toEqual([true, "String"]);
  });

  test("rests on the branch that chose it", async () => {
    const type = 'System.getenv("KRYO") != null ? Types.GENERIC(Long.class) : Types.LONG';
    const report = await analyze(job(`${SOURCE}.map(n -> n).returns(${type}).print();`));
    expect(openAssumptions(report)).toEqual(["env:KRYO"]);
  });
});

describe("a key's hash", () => {
  const SIDE = "public enum Side { BUY }";
  const market = (hash) =>
    `public static class Market { public Side side; public int hashCode() { return ${hash}; } }`;

  test.each([
    [1, market("java.util.Objects.hash(side)")],
    [1, market("31 * side.hashCode()")],
    [1, "public record Market(Side side) {}"],
    [1, "static class Market { int id; }"],
    [0, market("side.name().hashCode()")],
    [0, market("side.ordinal()")],
  ])("gets %i warnings with %s", async (count, members) => {
    const body = `${SOURCE}.keyBy(n -> (Market) null).print();`;
    const report = await analyze(job(body, `${SIDE} ${members}`));
    expect(about(report, "types.unstable-key")).toHaveLength(count);
  });
});

describe("a fix", () => {
  test.each([
    [`${SOURCE}.map(n -> Tuple2.of("a", n)).print();`, "", "new TypeHint<Tuple2<String, Long>>"],
    [`${SOURCE}.keyBy(n -> Tuple2.of(1, n)).print();`, "", ", TypeInformation.of(new TypeHint<"],
    [`${SOURCE}.map(n -> new Click(n)).shuffle().print();`, CLICK, "public Click() {}"],
    [
      `${SOURCE}.keyBy(n -> new K()).print();`,
      "public static class K { public int a; }",
      "hash(a)",
    ],
  ])("mends %s", async (body, members, added) => {
    const files = [{ name: "Job.java", text: job(body, members) }];
    const { diagnostics } = await analyze({ "Job.java": files[0].text });
    const [{ text }] = applyFix(
      files,
      diagnostics.find(({ severity }) => severity !== "note").fixes[0],
    );
    expect(text).toContain(added);
    const after = await analyze({ "Job.java": text });
    expect(after.diagnostics.filter(({ severity }) => severity !== "note")).toEqual([]);
  });
});
