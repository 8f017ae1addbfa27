import { InputError } from "./errors.ts";

const SAMPLE_BYTES = 4096;
export const CLASS_FILE = [0xca, 0xfe, 0xba, 0xbe];

export function startsWith(bytes: Uint8Array, prefix: readonly number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}

/** Decodes UTF-8, UTF-16, GBK or Windows-1252, telling them apart by content. Drops a BOM. */
export function decodeText(bytes: Uint8Array, name = ""): string {
  if (startsWith(bytes, CLASS_FILE)) throw new InputError("input.compiled", name);
  const wide = utf16Encoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  if (looksBinary(text)) throw new InputError("input.binary", name);
  return text;
}

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return "utf-16le";
  if (startsWith(bytes, [0xfe, 0xff])) return "utf-16be";
  // With no BOM: code is largely ASCII, so one byte of many pairs is zero, always on one side.
  const length = Math.min(bytes.length, SAMPLE_BYTES);
  let even = 0;
  let odd = 0;
  for (let index = 0; index + 1 < length; index += 2) {
    if (bytes[index] === 0) even++;
    if (bytes[index + 1] === 0) odd++;
  }
  if (odd > length / 8 && even < odd / 8) return "utf-16le";
  if (even > length / 8 && odd < even / 8) return "utf-16be";
  return undefined;
}

function decodeNarrow(bytes: Uint8Array): string {
  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes("\uFFFD") || isValidUtf8(bytes)) return utf8;
  // A few stray bytes among good sequences: damaged UTF-8, not another encoding.
  if (count(utf8, /\uFFFD/g) * 2 <= count(utf8, /[\u0080-\uFFFC]/g)) return utf8;
  return looksLikeGbk(bytes) ? new TextDecoder("gb18030").decode(bytes) : decodeWindows1252(bytes);
}

function isValidUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function isLetter(byte = 0): boolean {
  return /[a-z]/i.test(String.fromCharCode(byte));
}

/** Common Chinese characters are two high bytes. Accented letters stand alone, or inside a word. */
function looksLikeGbk(bytes: Uint8Array): boolean {
  let balance = 0;
  for (let index = 0; index < bytes.length; index++) {
    if ((bytes[index] ?? 0) < 0x80) continue;
    const insideWord = isLetter(bytes[index - 1]) && isLetter(bytes[index + 2]);
    index++;
    balance += (bytes[index] ?? 0) >= 0x80 && !insideWord ? 1 : -1;
  }
  return balance > 0;
}

/** Streaming, because some Node releases otherwise decode this encoding as Latin-1. */
function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

/** Logs hold escape codes and sources the odd NUL, so only a high share of controls counts. */
function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being counted
  return count(sample, /[\x00-\x08\x0e-\x19]/g) > sample.length / 32;
}

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, "").length;
}
