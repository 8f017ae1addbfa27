import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { jobWith } from "../support/jobs.ts";
import { expect, Playground, test } from "../support/playground.ts";

const MINE = jobWith('env.fromSequence(1, 9).name("Mine").print();', "Mine");
const sample = (name) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8").trim();
const linkTo = (content) => `#job=${gzipSync(content).toString("base64url")}`;

test("a draft survives a reload, an example and a link, even edited ones", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(MINE);
  await page.reload();
  await expect(app.operators.first()).toHaveText("Source: Mine");

  await app.button("Examples").click();
  await app.button("Both ends share a slot group").click();
  await app.typeAfter("Images", " edited");
  await app.open(sample("link-1.txt"));
  await app.typeAfter("Sample", "Edited");
  await page.reload();
  await expect(app.editor).toContainText("SampleEdited");

  await app.button("Examples").click();
  await expect(page.locator(".draft")).toContainText(["SampleEdited", "SlotGroups", "Mine"]);
  page.once("dialog", (dialog) => dialog.accept());
  await app.button("Delete the draft SlotGroups").click();
  await expect(page.locator(".draft")).toHaveCount(2);
  await app.button(/^Mine/).click();
  await expect(app.operators.first()).toHaveText("Source: Mine");
});

test("two tabs on one draft do not overwrite each other", async ({ app, page }) => {
  await app.open();
  await app.paste(MINE);
  await page.reload();
  const other = new Playground(await page.context().newPage(), app.url);
  await other.open();
  await other.typeAfter("class Mine", "There");
  await other.page.reload();
  await app.typeAfter("class Mine", "Here");
  await app.button("Examples").click();
  await expect(page.locator(".draft")).toContainText(["MineHere", "MineThere"]);
  await expect(app.notice).toContainText("saved as a copy");
});

test("looking around in a stale tab saves nothing", async ({ app, page }) => {
  await app.open();
  await app.paste(MINE);
  expect(await app.drafts()).toEqual(["Mine"]);
  const other = new Playground(await page.context().newPage(), app.url);
  await other.open();
  await other.typeAfter("class Mine", "Newer");
  expect(await other.drafts()).toEqual(["MineNewer"]);

  await app.tab("Closures").click();
  expect(await app.drafts()).toEqual(["MineNewer"]);
  await app.tab("Compare").click();
  await page.reload();
  await expect(app.editor).toContainText("MineNewer");
  await other.typeAfter("class MineNewer", "Still");
  expect(await other.drafts()).toEqual(["MineNewerStill"]);
});

test("a new job stays empty after a reload", async ({ app, page }) => {
  await app.open();
  await app.paste(MINE);
  await app.button("Examples").click();
  await app.button("New job").click();
  await expect(page.locator(".cm-placeholder")).toBeVisible();
  await page.reload();
  await expect(page.locator(".cm-placeholder")).toBeVisible();
  await app.paste(jobWith("env.fromSequence(1, 9).print();", "Next"));
  await expect(app.files).toHaveText(["Next.java"]);
  expect(await app.drafts()).toEqual(["Next", "Mine"]);
  await page.goBack();
  await expect(app.editor).toContainText("class Mine");
});

test("a project of 12 MB that does not compress is kept", async ({ app, page }) => {
  const files = { "big/Mine.java": Buffer.from(MINE) };
  for (let n = 0; n < 40; n++) {
    const noise = randomBytes(225_000).toString("base64");
    files[`big/Table${n}.java`] = Buffer.from(`// ${noise}\nclass Table${n} {}`);
  }
  await app.open();
  await app.openFiles({ "big.zip": zipSync(files, { level: 0 }) });
  await expect(app.operators.first()).toHaveText("Source: Mine");
  expect(await app.drafts()).toEqual(["Mine"]);
  await page.reload();
  await expect(page.getByLabel("Files (41)")).toBeVisible();
  await expect(app.operators.first()).toHaveText("Source: Mine");
});

test("a link opens with a sentence's punctuation behind it", async ({ app }) => {
  for (const tail of [".", ").", "],", ">", "%22", "。", "），请看", "_", "**"]) {
    await app.open(`#example=same-slot-group${tail}`);
    await expect(app.files, tail).toHaveText(["SlotGroups.java"]);
    await app.open(sample("link-1.txt") + tail);
    await expect(app.files, tail).toHaveText(["Sample.java"]);
  }
});

