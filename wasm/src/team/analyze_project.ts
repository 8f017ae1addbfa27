/** Analyses every job that a project's joblens.json lists. */

import type { Joblens } from "../joblens.ts";
import type { Diagnostic, Language, Report } from "../report.ts";
import {
  isSameEntry,
  type Plan,
  type PlannedJob,
  type ProjectRequest,
  planJobs,
  unusedAcceptances,
  withoutRepeats,
} from "./plan.ts";
import { spanOf } from "./project_file.ts";
import { Remark } from "./words.ts";

type Analyzer = Pick<Joblens, "analyze">;

export interface AnalysedProject {
  jobs: (PlannedJob & { report: Report })[];
  /** About the project file itself. */
  remarks: Diagnostic[];
  /** All of that as one report. */
  report: Report;
}

/** Only a comparison can tell whether these match anything. */
const FOUND_BY_COMPARING = /^(compare\.(?!no-uid)|state\.)/;

function unlistedEntries({ project, isWhole }: Plan, entries: string[]): Remark[] {
  const listed = project?.jobs;
  if (!listed || !isWhole) return [];
  const others = entries.filter((entry) => !listed.some(({ main }) => isSameEntry(main, entry)));
  if (others.length === 0) return [];
  const names = others.join(", ");
  return [new Remark("note", "project.unlisted", { names }, spanOf(project.file, "jobs"))];
}

function joined(whole: Report, next: Report): Report {
  const moved = next.diagnostics.map((each) =>
    each.job === undefined ? each : { ...each, job: each.job + whole.jobs.length },
  );
  return {
    ...whole,
    status: Math.max(whole.status, next.status) as Report["status"],
    partial: whole.partial || next.partial,
    skipped: withoutRepeats([...whole.skipped, ...next.skipped]),
    configurationFiles: withoutRepeats([...whole.configurationFiles, ...next.configurationFiles]),
    jobs: [...whole.jobs, ...next.jobs],
    assumptions: withoutRepeats([...whole.assumptions, ...next.assumptions]),
    diagnostics: withoutRepeats([...whole.diagnostics, ...moved]),
    ...(whole.classes && { classes: withoutRepeats([...whole.classes, ...(next.classes ?? [])]) }),
    parsedFiles: whole.parsedFiles + next.parsedFiles,
  };
}

export function analysePlan(joblens: Analyzer, plan: Plan, language?: Language): AnalysedProject {
  const jobs = plan.jobs.map((job) => ({ ...job, report: joblens.analyze(job.request) }));
  const whole = jobs.map(({ report }) => report).reduce(joined);
  const checked = jobs.map(({ request, report }) => ({ request, diagnostics: report.diagnostics }));
  const isTested = ({ code }: { code: string }) =>
    whole.status !== 2 && !FOUND_BY_COMPARING.test(code);
  const remarks = [
    ...unusedAcceptances(plan, checked, isTested),
    ...unlistedEntries(plan, whole.entries),
  ].map((remark) => remark.in(language));
  return { jobs, remarks, report: { ...whole, diagnostics: [...whole.diagnostics, ...remarks] } };
}

/** As `analyze`, with the settings of a joblens.json among the files. The request's beat those. */
export function analyzeProject(joblens: Analyzer, request: ProjectRequest): Report {
  try {
    return analysePlan(joblens, planJobs(request), request.language).report;
  } catch (error) {
    if (!(error instanceof Remark)) throw error;
    const { language } = request;
    return { ...joblens.analyze({ files: [], language }), diagnostics: [error.in(language)] };
  }
}

/** For `render` and `describe`: the request of the first job that this one covers. */
export function requestForJob<Each extends ProjectRequest>(request: Each): Each {
  return { ...request, ...planJobs(request).jobs[0].request };
}
