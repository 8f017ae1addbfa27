/** Whole projects: how many of their jobs get an answer, and at what cost beside parsing. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { load, type Report, readPath } from "joblens";
import { ROOT } from "../../scripts/setup/process.ts";
import { amount, meanTime, medians, row, table, times } from "./measure.ts";

/** As docs/accuracy.md defines it. */
function isUsable(job: Report["jobs"][number]): boolean {
  return job.certain || (job.operators.length > 0 && job.idsAreFlinks && !job.failure);
}

/** `JOBLENS_PROJECTS` names a folder that has one project in each subfolder. */
export async function projects(): Promise<void> {
  const root = process.env.JOBLENS_PROJECTS ?? join(ROOT, "tests/cases/projects");
  const joblens = await load();
  table("Project", "Jobs", "Usable", "Certain", "Analysis", "Against parsing");
  for (const folder of readdirSync(root, { withFileTypes: true })) {
    if (!folder.isDirectory()) continue;
    const request = { files: readPath(join(root, folder.name)), parallelism: 4, cache: false };
    const { jobs } = joblens.analyze(request);
    const { analysis, parsing } = await medians(() => ({
      analysis: meanTime(() => joblens.analyze(request)),
      parsing: meanTime(() => joblens.parse(request)),
    }));
    const counts = [jobs, jobs.filter(isUsable), jobs.filter(({ certain }) => certain)];
    row(
      folder.name,
      ...counts.map(({ length }) => `${length}`),
      amount(analysis, "ms"),
      times(analysis / parsing),
    );
  }
}
