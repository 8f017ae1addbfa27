/** Sources and sinks. */

import type { Choice, Job } from "./job.ts";

const NO_MARKS = "WatermarkStrategy.noWatermarks()";
const LENGTH = ".map(line -> (long) line.length())";
const FILES = 'FileSink.forRowFormat(new Path("file:///out"), new SimpleStringEncoder<Long>())';
const COMPACTION =
  ".enableCompact(FileCompactStrategy.Builder.newBuilder().setSizeThreshold(9).build(), new ConcatFileCompactor())";

export function addSource(job: Job): void {
  const unbounded = job.bounded ? 0.03 : 1;
  const serial = job.random.chance(0.3);
  const sources = serial ? serialSources(job, unbounded) : parallelSources(job, unbounded);
  job.declare(job.choose(sources), { serial });
}

function serialSources(job: Job, unbounded: number): Choice[] {
  return [
    [2, () => "env.fromElements(1L, 2L)"],
    [1, () => "env.fromCollection(Arrays.asList(1L, 2L))"],
    [job.since("1.19") && 2, () => "env.fromData(1L, 2L)"],
    [2 * unbounded, () => `env.addSource(new Ticks()${job.maybe(0.5, () => ', "Ticks"')})`],
  ];
}

function parallelSources(job: Job, unbounded: number): Choice[] {
  const lines = (source: string, serial = false) => source + job.settings({ serial }) + LENGTH;
  const files = () =>
    `FileSource.forRecordStreamFormat(new TextLineInputFormat(), new Path("file:///in"))${job.maybe(
      unbounded / 2,
      () => ".monitorContinuously(Duration.ofSeconds(5))",
    )}.build()`;
  const watch = () => (job.random.chance(unbounded / 2) ? "CONTINUOUSLY" : "ONCE");
  return [
    [10, () => "env.fromSequence(1, 99)"],
    [2, () => `env.fromSource(new NumberSequenceSource(1, 9), ${NO_MARKS}, "Numbers")`],
    [2 * unbounded, () => `env.fromSource(new Endless(), ${NO_MARKS}, "Endless", Types.LONG)`],
    [2, () => lines(`env.fromSource(${files()}, ${NO_MARKS}, "Files")`)],
    [6 * unbounded, () => "env.addSource(new ParallelTicks())"],
    [2 * unbounded, () => lines('env.socketTextStream("localhost", 9999)', true)],
    [job.isLegacy && unbounded, () => "env.generateSequence(1, 9)"],
    [1, () => "env.fromParallelCollection(new NumberSequenceIterator(1, 9), Types.LONG)"],
    [unbounded, () => "env.createInput(new Counting(), Types.LONG)"],
    [job.isLegacy && 1, () => lines('env.readTextFile("file:///in")')],
    [
      1,
      () => `env.readFile(new Lengths(), "file:///in", FileProcessingMode.PROCESS_${watch()}, 9)`,
    ],
    [0.5, () => 'env.createInput(new Lengths("file:///in"), Types.LONG)'],
  ];
}

export function addSink(job: Job): void {
  const input = job.random.chance(0.1) ? job.keyed() : job.input();
  if (job.random.chance(0.5)) {
    job.add(`${input}.${job.choose(legacySinks(job))}${job.settings({ sink: "legacy" })};`);
    return;
  }
  const sink = job.choose(modernSinks(job));
  const settings = job.settings({ sink: "v2", needsUid: /Compact|Reviewed/.test(sink) });
  const hashes = job.maybe(
    0.03,
    () => `, CustomSinkOperatorUidHashes.builder().setWriterUidHash("${"b".repeat(32)}").build()`,
  );
  job.add(`${input}.sinkTo(${sink}${hashes})${settings};`);
}

function legacySinks(job: Job): Choice[] {
  return [
    [8, () => "print()"],
    [1, () => 'printToErr("error")'],
    [4, () => "addSink(new Drain())"],
    [job.isLegacy && 1, () => 'writeAsText("file:///out")'],
    [job.isLegacy && 0.5, () => 'map(new Pairing()).writeAsCsv("file:///out")'],
    [1, () => "writeUsingOutputFormat(new Dump())"],
    [1, () => 'map(v -> "n" + v).writeToSocket("localhost", 9999, new SimpleStringSchema())'],
  ];
}

function modernSinks(job: Job): Choice[] {
  return [
    [5, () => "new PlainSink()"],
    [3, () => "new CommittingSink()"],
    [2, () => "new PreparedSink()"],
    [2, () => "new ReviewedSink()"],
    [2, () => "new GloballyCommittingSink()"],
    [
      job.isLegacy && 1,
      () => `new FirstSink(${job.random.chance(0.5)}, ${job.random.chance(0.3)})`,
    ],
    [3, () => `${FILES}.build()`],
    [2, () => `${FILES}${COMPACTION}.build()`],
    [0.5, () => `${FILES}.disableCompact().build()`],
  ];
}
