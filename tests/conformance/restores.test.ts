import { afterAll, expect, test } from "vitest";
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
