/** The main paths in WebKit, Safari's engine. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { DIST, serve } from "./support/server.ts";
import { serveSite } from "./support/sites.ts";
import { PATIENCE_MS, startWebKit } from "./support/webkit.ts";

const shared = (start) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const resource = await start();
    await use(resource);
    await resource.close();
  },
  { scope: "worker" },
];

const test = base.extend({
  site: shared(() => serve(DIST, "/tools/joblens/")),
  webkit: shared(startWebKit),
  shows: ({ webkit }, use) =>
    use((selector) => expect.poll(() => webkit.texts(selector), { timeout: PATIENCE_MS })),
});

test("it draws, redraws, unfolds, compares releases, shares and keeps a draft", async ({
  webkit,
  shows,
  site,
}) => {
  await webkit.driver.get(site.url);
  await shows(".partitioner").toEqual(["REBALANCE", "HASH"]);
  await webkit.click(".cm-line", ".sum(1)");
  await webkit.type(Key.END, ".disableChaining()");
  await shows(".partitioner").toEqual(["REBALANCE", "HASH", "FORWARD"]);
  await webkit.click("[role=switch]");
  await shows(".total").toEqual(["13 threads in 4 slots", "24 channels"]);
  await webkit.click("[role=tab]", "Releases");
  await shows(".headline").toEqual(["The same on all 10 releases"]);
  await webkit.click("[role=tab]", "Chains");

  await webkit.click("button", "Share");
  const link = await (await webkit.element(".snippet input")).getProperty("value");
  for (const address of [site.url, link]) {
    await webkit.driver.get("about:blank");
    await webkit.driver.get(address);
    await shows(".counts").toEqual([expect.stringContaining("4 chains · 13 tasks")]);
  }
});

test("the single file shows a failing closure, and fixes it", async ({ webkit, shows }) => {
  await webkit.driver.get(`${pathToFileURL(join(DIST, "joblens.html"))}#example=read-outer`);
  await shows(".row.failing .field-name").toEqual(["this$0"]);
  await webkit.click(".fix button");
  await shows(".headline").toEqual(["Chains built, functions serialize, types accepted"]);
});

test("a marked block of a Hugo site is live, keeps its keys and follows dark mode", async ({
  webkit,
  shows,
  site,
}, info) => {
  const docs = await serveSite("hugo", info.project.outputDir, site);
  try {
    await webkit.driver.get(docs.url);
    await shows(".partitioner").toEqual(["REBALANCE"]);
    await webkit.click(".cm-line", '"Marked"');
    await webkit.type(Key.END, Key.ARROW_LEFT, ".map(n -> n / 2).keyBy(n -> n)");
    await shows(".cm-line").toContainEqual(expect.stringContaining("n / 2"));
    await webkit.click("#dark");
    const view = await webkit.element(".embed");
    await expect.poll(() => view.getCssValue("background-color")).toMatch(/\(22, 24, 31/);
    // The link moves as the view above it is redrawn, so a pointer could miss it.
    const link = await webkit.element("a", "Upgrading");
    await webkit.driver.get(await link.getProperty("href"));
    await shows(".compare .headline").toEqual(["State would not be restored"]);
  } finally {
    await docs.close();
  }
});
