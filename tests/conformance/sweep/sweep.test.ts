import { afterAll, describe, expect, test } from "vitest";
import { difference, isCertain } from "../../support/agreement.ts";
import { openEngine } from "../../support/engine.ts";
import { jobAround, PLACES, readSweep, SWEPT_RELEASE } from "./samples.ts";

const engine = await openEngine();
afterAll(() => engine.close());

const samples = readSweep();

/** How Joblens differs from Flink on the sample, and whether it is sure. */
async function judge(sample, place) {
  const report = await engine.analyze({
    files: [{ name: "Job.java", text: jobAround(sample.body, place) }],
    flink: SWEPT_RELEASE,
    java: 17,
    parallelism: 4,
  });
  const failure = sample.failures[PLACES.indexOf(place)];
  const got = report.jobs[0]?.failure;
  // The sweep records neither graphs nor lines.
  const why = failure
    ? difference({ failure: { ...failure, file: got?.file, line: got?.line } }, report)
    : report.status === 0
      ? undefined
      : `false alarm: ${got?.message ?? report.diagnostics[0]?.message}`;
  return { body: sample.body, why, isSure: isCertain(report) || report.jobs.length === 0 };
}

describe.each(PLACES)("a JDK object %s", (place) => {
  test("gets Flink's verdict, or a doubted one", async () => {
    const results = [];
    for (const sample of samples) results.push(await judge(sample, place));
    expect(results.filter((result) => result.why && result.isSure)).toEqual([]);
    // Doubting everything would pass the line above.
    const exact = results.filter((result) => !result.why && result.isSure);
    expect(exact.length / samples.length).toBeGreaterThan(0.7);
  });
});
