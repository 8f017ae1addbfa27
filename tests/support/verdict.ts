import type { Report } from "../../wasm/src/report.ts";
import { difference, isCertain } from "./agreement.ts";
import { type Case, requestFor } from "./cases.ts";
import type { Engine } from "./engine.ts";
import type { Recording } from "./recordings.ts";

/** "unsure": exact, but marked uncertain. "flagged": different, and marked uncertain. */
export interface Verdict {
  kind: "exact" | "unsure" | "flagged" | "wrong" | "missing";
  /** Why the case fails. Left out where it passes. */
  problem?: string;
}

export async function judge(engine: Engine, program: Case, flink: Recording): Promise<Verdict> {
  const report = await engine
    .analyze({ ...requestFor(program, flink), detail: "full" })
    .catch((error: unknown) => String(error));
  if (typeof report === "string") return { kind: "missing", problem: report };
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
  if (certain) {
    return { kind: "exact", ...(program.uncertain && { problem: "certain, despite --uncertain" }) };
  }
  return {
    kind: "unsure",
    ...(!program.uncertain && { problem: `uncertain: ${open.join(", ")}` }),
  };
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
    `${count("missing")} without a report`
  );
}
