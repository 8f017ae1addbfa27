import { describe, expect, test } from "vitest";
import { analyze, job, openAssumptions } from "./support.ts";

const FLAG = '(System.getenv("FLAG") != null)';
const STREAM = "env.fromSequence(1, 2)";
const PRINT = `${STREAM}.map(n -> n).print();`;
const WIDTH = `${STREAM}.print().setParallelism(width);`;
const SHIP = `${STREAM}.map(f).print();`;
const CUSTOM = `${STREAM}.partitionCustom((k, n) -> 0, n -> n).print();`;
const CLASSES = `
  static class Bad {}
  static class Good implements Serializable { Object inner; }
  static class F implements MapFunction<Long, Long> {
    Object held; transient Object cache; int limit; Good good = new Good();
    List<Object> list = new ArrayList<>(); Map<String, Object> map = new HashMap<>();
    Object[] array = new Object[1000];
    public Long map(Long n) { return n; }
  }
  static class Node { int width = 1; Node next; Node(Node next) { this.next = next; } }`;

type Sample = [name: string, changes: boolean, body: string, members?: string];

// Each job is analysed with and without FLAG, and again with its condition negated. It must be
// uncertain exactly if the two differ.
function check(samples: Sample[], conditions = [FLAG, `!${FLAG}`]) {
  const both = samples.flatMap(([name, changes, body, members = ""]) =>
    conditions.map((condition) => ({
      name: `${name}, ${condition === FLAG ? "skipped" : "taken"}`,
      changes,
      text: job(body, members + CLASSES).replace(/\bON\b/g, condition),
    })),
  );
  test.each(both)("$name", async ({ changes, text }) => {
    const without = await analyze(text);
    const given = await analyze(text, { assume: { "env:FLAG": "1" } });
    const outcome = ({ jobs }) =>
      JSON.stringify(
        jobs.map((each) => [each.vertices, each.failure, each.functions.map((f) => f.verdict)]),
      );
    expect(outcome(without) !== outcome(given)).toBe(changes);
    expect(openAssumptions(without)).toEqual(changes ? ["env:FLAG"] : []);
  });
}

