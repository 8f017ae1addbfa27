import { type Engine, openEngine } from "../support/engine.ts";
import { differential } from "./differential.ts";
import { checkFixes } from "./fixes.ts";
import { keepJars } from "./kept_jars.ts";
import { languages } from "./languages.ts";
import { type Options, parseOptions, USAGE } from "./options.ts";
import { checkRecordings, record } from "./record.ts";
import { replay } from "./replay.ts";
import { savepoints } from "./savepoints.ts";
import { restoreStates } from "./states/restore.ts";
import { tallyStates } from "./states/tally.ts";

type Check = (engine: Engine, options: Options) => Promise<boolean>;

async function withEngine(check: Check, options: Options): Promise<boolean> {
  const engine = await openEngine();
  try {
    return await check(engine, options);
  } finally {
    engine.close();
  }
}

async function run(options: Options): Promise<boolean> {
  if (options.help) {
    console.log(USAGE);
    return true;
  }
  if (options.states) return withEngine(options.replay ? tallyStates : restoreStates, options);
  if (options.generate) return withEngine(differential, options);
  if (options.savepoints) return withEngine(savepoints, options);
  if (options.fixes) return withEngine(checkFixes, options);
  if (options.languages) return withEngine(languages, options);
  if (options.replay) return withEngine(replay, options);
  if (options.record && options.compiled) return keepJars();
  return options.record ? record(options) : checkRecordings(options);
}

try {
  process.exitCode = (await run(parseOptions(process.argv.slice(2)))) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
