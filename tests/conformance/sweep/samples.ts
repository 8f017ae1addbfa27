/** What real Flink makes of JDK objects in a function. tools/jdk-sweep records it. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Failure } from "../../../wasm/src/report.ts";
import { ROOT } from "../../support/cases.ts";
import { jsonLines, readJsonLines } from "../../support/recordings.ts";

const FOLDER = join(ROOT, "tests/conformance/sweep");
export const SWEEP_JOB = join(FOLDER, "Job.java");
export const SWEPT_RELEASE = "1.20";
export const PLACES = ["inField", "inCapture"] as const;

export interface Sample {
  /** The body of a method that gives the object. */
  body: string;
  /** For each of the places. Undefined where Flink accepts the function. */
  failures: (Failure | undefined)[];
}

/** A sample names each failure by its line in failures.jsonl, and has 0 for none. */
type Row = [body: string, ...lines: number[]];

export function readSweep(): Sample[] {
  const failures = readJsonLines<Failure>(join(FOLDER, "failures.jsonl"));
  return readJsonLines<Row>(join(FOLDER, "samples.jsonl")).map(([body, ...lines]) => ({
    body,
    failures: lines.map((line) => failures[line - 1]),
  }));
}

/** Takes the output of Sweep.java. */
export function writeSweep(verdicts: string): void {
  const rows = verdicts
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
  const known = [...new Set(["", ...rows.flatMap((row) => row.slice(1))])].sort();
  const failures = known.slice(1).map((text) => {
    const [exception, blamed, ...message] = text.split("|");
    return { exception, message: message.join("|"), ...(blamed && { notSerializable: blamed }) };
  });
  const samples = rows.map(([body, ...texts]) => [body, ...texts.map((t) => known.indexOf(t))]);
  writeFileSync(join(FOLDER, "failures.jsonl"), jsonLines(failures));
  writeFileSync(join(FOLDER, "samples.jsonl"), jsonLines(samples));
}

const job = readFileSync(SWEEP_JOB, "utf8");

export function jobAround(body: string, place: string): string {
  return job.replace(
    "// SAMPLES",
    () => `Object make() throws Exception { ${body} }
  public static void main(String[] args) throws Exception { ${place}(new Job().make()); }`,
  );
}
