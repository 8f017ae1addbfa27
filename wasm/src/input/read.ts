/** The functions that bring the detector of encodings with them. It is large, so a page may do without. */

import detector from "chardetng-wasm/dist/chardetng_wasm_bg.wasm";
import type { Language, SourceFile } from "../report.ts";
import { type Decoding, decode } from "./decode.ts";
import { openFile } from "./file.ts";
import { guessWith } from "./guess.ts";
import { listingOfZip, openZip } from "./zip.ts";

export interface ReadOptions {
  /** The encoding of source code, such as "GBK". Default: the build file's, else UTF-8 or a guess. */
  encoding?: string;
  /** With "zh", a guess leans towards GBK. */
  language?: Language;
}

export function decodingOf({ encoding, language }: ReadOptions = {}): Decoding {
  return { encoding, guess: guessWith(detector, language) };
}

/** The source files of one file: text, a zip, a JAR or a class file, told apart by content. */
export function readFile(name: string, bytes: Uint8Array, options?: ReadOptions): SourceFile[] {
  return openFile(name, bytes, decodingOf(options));
}

/** Unpacks the files that `selectProjectFiles` picks, and only those. */
export function readZip(bytes: Uint8Array, name = "", options?: ReadOptions): SourceFile[] {
  const decoding = decodingOf(options);
  return openZip(name, listingOfZip(bytes, name, decoding.guess), decoding);
}

/** Drops a byte order mark. */
export function decodeText(bytes: Uint8Array, name = "", options?: ReadOptions): string {
  return decode(bytes, name, decodingOf(options)).text;
}
