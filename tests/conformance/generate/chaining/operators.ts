/** Everything between a source and a sink. */

import type { Choice, Job } from "./job.ts";

const SUM = "(a, b) -> a + b";
const PAIR = "Types.TUPLE(Types.LONG, Types.LONG)";

export function addOperator(job: Job): void {
  const declare = (choices: (job: Job) => Choice[], serial = false) =>
    job.declare(job.choose(choices(job)), { serial });
  job.choose([
    [30, () => declare(oneInput)],
    [8, () => declare(keyed)],
    [7, () => declare(windows)],
    [4, () => declare(allWindows, true)],
    [7, () => declare(twoInputs)],
    [4, () => declare(joins)],
    [2, () => addPattern(job)],
    [3, () => addSideOutput(job)],
    [3, () => addMultipleInput(job)],
    [job.isLegacy && (job.bounded ? 0.1 : 1.5), () => addIteration(job)],
    [job.since("1.20") && 1.5, () => declare(partitionWindows)],
  ]);
}

function oneInput(job: Job): Choice[] {
  const wait = (retry: string) =>
    `AsyncDataStream.${job.random.pick(["", "un"])}orderedWait${retry}`;
  const retries = "new AsyncRetryStrategies.FixedDelayRetryStrategyBuilder<Long>(3, 9L).build()";
  const collect = "flatMap((Long v, Collector<Long> out) -> out.collect(v))";
  const own = () => job.random.pick(["Relay", "EagerRelay", "RelayFactory", "YieldingFactory"]);
  const cached = () => {
    job.usesCache = true;
    return `${job.stream()}.cache().map(v -> v + 1)`;
  };
  return [
    [8, () => `${job.input()}.map(v -> v + 1)`],
    [4, () => `${job.input()}.filter(v -> v > 0)`],
    [2, () => `${job.input()}.${collect}.returns(Types.LONG)`],
    [0.1, () => `${job.input()}.${collect}`],
    [2, () => `${job.input()}.process(new Pass())`],
    [
      3,
      () =>
        `${job.input()}.assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps())`,
    ],
    [3, () => `${wait("")}(${job.input()}, new Lookup(), 5, TimeUnit.SECONDS)`],
    [
      job.since("1.16") && 0.5,
      () => `${wait("WithRetry")}(${job.input()}, new Lookup(), 5, TimeUnit.SECONDS, ${retries})`,
    ],
    [4, () => `${job.input()}.transform("Own", Types.LONG, new ${own()}())`],
    [
      0.5,
      () => `${job.input()}.transform("Own map", Types.LONG, new StreamMap<Long, Long>(v -> v))`,
    ],
    [0.5, () => `${job.input()}.map(new Pairing()).<Tuple1<Long>>project(0).map(t -> t.f0)`],
    [0.5, () => `${job.input()}.map(v -> Tuple2.of(v, v)).returns(${PAIR}).map(t -> t.f0)`],
    [0.05, () => `${job.input()}.map(v -> Tuple2.of(v, v)).map(t -> t.f0)`],
    [job.since("1.16") && 0.3, cached],
    [
      job.isLegacy && 0.3,
      () => `${job.input()}.map(new Pairing()).partitionCustom(new Modulo(), "f0").map(t -> t.f0)`,
    ],
  ];
}

function keyed(job: Job): Choice[] {
  return [
    [3, () => `${job.keyed()}.reduce(${SUM})`],
    [3, () => `${job.keyed()}.${job.random.pick(["sum", "min", "max"])}(0)`],
    [3, () => `${job.keyed()}.process(new KeyedPass())`],
    [job.isLegacy && 1, () => `${job.keyed()}.process(new Pass())`],
    [2, () => `${job.keyed()}.map(v -> v * 2)`],
    [1, () => `${job.keyed()}.transform("Own keyed", Types.LONG, new EagerRelay())`],
    [job.isLegacy && 1, () => `${job.input()}.map(new Pairing()).keyBy(0).maxBy(1).map(t -> t.f1)`],
    [0.1, () => `${job.keyed()}.rebalance().map(v -> v)`],
  ];
}

