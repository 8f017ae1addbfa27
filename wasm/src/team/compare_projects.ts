/** Compares every job that the new version's joblens.json lists with its old version. */

import type { Joblens } from "../joblens.ts";
import type { CompareRequest, Comparison, Diagnostic, Request, Severity } from "../report.ts";
import {
  isSameEntry,
  layered,
  type Plan,
  type PlannedJob,
  type ProjectRequest,
  planJobs,
  unusedAcceptances,
  withoutRepeats,
} from "./plan.ts";
import { spanOf } from "./project_file.ts";
import { type ProjectCode, Remark } from "./words.ts";

type Comparer = Pick<Joblens, "analyze" | "compare">;

export interface CompareProjectsRequest extends CompareRequest {
  old: ProjectRequest;
  new: ProjectRequest;
}

export interface ComparedJob {
  name?: string;
  request: CompareRequest;
  comparison: Comparison;
}

export interface ProjectComparison extends Comparison {
  /** Where several were compared. The other fields are then the worst's, with all diagnostics. */
  jobs?: (Comparison & { name?: string })[];
}

export interface ComparedProjects {
  /** The new version's. */
  plan: Plan;
  jobs: ComparedJob[];
  /** About the new version's project file. */
  remarks: Diagnostic[];
  comparison: ProjectComparison;
}

/** Pairs the jobs of two versions, and notes those that are in only one. */
class Pairing {
  readonly remarks: Remark[] = [];

  constructor(
    private readonly joblens: Comparer,
    private readonly request: CompareProjectsRequest,
    private readonly plan: Plan,
  ) {}

  compareAll(): ComparedJob[] {
    const { old } = this.request;
    const oldPlan = planJobs(old);
    const [{ request: oldRequest }] = oldPlan.jobs;
    if (!this.plan.project) {
      // Without a list on the new side, only the request can choose among the old jobs.
      const main = oldPlan.jobs.length === 1 ? oldRequest.main : old.main;
      return [this.compare(this.plan.jobs[0], { ...oldRequest, main })];
    }
    if (oldPlan.project?.jobs && this.plan.project.jobs) return this.byName(oldPlan);
    return this.joblens.analyze({ ...oldRequest, detail: "none" }).entries.length > 0
      ? this.byEntry(oldRequest, oldPlan.project !== undefined)
      : this.withRunningJob(oldRequest);
  }

  private compare({ name, request: now }: PlannedJob, old: Request): ComparedJob {
    const request = { ...this.request, old, new: now };
    return { name, request, comparison: this.joblens.compare(request) };
  }

  private remark(severity: Severity, code: ProjectCode, values: Record<string, string>): Remark {
    const file = this.plan.project?.file ?? { name: "", text: "" };
    return new Remark(severity, code, values, spanOf(file, values.name ?? "jobs"));
  }

  private note(severity: Severity, code: ProjectCode, { name = "" }: PlannedJob): [] {
    this.remarks.push(this.remark(severity, code, { name }));
    return [];
  }

  private byName(oldPlan: Plan): ComparedJob[] {
    const left = new Set(oldPlan.jobs);
    const isListed = ({ name }: PlannedJob) => this.plan.jobs.some((job) => job.name === name);
    const compared = this.plan.jobs.flatMap((job) => {
      const old =
        [...left].find(({ name }) => name === job.name) ??
        [...left].find(
          (each) => !isListed(each) && isSameEntry(each.request.main ?? "", job.request.main ?? ""),
        ) ??
        (this.request.old.main && this.plan.jobs.length === 1 ? oldPlan.jobs[0] : undefined);
      if (old) left.delete(old);
      // The job may be older than its place in the list.
      return old ? [this.compare(job, old.request)] : this.unlistedBefore(job);
    });
    if (this.plan.isWhole) for (const job of left) this.note("warning", "project.job-removed", job);
    return compared;
  }

  private unlistedBefore(job: PlannedJob): ComparedJob[] {
    const { old } = this.request;
    const { project, jobs } = planJobs({ ...old, main: job.request.main });
    const isAnotherJobsClass = project?.jobs?.some(({ main }) =>
      isSameEntry(main, job.request.main ?? ""),
    );
    if (isAnotherJobsClass) return this.note("note", "project.job-added", job);
    return this.byEntry({ ...jobs[0].request, main: undefined }, true, [job]);
  }

