/** `--fail-on`: the exit code of a result that Flink would accept, but the team would not. */

import type { Diagnostic } from "../../report.ts";
import type { Plan } from "../../team/plan.ts";
import { FAIL_LEVELS } from "../../team/project_file.ts";
import { type Arguments, UsageError } from "../arguments.ts";
import { writeText } from "../output.ts";
import { SEVERITIES } from "./sarif.ts";

interface Outcome {
  status: number;
  certain: boolean;
  diagnostics: Diagnostic[];
}

/** Before any work, so that a slip shows at once. */
export function checkCiOptions(args: Arguments, format: string): void {
  args.choice("fail-on", FAIL_LEVELS);
  if (args.choice("sarif-level", SEVERITIES) && format !== "sarif") {
    throw new UsageError("--sarif-level is for --format sarif.");
  }
}

/** Each level also fails on those before it. */
export function exitCode(args: Arguments, plan: Plan, outcome: Outcome): number {
  const level = args.choice("fail-on", FAIL_LEVELS) ?? plan.project?.failOn ?? "error";
  if (outcome.status !== 0 || level === "error") return outcome.status;
  const warnings = outcome.diagnostics.filter(({ severity }) => severity === "warning");
  if (warnings.length === 0 && (outcome.certain || level === "warning")) return 0;
  const codes = [...new Set(warnings.map(({ code }) => code))].join(", ");
  writeText("stderr", args.language, (terminal) => {
    const { failsOnWarnings, failsOnDoubt } = terminal.labels;
    terminal.line(["red", codes ? failsOnWarnings(codes) : failsOnDoubt]);
  });
  return 1;
}
