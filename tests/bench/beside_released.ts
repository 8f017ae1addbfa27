/** This checkout and a released commit, in turns. JOBLENS_RELEASED names another commit. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import type { Joblens, Report, SourceFile } from "joblens";
import { ROOT, ScriptError } from "../../scripts/setup/process.ts";
import { buildProduct } from "../../scripts/steps/product.ts";
import { buildReleased } from "../../scripts/steps/released.ts";
import { JOBS, readyToType, redrawTime } from "../browser/bench/keystrokes.ts";
import { chromiumOptions } from "../browser/support/browsers.ts";
import { serve } from "../browser/support/server.ts";
import { fanOut, functionStyles, oneToALine, ordinaryJob, project, shapes } from "./jobs.ts";
import {
  amount,
  editing,
  FLINK,
  gzippedModuleKb,
  meanTime,
  medians,
  processCost,
  row,
  SETTINGS,
  table,
  times,
  WORD_COUNT,
  warmUp,
} from "./measure.ts";

const COMMIT = process.env.JOBLENS_RELEASED ?? "7f29f93";
const SHAPE_SIZE = 1000;

/** The same thing of this checkout and of the released one. */
type Pair<Thing> = Record<"now" | "released", Thing>;

async function inTurn<From, To>(
  { now, released }: Pair<From>,
  work: (side: From) => To | Promise<To>,
): Promise<Pair<To>> {
  return { now: await work(now), released: await work(released) };
}

function compare(work: string, unit: string, { now, released }: Pair<number>): void {
  row(work, amount(now, unit), amount(released, unit), times(now / released));
}

async function wholeProcess(checkouts: Pair<string>): Promise<void> {
  const args = ["analyze", WORD_COUNT, "--flink", FLINK, "--format=json"];
  const time = (checkout: string) => processCost(join(checkout, "wasm/dist/cli.cjs"), args).ms;
  compare("Word count, whole process", "ms", await medians(() => inTurn(checkouts, time)));
}

type Work = (joblens: Joblens) => () => Report;

function warmWorks(): [name: string, work: Work][] {
  const of = (name: string, files: SourceFile[]): [string, Work] => [
    name,
    (joblens) => () => joblens.analyze({ ...SETTINGS, files }),
  ];
  return [
    of("A 300-line job, cache off", ordinaryJob(300)),
    ["An edit in a 500-file project", (joblens) => editing(joblens, project(499))],
    ...Object.entries(functionStyles).map(([style, write]) =>
      of(`1,000 lines, ${style}`, oneToALine(1000, write)),
    ),
    of("10,000 operators from a loop", fanOut(10_000)),
    ...Object.entries(shapes).map(([name, shape]) =>
      of(`Size ${SHAPE_SIZE.toLocaleString("en")}: ${name}`, shape(SHAPE_SIZE)),
    ),
  ];
}

async function warm(checkouts: Pair<string>): Promise<void> {
  const instances = await inTurn(checkouts, async (checkout): Promise<Joblens> => {
    const { load } = await import(pathToFileURL(join(checkout, "wasm/dist/node.js")).href);
    return load();
  });
  for (const [name, work] of warmWorks()) {
    const calls = await inTurn(instances, work);
    const sizes = await inTurn(calls, (call) => call().jobs[0]?.operators.length);
    if (!sizes.now || sizes.now !== sizes.released)
      throw new ScriptError(`"${name}" has ${sizes.now} operators, and had ${sizes.released}.`);
    warmUp(() => [calls.now(), calls.released()]);
    compare(name, "ms", await medians(() => inTurn(calls, meanTime)));
  }
}

async function keystrokes(checkouts: Pair<string>): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  const sites = await inTurn(checkouts, (checkout) => serve(join(checkout, "web/dist"), "/"));
  try {
    for (const [name, source] of Object.entries(JOBS)) {
      const pages = await inTurn(sites, ({ url }) => readyToType(browser, url, source));
      const ms = await medians(() => inTurn(pages, (page) => redrawTime(page, "a")));
      compare(`Keystroke to redraw: ${name}`, "ms", ms);
      await inTurn(pages, (page) => page.close());
    }
  } finally {
    await browser.close();
    await inTurn(sites, (site) => site.close());
  }
}

export async function released(): Promise<void> {
  buildProduct();
  const checkouts = { now: ROOT, released: buildReleased(COMMIT) };
  table("Work", "Now", COMMIT, "Ratio");
  await wholeProcess(checkouts);
  await warm(checkouts);
  await keystrokes(checkouts);
  compare("The module, gzipped", "kB", await inTurn(checkouts, gzippedModuleKb));
}
