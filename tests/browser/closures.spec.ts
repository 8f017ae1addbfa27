import { expect, test } from "./support/playground.ts";

test("stepping through the cleaner shows this$0 before and after the cut", async ({
  app,
  page,
}) => {
  await app.open("#example=unread-outer");
  const cut = page.locator(".drawing .reference.cut");
  await expect(cut).toHaveCount(1);
  await app.button("Next step").click();
  await expect(page.locator(".stepper")).toContainText("Step 1 of");
  await expect(page.locator(".drawing .object.selected .name")).toHaveText("UnreadOuter$1");
  await expect(cut).toHaveCount(0);
  await app.button("Next step").click();
  await expect(page.locator('[aria-current="step"]')).toContainText("this$0");
  await expect(cut).toHaveCount(1);
  await page.getByText("Objects as text").click();
  await expect(page.locator(".object-list")).toContainText(
    /this\$0 = 2. UnreadOuter\s+\(set to null\)/,
  );
});

test("a failure is underlined, and the editor undoes its fix", async ({ app, page }) => {
  await app.open("#example=lambda-captures");
  await expect(page.locator(".path")).toContainText("LambdaCapturesThis");
  const before = await app.editor.textContent();
  await page.locator(".cm-lintRange-error").first().hover();
  await page.locator(".cm-diagnosticAction").first().click();
  await expect(app.verdict).toContainText("functions serialize");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
  await app.editor.press("ControlOrMeta+z");
  await expect(app.editor).toHaveText(before);
  await expect(app.verdict).toContainText("would reject");
});
