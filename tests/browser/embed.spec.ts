import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { galleryFile, jobWith } from "./support/jobs.ts";
import { test as base, expect, Playground } from "./support/playground.ts";
import { serve } from "./support/server.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const inline = (name) =>
  `<script type="text/plain">${jobWith(`env.fromSequence(1, 9).name("${name}").print();`)}</script>`;

/** The policy that the manual gives, for the given copy of Joblens. */
function policyFor(site) {
  const [, policy] = readFileSync(path("../../docs/embedding.md"), "utf8").match(
    /Content-Security-Policy:([^`]+)```/,
  );
  return policy
    .replaceAll("https://joblens.example", new URL(site.url).origin)
    .replace(/\s+/g, " ")
    .trim();
}

/** `visit` opens a page of another origin, which is under that policy. */
const test = base.extend({
  host: async ({ site, origins }, use, info) => {
    const host = await serve(info.outputPath(), "/blog/", {
      "content-security-policy": policyFor(site),
    });
    origins.add(new URL(host.url).origin);
    await use(host);
    await host.close();
  },
  visit: ({ page, site, host }, use) =>
    use((body) => {
      host.pages.set(
        "index.html",
        `<!doctype html><meta charset="gbk"><script src="${site.url}embed.js"></script>${body}`,
      );
      return page.goto(host.url);
    }),
});

test("twenty views load when seen, share a worker, and fetch no editor", async ({
  page,
  visit,
  host,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(...(request.url().match(/\w+\.js/) ?? [])));
  host.pages.set("gap.css", "h1 { margin-bottom: 3000px }");
  const views = Array.from(
    { length: 20 },
    (_, n) => `<joblens-view hide-code>${inline(`View ${n}`)}</joblens-view>`,
  );
  await visit(`<link rel="stylesheet" href="gap.css"><h1>Post</h1>${views.join("")}`);
  await expect(page.locator("joblens-view .empty")).toHaveCount(20);
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  expect(scripts).toEqual(["embed.js"]);
  for (const [n, view] of (await page.locator("joblens-view").all()).entries()) {
    await view.evaluate((element) => element.scrollIntoView());
    await expect(view.locator(".name").first()).toHaveText(`Source: View ${n}`);
  }
  expect(page.workers()).toHaveLength(1);
  expect(scripts).toEqual(["embed.js", "engine.js"]);
});

test("attributes steer a view, an event carries its report, and no style leaks", async ({
  page,
  visit,
  host,
}) => {
  host.pages.set("Job.java", galleryFile("UnreadOuter.java"));
  host.pages.set(
    "loud.css",
    "* { color: red !important; letter-spacing: 9px; --text: red } button { display: none }",
  );
  await visit(`<link rel="stylesheet" href="loud.css"><p class="verdict">Mine</p>
    <joblens-view src="Job.java" view="closures" release="1.17" theme="dark" language="zh"></joblens-view>`);
  const view = page.locator("joblens-view");
  await expect(view.getByRole("tab", { name: "闭包", selected: true })).toBeVisible();
  await expect(view.locator(".counts")).toHaveCSS("color", "rgb(227, 230, 240)");
  await expect(view.locator(".counts")).toHaveCSS("letter-spacing", "normal");
  await expect(page.getByText("Mine")).toHaveCSS("padding-left", "0px");
  expect(await view.evaluate((element) => element.report.flink)).toBe("1.17");

  const report = await view.evaluate(
    (element) =>
      new Promise((resolve) => {
        document.addEventListener("joblens-report", (event) => resolve(event.detail));
        element.setAttribute("release", "1.20");
        element.setAttribute("view", "chains");
      }),
  );
  expect(report).toMatchObject({ flink: "1.20", jobs: [{ entry: "UnreadOuter" }] });
  await view.locator(".operator").last().hover();
  await expect(view.locator(".code-highlight").last()).toContainText(".print()");

  await view.evaluate((element) => element.setAttribute("src", "Missing.java"));
  await expect(view.getByRole("alert")).toContainText("Missing.java");
});

test("the copied embed code and iframe code work on another site", async ({ app, page, visit }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.option("Parallelism").fill("3");
  const frame = await app.shared("Iframe code");
  await app.button("Share").click();
  await app.button("Copy embed code").click();
  await expect(page.getByRole("dialog")).toContainText("Copied");
  await visit((await page.evaluate(() => navigator.clipboard.readText())) + frame);
  await expect(app.verdict).toContainText("3 chains · 7 tasks");
  const opened = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Open in Joblens" }).click();
  await expect((await opened).locator(".verdict")).toContainText("3 chains · 7 tasks");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").locator(".verdict")).toContainText("3 chains · 7 tasks");
});

test("the module form defines the same element", async ({ page, site }) => {
  site.pages.set(
    "module.html",
    `<script type="module" src="joblens-view.js"></script><joblens-view editable>${inline("Module")}</joblens-view>`,
  );
  await page.goto(`${site.url}module.html`);
  await expect(page.locator(".name").first()).toHaveText("Source: Module");
  await expect(page.locator(".cm-content")).toContainText("fromSequence");
});

test("it works in a VitePress site under a sub-path", async ({ page, site, origins }, info) => {
  const root = info.outputPath("site");
  cpSync(path("site"), root, { recursive: true });
  cpSync(path("../../web/gallery/ReadOuter.java"), `${root}/public/ReadOuter.java`);
  const env = { ...process.env, JOBLENS_SITE: site.url };
  execFileSync(path("../../node_modules/.bin/vitepress"), ["build", root], { env });
  // VitePress's theme needs inline styles and data: icons. What scripts may do stays as strict.
  const policy = `${policyFor(site)}; style-src 'self' 'unsafe-inline'; img-src 'self' data:`;
  const docs = await serve(`${root}/.vitepress/dist`, "/handbook/", {
    "content-security-policy": policy,
  });
  origins.add(new URL(docs.url).origin);
  try {
    const app = new Playground(page, docs.url);
    await app.open();
    await expect(app.chains).toHaveCount(2);
    await app.typeAfter('"Fenced")', ".map(n -> n).startNewChain()");
    await expect(app.chains).toHaveCount(3);
    await page.getByRole("link", { name: "Closures", exact: true }).click();
    await expect(page.locator(".exception")).toContainText("NotSerializableException: ReadOuter");
    expect(page.workers()).toHaveLength(1);
  } finally {
    await docs.close();
  }
});
