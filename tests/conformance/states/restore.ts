import { writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { unequal } from "../../support/agreement.ts";
import type { Case } from "../../support/cases.ts";
import type { Engine } from "../../support/engine.ts";
import { jsonLines, readJsonLines } from "../../support/recordings.ts";
import { patchOf } from "../../support/releases.ts";
import { type Pair, restoreLabel } from "../../support/restores.ts";
import type { Options } from "../options.ts";
import { changedClass } from "./changed_classes.ts";
import { AFTER, BEFORE, Clusters, type Finished } from "./clusters.ts";
import {
  BACKENDS,
  type Backend,
  compareOn,
  misjudgement,
  type Outcome,
  onBackend,
  pairsOf,
  STATES_FILE,
  type StateRestore,
  writtenPairs,
} from "./recording.ts";

const KEPT_ERROR = 160;

class Restorer {
  private readonly plain = new Clusters(["statebackend-rocksdb"]);
  /** Apart, since Avro on the class path changes what Kryo's snapshots hold. */
  private readonly withAvro = new Clusters(["statebackend-rocksdb", "avro"]);
  /** Pairs share versions, and an upgrade shares both of its sides. */
  private readonly runs = new Map<string, Finished>();

  async restore(pair: Pair, from: string, flink: string): Promise<StateRestore> {
    const { states } = await this.runThrough(from, pair.old, "hashmap", [BEFORE]);
    const whole = await this.runThrough(flink, pair.new, "hashmap", [BEFORE, AFTER]);
    const outcomeOn = async (backend: Backend): Promise<Outcome> => {
      const { savepoint } = await this.runThrough(from, pair.old, backend, [BEFORE]);
      const task = { lines: [AFTER], restoreFrom: savepoint };
      const run = await this.clustersFor(pair.new).run(flink, onBackend(pair.new, backend), task);
      if ("printed" in run && !("error" in run)) {
        return isDeepStrictEqual(run.printed, whole.printed) ? "restores" : "wrong values";
      }
      const error = String("error" in run ? run.error : run.compileError);
      return `fails: ${error.replace(/@[0-9a-f]+|\b(?:[a-z]\w*\.)+/g, "").slice(0, KEPT_ERROR)}`;
    };
    const names = (lines: string[] = []) =>
      lines
        .filter((line) => !line.includes("| TIMERS |"))
        .map((line) => line.split(" | ")[0] ?? "");
    return {
      pair: pair.name,
      from,
      flink,
      hashmap: await outcomeOn("hashmap"),
      rocksdb: await outcomeOn("rocksdb"),
      dropped: Object.entries(states).flatMap(([id, lines]) =>
        names(lines).filter((name) => !names(whole.states[id]).includes(name)),
      ),
      ...(from === flink && { saved: states }),
    };
  }

  close(): void {
    this.plain.close();
    this.withAvro.close();
  }

  private clustersFor({ files }: Case): Clusters {
    return files.some(({ text }) => text.includes("org.apache.avro")) ? this.withAvro : this.plain;
  }

  private async runThrough(flink: string, program: Case, backend: Backend, lines: string[]) {
    const key = JSON.stringify([flink, program.files[0]?.text, program.set, backend, lines]);
    const run =
      this.runs.get(key) ??
      (await this.clustersFor(program).run(flink, onBackend(program, backend), {
        lines,
        listsStates: true,
      }));
    if ("error" in run || "compileError" in run) {
      throw new Error(`it fails without a restore: ${JSON.stringify(run)}`);
    }
    this.runs.set(key, run);
    return run;
  }
}

/** The pairs asked for on the releases asked for, or else the restores that are on record. */
function plan(recorded: StateRestore[], options: Options) {
  if (options.generate || (options.record && options.flink)) {
    const seeds = Array.from({ length: options.count }, (_, index) => options.seed + index);
    const pairs = options.generate ? seeds.map(changedClass) : writtenPairs();
    return (options.flink ?? [patchOf("1.20")]).flatMap((flink) =>
      pairs.map((pair) => ({ pair, from: patchOf(options.from ?? flink), flink })),
    );
  }
  const pairs = pairsOf(recorded);
  return recorded
    .filter(({ flink }) => options.flink?.includes(flink) ?? true)
    .filter(({ from }) => !options.from || from === patchOf(options.from))
    .map(({ pair, from, flink }) => ({ pair: pairs.get(pair) as Pair, from, flink }));
}

async function firstProblem(engine: Engine, pair: Pair, restore: StateRestore) {
  for (const backend of BACKENDS) {
    const comparison = await compareOn(engine, pair, restore, backend);
    const problem = misjudgement(restore, backend, comparison);
    if (problem && comparison.certain) return problem;
  }
  return undefined;
}

export async function restoreStates(engine: Engine, options: Options): Promise<boolean> {
  const recorded = new Map(
    readJsonLines<StateRestore>(STATES_FILE).map((one) => [restoreLabel(one), one]),
  );
  const chosen = plan([...recorded.values()], options).filter(({ pair }) =>
    options.case.test(pair.name),
  );
  const restorer = new Restorer();
  let right = 0;
  for (const { pair, from, flink } of chosen) {
    const label = restoreLabel({ pair: pair.name, from, flink });
    try {
      const live = await restorer.restore(pair, from, flink);
      if (options.record) save(recorded.set(label, live));
      const problem =
        unequal("recording", recorded.get(label) ?? live, live) ??
        (await firstProblem(engine, pair, live));
      if (problem) throw new Error(problem);
      right++;
    } catch (error) {
      console.log(`${label}: ${error instanceof Error ? error.message : error}`);
    }
  }
  restorer.close();
  console.log(`${right} of ${chosen.length} restores went as Joblens predicts, or says it doubts`);
  return right > 0 && right === chosen.length;
}

function save(restores: Map<string, StateRestore>): void {
  const sorted = [...restores].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  writeFileSync(STATES_FILE, jsonLines(sorted.map(([, restore]) => restore)));
}
