import { readFileSync } from "node:fs";
import { expect, test } from "./support/playground.ts";

const row = (page, name) =>
  page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });

test("pin, edit, see the lost state, and cure it", async ({ app, page }) => {
  await app.open("#example=compare");
  await app.button("Unpin").click();
  await app.button("Pin this version").click();
  await expect(app.verdict).toContainText("Every operator finds its state");
  await expect(app.verdict).toContainText("state types and serializers");

  await app.typeAfter(".print()", ".");
  await expect(page.locator(".banner")).toContainText("Stale");
  await expect(app.verdict).toContainText("Every operator finds its state");
  await page.keyboard.type("disableChaining()");
  await expect(app.verdict).toContainText("State would not be restored");
  await expect(row(page, "Totals")).toContainText(/ID changed.*Lost/s);
  await expect(page.locator(".chain-change")).toContainText("Split");
  await expect(page.getByRole("group", { name: "Old" }).locator(".chain")).toHaveCount(2);
  await expect(page.getByRole("group", { name: "New" }).locator(".chain")).toHaveCount(3);

  await page.reload();
  await page.locator(".findings .fix button").first().click();
  await expect(app.editor).toContainText("setUidHash");
  await expect(app.verdict).toContainText("Every operator finds its state");
});

test("each side has its own release and parallelism", async ({ app, page }) => {
  await app.open("#example=compare");
  const old = page.getByRole("group", { name: "Old" });
  await old.getByLabel("Flink").selectOption("1.20");
  await page.getByRole("group", { name: "New" }).getByLabel("Parallelism").fill("200");
  await expect(app.verdict).toContainText(/would not be restored.*Slots: 4 → 200/s);
  await expect(page.locator(".findings")).toContainText("128");
  const comparison = JSON.parse(String(await app.export("JSON report")));
  expect(comparison.old.flink).toBe("1.20");
  expect(comparison.new.flink).toMatch(/^2\./);
});

test("the old side can be a pasted REST plan, and is named if it cannot be analysed", async ({
  app,
  page,
}) => {
  await app.open();
  await app.tab("Compare").click();
  await page.getByLabel("Or paste the old version").fill("class Nothing {}");
  await app.button("Use as the old version").click();
  await expect(app.verdict).toContainText("A side could not be analysed");
  await expect(page.locator(".findings")).toContainText("Old (pinned)");

  await app.button("Unpin").click();
  const plan = readFileSync(
    new URL("../cases/plans/1.20/counts.plan.txt", import.meta.url),
    "utf8",
  );
  await page.getByLabel("Or paste the old version").fill(plan);
  await app.button("Use as the old version").click();
  await expect(page.getByRole("group", { name: "Old" }).locator(".chain")).toHaveCount(3);
  await expect(app.verdict).toContainText("Uncertain");
});
