/** What the page can ask of the worker. Only this file and `files.ts` run the `joblens` package. */
import { applyFix, diffReleases, type load } from "joblens/core";
import { layOutChains } from "../layout/chains.ts";
import { layOutObjects } from "../layout/objects.ts";
import { readFiles } from "./files.ts";

type Core = Awaited<ReturnType<typeof load>>;
type First<Name extends "analyze" | "compare" | "describe" | "render"> = Parameters<Core[Name]>[0];

export function createCalls(core: Core) {
  return {
    about: (_: null) => core.about(),
    analyze: (request: First<"analyze">) => core.analyze(request),
    compare: (request: First<"compare">) => core.compare(request),
    describe: (request: First<"describe">) => core.describe(request),
    render: (request: First<"render">) => core.render(request),
    applyFix: (input: Parameters<typeof applyFix>) => applyFix(...input),
    diffReleases: (input: Parameters<typeof diffReleases>) => diffReleases(...input),
    layOutChains,
    layOutObjects,
    readFiles,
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
