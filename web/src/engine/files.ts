import {
  checkFileCount,
  checkInputSize,
  InputError,
  type Language,
  readFile,
  type SourceFile,
  selectProjectFiles,
} from "joblens/core";

export interface PickedFile {
  /** With its folders, if it came as part of a folder. */
  path: string;
  blob: Blob;
}

export class Refusal extends Error {}

/** Of a folder only the project's files count. A file that was picked by itself always does. */
function choose(picked: PickedFile[]): PickedFile[] {
  const inFolder = (file: PickedFile) => file.path.includes("/");
  const wanted = new Set(selectProjectFiles(picked.filter(inFolder).map((file) => file.path)));
  return picked.filter((file) => !inFolder(file) || wanted.has(file.path));
}

async function readAll(picked: PickedFile[]): Promise<SourceFile[]> {
  checkFileCount(picked.length);
  const files: SourceFile[] = [];
  for (const { path, blob } of picked) {
    checkInputSize(path, blob.size);
    files.push(...readFile(path, new Uint8Array(await blob.arrayBuffer())));
  }
  return files;
}

export async function readFiles(input: { picked: PickedFile[]; language: Language }) {
  try {
    return await readAll(choose(input.picked));
  } catch (error) {
    if (error instanceof InputError) throw new Refusal(error.messageIn(input.language));
    throw error;
  }
}
