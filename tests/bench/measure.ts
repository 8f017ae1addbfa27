import { spawnSync } from "node:child_process";
import { ROOT, ScriptError } from "../../scripts/setup/process.ts";
import { findGnuTime } from "../../scripts/setup/tools.ts";
import type { Report } from "../../wasm/src/report.ts";

export const FLINK = "1.20";
export const SETTINGS = { flink: FLINK, parallelism: 4, cache: false };

/** V8 takes seconds to optimise the module, as the JVM does for Flink. */
const WARM_UP_MS = 4000;
const MEASURE_MS = 2000;
const LEAST_ROUNDS = 5;

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The median time of warm calls, in milliseconds. */
export function warmTime(work: () => unknown): number {
  const roundsFor = (budget: number, least: number) => {
    const times: number[] = [];
    for (let spent = 0; spent < budget || times.length < least; spent += times.at(-1) ?? 0) {
      const start = performance.now();
      work();
      times.push(performance.now() - start);
    }
    return times;
  };
  roundsFor(WARM_UP_MS, 2);
  return median(roundsFor(MEASURE_MS, LEAST_ROUNDS));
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
  });
  const ms = performance.now() - start;
  if (status !== expectedStatus)
    throw new ScriptError(`${command} ended with ${status}:\n${stderr}`);
  return { ms, mib: Number(stderr.trim().split("\n").at(-1)) / 1024, output: stdout };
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
export const target = (text: string, met: boolean) => `${text}: ${met ? "met" : "**missed**"}`;
