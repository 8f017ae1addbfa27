import type { ByteRanges } from "../report.ts";

/** A file's content, in memory or not. */
export type Content = Uint8Array | ByteRanges;

export function sizeOf(content: Content): number {
  return "read" in content ? content.size : content.length;
}

/** All of the content, or its first bytes. */
export function bytesOf(content: Content, most = sizeOf(content)): Uint8Array {
  if (!("read" in content)) return content.subarray(0, most);
  const bytes = new Uint8Array(Math.min(most, content.size));
  content.read(0, bytes);
  return bytes;
}

export function startsWith(bytes: Uint8Array, prefix: readonly number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}

export function compileEmbedded(base64: string): WebAssembly.Module {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new WebAssembly.Module(bytes);
}
