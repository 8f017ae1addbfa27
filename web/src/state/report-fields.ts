/** Optional fields of the report that the package's types do not have yet. */
import type { Assumption, Diagnostic } from "joblens/core";

/** The ID that survives an edit elsewhere, where the answer was given under an older one. */
export function stableIdOf(assumption: Assumption & { stableId?: string }): string | undefined {
  return assumption.stableId;
}

/** Why there is no safe fix, and what to do. */
export function adviceOf(diagnostic: Diagnostic & { advice?: string }): string | undefined {
  return diagnostic.advice;
}
