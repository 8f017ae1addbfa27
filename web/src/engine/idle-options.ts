/** Finds the options that change nothing, by analysing the job without each. */
import type { Report, Request } from "joblens/core";
import { openAssumptions } from "../state/answers.ts";
import type { Analyze } from "./examine.ts";

const MOST_KEYS = 12;

export type IdleOption =
  { option: "parallelism" | "cleaner" | "java" | "args" } | { option: "set"; key: string };

function outcomeOf(report: Report, job: number): string {
  const { jobs, diagnostics } = report;
  const open = openAssumptions(report);
  const faults = diagnostics.filter(({ severity }) => severity !== "note");
  return JSON.stringify([jobs[job], open.map(({ id }) => id), faults.map(({ code }) => code)]);
}

export function idleOptions(analyze: Analyze, { job, ...request }: Request & { job: number }) {
  const run = (change: Partial<Request>) => analyze({ ...request, detail: "none", ...change });
  const report = run({});
  const outcome = outcomeOf(report, job);
  const isSameWith = (change: Partial<Request>) => outcomeOf(run(change), job) === outcome;
  const { parallelism, cleaner, java, args, set = {} } = request;
  const idle: IdleOption[] = [];
  // Each is tried with another value, since the one given may be just what is assumed.
  if (parallelism && isSameWith({ parallelism: parallelism === 1 ? 2 : 1 })) {
    idle.push({ option: "parallelism" });
  }
  if (cleaner && isSameWith({ cleaner: cleaner === "NONE" ? "RECURSIVE" : "NONE" })) {
    idle.push({ option: "cleaner" });
  }
  if (java && (report.input === "job-plan" || report.input === "operator-plan")) {
    idle.push({ option: "java" });
  }
  if (args && isSameWith({ args: undefined })) idle.push({ option: "args" });
  for (const key of Object.keys(set).slice(0, MOST_KEYS)) {
    const { [key]: _, ...others } = set;
    if (isSameWith({ set: others })) idle.push({ option: "set", key });
  }
  return idle;
}
