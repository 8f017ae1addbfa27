import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Joblens } from "joblens";
import { ROOT, ScriptError } from "../../scripts/setup/process.ts";
import { findGnuTime } from "../../scripts/setup/tools.ts";
import type { Report, SourceFile } from "../../wasm/src/report.ts";

export const FLINK = "1.20";
export const WORD_COUNT = "tests/cases/first/SocketWordCount.java";
export const SETTINGS = { flink: FLINK, parallelism: 4, cache: false };

/** V8 takes seconds to optimise the module, as the JVM does for Flink. */
const WARM_UP_MS = 4000;
const ROUNDS = 15;
const ROUND_MS = 100;
const MOST_OUTPUT_BYTES = 500e6;

function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Repeats the work for about this long, and gives the mean time of a call in milliseconds. */
export function meanTime(work: () => unknown, budget = ROUND_MS): number {
  const start = performance.now();
  let calls = 0;
  do {
    work();
    calls++;
  } while (performance.now() - start < budget);
  return (performance.now() - start) / calls;
}

export function warmUp(work: () => unknown): void {
  meanTime(work, WARM_UP_MS);
}

/** The median of each figure over some rounds. Sides take turns, since a machine's speed drifts. */
export async function medians<Key extends string>(
  round: () => Record<Key, number> | Promise<Record<Key, number>>,
): Promise<Record<Key, number>> {
  const result = await round();
  const rounds = [{ ...result }];
  while (rounds.length < ROUNDS) rounds.push(await round());
  for (const key in result) result[key] = median(rounds.map((figures) => figures[key]));
  return result;
}

export interface ProcessCost {
  ms: number;
  /** Peak resident memory. */
  mib: number;
  output: string;
}

export function processCost(command: string, args: string[], expectedStatus = 0): ProcessCost {
  const time = findGnuTime();
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(time, ["-f", "%M", command, ...args], {
    cwd: ROOT,
    // With it set, Node reads every certificate as it starts.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    encoding: "utf8",
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  const ms = performance.now() - start;
  if (status !== expectedStatus)
    throw new ScriptError(`${command} ended with ${status}:\n${stderr}`);
  return { ms, mib: Number(stderr.trim().split("\n").at(-1)) / 1024, output: stdout };
}

/** Each call analyses the files again, with the cache on and a new edit in the second of them. */
export function editing(joblens: Joblens, files: SourceFile[]): () => Report {
  let edits = 0;
  return () => {
    const edited = files.map((file, index) =>
      index === 1 ? { ...file, text: `${file.text}// ${edits++}` } : file,
    );
    return joblens.analyze({ ...SETTINGS, files: edited, cache: true });
  };
}

export function gzippedModuleKb(checkout = ROOT): number {
  const module = readFileSync(join(checkout, "wasm/dist/joblens.wasm"));
  return gzipSync(module, { level: 9 }).length / 1000;
}

/** A time counts only if both sides did the same work. */
export function expectSameChains(report: Report, flinkVertices: number): void {
  const found = report.jobs[0]?.vertices.length;
  if (report.status !== 0 || found !== flinkVertices) {
    throw new ScriptError(`Flink built ${flinkVertices} chains, and Joblens ${found}.`);
  }
}

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** Prints a row of a Markdown table. */
export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function table(...titles: string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

export const amount = (value: number, unit: string) => `${figure.format(value)} ${unit}`;
export const times = (ratio: number) => `${figure.format(ratio)}×`;
