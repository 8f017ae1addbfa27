/** The classes that a job names: its own, as source, and Flink's, as imports. */

import { importsFor } from "./imports.ts";
import type { Job } from "./job.ts";

const OUT = "Collector<Long> out";
const MATCH = "Map<String, List<Long>> match";
const OPERATOR = "extends AbstractStreamOperator<Long> implements";
const TICKS = "public void run(SourceContext<Long> context) {} public void cancel() {}";
const both = (head: string, tail: string, methods: [string, string]) =>
  `${head} { ${methods.map((method) => `public ${method} ${tail}`).join(" ")} }`;

const V1 = "org.apache.flink.api.connector.sink";
const optionalSerializer = (of: string, present: string) =>
  `public Optional<SimpleVersionedSerializer<Long>> get${of}Serializer() { if (${present}) return Optional.of(new Bytes()); return Optional.empty(); }`;

const FUNCTIONS: Record<string, string> = {
  Ticks: `implements SourceFunction<Long> { ${TICKS} }`,
  ParallelTicks: `extends RichParallelSourceFunction<Long> { ${TICKS} }`,
  Endless:
    "extends NumberSequenceSource { Endless() { super(1, 9); } public Boundedness getBoundedness() { return Boundedness.CONTINUOUS_UNBOUNDED; } }",
  Counting:
    "extends GenericInputFormat<Long> { public boolean reachedEnd() { return true; } public Long nextRecord(Long v) { return v; } }",
  Lengths:
    "extends DelimitedInputFormat<Long> { Lengths() {} Lengths(String path) { setFilePath(path); } public Long readRecord(Long v, byte[] bytes, int at, int length) { return v; } }",
  Drain: "extends RichSinkFunction<Long> { public void invoke(Long v, Context context) {} }",
  Dump: 'extends FileOutputFormat<Long> { Dump() { super(new Path("file:///out")); } public void writeRecord(Long v) {} }',
  FirstSink: `implements ${V1}.Sink<Long, Long, Long, Long> { final boolean commits, globally; FirstSink(boolean commits, boolean globally) { this.commits = commits; this.globally = globally; } public ${V1}.SinkWriter<Long, Long, Long> createWriter(InitContext context, List<Long> state) { return null; } public Optional<${V1}.Committer<Long>> createCommitter() { if (!commits) return Optional.empty(); return Optional.of(new FirstCommitter()); } public Optional<${V1}.GlobalCommitter<Long, Long>> createGlobalCommitter() { return Optional.empty(); } ${optionalSerializer("WriterState", "false")} ${optionalSerializer("Committable", "commits || globally")} ${optionalSerializer("GlobalCommittable", "globally")} }`,
  FirstCommitter: `implements ${V1}.Committer<Long> { public List<Long> commit(List<Long> all) { return all; } public void close() {} }`,
  Bytes:
    "implements SimpleVersionedSerializer<Long> { public int getVersion() { return 1; } public byte[] serialize(Long v) { return null; } public Long deserialize(int version, byte[] bytes) { return 1L; } }",
  Modulo:
    "implements Partitioner<Long> { public int partition(Long key, int count) { return 0; } }",
  Pairing:
    "implements MapFunction<Long, Tuple2<Long, Long>> { public Tuple2<Long, Long> map(Long v) { return Tuple2.of(v, v); } }",
  Pass: `extends ProcessFunction<Long, Long> { public void processElement(Long v, Context context, ${OUT}) {} }`,
  KeyedPass: `extends KeyedProcessFunction<Long, Long, Long> { public void processElement(Long v, Context context, ${OUT}) {} }`,
  Lookup:
    "implements AsyncFunction<Long, Long> { public void asyncInvoke(Long v, ResultFuture<Long> result) {} }",
  Whole: `implements MapPartitionFunction<Long, Long> { public void mapPartition(Iterable<Long> all, ${OUT}) {} }`,
  Total:
    "implements AggregateFunction<Long, Long, Long> { public Long createAccumulator() { return 0L; } public Long add(Long v, Long sum) { return v + sum; } public Long getResult(Long sum) { return sum; } public Long merge(Long a, Long b) { return a + b; } }",
  Summary: `<W extends Window> extends ProcessWindowFunction<Long, Long, Long, W> { public void process(Long key, Context context, Iterable<Long> all, ${OUT}) {} }`,
  Digest: `<W extends Window> implements WindowFunction<Long, Long, Long, W> { public void apply(Long key, W window, Iterable<Long> all, ${OUT}) {} }`,
  AllSummary: `<W extends Window> extends ProcessAllWindowFunction<Long, Long, W> { public void process(Context context, Iterable<Long> all, ${OUT}) {} }`,
  AllDigest: `<W extends Window> implements AllWindowFunction<Long, Long, W> { public void apply(W window, Iterable<Long> all, ${OUT}) {} }`,
  Either: both("implements CoMapFunction<Long, Long, Long>", "(Long v) { return v; }", [
    "Long map1",
    "Long map2",
  ]),
  Both: both("implements CoFlatMapFunction<Long, Long, Long>", `(Long v, ${OUT}) {}`, [
    "void flatMap1",
    "void flatMap2",
  ]),
  CoPass: both(
    "extends CoProcessFunction<Long, Long, Long>",
    `(Long v, Context context, ${OUT}) {}`,
    ["void processElement1", "void processElement2"],
  ),
  KeyedCoPass: both(
    "extends KeyedCoProcessFunction<Long, Long, Long, Long>",
    `(Long v, Context context, ${OUT}) {}`,
    ["void processElement1", "void processElement2"],
  ),
  Ruled: both("extends BroadcastProcessFunction<Long, Long, Long>", `context, ${OUT}) {}`, [
    "void processElement(Long v, ReadOnlyContext",
    "void processBroadcastElement(Long v, Context",
  ]),
  KeyedRuled: both(
    "extends KeyedBroadcastProcessFunction<Long, Long, Long, Long>",
    `context, ${OUT}) {}`,
    ["void processElement(Long v, ReadOnlyContext", "void processBroadcastElement(Long v, Context"],
  ),
  Joined:
    "implements JoinFunction<Long, Long, Long> { public Long join(Long a, Long b) { return a; } }",
  Grouped: `implements CoGroupFunction<Long, Long, Long> { public void coGroup(Iterable<Long> a, Iterable<Long> b, ${OUT}) {} }`,
  Near: `extends ProcessJoinFunction<Long, Long, Long> { public void processElement(Long a, Long b, Context context, ${OUT}) {} }`,
  Positive: "extends SimpleCondition<Long> { public boolean filter(Long v) { return v > 0; } }",
  Matched: `extends PatternProcessFunction<Long, Long> { public void processMatch(${MATCH}, Context context, ${OUT}) {} }`,
  Selected: `implements PatternSelectFunction<Long, Long> { public Long select(${MATCH}) { return 1L; } }`,
  TimedOut: `implements PatternTimeoutFunction<Long, Long> { public Long timeout(${MATCH}, long at) { return at; } }`,
  Relay: `${OPERATOR} OneInputStreamOperator<Long, Long> { public void processElement(StreamRecord<Long> v) {} }`,
  PairRelay: both(
    `${OPERATOR} TwoInputStreamOperator<Long, Long, Long>`,
    "(StreamRecord<Long> v) {}",
    ["void processElement1", "void processElement2"],
  ),
  RelayFactory:
    "extends AbstractStreamOperatorFactory<Long> implements OneInputStreamOperatorFactory<Long, Long> { public <T extends StreamOperator<Long>> T createStreamOperator(StreamOperatorParameters<Long> parameters) { return null; } public Class<? extends StreamOperator> getStreamOperatorClass(ClassLoader loader) { return StreamOperator.class; } }",
  YieldingFactory: "extends RelayFactory implements YieldingOperatorFactory<Long> {}",
};

