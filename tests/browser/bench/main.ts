/** Measures the built playground in Chromium: load, keystroke to redraw, and long tasks. */
import { loadavg } from "node:os";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.ts";
import { galleryFile, jobWith, longJob } from "../support/jobs.ts";
import { Playground } from "../support/playground.ts";
import { DIST, serve } from "../support/server.ts";
import { taskCpuTimes } from "./main-thread.ts";

const LOADS = 5;
const TYPED = "abcdefghijklmnopqrst";
const KEY_INTERVAL_MS = 80;

interface Probe {
  /** When the frame that shows each change of the drawing was done. */
  drawn: number[];
  pressed: number[];
  longTasks: number[];
}

declare const probe: Probe;

/** Runs in the page. It is text because tsx would add helpers to a function. */
const PROBE = `
  window.probe = { drawn: [], pressed: [], longTasks: [] };
  addEventListener("keydown", (event) => probe.pressed.push(event.timeStamp), true);
  new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map((each) => each.duration)))
    .observe({ type: "longtask" });
  const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attach.call(this, options);
    let shown;
    new MutationObserver(() => {
      const name = root.querySelector(".drawing .operator title")?.textContent;
      if (name === shown) return;
      shown = name;
      requestAnimationFrame(() => setTimeout(() => probe.drawn.push(performance.now())));
    }).observe(root, { subtree: true, childList: true, characterData: true });
    return root;
  };`;

const JOBS = {
  "word count": galleryFile("SocketWordCount.java").replace("9000)", '9000).name("Start")'),
  "300 operators in 30 chains": longJob(300, 10),
  "1,000 operators in one chain": longJob(1000, 1000),
  "1,000 operators in 999 chains": longJob(1000, 1),
  "1,000 sinks on one source": jobWith(`DataStream<Long> s = env.fromSequence(1, 9).name("Start");
    for (int i = 0; i < 1000; i++) s.print();`),
};

function percentile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? 0);
}

async function visit(browser: Browser, url: string): Promise<Playground> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, locale: "en" });
  await page.addInitScript(PROBE);
  await page.goto(url);
  await page.waitForFunction(() => probe.drawn.length > 0);
  return new Playground(page, url);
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

/** Each key renames the first operator, and the next one waits until that is drawn. */
async function redrawTimes(page: Page): Promise<number[]> {
  const times: number[] = [];
  for (const key of TYPED) {
    await page.evaluate(() => probe.drawn.splice(0));
    await page.keyboard.press(key);
    await page.waitForFunction(() => probe.drawn.length > 0, null, { polling: 50 });
    times.push(await page.evaluate(() => (probe.drawn[0] ?? 0) - (probe.pressed.at(-1) ?? 0)));
  }
  return times;
}

async function measureTyping(browser: Browser, url: string, source: string) {
  const app = await visit(browser, url);
  const { page } = app;
  await app.paste(source);
  await app.typeAfter('"Start', "_");
  await app.operators.getByText("Start_").waitFor();
  await page.waitForTimeout(1000);
  await page.evaluate(() => probe.longTasks.splice(0));
  const times = await redrawTimes(page);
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
