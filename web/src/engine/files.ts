import {
  checkFileCount,
  type Decoding,
  guessWith,
  InputError,
  isSavepoint,
  type Language,
  type Listing,
  openFile,
  openFolder,
  type SourceFile,
} from "joblens/core";
import type { JobFile } from "../state/job-file.ts";
import { rangesOf } from "./compiled.ts";
import type { Analyze } from "./examine.ts";

export interface PickedFile {
  /** With its folders, if it came as part of a folder. */
  path: string;
  /** Missing where the browser may not read it. A folder's path then ends in a slash. */
  blob?: Blob;
}

export class Refusal extends Error {}

function isInFolder({ path }: PickedFile): boolean {
  return path.includes("/");
}

/** A JAR, a class file, or a savepoint that is one file. */
async function binaryFile(analyze: Analyze, name: string, blob: Blob): Promise<JobFile> {
  const file = { name, text: "", compiled: { size: blob.size, isJob: true, content: blob } };
  const report = isInFolder({ path: name })
    ? undefined
    : analyze({ files: [file], detail: "none" });
  if (report?.diagnostics.some(({ code }) => code.startsWith("savepoint."))) {
    return { ...file, compiled: { ...file.compiled, isSavepoint: true } };
  }
  // A copy, since the file on disk is no longer readable once the next build has replaced it.
  const content = await new Response(blob.stream()).blob();
  const isJob = !report || report.entries.length + report.jobs.length > 0;
  return { ...file, compiled: { size: content.size, isJob, content } };
}

/** It stands as one file, under the name of its folder. */
function savepointFolder(picked: PickedFile[], decoding: Decoding): JobFile {
  const wanted = new Set(openFolders(picked, decoding).map(({ name }) => name));
  const parts = picked.flatMap(({ path, blob }) =>
    blob && wanted.has(path) ? { name: path, content: blob } : [],
  );
  const size = parts.reduce((sum, { content }) => sum + content.size, 0);
  return {
    name: picked.find(isInFolder)?.path.split("/")[0] ?? "_metadata",
    text: "",
    compiled: { size, isJob: true, isSavepoint: true, content: new Blob(), parts },
  };
}

/** Of a folder only the project's files count, and it may have none. */
function openFolders(picked: PickedFile[], decoding: Decoding): SourceFile[] {
  const listing: Listing = new Map(
    picked.map(({ path, blob }) => [path, blob ? rangesOf(blob) : "unreadable"]),
  );
  try {
    return openFolder("", listing, decoding);
  } catch (error) {
    if (error instanceof InputError && error.code === "input.no-files") return [];
    throw error;
  }
}

async function readAll(analyze: Analyze, picked: PickedFile[], decoding: Decoding) {
  if (isSavepoint(picked.map(({ path }) => path))) return [savepointFolder(picked, decoding)];
  const alone = picked.filter((file) => !isInFolder(file));
  checkFileCount(alone.length);
  const opened = [
    ...openFolders(picked.filter(isInFolder), decoding),
    ...alone.flatMap(({ path, blob }) => (blob ? openFile(path, rangesOf(blob), decoding) : [])),
  ];
  const blobs = new Map(picked.map(({ path, blob }) => [path, blob]));
  const files: JobFile[] = [];
  for (const file of opened) {
    const blob = file.binary && blobs.get(file.name);
    files.push(blob ? await binaryFile(analyze, file.name, blob) : file);
  }
  // The first JAR names the entry, so libraries go last. What was not read has no tab.
  const rank = ({ compiled, unread }: JobFile) => (unread ? 2 : Number(compiled?.isJob === false));
  return files.sort((a, b) => rank(a) - rank(b));
}

/** Without the detector: what a browser takes where nothing declares an encoding. */
const USUAL_ENCODINGS: Record<Language, string> = { en: "windows-1252", zh: "GBK" };

export async function readFiles(
  analyze: Analyze,
  { picked, language, detector }: { picked: PickedFile[]; language: Language; detector?: string },
) {
  let lacksDetector = false;
  const takeUsual = () => {
    lacksDetector = true;
    return USUAL_ENCODINGS[language];
  };
  try {
    const files = await readAll(analyze, picked, {
      guess: detector ? guessWith(detector, language) : takeUsual,
    });
    return { files, lacksDetector };
  } catch (error) {
    if (error instanceof InputError) throw new Refusal(error.messageIn(language));
    throw error;
  }
}
