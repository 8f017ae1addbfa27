/** `joblens` in a page or a worker. Bundlers follow the URL below and copy the module. */

import type { Joblens } from "./joblens.ts";
import { load as loadFrom, type WasmSource } from "./load.ts";

export * from "./index.ts";

export function load(wasm?: WasmSource): Promise<Joblens> {
  return loadFrom(wasm ?? new URL("./joblens.wasm", import.meta.url));
}
