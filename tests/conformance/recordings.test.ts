import { relative } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { caseFolders, caseNames, ROOT, readCase } from "../support/cases.ts";
import { openEngine } from "../support/engine.ts";
import { labelOf, readRecordings } from "../support/recordings.ts";
import { judge } from "../support/verdict.ts";

const engine = await openEngine();
afterAll(() => engine.close());

for (const folder of caseFolders()) {
  describe(relative(ROOT, folder), () => {
    const recordings = readRecordings(folder);

    test("every case has a recording", () => {
      expect(new Set(recordings.map((recording) => recording.case))).toEqual(
        new Set(caseNames(folder)),
      );
    });

    for (const recording of recordings) {
      test(labelOf(recording), async () => {
        const verdict = await judge(engine, readCase(folder, recording.case), recording);
        expect(verdict.problem).toBeUndefined();
      });
    }
  });
}
