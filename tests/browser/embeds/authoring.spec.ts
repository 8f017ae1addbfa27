/** What an author can put in a view, and what the view says of a mistake. */
import { galleryFile } from "../support/jobs.ts";
import { expect, test } from "../support/other-site.ts";

const LINES = [
  'DataStream<Long> s = env.fromSequence(1, 9).name("Read");',
  "// A lost line end would make a comment of the rest.",
  "",
  "s.rebalance()",
  "  .print();",
];
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const each = (form, separator = "") =>
  LINES.map((line, at) => form(escaped(line), at + 1)).join(separator);
const PLAIN = each((line) => line, "\n");
const BLOCKS = {
  br: `<pre>${each((line) => line.replaceAll(" ", "&nbsp;"), "<br>")}</pre>`,
  "a div for each line": `<pre>${each((line) => `<div>${line || "<br>"}</div>`)}</pre>`,
  "numbers in spans": `<pre>${each((line, n) => `<span class="ln">${n}</span>${line}`, "\n")}</pre>`,
  "numbers from 8, ruled": `<pre>${each((line, n) => `${`${n + 7}`.padStart(2)} | ${line}`, "\n")}</pre>`,
  "a gutter in a table": `<table><tr><td><pre>${each((_, n) => n, "\n")}</pre><td><pre>${PLAIN}</pre></table>`,
  "a row for each line": `<pre><table>${each((line, n) => `<tr><td>${n}</td><td>${line}</td></tr>`)}</table></pre>`,
  "a gutter before the code": `<pre><span class="gutter">${each((_, n) => `<span>${n}</span>`, "\n")}\n</span><code>${PLAIN}</code></pre>`,
  "a gutter after the code": `<pre><code>${PLAIN}</code><div class="numbers">${each((_, n) => n, "<br>")}</div></pre>`,
  "a copy button": `<pre><button>Copy</button><code>${PLAIN}\n</code></pre>`,
};

const OLD = "env.fromSequence(1, 9).keyBy(n -> n).reduce(Long::sum).print();";
const NEW = OLD.replace(".print", ".disableChaining().print");

async function views(page) {
  await expect(page.locator("joblens-view").first()).toBeAttached();
  return page.locator("joblens-view").all();
}

async function seen(view) {
  await view.evaluate((element) => element.scrollIntoView());
  return view;
}

test("a <pre> is read whatever a highlighter has made of it", async ({ page, visit }) => {
  const blocks = Object.values(BLOCKS);
  await visit(blocks.map((block) => `<joblens-view>${block}</joblens-view>`).join(""));
  const read = {};
  for (const [at, view] of (await views(page)).entries()) {
    await expect((await seen(view)).locator(".code-line").first()).toBeVisible();
    read[Object.keys(BLOCKS)[at]] = await view.locator(".code-line").allTextContents();
  }
  expect(read).toEqual(Object.fromEntries(Object.keys(BLOCKS).map((name) => [name, LINES])));
});

test("view=compare takes the old side in each way, or says that it has none", async ({
  page,
  visit,
  host,
}) => {
  host.pages.set("Old.java", OLD);
  host.pages.set("Same.java", OLD.replace("Long::sum", "Long::max"));
  const forms = [
    ["", `<pre>${OLD}</pre><pre>${NEW}</pre>`, "would not be restored"],
    ["", `<pre>${OLD}</pre><pre data-side="old">${NEW}</pre>`, "would not be restored"],
    ['old-src="Old.java"', `<pre>${NEW}</pre>`, "would not be restored"],
    ['old-src="Old.java" src="Same.java"', "", "Every operator finds its state"],
    ['old-parallelism="2" src="Old.java"', "", "2 → 4"],
  ];
  const view = ([attributes, content]) =>
    `<joblens-view view="compare" parallelism="4" ${attributes}>${content}</joblens-view>`;
  await visit([...forms, ["", `<pre>${NEW}</pre>`]].map(view).join(""));
  const all = await views(page);
  for (const [at, [, , verdict]] of forms.entries()) {
    await expect((await seen(all[at])).locator(".compare .verdict")).toContainText(verdict);
  }
  await expect(all[0].locator('[data-side="old"] .chain')).toHaveCount(2);
  await expect(all[1].locator('[data-side="old"] .chain')).toHaveCount(3);
  await expect((await seen(all.at(-1))).getByRole("alert")).toContainText("nothing to compare");
});

test("a setting that is not valid, or not known, is named", async ({ page, visit }) => {
  await visit(`<joblens-view parallelism="abc" view="graph" java="x" cleaner="all">${OLD}</joblens-view>
    <pre>// joblens paralelism=2 release=0.9\n${OLD}</pre>`);
  await expect(page.locator("joblens-view")).toHaveCount(2);
  const [element, marked] = await views(page);
  await expect(element.locator(".banner")).toContainText([
    'view="graph"',
    'java="x"',
    'cleaner="all"',
    '"abc" is not used',
  ]);
  await expect(element.locator(".chain")).toHaveCount(2);
  await expect((await seen(marked)).getByRole("alert")).toContainText("paralelism is ignored");
  await expect(marked.locator(".problems")).toContainText("0.9");
});

test("a reader's answer in a read-only view reads as answered, and can be changed", async ({
  app,
  page,
  visit,
}) => {
  await visit(`<joblens-view>${OLD}</joblens-view>`);
  const question = page.locator(".assumption", { hasText: /parallelism/i }).first();
  await question.getByRole("button", { name: "Confirm" }).click();
  await expect(question).toContainText("Answered");
  await app.enter(question.getByRole("textbox"), "3");
  await expect(app.verdict).toContainText("6 tasks");
});

test("a view follows the site's colours, not the system's, unless it is given a theme", async ({
  page,
  visit,
  host,
}) => {
  const [LIGHT, DARK] = ["rgb(255, 255, 255)", "rgb(22, 24, 31)"];
  host.pages.set("site.css", "[data-theme=night] { color: oklch(0.9 0 0); background: #111 }");
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(`<link rel="stylesheet" href="site.css">
    <joblens-view hide-code>${OLD}</joblens-view><joblens-view theme="light">${OLD}</joblens-view>`);
  const [following, fixed] = [page.locator(".embed").first(), page.locator(".embed").last()];
  await expect(following).toHaveCSS("background-color", LIGHT);
  await page.evaluate(() => document.documentElement.setAttribute("data-theme", "night"));
  await expect(following).toHaveCSS("background-color", DARK);
  await expect(fixed).toHaveCSS("background-color", LIGHT);
  await page.evaluate(() => document.documentElement.removeAttribute("data-theme"));
  await expect(following).toHaveCSS("background-color", LIGHT);
});

test("the copied iframe cuts nothing off, in a wide column or a narrow one", async ({
  app,
  page,
  visit,
}) => {
  const frames = [];
  await app.open();
  for (const name of ["SocketWordCount.java", "ReadOuter.java"]) {
    await app.paste(galleryFile(name));
    frames.push(await app.shared("Iframe code"));
  }
  await visit(frames.join(""));
  for (const width of [1100, 680]) {
    await page.setViewportSize({ width, height: 860 });
    for (const element of await page.locator("iframe").all()) {
      const frame = (await seen(element)).contentFrame();
      await expect(frame.locator(".drawing .name").first()).toBeVisible();
      await expect(frame.locator(".thumb")).toHaveCount(0);
      const hidden = (box) => box.scrollHeight - box.clientHeight;
      await expect.poll(() => frame.locator(".embed").evaluate(hidden)).toBe(0);
    }
  }
});
