import type { SourceFile } from "../report.ts";
import { CLASS_FILE, decodeText, startsWith } from "./decode.ts";
import { checkTextSize } from "./limits.ts";
import { isCompiled, isZip, readZip } from "./zip.ts";

/** One file as the user gave it: text, a zip, a JAR or a class file, told apart by content. */
export function readFile(name: string, bytes: Uint8Array): SourceFile[] {
  if (startsWith(bytes, CLASS_FILE) || isCompiled(bytes, name)) {
    return [{ name, text: "", binary: bytes }];
  }
  if (isZip(bytes)) return readZip(bytes, name);
  checkTextSize(name, bytes.length);
  return [{ name, text: decodeText(bytes, name) }];
}
