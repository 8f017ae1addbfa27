import { afterAll, expect, test } from "vitest";
import { channelCount, feedersOf } from "../../../web/src/subtasks/channels.ts";
import { deploy } from "../../../web/src/subtasks/deployment.ts";
import { requestFor } from "../../support/cases.ts";
import { openEngine } from "../../support/engine.ts";
import { readJsonLines } from "../../support/recordings.ts";
import { RELEASES } from "../../support/releases.ts";
import { jobsFor } from "./jobs.ts";
import { RECORDINGS_FILE, summarize } from "./recording.ts";

const engine = await openEngine();
afterAll(() => engine.close());

const recordings = readJsonLines(RECORDINGS_FILE);
const between = ([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

function tasksOf(job, { slots, inputs }) {
  return job.vertices.flatMap(({ id, slotGroup }, chain) =>
    slots[chain].map((slot, index) => ({
      vertex: id,
      index,
      slot: `${slotGroup} ${slot}`,
      inputs: inputs[chain].map((input) => ({
        from: job.vertices[input.from].id,
        subtasks: between(feedersOf(input, index)),
      })),
    })),
  );
}

test.each(RELEASES)(
  "subtasks get the slots and channels that Flink %s gave them",
  async (flink) => {
    for (const program of jobsFor(flink)) {
      const [job] = (await engine.analyze(requestFor(program, { flink }))).jobs;
      const deployment = deploy(job);
      const tasks = tasksOf(job, deployment);
      const { releases: _, ...recorded } =
        recordings.find((line) => line.job === program.name && line.releases.includes(flink)) ?? {};
      expect({ job: program.name, ...summarize(tasks) }).toEqual(recorded);
      expect(recorded.slots).toHaveLength(job.slots);
      expect(deployment.inputs.flat().reduce((sum, input) => sum + channelCount(input), 0)).toBe(
        tasks.flatMap(({ inputs }) => inputs.flatMap(({ subtasks }) => subtasks)).length,
      );
    }
  },
);
