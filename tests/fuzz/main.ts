/** `npm run fuzz -- [--seconds N] [--seed S] [--sanitized] [java|description|plan|classfile|savepoint...]` */

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { unzipSync } from "fflate";
import { attempt, nodeTool, ROOT, ScriptError, script, step } from "../../scripts/setup/process.ts";
import { buildTargets, configureNative } from "../../scripts/steps/cmake.ts";
import { buildPackage } from "../../scripts/steps/product.ts";
import type { SourceFile } from "../../wasm/src/report.ts";
import { allSamples, kindOf } from "../property/samples.ts";
import { metadataOf, readSamples } from "../savepoints/samples.ts";

type Build = "fuzzing" | "sanitize";

const TARGETS = ["java", "description", "plan", "classfile", "savepoint"];
const MAX_INPUT_BYTES = 8192;
/** A `_metadata` file that is cut off is refused before any header in it is read. */
const MAX_METADATA_BYTES = 65_536;
/** What the released build may take on an input that was too slow under the sanitizers. */
const HANG_MS = 20_000;
/**
 * An endless loop takes minutes to reach the step limit under the sanitizers. So a slow input only
 * ends a child process, and is tried on the released build afterwards.
 */
const COMMON_OPTIONS = { max_len: MAX_INPUT_BYTES, artifact_prefix: "findings/", timeout: 5 };

const folderOf = (target: string) => join(ROOT, "build/fuzz", target);

/** Their text is for the dictionary. */
function classFiles(): SourceFile[] {
  const folder = join(ROOT, "tests/jars");
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".jar"))
    .flatMap((name) => Object.entries(unzipSync(readFileSync(join(folder, name)))))
    .filter(([name]) => name.endsWith(".class"))
    .map(([name, binary]) => ({ name, binary, text: Buffer.from(binary).toString("latin1") }));
}

function metadataFiles(): SourceFile[] {
  return readSamples()
    .map(({ release, name }) => metadataOf(release, name))
    .map((file) => ({ ...file, text: Buffer.from(file.binary).toString("latin1") }));
}

const BINARY_SEEDS: Record<string, () => SourceFile[]> = {
  classfile: classFiles,
  savepoint: metadataFiles,
};

function prepare(target: string): void {
  const folder = folderOf(target);
  const seeds =
    BINARY_SEEDS[target]?.() ?? allSamples().filter((sample) => kindOf(sample) === target);
  if (seeds.length === 0) throw new ScriptError(`There are no seeds for ${target}.`);
  for (const name of ["seeds", "findings", "replayed"])
    rmSync(join(folder, name), { recursive: true, force: true });
  for (const name of ["seeds", "findings", "replayed", "corpus"])
    mkdirSync(join(folder, name), { recursive: true });
  seeds.forEach(({ text, binary }, index) => {
    writeFileSync(
      join(folder, "seeds", String(index)),
      binary instanceof Uint8Array ? binary : text,
    );
  });
  const words = seeds.flatMap(({ text }) => text.match(/\.\w{2,30}\(|\b[A-Za-z_]{2,30}\b/g) ?? []);
  writeFileSync(join(folder, "words"), [...new Set(words)].map((word) => `"${word}"\n`).join(""));
}

function runFuzzer(target: string, kind: Build, options: object, inputs: string[]): void {
  const build = configureNative(kind);
  buildTargets(build, [`fuzz-${target}`]);
  const program = join(build, "tests/fuzz", `fuzz-${target}`);
  const length = target === "savepoint" && { max_len: MAX_METADATA_BYTES };
  const flags = Object.entries({ ...COMMON_OPTIONS, ...length, ...options }).map(
    ([name, value]) => `-${name}=${value}`,
  );
  // Stacks cost more than the fuzzing. Give a finding to the program to see them.
  const env = { ...process.env, ASAN_OPTIONS: "symbolize=0:malloc_context_size=0" };
  const passed = attempt(program, [...flags, ...inputs], { cwd: folderOf(target), env });
  if (!passed && findingsOf(target).length === 0) throw new ScriptError(`${program} failed.`);
}

function search(target: string, kind: Build, seconds: number, seed: number): void {
  step(`Fuzzing ${target} for ${seconds} s`);
  const options = {
    max_total_time: seconds,
    seed,
    dict: "words",
    fork: 1,
    // With this many features, that schedule takes longer than the inputs do.
    entropic: 0,
    ignore_timeouts: 1,
    ignore_ooms: 1,
  };
  runFuzzer(target, kind, options, ["corpus", "seeds"]);
}

/** A merge runs each input once, keeps those that fail as findings, and goes on after them. */
function replayUnderSanitizers(target: string): void {
  step(`Running the corpus of ${target} under the sanitizers`);
  runFuzzer(target, "sanitize", { merge: 1 }, ["replayed", "corpus"]);
}

function findingsOf(target: string): string[] {
  const folder = join(folderOf(target), "findings");
  return readdirSync(folder).map((name) => join(folder, name));
}

function isFault(finding: string): boolean {
  return !/\/(timeout|oom|slow-unit)-\w+$/.test(finding) || !endsCleanly(finding);
}

function endsCleanly(path: string): boolean {
  buildPackage();
  const options = {
    input: readFileSync(path),
    encoding: "utf8",
    timeout: HANG_MS,
    maxBuffer: 2 ** 30,
  } as const;
  const { signal, stdout } = spawnSync(
    nodeTool("joblens"),
    ["analyze", "-", "--format=json"],
    options,
  );
  return signal === null && stdout.startsWith("{");
}

await script(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seconds: { type: "string", default: "60" },
      seed: { type: "string", default: "0" },
      sanitized: { type: "boolean" },
    },
  });
  const targets = positionals.length > 0 ? positionals : TARGETS;
  if (!targets.every((target) => TARGETS.includes(target)) || !(Number(values.seconds) >= 1)) {
    throw new ScriptError(
      `Usage: npm run fuzz -- [--seconds N] [--seed S] [--sanitized] [${TARGETS.join("|")}...]`,
    );
  }
  for (const target of targets) {
    prepare(target);
    const kind = values.sanitized ? "sanitize" : "fuzzing";
    search(target, kind, Number(values.seconds), Number(values.seed));
    if (!values.sanitized) replayUnderSanitizers(target);
  }
  const faults = targets.flatMap(findingsOf).filter(isFault);
  if (faults.length > 0) {
    throw new ScriptError(`Mend these, and keep them in tests/fuzz/found:\n${faults.join("\n")}`);
  }
  step("No fault found");
});
