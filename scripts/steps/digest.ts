import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT } from "../setup/process.ts";

/** A digest of the names and contents of these files and folders. */
export function digestOf(paths: string[]): string {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn)) {
    hash.update(`\0${file}\0`).update(readFileSync(resolve(ROOT, file)));
  }
  return hash.digest("hex").slice(0, 24);
}

function filesIn(path: string): string[] {
  if (!statSync(resolve(ROOT, path)).isDirectory()) return [path];
  return readdirSync(resolve(ROOT, path))
    .filter((name) => name !== "dist" && name !== "node_modules")
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}
