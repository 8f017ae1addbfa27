/** How Joblens fares on the recorded restores, from source or from what javac makes of it. */

import type { Case } from "../../support/cases.ts";
import type { Engine } from "../../support/engine.ts";
import { readJsonLines } from "../../support/recordings.ts";
import { type Pair, restoreLabel } from "../../support/restores.ts";
import { compileAll } from "../compiled.ts";
import type { Options } from "../options.ts";
import { targetOf } from "../probe.ts";
import {
  BACKENDS,
  compareOn,
  misjudgement,
  pairsOf,
  STATES_FILE,
  type StateRestore,
} from "./recording.ts";

async function withJars(pairs: Map<StateRestore, Pair>): Promise<Map<StateRestore, Pair>> {
  const sides = [...pairs].flatMap(([{ from, flink }, pair]) => [
    { release: from, program: pair.old },
    { release: flink, program: pair.new },
  ]);
  const jars = new Map<string, Map<Case, Case>>();
  for (const release of new Set(sides.map((side) => side.release))) {
    const programs = sides.filter((side) => side.release === release).map((side) => side.program);
    jars.set(release, await compileAll([...new Set(programs)], targetOf(release)));
  }
  const jarOf = (release: string, program: Case) => jars.get(release)?.get(program) as Case;
  return new Map(
    [...pairs].map(([restore, pair]) => [
      restore,
      { ...pair, old: jarOf(restore.from, pair.old), new: jarOf(restore.flink, pair.new) },
    ]),
  );
}

export async function tallyStates(engine: Engine, options: Options): Promise<boolean> {
  const chosen = readJsonLines<StateRestore>(STATES_FILE).filter(
    ({ pair, flink }) => options.case.test(pair) && (options.flink?.includes(flink) ?? true),
  );
  const named = pairsOf(chosen);
  const sources = new Map(chosen.map((restore) => [restore, named.get(restore.pair) as Pair]));
  const rows: Record<string, Record<string, number>> = {};
  let sureAndWrong = 0;
  for (const [restore, pair] of options.compiled ? await withJars(sources) : sources) {
    for (const backend of BACKENDS) {
      const comparison = await compareOn(engine, pair, restore, backend);
      const problem = misjudgement(restore, backend, comparison);
      const verdict = `${problem ? "wrong" : "right"}, ${comparison.certain ? "certain" : "uncertain"}`;
      if (problem) console.log(`${restoreLabel(restore)}: ${verdict}: ${problem}`);
      if (problem && comparison.certain) sureAndWrong++;
      const outcome = restore[backend].replace(/:.*/s, "");
      rows[outcome] = { ...rows[outcome], [verdict]: (rows[outcome]?.[verdict] ?? 0) + 1 };
    }
  }
  console.table(rows);
  return chosen.length > 0 && sureAndWrong === 0;
}
