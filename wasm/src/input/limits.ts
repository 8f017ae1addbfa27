import { InputError } from "./errors.ts";

const MIB = 1024 * 1024;

/** Checked before anything is read or unpacked. `bytes` and `files` are the core's limits too. */
export const inputLimits = { bytes: 32 * MIB, files: 10_000, zipBytes: 256 * MIB } as const;

/** Throws if a file, or a folder's files together, are too large to read. */
export function checkInputSize(name: string, byteCount: number): void {
  if (!/\.(zip|jar|war)$/i.test(name)) checkTextSize(name, byteCount);
  if (byteCount > inputLimits.zipBytes) {
    throw new InputError("input.zip-too-large", name, `${inputLimits.zipBytes / MIB} MiB`);
  }
}

export function checkTextSize(name: string, byteCount: number): void {
  if (byteCount > inputLimits.bytes) {
    throw new InputError("input.too-large", name, `${inputLimits.bytes / MIB} MiB`);
  }
}

export function checkFileCount(count: number, name = ""): void {
  if (count > inputLimits.files) {
    throw new InputError("input.too-many-files", name, String(inputLimits.files));
  }
}
