/**
 * When text is a new job, and what a new job takes along. Text arrives by an edit or as files, and
 * is then part of the open job, or another job. An edit can only bring another job by replacing
 * all of a file's own code.
 */
import { suppliedFiles } from "./answers.ts";
import { areSavepoint, holdsJob, type JobFile } from "./job-file.ts";
import {
  buildsJob,
  COPY_SHARE,
  declaredClass,
  fileNameFor,
  isSameClass,
  isTrace,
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
/** Code, configuration and build files. JSON is left out, since it may be a plan. */
const PART_OF_PROJECT =
  /(\.(java|properties|ya?ml|conf|gradle|kts|toml)|^pom\.xml|^lombok\.config)$/;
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
export function nameAfterFilling({ files }: Workspace, file: JobFile, text: string): string {
  const isUnnamed = /^(Job|Untitled)\d*\.java$/.test(file.name) && !/\S/.test(file.text);
  const name = isUnnamed && /[{}]/.test(text) ? fileNameFor(text) : file.name;
  return files.some((each) => each.name === name) ? file.name : name;
}

/** Without the " (1)" of a second download, and the "-1.2" of a JAR's version. */
function plainName(path: string): string {
  return baseName(path)
    .replace(/ \(\d+\)(?=\.\w+$)/, "")
    .replace(/-v?\d[\d.]*(-SNAPSHOT)?(?=(-\w+)*\.jar$)/, "");
}

/** Whether two files are the same class, under whatever names they were saved. */
function isNamesake(open: JobFile, name: string, className: string | undefined) {
  if (!className) return plainName(open.name) === plainName(name);
  const isMentioned = open.text.includes(className.replace(/^.*\./, ""));
  return isMentioned && isSameClass(declaredClass(open.text), className);
}

function namesakesOf(files: JobFile[], file: JobFile): JobFile[] {
  const className = declaredClass(file.text);
  return files.filter((open) => isNamesake(open, file.name, className));
}

/** The one of these files that the other is a newer copy of. */
function originalOf(files: JobFile[], file: JobFile): JobFile | undefined {
  const isJob = buildsJob(file.text);
  return namesakesOf(files, file).find((open) => !isJob || isVersionOf(open.text, file.text));
}

function isProject(files: JobFile[]): boolean {
  return files.some(({ name }) => name.includes("/"));
}

/** Whether a savepoint that is opened is the open job's old side, or something to look at alone. */
export function awaitsOldSide(workspace: Workspace, { kind }: Origin): boolean {
  if (isBlank(workspace) || areSavepoint(workspace.files)) return false;
  return kind !== "example" || workspace.view === "compare";
}

function areTraces(files: JobFile[]): boolean {
  return files.every(({ text }) => isTrace(text));
}

/** A trace that was pasted into a tab has that tab's name, which the job may need. */
function namedAsTrace(file: JobFile): JobFile {
  return { ...file, name: file.name.replace(/\.java$/, ".txt") };
}

/** Whether opened files are copies of the open job's, or further files that build no job. */
export function belongTo(workspace: Workspace, origin: Origin, added: JobFile[]): boolean {
  const { files } = workspace;
  if (isBlank(workspace)) return origin.kind === "own";
  if (origin.kind === "example" || areSavepoint([...files, ...added])) return false;
  // A trace and its job explain each other, whichever comes first.
  if (areTraces(files) !== areTraces(added)) return true;
  if (isProject(added)) {
    const jobs = files.filter(holdsJob);
    return jobs.length > 0 && jobs.every((job) => originalOf(added, job));
  }
  const isCode = files.some(({ name, compiled }) => compiled || name.endsWith(".java"));
  const isPart = (file: JobFile) =>
    isCode && !holdsJob(file) && (file.compiled || PART_OF_PROJECT.test(file.name));
  return added.every((file) => isPart(file) || originalOf(files, file));
}

/**
 * The open job's files with these among them. A loose file takes the place of its older copy, a job
 * that of the only other one, and a project that of everything but the files that were supplied.
 */
export function withFiles(workspace: Workspace, added: JobFile[]): Partial<Workspace> {
  if (areTraces(workspace.files) !== areTraces(added) && !isBlank(workspace)) {
    const [job, traces] = areTraces(added) ? [workspace.files, added] : [added, workspace.files];
    const { files, active } = workspaceOf([...job, ...traces.map(namedAsTrace)]);
    return { files, active };
  }
  if (isProject(added) || isBlank(workspace)) {
    const { files, active } = workspaceOf([...added, ...suppliedFiles(workspace)]);
    return { files, active };
  }
  const files = [...workspace.files];
  const jobs = files.filter(holdsJob);
  const places = added.map((file) => {
    const copied = originalOf(workspace.files, file) ?? namesakesOf(workspace.files, file)[0];
    const old = copied ?? (holdsJob(file) && jobs.length === 1 ? jobs[0] : undefined);
    const at = old && files.includes(old) ? files.indexOf(old) : files.length;
    files[at] = copied && !file.compiled ? { ...file, name: copied.name } : file;
    return at;
  });
  return { files: tidyFiles(files), active: places[0] ?? workspace.active };
}

function textOf(files: JobFile[]): string {
  return files.map(({ text }) => text).join("\n");
}

/** The pin on show is meant for the job that arrives: it is that job's, or no example's. */
function pinAwaits({ pinned, view, files }: Workspace, origin: Origin, arrived: JobFile[]) {
  if (!pinned || view !== "compare") return false;
  if (areSavepoint(pinned.files)) return origin.kind === "example";
  const old = textOf(pinned.files);
  const isBroughtIn = origin.kind === "example" && !isVersionOf(old, textOf(files));
  return isBroughtIn || (/\S/.test(old) && survivingShare(old, textOf(arrived)) >= COPY_SHARE);
}

function chosenClusterOptions({ options }: Workspace, { given = {} }: Origin): Options {
  const chosen = CLUSTER_OPTIONS.filter((name) => options[name] !== given[name]);
  return Object.fromEntries(chosen.map((name) => [name, options[name]]));
}

/** A new job has nothing of the one that is left: no entry, arguments, answers, pin or selection. */
export function newJob(left: Workspace, origin: Origin, files: JobFile[]): Workspace {
  const view = left.view === "compare" ? left.view : undefined;
  if (areSavepoint(files)) return workspaceOf(files);
  // Code that follows a savepoint is what should restore it.
  if (areSavepoint(left.files) && !isBlank({ files, options: {} })) {
    return { ...workspaceOf(files), view: "compare", pinned: { files: left.files, options: {} } };
  }
  if (pinAwaits(left, origin, files)) {
    const options = { ...left.options, main: undefined };
    return { ...workspaceOf(files, options), view, pinned: left.pinned };
  }
  // A project's build file knows its releases better.
  return {
    ...workspaceOf(files, isProject(files) ? {} : chosenClusterOptions(left, origin)),
    view,
  };
}