describe("a setting matters once it is read", () => {
  const UNALIGNED = "env.getCheckpointConfig().enableUnalignedCheckpoints();";
  check([
    ["checkpoints", false, `if (ON) env.enableCheckpointing(1000); ${PRINT}`],
    [
      "checkpoints that the graph forbids",
      true,
      `${UNALIGNED} if (ON) env.enableCheckpointing(1000); ${CUSTOM}`,
    ],
    [
      "a config first used in the branch",
      true,
      `env.enableCheckpointing(1000); if (ON) ${UNALIGNED} ${CUSTOM}`,
    ],
    [
      "a nested branch",
      true,
      `${UNALIGNED} if (ON) { if (ON) env.enableCheckpointing(1000); } ${CUSTOM}`,
    ],
    [
      "a parallelism that every operator overrides",
      false,
      `if (ON) env.setParallelism(2); ${STREAM}.setParallelism(3).print().setParallelism(3);`,
    ],
    [
      "a parallelism that is set again",
      false,
      `if (ON) env.setParallelism(2); env.setParallelism(3); ${PRINT}`,
    ],
    [
      "a parallelism that is read back",
      true,
      `if (ON) env.setParallelism(2); int width = env.getParallelism(); env.setParallelism(3); ${WIDTH}`,
    ],
    ["an invalid interval", true, `if (ON) env.enableCheckpointing(1); ${PRINT}`],
    [
      "a key that changes no graph",
      false,
      `Configuration c = new Configuration(); if (ON) c.setString("rest.port", "8081"); env.configure(c); ${PRINT}`,
    ],
    [
      "a key that does",
      true,
      `Configuration c = new Configuration(); if (ON) c.setString("parallelism.default", "2"); env.configure(c); ${PRINT}`,
    ],
    [
      "configure",
      true,
      `Configuration c = new Configuration(); c.setString("parallelism.default", "2"); if (ON) env.configure(c); ${PRINT}`,
    ],
    [
      "configure with no such key",
      false,
      `Configuration c = new Configuration(); c.setString("rest.port", "2"); if (ON) env.configure(c); ${PRINT}`,
    ],
    [
      "the live configuration",
      true,
      `if (ON) ((Configuration) env.getConfiguration()).setString("parallelism.default", "2"); ${PRINT}`,
    ],
    [
      "an entry that is read back",
      true,
      `Configuration c = new Configuration(); c.setString("width", "2"); if (ON) env.configure(c); int width = ((Configuration) env.getConfiguration()).getInteger("width", 1); ${WIDTH}`,
    ],
    [
      "job parameters",
      false,
      `if (ON) env.getConfig().setGlobalJobParameters(new Configuration()); ${PRINT}`,
    ],
    [
      "a built-in state backend",
      false,
      `if (ON) env.setStateBackend(new HashMapStateBackend()); ${PRINT}`,
    ],
    [
      "a buffer timeout",
      false,
      `var s = ${STREAM}.map(n -> n); if (ON) s.setBufferTimeout(5); s.print();`,
    ],
    ["a printed plan", false, `${PRINT} if (ON) System.out.println(env.getExecutionPlan());`],
    [
      "a type hint that is not needed",
      false,
      `var s = ${STREAM}.map(n -> n); if (ON) s.returns(Types.LONG); s.print();`,
    ],
    [
      "a type hint that is",
      true,
      `var s = ${STREAM}.flatMap((n, out) -> {}); if (ON) s.returns(Types.LONG); s.print();`,
    ],
    [
      "a type read before its hint",
      true,
      `var s = ${STREAM}.map(n -> n); if (ON) s.getType(); s.returns(Types.LONG).print();`,
    ],
    [
      "an environment that is not used",
      false,
      `if (ON) StreamExecutionEnvironment.createLocalEnvironment().enableCheckpointing(100); ${PRINT}`,
    ],
    [
      "an environment made by an initialiser",
      true,
      "if (ON) Shared.env.setParallelism(3); Shared.env.fromSequence(1, 2).print();",
      "static class Shared { static StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment().setParallelism(2); }",
    ],
    [
      "an initialiser that runs early",
      false,
      "if (ON) Shared.env.getConfig(); Shared.env.fromSequence(1, 2).print();",
      "static class Shared { static StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment().setParallelism(2); }",
    ],
    [
      "the choice of an environment to set",
      true,
      `var other = StreamExecutionEnvironment.createLocalEnvironment(); (ON ? env : other).setParallelism(2); ${PRINT}`,
    ],
    [
      "a pattern's time limit",
      true,
      `var p = Pattern.<Long>begin("a").notFollowedBy("b"); if (ON) p.within(Duration.ofSeconds(1)); CEP.pattern(${STREAM}, p).select(m -> 1L).print();`,
    ],
    [
      "a time limit that is not needed",
      false,
      `var p = Pattern.<Long>begin("a").next("b"); if (ON) p.within(Duration.ofSeconds(1)); CEP.pattern(${STREAM}, p).select(m -> 1L).print();`,
    ],
    [
      "an operator's strategy",
      true,
      `var op = new StreamMap<Long, Long>(n -> n); if (ON) op.setChainingStrategy(ChainingStrategy.NEVER); ${STREAM}.transform("t", Types.LONG, op).print();`,
    ],
    [
      "a source's bound in streaming",
      false,
      `var b = KafkaSource.<String>builder(); if (ON) b.setBounded(OffsetsInitializer.latest()); env.fromSource(b.build(), WatermarkStrategy.noWatermarks(), "k").print();`,
    ],
    [
      "a source's bound in batch",
      true,
      `env.setRuntimeMode(RuntimeExecutionMode.BATCH); var b = KafkaSource.<String>builder(); if (ON) b.setBounded(OffsetsInitializer.latest()); env.fromSource(b.build(), WatermarkStrategy.noWatermarks(), "k").print();`,
    ],
    [
      "a catalogue statement",
      false,
      `var t = StreamTableEnvironment.create(env); if (ON) t.executeSql("CREATE TABLE t (a INT)"); ${PRINT}`,
    ],
    [
      "a Cassandra sink's log",
      true,
      `var b = org.apache.flink.streaming.connectors.cassandra.CassandraSink.addSink(${STREAM}); if (ON) b.enableWriteAheadLog(); b.build();`,
    ],
    [
      "a file sink's compaction",
      true,
      `var b = FileSink.forRowFormat(new Path("/a"), new SimpleStringEncoder<Long>()); if (ON) b.disableCompact(); ${STREAM}.sinkTo(b.build()).uid("s");`,
    ],
    [
      "a description",
      false,
      `var s = ${STREAM}.map(n -> n); if (ON) s.setDescription("a"); s.print();`,
    ],
    [
      "the choice of a window's size",
      false,
      `${STREAM}.keyBy(n -> n).window(TumblingEventTimeWindows.of(Duration.ofSeconds(ON ? 1 : 2))).sum(0).print();`,
    ],
    [
      "the choice of a side output's tag",
      false,
      `var s = ${STREAM}.map(n -> n); s.getSideOutput(new OutputTag<Long>(ON ? "a" : "b") {}).print();`,
    ],
    ["the choice of a job's name", false, `${PRINT} env.execute(ON ? "a" : "b"); ${PRINT}`],
    [
      "the choice of a slot sharing group",
      true,
      `${STREAM}.map(n -> n).slotSharingGroup(ON ? "default" : "b").print();`,
    ],
    [
      "the choice of a stream to join",
      true,
      `var a = ${STREAM}.name("a"); var b = ${STREAM}.name("b"); ${STREAM}.union(ON ? a : b).print();`,
    ],
    [
      "the choice of a source",
      true,
      `env.addSource(ON ? new Serial() : new Parallel()).print();`,
      "static class Serial implements SourceFunction<Long> { public void run(SourceContext<Long> c) {} public void cancel() {} } static class Parallel extends Serial implements ParallelSourceFunction<Long> {}",
    ],
    [
      "a trigger that may not merge",
      true,
      `${STREAM}.keyBy(n -> n).window(EventTimeSessionWindows.withGap(Duration.ofSeconds(1))).trigger(new Own()).sum(0).print();`,
      "static class Own extends Trigger<Long, TimeWindow> { public boolean canMerge() { return ON; } }",
    ],
    [
      "the choice of a trigger",
      true,
      `${STREAM}.keyBy(n -> n).window(EventTimeSessionWindows.withGap(Duration.ofSeconds(1))).trigger(ON ? DeltaTrigger.of(1, null, null) : EventTimeTrigger.create()).sum(0).print();`,
    ],
  ]);
});

