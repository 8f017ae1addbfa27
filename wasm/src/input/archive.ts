/** Lists a zip from its directory, and unpacks single entries, with miniz (wasm/unzip.c). */

import unzipModule from "joblens-unzip.wasm";
import { type Content, compileEmbedded, sizeOf, startsWith } from "./bytes.ts";
import { InputError } from "./errors.ts";

interface Unzip {
  memory: WebAssembly.Memory;
  _initialize(): void;
  openZip(size: number): number;
  selectEntry(index: number): number;
  entryPath(): number;
  entrySize(): number;
  isEncrypted(): number;
  unpackEntry(): number;
}

export interface ZipEntry {
  /** A zip need not say in which encoding. */
  path: Uint8Array;
  /** Once unpacked. */
  size: number;
  isEncrypted: boolean;
  /** Nothing where the bytes do not have the size and the checksum that the directory states. */
  unpack(): Uint8Array | undefined;
}

let compiled: WebAssembly.Module | undefined;

export function isZip(head: Uint8Array): boolean {
  return startsWith(head, [0x50, 0x4b, 3, 4]) || startsWith(head, [0x50, 0x4b, 5, 6]);
}

/** An instance for one zip, so that its memory goes with the entries. */
function instantiate(zip: Content): Unzip {
  const readRange = (offset: number, address: number, count: number) => {
    if (offset + count > sizeOf(zip)) return false;
    const into = new Uint8Array(unzip.memory.buffer, address, count);
    if ("read" in zip) zip.read(offset, into);
    else into.set(zip.subarray(offset, offset + count));
    return true;
  };
  compiled ??= compileEmbedded(unzipModule);
  const env = { readRange, emscripten_notify_memory_growth() {} };
  const unzip = new WebAssembly.Instance(compiled, { env }).exports as unknown as Unzip;
  unzip._initialize();
  return unzip;
}

export function listZip(zip: Content, name: string): ZipEntry[] {
  const unzip = instantiate(zip);
  const memoryAt = (address: number) => new Uint8Array(unzip.memory.buffer, address);
  const count = unzip.openZip(sizeOf(zip));
  if (count < 0) throw new InputError("input.damaged-zip", name);
  return Array.from({ length: count }, (_, index) => {
    if (!unzip.selectEntry(index)) throw new InputError("input.damaged-zip", name);
    const path = memoryAt(unzip.entryPath());
    const size = unzip.entrySize();
    return {
      path: path.slice(0, path.indexOf(0)),
      size,
      isEncrypted: unzip.isEncrypted() !== 0,
      unpack() {
        unzip.selectEntry(index);
        const address = unzip.unpackEntry();
        return address === 0 ? undefined : memoryAt(address).slice(0, size);
      },
    };
  });
}
