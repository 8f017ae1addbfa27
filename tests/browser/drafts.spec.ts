import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { jobWith } from "./support/jobs.ts";
import { expect, Playground, test } from "./support/playground.ts";

const MINE = jobWith('env.fromSequence(1, 9).name("Mine").print();', "Mine");
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8").trim();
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
