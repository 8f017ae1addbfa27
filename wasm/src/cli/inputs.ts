import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { decoderFor } from "../input/decode.ts";
import { readPath, readStandardInput } from "../input/disk.ts";
import { checkFileCount, checkTextSize } from "../input/limits.ts";
import type { ReadOptions } from "../input/read.ts";
import type { Request, SourceFile } from "../report.ts";
import { UsageError } from "./arguments.ts";

/** Reads the paths of a command line. Files keep the path by which the user can open them. */
export function readInputs(paths: string[], options: ReadOptions = {}): SourceFile[] {
  const { encoding } = options;
  if (paths.length === 0) throw new UsageError("Give a file, a folder, or - for standard input.");
  if (encoding !== undefined && !decoderFor(encoding)) {
    throw new UsageError(
      `--encoding takes a name such as UTF-8, GBK or windows-1252, not "${encoding}".`,
    );
  }
  const files = new Map<string, SourceFile>();
  let size = 0;
  for (const path of new Set(paths)) {
    for (const file of readOne(path, options)) {
      if (files.has(resolve(file.name))) continue;
      files.set(resolve(file.name), file);
      size += file.text.length;
    }
    checkFileCount([...files.values()].filter(({ unread }) => !unread).length);
    checkTextSize("", size);
  }
  return [...files.values()];
}

/** Adds the files on the disk that are given as `--assume file:PATH=FILE`. */
export function withSupplied(
  files: SourceFile[],
  { assume = {}, language }: Pick<Request, "assume" | "language">,
): SourceFile[] {
  const byName = new Map(files.map((file) => [file.name, file]));
  for (const [id, path] of Object.entries(assume)) {
    const isRead = byName.has(path) && !byName.get(path)?.unread;
    if (!id.startsWith("file:") || isRead || !existsSync(path)) continue;
    const [file] = readPath(path, { language });
    if (file?.name !== path || file.binary) {
      throw new UsageError(`--assume ${id} takes a text file, which ${path} is not.`);
    }
    byName.set(path, file);
  }
  return [...byName.values()];
}

function readOne(path: string, options: ReadOptions): SourceFile[] {
  if (path === "-") return readStandardInput("<stdin>", options);
  return readPath(path, options).map(({ name, ...contents }) => ({
    name: (name === path ? name : join(path, name)).replaceAll("\\", "/"),
    ...contents,
  }));
}
