/** One program on every release, reduced to where the releases disagree. */
import type { Joblens } from "../joblens.ts";
import type { Language, Report, Request } from "../report.ts";
import { type Fact, functionFacts, graphFacts, verdictFact, warningFacts } from "./facts.ts";
import { KIND_NAMES } from "./kinds.ts";
import { type Observation, outcomesOf } from "./outcomes.ts";
import { operatorKeys, ordinals } from "./pairing.ts";
import type { ReleaseComparison, ReleaseDifference } from "./types.ts";
import { words as translations, type Words } from "./words.ts";

const KINDS = Object.keys(KIND_NAMES.en);

type JobName = NonNullable<ReleaseDifference["job"]>;

/** How `ReleaseDifference.job` names each job of a report. */
function jobNames({ jobs }: Pick<Report, "jobs">): JobName[] {
  const entries = jobs.map(({ entry }) => entry);
  return ordinals(entries).map((index, at) => ({ entry: entries[at] ?? "", index }));
}

/** `facts` has a list for each report, or nothing for one that has no say in the matter. */
function differences(reports: Report[], facts: (Fact[] | undefined)[], words: Words) {
  const all = reports.map(({ flink }) => flink);
  const keyed = facts.map(
    (list) => list && new Map(list.map((fact) => [`${fact.kind} ${fact.key}`, fact])),
  );
  // The newest release names the subject.
  const subjects = new Map(keyed.flatMap((each) => [...(each ?? [])]));
  return [...subjects].flatMap(([key, { kind, subject, span, otherwise }]) => {
    const seen = all.flatMap((release, at): Observation[] => {
      const fact = keyed[at]?.get(key) ?? (keyed[at] && otherwise && { value: otherwise });
      return fact ? [{ release, fact }] : [];
    });
    const outcomes = outcomesOf(seen, all, words);
    return outcomes.length > 0 ? [{ kind, subject, span, outcomes }] : [];
  });
}

function jobDifferences(reports: Report[], job: JobName, indexes: number[], words: Words) {
  const jobs = reports.map((report, at) => report.jobs[indexes[at] ?? -1]);
  const keys = operatorKeys(jobs.map((each) => each?.operators ?? []));
  const compare = (factsOf: (report: Report, index: number, at: number) => Fact[] | undefined) =>
    differences(
      reports,
      reports.map((report, at) => factsOf(report, indexes[at] ?? -1, at)),
      words,
    );
  return [
    ...compare((report, index) => [verdictFact(report, index, job.entry, words)]),
    ...compare((report, index) =>
      index < 0
        ? undefined
        : [...warningFacts(report, index, words), ...functionFacts(report, index, words)],
    ),
    ...compare((report, index, at) =>
      jobs[at]?.operators.length ? graphFacts(report, index, keys[at] ?? [], words) : undefined,
    ),
  ].map((difference) => ({ ...difference, job }));
}

/** Takes the reports of one request on several releases, oldest first. */
export function diffReleases(reports: Report[], language: Language = "en"): ReleaseComparison {
  const words = translations[language] ?? translations.en;
  const named = reports.map(jobNames);
  const keyOf = ({ entry, index }: JobName) => `${index} ${entry}`;
  const indexes = named.map((names) => new Map(names.map((name, at) => [keyOf(name), at])));
  const jobs = new Map(named.flat().map((name) => [keyOf(name), name]));
  const general = reports.map((report) =>
    report.status === 2 ? undefined : warningFacts(report, undefined, words),
  );
  const found: ReleaseDifference[] = [
    ...differences(reports, general, words),
    ...[...jobs].flatMap(([key, job]) =>
      jobDifferences(
        reports,
        job,
        indexes.map((each) => each.get(key) ?? -1),
        words,
      ),
    ),
  ];
  const isEvery = (status: number) => reports.every((report) => report.status === status);
  return {
    schema: 1,
    status: isEvery(2) ? 2 : isEvery(0) ? 0 : 1,
    certain: reports.every((report) => report.jobs.every(({ certain }) => certain)),
    releases: reports.map(({ flink, java, status }) => ({ flink, java, status })),
    differences: found.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind)),
  };
}

/** Analyses the request on every release, whatever its `flink` says. */
export function compareReleases(joblens: Joblens, request: Request): ReleaseComparison {
  const reports = joblens.about().releases.map((flink) => joblens.analyze({ ...request, flink }));
  return diffReleases(reports, request.language);
}
