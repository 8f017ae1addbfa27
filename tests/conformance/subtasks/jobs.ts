/** Endless jobs of many shapes, the same on every machine. */
import { type Case, makeCase } from "../../support/cases.ts";
import { atLeast } from "../../support/releases.ts";
import { Random } from "../generate/random.ts";

const RANDOM_JOBS = 48;
const EXCHANGES = [
  [5, ".rescale()"],
  [3, ""],
  [1, ".rebalance()"],
  [1, ".keyBy(n -> n)"],
  [1, ".broadcast()"],
  [1, ".global()"],
  [1, ".shuffle()"],
  [1, ".partitionCustom((Long key, int count) -> 0, (Long n) -> n)"],
] as const;

/** Its subtasks sleep, so the job keeps running and costs nothing. */
const source = (parallelism: number) =>
  `env.fromSequence(0, Long.MAX_VALUE - 1).setParallelism(${parallelism})
            .filter(n -> { Thread.sleep(60_000); return false; }).setParallelism(${parallelism})`;

const map = (parallelism: number, mayChain = false) =>
  `.map(n -> n)${mayChain ? "" : ".startNewChain()"}.setParallelism(${parallelism})`;

function jobOf(name: string, statements: string[]): Case {
  const text = `import org.apache.flink.streaming.api.datastream.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ${name} {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        ${statements.join("\n        ")}
        env.execute();
    }
}
`;
  return makeCase(name, [{ name: `${name}.java`, text }]);
}

function randomJob(seed: number): Case {
  const random = new Random(seed);
  const widths: number[] = [];
  const statements: string[] = [];
  const declare = (expression: (parallelism: number) => string, parallelism: number) => {
    const group = random.chance(0.15) ? `.slotSharingGroup("${random.pick(["a", "b"])}")` : "";
    statements.push(`DataStream<Long> s${widths.length} = ${expression(parallelism)}${group};`);
    widths.push(parallelism);
  };
  for (let left = random.int(1, 3); left > 0; left--) declare(source, random.int(1, 7));
  for (let left = random.int(3, 8); left > 0; left--) {
    const input = (from: number) => `s${from}${random.weighted(EXCHANGES)}`;
    const from = random.int(0, widths.length - 1);
    const other = random.chance(seed % 2 ? 0.3 : 0.8)
      ? `.union(${input(random.int(0, widths.length - 1))})`
      : "";
    const parallelism = random.chance(0.25) ? (widths[from] ?? 1) : random.int(1, 9);
    const mayChain = random.chance(0.3);
    declare((width) => `${input(from)}${other}${map(width, mayChain)}`, parallelism);
  }
  return jobOf(`Random${seed}`, statements);
}

const rescales = (name: string, widths: number[]) =>
  jobOf(name, [`${source(3)}${widths.map((width) => `.rescale()${map(width)}`).join("")};`]);

const ITERATION = jobOf("Iteration", [
  `IterativeStream<Long> loop = ${source(5)}.rescale()${map(2)}.iterate();`,
  `loop.closeWith(loop${map(7)}.rescale()${map(2)});`,
]);

export function jobsFor(release: string): Case[] {
  return [
    rescales("Widening", [3, 4, 7, 12, 29]),
    rescales("Narrowing", [29, 12, 7, 4, 3, 1]),
    ...Array.from({ length: RANDOM_JOBS }, (_, seed) => randomJob(seed + 1)),
    ...(atLeast(release, "2.0") ? [] : [ITERATION]),
  ];
}