function assigner(job: Job): string {
  const time = job.random.pick(["Event", "Processing"]);
  return job.choose([
    [3, () => `Tumbling${time}TimeWindows.of(${job.seconds(5)})`],
    [2, () => `Sliding${time}TimeWindows.of(${job.seconds(10)}, ${job.seconds(5)})`],
    [2, () => `${time}TimeSessionWindows.withGap(${job.seconds(5)})`],
    [1, () => "GlobalWindows.create()"],
  ]);
}

function window(job: Job, all: "" | "All"): string {
  const timed = () =>
    `window${all}(Tumbling${job.random.pick(["Event", "Processing"])}TimeWindows.of(${job.seconds(5)}))`;
  const opened = job.choose([
    [6, timed],
    [2, () => `window${all}(SlidingEventTimeWindows.of(${job.seconds(10)}, ${job.seconds(5)}))`],
    [2, () => `window${all}(ProcessingTimeSessionWindows.withGap(${job.seconds(5)}))`],
    [1, () => `window${all}(EventTimeSessionWindows.<Long>withDynamicGap(v -> 5L))`],
    [1, () => `window${all}(GlobalWindows.create())`],
    [2, () => `countWindow${all}(10${job.maybe(0.5, () => ", 5")})`],
    [
      job.isLegacy && 2,
      () => `timeWindow${all}(Time.seconds(10)${job.maybe(0.5, () => ", Time.seconds(5)")})`,
    ],
  ]);
  const options = [
    job.maybe(0.1, () => ".trigger(CountTrigger.of(3))"),
    job.maybe(0.1, () => ".evictor(CountEvictor.of(3))"),
    job.maybe(0.1, () => `.allowedLateness(${job.seconds(1)})`),
    job.maybe(0.1, () => '.sideOutputLateData(new OutputTag<Long>("late") {})'),
  ];
  return `${all ? job.input() : job.keyed()}.${opened}${options.join("")}`;
}

function windowFunctions(job: Job, all: "" | "All"): Choice[] {
  const second = () => job.random.pick([`new ${all}Summary<>()`, `new ${all}Digest<>()`]);
  const call = (text: () => string) => () => `${window(job, all)}.${text()}`;
  return [
    [3, call(() => `reduce(${SUM})`)],
    [2, call(() => `${job.random.pick(["sum", "min", "max"])}(0)`)],
    [2, call(() => "aggregate(new Total())")],
    [2, call(() => `process(new ${all}Summary<>(), Types.LONG)`)],
    [1, call(() => `apply(new ${all}Digest<>(), Types.LONG)`)],
    [2, call(() => `reduce(${SUM}, ${second()}, Types.LONG)`)],
    [2, call(() => `aggregate(new Total(), ${second()})`)],
  ];
}

const windows = (job: Job) => windowFunctions(job, "");
const allWindows = (job: Job) => windowFunctions(job, "All");

function partitionWindows(job: Job): Choice[] {
  const full = () => `${job.random.chance(0.3) ? job.keyed() : job.input()}.fullWindowPartition()`;
  return [
    [1, () => `${full()}.reduce(${SUM})`],
    [1, () => `${full()}.aggregate(new Total())`],
    [1, () => `${full()}.mapPartition(new Whole())`],
    [1, () => `${full()}.sortPartition(v -> v, Order.ASCENDING)`],
  ];
}

function twoInputs(job: Job): Choice[] {
  const connected = () => `${job.input()}.connect(${job.input()})`;
  const keyedPair = () =>
    job.random.chance(0.5)
      ? `${connected()}.keyBy(v -> v, v -> v)`
      : `${job.keyed()}.connect(${job.keyed()})`;
  const rules = () =>
    `connect(${job.input()}.broadcast(new MapStateDescriptor<>("rules", Types.LONG, Types.LONG)))`;
  return [
    [3, () => `${connected()}.map(new Either())`],
    [1, () => `${keyedPair()}.flatMap(new Both())`],
    [2, () => `${job.random.chance(0.7) ? connected() : keyedPair()}.process(new CoPass())`],
    [2, () => `${job.random.chance(0.03) ? connected() : keyedPair()}.process(new KeyedCoPass())`],
    [1, () => `${connected()}.transform("Own pair", Types.LONG, new PairRelay())`],
    [2, () => `${job.input()}.${rules()}.process(new Ruled())`],
    [2, () => `${job.keyed()}.${rules()}.process(new KeyedRuled())`],
  ];
}

