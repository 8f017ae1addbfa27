/** Records the plans of SampleJobs.java: npx tsx tests/cases/plans/recorder/record.ts 1.15 2.3 */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { flinkJvm } from "../../../conformance/jvm.ts";
import { ROOT } from "../../../support/cases.ts";
import { atLeast, minorOf, patchOf } from "../../../support/releases.ts";

const PLANS = join(ROOT, "tests/cases/plans");
const JOBS = [
  "counts",
  "branches",
  "cascading",
  "hiddenBreaks",
  "twoInputs",
  "chainedSources",
  "batch",
  "sql",
];
const TABLE_API = ["table-api-java-bridge", "table-planner-loader", "table-runtime"];
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

function record(release: string, classes: string): void {
  const extras = TABLE_API.map((name) => `org.apache.flink:flink-${name}:${patchOf(release)}`);
  const jvm = flinkJvm(release, undefined, extras);
  const sources = ["SampleJobs", "RecordPlans"].map((name) => `${PLANS}/recorder/${name}.java`);
  execFileSync(join(dirname(jvm.java), "javac"), [
    ...QUICK_START.map((option) => `-J${option}`),
    ...["-encoding", "UTF-8", "-proc:none", "-cp", jvm.classpath, "-d", classes, ...sources],
  ]);
  const folder = join(PLANS, minorOf(release));
  mkdirSync(folder, { recursive: true });
  const jobs = atLeast(release, "2.0") ? [...JOBS, "unfinished"] : [...JOBS, "loop"];
  const classpath = [classes, jvm.classpath].join(delimiter);
  const options = [...QUICK_START, ...jvm.options, "-cp", classpath];
  execFileSync(jvm.java, [...options, "RecordPlans", folder, ...jobs], { timeout: 600_000 });
}

const releases = process.argv.slice(2);
for (const release of releases.length > 0 ? releases : ["1.15", "1.20", "2.3"]) {
  const classes = mkdtempSync(join(tmpdir(), "joblens-plans-"));
  try {
    record(release, classes);
  } finally {
    rmSync(classes, { recursive: true });
  }
}
