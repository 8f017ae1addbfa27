/** Pairs of job versions, and what restoring a savepoint of the old one into the new one did. */

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Comparison, TextEdit } from "../../wasm/src/report.ts";
import { unequal } from "./agreement.ts";
import { type Case, ROOT, readCase, requestFor } from "./cases.ts";
import type { Engine } from "./engine.ts";

const FOLDER = join(ROOT, "tests/cases/compare");
export const RESTORES_FILE = join(FOLDER, "restores.jsonl");

export interface Pair {
  name: string;
  old: Case;
  new: Case;
}

/** The restore's error, or what the job printed for its next input. */
export type RestoreResult = { error: string } | { printed: string[] };

export interface Restore {
  pair: string;
  /** The old job's release, and the new one's. */
  from: string;
  flink: string;
  /** The names of the operators with state in the savepoint, by ID. */
  stateful: Record<string, string>;
  /** The old job's answer to `/jobs/:id/plan`. */
  plan: { plan: { nodes: { id: string }[] } };
  /** What the new job prints for the same input if it is never stopped. */
  uninterrupted: string[];
  restored: RestoreResult;
  /** The cure that Joblens offers, and what the restore did with it. */
  cure?: { edits: TextEdit[]; restored: RestoreResult };
}

/** A folder holds old.java and, unless the code stays as it is, new.java. */
export function readPairs(parent = FOLDER): Pair[] {
  const names = readdirSync(parent).filter((name) => existsSync(join(parent, name, "old.java")));
  return names.sort().map((name) => {
    const folder = join(parent, name);
    const changed = existsSync(join(folder, "new.java"));
    const old = readCase(folder, "old.java");
    return { name, old, new: changed ? readCase(folder, "new.java") : old };
  });
}

export function restoreLabel({
  pair,
  from,
  flink,
}: Pick<Restore, "pair" | "from" | "flink">): string {
  return from === flink ? `${pair} on ${flink}` : `${pair} from ${from} to ${flink}`;
}

export function comparePair(engine: Engine, pair: Pair, from: string, flink: string) {
  return engine.compare({
    old: requestFor(pair.old, { flink: from }),
    new: requestFor(pair.new, { flink }),
  });
}

export function cureOf(comparison: Comparison): TextEdit[] | undefined {
  return comparison.diagnostics
    .flatMap((diagnostic) => diagnostic.fixes)
    .find((fix) => fix.code === "compare.cure")?.edits;
}

/** The first thing that Joblens got wrong about a restore, or undefined. */
export function misprediction(restore: Restore, comparison: Comparison): string | undefined {
  const intact = { printed: restore.uninterrupted };
  const safe = !unequal("", intact, restore.restored);
  const stateful = (comparison.old.jobs[0]?.operators ?? []).filter(({ state }) => state !== "no");
  const claimed = new Map(stateful.map(({ id, name, state }) => [id, { name, state }]));
  const missed = Object.entries(restore.stateful).filter(([id]) => !claimed.has(id));
  const invented = stateful.filter(({ id, state }) => state === "yes" && !restore.stateful[id]);
  return (
    unequal(
      "stateful operators taken for stateless",
      [],
      missed.map(([, name]) => name),
    ) ??
    unequal(
      "stateless operators taken for stateful",
      [],
      invented.map(({ name }) => name),
    ) ??
    unequal("status", safe ? 0 : 1, comparison.status) ??
    unequal("certain", true, comparison.certain) ??
    unequal("cure", restore.cure?.edits, cureOf(comparison)) ??
    unequal("values with the cure", intact, restore.cure?.restored ?? intact)
  );
}
