import { compareReleases } from "../releases/diff.ts";
import { analyze } from "./analyze.ts";
import { writeDocument, writeErrors, writeRendered } from "./answers.ts";
import {
  type Arguments,
  CI_OPTIONS,
  COMPARE_OPTIONS,
  JOB_OPTIONS,
  UsageError,
} from "./arguments.ts";
import { compare } from "./compare.ts";
import * as help from "./help.ts";
import { jobIndex, loadCore, onlyJob, SITE } from "./jobs.ts";
import { write, writeText } from "./output.ts";
import { printReleases } from "./releases_text.ts";
import { serveSite } from "./site.ts";

interface Command {
  help: string;
  options: string[];
  /** Returns the exit code. */
  run(args: Arguments): number | Promise<number>;
}

export const commands = new Map<string, Command>([
  [
    "analyze",
    {
      help: help.analyze,
      options: [...JOB_OPTIONS, ...CI_OPTIONS, "format", "job", "detail", "view", "theme"],
      run: analyze,
    },
  ],
  [
    "compare",
    { help: help.compare, options: [...COMPARE_OPTIONS, ...CI_OPTIONS, "format"], run: compare },
  ],
  [
    "releases",
    {
      help: help.releases,
      options: [...JOB_OPTIONS.filter((name) => name !== "flink"), "format"],
      run: releases,
    },
  ],
  ["describe", { help: help.describe, options: [...JOB_OPTIONS, "job"], run: describe }],
  ["serve", { help: help.serve, options: ["port", "host"], run: serve }],
]);

function releases(args: Arguments): number {
  const format = args.choice("format", ["text", "json"]) ?? "text";
  const request = onlyJob(args, args.settings());
  const joblens = loadCore();
  const comparison = compareReleases(joblens, request);
  if (format === "json") writeDocument(JSON.stringify(comparison, null, 2));
  else if (comparison.status !== 2) {
    writeText("stdout", args.language, (terminal) => printReleases(terminal, comparison));
  }
  // A fault that every release shares is no difference, but is the reason for the exit code.
  if (comparison.releases.every(({ status }) => status !== 0)) {
    writeErrors(joblens.analyze(request).diagnostics, request);
  }
  return comparison.status;
}

function describe(args: Arguments): number {
  const job = jobIndex(args);
  const request = { ...onlyJob(args, args.settings()), job };
  const joblens = loadCore();
  return writeRendered(joblens, request, joblens.describe(request));
}

async function serve(args: Arguments): Promise<number> {
  if (args.paths.length > 0) throw new UsageError("serve takes no path. Drop files on the page.");
  const host = args.text("host") ?? "127.0.0.1";
  const address = await serveSite(SITE, host, args.integer("port", 0, 65535));
  write("stdout", `Joblens is at ${address} (Ctrl+C stops it)\n`);
  return 0;
}
