import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base, expect, Playground } from "./support/playground.ts";
import { DIST, serve } from "./support/server.ts";

const built = (name) => readFileSync(join(DIST, name), "utf8").replace(/^\ufeff/, "");
const hashOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** The files that would differ in a release whose playground and editor have changed. */
function nextRelease() {
  const scripts = {
    "playground.js": built("playground.js").replace("never leaves", "still never leaves"),
    "editor.js": `${built("editor.js")};globalThis.nextEditor = true`,
  };
  const renamed = (text, name) => text.replaceAll(hashOf(built(name)), hashOf(scripts[name]));
  scripts["playground.js"] = renamed(scripts["playground.js"], "editor.js");
  scripts["embed.js"] = renamed(built("embed.js"), "editor.js");
  const naming = (name) => [name, Object.keys(scripts).reduce(renamed, built(name))];
  return { ...scripts, ...Object.fromEntries(["index.html", "embed.html", "sw.js"].map(naming)) };
}

const test = base.extend({
  host: async ({ origins }, use) => {
    const host = await serve(DIST, "/a/b/");
    origins.add(new URL(host.url).origin);
    await use(host);
    await host.close();
  },
  app: async ({ page, host }, use) => {
    const app = new Playground(page, host.url);
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(app);
  },
});

test.use({ serviceWorkers: "allow" });

function upload(host, files) {
  for (const [name, text] of Object.entries(files)) host.pages.set(name, text);
}

/** The hash of what the page gets when it asks for a file with the given text's hash. */
async function answerFor(page, name, text) {
  const read = (address) =>
    fetch(address).then((response) => (response.ok ? response.text() : undefined));
  const answer = await page.evaluate(read, `${name}?v=${hashOf(text)}`);
  return answer && hashOf(answer);
}

test("after one visit the site picks up a new release, and works with its host gone", async ({
  app,
  page,
  host,
}) => {
  const [oldCache] = await page.evaluate(() => caches.keys());
  const next = nextRelease();
  upload(host, { ...next, "sw.js": next["sw.js"].replace(oldCache.split(" ").at(-1), "next") });
  await page.reload();
  await expect(page.locator("footer")).toContainText("A new release");

  await host.close();
  // The open page is still the old release, and what it exports must be all of that one.
  expect(await answerFor(page, "editor.js", built("editor.js"))).toBe(hashOf(built("editor.js")));
  expect(String(await app.export("HTML page that works offline"))).not.toMatch(
    /nextEditor|still never leaves/,
  );

  await app.button("Reload").click();
  await expect(page.locator("footer")).toContainText("still never leaves");
  await app.typeAfter(".sum(1)", ".disableChaining()");
  await expect(app.chains).toHaveCount(4);
  expect(String(await app.export("HTML page that works offline"))).toContain("nextEditor");
  await expect.poll(() => page.evaluate(() => caches.keys())).not.toContain(oldCache);
});

test("a file asked for with ?v= is that version or nothing, and half a release is not kept", async ({
  app,
  page,
  host,
}) => {
  const { "playground.js": _, ...half } = nextRelease();
  expect(await answerFor(page, "editor.js", half["editor.js"])).toBeUndefined();
  upload(host, half);
  expect(await answerFor(page, "editor.js", half["editor.js"])).toBe(hashOf(half["editor.js"]));

  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const settled = new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => resolve(target.state);
      };
    });
    registration.update().catch(() => undefined);
    return settled;
  });
  expect(outcome).toBe("redundant");
  await page.reload();
  await expect(app.chains).toHaveCount(3);
  await expect(app.editor).toBeVisible();
  expect(await page.evaluate(() => globalThis.nextEditor)).toBeUndefined();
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
  expect(requests.filter((url) => !url.startsWith("blob:") && url !== app.url)).toEqual([]);
});
