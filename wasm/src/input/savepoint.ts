/** Which input is a savepoint. Its files reach the core as ranges, since they can be of any size. */

import { inputLimits } from "./limits.ts";

const METADATA = /(^|\/)_metadata$/;
const METADATA_MAGIC = [0x49, 0x60, 0x67, 0x2d];
/** Hadoop's checksums, and what macOS adds to a zip. */
const HIDDEN = /(^|\/)(\.[^/.][^/]*|__MACOSX)(\/|$)/;
const CODE = /\.(java|scala|kt|class|jar)$/i;

/** By its name, or by its first four bytes where it was renamed. */
export function isMetadata(name: string, head: Uint8Array): boolean {
  return METADATA.test(name) || METADATA_MAGIC.every((byte, index) => head[index] === byte);
}

/** For the paths of a folder or a zip. A project may keep savepoints for its tests. */
export function isSavepoint(paths: readonly string[]): boolean {
  const visible = paths.filter((path) => !HIDDEN.test(path));
  return visible.some((path) => METADATA.test(path)) && !visible.some((path) => CODE.test(path));
}

/**
 * The files of a savepoint's folder. Where they are too many, the largest are left out: those are
 * RocksDB's data, which has no header to read.
 */
export function selectSavepointFiles<File extends { name: string; size: number }>(
  files: readonly File[],
): File[] {
  const weight = ({ name, size }: File) => (METADATA.test(name) ? -1 : size);
  return files
    .filter(({ name }) => !HIDDEN.test(name))
    .sort((a, b) => weight(a) - weight(b))
    .slice(0, inputLimits.files);
}
