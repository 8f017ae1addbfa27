import { ScriptError, step } from "./process.ts";

/** The parts that the command line names, or all. */
export function chosenNames<Name extends string>(known: readonly Name[]): readonly Name[] {
  const given = process.argv.slice(2);
  const unknown = given.find((name) => !known.some((other) => other === name));
  if (unknown) throw new ScriptError(`"${unknown}" is not one of ${known.join(", ")}.`);
  return given.length > 0 ? known.filter((name) => given.includes(name)) : known;
}

/** Runs the chosen checks, and goes on after one fails. */
export function runChecks(checks: Record<string, () => void>): void {
  const chosen = chosenNames(Object.keys(checks));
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
