import { Joblens } from "./joblens.ts";

/** The file joblens.wasm: its bytes, its address, a response with it, or the compiled module. */
export type WasmSource = ArrayBuffer | Uint8Array | WebAssembly.Module | URL | string | Response;

export async function load(wasm: WasmSource): Promise<Joblens> {
  return new Joblens(await compile(wasm));
}

async function compile(wasm: WasmSource): Promise<WebAssembly.Module> {
  if (wasm instanceof ArrayBuffer || ArrayBuffer.isView(wasm)) {
    return WebAssembly.compile(wasm as BufferSource);
  }
  if (typeof wasm === "string" || wasm instanceof URL) return compileResponse(await fetch(wasm));
  return wasm instanceof WebAssembly.Module ? wasm : compileResponse(wasm as Response);
}

async function compileResponse(response: Response): Promise<WebAssembly.Module> {
  if (!response.ok) throw new Error(`Cannot load ${response.url}: HTTP ${response.status}.`);
  // Streaming needs this media type, and not every static host sends it.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
