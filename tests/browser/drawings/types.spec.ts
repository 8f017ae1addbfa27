import { expect, test } from "../support/playground.ts";

test("a class that is nearly a POJO shows its failed rule, and the fix takes Kryo away", async ({
  app,
  page,
}) => {
  await app.open("#example=almost-pojo");
  const click = page.locator(".record-type").first();
  await expect(click).toContainText(/Click.*KryoSerializer.*Emitted by Map, Keyed Reduce/s);
  await expect(click.locator('[data-rule="constructor"]')).toContainText("Fails");
  await app.tab("Chains").click();
  await expect(page.locator(".drawing .edge", { hasText: "HASH" })).toContainText("Click · Kryo");

  await app.tab("Types").click();
  await page.locator(".type-findings").getByRole("button", { name: "Make Click a POJO" }).click();
  await expect(page.locator(".record-types")).toContainText(/PojoSerializer.*page:\s+String/s);
  await expect(page.locator(".record-types")).not.toContainText("Kryo");
});
