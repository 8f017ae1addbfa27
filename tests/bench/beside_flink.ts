import { setTimeout } from "node:timers/promises";
import { type Joblens, load, type SourceFile } from "joblens";
import { nodeTool } from "../../scripts/setup/process.ts";
import { LineProcess } from "../support/line_process.ts";
import { CLASSES, type Jdk, prepareJdk } from "./jdk.ts";
import { fanOut, functionStyles, oneToALine } from "./jobs.ts";
import {
  amount,
  expectSameChains,
  FLINK,
  meanTime,
  medians,
  processCost,
  row,
  SETTINGS,
  table,
  times,
  WORD_COUNT,
  warmUp,
} from "./measure.ts";

const JVM_WARM_UP_ROUNDS = 15;
/** Each side goes on compiling and collecting after its turn, which would slow the other. */
const SETTLING_MS = 300;

function compare(work: string, unit: string, ours: number, flinks: number): void {
  row(work, amount(ours, unit), amount(flinks, unit), times(flinks / ours));
}

async function coldWordCount({ java, javac, classpath, options }: Jdk): Promise<void> {
  const compiling = ["-proc:none", ...classpath, "-d", CLASSES, WORD_COUNT];
  const running = [...options, ...classpath, "joblens.probe.GraphOnly", "SocketWordCount"];
  const analysing = ["analyze", WORD_COUNT, "--flink", FLINK, "--format=json"];
  const { ms, mib, flinkMs, addedMib, largerMib } = await medians(() => {
    const compile = processCost(javac, compiling);
    const graph = processCost(java, running);
    const ours = processCost(nodeTool("joblens"), analysing);
    expectSameChains(JSON.parse(ours.output), Number(graph.output));
    return {
      ms: ours.ms,
      mib: ours.mib,
      flinkMs: compile.ms + graph.ms,
      addedMib: compile.mib + graph.mib,
      largerMib: Math.max(compile.mib, graph.mib),
    };
  });
  compare("Word count, whole process, against javac and Flink", "ms", ms, flinkMs);
  compare("Its peak memory, against that of javac plus that of Flink", "MiB", mib, addedMib);
  compare("Its peak memory, against the larger of those two", "MiB", mib, largerMib);
}

async function warm(joblens: Joblens, jdk: Jdk, files: SourceFile[]) {
  const jvm = new LineProcess(jdk.java, [...jdk.options, ...jdk.classpath, "joblens.probe.Bench"]);
  const onFlink = async (): Promise<[javac: number, flink: number, vertices: number]> =>
    JSON.parse(await jvm.ask(JSON.stringify({ files, main: "Job" })));
  const analyze = () => joblens.analyze({ ...SETTINGS, files });
  for (let round = 0; round < JVM_WARM_UP_ROUNDS; round++)
    expectSameChains(analyze(), (await onFlink())[2]);
  warmUp(analyze);
  const result = await medians(async () => {
    await setTimeout(SETTLING_MS);
    const [javac, flink] = await onFlink();
    await setTimeout(SETTLING_MS);
    const ours = meanTime(analyze);
    return {
      flink,
      withJavac: javac + flink,
      ours,
      parsing: meanTime(() => joblens.parse({ ...SETTINGS, files })),
    };
  });
  jvm.close();
  return result;
}

export async function flink(): Promise<void> {
  const joblens = await load();
  const jdk = prepareJdk();
  table("Work", "Joblens", `Flink ${FLINK}`, "Ratio");
  await coldWordCount(jdk);
  for (const [style, write] of Object.entries(functionStyles)) {
    const { ours, withJavac, parsing } = await warm(joblens, jdk, oneToALine(1000, write));
    compare(`1,000 lines, ${style}, against warm javac and Flink`, "ms", ours, withJavac);
    row("Of that, parsing", amount(parsing, "ms"), "", times(withJavac / parsing));
  }
  const loop = await warm(joblens, jdk, fanOut(10_000));
  compare("10,000 operators from a loop, against warm Flink alone", "ms", loop.ours, loop.flink);
}
