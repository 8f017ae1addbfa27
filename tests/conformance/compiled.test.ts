import { afterAll, expect, test } from "vitest";
import { openEngine } from "../support/engine.ts";
import { labelOf } from "../support/recordings.ts";
import { judge } from "../support/verdict.ts";
import { readKeptJars } from "./kept_jars.ts";

const engine = await openEngine();
afterAll(() => engine.close());

for (const { recording, program } of readKeptJars()) {
  test(`${labelOf(recording)}, from its JAR`, async () => {
    if (!program) throw new Error("Run `npm run conformance -- --record --compiled`.");
    expect((await judge(engine, program, recording)).problem).toBeUndefined();
  });
}
