import { mkdirSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { ROOT, run } from "../../scripts/setup/process.ts";
import { flinkJvm } from "../conformance/jvm.ts";
import { FLINK } from "./measure.ts";

export const CLASSES = join(ROOT, "build/bench");
const SOURCES = join(ROOT, "tests/bench/java/joblens/probe");

export interface Jdk {
  java: string;
  javac: string;
  /** Flink's JARs, as a class path. */
  libraries: string;
  /** The arguments that add the benchmark's own classes to those. */
  classpath: string[];
  /** Only what Flink needs: the JVM keeps its default compilers and collector. */
  options: string[];
}

export function prepareJdk(): Jdk {
  const { java, classpath: libraries, options } = flinkJvm(FLINK);
  const javac = join(dirname(java), "javac");
  mkdirSync(CLASSES, { recursive: true });
  const sources = readdirSync(SOURCES).map((name) => join(SOURCES, name));
  run(javac, ["-proc:none", "-cp", libraries, "-d", CLASSES, ...sources]);
  return { java, javac, options, libraries, classpath: ["-cp", CLASSES + delimiter + libraries] };
}
