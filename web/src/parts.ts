/**
 * The engine, the editor and the detector are classic scripts that load on demand. Unlike modules,
 * those need no CORS headers, run from file://, and can be pasted into one page as they are.
 */
import type { CreateEditor } from "./editor/contract.ts";

interface Parts {
  /** The worker's source, WebAssembly included. */
  engine: string;
  editor: CreateEditor;
  /** The WebAssembly module that guesses encodings, in base64. */
  detector: string;
}

export type PartName = keyof Parts;

const scope = globalThis as { joblensParts?: Partial<Parts> };
const loading = new Map<PartName, Promise<unknown>>();
let fetchPart: (name: PartName) => Promise<unknown>;

export function providePart<Name extends PartName>(name: Name, part: Parts[Name]): void {
  scope.joblensParts = { ...scope.joblensParts, [name]: part };
}

export function fetchPartsWith(fetcher: typeof fetchPart): void {
  fetchPart = fetcher;
}

export async function loadPart<Name extends PartName>(name: Name): Promise<Parts[Name]> {
  if (!scope.joblensParts?.[name]) {
    if (!loading.has(name)) loading.set(name, fetchPart(name));
    await loading.get(name)?.finally(() => loading.delete(name));
  }
  const part = scope.joblensParts?.[name];
  if (!part) throw new Error(`${name}.js`);
  return part as Parts[Name];
}
