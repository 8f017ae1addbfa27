import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import type { ByteRanges } from "../report.ts";
import { decodePath } from "./decode.ts";
import type { Listing } from "./folder.ts";
import type { Guess } from "./guess.ts";
import { isSkippedFolder } from "./project.ts";

interface Folder {
  /** Relative, with its closing slash. */
  name: string;
  /** As bytes, since a name on the disk need not be UTF-8. */
  path: Buffer;
}

/** Linked folders come last, so that a folder with two names is read under its own. */
export function listFolder(
  root: string,
  guess: Guess,
  contentOf: (path: Buffer, size: number) => ByteRanges,
): Listing {
  const listing: Listing = new Map();
  const entered = new Set<string>();
  const links: Folder[] = [];
  const realPathOf = (path: Buffer) => realpathSync.native(path, "latin1");

  const enter = ({ name: prefix, path: folder }: Folder) => {
    entered.add(realPathOf(folder));
    const children = readdirSync(folder, { withFileTypes: true, encoding: "buffer" });
    const exists = (name: string) =>
      existsSync(Buffer.concat([folder, Buffer.from(sep + name.slice(prefix.length))]));
    for (const child of children) {
      const path = Buffer.concat([folder, Buffer.from(sep), Buffer.from(child.name)]);
      const name = prefix + decodePath(Buffer.from(child.name), guess);
      try {
        const facts = statSync(path);
        if (facts.isFile()) listing.set(name, contentOf(path, facts.size));
        if (!facts.isDirectory() || isSkippedFolder(name, exists)) continue;
        if (child.isSymbolicLink()) links.push({ name: `${name}/`, path });
        else enterOrNote({ name: `${name}/`, path });
      } catch {
        listing.set(name, "unreadable");
      }
    }
  };
  const enterOrNote = (folder: Folder) => {
    try {
      if (entered.has(realPathOf(folder.path))) listing.set(folder.name, "link");
      else enter(folder);
    } catch {
      listing.set(folder.name, "unreadable");
    }
  };

  enter({ name: "", path: Buffer.from(root) });
  const top = realPathOf(Buffer.from(root));
  for (const link of links) {
    // A link to a folder above the project would bring in all that is beside it.
    const leadsUp = top.startsWith(realPathOf(link.path).replace(/[\\/]?$/, sep));
    if (leadsUp) listing.set(link.name, "link");
    else enterOrNote(link);
  }
  return listing;
}
