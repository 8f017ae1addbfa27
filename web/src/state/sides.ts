import type { Report } from "joblens/core";
import type { Session } from "./session.ts";
import type { Options } from "./workspace.ts";

/** The options of one version of the job, the report that they gave, and the way to change them. */
export interface Side {
  name: "old" | "new";
  options: Options;
  /** What it takes where it has no option of its own. */
  borrowed?: Options;
  report: Report | undefined;
  set(change: Options): void;
}

export function currentSide(session: Session): Side {
  const { workspace, shown, report } = session;
  // Another entry must be on offer when the one that is chosen cannot be analysed.
  const entries = shown?.entries.length ? shown.entries : (report?.entries ?? []);
  const set = (change: Options) => session.setOptions(change);
  return { name: "new", options: workspace.options, report: shown && { ...shown, entries }, set };
}

export function pinnedSide(session: Session): Side {
  const { pinned, options } = session.workspace;
  return {
    name: "old",
    options: pinned?.options ?? {},
    borrowed: pinned?.follows ? options : undefined,
    report: session.shownComparison?.result.old,
    set: (change) => session.edit((work) => work.setOldOptions(change)),
  };
}
