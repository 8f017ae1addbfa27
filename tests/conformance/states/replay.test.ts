import { afterAll, expect, test } from "vitest";
import { openEngine } from "../../support/engine.ts";
import { readJsonLines } from "../../support/recordings.ts";
import { restoreLabel } from "../../support/restores.ts";
import { compareOn, misjudgement, mislisting, pairsOf, STATES_FILE } from "./recording.ts";

const engine = await openEngine();
afterAll(() => engine.close());

const restores = readJsonLines(STATES_FILE);
const pairs = pairsOf(restores);

/** The pairs on which Joblens is to say that it cannot be sure, by what it cannot know. */
const DOUBTED = Object.values({
  "a custom serializer's code": ["CustomSerializerAdopted", "CustomSerializerKept"],
  "what the backends make of a GenericRecord with other fields": [
    "AvroFieldAddedWithDefault",
    "AvroFieldAliased",
    "AvroFieldRemoved",
    "AvroFieldRenamed",
  ],
  "which values the state holds": [
    "KryoEnumReordered",
    "KryoLastFieldRemoved",
    "ListFieldElementRetyped",
    "PojoSubclassRetyped",
    "TupleBecomesSubclass",
  ],
}).flat();

test("every pair was restored on a MiniCluster", () => {
  expect(new Set(restores.map((restore) => restore.pair))).toEqual(new Set(pairs.keys()));
});

test.each(restores.map((restore) => [restoreLabel(restore), restore]))("%s", async (_, restore) => {
  const isAlike = restore.hashmap.slice(0, 5) === restore.rocksdb.slice(0, 5);
  // Joblens tells the backends apart in one rule, which only RocksDB has.
  for (const backend of isAlike ? ["rocksdb"] : ["hashmap", "rocksdb"]) {
    const comparison = await compareOn(engine, pairs.get(restore.pair), restore, backend);
    if (restore.saved) expect(mislisting(restore.saved, comparison.old.jobs[0])).toBeUndefined();
    if (comparison.certain) {
      expect(misjudgement(restore, backend, comparison)).toBeUndefined();
    } else if (restore.pair.startsWith("Generated")) {
      expect(comparison.diagnostics.map(({ code }) => code)).toContain("state.misread");
    } else {
      expect(DOUBTED).toContain(restore.pair);
    }
  }
});
