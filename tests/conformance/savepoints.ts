import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { applyFix } from "../../wasm/src/fix.ts";
import type { TextEdit } from "../../wasm/src/report.ts";
import { unequal } from "../support/agreement.ts";
import type { Case } from "../support/cases.ts";
import type { Engine } from "../support/engine.ts";
import { LineProcess } from "../support/line_process.ts";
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
import { flinkJvm, javaArguments } from "./jvm.ts";
import type { Options } from "./options.ts";
import { inputOf } from "./probe.ts";

/** What every job reads before its savepoint, and after it. */
const [BEFORE, AFTER] = ["5", "7"];
const JOB_TIMEOUT_MS = 10 * 60_000;

type Run =
  | ({ savepoint: string; printed: string[] } & Pick<Restore, "stateful" | "plan">)
  | { error: string }
  | { compileError: string };

/** A MiniCluster for each release, all writing to one temporary folder. */
class Clusters {
  private readonly folder = mkdtempSync(join(tmpdir(), "joblens-savepoints-"));
  private readonly running = new Map<string, LineProcess>();

  async run(flink: string, program: Case, lines: string[], restoreFrom?: string): Promise<Run> {
    const request = JSON.stringify({ program: inputOf(program), lines, restoreFrom });
    return JSON.parse(await (this.running.get(flink) ?? this.start(flink)).ask(request));
  }

  close(): void {
    for (const cluster of this.running.values()) cluster.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private start(flink: string): LineProcess {
    // The folder that the file source of a case watches.
    mkdirSync(join(this.folder, "inbox"), { recursive: true });
    const jvm = flinkJvm(flink);
    const args = javaArguments(jvm, "SavepointProbe");
    const cluster = new LineProcess(jvm.java, args, JOB_TIMEOUT_MS, this.folder);
    this.running.set(flink, cluster);
    return cluster;
  }
}

/** Undefined where a side does not compile on its release. */
async function restorePair(
  clusters: Clusters,
  pair: Pair,
  { from, flink }: Pick<Restore, "from" | "flink">,
  edits: TextEdit[] | undefined,
): Promise<Restore | undefined> {
  const old = await clusters.run(from, pair.old, [BEFORE]);
  const whole = await clusters.run(flink, pair.new, [BEFORE, AFTER]);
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
    const run = await clusters.run(flink, program, [AFTER], old.savepoint);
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
