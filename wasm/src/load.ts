import { Joblens } from "./joblens.ts";

/** The file joblens.wasm: its bytes, its address, or a response with it. */
export type WasmSource = ArrayBuffer | Uint8Array | URL | string | Response;

export async function load(wasm: WasmSource): Promise<Joblens> {
  if (typeof wasm === "string" || wasm instanceof URL) return load(await fetch(wasm));
  if ("byteLength" in wasm) return new Joblens(new Uint8Array(wasm));
  if (!wasm.ok) throw new Error(`Cannot load ${wasm.url}: HTTP ${wasm.status}.`);
  return load(await wasm.arrayBuffer());
}
