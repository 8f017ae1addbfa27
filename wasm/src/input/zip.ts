import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from "fflate/browser";
import type { SourceFile } from "../report.ts";
import { decodeText, startsWith } from "./decode.ts";
import { InputError } from "./errors.ts";
import { checkFileCount, checkTextSize } from "./limits.ts";
import { hasCode, isJar, selectProjectFiles } from "./project.ts";

/** Deflate shrinks at most about a thousandfold, so one step unpacks at most 16 MiB. */
const STEP_BYTES = 16 * 1024;

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, [0x50, 0x4b, 3, 4]) || startsWith(bytes, [0x50, 0x4b, 5, 6]);
}

/** A JAR, unless it holds only sources. A zip counts if it holds classes and no sources. */
export function isCompiled(bytes: Uint8Array, name: string): boolean {
  if (!isZip(bytes)) return isJar(name);
  try {
    const paths = [...listEntries(bytes).keys()];
    const hasClasses = paths.some((path) => path.endsWith(".class"));
    return hasCode(paths) ? isJar(name) && hasClasses : isJar(name) || hasClasses;
  } catch {
    return isJar(name);
  }
}

/** Unpacks the files that `selectProjectFiles` picks, and only those. */
export function readZip(bytes: Uint8Array, name = ""): SourceFile[] {
  const entries = orDamaged(name, () => listEntries(bytes));
  const paths = selectProjectFiles([...entries.keys()]);
  const hasClasses = [...entries.keys()].some((path) => path.endsWith(".class"));
  if (hasClasses && !hasCode(paths)) {
    throw new InputError("input.compiled", name);
  }
  if (paths.length === 0) throw new InputError("input.no-files", name);
  checkFileCount(paths.length, name);
  const wanted = paths.flatMap((path) => entries.get(path) ?? []);
  checkTextSize(
    name,
    wanted.reduce((sum, entry) => sum + entry.originalSize, 0),
  );
  return orDamaged(name, () => unpack(bytes, wanted)).map((content, index) => {
    const path = paths[index] ?? "";
    return { name: path, text: decodeText(content, path) };
  });
}

function orDamaged<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch {
    throw new InputError("input.damaged-zip", name);
  }
}

function listEntries(bytes: Uint8Array): Map<string, UnzipFileInfo> {
  const entries = new Map<string, UnzipFileInfo>();
  let listed = 0;
  unzipSync(bytes, {
    filter(entry) {
      // A directory record takes 46 bytes or more, whatever count the zip claims.
      if (++listed * 46 > bytes.length) throw new RangeError();
      entries.set(entryPath(entry.name), entry);
      return false;
    },
  });
  return entries;
}

/** Windows writes names in the local code page, which fflate hands over as one byte a character. */
function entryPath(name: string): string {
  const isBytes = /[\x80-\xff]/.test(name) && !/[\u0100-\uffff]/.test(name);
  const decoded = isBytes ? decodeText(Uint8Array.from(name, (char) => char.charCodeAt(0))) : name;
  return decoded.replaceAll("\\", "/");
}

/** Streams, so as to stop as soon as an entry outgrows the size that the directory gave. */
function unpack(bytes: Uint8Array, wanted: UnzipFileInfo[]): Uint8Array[] {
  const contents = wanted.map((entry) => new Uint8Array(entry.originalSize));
  const waiting = new Map(wanted.map((entry, index) => [entry.name, contents[index]]));
  let finished = 0;
  const unzip = new Unzip((file) => {
    const content = waiting.get(file.name);
    if (!content) return;
    waiting.delete(file.name);
    let filled = 0;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      content.set(chunk, filled);
      filled += chunk.length;
      if (final && filled === content.length) finished++;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length && finished < wanted.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
  }
  if (finished < wanted.length) throw new RangeError();
  return contents;
}
