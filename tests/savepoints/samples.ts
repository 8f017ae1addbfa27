/** Savepoints and checkpoints that real Flink wrote of SampleJob.java, each as a zip. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import type { SourceFile } from "../../wasm/src/report.ts";
import { readJsonLines } from "../support/recordings.ts";
import { atLeast } from "../support/releases.ts";

export const SAMPLES = import.meta.dirname;

/** What Flink's own readers find, by operator ID. A state is "KIND ValueSerializer". */
export type SavedOperators = Record<
  string,
  { parallelism: number; maxParallelism: number; hasState: boolean; states: Record<string, string> }
>;

export interface Sample {
  release: string;
  name: string;
  operators: SavedOperators;
}

/** What real Flink did when SampleJob was started from a sample. */
export interface Restore {
  from: string;
  sample: string;
  flink: string;
  backend: "hashmap" | "rocksdb";
  /** Left out where it restored. */
  error?: string;
}

export const RESTORES = join(SAMPLES, "restores.jsonl");

export function readSamples(): Sample[] {
  return readdirSync(SAMPLES)
    .filter((name) => /^\d/.test(name))
    .flatMap((release) =>
      readJsonLines<Omit<Sample, "release">>(join(SAMPLES, release, "expected.jsonl")).map(
        (line) => ({ release, ...line }),
      ),
    );
}

export function zipPath(release: string, name: string): string {
  return join(SAMPLES, release, `${name}.zip`);
}

export function zipped(release: string, name: string): SourceFile {
  return { name: `${name}.zip`, text: "", binary: readFileSync(zipPath(release, name)) };
}

export function unpacked(release: string, name: string): (SourceFile & { binary: Uint8Array })[] {
  return Object.entries(unzipSync(readFileSync(zipPath(release, name)))).map(([path, binary]) => ({
    name: path,
    text: "",
    binary,
  }));
}

export function metadataOf(release: string, name: string): SourceFile & { binary: Uint8Array } {
  const file = unpacked(release, name).find((each) => each.name.endsWith("/_metadata"));
  if (!file) throw new Error(`${zipPath(release, name)} has no _metadata`);
  return { ...file, name: "_metadata" };
}

/** Before Flink 1.19, a span of time has a class of Flink's own for each use. */
export function sampleJob(release: string): SourceFile {
  const text = readFileSync(join(SAMPLES, "SampleJob.java"), "utf8");
  const older = text
    .replace("Builder(Duration.ofHours", "Builder(org.apache.flink.api.common.time.Time.hours")
    .replace("of(Duration.ofHours", "of(org.apache.flink.streaming.api.windowing.time.Time.hours");
  return { name: "SampleJob.java", text: atLeast(release, "1.19") ? text : older };
}