  /** The old version lists no jobs, so each is taken to have run as it does now. */
  private byEntry(old: Request, hasFile: boolean, jobs: PlannedJob[] = this.plan.jobs) {
    const { entries, flinkReason } = this.joblens.analyze({ ...old, detail: "none" });
    // The release is the one setting that the old version's build file knows better.
    const knowsRelease = !flinkReason.code.startsWith("release.newest");
    // What both sides ask for may be a job's name, which the old side does not know.
    const ownMain = old.main === this.request.new.main ? undefined : old.main;
    return jobs.flatMap((job) => {
      const main = ownMain ?? job.request.main;
      if (!ownMain && main && !entries.some((entry) => isSameEntry(entry, main))) {
        return this.note("note", "project.job-added", job);
      }
      const listed = this.plan.project?.jobs?.find(({ name, main }) => (name ?? main) === job.name);
      const layers = [hasFile ? undefined : this.plan.project, listed].map((settings) => ({
        ...settings,
        ...(knowsRelease && { flink: undefined }),
        accept: undefined,
      }));
      return [this.compare(job, layered(layers, { ...old, main }))];
    });
  }

  /** A savepoint or a plan is of one job: that of its folder's name, or with most of its IDs. */
  private withRunningJob(old: Request): ComparedJob[] {
    const { jobs } = this.plan;
    const filesOf = ({ name }: PlannedJob) =>
      old.files.filter((file) => `/${file.name}`.includes(`/${name}/`));
    const hasFolders = jobs.some((job) => filesOf(job).length > 0);
    if (hasFolders) {
      return jobs.flatMap((job) =>
        filesOf(job).length > 0
          ? [this.compare(job, { ...old, files: filesOf(job) })]
          : this.note("note", "project.job-skipped", job),
      );
    }
    const shared = ({ comparison }: ComparedJob) =>
      comparison.operators.filter(({ oldId, newId }) => oldId && oldId === newId).length;
    const all = jobs.map((job) => this.compare(job, old)).sort((a, b) => shared(b) - shared(a));
    const [best, second] = all;
    if (!best || !second || best.comparison.old.status === 2) return all.slice(0, 1);
    if (shared(best) === shared(second)) {
      const names = jobs.map(({ name }) => name).join(", ");
      throw this.remark("error", "project.which-job", { names });
    }
    for (const job of jobs)
      if (job.name !== best.name) this.note("note", "project.job-skipped", job);
    return [best];
  }
}

function joined(jobs: ComparedJob[], remarks: Diagnostic[]): ProjectComparison {
  const all = jobs.map(({ comparison }) => comparison);
  const worst = all.reduce((held, next) => (next.status > held.status ? next : held));
  const own = remarks.map((remark) => ({ ...remark, side: "new" as const }));
  if (all.length === 1) return { ...worst, diagnostics: [...worst.diagnostics, ...own] };
  return {
    ...worst,
    certain: all.every(({ certain }) => certain),
    diagnostics: [...withoutRepeats(all.flatMap(({ diagnostics }) => diagnostics)), ...own],
    jobs: jobs.map(({ name, comparison }) => ({ name, ...comparison })),
  };
}

/** Throws a `Remark` where a project file is at fault, or no job is in both versions. */
export function comparePlans(joblens: Comparer, request: CompareProjectsRequest): ComparedProjects {
  const plan = planJobs(request.new);
  const pairing = new Pairing(joblens, request, plan);
  const jobs = pairing.compareAll();
  if (jobs.length === 0 && plan.project) {
    throw new Remark("error", "project.no-common-job", {}, spanOf(plan.project.file, "jobs"));
  }
  const checked = jobs.map(({ request, comparison }) => ({
    request: request.new,
    diagnostics: [...comparison.diagnostics, ...comparison.new.diagnostics],
  }));
  const isWhole = plan.isWhole && jobs.length === plan.jobs.length;
  const isTested = () => jobs.every(({ comparison }) => comparison.status !== 2);
  const remarks = [
    ...pairing.remarks,
    ...unusedAcceptances({ ...plan, isWhole }, checked, isTested),
  ].map((remark) => remark.in(request.language));
  return { plan, jobs, remarks, comparison: joined(jobs, remarks) };
}

/** The answer of the core to sides without files, with this as the reason. */
export function refusedComparison(joblens: Comparer, refusal: Diagnostic): Comparison {
  const empty = joblens.compare({ old: { files: [] }, new: { files: [] } });
  const silent = { ...empty.new, diagnostics: [] };
  return { ...empty, old: silent, new: silent, diagnostics: [{ ...refusal, side: "new" }] };
}

/** As `compare`, with the settings of each side's joblens.json. The requests' beat those. */
export function compareProjects(
  joblens: Comparer,
  request: CompareProjectsRequest,
): ProjectComparison {
  try {
    return comparePlans(joblens, request).comparison;
  } catch (error) {
    if (!(error instanceof Remark)) throw error;
    return refusedComparison(joblens, error.in(request.language));
  }
}

/** For `renderComparison`: the request of the first pair of jobs that this one covers. */
export function comparedRequest<Each extends CompareProjectsRequest>(
  joblens: Comparer,
  request: Each,
): Each {
  return { ...request, ...comparePlans(joblens, request).jobs[0]?.request };
}
