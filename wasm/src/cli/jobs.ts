/** What every command that analyses starts with: the core, and the jobs that the arguments name. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Joblens } from "../joblens.ts";
import type { Request, SourceFile } from "../report.ts";
import { planJobs } from "../team/plan.ts";
import { type Arguments, UsageError } from "./arguments.ts";
import { readInputs, withSupplied } from "./inputs.ts";

export const SITE = join(__dirname, "../../web/dist");
export const FORMATS = ["text", "json", "mermaid", "dot", "sarif", "markdown"] as const;

/** The command is bundled as wasm/dist/cli.cjs, beside the module. */
export function loadCore(): Joblens {
  // V8 would optimise code that a short run never calls again, at a third of the process's memory.
  setFlagsFromString("--wasm-tiering-budget=500000000");
  return new Joblens(readFileSync(join(__dirname, "joblens.wasm")));
}

export function jobIndex(args: Arguments): number | undefined {
  const number = args.integer("job", 1, 9999);
  return number === undefined ? undefined : number - 1;
}

/** The file of `--project`. */
export function givenProject(args: Arguments): SourceFile | undefined {
  const path = args.text("project");
  if (path === undefined) return undefined;
  const [file] = readInputs([path]);
  if (file?.name !== path.replaceAll("\\", "/")) throw new UsageError("--project takes a file.");
  return file;
}

/** For output that has room for one job's settings. */
export function onlyOne<Job extends { name?: string }>(jobs: Job[]): Job {
  const [job] = jobs;
  if (job && jobs.length === 1) return job;
  const names = jobs.map(({ name }) => name).join(", ");
  throw new UsageError(`This shows one job of the project file. Choose it with --main: ${names}.`);
}

export function onlyJob(args: Arguments, settings: Omit<Request, "files">): Request {
  const files = withSupplied(readInputs(args.paths, args.reading), settings);
  return onlyOne(planJobs({ ...settings, files, project: givenProject(args) }).jobs).request;
}
