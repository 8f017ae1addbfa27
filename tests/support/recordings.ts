import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Failure, Vertex } from "../../wasm/src/report.ts";
import { compareReleases } from "./releases.ts";

export type RecordedVertex = Omit<Vertex, "slotGroup"> & { slotGroupIndex: number };

/** One `execute()`: the job graph or the exception. */
export interface RecordedJob {
  vertices?: RecordedVertex[];
  /** By operator ID, for all but sinks: `TypeInformation.toString()`. */
  types?: Record<string, { outputType: string; keyType?: string }>;
  failure?: Failure;
}

/** What real Flink did with a program. The first job's fields are at the top. */
export interface Outcome extends RecordedJob {
  laterJobs?: RecordedJob[];
  /** The outer fields that were null afterwards, such as "Job$1.this$0". */
  nulled?: string[];
  /** For a case with `--run`: "ok", or the exception that ended the job on a MiniCluster. */
  atRunTime?: string;
  /** "ok", "not called", "deserialize: EXCEPTION" or "call: EXCEPTION" in a fresh class loader. */
  functions?: { class: string; outcome: string }[];
}

/** A line of expected.jsonl. */
export interface Recording extends Outcome {
  case: string;
  flink: string;
  /** Left out for the release's default. */
  java?: number;
  /** The second run of a case with `--otherwise`. */
  otherwise?: Outcome;
}

export function readJsonLines<Row>(path: string): Row[] {
  if (!existsSync(path)) return [];
  return readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export function jsonLines(rows: object[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

export function readRecordings(folder: string): Recording[] {
  return readJsonLines(join(folder, "expected.jsonl"));
}

export function writeRecordings(folder: string, recordings: Recording[]): void {
  const sorted = [...recordings].sort(
    (a, b) =>
      a.case.localeCompare(b.case, "en") ||
      compareReleases(a.flink, b.flink) ||
      (a.java ?? 0) - (b.java ?? 0),
  );
  writeFileSync(join(folder, "expected.jsonl"), jsonLines(sorted));
}

export function labelOf(recording: Recording): string {
  return `${recording.case} on ${recording.flink}${recording.java ? `, Java ${recording.java}` : ""}`;
}
