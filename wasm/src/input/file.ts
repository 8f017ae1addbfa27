import type { SourceFile } from "../report.ts";
import { isZip } from "./archive.ts";
import { bytesOf, type Content, sizeOf, startsWith } from "./bytes.ts";
import { CLASS_FILE, type Decoding, decode, decodeProperties } from "./decode.ts";
import { InputError } from "./errors.ts";
import type { Listing } from "./folder.ts";
import { checkTextSize } from "./limits.ts";
import { isJar } from "./project.ts";
import { isMetadata, isSavepoint } from "./savepoint.ts";
import { isCompiled, listingOfZip, openZip } from "./zip.ts";

/** One file as the user gave it: text, a zip, a JAR, a class file or a savepoint, told apart by content. */
export function openFile(name: string, content: Content, decoding: Decoding): SourceFile[] {
  const head = bytesOf(content, 4);
  const binary = [{ name, text: "", binary: content }];
  if (startsWith(head, CLASS_FILE) || isMetadata(name, head)) return binary;
  if (isJar(name) && !(isZip(head) && mayHoldOnlySources(name, content))) return binary;
  if (isZip(head)) {
    const listing = listingUnlessJar(content, name, decoding);
    const paths = [...(listing?.keys() ?? [])];
    if (!listing || isCompiled(paths, name) || isSavepoint(paths)) return binary;
    return openZip(name, listing, decoding);
  }
  // As a download that failed is: empty, or a page that asks to sign in.
  if (/\.zip$/i.test(name)) throw new InputError("input.damaged-zip", name);
  checkTextSize(name, sizeOf(content));
  const read = name.endsWith(".properties") ? decodeProperties : decode;
  return [{ name, ...read(bytesOf(content), name, decoding) }];
}

/** Listing a large JAR here would only do the core's work twice. */
function mayHoldOnlySources(name: string, content: Content): boolean {
  return name.endsWith("-sources.jar") || sizeOf(content) <= 1024 * 1024;
}

/** The core words what is wrong with a JAR. */
function listingUnlessJar(content: Content, name: string, decoding: Decoding): Listing | undefined {
  try {
    return listingOfZip(content, name, decoding.guess);
  } catch (error) {
    if (isJar(name)) return undefined;
    throw error;
  }
}
