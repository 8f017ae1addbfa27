/** Measures the built playground in Chromium: load, keystroke to redraw, and long tasks. */
import { loadavg } from "node:os";
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.ts";
import { DIST, serve } from "../support/server.ts";
import { JOBS, type Probe, readyToType, redrawTime, visit } from "./keystrokes.ts";
import { taskCpuTimes } from "./main-thread.ts";

const LOADS = 5;
const TYPED = "abcdefghijklmnopqrst";
const KEY_INTERVAL_MS = 80;

declare const probe: Probe;

function percentile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? 0);
}

async function loadTimes(browser: Browser, url: string): Promise<number[]> {
  const times: number[] = [];
  for (let load = 0; load < LOADS; load++) {
    const { page } = await visit(browser, url);
    times.push(await page.evaluate(() => probe.drawn[0] ?? 0));
    await page.close();
  }
  return times;
}

async function measureTyping(browser: Browser, url: string, source: string) {
  const page = await readyToType(browser, url, source);
  await page.evaluate(() => probe.longTasks.splice(0));
  const times: number[] = [];
  for (const key of TYPED) times.push(await redrawTime(page, key));
  const longTasks = await page.evaluate(() => probe.longTasks);
  const tasks = await taskCpuTimes(browser, page, async () => {
    await page.keyboard.type(TYPED, { delay: KEY_INTERVAL_MS });
    await page.waitForTimeout(1000);
  });
  await page.close();
  return {
    "redraw, median": percentile(times, 0.5),
    "redraw, 95%": percentile(times, 0.95),
    "long tasks": longTasks.length,
    "main CPU a key": Math.round(tasks.reduce((sum, time) => sum + time) / TYPED.length),
    "longest task CPU": percentile(tasks, 1),
  };
}

const site = await serve(DIST, "/");
const browser = await chromium.launch(chromiumOptions());
try {
  console.log(`Chromium ${browser.version()}, load average ${loadavg()[0]}. Times are in ms.`);
  for (const name of ["index.html", "joblens.html"]) {
    const median = percentile(await loadTimes(browser, site.url + name), 0.5);
    console.log(`${name}: first graph after ${median} ms (median of ${LOADS}, empty cache)`);
  }
  const rows: Record<string, unknown> = {};
  for (const [name, source] of Object.entries(JOBS)) {
    rows[name] = await measureTyping(browser, site.url, source);
  }
  console.table(rows);
} finally {
  await browser.close();
  await site.close();
}