function joins(job: Job): Choice[] {
  const windowed = (call: string, body: string) =>
    `((SingleOutputStreamOperator<Long>) ${job.input()}.${call}(${job.input()}).where(v -> v).equalTo(v -> v)` +
    `.window(${assigner(job)})${job.maybe(0.2, () => ".trigger(CountTrigger.of(2))")}.${job.isLegacy && job.random.chance(0.3) ? "with" : "apply"}(${body}))`;
  const bounds = () => `between(${job.seconds(-1)}, ${job.seconds(1)})`;
  return [
    [2, () => windowed("join", "new Joined()")],
    [2, () => windowed("coGroup", "new Grouped()")],
    [2, () => `${job.keyed()}.intervalJoin(${job.keyed()}).${bounds()}.process(new Near())`],
  ];
}

function addPattern(job: Job): string {
  const serial = job.random.chance(0.4);
  const pattern = `Pattern.<Long>begin("a").where(new Positive())${job.maybe(0.5, () => '.followedBy("b").times(2)')}`;
  const matches = `CEP.pattern(${serial ? job.input() : job.keyed()}, ${pattern})`;
  const selection = job.random.pick([
    "process(new Matched())",
    "inProcessingTime().select(new Selected())",
    'select(new OutputTag<Long>("late") {}, new TimedOut(), new Selected())',
  ]);
  return job.declare(`${matches}.${selection}`, { serial });
}

function addSideOutput(job: Job): string {
  const main = job.declare(`${job.input()}.process(new Pass())`);
  const tag = job.random.pick([
    'new OutputTag<Long>("side") {}',
    'new OutputTag<>("side", Types.LONG)',
  ]);
  return job.declare(
    `${main}.getSideOutput(${tag})${job.maybe(0.2, () => ".rescale()")}.map(v -> v + 2)`,
  );
}

function addMultipleInput(job: Job): string {
  const name = job.fresh("multi");
  const parallelism = job.random.chance(0.8) ? "env.getParallelism()" : job.parallelism();
  job.add(
    `MultipleInputTransformation<Long> ${name} = new MultipleInputTransformation<>("Multi", new RelayFactory(), Types.LONG, ${parallelism});`,
  );
  for (let left = job.random.int(1, 3); left > 0; left--) {
    const own = () =>
      `env.fromSequence(1, 9)${job.settings({})}${job.maybe(0.1, () => `.union(${job.stream()})`)}`;
    job.add(
      `${name}.addInput(${job.random.chance(0.6) ? own() : job.input()}.getTransformation());`,
    );
  }
  const strategy = job.random.chance(0.8) ? "HEAD_WITH_SOURCES" : "ALWAYS";
  job.add(`${name}.setChainingStrategy(ChainingStrategy.${strategy});`);
  if (job.random.chance(0.5)) job.add(`env.addOperator(${name});`);
  return job.declare(`new MultipleConnectedStreams(env).transform(${name})`);
}

function addIteration(job: Job): string {
  const loop = job.fresh("loop");
  const input = job.input();
  const connected = job.random.chance(0.3);
  job.add(
    connected
      ? `IterativeStream.ConnectedIterativeStreams<Long, Long> ${loop} = ${input}.iterate().withFeedbackType(Types.LONG);`
      : `IterativeStream<Long> ${loop} = ${input}.iterate(500);`,
  );
  const body = job.declare(`${loop}.map(${connected ? "new Either()" : "v -> v - 1"})`);
  const width = connected ? `${loop}.getFirstInput()` : loop;
  const fitted = job.maybe(0.9, () => `.setParallelism(${width}.getParallelism())`);
  if (job.random.chance(0.97)) job.add(`${loop}.closeWith(${body}.filter(v -> v > 0)${fitted});`);
  return body;
}