/** The interfaces of operators and of Sink V2 changed in 1.19 and again in 2.0. */
function versionedClasses(job: Job): Record<string, string> {
  const split = job.since("1.19");
  const hook = (place: string) => `${split ? "Supports" : "With"}${place}Topology`;
  const context = job.isLegacy ? "InitContext" : "WriterInitContext";
  const messages = "DataStream<CommittableMessage<Long>>";
  const serializer = (of: string) =>
    `public SimpleVersionedSerializer<Long> get${of}Serializer() { return null; }`;
  const committer = `public Committer<Long> createCommitter(${split ? "CommitterInitContext context" : ""}) { return null; } ${serializer("Committable")}`;
  const strategy = job.random.pick([
    "chainingStrategy = ChainingStrategy.ALWAYS",
    "setChainingStrategy(ChainingStrategy.ALWAYS)",
  ]);
  const preparation = job.random.pick([
    "rebalance()",
    'map(v -> v).name("Prepare")',
    "keyBy(v -> v).map(v -> v).setParallelism(2)",
    'filter(v -> v > 0).slotSharingGroup("b").startNewChain()',
  ]);
  return {
    EagerRelay: `extends Relay { EagerRelay() { ${job.isLegacy ? `${strategy};` : ""} } }`,
    PlainSink: `implements Sink<Long> { public SinkWriter<Long> createWriter(${context} context) { return null; } }`,
    CommittingSink: split
      ? `extends PlainSink implements SupportsCommitter<Long> { ${committer} }`
      : `implements TwoPhaseCommittingSink<Long, Long> { public PrecommittingSinkWriter<Long, Long> createWriter(InitContext context) { return null; } ${committer} }`,
    PreparedSink: `extends PlainSink implements ${hook("PreWrite")}<Long> { public DataStream<Long> addPreWriteTopology(DataStream<Long> input) { return input.${preparation}; } }`,
    ReviewedSink: `extends CommittingSink implements ${hook("PreCommit")}<Long, Long> { ${serializer("WriteResult")} public ${messages} addPreCommitTopology(${messages} input) { return input.filter(message -> true).uid("review"); } }`,
    GloballyCommittingSink: `extends CommittingSink implements ${hook("PostCommit")}<${split ? "" : "Long, "}Long> { public void addPostCommitTopology(${messages} input) { StandardSinkTopologies.addGlobalCommitter(input, () -> null, () -> null); } }`,
  };
}

export function completeFile(job: Job, options: string): string {
  const known = new Map(Object.entries({ ...FUNCTIONS, ...versionedClasses(job) }));
  const main = job.lines.map((line) => `        ${line}\n`).join("");
  // A set visits what is added while it is being walked.
  const words = new Set(main.match(/\w+/g));
  let classes = "";
  for (const word of words) {
    const source = known.get(word);
    if (!source) continue;
    classes += `\n    static class ${word} ${source}\n`;
    for (const inner of source.match(/(?<!sink\.)\b\w+/g) ?? []) words.add(inner);
  }
  const head = `${options && `// options:${options}\n`}${importsFor(words, job.isLegacy)}`;
  const start = "    public static void main(String[] args) throws Exception {";
  return `${head}\npublic class ${job.target.name} {\n${start}\n${main}    }\n${classes}}\n`;
}
