import { galleryFile, jobWith } from "../support/jobs.ts";
import { expect, test } from "../support/other-site.ts";

const inline = (name) =>
  `<script type="text/plain">${jobWith(`env.fromSequence(1, 9).name("${name}").print();`)}</script>`;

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

test("an embed that is made from Compare shows the comparison", async ({ app, page, visit }) => {
  await app.open("#example=compare");
  await app.typeAfter(".print()", ".disableChaining()");
  await visit((await app.shared("Embed code")) + (await app.shared("Iframe code")));
  await expect(app.verdict).toContainText("State would not be restored");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  const framed = page.frameLocator("iframe").locator(".verdict");
  await expect(framed).toContainText("State would not be restored");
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
