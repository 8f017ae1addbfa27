import type { CleanerLevel, Language, Request } from "joblens/core";
import { splitArguments, splitSettings } from "./command-line.ts";
import { holdsJob, type JobFile } from "./job-file.ts";
import { declaredClass } from "./job-text.ts";

const VIEWS = ["chains", "closures", "types", "state", "compare", "releases"] as const;
const MAX_PARALLELISM = 32_768;
export const CLEANER_LEVELS: CleanerLevel[] = ["NONE", "TOP_LEVEL", "RECURSIVE"];

export type View = (typeof VIEWS)[number];

export interface Options extends Pick<Request, "flink" | "java" | "cleaner" | "main" | "assume"> {
  /** As typed. What is no valid parallelism stays on show, and is not used. */
  parallelism?: number | string;
  /** As typed, such as `--topic "page views"`. */
  args?: string;
  /** As typed, such as `parallelism.default=2`. */
  set?: string;
}

/** One version of a job. */
export interface Version {
  files: JobFile[];
  options: Options;
}

export interface Pinned extends Version {
  /** It came without options, so it takes the new side's wherever it has none of its own. */
  follows?: boolean;
}

/** Indexes into the lists of the job on show. */
export interface Selection {
  edge?: number;
  operator?: number;
  function?: number;
  level?: CleanerLevel;
  /** The cleaner's step that is shown. Left out, the drawing shows the end result. */
  step?: number;
  /** The lists beside the drawing are put away, to give it their room. */
  hidesLists?: boolean;
  /** The Chains view shows subtasks and slots. */
  unfolded?: boolean;
}

/** All that a draft, a link or an exported page keeps. It is never changed in place. */
export interface Workspace extends Version {
  /** The index of the file in the editor. */
  active: number;
  /** The entry whose job is shown, where the program has several. */
  entry?: string;
  /** The index of the job that is shown: among those of `entry`, or without one among all. */
  job?: number;
  /** Left out, the view follows the result. */
  view?: View;
  selection?: Selection;
  /** The old side of the Compare view. */
  pinned?: Pinned;
}

export function isView(value: unknown): value is View {
  return VIEWS.includes(value as View);
}

export function unusedName(name: string, taken: ReadonlySet<string>): string {
  let candidate = name;
  for (let count = 2; taken.has(candidate); count++) {
    candidate = name.replace(/(\.[^./]*)?$/, `${count}$1`);
  }
  return candidate;
}

/** Spans need distinct file names, and the one kind of line break that the editor has. */
export function tidyFiles(files: JobFile[]): JobFile[] {
  const taken = new Set<string>();
  return files.map((file) => {
    const name = unusedName(file.name, taken);
    taken.add(name);
    return { ...file, name, text: file.text.replace(/\r\n?/g, "\n") };
  });
}

export function workspaceOf(files: JobFile[], options: Options = {}): Workspace {
  const entry = files.findIndex((file) => file.text.includes("void main("));
  return { files: tidyFiles(files), options, active: Math.max(0, entry) };
}

export function blankWorkspace(): Workspace {
  return workspaceOf([{ name: "Job.java", text: "" }]);
}

export function isBlank({ files }: Version): boolean {
  return files.every(({ text, compiled }) => !compiled && !/\S/.test(text));
}

export function parallelismIn({ parallelism }: Options): number | undefined {
  const value = /^\s*\d+\s*$/.test(`${parallelism}`) ? Number(parallelism) : 0;
  return value >= 1 && value <= MAX_PARALLELISM ? value : undefined;
}

export function hasBadParallelism(options: Options): boolean {
  return `${options.parallelism ?? ""}`.trim() !== "" && parallelismIn(options) === undefined;
}

export function requestFor({ files, options }: Version, language: Language): Request {
  const { args, set, ...plain } = options;
  return {
    ...plain,
    files,
    language,
    parallelism: parallelismIn(options),
    ...(args?.trim() && { args: splitArguments(args) }),
    ...(set?.trim() && { set: splitSettings(set) }),
  };
}

/** The pinned version with the options that it is analysed with. Its entry is never borrowed. */
export function oldVersion({ files, options, follows }: Pinned, newOptions: Options): Version {
  if (!follows) return { files, options };
  const own = Object.entries(options).filter(([, value]) => value !== undefined && value !== "");
  const assume = { ...newOptions.assume, ...options.assume };
  return { files, options: { ...newOptions, main: undefined, ...Object.fromEntries(own), assume } };
}

/** What a link or an exported page holds: the pinned version only if it is on show or asked for. */
export function published(workspace: Workspace, withPin = workspace.view === "compare"): Workspace {
  if (withPin && workspace.pinned) return workspace;
  const view = workspace.view === "compare" ? undefined : workspace.view;
  return { ...workspace, view, pinned: undefined };
}

export function hasCompiled({ files, pinned }: Workspace): boolean {
  return [...files, ...(pinned?.files ?? [])].some(({ compiled }) => compiled);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The job's name, for lists and for downloaded files. It does not depend on the open tab. */
export function titleOf({ files, options, entry }: Version & Pick<Workspace, "entry">): string {
  const simpleName = (name: string | undefined) => name?.replace(/^.*\./, "");
  const chosen = simpleName(options.main ?? entry);
  const declares = ({ text }: JobFile) =>
    text.includes(`class ${chosen}`) && simpleName(declaredClass(text)) === chosen;
  const file =
    (chosen && files.find(declares)) ||
    (files.find(({ text }) => text.includes("void main(")) ?? files.find(holdsJob) ?? files[0]);
  const fileName = baseName(file?.name ?? "job").replace(/\.\w+$/, "");
  return simpleName(declaredClass(file?.text ?? "")) ?? fileName;
}
