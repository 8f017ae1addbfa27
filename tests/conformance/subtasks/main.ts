/** `npm run conformance:subtasks -- [--flink 1.20,2.3] [--record]`: deploys the jobs on real Flink. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { LineProcess } from "../../support/line_process.ts";
import { jsonLines, readJsonLines } from "../../support/recordings.ts";
import { compareReleases, RELEASES } from "../../support/releases.ts";
import { flinkJvm, javaArguments } from "../jvm.ts";
import { parseOptions } from "../options.ts";
import { inputOf } from "../probe.ts";
import { jobsFor } from "./jobs.ts";
import { type Deployed, RECORDINGS_FILE, type Recording, summarize } from "./recording.ts";

const JOB_TIMEOUT_MS = 5 * 60_000;

async function deployAll(release: string): Promise<Map<string, Deployed>> {
  const jvm = flinkJvm(release);
  const folder = mkdtempSync(join(tmpdir(), "joblens-subtasks-"));
  const args = javaArguments(jvm, "SubtaskProbe");
  const cluster = new LineProcess(jvm.java, args, JOB_TIMEOUT_MS, folder);
  const deployed = new Map<string, Deployed>();
  try {
    for (const job of jobsFor(release)) {
      const { tasks } = JSON.parse(await cluster.ask(JSON.stringify(inputOf(job))));
      deployed.set(job.name, summarize(tasks));
    }
  } finally {
    cluster.close();
    rmSync(folder, { recursive: true, force: true });
  }
  return deployed;
}

function lineFor(recordings: Recording[], job: string, deployed: Deployed) {
  return recordings.find(
    ({ slots, channels, ...line }) =>
      line.job === job && isDeepStrictEqual({ slots, channels }, deployed),
  );
}

function record(release: string, deployed: Map<string, Deployed>): void {
  const recordings = readJsonLines<Recording>(RECORDINGS_FILE);
  for (const line of recordings) line.releases = line.releases.filter((each) => each !== release);
  for (const [job, outcome] of deployed) {
    const line = lineFor(recordings, job, outcome);
    if (line) line.releases = [...line.releases, release].sort(compareReleases);
    else recordings.push({ job, releases: [release], ...outcome });
  }
  const kept = recordings.filter(({ releases }) => releases.length > 0);
  writeFileSync(RECORDINGS_FILE, jsonLines(kept.sort((a, b) => a.job.localeCompare(b.job, "en"))));
}

const options = parseOptions(process.argv.slice(2));
for (const release of options.flink ?? RELEASES) {
  const deployed = await deployAll(release);
  if (options.record) record(release, deployed);
  const recordings = readJsonLines<Recording>(RECORDINGS_FILE);
  const differing = [...deployed]
    .filter(([job, outcome]) => !lineFor(recordings, job, outcome)?.releases.includes(release))
    .map(([job]) => job);
  const same = deployed.size - differing.length;
  console.log(
    `Flink ${release}: ${same} of ${deployed.size} jobs deploy as recorded`,
    ...differing,
  );
  if (differing.length > 0) process.exitCode = 1;
}
