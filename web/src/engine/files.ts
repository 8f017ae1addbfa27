import {
  checkFileCount,
  checkInputSize,
  InputError,
  isJar,
  type Language,
  readFile,
  selectCompiledFiles,
  selectProjectFiles,
} from "joblens/core";
import type { JobFile } from "../state/job-file.ts";
import type { Analyze } from "./examine.ts";

export interface PickedFile {
  /** With its folders, if it came as part of a folder. */
  path: string;
  blob: Blob;
}

export class Refusal extends Error {}

function isInFolder({ path }: PickedFile): boolean {
  return path.includes("/");
}

/** Of a folder only the project's files count. A file that was picked by itself always does. */
function choose(picked: PickedFile[]): PickedFile[] {
  const paths = picked.filter(isInFolder).map((file) => file.path);
  const compiled = selectCompiledFiles(paths);
  const wanted = new Set(compiled.length > 0 ? compiled : selectProjectFiles(paths));
  return picked.filter((file) => !isInFolder(file) || wanted.has(file.path));
}

async function compiledFile(analyze: Analyze, picked: PickedFile): Promise<JobFile> {
  // A copy, since the file on disk is no longer readable once the next build has replaced it.
  const content = await new Response(picked.blob.stream()).blob();
  const file = {
    name: picked.path,
    text: "",
    compiled: { size: content.size, isJob: true, content },
  };
  if (isInFolder(picked)) return file;
  const { entries, jobs } = analyze({ files: [file], detail: "none" });
  return { ...file, compiled: { ...file.compiled, isJob: entries.length + jobs.length > 0 } };
}

async function readOne(analyze: Analyze, picked: PickedFile): Promise<JobFile[]> {
  const { path, blob } = picked;
  if (isJar(path) && !path.endsWith("-sources.jar")) return [await compiledFile(analyze, picked)];
  checkInputSize(path, blob.size);
  const files = readFile(path, new Uint8Array(await blob.arrayBuffer()));
  return files[0]?.binary ? [await compiledFile(analyze, picked)] : files;
}

async function readAll(analyze: Analyze, picked: PickedFile[]): Promise<JobFile[]> {
  checkFileCount(picked.length);
  const files: JobFile[] = [];
  for (const file of picked) files.push(...(await readOne(analyze, file)));
  // The first JAR names the entry, so libraries go last.
  const isLibrary = ({ compiled }: JobFile) => Number(compiled?.isJob === false);
  return files.sort((a, b) => isLibrary(a) - isLibrary(b));
}

export async function readFiles(
  analyze: Analyze,
  input: { picked: PickedFile[]; language: Language },
) {
  try {
    return await readAll(analyze, choose(input.picked));
  } catch (error) {
    if (error instanceof InputError) throw new Refusal(error.messageIn(input.language));
    throw error;
  }
}
