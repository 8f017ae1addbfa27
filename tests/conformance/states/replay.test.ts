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
  "a class that only a dropped field held": ["RemovedFieldChangesClass", "RemovedFieldKeepsClass"],
  "which values the state holds": [
    "KryoEnumReordered",
    "KryoLastFieldRemoved",
    "ListFieldElementRetyped",
    "PojoSubclassRetyped",
    "TupleBecomesSubclass",
  ],
}).flat();

/** Between Kryo's formats only a collection is sure to be misread. */
const crossesKryo = ({ pair, from, flink }) =>
  from[0] !== flink[0] && pair.includes("Kryo") && !/List|Map|Set/.test(pair);

/** The findings that a generated change may be in doubt over. */
const HARMS = ["state.misread", "state.field-dropped", "state.refused"];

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
      expect(comparison.diagnostics.filter(({ code }) => HARMS.includes(code))).not.toEqual([]);
    } else if (crossesKryo(restore)) {
      // Those that Flink misreads must still fail the check.
      if (restore[backend] !== "restores") expect(comparison.status).toBe(1);
    } else {
      expect(DOUBTED).toContain(restore.pair);
    }
  }
});
