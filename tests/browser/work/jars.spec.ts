import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { ORDERS } from "../support/jobs.ts";
import { expect, test } from "../support/other-site.ts";

const sample = (name) => readFileSync(new URL(`../samples/jars/${name}`, import.meta.url));
const [PRICES, RATES] = [sample("prices.jar"), sample("rates.jar")];

test("a JAR is a job of its own, a library joins it, and a new build is compared", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(ORDERS);
  await app.openFiles({ "prices-1.0.jar": PRICES });
  await expect(app.files).toHaveText(["prices-1.0.jar"]);
  await expect(app.operators.first()).toHaveText("Source: Prices");
  await expect(page.locator(".compiled")).toContainText(/Entry: shop\.Prices.*were read 1/s);
  await expect(app.editor).toHaveCount(0);

  await app.tab("Compare").click();
  await app.button("Pin this version").click();
  await app.openFiles({ "prices-1.1.jar": PRICES });
  await expect(app.files).toHaveText(["prices-1.1.jar"]);
  await expect(app.verdict).toContainText("Every operator finds its state");

  await app.tab("Closures").click();
  await app.openFiles({ "rates.jar": RATES });
  await expect(app.verdict).toContainText(/would reject.*shop\.Rates/s);
  await expect(app.problems).toContainText("Prices.java:11");
  await expect(page.locator(".compiled li")).toHaveText(["shop.Rates"]);
  expect(await app.drafts()).toEqual(["prices-1.1", "Orders"]);
});

test("a draft and a link keep a JAR's name and options, and say so", async ({ app, page }) => {
  await app.open();
  await app.openFiles({ "prices.jar": PRICES });
  await expect(app.chains).toHaveCount(1);
  await app.option("Parallelism").fill("3");
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText(/prices\.jar \(name only\).*not go in/s);
  await page.keyboard.press("Escape");
  const packed = (await app.shared("Link")).split("#job=")[1];
  expect(JSON.parse(String(gunzipSync(Buffer.from(packed, "base64url")))).files).toEqual([
    { name: "prices.jar", text: "", compiled: { size: PRICES.length, isJob: true } },
  ]);

  await page.reload();
  await expect(page.locator(".empty")).toContainText("Open prices.jar again");
  await expect(app.problems).toHaveCount(0);
  await app.openFiles({ "prices.jar": PRICES });
  await expect(app.verdict).toContainText("3 slots");
  expect(await app.drafts()).toEqual(["prices"]);
});

test("source takes its classes from a JAR, and says when that is missing", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openFiles({ "Prices.java": sample("Prices.java"), "rates.jar": RATES });
  await expect(app.verdict).toContainText("would reject");
  await page.reload();
  await expect(page.locator(".missing")).toContainText("this result is without rates.jar");
  await expect(app.verdict).toContainText("Uncertain");

  await app.openFiles({ "rates.jar": RATES.subarray(0, 200) });
  await expect(app.problems).toContainText("rates.jar");
  await app.button("Prices.java").click();
  await expect(app.editor).toContainText("class Prices");
});

test("an embed reads a JAR from its src", async ({ app, page, visit, host }) => {
  host.pages.set("prices.jar", PRICES);
  await visit('<joblens-view src="prices.jar"></joblens-view>');
  await expect(app.operators.first()).toHaveText("Source: Prices");
  await expect(page.locator(".compiled")).toContainText("shop.Prices");
});
