/** `--format svg` and `--format html`. Their code is the page's, and is loaded only for them. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Report, Request } from "../report.ts";
import { UsageError } from "./arguments.ts";

export const PAGE_VIEWS = ["chains", "subtasks", "closures"] as const;

export interface PageChoice {
  /** Index into `Report.jobs`. */
  job: number;
  /** Left out, the one that the page would open on. */
  view: (typeof PAGE_VIEWS)[number] | undefined;
  theme: "light" | "dark";
}

/** What web/src/entries/command.ts exports. Where there is nothing to draw, it throws the reason. */
export interface PageFormats {
  drawing(
    joblens: { analyze(request: Request): Report },
    request: Request,
    report: Report,
    choice: PageChoice,
  ): string;
  page(site: string, request: Request, choice: PageChoice): string;
}

export function loadPageFormats(site: string): PageFormats {
  const file = join(site, "command.cjs");
  if (!existsSync(file))
    throw new UsageError(`There is no playground in ${site}. Run npm run build.`);
  return require(file);
}
