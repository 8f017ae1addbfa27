import type { Comparison, OperatorChange } from "joblens/core";
import type { Strings } from "../i18n/index.ts";

const HARMFUL: OperatorChange["state"][] = ["lost", "misassigned", "rejected"];

export function isHarmful({ state }: OperatorChange): boolean {
  return HARMFUL.includes(state);
}

/** The verdict as one line of text, for exports. */
export function restoreSummary({ certain, verdict }: Comparison, text: Strings): string {
  const words = text.restoreVerdicts[verdict];
  return certain || verdict === "not-compared" ? words : text.withDoubt(words);
}
