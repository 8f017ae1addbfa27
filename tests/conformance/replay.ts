import { type Case, readCase } from "../support/cases.ts";
import type { Engine } from "../support/engine.ts";
import { labelOf, type Recording } from "../support/recordings.ts";
import { judge, tally, type Verdict } from "../support/verdict.ts";
import { compileAll } from "./compiled.ts";
import type { Options } from "./options.ts";
import { targetOf } from "./probe.ts";
import { selectRecordings } from "./record.ts";

export async function replay(engine: Engine, options: Options): Promise<boolean> {
  const cases = new Map<Recording, Case>();
  for (const { folder, recording } of selectRecordings(options))
    cases.set(recording, readCase(folder, recording.case));
  if (options.compiled) await replaceWithJars(cases);
  const verdicts: Verdict[] = [];
  for (const [recording, program] of cases) {
    const verdict = await judge(engine, program, recording);
    if (verdict.problem) console.log(`${labelOf(recording)}: ${verdict.problem}`);
    verdicts.push(verdict);
  }
  console.log(tally(verdicts));
  return verdicts.length > 0 && verdicts.every((verdict) => !verdict.problem);
}

async function replaceWithJars(cases: Map<Recording, Case>): Promise<void> {
  const keyOf = ({ flink, java }: Recording) => JSON.stringify(targetOf(flink, java));
  for (const key of new Set([...cases.keys()].map(keyOf))) {
    const own = [...cases].filter(([recording]) => keyOf(recording) === key);
    const jars = await compileAll(
      own.map(([, program]) => program),
      JSON.parse(key),
    );
    for (const [recording, program] of own) cases.set(recording, jars.get(program) as Case);
  }
}
