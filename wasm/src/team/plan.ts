/** Turns a request whose files hold a joblens.json into one request for each job that it lists. */

import type { Acceptance, Diagnostic, Request, SourceFile } from "../report.ts";
import {
  findProjectFile,
  isProjectFile,
  type JobSettings,
  type ListedJob,
  nameOf,
  type ProjectFile,
  readProjectFile,
  spanOf,
} from "./project_file.ts";
import { Remark } from "./words.ts";

export interface ProjectRequest extends Request {
  /** The project file, under any name. Default: the outermost joblens.json among the files. */
  project?: SourceFile;
}

export interface PlannedJob {
  /** Left out where no project file lists the job. */
  name?: string;
  request: Request;
}

export interface Plan {
  project?: ProjectFile;
  jobs: [PlannedJob, ...PlannedJob[]];
  /** The request's entry left none of the project's jobs out. */
  isWhole: boolean;
}

/** Later settings beat earlier ones. Keys, answers and acceptances add up. */
export function layered(layers: JobSettings[], request: Request): Request {
  const all: (JobSettings | Request)[] = [...layers, request];
  const last = <Key extends keyof JobSettings>(key: Key) =>
    all.map((each) => each[key]).reduce((held, next) => next ?? held);
  return {
    ...request,
    flink: last("flink"),
    java: last("java"),
    parallelism: last("parallelism"),
    cleaner: last("cleaner"),
    args: last("args"),
    set: Object.assign({}, ...all.map(({ set }) => set)),
    assume: Object.assign({}, ...all.map(({ assume }) => assume)),
    accept: all.flatMap(({ accept }) => accept ?? []),
  };
}

/** Either may be a simple name. */
export function isSameEntry(a: string, b: string): boolean {
  const dotted = (name: string) => `.${name.replaceAll("$", ".")}`;
  return dotted(a).endsWith(dotted(b)) || dotted(b).endsWith(dotted(a));
}

function chosenJobs({ jobs = [] }: ProjectFile, main: string | undefined): ListedJob[] {
  if (!main) return jobs;
  const named = jobs.filter(({ name }) => name === main);
  return named.length > 0 ? named : jobs.filter((job) => isSameEntry(job.main, main));
}

/** `main` may be a job's name too. Throws a `Remark` where the project file is at fault. */
export function planJobs({ project: given, ...request }: ProjectRequest): Plan {
  const project = given ? readProjectFile(given) : findProjectFile(request.files);
  if (!project) return { jobs: [{ request }], isWhole: true };
  const rest = { ...request, files: request.files.filter((file) => !isProjectFile(file)) };
  const chosen = chosenJobs(project, request.main);
  const [first = { request: layered([project], rest) }, ...others] = chosen.map((job) => ({
    name: nameOf(job),
    request: layered([project, job], { ...rest, main: job.main }),
  }));
  const isWhole = !request.main || chosen.length === project.jobs?.length;
  return { project, jobs: [first, ...others], isWhole };
}

export interface Checked {
  request: Request;
  diagnostics: Diagnostic[];
}

/** The acceptances that were put to the test and matched nothing. */
export function unusedAcceptances(
  { project, isWhole }: Plan,
  checked: Checked[],
  isTested: (acceptance: Acceptance) => boolean,
): Remark[] {
  if (!project) return [];
  const unused = new Set(checked.flatMap(({ request }) => request.accept ?? []).filter(isTested));
  for (const { request, diagnostics } of checked) {
    for (const { accepted = -1 } of diagnostics) {
      const used = request.accept?.[accepted];
      if (used) unused.delete(used);
    }
  }
  // A job that was left out may need those of the whole project.
  if (!isWhole) for (const shared of project.accept ?? []) unused.delete(shared);
  return [...unused].map(
    ({ code, reason }) =>
      new Remark(
        "warning",
        "project.unused-acceptance",
        { code, reason },
        spanOf(project.file, reason),
      ),
  );
}

/** Without those that an earlier job has too, as every job has a syntax error of the project. */
export function withoutRepeats<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
