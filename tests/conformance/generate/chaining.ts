/** Random jobs over the whole DataStream API. Every stream between two steps holds longs. */

import { completeFile } from "./chaining/classes.ts";
import { addSink, addSource } from "./chaining/ends.ts";
import { configureJob } from "./chaining/environment.ts";
import { Job } from "./chaining/job.ts";
import { addOperator } from "./chaining/operators.ts";
import type { Generator } from "./generator.ts";

export const generate: Generator = (random, target) => {
  const job = new Job(random, target);
  const options = configureJob(job);
  addPipeline(job);
  if (random.chance(0.05)) job.add("env.getExecutionPlan();");
  if (random.chance(0.04)) {
    job.add('env.execute("first");');
    if (random.chance(0.5) || job.usesCache) job.streams.length = 0;
    addPipeline(job);
  }
  execute(job);
  return completeFile(job, options);
};

function addPipeline(job: Job): void {
  const { random } = job;
  for (let left = random.int(1, 2); left > 0; left--) addSource(job);
  for (let left = random.int(1, 8); left > 0; left--) {
    random.weighted([
      [12, addOperator],
      [1, addSource],
      [2, addSink],
      [1, changeParallelism],
    ])(job);
  }
  for (let left = random.int(0, 2); left > 0; left--) addSink(job);
}

function changeParallelism(job: Job): void {
  if (job.random.chance(0.4)) job.add(`env.setParallelism(${job.parallelism()});`);
}

function execute(job: Job): void {
  job.add(
    job.choose([
      [12, () => "env.execute();"],
      [6, () => 'env.execute("generated");'],
      [1, () => "env.executeAsync();"],
      [1, () => "env.execute(env.getStreamGraph());"],
      [1, () => `${job.input()}.executeAndCollect();`],
    ]),
  );
}
