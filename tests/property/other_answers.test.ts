import { afterAll, expect, test } from "vitest";
import { generate } from "../conformance/generate/certainty.ts";
import { programOf } from "../conformance/generate/generator.ts";
import { Random } from "../conformance/generate/random.ts";
import { caseFolders, caseNames, readCase, requestFor } from "../support/cases.ts";
import { openEngine } from "../support/engine.ts";
import { job } from "../support/jobs.ts";
import { tryOtherAnswers } from "./other_answers.ts";
import { SEED } from "./samples.ts";

const GENERATED = 300;
const TARGET = { flink: "1.20" };

const engine = await openEngine();
afterAll(() => engine.close());

const recorded = caseFolders().flatMap((folder) =>
  caseNames(folder).map((name) => readCase(folder, name)),
);
const generated = Array.from({ length: GENERATED }, (_, index) =>
  programOf(generate, (SEED - 1) * GENERATED + index + 1, TARGET),
);

test.each([
  ["recorded cases", recorded],
  ["generated programs", generated],
])("an assumption that does not matter changes no result of the %s", async (_, programs) => {
  const random = new Random(SEED);
  const changes = [];
  let compared = 0;
  for (const program of programs) {
    const trial = await tryOtherAnswers(engine, requestFor(program, TARGET), random);
    changes.push(...trial.changes.map((change) => `${program.name} with ${change}`));
    compared += trial.compared;
  }
  expect(changes).toEqual([]);
  expect(compared).toBeGreaterThan(100);
});

test("an assumption that is wrongly said not to matter is noticed", async () => {
  const careless = {
    async analyze(request) {
      const report = await engine.analyze(request);
      for (const assumption of report.assumptions) assumption.matters = false;
      return report;
    },
  };
  const text = job(`env.fromSequence(1, 2).print();
    if (Boolean.getBoolean("apart")) env.disableOperatorChaining();`);
  const request = { files: [{ name: "Job.java", text }], ...TARGET, parallelism: 4 };
  const { changes } = await tryOtherAnswers(careless, request, new Random(SEED));
  expect(changes).toEqual([expect.stringContaining('{"property:apart":"true"}')]);
});
