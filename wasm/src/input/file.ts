import type { SourceFile } from "../report.ts";
import { decodeText } from "./decode.ts";
import { checkTextSize } from "./limits.ts";
import { isZip, readZip } from "./zip.ts";

/** One file as the user gave it: text or a zip, told apart by content. */
export function readFile(name: string, bytes: Uint8Array): SourceFile[] {
  if (isZip(bytes)) return readZip(bytes, name);
  checkTextSize(name, bytes.length);
  return [{ name, text: decodeText(bytes, name) }];
}