test("Back closes the Share dialog, whose link was for another job", async ({ app, page }) => {
  await app.open();
  await app.open("#example=compare");
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("RunningTotals.java");
  await page.goBack();
  await expect(app.files).toHaveText(["SocketWordCount.java"]);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a link keeps the files, the options and the view", async ({ app, browser }) => {
  await app.open("#example=compare");
  await app.typeAfter('"Totals', " 总计");
  await app.option("Parallelism").fill("3");
  const link = await app.shared("Link");
  expect(link.length).toBeLessThan(700);

  const other = new Playground(await browser.newPage(), link);
  await other.open();
  await expect(other.editor).toContainText("Totals 总计");
  await expect(other.verdict).toContainText("Slots: 4 → 3");
  await other.page.close();
});

test("a bad link gives a message and leaves the draft alone", async ({ app, page }) => {
  await app.open();
  await app.paste(MINE);
  const good = sample("link-1.txt");
  const wrongLetter = good.slice(0, -9) + (good.at(-9) === "A" ? "B" : "A") + good.slice(-8);
  const links = [
    [good.slice(0, -40), "damaged"],
    [wrongLetter, "damaged"],
    ["#job=%%%", "damaged"],
    [linkTo('{"format":1,"files":[{"name":7}]}'), "damaged"],
    [linkTo('{"format":2}'), "newer"],
    [linkTo(Buffer.alloc(65 * 1024 * 1024)), "64 MiB"],
    ["#example=none", "no such example"],
  ];
  for (const [fragment, message] of links) {
    await app.open(fragment);
    await expect(app.notice).toContainText(message);
    await expect(app.editor).toContainText("class Mine");
    await app.notice.getByRole("button").click();
  }
  await page.goto("about:blank");
  await app.open(wrongLetter);
  await expect(app.notice).toContainText("damaged");
  await expect(app.editor).toContainText("class Mine");
});

test("the first format of a link, a draft and an exported job still opens", async ({
  app,
  page,
  site,
}) => {
  const expectSample = async () => {
    await expect(app.operators.first()).toHaveText("Source: 样例");
    await expect(app.verdict).toContainText("3 slots");
    await expect(app.option("Flink")).toHaveValue("1.20");
  };
  await app.open(sample("link-1.txt"));
  await expectSample();

  const single = await (await page.request.get(`${site.url}joblens.html`)).text();
  site.pages.set(
    "exported.html",
    single.replace("<body>", () => `<body>${sample("exported-job-1.txt")}`),
  );
  await app.open("exported.html");
  await expectSample();

  await page.evaluate(
    (draft) => localStorage.setItem("joblens.draft.a", draft),
    sample("draft-1.txt"),
  );
  await app.open();
  await expectSample();
  await page.reload();
  await expectSample();
  expect(await app.drafts()).toEqual(["Sample"]);
});

/** While `window.isFull`, the browser stores nothing. */
function fillStorage(page) {
  return page.evaluate(() => {
    window.isFull = true;
    for (const [type, name] of [
      [Storage, "setItem"],
      [IDBObjectStore, "put"],
    ]) {
      const write = type.prototype[name];
      type.prototype[name] = function (...values) {
        if (window.isFull) throw new DOMException("full", "QuotaExceededError");
        return write.apply(this, values);
      };
    }
  });
}

test("work that the browser cannot save waits, and is saved once there is room", async ({
  app,
  page,
}) => {
  await app.open();
  await fillStorage(page);
  await app.paste(MINE);
  await expect(page.getByRole("alert")).toContainText("could not save");
  await expect(app.operators.first()).toHaveText("Source: Mine");

  await app.button("Examples").click();
  await expect(page.locator(".draft")).toContainText(/Mine\s+Not saved/);
  await app.button("Both ends share a slot group").click();
  await expect(page.getByRole("alert")).toContainText("could not save");
  await app.openDraft("Mine");
  await expect(app.editor).toContainText("class Mine");

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();

  await page.evaluate(() => {
    window.isFull = false;
  });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(app.editor).toContainText("class Mine");
  expect(await app.drafts()).toEqual(["Mine"]);
});
