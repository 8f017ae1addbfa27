import { mkdirSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { type Joblens, load, type SourceFile } from "joblens";
import { nodeTool, ROOT, run } from "../../scripts/setup/process.ts";
import { flinkJvm } from "../conformance/jvm.ts";
import { LineProcess } from "../support/line_process.ts";
import { fanOut, oneToALine } from "./jobs.ts";
import {
  amount,
  expectSameChains,
  FLINK,
  median,
  processCost,
  row,
  SETTINGS,
  table,
  target,
  times,
  warmTime,
} from "./measure.ts";

const CLASSES = join(ROOT, "build/bench");
const SOURCES = join(ROOT, "tests/bench/java/joblens/probe");
const WORD_COUNT = "tests/cases/first/SocketWordCount.java";
const COLD_ROUNDS = 7;
const WARM_ROUNDS = 30;

interface Jdk {
  java: string;
  javac: string;
  classpath: string[];
  /** Only what Flink needs: the JVM keeps its default compilers and collector. */
  options: string[];
}

function prepareJdk(): Jdk {
  const { java, classpath, options } = flinkJvm(FLINK);
  const javac = join(dirname(java), "javac");
  mkdirSync(CLASSES, { recursive: true });
  const sources = readdirSync(SOURCES).map((name) => join(SOURCES, name));
  run(javac, ["-proc:none", "-cp", classpath, "-d", CLASSES, ...sources]);
  return { java, javac, options, classpath: ["-cp", CLASSES + delimiter + classpath] };
}

function compare(work: string, unit: string, ours: number, flinks: number, least: number): void {
  const ratio = flinks / ours;
  row(
    work,
    amount(ours, unit),
    amount(flinks, unit),
    times(ratio),
    target(times(least), ratio >= least),
  );
}

function coldWordCount({ java, javac, classpath, options }: Jdk): void {
  const rounds = Array.from({ length: COLD_ROUNDS }, () => {
    const compile = processCost(javac, ["-proc:none", ...classpath, "-d", CLASSES, WORD_COUNT]);
    const graph = processCost(java, [
      ...options,
      ...classpath,
      "joblens.probe.GraphOnly",
      "SocketWordCount",
    ]);
    const ours = processCost(nodeTool("joblens"), [
      "analyze",
      WORD_COUNT,
      "--flink",
      FLINK,
      "--format=json",
    ]);
    expectSameChains(JSON.parse(ours.output), Number(graph.output));
    return { ours, flink: { ms: compile.ms + graph.ms, mib: Math.max(compile.mib, graph.mib) } };
  });
  const both = (key: "ms" | "mib") =>
    [
      median(rounds.map(({ ours }) => ours[key])),
      median(rounds.map(({ flink }) => flink[key])),
    ] as const;
  compare("Word count, whole process, against javac and Flink", "ms", ...both("ms"), 10);
  compare("The same, peak memory", "MiB", ...both("mib"), 3);
}

/** The first half of the rounds warms the JVM up. */
async function warm(joblens: Joblens, jdk: Jdk, files: SourceFile[]) {
  const jvm = new LineProcess(jdk.java, [...jdk.options, ...jdk.classpath, "joblens.probe.Bench"]);
  const rounds: [javac: number, flink: number, vertices: number][] = [];
  while (rounds.length < WARM_ROUNDS) {
    rounds.push(JSON.parse(await jvm.ask(JSON.stringify({ files, main: "Job" }))));
  }
  jvm.close();
  const analyze = () => joblens.analyze({ ...SETTINGS, files });
  expectSameChains(analyze(), rounds[0]?.[2] ?? 0);
  const measured = rounds.slice(WARM_ROUNDS / 2);
  return {
    ours: warmTime(analyze),
    flink: median(measured.map(([, flink]) => flink)),
    withJavac: median(measured.map(([javac, flink]) => javac + flink)),
  };
}

export async function flink(): Promise<void> {
  const joblens = await load();
  const jdk = prepareJdk();
  table("Work", "Joblens", `Flink ${FLINK}`, "Ratio", "Target");
  coldWordCount(jdk);
  const lines = await warm(joblens, jdk, oneToALine(1000));
  compare(
    "1,000 operators, one to a line, against warm javac and Flink",
    "ms",
    lines.ours,
    lines.withJavac,
    20,
  );
  const loop = await warm(joblens, jdk, fanOut(10_000));
  compare("10,000 operators from a loop, against warm Flink alone", "ms", loop.ours, loop.flink, 5);
}
