import { jobWith, NOT_SERIALIZABLE } from "./support/jobs.ts";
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

test("a warning about the cluster stands beside its function", async ({ app, page }) => {
  await app.open("#example=null-on-the-cluster");
  await expect(app.verdict).toContainText("1 warning about the cluster");
  const warnings = page.locator(".cluster-warnings");
  await expect(warnings).toContainText(/transient field.*buffer/s);
  await warnings.locator(".fix button").click();
  await expect(warnings).toHaveCount(0);
  await expect(app.verdict).not.toContainText("warning");
});

test("the fix, or the advice in its place, comes before the reasons", async ({ app, page }) => {
  const first = page.locator(".checklist > :first-child");
  await app.open("#example=same-parallelism");
  await app.edges.first().getByRole("button").click();
  await expect(first).toContainText(/^\s*Fix/);

  const summed = "env.fromSequence(1, 9).keyBy(n -> n).sum(0)";
  await app.paste(jobWith(`${summed}.addSink(new DiscardingSink<>()).setParallelism(1);`));
  await page.locator(".edge-item.accidental").getByRole("button").click();
  await expect(first).toContainText(/No safe fix.*which records an operator sees/s);

  await app.paste(jobWith(NOT_SERIALIZABLE, "Locked"));
  for (const place of [app.problems, page.locator(".paths")]) {
    await expect(place.locator(".advice")).toContainText("build the value in open()");
  }
});
