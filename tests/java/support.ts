import { afterAll } from "vitest";
import type { Report, Request } from "../../wasm/src/report.ts";
import { openEngine } from "../support/engine.ts";

export { job } from "../support/jobs.ts";

export const engine = await openEngine();
afterAll(() => engine.close());

/** Analyses one pasted text, or files by name. */
export function analyze(
  input: string | Record<string, string>,
  options: Partial<Request> = {},
): Promise<Report> {
  const texts = typeof input === "string" ? { "pasted.txt": input } : input;
  const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
  return engine.analyze({ files, flink: "1.20", parallelism: 4, ...options });
}

/** Each chain of the first job as "name/parallelism". */
export function chains(report: Report): string[] | undefined {
  return report.jobs[0]?.vertices.map((vertex) => `${vertex.name}/${vertex.parallelism}`);
}

export function openAssumptions(report: Report): string[] {
  return report.assumptions.filter((assumption) => assumption.matters).map(({ id }) => id);
}
