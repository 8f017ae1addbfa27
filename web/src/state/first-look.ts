/** What to show first, while the user has chosen nothing. */
import type { Diagnostic, Job, JobFunction } from "joblens/core";
import type { View } from "./workspace.ts";

function isCleaned({ levels, level }: JobFunction): boolean {
  return (levels?.[level].nulled.length ?? 0) > 0;
}

/** The warnings about functions that serialize, and then go wrong on the cluster. */
export function clusterWarnings(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.filter((each) => each.severity === "warning" && each.function !== undefined);
}

export function mostTellingFunction(functions: JobFunction[], diagnostics: Diagnostic[]): number {
  const failing = functions.findIndex(({ verdict }) => verdict === "fails");
  if (failing >= 0) return failing;
  return clusterWarnings(diagnostics)[0]?.function ?? Math.max(0, functions.findIndex(isCleaned));
}

/** Closures, if one fails, or if the chains have no break to explain and a function has a story. */
export function mostTellingView(job: Job | undefined, diagnostics: Diagnostic[]): View {
  if (!job) return "chains";
  const { functions, vertices } = job;
  const fails = functions.some(({ verdict }) => verdict === "fails");
  const hasWork = vertices.length === 0 ? functions.length > 0 : functions.some(isCleaned);
  const hasStory = hasWork || clusterWarnings(diagnostics).length > 0;
  return fails || (vertices.length <= 1 && hasStory) ? "closures" : "chains";
}
