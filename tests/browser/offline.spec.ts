import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, Playground, test } from "./support/playground.ts";
import { DIST, serve } from "./support/server.ts";

test.use({ serviceWorkers: "allow" });

const built = (name) => readFileSync(join(DIST, name), "utf8");

test("after one visit the site picks up a new release, and works with its host gone", async ({
  page,
  origins,
}) => {
  const host = await serve(DIST, "/a/b/");
  origins.add(new URL(host.url).origin);
  const app = new Playground(page, host.url);
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const [oldCache] = await page.evaluate(() => caches.keys());
  host.pages.set("sw.js", built("sw.js").replace(oldCache.split(" ").at(-1), "next"));
  host.pages.set(
    "playground.js",
    built("playground.js").replace("never leaves", "still never leaves"),
  );
  await page.reload();
  await expect(page.locator("footer")).toContainText("A new release");

  await host.close();
  await app.button("Reload").click();
  await expect(page.locator("footer")).toContainText("still never leaves");
  await app.typeAfter(".sum(1)", ".disableChaining()");
  await expect(app.chains).toHaveCount(4);
  expect(String(await app.export("HTML page that works offline"))).toContain("joblens-job");
  expect(await page.evaluate(() => caches.keys())).not.toContain(oldCache);
});

test("the single file works from file://, asks for nothing, and carries its licences", async ({
  page,
}) => {
  expect(gzipSync(built("joblens.html")).length).toBeLessThanOrEqual(1_500_000);
  const app = new Playground(page, pathToFileURL(join(DIST, "joblens.html")).href);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await app.open();
  await app.typeAfter(".sum(1)", ".disableChaining()");
  await expect(app.chains).toHaveCount(4);
  await app.button("Licences").click();
  for (const name of [
    "Apache License",
    "tree-sitter",
    "@codemirror/view",
    "@dagrejs/dagre",
    "d3-zoom",
    "lit-html",
  ]) {
    await expect(page.getByRole("dialog")).toContainText(name);
  }
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([app.url]);
});
