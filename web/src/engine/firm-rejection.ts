import type { Assumption, Report, Request } from "joblens/core";
import { openAssumptions } from "../state/answers.ts";
import type { Analyze } from "./examine.ts";

const MOST_TRIALS = 12;
/** Flink's checks of parallelism are for equality and for a maximum, so these stand for all. */
const PARALLELISMS = ["1", "2", "32768"];

function answersTo({ id, overridable, choices, assumed }: Assumption): string[] {
  if (id === "parallelism") return [assumed, ...PARALLELISMS];
  // One choice only confirms what was assumed, and says nothing of the other possibilities.
  return overridable && choices.length > 1 ? choices : [];
}

/**
 * Whether Flink rejects an uncertain job however its open assumptions are answered. Every
 * combination is tried, so a job with many, or with one that takes any text, stays uncertain.
 */
export function isFirmlyRejected(analyze: Analyze, request: Request, report: Report, job: number) {
  const { failure, certain, detailed } = report.jobs[job] ?? {};
  if (!failure || certain || !detailed || report.partial) return false;
  let trials = [request.assume ?? {}];
  for (const assumption of openAssumptions(report)) {
    const { id } = assumption;
    trials = trials.flatMap((rest) => answersTo(assumption).map((is) => ({ ...rest, [id]: is })));
    if (trials.length === 0 || trials.length > MOST_TRIALS) return false;
  }
  return trials.every((assume) => {
    const tried = analyze({ ...request, assume, detail: "none", focus: undefined }).jobs[job];
    return !!tried?.failure && tried.certain;
  });
}
