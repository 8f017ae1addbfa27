import { readCase } from "../support/cases.ts";
import type { Engine } from "../support/engine.ts";
import { labelOf } from "../support/recordings.ts";
import { judge, tally, type Verdict } from "../support/verdict.ts";
import type { Options } from "./options.ts";
import { selectRecordings } from "./record.ts";

export async function replay(engine: Engine, options: Options): Promise<boolean> {
  const verdicts: Verdict[] = [];
  for (const { folder, recording } of selectRecordings(options)) {
    const verdict = await judge(engine, readCase(folder, recording.case), recording);
    if (verdict.problem) console.log(`${labelOf(recording)}: ${verdict.problem}`);
    verdicts.push(verdict);
  }
  console.log(tally(verdicts));
  return verdicts.length > 0 && verdicts.every((verdict) => !verdict.problem);
}
