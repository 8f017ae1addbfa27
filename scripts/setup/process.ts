import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Toolchains live outside the checkout, so that a second checkout does not pay for them again. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "joblens");

/** A failure whose message says all that the user needs. */
export class ScriptError extends Error {}

export function step(title: string): void {
  console.error(`==> ${title}`);
}

/** Runs a program in the project's root, with its output shown. */
export function attempt(command: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

export function run(command: string, args: string[], options: SpawnSyncOptions = {}): void {
  if (!attempt(command, args, options)) {
    throw new ScriptError(`${[command, ...args.slice(0, 4)].join(" ")} failed.`);
  }
}

/** A program's standard output, or nothing if it is missing or fails. */
export function outputOf(command: string, args: string[], env = process.env): string {
  const result = spawnSync(command, args, { cwd: ROOT, env, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** The first of these names, or absolute paths, that can be run. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(canRun);
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Whether the first version number in the text is `least` or later. */
export function hasVersion(text: string, least: string): boolean {
  const version = /\d+(\.\d+)*/.exec(text)?.[0] ?? "0";
  return version.localeCompare(least, "en", { numeric: true }) >= 0;
}

export function nodeTool(name: string): string {
  return join(ROOT, "node_modules/.bin", name);
}

/** Runs a script's body, and turns an expected failure into one line. */
export async function script(body: () => void | Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
