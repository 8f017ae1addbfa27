/** A file of the job: text, or a JAR, a class file or a savepoint, whose content is never stored or shared. */
import type { SourceFile } from "joblens/core";
import { buildsJob } from "./job-text.ts";

export interface Compiled {
  size: number;
  /** False for a library. */
  isJob: boolean;
  /** Missing where the job comes from a draft, a link or an exported page. */
  content?: Blob;
  isSavepoint?: boolean;
  /** The files of a savepoint's folder, which stands as one file. `content` is then empty. */
  parts?: { name: string; content: Blob }[];
}

/** Its text is empty where it is compiled. */
export interface JobFile extends SourceFile {
  compiled?: Compiled;
}

export function holdsJob({ text, compiled }: JobFile): boolean {
  return compiled?.isJob ?? buildsJob(text);
}

export function isMissing({ compiled }: JobFile): boolean {
  return compiled !== undefined && compiled.content === undefined;
}

export function withoutContent({ compiled, binary: _, ...file }: JobFile): JobFile {
  if (!compiled) return file;
  const { name, text } = file;
  const { size, isJob, isSavepoint } = compiled;
  return { name, text, compiled: { size, isJob, ...(isSavepoint && { isSavepoint }) } };
}

export function areSavepoint(files: JobFile[]): boolean {
  return files.some(({ compiled }) => compiled?.isSavepoint);
}
