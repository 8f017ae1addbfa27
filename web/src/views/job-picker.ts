import { nothing } from "lit";
import type { JobChoice } from "../engine/examine.ts";
import type { Session } from "../state/session.ts";
import { field, select } from "./controls.ts";
import { classLabels, fileLabel } from "./labels.ts";

/** Jobs that share their class and their name are told apart by file, or else by number. */
function labelsOf({ workspace, text }: Session, choices: JobChoice[]): string[] {
  const classes = classLabels(choices.map(({ entry }) => entry));
  const labels = choices.map(({ name }, at) => (name ? `${classes[at]}: ${name}` : classes[at]));
  return choices.map(({ job, file, fails }, at) => {
    const twins = choices.filter((_, other) => other !== at && labels[other] === labels[at]);
    const hasOwnFile = file !== undefined && twins.every((twin) => twin.file !== file);
    const mark = hasOwnFile ? fileLabel(workspace.files, file) : job + 1;
    const label = twins.length > 0 ? `${labels[at]} (${mark})` : `${labels[at]}`;
    return fails ? text.failingJob(label) : label;
  });
}

export function jobPicker(session: Session) {
  const { text, workspace, analysis } = session;
  // A comparison covers all the jobs of an entry, and draws the first.
  const isByEntry = session.view === "compare";
  const built = analysis.choices.filter((each) => !isByEntry || each.job === 0);
  const [entry, job] = [workspace.entry, isByEntry ? 0 : (workspace.job ?? 0)];
  const isPicked = (each: JobChoice) => each.job === job && each.entry === (entry ?? each.entry);
  // A job that is no longer built stays picked, so that no other passes for it.
  const isGone = built.length > 0 && !built.some(isPicked);
  const gone = { entry: entry ?? "", job, name: text.notBuilt, fails: false, file: undefined };
  const choices = isGone ? [...built, gone] : built;
  if (choices.length < 2) return nothing;
  const labels = labelsOf(session, choices).map((label, at) => [`${at}`, label] as const);
  const chosen = (at: string) => session.pick(choices[Number(at)] ?? {});
  return field(text.job, select(labels, `${choices.findIndex(isPicked)}`, chosen), "job-picker");
}
