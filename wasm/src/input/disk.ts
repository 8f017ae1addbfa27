import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { ByteRanges, SourceFile } from "../report.ts";
import { InputError } from "./errors.ts";
import { openFile } from "./file.ts";
import { openFolder } from "./folder.ts";
import { checkInputSize } from "./limits.ts";
import { decodingOf, type ReadOptions, readFile } from "./read.ts";
import { listFolder } from "./walk.ts";

const CHUNK_BYTES = 64 * 1024;
/** A larger file stays on the disk, so that only the needed entries of a zip or a JAR are read. */
const MOST_HELD_BYTES = 1024 * 1024;

/** Reads a file, a folder, a zip or a JAR. Files in a folder or a zip are named relative to it. */
export function readPath(path: string, options?: ReadOptions): SourceFile[] {
  const decoding = decodingOf(options);
  const facts = naming(path, () => statSync(path));
  if (facts.isDirectory())
    return openFolder(
      path,
      naming(path, () => listFolder(path, decoding.guess, rangesOf)),
      decoding,
    );
  const isHeld = !facts.isFile() || facts.size <= MOST_HELD_BYTES;
  return openFile(path, isHeld ? readBytes(path) : rangesOf(path, facts.size), decoding);
}

export function readStandardInput(name: string, options?: ReadOptions): SourceFile[] {
  const bytes = naming(name, () => readToEnd(0, name));
  return readFile(name, bytes, options);
}

function rangesOf(path: string | Buffer, size: number): ByteRanges {
  const fill = (descriptor: number, offset: number, into: Uint8Array) => {
    if (readSync(descriptor, into, 0, into.length, offset) < into.length)
      throw new RangeError("it has become shorter");
  };
  return { size, read: (offset, into) => withOpen(path, (file) => fill(file, offset, into)) };
}

function readBytes(path: string): Uint8Array {
  return withOpen(path, (descriptor) => readToEnd(descriptor, path));
}

function withOpen<Result>(path: string | Buffer, work: (descriptor: number) => Result): Result {
  return naming(String(path), () => {
    const descriptor = openSync(path, "r");
    try {
      return work(descriptor);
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
