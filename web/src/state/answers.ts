import type { Assumption, Report } from "joblens/core";
import type { JobFile } from "./job-file.ts";
import { baseName, type Options, type Version } from "./workspace.ts";

/** The assumptions that the result still rests on. */
export function openAssumptions({ assumptions }: Report): Assumption[] {
  return assumptions.filter(({ matters, overridden }) => matters && !overridden);
}

/** The answer that confirms an open assumption. A value that is not known has none. */
export function confirmationOf({ assumed, overridable, overridden }: Assumption) {
  return overridable && !overridden && assumed && assumed !== "unknown" ? assumed : undefined;
}

/** An answer that is left out is taken back. */
export function withAnswers({ assume }: Options, answers: Record<string, string | undefined>) {
  const given = Object.entries({ ...assume, ...answers }).filter(
    ([, value]) => value !== undefined,
  );
  return { assume: Object.fromEntries(given) as Record<string, string> };
}

/** Moves answers from the IDs that name a line to those that name the question, if any need it. */
export function underStableIds(options: Options, { assumptions }: Report): Options | undefined {
  const moves = assumptions.flatMap(({ id, stableId }) => {
    const answer = options.assume?.[id];
    if (stableId === undefined || answer === undefined) return [];
    return [
      [id, undefined],
      [stableId, answer],
    ];
  });
  return moves.length > 0 ? withAnswers(options, Object.fromEntries(moves)) : undefined;
}

/** Whether its answer is a file, which the job reads. */
export function asksForFile({ id }: Pick<Assumption, "id">): boolean {
  return id.startsWith("file:");
}

/** The question that a loose file answers by its name. */
export function questionFor({ assumptions }: Report, { name }: JobFile): Assumption | undefined {
  return assumptions.find(
    (each) => asksForFile(each) && baseName(each.id.replace(":", "/")) === name,
  );
}

/** The file takes the place of one of its name. */
export function withSupplied({ files, options }: Version, id: string, file: JobFile): Version {
  const at = files.findIndex(({ name }) => name === file.name);
  return {
    files: at < 0 ? [...files, file] : files.with(at, file),
    options: { ...options, ...withAnswers(options, { [id]: file.name }) },
  };
}

/** The loose files that answers name. They are no part of the project, and outlast its versions. */
export function suppliedFiles({ files, options }: Version): JobFile[] {
  const answers = Object.entries(options.assume ?? {}).filter(([id]) => asksForFile({ id }));
  return files.filter(
    ({ name }) => !name.includes("/") && answers.some(([, file]) => file === name),
  );
}
