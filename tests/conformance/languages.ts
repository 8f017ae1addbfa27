import { readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { makeCase, ROOT } from "../support/cases.ts";
import type { Engine } from "../support/engine.ts";
import { readRecordings } from "../support/recordings.ts";
import { judge, tally, type Verdict } from "../support/verdict.ts";
import { resolveClasspath } from "./jvm.ts";

const FOLDER = join(ROOT, "tests/jars/languages");
const LIBRARIES = [
  "org.apache.flink:flink-streaming-scala_2.12:1.20.1",
  "org.jetbrains.kotlin:kotlin-stdlib:2.2.21",
];
const NEEDED = /^(flink-(streaming-)?scala|scala-library|kotlin-stdlib)/;

/** Compares Joblens with the recordings of JARs in Scala and Kotlin, run with their libraries. */
export async function checkLanguages(engine: Engine): Promise<boolean> {
  const libraries = resolveClasspath(LIBRARIES)
    .split(delimiter)
    .filter((path) => NEEDED.test(basename(path)));
  const verdicts: Verdict[] = [];
  for (const recording of readRecordings(FOLDER)) {
    const files = [join(FOLDER, recording.case), ...libraries].map((path) => ({
      name: basename(path),
      text: "",
      binary: readFileSync(path),
    }));
    const verdict = await judge(engine, makeCase(recording.case, files), recording);
    if (verdict.problem) console.log(`${recording.case}: ${verdict.problem}`);
    verdicts.push(verdict);
  }
  console.log(tally(verdicts));
  return verdicts.length > 0 && verdicts.every((verdict) => !verdict.problem);
}
