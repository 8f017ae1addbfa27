/** Which subtasks an edge between two chains connects. tests/conformance/subtasks holds it to Flink. */

export type Pattern = "one-to-one" | "fan-out" | "fan-in" | "all-to-all";

/** An edge, by its partitioner and the parallelism at each end. */
export interface Exchange {
  partitioner: string;
  producers: number;
  consumers: number;
}

/** Every other partitioner connects all pairs, even GLOBAL, which then sends over few of them. */
const POINTWISE = ["FORWARD", "RESCALE"];

export function patternOf({ partitioner, producers, consumers }: Exchange): Pattern {
  if (!POINTWISE.includes(partitioner)) return "all-to-all";
  if (producers === consumers) return "one-to-one";
  return producers < consumers ? "fan-out" : "fan-in";
}

/** The producer's subtasks that feed one of the consumer's, with both ends included. */
export function feedersOf(exchange: Exchange, consumer: number): [first: number, last: number] {
  const { producers, consumers } = exchange;
  if (patternOf(exchange) === "all-to-all") return [0, producers - 1];
  const firstOf = (index: number) => Math.floor((index * producers) / consumers);
  return [firstOf(consumer), Math.max(firstOf(consumer), firstOf(consumer + 1) - 1)];
}

export function channelCount(exchange: Exchange): number {
  const { producers, consumers } = exchange;
  return patternOf(exchange) === "all-to-all"
    ? producers * consumers
    : Math.max(producers, consumers);
}
