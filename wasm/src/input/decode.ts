import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { SourceFile } from "../report.ts";
import { startsWith } from "./bytes.ts";
import { InputError } from "./errors.ts";
import type { Guess } from "./guess.ts";

export interface Decoding {
  /** The encoding that the user or a build file has declared. */
  encoding?: string;
  guess: Guess;
}

type Decoded = Pick<SourceFile, "text" | "encoding" | "guessed">;

export const CLASS_FILE = [0xca, 0xfe, 0xba, 0xbe];

/** Java's names for encodings that the web knows by another. */
const JAVA_NAMES: Record<string, string> = {
  cp936: "gbk",
  ms936: "gbk",
  ms949: "euc-kr",
  ms950: "big5",
  iso8859_1: "iso-8859-1",
};

/** Nothing where there is no such encoding. */
export function decoderFor(encoding: string): TextDecoder | undefined {
  try {
    return new TextDecoder(JAVA_NAMES[encoding.toLowerCase()] ?? encoding);
  } catch {
    return undefined;
  }
}

/** By its byte order mark, else as declared, else as UTF-8 if it is that, else by a guess. */
export function decode(bytes: Uint8Array, name: string, { encoding, guess }: Decoding): Decoded {
  if (startsWith(bytes, CLASS_FILE)) throw new InputError("input.compiled", name);
  const declared = getBOMEncoding(bytes) ?? encoding;
  const utf8 = declared ? undefined : asUtf8(bytes);
  if (utf8 !== undefined) return { text: requireText(utf8, name) };
  const label = declared ?? guess(bytes);
  const decoder = decoderFor(label);
  if (!decoder) throw new InputError("input.unknown-encoding", name, label);
  // Streaming, because some Node releases otherwise decode Windows-1252 as Latin-1.
  const text = requireText(decoder.decode(bytes, { stream: true }) + decoder.decode(), name);
  if (decoder.encoding === "utf-8") return { text };
  return { text, encoding: label, ...(!declared && { guessed: true }) };
}

/** The job chooses how to decode a .properties file, so its text must lead back to its bytes. */
export function decodeProperties(bytes: Uint8Array, name: string): Decoded {
  const utf8 = asUtf8(bytes);
  if (utf8 !== undefined) return { text: requireText(utf8, name) };
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return { text: requireText(text, name), encoding: "ISO-8859-1" };
}

export function decodePath(bytes: Uint8Array, guess: Guess): string {
  return asUtf8(bytes) ?? new TextDecoder(guess(bytes)).decode(bytes);
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Logs hold escape codes and sources the odd NUL, so only a high share of controls counts. */
function requireText(text: string, name: string): string {
  const sample = text.slice(0, 4096);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being counted
  const controls = sample.match(/[\x00-\x08\x0e-\x19]/g)?.length ?? 0;
  if (controls > sample.length / 32) throw new InputError("input.binary", name);
  return text;
}
