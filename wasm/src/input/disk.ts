import {
  accessSync,
  closeSync,
  constants,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import type { ByteRanges, SourceFile } from "../report.ts";
import { decodeText } from "./decode.ts";
import { InputError } from "./errors.ts";
import { readFile } from "./file.ts";
import { checkFileCount, checkInputSize, checkTextSize } from "./limits.ts";
import { isJar, isSkippedFolder, selectCompiledFiles, selectProjectFiles } from "./project.ts";

const CHUNK_BYTES = 64 * 1024;
/** A larger JAR stays on the disk, and the core reads only the entries that it needs. */
const MOST_HELD_JAR_BYTES = 1024 * 1024;

/** Reads a file, a folder, a zip or a JAR. Files in a folder or a zip are named relative to it. */
export function readPath(path: string): SourceFile[] {
  return isFolder(path) ? readFolder(path) : readOneFile(path, path);
}

function readOneFile(name: string, path: string): SourceFile[] {
  const { size } = naming(path, () => statSync(path));
  const staysOnDisk = isJar(path) && !path.endsWith("-sources.jar") && size > MOST_HELD_JAR_BYTES;
  if (!staysOnDisk) return readFile(name, readBytes(path));
  naming(path, () => accessSync(path, constants.R_OK));
  return [{ name, text: "", binary: rangesOf(path, size) }];
}

function rangesOf(path: string, size: number): ByteRanges {
  return {
    size,
    read(offset, into) {
      const descriptor = openSync(path, "r");
      try {
        if (readSync(descriptor, into, 0, into.length, offset) < into.length)
          throw new RangeError();
      } finally {
        closeSync(descriptor);
      }
    },
  };
}

function isFolder(path: string): boolean {
  return naming(path, () => statSync(path).isDirectory());
}

export function readStandardInput(name: string): SourceFile[] {
  return readFile(
    name,
    naming(name, () => readToEnd(0, name)),
  );
}

function readFolder(folder: string): SourceFile[] {
  const all = listFiles(folder, "");
  const compiled = selectCompiledFiles(all);
  checkFileCount(compiled.length, folder);
  if (compiled.length > 0) return compiled.flatMap((name) => readOneFile(name, join(folder, name)));
  const names = selectProjectFiles(all);
  if (names.length === 0) throw new InputError("input.no-files", folder);
  checkFileCount(names.length, folder);
  let size = 0;
  return names.map((name) => {
    const path = join(folder, name);
    const bytes = readBytes(path);
    size += bytes.length;
    checkTextSize(folder, size);
    return { name, text: decodeText(bytes, path) };
  });
}

/** Follows links to files but not to folders, which could lead in a circle. */
function listFiles(root: string, prefix: string): string[] {
  const folder = join(root, prefix);
  return naming(folder, () => readdirSync(folder, { withFileTypes: true })).flatMap((entry) => {
    const name = prefix + entry.name;
    if (entry.isDirectory()) return isSkippedFolder(name) ? [] : listFiles(root, `${name}/`);
    return entry.isFile() || leadsToFile(join(root, name)) ? [name] : [];
  });
}

function leadsToFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function readBytes(path: string): Uint8Array {
  return naming(path, () => {
    checkInputSize(path, statSync(path).size);
    const descriptor = openSync(path, "r");
    try {
      return readToEnd(descriptor, path);
    } finally {
      closeSync(descriptor);
    }
  });
}

/** In chunks, because a pipe has no size to check first and may never end. */
function readToEnd(descriptor: number, name: string): Uint8Array {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const chunks: Buffer[] = [];
  let size = 0;
  for (;;) {
    const count = whenReady(() => readSync(descriptor, buffer));
    if (count === 0) return Buffer.concat(chunks);
    size += count;
    checkInputSize(name, size);
    chunks.push(Buffer.from(buffer.subarray(0, count)));
  }
}

/** A pipe or terminal that another process left non-blocking answers "try again". */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function naming<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new InputError("input.not-found", path);
    throw new InputError("input.unreadable", path, message.split(",")[0]);
  }
}
