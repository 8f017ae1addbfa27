/** Guesses an encoding with chardetng, Firefox's detector. */

import type { Language } from "../report.ts";
import { compileEmbedded } from "./bytes.ts";

/** Gives a label that `TextDecoder` knows, for bytes that are not UTF-8. */
export type Guess = (bytes: Uint8Array) => string;

interface Detector {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(size: number): number;
  encodingdetector_new(): number;
  encodingdetector_feed(detector: number, bytes: number, count: number, isLast: number): void;
  encodingdetector_guess(
    result: number,
    detector: number,
    domain: number,
    length: number,
    allowsUtf8: number,
  ): void;
}

/** The detector takes a top-level domain as a hint. With "com", a few GBK words may pass for Korean. */
const DOMAINS: Record<Language, string> = { en: "com", zh: "cn" };

/** `module` is the detector in base64. Its own glue needs a bundler that imports WebAssembly. */
export function guessWith(module: string, language: Language = "en"): Guess {
  let compiled: WebAssembly.Module | undefined;
  return (bytes) => {
    compiled ??= compileEmbedded(module);
    const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw() {} } };
    const wasm = new WebAssembly.Instance(compiled, imports).exports as unknown as Detector;
    const pass = (data: Uint8Array): [number, number] => {
      const address = wasm.__wbindgen_malloc(data.length);
      new Uint8Array(wasm.memory.buffer).set(data, address);
      return [address, data.length];
    };
    const detector = wasm.encodingdetector_new();
    const result = wasm.__wbindgen_malloc(8);
    wasm.encodingdetector_feed(detector, ...pass(bytes), 1);
    wasm.encodingdetector_guess(
      result,
      detector,
      ...pass(new TextEncoder().encode(DOMAINS[language])),
      0,
    );
    const [address, length] = new Int32Array(wasm.memory.buffer, result, 2);
    return new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, address, length));
  };
}
