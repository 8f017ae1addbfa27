/** `joblens` in Node. */

import { readFile } from "node:fs/promises";
import type { Joblens } from "./joblens.ts";
import { load as loadFrom, type WasmSource } from "./load.ts";

export * from "./index.ts";
export { readPath } from "./input/disk.ts";

export async function load(
  wasm: WasmSource = new URL("./joblens.wasm", import.meta.url),
): Promise<Joblens> {
  return loadFrom(wasm instanceof URL && wasm.protocol === "file:" ? await readFile(wasm) : wasm);
}
