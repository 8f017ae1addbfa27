import type { ByteRanges, SourceFile } from "../report.ts";
import { listZip, type ZipEntry } from "./archive.ts";
import type { Content } from "./bytes.ts";
import { type Decoding, decodePath } from "./decode.ts";
import { InputError } from "./errors.ts";
import { type Listing, openFolder } from "./folder.ts";
import type { Guess } from "./guess.ts";
import { hasCode, isJar, selectProjectFiles, visibleAmong } from "./project.ts";

/** Nothing is unpacked until it is read. */
export function listingOfZip(zip: Content, name: string, guess: Guess): Listing {
  const listing: Listing = new Map();
  for (const entry of listZip(zip, name)) {
    const path = decodePath(entry.path, guess).replaceAll("\\", "/");
    if (path.endsWith("/")) continue;
    listing.set(path, entry.isEncrypted ? "encrypted" : contentOf(entry, `${name}/${path}`));
  }
  return listing;
}

function contentOf({ size, unpack }: ZipEntry, name: string): ByteRanges {
  return {
    size,
    read(offset, into) {
      if (size === 0) return;
      const bytes = unpack();
      if (!bytes) throw new InputError("input.damaged-zip", name);
      into.set(bytes.subarray(offset, offset + into.length));
    },
  };
}

/** A JAR, unless it holds only sources. A zip counts if it holds classes and no sources. */
export function isCompiled(paths: string[], name: string): boolean {
  const hasClasses = paths.some((path) => path.endsWith(".class"));
  return hasCode(paths) ? isJar(name) && hasClasses : isJar(name) || hasClasses;
}

/** A zip of sources. JARs in it stay packed. */
export function openZip(name: string, listing: Listing, decoding: Decoding): SourceFile[] {
  const paths = [...listing.keys()];
  if (isCompiled(paths, "")) throw new InputError("input.compiled", name);
  const chosen = selectProjectFiles(paths);
  const inner = visibleAmong(paths).find((path) => /\.(zip|jar)$/i.test(path));
  if (inner && chosen.length === 0) throw new InputError("input.packed-twice", name, inner);
  if (chosen.length > 0 && chosen.every((path) => listing.get(path) === "encrypted")) {
    throw new InputError("input.damaged-zip", name);
  }
  return openFolder(name, new Map([...listing].filter(([path]) => !isJar(path))), decoding);
}