describe("what a function holds matters where it could fail", () => {
  const held = (name: string, changes: boolean, code: string, members?: string): Sample => [
    name,
    changes,
    `F f = new F(); ${code} ${SHIP}`,
    members,
  ];
  const hooked = (name: string, changes: boolean, hook: string) =>
    held(
      name,
      changes,
      "f.held = new Hooked();",
      `static class Hooked implements Serializable { ${hook} }`,
    );
  check([
    held("a number", false, "if (ON) f.limit = 2;"),
    held("a transient field", false, "if (ON) f.cache = new Bad();"),
    held("a serializable object", false, "if (ON) f.held = new Good();"),
    held("one of two serializable objects", false, "f.held = ON ? new Good() : new Good();"),
    held("an object that is not", true, "if (ON) f.held = new Bad();"),
    held("the same in place of a text", true, 'f.held = ON ? new Bad() : "none";'),
    held("the same in place of a list", true, "f.held = ON ? new Bad() : new ArrayList<>();"),
    held("the same deeper", true, "if (ON) f.good.inner = new Bad();"),
    held(
      "the same inside the other object",
      true,
      "Good g = new Good(); f.held = ON ? g : new Good(); g.inner = new Bad();",
    ),
    held("a fault that is cleared", true, "f.held = new Bad(); if (ON) f.held = null;"),
    held("a fault that is overwritten", false, "if (ON) f.held = new Bad(); f.held = null;"),
    held("a text in a list", false, 'if (ON) f.list.add("a");'),
    held("a serializable element", false, "if (ON) f.list.add(new Good());"),
    held("a faulty element", true, "if (ON) f.list.add(new Bad());"),
    held(
      "a faulty element that is removed",
      true,
      "f.list.add(new Bad()); if (ON) f.list.clear();",
    ),
    held(
      "a faulty element of a copy",
      true,
      "if (ON) f.list.add(new Bad()); f.list = new ArrayList<>(f.list);",
    ),
    held(
      "a faulty element that is taken out",
      true,
      "List<Object> l = new ArrayList<>(); if (ON) l.add(new Bad()); l.add(1); f.held = l.get(0);",
    ),
    held(
      "a faulty element of a loop",
      true,
      "List<Object> l = new ArrayList<>(); if (ON) l.add(new Bad()); for (Object o : l) f.list.add(o);",
    ),
    held("a faulty value of a map", true, 'if (ON) f.map.put("a", new Bad());'),
    held(
      "a faulty value that is looked up",
      true,
      'Map<String, Object> m = new HashMap<>(); m.put("a", "text"); m.put("b", new Bad()); f.held = m.get(ON ? "a" : "b");',
    ),
    held(
      "a faulty default",
      true,
      'Map<String, Object> m = new HashMap<>(); m.put("a", "text"); f.held = m.getOrDefault(ON ? "a" : "b", new Bad());',
    ),
    held(
      "a faulty fallback",
      true,
      'f.held = Optional.<Object>ofNullable(ON ? "a" : null).orElse(new Bad());',
    ),
    held("a faulty element far in an array", true, "if (ON) f.array[900] = new Bad();"),
    held("a fault in another function", false, "F g = new F(); if (ON) g.held = new Bad();"),
    held("a fault through a chosen reference", true, "(ON ? f : new F()).held = new Bad();"),
    held(
      "a field of a chosen object",
      true,
      'Good a = new Good(), b = new Good(); a.inner = "a"; b.inner = new Bad(); f.held = (ON ? a : b).inner;',
    ),
    held(
      "the result of a chosen lambda",
      true,
      'Supplier<Object> s = ON ? () -> "a" : () -> new Bad(); f.held = s.get();',
    ),
    held(
      "an atomic reference",
      true,
      'AtomicReference<Object> r = new AtomicReference<>("a"); if (ON) r.set(new Bad()); f.held = r.get();',
    ),
    hooked(
      "a hook's faulty write",
      true,
      "private void writeObject(ObjectOutputStream out) throws IOException { if (ON) out.writeObject(new Bad()); }",
    ),
    hooked(
      "a hook's harmless write",
      false,
      'private void writeObject(ObjectOutputStream out) throws IOException { if (ON) out.writeObject("a"); }',
    ),
    hooked(
      "a hook's default fields",
      true,
      "Bad bad = new Bad(); private void writeObject(ObjectOutputStream out) throws IOException { if (ON) out.defaultWriteObject(); }",
    ),
    hooked("a replacement", true, "Object writeReplace() { return ON ? new Bad() : this; }"),
    ["a fault after the call", true, `F f = new F(); ${SHIP} if (ON) f.held = new Bad();`],
    ["a captured text", false, `String s = ON ? "a" : "b"; ${STREAM}.map(n -> s).print();`],
    [
      "a captured fault",
      true,
      `Object o = ON ? new Bad() : "b"; ${STREAM}.map(n -> o.toString()).print();`,
    ],
    [
      "a built-in function's fault",
      true,
      `Bad bad = new Bad(); WatermarkStrategy<Long> w = WatermarkStrategy.forMonotonousTimestamps(); if (ON) w = w.withTimestampAssigner((n, t) -> bad.hashCode()); ${STREAM}.assignTimestampsAndWatermarks(w).print();`,
    ],
    [
      "a built-in function's setting",
      false,
      `WatermarkStrategy<Long> w = WatermarkStrategy.forMonotonousTimestamps(); if (ON) w = w.withIdleness(Duration.ofSeconds(1)); ${STREAM}.assignTimestampsAndWatermarks(w).print();`,
    ],
  ]);
});

