import type { Job } from "joblens/core";
import type { Exchange } from "./channels.ts";

/** An edge between two chains, which are indexes into `Job.vertices`. */
export interface Connection extends Exchange {
  from: number;
  to: number;
  /** Index into `Job.edges`. */
  edge: number;
}

/** Flink builds chains depth first from the sources, and connects each once it is complete. */
function completionRanks({ operators, edges }: Job): number[] {
  const outputs = operators.map((): number[] => []);
  for (const wanted of [true, false]) {
    for (const { from, to, chained } of edges) if (chained === wanted) outputs[from]?.push(to);
  }
  const fed = new Set(edges.map(({ to }) => to));
  const sources = [...operators.keys()].filter((operator) => !fed.has(operator));
  const ranks: number[] = [];
  const seen = new Set<number>();
  let completed = 0;
  const path = [{ operator: -1, next: sources.values() }];
  for (let step = path.at(-1); step; step = path.at(-1)) {
    const { value: operator } = step.next.next();
    if (operator === undefined) {
      const chain = operators[step.operator]?.vertex;
      if (chain !== undefined) ranks[chain] = completed++;
      path.pop();
    } else if (!seen.has(operator)) {
      seen.add(operator);
      path.push({ operator, next: (outputs[operator] ?? []).values() });
    }
  }
  return ranks;
}

/** For each chain, its inputs, in the order in which Flink connects them. */
export function connectionsOf(job: Job): Connection[][] {
  const { vertices, operators, edges } = job;
  const inputs = vertices.map((): Connection[] => []);
  edges.forEach(({ chained, partitioner, ...ends }, edge) => {
    if (chained) return;
    const [from = 0, to = 0] = [ends.from, ends.to].map((end) => operators[end]?.vertex);
    const [producers = 0, consumers = 0] = [from, to].map((end) => vertices[end]?.parallelism);
    inputs[to]?.push({ from, to, edge, partitioner, producers, consumers });
  });
  const ranks = completionRanks(job);
  return inputs.map((list) => list.sort((a, b) => (ranks[a.from] ?? 0) - (ranks[b.from] ?? 0)));
}
