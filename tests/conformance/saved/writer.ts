/** Has real Flink save the state of tests/savepoints/SampleJob.java, and restore it. */

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type SavedOperators, sampleJob } from "../../savepoints/samples.ts";
import { flinkJvm, QUICK_START } from "../jvm.ts";

interface Run {
  settings?: Record<string, string>;
  /** Flink's modules that it needs, beside the usual ones. */
  modules?: string[];
}

export interface Variant extends Run {
  format: "CANONICAL" | "NATIVE" | "CHECKPOINT";
  megabytes?: number;
}

export interface Written {
  /** It holds `_metadata`. */
  folder: string;
  operators: SavedOperators;
}

/** Where flink-avro could not be had in the patch release that stands for its minor release. */
const MODULE_RELEASES: Record<string, string> = { "2.1.3": "2.1.1" };
const LOOPBACK = ["rest.address", "rest.bind-address", "jobmanager.bind-host"]
  .concat("taskmanager.host", "taskmanager.bind-host")
  .map((key) => [key, "127.0.0.1"]);

/** A key that was renamed stands under both its names. */
function requestOf(variant: Run, folder: string): string {
  const settings = {
    ...Object.fromEntries(LOOPBACK),
    "rest.bind-port": "0",
    "heartbeat.timeout": "600000",
    "taskmanager.memory.segment-size": "4kb",
    "state.checkpoints.dir": folder,
    "execution.checkpointing.dir": folder,
    "dstl.dfs.base-path": folder,
    "execution.checkpointing.interval": "10 h",
    "execution.checkpointing.externalized-checkpoint-retention": "RETAIN_ON_CANCELLATION",
    ...variant.settings,
  };
  return JSON.stringify({ ...variant, folder, settings });
}

export function writeSavepoints(release: string, variants: Variant[], scratch: string): Written[] {
  return runSampleJob("SampleWriter", release, variants, scratch);
}

export function restoreSavepoints(
  release: string,
  runs: (Run & { savepoint: string })[],
  scratch: string,
): { error: string | null }[] {
  return runSampleJob("SampleRestorer", release, runs, scratch);
}

function runSampleJob(main: string, release: string, variants: Run[], scratch: string) {
  const modules = new Set(["avro", ...variants.flatMap((variant) => variant.modules ?? [])]);
  const version = MODULE_RELEASES[release] ?? release;
  const artifacts = [...modules].map((name) => `org.apache.flink:flink-${name}:${version}`);
  const jvm = flinkJvm(release, undefined, artifacts);
  const folder = join(scratch, release);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "SampleJob.java"), sampleJob(release).text);
  const run = (program: string, args: string[]) =>
    execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  run(join(dirname(jvm.java), "javac"), [
    ...QUICK_START.map((option) => `-J${option}`),
    ...["-encoding", "UTF-8", "-proc:none", "-cp", jvm.classpath, "-d", "."],
    "SampleJob.java",
    ...["SampleWriter.java", "SampleRestorer.java"].map((name) => join(import.meta.dirname, name)),
  ]);
  const printed = run(jvm.java, [
    ...[...QUICK_START, "-Xmx3g", ...jvm.options],
    ...["-cp", [".", jvm.classpath].join(delimiter), main],
    ...variants.map((each, index) => requestOf(each, pathToFileURL(`${folder}/${index}`).href)),
  ]);
  return printed
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
}
