/** A job as Flink's default scheduler deploys it. tests/conformance/subtasks holds it to Flink. */
import type { Job, Vertex } from "joblens/core";
import { feedersOf } from "./channels.ts";
import { type Connection, connectionsOf } from "./connections.ts";

export interface Deployment {
  /** For each chain, the slot of each subtask. Slots are numbered within their group, from 0. */
  slots: number[][];
  /** For each chain, its inputs. */
  inputs: Connection[][];
}

/** An iteration's tail hands records to its head in memory, so Flink keeps the two in one slot. */
function loopOf({ name }: Vertex): string | undefined {
  return /^Iteration(?:Source|Sink)-(\d+)$/.exec(name)?.[1];
}

/** Offers, in order, the slots of the subtasks that feed a subtask. None is offered twice. */
function feederSlots(input: Connection, producerSlots: number[]) {
  let next = 0;
  return (subtask: number, taken: Set<number>): number | undefined => {
    const [first, last] = feedersOf(input, subtask);
    for (next = Math.max(next, first); next <= last; next++) {
      const slot = producerSlots[next] ?? 0;
      if (!taken.has(slot)) return slot;
    }
    return undefined;
  };
}

/** A subtask joins a slot of one that feeds it. Those left over take the first free slots. */
function pack(parallelism: number, feeders: ReturnType<typeof feederSlots>[]): number[] {
  const taken = new Set<number>();
  const besideFeeders = Array.from({ length: parallelism }, (_, subtask) => {
    for (const offer of feeders) {
      const slot = offer(subtask, taken);
      if (slot === undefined) continue;
      taken.add(slot);
      return slot;
    }
    return undefined;
  });
  let free = 0;
  return besideFeeders.map((slot) => {
    if (slot !== undefined) return slot;
    while (taken.has(free)) free++;
    return free++;
  });
}

/** For a streaming job. The order of `Job.vertices` is Flink's, and decides who chooses first. */
export function deploy(job: Job): Deployment {
  const inputs = connectionsOf(job);
  const slots: number[][] = [];
  const loops = new Map<string | undefined, number[]>();
  job.vertices.forEach((vertex, chain) => {
    const feeders = (inputs[chain] ?? [])
      .filter(({ from }) => job.vertices[from]?.slotGroup === vertex.slotGroup)
      .map((input) => feederSlots(input, slots[input.from] ?? []));
    const loop = loopOf(vertex);
    const own = loops.get(loop) ?? pack(vertex.parallelism, feeders);
    if (loop) loops.set(loop, own);
    slots.push(own);
  });
  return { slots, inputs };
}
