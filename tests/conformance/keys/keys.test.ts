import { afterAll, expect, test } from "vitest";
import { openEngine } from "../../support/engine.ts";
import { readJsonLines } from "../../support/recordings.ts";
import { FLINK, JOBS, RECORDING, SOURCE } from "./jobs.ts";

const engine = await openEngine();
afterAll(() => engine.close());
const recorded = readJsonLines(RECORDING);

test("every job is recorded", () => {
  expect(recorded.map(({ job }) => job)).toEqual(JOBS);
});

test.each(recorded)("$job has a warning if two JVMs differ on its key", async (row) => {
  const files = [{ name: "KeyedJobs.java", text: SOURCE }];
  const { status, diagnostics } = await engine.analyze({ files, flink: FLINK, main: row.job });
  const isWarned = diagnostics.some(({ code }) => code === "types.unstable-key");
  expect([status, isWarned]).toEqual([0, row.keyGroups[0] !== row.keyGroups[1]]);
});
