/** What the page can ask of the worker. Only this file and `files.ts` run the `joblens` package. */

import {
  analyzeProject,
  applyFix,
  comparedRequest,
  compareProjects,
  diffReleases,
  type load,
  requestForJob,
} from "joblens/core";
import { layOutChains } from "../layout/chains.ts";
import { layOutObjects } from "../layout/objects.ts";
import { type ComparisonInquiry, compareVersions } from "./compare-versions.ts";
import { bothReadable, readable } from "./compiled.ts";
import { examine, type Inquiry } from "./examine.ts";
import { readFiles } from "./files.ts";
import { idleOptions } from "./idle-options.ts";

type Core = Awaited<ReturnType<typeof load>>;
type First<Name extends "analyze" | "renderComparison" | "describe" | "render"> = Parameters<
  Core[Name]
>[0];

export function createCalls(core: Core) {
  const analyze = (request: First<"analyze">) => analyzeProject(core, readable(request));
  return {
    about: (_: null) => core.about(),
    analyze,
    examine: (inquiry: Inquiry) => examine(analyze, inquiry),
    idleOptions: (request: Parameters<typeof idleOptions>[1]) => idleOptions(analyze, request),
    compare: (inquiry: ComparisonInquiry) =>
      compareVersions((each) => compareProjects(core, bothReadable(each)), inquiry),
    renderComparison: (request: First<"renderComparison">) =>
      core.renderComparison(comparedRequest(core, bothReadable(request))),
    describe: (request: First<"describe">) => core.describe(requestForJob(readable(request))),
    render: (request: First<"render">) => core.render(requestForJob(readable(request))),
    applyFix: (input: Parameters<typeof applyFix>) => applyFix(...input),
    diffReleases: (input: Parameters<typeof diffReleases>) => diffReleases(...input),
    layOutChains,
    layOutObjects,
    readFiles: (input: Parameters<typeof readFiles>[1]) => readFiles(analyze, input),
  };
}

export type Calls = ReturnType<typeof createCalls>;
export type CallName = keyof Calls;
export type Input<Name extends CallName> = Parameters<Calls[Name]>[0];
export type Output<Name extends CallName> = Awaited<ReturnType<Calls[Name]>>;

export interface Question {
  name: CallName;
  input: unknown;
}

/** `refused` is bad input, after which the worker is sound. `crashed` is anything else. */
export type Answer = { output: unknown } | { refused: string } | { crashed: string };
