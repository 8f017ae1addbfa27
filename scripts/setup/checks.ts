import { ScriptError, step } from "./process.ts";

/** Runs the checks that the command line names, or all, and goes on after one fails. */
export function runChecks(checks: Record<string, () => void>): void {
  const known = Object.keys(checks);
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown) throw new ScriptError(`"${unknown}" is not one of ${known.join(", ")}.`);
  const failed = chosen.filter((name) => {
    step(`Checking: ${name}`);
    try {
      checks[name]?.();
      return false;
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      console.error(`error: ${error.message}`);
      return true;
    }
  });
  if (failed.length > 0) throw new ScriptError(`Failed: ${failed.join(", ")}.`);
  step(`Passed: ${chosen.join(", ")}`);
}
