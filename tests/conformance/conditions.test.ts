import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import type { ConditionId } from "../../wasm/src/report.ts";
import { difference } from "../support/agreement.ts";
import { ROOT, readCase, requestFor } from "../support/cases.ts";
import { openEngine } from "../support/engine.ts";
import { readRecordings } from "../support/recordings.ts";

/** No job can fail same-parallelism alone, so tests/unit/chaining builds that edge. */
const ONLY_FAILURE_IN: Record<Exclude<ConditionId, "same-parallelism">, string> = {
  "chaining-enabled": "DisableOperatorChainingOnEnv",
  "single-input": "UnionAloneBreaksTheChain",
  "same-slot-group": "SlotGroupInheritance",
  "forward-partitioner": "RebalanceAloneBreaksTheChain",
  "pipelined-exchange": "BatchModeSplitsCommitter",
  "operator-factories": "IterateFeedbackLoop",
  "producer-strategy": "DisableChainingCutsBothSides",
  "consumer-strategy": "DisableChainingCutsBothSides",
  "no-yield-behind-legacy-source": "AsyncAfterLegacySource",
  "same-max-parallelism": "MaxParallelismBreaksWhenOptedOut",
};

const folder = join(ROOT, "tests/cases/chaining");
const recordings = readRecordings(folder).filter(({ flink }) => flink.startsWith("1.20."));
const engine = await openEngine();
afterAll(() => engine.close());

test.each(Object.entries(ONLY_FAILURE_IN))("%s alone breaks an edge of %s", async (id, name) => {
  const recording = recordings.find((row) => row.case === `${name}.java`);
  if (!recording) throw new Error(`${name} has no recording`);
  const report = await engine.analyze(requestFor(readCase(folder, recording.case), recording));
  // The same vertices and IDs show that real Flink breaks the edge too.
  expect(difference(recording, report)).toBeUndefined();
  expect(report.jobs[0]?.edges.map((edge) => edge.failed)).toContainEqual([id]);
});
