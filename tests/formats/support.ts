import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Job, load, type Report, type Request } from "joblens";
import { ROOT } from "../support/cases.ts";

export { job as javaJob } from "../support/jobs.ts";

export const joblens = await load();

export function readSample(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

/** Under a Java file's name, as when the text is pasted into the editor. */
export function analyzeText(text: string, options: Partial<Request> = {}): Report {
  return joblens.analyze({ files: [{ name: "Job.java", text }], ...options });
}

export function onlyJob(report: Report): Job {
  const [job, ...others] = report.jobs;
  if (!job || others.length > 0) {
    const messages = report.diagnostics.map((diagnostic) => diagnostic.message).join("\n");
    throw new Error(`Expected one job, not ${report.jobs.length}:\n${messages}`);
  }
  return job;
}

export function edgeInto(job: Job, consumer: string): Job["edges"][number] {
  const edge = job.edges.find(({ to }) => job.operators[to]?.name === consumer);
  if (!edge) throw new Error(`No edge leads into ${consumer}`);
  return edge;
}
