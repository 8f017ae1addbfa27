/** A packed workspace, as in `#job=…`: its stored form, gzipped, in URL-safe base64. */
import { Gunzip, gzipSync, strFromU8, strToU8 } from "fflate";
import { fromBase64, toBase64Url } from "../base64.ts";
import { restore, store, UnreadableError } from "./stored.ts";
import type { Workspace } from "./workspace.ts";

/** Firefox takes no longer address. */
export const MAX_LINK_LENGTH = 1_000_000;
const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;
/** Small enough that a decompression bomb is noticed before it is large. */
const SLICE = 4096;
const TRAILER = 8;

export function pack(workspace: Workspace): string {
  return toBase64Url(gzipSync(strToU8(store(workspace)), { level: 9, mtime: 0 }));
}

function gunzip(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    size += chunk.length;
    if (size > MAX_UNPACKED_BYTES) throw new UnreadableError("tooLarge");
    chunks.push(chunk);
  });
  for (let at = 0; at < packed.length; at += SLICE) {
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

/** fflate writes gzip's checksum but never checks it, so one wrong letter could change the job. */
function checksumHolds(packed: Uint8Array, bytes: Uint8Array): boolean {
  const trailer = (gzipped: Uint8Array) => gzipped.subarray(-TRAILER).join();
  return trailer(gzipSync(bytes, { level: 0 })) === trailer(packed);
}

function unpackExactly(text: string): Workspace {
  try {
    const packed = fromBase64(text);
    const bytes = gunzip(packed);
    if (!checksumHolds(packed, bytes)) throw new UnreadableError("damaged");
    return restore(strFromU8(bytes));
  } catch (error) {
    throw error instanceof UnreadableError ? error : new UnreadableError("damaged");
  }
}

/** Mail and chat break a link's line, and take the sentence's punctuation for a part of it. */
export function unpack(text: string): Workspace {
  const packed = /^[\w+/-]*/.exec(text.replace(/\s/g, ""))?.[0] ?? "";
  try {
    return unpackExactly(packed);
  } catch (error) {
    // A dash or an underscore may be either.
    const shorter = packed.slice(0, -3) + packed.slice(-3).replace(/[_/-]+$/, "");
    if (shorter === packed) throw error;
    return unpackExactly(shorter);
  }
}
