/** Types in the built playground, and times each key until its change is drawn. */
import type { Browser, Page } from "@playwright/test";
import { galleryFile, jobWith, longJob } from "../support/jobs.ts";
import { Playground } from "../support/playground.ts";

export interface Probe {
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

export const JOBS = {
  "word count": galleryFile("SocketWordCount.java").replace("9000)", '9000).name("Start")'),
  "300 operators in 30 chains": longJob(300, 10),
  "1,000 operators in one chain": longJob(1000, 1000),
  "1,000 operators in 999 chains": longJob(1000, 1),
  "1,000 sinks on one source": jobWith(`DataStream<Long> s = env.fromSequence(1, 9).name("Start");
    for (int i = 0; i < 1000; i++) s.print();`),
};

export async function visit(browser: Browser, url: string): Promise<Playground> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, locale: "en" });
  await page.addInitScript(PROBE);
  await page.goto(url);
  await page.waitForFunction(() => probe.drawn.length > 0);
  return new Playground(page, url);
}

/** A page with the job in it, and the cursor in the name of its first operator, "Start". */
export async function readyToType(browser: Browser, url: string, source: string): Promise<Page> {
  const app = await visit(browser, url);
  await app.paste(source);
  await app.typeAfter('"Start', "_");
  await app.operators.getByText("Start_").waitFor();
  await app.page.waitForTimeout(1000);
  return app.page;
}

/** The key renames the first operator. */
export async function redrawTime(page: Page, key: string): Promise<number> {
  await page.evaluate(() => probe.drawn.splice(0));
  await page.keyboard.press(key);
  await page.waitForFunction(() => probe.drawn.length > 0, null, { polling: 50 });
  return page.evaluate(() => (probe.drawn[0] ?? 0) - (probe.pressed.at(-1) ?? 0));
}
