import { jobWith, longJob } from "../support/jobs.ts";
import { expect, test } from "../support/playground.ts";

const transformOf = (page) => page.locator(".drawing > g").getAttribute("transform");

test("an edge shows its checklist, and code and graph highlight each other", async ({
  app,
  page,
}) => {
  await app.open();
  await page.locator(".drawing .edge .partitioner").first().click();
  const checklist = page.getByRole("list", { name: "Conditions for chaining" });
  await expect(checklist.locator('[data-holds="false"]')).toHaveCount(2);
  await expect(checklist.locator('[data-condition="same-parallelism"]')).toContainText(
    /Fails.*1.*4/s,
  );
  await expect(checklist.locator('[data-condition="same-slot-group"]')).toContainText("Holds");

  await app.operators.getByText("Flat Map").hover();
  await expect(page.locator(".cm-line:has(.code-highlight)").last()).toContainText(".flatMap(");
  await page.locator(".cm-line span", { hasText: /^print$/ }).click();
  await expect(page.locator(".operator.selected .name")).toHaveText("Sink: Print to Std. Out");
});

test("the graph pans, zooms and fits", async ({ app, page }) => {
  await app.open();
  await expect(app.chains).toHaveCount(3);
  const fitted = await transformOf(page);
  const moves = [
    () => app.button("Zoom in").click(),
    () => page.locator(".drawing").press("ArrowDown"),
    () => app.chains.first().dragTo(app.chains.last(), { force: true }),
  ];
  for (const move of moves) {
    await move();
    await expect.poll(() => transformOf(page)).not.toBe(fitted);
    await app.button("Fit").click();
    await expect.poll(() => transformOf(page)).toBe(fitted);
  }
  await app.button("Hide the lists").click();
  await expect(app.edges.first()).toBeHidden();
  await app.operators.last().click();
  await expect(page.locator(".checklist")).toBeVisible();
});

test("an accidental break stands out, and its fix can be undone", async ({ app, page }) => {
  await app.open("#example=same-parallelism");
  await expect(app.verdict).toContainText("2 accidental breaks");
  await expect(page.locator(".drawing .edge.accidental")).toHaveCount(2);
  await app.edges.first().getByRole("button").click();
  await page.locator(".checklist .fix button").first().click();
  await expect(app.chains).toHaveCount(1);
  await app.button("Undo").click();
  await expect(app.editor).toContainText("setParallelism(2)");
  await expect(app.chains).toHaveCount(3);
});

test("the last good graph stays, marked stale, while the text does not parse", async ({
  app,
  page,
}) => {
  await app.open();
  await app.typeAfter(".sum(1)", ".");
  await expect(page.locator(".banner")).toContainText("Stale");
  await expect(app.chains).toHaveCount(3);
  await expect(app.problems).toContainText("line 15");
  await page.keyboard.type("disableChaining()");
  await expect(app.chains).toHaveCount(4);
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("no two boxes overlap in a job that branches and joins", async ({ app, page }) => {
  await app.open();
  await app.paste(
    jobWith(`DataStream<Long> a = env.fromSequence(1, 9).map(n -> n);
      DataStream<Long> b = a.filter(n -> n > 1);
      b.print(); b.map(n -> n).print(); a.rebalance().print();
      a.union(b, a).keyBy(n -> n).reduce(Long::sum).print();`),
  );
  await expect(app.operators).toHaveCount(9);
  for (const selector of [".drawing :is(.card, .pill)", ".drawing :is(.chain, .pill)"]) {
    const boxes = await page
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  }
});

test("1,000 operators open legibly, and every edge can be reached", async ({ app, page }) => {
  await app.open();
  await app.paste(longJob(1000, 1));
  await expect(app.verdict).toContainText("1,000 operators · 999 chains");
  await expect(app.operators.first()).toHaveText("Source: Start");
  expect(await app.operators.count()).toBeLessThan(20);

  await app.find('"Step 900"');
  await expect(page.locator(".operator.selected .name")).toHaveText("Step 900");
  await page.locator(".operator.selected .name").click();
  await expect(page.locator('.checklist [data-holds="false"]')).toContainText("HEAD");
  await app.button("Fit").click();
  await expect(app.chains).toHaveCount(999);
});
