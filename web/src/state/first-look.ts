/** What to show first, while the user has chosen nothing. */
import type { Job, JobFunction } from "joblens/core";
import type { View } from "./workspace.ts";

function isCleaned({ levels, level }: JobFunction): boolean {
  return (levels?.[level].nulled.length ?? 0) > 0;
}

export function mostTellingFunction(functions: JobFunction[]): number {
  const failing = functions.findIndex(({ verdict }) => verdict === "fails");
  return failing >= 0 ? failing : Math.max(0, functions.findIndex(isCleaned));
}

/** Closures, if one fails, or if the chains have no break to explain and the cleaner has work. */
export function mostTellingView(job: Job | undefined): View {
  if (!job) return "chains";
  const { functions, vertices } = job;
  const fails = functions.some(({ verdict }) => verdict === "fails");
  const hasWork = vertices.length === 0 ? functions.length > 0 : functions.some(isCleaned);
  return fails || (vertices.length <= 1 && hasWork) ? "closures" : "chains";
}
