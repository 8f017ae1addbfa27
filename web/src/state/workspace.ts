import type { CleanerLevel, Language, Request, SourceFile } from "joblens/core";
import { splitArguments, splitSettings } from "./command-line.ts";

const VIEWS = ["chains", "closures", "compare", "releases"] as const;
export const CLEANER_LEVELS: CleanerLevel[] = ["NONE", "TOP_LEVEL", "RECURSIVE"];

export type View = (typeof VIEWS)[number];

export interface Options
  extends Pick<Request, "flink" | "java" | "parallelism" | "cleaner" | "main" | "assume"> {
  /** As typed, such as `--topic "page views"`. */
  args?: string;
  /** As typed, such as `parallelism.default=2`. */
  set?: string;
}

/** One version of a job. */
export interface Version {
  files: SourceFile[];
  options: Options;
}

/** All that a draft, a link or an exported page keeps. It is never changed in place. */
export interface Workspace extends Version {
  /** The index of the file in the editor. */
  active: number;
  /** The index of the job that is shown, where the program builds several. */
  job?: number;
  /** Left out, the view follows the result. */
  view?: View;
  /** The old side of the Compare view. */
  pinned?: Version;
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
export function tidyFiles(files: SourceFile[]): SourceFile[] {
  const taken = new Set<string>();
  return files.map((file) => {
    const name = unusedName(file.name, taken);
    taken.add(name);
    return { name, text: file.text.replace(/\r\n?/g, "\n") };
  });
}

export function workspaceOf(files: SourceFile[], options: Options = {}): Workspace {
  const entry = files.findIndex((file) => file.text.includes("void main("));
  return { files: tidyFiles(files), options, active: Math.max(0, entry) };
}

export function requestFor({ files, options }: Version, language: Language): Request {
  const { args, set, ...plain } = options;
  return {
    ...plain,
    files,
    language,
    ...(args?.trim() && { args: splitArguments(args) }),
    ...(set?.trim() && { set: splitSettings(set) }),
  };
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A short name for lists and for downloaded files. */
export function titleOf({ files, active }: Workspace): string {
  const file = files[active];
  const declared = file?.text.match(/^\s*(?:public\s+)?(?:final\s+)?class\s+(\w+)/m)?.[1];
  return declared ?? baseName(file?.name ?? "job").replace(/\.\w+$/, "");
}
