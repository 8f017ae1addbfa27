import { join, resolve } from "node:path";
import { readPath, readStandardInput } from "../input/disk.ts";
import { checkFileCount, checkTextSize } from "../input/limits.ts";
import type { SourceFile } from "../report.ts";
import { UsageError } from "./arguments.ts";

/** Reads the paths of a command line. Files keep the path by which the user can open them. */
export function readInputs(paths: string[]): SourceFile[] {
  if (paths.length === 0) throw new UsageError("Give a file, a folder, or - for standard input.");
  const files = new Map<string, SourceFile>();
  let size = 0;
  for (const path of new Set(paths)) {
    for (const file of readOne(path)) {
      if (files.has(resolve(file.name))) continue;
      files.set(resolve(file.name), file);
      size += file.text.length;
    }
    checkFileCount(files.size);
    checkTextSize("", size);
  }
  return [...files.values()];
}

function readOne(path: string): SourceFile[] {
  if (path === "-") return readStandardInput("<stdin>");
  return readPath(path).map(({ name, ...contents }) => ({
    name: (name === path ? name : join(path, name)).replaceAll("\\", "/"),
    ...contents,
  }));
}
