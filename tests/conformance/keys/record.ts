/** Records each key's key group in two JVMs: npx tsx tests/conformance/keys/record.ts */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { jsonLines } from "../../support/recordings.ts";
import { flinkJvm, QUICK_START } from "../jvm.ts";
import { FLINK, FOLDER, JOBS, RECORDING } from "./jobs.ts";

const jvm = flinkJvm(FLINK, undefined, ["org.projectlombok:lombok:1.18.34"]);
const classes = mkdtempSync(join(tmpdir(), "joblens-keys-"));

function keyGroupsOf(jobs: string[]): number[] {
  const classpath = [classes, jvm.classpath].join(delimiter);
  const args = [...QUICK_START, ...jvm.options, "-cp", classpath, "RunEach", ...jobs];
  const groups = execFileSync(jvm.java, args, { encoding: "utf8" }).trim().split("\n").map(Number);
  if (groups.length !== jobs.length) throw new Error(`Each job must print one line: ${groups}`);
  return groups;
}

try {
  execFileSync(join(dirname(jvm.java), "javac"), [
    ...QUICK_START.map((option) => `-J${option}`),
    ...["-cp", jvm.classpath, "-d", classes],
    ...["KeyedJobs.java", "RunEach.java"].map((name) => join(FOLDER, name)),
  ]);
  // Two JVMs that do just the same may draw the same identity hashes. Those of a cluster never do.
  const [first, second] = [keyGroupsOf(JOBS), keyGroupsOf(JOBS.toReversed()).toReversed()];
  const rows = JOBS.map((job, at) => ({ job, keyGroups: [first[at], second[at]] }));
  writeFileSync(RECORDING, jsonLines(rows));
} finally {
  rmSync(classes, { recursive: true });
}
