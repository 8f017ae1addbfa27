/**
 * Calls the constructors, factories and methods of java.util and its subpackages:
 * `npx tsx tools/jdk-sweep/main.ts [moulds] [verdicts]`. The moulds say what each object holds, for
 * the core. The verdicts say what real Flink makes of each in a function, for the tests.
 */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { findJdk } from "../../tests/conformance/jdk.ts";
import { flinkJvm } from "../../tests/conformance/jvm.ts";
import { SWEEP_JOB, SWEPT_RELEASE, writeSweep } from "../../tests/conformance/sweep/samples.ts";
import { ROOT } from "../../tests/support/cases.ts";

const SOURCES = join(ROOT, "tools/jdk-sweep/java");
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
/** Java 8 and 11 let the cleaner into these too. */
const OPENED = ["function", "regex", "stream", "zip", "jar"]
  .map((name) => `java.base/java.util.${name}`)
  .concat("java.logging/java.util.logging")
  .map((name) => `--add-opens=${name}=ALL-UNNAMED`);

const bin = join(findJdk(17), "bin");
const flink = flinkJvm(SWEPT_RELEASE);
const work = mkdtempSync(join(tmpdir(), "jdk-sweep-"));

function sweep(what: string, options: string[], output: string): void {
  const program = ["-cp", [work, flink.classpath].join(delimiter), "Sweep"];
  const jvm = [...QUICK_START, ...flink.options, ...options];
  execFileSync(join(bin, "java"), [...jvm, ...program, what, SWEEP_JOB, work, output], {
    cwd: work,
    stdio: "inherit",
  });
}

try {
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["moulds", "verdicts"];
  const sources = ["-sourcepath", SOURCES, "-d", work, join(SOURCES, "Sweep.java")];
  const quickly = QUICK_START.map((option) => `-J${option}`);
  execFileSync(join(bin, "javac"), [...quickly, ...sources], { stdio: "inherit" });
  if (wanted.includes("moulds")) {
    sweep("moulds", OPENED, join(ROOT, "core/models/unmodelled/moulds.txt"));
  }
  if (wanted.includes("verdicts")) {
    sweep("verdicts", [], join(work, "verdicts"));
    writeSweep(readFileSync(join(work, "verdicts"), "utf8"));
  }
} finally {
  rmSync(work, { recursive: true });
}
