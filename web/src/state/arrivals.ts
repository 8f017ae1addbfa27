/**
 * When text is a new job, and what a new job takes along. Text arrives by an edit or as files, and
 * is then part of the open job, or another job. An edit can only bring another job by replacing
 * all of a file's own code.
 */
import type { SourceFile } from "joblens/core";
import {
  buildsJob,
  COPY_SHARE,
  declaredClass,
  fileNameFor,
  isSameClass,
  isVersionOf,
  ownWords,
  survivingShare,
} from "./job-text.ts";
import {
  baseName,
  isBlank,
  type Options,
  tidyFiles,
  type Workspace,
  workspaceOf,
} from "./workspace.ts";

/** Fewer words than this are a few keystrokes, and not a job to be kept. */
const FEWEST_WORDS = 3;
/** These describe the user's cluster. All other options are about one job. */
const CLUSTER_OPTIONS = ["flink", "java", "parallelism", "cleaner"] as const;

/** Where a job came from. The object stands for the job, through all edits to it. */
export interface Origin {
  kind: "example" | "link" | "own";
  /** The options that came with an example or a link, which the user did not choose. */
  given?: Options;
}

export interface Range {
  from: number;
  to: number;
}

/** Whether nothing but imports, brackets and the like is left of the text around the range. */
export function coversOwnCode(text: string, { from, to }: Range): boolean {
  if (ownWords(text.slice(from, to)).length < FEWEST_WORDS) return false;
  return ownWords(`${text.slice(0, from)}\n${text.slice(to)}`).length === 0;
}

/** For text that takes the place of a whole file. In a project it may be just another class. */
export function isAnotherJob({ files }: Workspace, before: string, after: string): boolean {
  return !isVersionOf(before, after) && (files.length === 1 || buildsJob(after));
}

/** For text that was taken for a version. Jobs that grew from one template look much alike. */
export function mayBeAnotherJob({ kind }: Origin, before: string, after: string): boolean {
  return kind !== "example" && buildsJob(after) && survivingShare(before, after) < 1;
}

/** An empty file whose name nobody chose is named after the class that is pasted into it. */
export function nameAfterFilling({ files }: Workspace, file: SourceFile, text: string): string {
  const isUnnamed = /^(Job|Untitled)\d*\.java$/.test(file.name) && !/\S/.test(file.text);
  const name = isUnnamed && /[{}]/.test(text) ? fileNameFor(text) : file.name;
  return files.some((each) => each.name === name) ? file.name : name;
}

/** The index of the open file that this one is a newer copy of, under whatever name it was saved. */
function originalOf(files: SourceFile[], { name, text }: SourceFile): number {
  const className = declaredClass(text);
  const simpleName = className?.replace(/^.*\./, "") ?? "";
  return files.findIndex((open) => {
    const isNamesake = className
      ? open.text.includes(simpleName) && isSameClass(declaredClass(open.text), className)
      : baseName(open.name) === baseName(name).replace(/ \(\d+\)(?=\.\w+$)/, "");
    return isNamesake && (!buildsJob(text) || isVersionOf(open.text, text));
  });
}

/**
 * The open job's files with these among them, or nothing if these are another job. Loose files
 * replace their older copies, and join the job if they build none. A project replaces its older copy.
 */
export function withFiles(
  workspace: Workspace,
  origin: Origin,
  added: SourceFile[],
): Pick<Workspace, "files" | "active"> | undefined {
  if (origin.kind === "example" || isBlank(workspace)) return undefined;
  const files = [...workspace.files];
  if (added.some(({ name }) => name.includes("/"))) {
    const jobs = files.filter(({ text }) => buildsJob(text));
    const isCopy = jobs.length > 0 && jobs.every((job) => originalOf(added, job) >= 0);
    const project = workspaceOf(added);
    return isCopy ? { files: project.files, active: project.active } : undefined;
  }
  const isJava = files.some(({ name }) => name.endsWith(".java"));
  let active: number | undefined;
  for (const file of added) {
    const at = originalOf(workspace.files, file);
    const original = files[at];
    const isPart = isJava && !buildsJob(file.text) && /\.(java|properties)$/.test(file.name);
    if (original) files[at] = { name: original.name, text: file.text };
    else if (isPart) files.push(file);
    else return undefined;
    active ??= original ? at : files.length - 1;
  }
  return { files: tidyFiles(files), active: active ?? workspace.active };
}

function textOf(files: SourceFile[]): string {
  return files.map(({ text }) => text).join("\n");
}

/** The pin on show is meant for the job that arrives: it is that job's, or no example's. */
function pinAwaits({ pinned, view, files }: Workspace, origin: Origin, arrived: SourceFile[]) {
  if (!pinned || view !== "compare") return false;
  const old = textOf(pinned.files);
  const isBroughtIn = origin.kind === "example" && !isVersionOf(old, textOf(files));
  return isBroughtIn || survivingShare(old, textOf(arrived)) >= COPY_SHARE;
}

function chosenClusterOptions({ options }: Workspace, { given = {} }: Origin): Options {
  const chosen = CLUSTER_OPTIONS.filter((name) => options[name] !== given[name]);
  return Object.fromEntries(chosen.map((name) => [name, options[name]]));
}

/** A new job has nothing of the one that is left: no entry, arguments, answers, pin or selection. */
export function newJob(left: Workspace, origin: Origin, files: SourceFile[]): Workspace {
  const view = left.view === "compare" ? left.view : undefined;
  if (pinAwaits(left, origin, files)) {
    const options = { ...left.options, main: undefined };
    return { ...workspaceOf(files, options), view, pinned: left.pinned };
  }
  // A project's build file knows its releases better.
  const isProject = files.some(({ name }) => name.includes("/"));
  return { ...workspaceOf(files, isProject ? {} : chosenClusterOptions(left, origin)), view };
}
