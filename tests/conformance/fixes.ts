/** Applies each fix that Joblens offers, and checks on real Flink that it does what it promises. */

import { applyFix } from "../../wasm/src/fix.ts";
import type { Diagnostic, Fix, Report } from "../../wasm/src/report.ts";
import { difference } from "../support/agreement.ts";
import { type Case, requestFor } from "../support/cases.ts";
import type { Engine } from "../support/engine.ts";
import type { Recording } from "../support/recordings.ts";
import type { Options } from "./options.ts";
import { askFlinkOnce, type Target } from "./probe.ts";
import { recordedCases } from "./record.ts";

type Subject = Partial<Pick<Diagnostic, "job" | "edge" | "function" | "message">>;

interface Trial {
  original: Case;
  edited: Case;
  fix: Fix;
  subject: Subject;
}

type Effect = "kept" | "hidden" | { broken: string };

const analyze = (engine: Engine, program: Case, target: Target) =>
  engine.analyze({ ...requestFor(program, target), detail: "full" });

function trialsOf(original: Case, report: Report): Trial[] {
  const offers: (Subject & { fixes?: Fix[] })[] = [
    ...report.jobs.flatMap(({ edges }, job) =>
      edges.map(({ fixes }, edge) => ({ job, edge, fixes })),
    ),
    ...report.diagnostics,
  ];
  const trials = offers.flatMap((subject) =>
    (subject.fixes ?? []).map((fix) => {
      const edited = { ...original, files: applyFix(original.files, fix) };
      return { original, edited, fix, subject };
    }),
  );
  const keyOf = ({ fix, subject }: Trial) => JSON.stringify([fix.edits, subject.edge]);
  return [...new Map(trials.map((trial) => [keyOf(trial), trial])).values()];
}

/** `report` is that of the edited source. Once it agrees with Flink, it says which ID is whose. */
function effectOf({ subject, fix }: Trial, report: Report, flink: Recording): Effect {
  const disagreement = difference(flink, report);
  if (disagreement) return { broken: `the edited source is misjudged: ${disagreement}` };
  const index = subject.job ?? 0;
  const [job, real] = [report.jobs[index], [flink, ...(flink.laterJobs ?? [])][index]];
  if (!job || !real) return "hidden";
  if (subject.edge !== undefined) {
    const edge = job.edges[subject.edge];
    const ends = [edge?.from, edge?.to].map((end) => job.operators[end ?? -1]?.id ?? "");
    const chained = real.vertices?.some(({ operatorIds }) =>
      ends.every((id) => operatorIds.includes(id)),
    );
    return real.failure ? "hidden" : chained ? "kept" : { broken: "Flink does not chain the edge" };
  }
  if (fix.code.startsWith("types.")) {
    const remains = report.diagnostics.some(({ message }) => message === subject.message);
    return remains ? { broken: "the diagnostic remains" } : real.failure ? "hidden" : "kept";
  }
  const { function: fixed } = subject;
  if (fixed === undefined) return "kept";
  const complaint = report.diagnostics.find(
    (one) => one.job === index && one.function === fixed && one.severity !== "note",
  );
  if (complaint) return { broken: `the function still has ${complaint.code}` };
  // The cases of tests/cases/outer divide by what they copy, so a value copied too early shows.
  const crash = flink.functions?.find(
    (one) =>
      one.class === job.functions[fixed]?.class && one.outcome.endsWith("ArithmeticException"),
  );
  if (crash) return { broken: `the function ends in ${crash.outcome}` };
  const failing = job.functions.findIndex(
    ({ verdict, checkedAt }) => verdict === "fails" && checkedAt === "call",
  );
  const reached = !real.failure || (job.functions[fixed]?.checkedAt === "call" && failing > fixed);
  return reached ? "kept" : "hidden";
}

async function checkOn(engine: Engine, cases: Case[], target: Target): Promise<boolean> {
  const counts = { kept: 0, hidden: 0, broken: 0 };
  let programs = cases;
  // A failure hides the effect of other fixes, so such a program goes again with the failure fixed.
  while (programs.length > 0) {
    const trials: Trial[] = [];
    for (const program of programs) {
      trials.push(...trialsOf(program, await analyze(engine, program, target)));
    }
    const answers = await askFlinkOnce(
      trials.map(({ edited }) => edited),
      target,
    );
    const mended = new Map<Case, Case>();
    const hidden: Case[] = [];
    for (const trial of trials) {
      const flink = answers.get(trial.edited) ?? { compileError: "no answer" };
      const effect: Effect =
        "compileError" in flink
          ? { broken: `does not compile: ${flink.compileError}` }
          : effectOf(trial, await analyze(engine, trial.edited, target), flink);
      if (effect === "hidden") {
        hidden.push(trial.original);
      } else if (effect === "kept") {
        counts.kept++;
        if (trial.subject.function !== undefined) mended.set(trial.original, trial.edited);
      } else {
        counts.broken++;
        console.log(
          `${trial.original.name} on ${target.flink}, ${trial.fix.code}: ${effect.broken}`,
        );
      }
    }
    counts.hidden += hidden.filter((program) => !mended.has(program)).length;
    programs = [...new Set(hidden)].flatMap((program) => mended.get(program) ?? []);
  }
  console.log(
    `Flink ${target.flink}: ${counts.kept} fixes keep their promise, ${counts.broken} do not, ` +
      `and ${counts.hidden} compile but lie behind a failure that has no fix`,
  );
  return counts.broken === 0 && counts.kept > 0;
}

export async function checkFixes(engine: Engine, options: Options): Promise<boolean> {
  let allKept = true;
  for (const { target, cases } of recordedCases(options)) {
    const programs = cases.map(({ program }) => program);
    allKept = (await checkOn(engine, programs, target)) && allKept;
  }
  return allKept;
}
