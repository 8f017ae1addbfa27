import { isDeepStrictEqual } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { requestFor } from "../support/cases.ts";
import { openEngine } from "../support/engine.ts";
import { readJsonLines } from "../support/recordings.ts";
import {
  comparePair,
  misprediction,
  RESTORES_FILE,
  readPairs,
  restoreLabel,
} from "../support/restores.ts";

const engine = await openEngine();
afterAll(() => engine.close());

const pairs = new Map(readPairs().map((pair) => [pair.name, pair]));
const restores = readJsonLines(RESTORES_FILE);

test("every pair was restored on a MiniCluster", () => {
  expect(new Set(restores.map((restore) => restore.pair))).toEqual(new Set(pairs.keys()));
  expect(pairs.size).toBeGreaterThanOrEqual(20);
});

for (const restore of restores) {
  test(restoreLabel(restore), async () => {
    const pair = pairs.get(restore.pair);
    const comparison = await comparePair(engine, pair, restore.from, restore.flink);
    expect(misprediction(restore, comparison)).toBeUndefined();
  });
}

/** The unsafe restores that a plan gives no sign of, by what it does not show. */
const HIDDEN_FROM_PLAN = Object.values({
  "which of two like operators has which ID": ["BranchesSwapped", "KeysSwapped", "UidsSwapped"],
  "max parallelism": [
    "ChainsWithTwoSavedMaximaMerge",
    "MaxParallelismChanged",
    "MaxParallelismFromChain",
    "MaxParallelismOfStateless",
    "ParallelismAboveSaved",
  ],
  "the IDs inside a chain": ["FileSinkMoved", "IdleAsync", "OperatorStateInsideChain"],
  "whether an operator that is gone had state": ["StatefulRemoved"],
}).flat();
/** The operator that Flink names has no counterpart in the new job that is known to have state. */
const STATE_UNKNOWN = ["StatefulRemoved", "ManyKindsOfOperator"];

describe("with the running job's plan as the old side", () => {
  for (const restore of restores) {
    test(restoreLabel(restore), async () => {
      const comparison = await engine.compare({
        old: { files: [{ name: "plan.json", text: JSON.stringify(restore.plan) }] },
        new: requestFor(pairs.get(restore.pair).new, restore),
      });
      const heads = restore.plan.plan.nodes.map((node) => node.id);
      const unmapped = /state for operator (\w{32})/.exec(restore.restored.error ?? "")?.[1];
      const safe = isDeepStrictEqual(restore.restored, { printed: restore.uninterrupted });
      const states = comparison.operators.filter(({ oldId }) => oldId && oldId === unmapped);

      expect(comparison.certain).toBe(false);
      expect(comparison.status).toBe(safe || HIDDEN_FROM_PLAN.includes(restore.pair) ? 0 : 1);
      expect(unmapped !== undefined).toBe(
        /Cannot map checkpoint/.test(restore.restored.error ?? ""),
      );
      expect(states.map(({ state }) => state)).toEqual(
        heads.includes(unmapped) ? [STATE_UNKNOWN.includes(restore.pair) ? "unknown" : "lost"] : [],
      );
    });
  }
});