describe("a skipped side's effect is followed", () => {
  const width = (name: string, changes: boolean, code: string, members?: string): Sample => [
    name,
    changes,
    `int width = 1; ${code} ${WIDTH}`,
    members,
  ];
  const CHAIN = "Node last = new Node(null), first = new Node(new Node(new Node(new Node(last))));";
  check([
    width(
      "down a recursion",
      true,
      `${CHAIN} widen(first); width = last.width;`,
      "static void widen(Node n) { if (ON) { n.width = 2; if (n.next != null) widen(n.next); } }",
    ),
    width(
      "down a recursion that counts",
      true,
      "count(0); width = deep;",
      "static int deep = 1; static void count(int n) { if (n == 5) { deep = 2; return; } if (ON) count(n + 1); }",
    ),
    width(
      "along a loop",
      true,
      `${CHAIN} for (Node n = first; n != null && ON; n = n.next) n.width = 2; width = last.width;`,
    ),
    width(
      "to a late round",
      true,
      "for (int i = 0; i < (ON ? 100 : 0); i++) if (i == 50) width = 2;",
    ),
    width(
      "to a late element",
      true,
      "int[] a = new int[9]; for (int i = 0; i < (ON ? 9 : 0); i++) a[i] = 1; width += a[8];",
    ),
    width(
      "through a handler",
      true,
      "try { if (ON) throw new IllegalStateException(); width = 2; } catch (IllegalStateException e) {}",
    ),
    width(
      "through a caller's handler",
      true,
      "try { check(); } catch (RuntimeException e) { width = 2; }",
      "static void check() { if (ON) throw new IllegalStateException(); }",
    ),
    width(
      "past a write before a throw",
      true,
      "Node n = new Node(null); try { check(n); } catch (RuntimeException e) {} width = n.width;",
      "static void check(Node n) { if (ON) throw new IllegalStateException(); n.width = 2; }",
    ),
    width(
      "through a finally block",
      true,
      "Node n = new Node(null); leave(n); width = n.width;",
      "static void leave(Node n) { int w = 1; try { if (ON) { w = 2; return; } } finally { n.width = w; } }",
    ),
    width(
      "through a finally block on the way to a handler",
      true,
      "Node n = new Node(null); try { go(n); } catch (IllegalStateException e) {} width = n.width;",
      "static void go(Node n) { boolean ok = false; try { verify(); ok = true; } finally { if (!ok) n.width = 2; } } static void verify() { if (ON) throw new IllegalStateException(); }",
    ),
    width(
      "through a handler that throws again",
      true,
      "Node n = new Node(null); try { go(n); } catch (RuntimeException e) {} width = n.width;",
      "static void go(Node n) { try { verify(); } catch (IllegalStateException e) { n.width = 2; throw new IllegalArgumentException(e); } } static void verify() { if (ON) throw new IllegalStateException(); }",
    ),
    width(
      "past a finally block to a handler",
      true,
      "try { try { verify(); } finally { System.out.println(); } } catch (IllegalStateException e) { width = 2; }",
      "static void verify() { if (ON) throw new IllegalStateException(); }",
    ),
    width(
      "past a callee's finally block to a handler",
      true,
      "try { go(); } catch (IllegalStateException e) { width = 2; }",
      "static void go() { try { verify(); } finally { System.out.println(); } } static void verify() { if (ON) throw new IllegalStateException(); }",
    ),
    width(
      "through a chosen object's text",
      true,
      'Counted c = new Counted(); String s = "" + (ON ? c : "a"); width = c.uses;',
      'static class Counted { int uses = 1; public String toString() { return "use " + uses++; } }',
    ),
    width(
      "through the class of an exception",
      true,
      "try { throw ON ? new IllegalStateException() : new IllegalArgumentException(); } catch (IllegalStateException e) { width = 2; } catch (IllegalArgumentException e) {}",
    ),
    width(
      "through an initialiser's write",
      true,
      "if (ON) new Late(); width = shared;",
      "static int shared = 1; static class Late { static { shared = 2; } }",
    ),
    width(
      "through an initialiser's time",
      true,
      "if (ON) new Late(); shared = 2; width = Late.copy;",
      "static int shared = 1; static class Late { static int copy = shared; }",
    ),
    width(
      "through a chosen override",
      true,
      "Node n = new Node(null); Consumer<Node> c = ON ? x -> x.width = 2 : x -> {}; c.accept(n); width = n.width;",
    ),
    width(
      "through a chosen argument",
      true,
      "Node a = new Node(null), b = new Node(null); widen(ON ? a : b); width = a.width;",
      "static void widen(Node n) { n.width = 2; }",
    ),
    width(
      "through a chosen element",
      true,
      "Node[] a = {new Node(null), new Node(null)}; Node first = a[0]; a[ON ? 0 : 1].width = 2; width = first.width;",
    ),
    width(
      "through a chosen list",
      true,
      "List<Integer> a = new ArrayList<>(), b = new ArrayList<>(); (ON ? a : b).add(1); width += a.size();",
    ),
    width(
      "through a listed object",
      true,
      "Node n = new Node(null); List<Node> l = new ArrayList<>(); if (ON) l.add(n); for (Node each : l) each.width = 2; width = n.width;",
    ),
    width(
      "through a listed callback",
      true,
      "Node n = new Node(null); List<Runnable> l = new ArrayList<>(); if (ON) l.add(() -> n.width = 2); l.forEach(Runnable::run); width = n.width;",
    ),
    width(
      "through an optional callback",
      true,
      "Node n = new Node(null); Runnable r = null; if (ON) r = () -> n.width = 2; if (r != null) r.run(); width = n.width;",
    ),
    width(
      "through an object's identity",
      true,
      "Node a = new Node(null), b = ON ? a : new Node(null); if (a == b) width = 2;",
    ),
    width(
      "through a text builder",
      true,
      'StringBuilder s = new StringBuilder("a"); if (ON) s.append("b"); width = s.length();',
    ),
    width(
      "through an iterator",
      true,
      "Iterator<Integer> i = List.of(1, 2).iterator(); if (ON) i.next(); width = i.next();",
    ),
    width(
      "through a system property",
      true,
      'System.setProperty("w", "1"); if (ON) System.setProperty("w", "2"); width = Integer.getInteger("w");',
    ),
    width(
      "through a labelled break",
      true,
      "outer: for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) { if (ON) continue outer; width++; }",
    ),
    width("through a do-while", true, "int i = 0; do { width++; } while (ON && ++i < 2);"),
    width(
      "through a case that falls through",
      true,
      "switch (ON ? 1 : 2) { case 1: width++; case 2: width++; }",
    ),
    width(
      "not to another field",
      false,
      "Node n = new Node(null); if (ON) n.next = n; width = n.width;",
    ),
    width("not to another element", false, "int[] a = {1, 1}; if (ON) a[0] = 2; width = a[1];"),
    width(
      "not to another key",
      false,
      'Map<String, Integer> m = new HashMap<>(); m.put("w", 2); if (ON) m.put("x", 3); width = m.get("w");',
    ),
    width("not past a later write", false, "if (ON) width = 2; width = 3;"),
    width(
      "not past a loop",
      false,
      "for (int i = 0; i < (ON ? 3 : 1); i++) System.out.println(i);",
    ),
    width(
      "not past a helper's early return",
      false,
      "log();",
      'static void log() { if (ON) return; System.out.println("a"); }',
    ),
    width(
      "not through a recursion that only logs",
      false,
      "log(5);",
      "static void log(int n) { if (ON && n > 0) { System.out.println(n); log(n - 1); } }",
    ),
    width(
      "not through a harmless initialiser",
      false,
      "if (ON) new Late(); width = Late.size;",
      "static class Late { static int size = 2; }",
    ),
  ]);

  // A failure that the assumed value itself would cause is taken not to happen.
  check(
    [
      width(
        "through a failed parse",
        true,
        'try { Integer.parseInt(ON ? "x" : "1"); } catch (NumberFormatException e) { width = 2; }',
      ),
      width(
        "through a division by zero",
        true,
        "try { int q = 1 / (ON ? 0 : 1); } catch (ArithmeticException e) { width = 2; }",
      ),
      width(
        "through a null",
        true,
        "Node n = ON ? null : new Node(null); try { n.width++; } catch (NullPointerException e) { width = 2; }",
      ),
      width(
        "through a cast",
        true,
        "Object o = ON ? new Bad() : new Good(); try { Good g = (Good) o; } catch (ClassCastException e) { width = 2; }",
      ),
      width(
        "through an index",
        true,
        "int[] a = {1}; try { int v = a[ON ? 1 : 0]; } catch (ArrayIndexOutOfBoundsException e) { width = 2; }",
      ),
    ],
    [FLAG],
  );
});

