import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../support/cases.ts";

export const COMMAND = join(ROOT, "node_modules/.bin/joblens");
export const WORD_COUNT = readFileSync(
  join(ROOT, "tests/cases/first/SocketWordCount.java"),
  "utf8",
);
export const READS_OUTER = readFileSync(
  join(ROOT, "tests/cases/first/MapReadsOuterField.java"),
  "utf8",
);

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A folder outside the checkout, which lasts as long as the test. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), "joblens-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function runCommand(args: string[], options: SpawnSyncOptions = {}) {
  const env = { PATH: process.env.PATH, ...options.env };
  return spawnSync(COMMAND, args, { ...options, env, encoding: "utf8", maxBuffer: 2 ** 28 });
}
