import type { ByteRanges } from "./report.ts";

/** The binary files of one request. They stay here, and the core asks for ranges by a handle. */
export class Binaries {
  readonly #files: ByteRanges[] = [];

  /** What stands for the file in the request's JSON. The core refuses one without a size. */
  add(binary: unknown): object {
    const ranges = ArrayBuffer.isView(binary) ? rangesOf(binary) : (binary as Partial<ByteRanges>);
    if (typeof ranges.read !== "function" || !Number.isInteger(ranges.size)) return {};
    return { handle: String(this.#files.push(ranges as ByteRanges) - 1), size: ranges.size };
  }

  /** An exception must not pass through the module, so the core words the failure. */
  readonly read = (handle: string, offset: number, into: Uint8Array): boolean => {
    try {
      this.#files[Number(handle)]?.read(offset, into);
      return true;
    } catch {
      return false;
    }
  };
}

function rangesOf(view: ArrayBufferView): ByteRanges {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  return {
    size: bytes.length,
    read: (offset, into) => into.set(bytes.subarray(offset, offset + into.length)),
  };
}
