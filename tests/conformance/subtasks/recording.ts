/** What a TaskManager held for a job, in a form that is the same in every run. */
import { fileURLToPath } from "node:url";

export const RECORDINGS_FILE = fileURLToPath(new URL("deployments.jsonl", import.meta.url));

export interface Task {
  vertex: string;
  index: number;
  /** Any text that is equal for tasks in one slot. */
  slot: string;
  /** For each input, the producer's subtasks that it has a channel from. */
  inputs: { from: string; subtasks: number[] }[];
}

export interface Deployed {
  /** The tasks of each slot, such as "cbc357#0 0a4484#2". */
  slots: string[];
  /** Each task's inputs, such as "0a4484#2 < cbc357#0-3". */
  channels: string[];
}

/** A line of the file. Releases that deploy a job alike share one. */
export interface Recording extends Deployed {
  job: string;
  releases: string[];
}

function rangeOf(subtasks: number[]): string {
  const [first = 0] = subtasks;
  const isRange = subtasks.length > 1 && subtasks.every((each, at) => each === first + at);
  return isRange ? `${first}-${subtasks.at(-1)}` : subtasks.join();
}

export function summarize(tasks: Task[]): Deployed {
  const nameOf = (vertex: string, subtasks: number[]) =>
    `${vertex.slice(0, 6)}#${rangeOf(subtasks)}`;
  const slots = new Map<string, string[]>();
  const channels: string[] = [];
  for (const { vertex, index, slot, inputs } of tasks) {
    const name = nameOf(vertex, [index]);
    slots.set(slot, [...(slots.get(slot) ?? []), name]);
    const feeders = inputs.map(({ from, subtasks }) => nameOf(from, subtasks));
    if (feeders.length > 0) channels.push(`${name} < ${feeders.sort().join(" ")}`);
  }
  return {
    slots: [...slots.values()].map((names) => names.sort().join(" ")).sort(),
    channels: channels.sort(),
  };
}
