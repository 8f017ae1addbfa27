import { type Case, makeCase } from "../../support/cases.ts";
import { atLeast, defaultJava, minorOf } from "../../support/releases.ts";
import { Random } from "./random.ts";

export interface GeneratorTarget {
  /** The main class. Any other top-level class starts with it, so programs can share a javac task. */
  name: string;
  /** A minor release, such as "1.20". */
  flink: string;
  java: number;
  atLeast(release: string): boolean;
}

/** Writes one Java file, which may have an `// options:` line. NAME.ts exports it as `generate`. */
export type Generator = (random: Random, target: GeneratorTarget) => string;

export function programOf(
  generate: Generator,
  seed: number,
  { flink, java }: { flink: string; java?: number },
): Case {
  const name = `Job${seed}`;
  const text = generate(new Random(seed), {
    name,
    flink: minorOf(flink),
    java: java ?? defaultJava(flink),
    atLeast: (release) => atLeast(flink, release),
  });
  return makeCase(`${name}.java`, [{ name: `${name}.java`, text }]);
}
