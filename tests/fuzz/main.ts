/** `npm run fuzz -- [--seconds N] [--seed S] [java|description|plan...]` */

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { attempt, nodeTool, ROOT, ScriptError, script, step } from "../../scripts/setup/process.ts";
import { buildTargets, configureNative } from "../../scripts/steps/cmake.ts";
import { buildPackage } from "../../scripts/steps/product.ts";
import { allSamples, kindOf } from "../property/samples.ts";

const TARGETS = ["java", "description", "plan"];
const MAX_INPUT_BYTES = 8192;
/** What the released build may take on an input that was too slow under the sanitizers. */
const HANG_MS = 20_000;
/** From here on, compiling with optimisation pays. */
const LONG_RUN_SECONDS = 300;

function prepare(target: string, folder: string): void {
  const seeds = allSamples().filter((sample) => kindOf(sample) === target);
  if (seeds.length === 0) throw new ScriptError(`There are no seeds for ${target}.`);
  for (const name of ["seeds", "findings"])
    rmSync(join(folder, name), { recursive: true, force: true });
  for (const name of ["seeds", "findings", "corpus"])
    mkdirSync(join(folder, name), { recursive: true });
  seeds.forEach(({ text }, index) => {
    writeFileSync(join(folder, "seeds", String(index)), text);
  });
  const words = seeds.flatMap(({ text }) => text.match(/\.\w{2,30}\(|\b[A-Za-z_]{2,30}\b/g) ?? []);
  writeFileSync(join(folder, "words"), [...new Set(words)].map((word) => `"${word}"\n`).join(""));
}

/** Returns the inputs that showed a fault. */
function fuzz(target: string, build: string, seconds: number, seed: number): string[] {
  const folder = join(ROOT, "build/fuzz", target);
  prepare(target, folder);
  step(`Fuzzing ${target} for ${seconds} s`);
  const options = {
    max_total_time: seconds,
    seed,
    max_len: MAX_INPUT_BYTES,
    dict: "words",
    artifact_prefix: "findings/",
    // An endless loop runs into the step limit, which takes minutes under the sanitizers. So a
    // slow input only ends a child process, and is tried on the released build afterwards.
    timeout: 5,
    fork: 1,
    // With this many features, that schedule takes longer than the inputs do.
    entropic: 0,
    ignore_timeouts: 1,
    ignore_ooms: 1,
  };
  const args = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const program = join(build, "tests/fuzz", `fuzz-${target}`);
  // Stacks cost more than the fuzzing. Give a finding to the program to see them.
  const env = { ...process.env, ASAN_OPTIONS: "symbolize=0:malloc_context_size=0" };
  const passed = attempt(program, [...args, "corpus", "seeds"], { cwd: folder, env });
  const found = readdirSync(join(folder, "findings")).map((name) => join(folder, "findings", name));
  if (!passed && found.length === 0) throw new ScriptError(`${program} failed.`);
  return found.filter((path) => !/\/(timeout|oom|slow-unit)-\w+$/.test(path) || !endsCleanly(path));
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
    options: { seconds: { type: "string", default: "60" }, seed: { type: "string", default: "0" } },
  });
  const targets = positionals.length > 0 ? positionals : TARGETS;
  if (!targets.every((target) => TARGETS.includes(target)) || !(Number(values.seconds) >= 1)) {
    throw new ScriptError(
      `Usage: npm run fuzz -- [--seconds N] [--seed S] [${TARGETS.join("|")}...]`,
    );
  }
  const build = configureNative(
    Number(values.seconds) >= LONG_RUN_SECONDS ? "optimised" : "sanitize",
  );
  buildTargets(
    build,
    targets.map((target) => `fuzz-${target}`),
  );
  const faults = targets.flatMap((target) =>
    fuzz(target, build, Number(values.seconds), Number(values.seed)),
  );
  if (faults.length > 0) {
    throw new ScriptError(`Mend these, and keep them in tests/fuzz/found:\n${faults.join("\n")}`);
  }
  step("No fault found");
});
