import type { Comparison, OperatorChange } from "joblens/core";
import type { Strings } from "../i18n/index.ts";

const HARMFUL: OperatorChange["state"][] = ["lost", "misassigned", "rejected"];

export function isHarmful({ state }: OperatorChange): boolean {
  return HARMFUL.includes(state);
}

/** A new version that Flink rejects fails the comparison too, but not for its state. */
export function restoreVerdict({ status, diagnostics }: Comparison, text: Strings): string {
  if (status !== 1) return text.restoreVerdicts[status === 0 ? "restored" : "notAnalysed"];
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const rejections = errors.filter(({ code }) => code === "compare.rejected").length;
  if (rejections === 0) return text.restoreVerdicts.lost;
  return text.restoreVerdicts[rejections === errors.length ? "rejected" : "rejectedAndLost"];
}

/** The verdict as one line of text, for exports. */
export function restoreSummary(comparison: Comparison, text: Strings): string {
  const { certain, status } = comparison;
  const verdict = restoreVerdict(comparison, text);
  return certain || status === 2 ? verdict : text.withDoubt(verdict);
}