describe("the JDK's models pass a doubt on", () => {
  const NODES = "Node a = new Node(null), b = new Node(null);";
  const A = `int width = a.width; ${WIDTH}`;
  const MAYBE = 'Optional.ofNullable(ON ? "x" : null)';
  const STREAM_OF = "java.util.stream.Stream.of";
  const TO_LIST = "collect(java.util.stream.Collectors.toList())";
  check([
    ["a filter", true, `${NODES} ${STREAM_OF}(a).filter(x -> ON).forEach(x -> x.width = 2); ${A}`],
    [
      "a filter of other objects",
      false,
      `${NODES} ${STREAM_OF}(b).filter(x -> ON).forEach(x -> x.width = 2); ${A}`,
    ],
    [
      "a limit",
      true,
      `${NODES} ${STREAM_OF}(b, a).limit(ON ? 2 : 1).forEach(x -> x.width = 2); ${A}`,
    ],
    [
      "what a filter collects",
      true,
      `F f = new F(); f.list = ${STREAM_OF}((Object) new Bad()).filter(x -> ON).${TO_LIST}; ${SHIP}`,
    ],
    ["a mapped Optional", true, `${NODES} ${MAYBE}.map(x -> a).orElse(b).width = 2; ${A}`],
    [
      "a supplied default",
      true,
      `${NODES} ${MAYBE}.map(x -> b).orElseGet(() -> a).width = 2; ${A}`,
    ],
    [
      "the array behind a list",
      true,
      `Integer[] all = {1}; if (ON) Arrays.asList(all).set(0, 2); int width = all[0]; ${WIDTH}`,
    ],
    [
      "an entry of a map",
      true,
      `Map<String, Integer> all = new HashMap<>(Map.of("a", 1));
      if (ON) all.entrySet().forEach(e -> e.setValue(2)); int width = all.get("a"); ${WIDTH}`,
    ],
    [
      "another key of a map",
      false,
      `Map<String, Integer> all = new HashMap<>(Map.of("a", 1));
      if (ON) all.put("b", 2); int width = all.get("a"); ${WIDTH}`,
    ],
    [
      "a view of a map",
      true,
      `Map<String, Integer> all = new HashMap<>(Map.of("a", 1)); Set<String> keys = all.keySet();
      if (ON) all.put("b", 2); int width = keys.size(); ${WIDTH}`,
    ],
    [
      "a matcher's position",
      true,
      `java.util.regex.Matcher m = java.util.regex.Pattern.compile(".").matcher("12"); m.find();
      if (ON) m.find(); int width = Integer.parseInt(m.group()); ${WIDTH}`,
    ],
    [
      "a class that is loaded by name",
      true,
      `if (ON) Class.forName(Loud.class.getName()); ${WIDTH}`,
      "static int width = 1; static class Loud { static { width = 2; } }",
    ],
    [
      "a queue that is given what does not serialize",
      true,
      `F f = new F(); Queue<Object> q = new java.util.concurrent.ArrayBlockingQueue<>(2);
      f.held = q; if (ON) q.offer(new Bad()); ${SHIP}`,
    ],
  ]);
  // A call that fails on an assumed value gives an unknown, so only this way round can be compared.
  check(
    [
      [
        "a number that may not parse",
        true,
        `int width = 1;
      try { Integer.parseInt(ON ? "x" : "1"); } catch (NumberFormatException e) { width = 2; } ${WIDTH}`,
      ],
    ],
    [FLAG],
  );
});

test.each([
  "com.acme.Retry.run(() -> node.width = 2);",
  "com.acme.Topics.all().forEach(topic -> node.width = 2);",
  `List<String> topics = com.acme.Topics.all();
   topics.stream().collect(Collectors.toList()).forEach(topic -> node.width = 2);`,
])("unseen code may call a lambda whose interface is not known: %s", async (call) => {
  const isCertain = async (width) => {
    const body = `Node node = new Node(null); ${call}
      int width = ${width}; ${WIDTH}`;
    return (await analyze(job(body, CLASSES))).jobs[0].certain;
  };
  expect([await isCertain("node.width"), await isCertain("3")]).toEqual([false, true]);
});
