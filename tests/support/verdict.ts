import { isDeepStrictEqual } from "node:util";
import type { Report } from "../../wasm/src/report.ts";
import { difference, isCertain, unknownTypes } from "./agreement.ts";
import { type Case, requestFor, type Setting } from "./cases.ts";
import type { Engine } from "./engine.ts";
import type { Outcome, Recording } from "./recordings.ts";

/** "unsure": exact, but marked uncertain. "flagged": different, and marked uncertain. */
export interface Verdict {
  kind: "exact" | "unsure" | "flagged" | "wrong" | "missing";
  /** Why the case fails. Left out where it passes. */
  problem?: string;
  /** For a case with a second run: whether that changes the job on Flink. */
  runsDiffer?: boolean;
}

type Answers = Record<string, string>;
type Analyze = (answers: Answers) => Promise<Report>;
type Certainty = "certain" | "uncertain" | "either";

export async function judge(engine: Engine, program: Case, flink: Recording): Promise<Verdict> {
  const analyze: Analyze = (assume) =>
    engine.analyze({ ...requestFor(program, flink), assume, detail: "full" });
  try {
    if (program.otherwise) {
      const verdict = await judgeBothRuns(analyze, program, program.otherwise, flink);
      return { ...verdict, runsDiffer: runsDiffer(flink) };
    }
    const report = await analyze({});
    const verdict = verdictOn(report, flink, program.uncertain ? "uncertain" : "certain");
    const unknown = program.uncertain || program.untyped ? [] : unknownTypes(flink, report);
    if (verdict.problem || unknown.length === 0) return verdict;
    return { kind: "flagged", problem: `no type for ${unknown.join(", ")}` };
  } catch (error) {
    return { kind: "missing", problem: String(error) };
  }
}

/** Whether the setting of a case's second run changes a graph or a failure on Flink. */
function runsDiffer({ otherwise, ...first }: Recording): boolean {
  const jobsOf = ({ vertices, failure, laterJobs }: Outcome) => ({ vertices, failure, laterJobs });
  return otherwise !== undefined && !isDeepStrictEqual(jobsOf(first), jobsOf(otherwise));
}

async function judgeBothRuns(
  analyze: Analyze,
  program: Case,
  setting: Setting,
  flink: Recording,
): Promise<Verdict> {
  if (!flink.otherwise) throw new Error("The second run is not recorded.");
  const due = runsDiffer(flink) ? "uncertain" : program.mayDoubt ? "either" : "certain";
  const report = await analyze({});
  if (report.jobs[0]?.failure?.certain && !(flink.failure && flink.otherwise.failure)) {
    return { kind: "wrong", problem: "a certain failure, though one of the runs is accepted" };
  }
  const open = verdictOn(report, flink, due);
  // What is not taken to be absent is guessed, and a guess may differ as long as it says so.
  const mayDiffer = (setting.kind === "file" || program.unanswerable) && due !== "certain";
  const verdict: Verdict = mayDiffer && open.kind === "flagged" ? { kind: "flagged" } : open;
  if (verdict.problem || program.unanswerable) return verdict;
  for (const [isSet, outcome] of [[true, flink.otherwise] as const, [false, flink] as const]) {
    const answers = answersFor(program, setting, isSet);
    const { kind, problem } = verdictOn(await analyze(answers), outcome, "certain");
    if (problem) return { kind, problem: `given ${JSON.stringify(answers)}: ${problem}` };
  }
  return verdict;
}

/** Joblens knows nothing of files, so for one of those each call of `exists()` is answered. */
function answersFor({ files }: Case, setting: Setting, isSet: boolean): Answers {
  if (setting.kind !== "file") {
    return { [`${setting.kind}:${setting.name}`]: isSet ? setting.value : "absent" };
  }
  const ids = files.flatMap(({ name, text }) =>
    text
      .split("\n")
      .flatMap((line, row) =>
        [...line.matchAll(/exists\(\)/g)].map(
          ({ index }) => `value:${name}:${row + 1}:${index + 1}`,
        ),
      ),
  );
  return Object.fromEntries(ids.map((id) => [id, String(isSet)]));
}

function verdictOn(report: Report, flink: Outcome, due: Certainty): Verdict {
  const problem = difference(flink, report);
  const certain = isCertain(report);
  const open = report.assumptions.filter((assumption) => assumption.matters).map(({ id }) => id);
  // Which of several functions Flink names then differs from run to run.
  if (open.join() === "race" && blamedClasses(report).includes(flink.failure?.notSerializable)) {
    return { kind: "unsure" };
  }
  if (problem) {
    return { kind: report.jobs.length === 0 ? "missing" : certain ? "wrong" : "flagged", problem };
  }
  if (certain && due === "uncertain") {
    return { kind: "wrong", problem: "certain, though an open question changes the job" };
  }
  if (certain) return { kind: "exact" };
  return { kind: "unsure", ...(due === "certain" && { problem: `uncertain: ${open.join(", ")}` }) };
}

function blamedClasses(report: Report): (string | undefined)[] {
  return report.jobs
    .flatMap((job) => job.functions)
    .flatMap((fn) => fn.levels?.[fn.level].failure?.notSerializable ?? []);
}

export function tally(verdicts: Verdict[]): string {
  const count = (kind: Verdict["kind"]) => verdicts.filter((one) => one.kind === kind).length;
  return (
    `${count("exact") + count("unsure")} of ${verdicts.length} exact (${count("exact")} certain), ` +
    `${count("flagged")} differ but say so, ${count("wrong")} wrong and certain, ` +
    `${count("missing")} without a report${needlessDoubt(verdicts)}`
  );
}

/** The price of never being sure and wrong. */
function needlessDoubt(verdicts: Verdict[]): string {
  const twice = verdicts.filter((one) => one.runsDiffer !== undefined);
  const alike = twice.filter((one) => !one.runsDiffer);
  const doubted = alike.filter(({ kind }) => kind === "unsure" || kind === "flagged");
  if (twice.length === 0) return "";
  return (
    `\nOf ${twice.length} with a second run, ${alike.length} end alike on Flink, ` +
    `and ${doubted.length} of those are called uncertain`
  );
}
