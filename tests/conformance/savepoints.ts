import { writeFileSync } from "node:fs";
import { applyFix } from "../../wasm/src/fix.ts";
import type { TextEdit } from "../../wasm/src/report.ts";
import { unequal } from "../support/agreement.ts";
import type { Case } from "../support/cases.ts";
import type { Engine } from "../support/engine.ts";
import { jsonLines, readJsonLines } from "../support/recordings.ts";
import { patchOf } from "../support/releases.ts";
import {
  comparePair,
  cureOf,
  misprediction,
  type Pair,
  RESTORES_FILE,
  type Restore,
  type RestoreResult,
  readPairs,
  restoreLabel,
} from "../support/restores.ts";
import type { Options } from "./options.ts";
import { AFTER, BEFORE, Clusters } from "./states/clusters.ts";

/** Undefined where a side does not compile on its release. */
async function restorePair(
  clusters: Clusters,
  pair: Pair,
  { from, flink }: Pick<Restore, "from" | "flink">,
  edits: TextEdit[] | undefined,
): Promise<Restore | undefined> {
  const old = await clusters.run(from, pair.old, { lines: [BEFORE], listsOperators: true });
  const whole = await clusters.run(flink, pair.new, { lines: [BEFORE, AFTER] });
  if ("compileError" in old || "compileError" in whole) {
    console.log(
      `${pair.name} does not compile: ${JSON.stringify("compileError" in old ? old : whole)}`,
    );
    return undefined;
  }
  if ("error" in old || "error" in whole) {
    throw new Error(`${pair.name} fails without a restore: ${JSON.stringify([old, whole])}`);
  }
  const restore = async (program: Case): Promise<RestoreResult> => {
    const run = await clusters.run(flink, program, { lines: [AFTER], restoreFrom: old.savepoint });
    if ("compileError" in run) return { error: run.compileError };
    return "error" in run ? { error: run.error } : { printed: run.printed };
  };
  const restored = await restore(pair.new);
  const cured = edits && { ...pair.new, files: applyFix(pair.new.files, { edits }) };
  return {
    pair: pair.name,
    from,
    flink,
    stateful: old.stateful,
    // A window's description holds identity hashes.
    plan: JSON.parse(JSON.stringify(old.plan).replace(/@[0-9a-f]{1,8}\b/g, "@HASH")),
    uninterrupted: whole.printed,
    restored,
    ...(cured && { cure: { edits, restored: await restore(cured) } }),
  };
}

/** Every pair when recording the releases asked for, else the restores that are on record. */
function plan(pairs: Pair[], recorded: Restore[], options: Options) {
  if (options.record && options.flink) {
    return options.flink.flatMap((flink) =>
      pairs.map((pair) => ({ pair, from: patchOf(options.from ?? flink), flink })),
    );
  }
  return recorded
    .filter(({ flink }) => options.flink?.includes(flink) ?? true)
    .filter(({ from }) => !options.from || from === patchOf(options.from))
    .flatMap(({ pair: name, from, flink }) =>
      pairs.filter((pair) => pair.name === name).map((pair) => ({ pair, from, flink })),
    );
}

export async function savepoints(engine: Engine, options: Options): Promise<boolean> {
  const pairs = readPairs().filter((pair) => options.case.test(pair.name));
  const recorded = new Map(
    readJsonLines<Restore>(RESTORES_FILE).map((one) => [restoreLabel(one), one]),
  );
  const clusters = new Clusters();
  let [total, right] = [0, 0];
  try {
    for (const { pair, ...releases } of plan(pairs, [...recorded.values()], options)) {
      const comparison = await comparePair(engine, pair, releases.from, releases.flink);
      const live = await restorePair(clusters, pair, releases, cureOf(comparison));
      if (!live && options.record) continue;
      total++;
      if (!live) continue;
      if (options.record) save(recorded.set(restoreLabel(live), live));
      const problem =
        unequal("recording", recorded.get(restoreLabel(live)), live) ??
        misprediction(live, comparison);
      if (problem) console.log(`${restoreLabel(live)}: ${problem}`);
      else right++;
    }
  } finally {
    clusters.close();
  }
  console.log(`${right} of ${total} restores went as Joblens predicts`);
  return total > 0 && right === total;
}

function save(restores: Map<string, Restore>): void {
  const sorted = [...restores].sort(([a], [b]) => a.localeCompare(b, "en"));
  writeFileSync(RESTORES_FILE, jsonLines(sorted.map(([, restore]) => restore)));
}
