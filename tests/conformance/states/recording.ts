/** Restores in which an operator keeps its ID and its state changes, and how Joblens is judged. */

import { join } from "node:path";
import type { Comparison, Job } from "../../../wasm/src/report.ts";
import { unequal } from "../../support/agreement.ts";
import { type Case, ROOT } from "../../support/cases.ts";
import type { Engine } from "../../support/engine.ts";
import { comparePair, type Pair, readPairs } from "../../support/restores.ts";
import { changedClass, seedOf } from "./changed_classes.ts";

const FOLDER = join(ROOT, "tests/cases/compare/state");
export const STATES_FILE = join(FOLDER, "restores.jsonl");

export const BACKENDS = ["hashmap", "rocksdb"] as const;
export type Backend = (typeof BACKENDS)[number];

/** By operator ID: "name | kind | serializer", and for keyed state " | key | namespace". */
export type SavedStates = Record<string, string[]>;

/** "wrong values": the job goes on, and prints something else than if it had never stopped. */
export type Outcome = "restores" | "wrong values" | `fails: ${string}`;

export interface StateRestore extends Record<Backend, Outcome> {
  pair: string;
  from: string;
  flink: string;
  /** What the old job's savepoint holds. Left out for an upgrade. */
  saved?: SavedStates;
  /** The states in it that the new job does not declare. */
  dropped: string[];
}

export function writtenPairs(): Pair[] {
  return readPairs(FOLDER);
}

/** The pairs that are written out, and those of the generator that are on record. */
export function pairsOf(restores: StateRestore[]): Map<string, Pair> {
  const seeds = new Set(restores.flatMap(({ pair }) => seedOf(pair) ?? []));
  return new Map(
    [...writtenPairs(), ...[...seeds].map(changedClass)].map((one) => [one.name, one]),
  );
}

export function onBackend(program: Case, backend: Backend): Case {
  return { ...program, parallelism: 1, set: { ...program.set, "state.backend.type": backend } };
}

export function compareOn(engine: Engine, pair: Pair, restore: StateRestore, backend: Backend) {
  const sides = { ...pair, old: onBackend(pair.old, backend), new: onBackend(pair.new, backend) };
  return comparePair(engine, sides, restore.from, restore.flink);
}

/** Joblens names a custom serializer in full. */
const simpleName = (serializer: string) => serializer.replace(/[\w.$]*[.$]/g, "");

/** The operators whose states Joblens claims to know in full, in the form of SavedStates. */
function claimedStates(job: Job): SavedStates {
  const listed = job.operators.filter(({ states }) => states?.complete);
  return Object.fromEntries(
    listed.map(({ id, states }) => [
      id,
      (states?.list ?? [])
        .map(({ name, kind, serializer, namespace }) =>
          [name, kind, simpleName(serializer), ...(namespace ? [states?.key, namespace] : [])].join(
            " | ",
          ),
        )
        .sort(),
    ]),
  );
}

/** Only some patch releases keep this beside a writer's state. */
export const WRITER_BOOKKEEPING = "end_of_input_state";
const KINDS: Record<string, string> = { SPLIT_DISTRIBUTE: "split-list", UNION: "union-list" };

/** Where the states that Joblens lists for the old job differ from those in its savepoint. */
export function mislisting(saved: SavedStates, job: Job): string | undefined {
  for (const [id, claimed] of Object.entries(claimedStates(job))) {
    const listed = (saved[id] ?? []).filter((line) => !line.startsWith(WRITER_BOOKKEEPING));
    const real = listed.map((line) =>
      line.replace(/(?<= \| )[A-Z_]+(?= \| )/, (kind) => KINDS[kind] ?? kind.toLowerCase()),
    );
    const difference = unequal(`states of ${id}`, real.sort(), claimed);
    if (difference) return difference;
  }
  const stateless = job.operators.filter(({ id, state }) => state === "no" && saved[id]);
  return unequal(
    "operators taken for stateless",
    [],
    stateless.map(({ name }) => name),
  );
}

/** Undefined where the verdict is what Flink did. */
export function misjudgement(
  restore: StateRestore,
  backend: Backend,
  { status, diagnostics }: Comparison,
): string | undefined {
  const outcome = restore[backend];
  const losesField = diagnostics.some(({ code }) => code === "state.field-dropped");
  const isSafe =
    outcome === "restores" && restore.dropped.every((name) => name === WRITER_BOOKKEEPING);
  const right = isSafe ? status === 0 : status === 1 || (outcome === "wrong values" && losesField);
  return right ? undefined : `on ${backend} Flink ${outcome}, and the status is ${status}`;
}
