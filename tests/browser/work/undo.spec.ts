import { zipSync } from "fflate";
import { jobWith, ORDERS } from "../support/jobs.ts";
import { expect, test } from "../support/playground.ts";

const undo = (page) => page.keyboard.press("ControlOrMeta+z");

test("typing is undone a stretch at a time, and options stay", async ({ app, page }) => {
  await page.clock.setFixedTime(0);
  await app.open();
  await app.typeAfter(".sum(1)", ".disableChaining()");
  await app.typeAfter(".print()", '.name("Out")');
  await app.option("Parallelism").fill("2");
  await app.editor.focus();
  await undo(page);
  await expect(app.editor).not.toContainText('"Out"');
  await expect(app.chains).toHaveCount(4);
  await undo(page);
  await expect(app.verdict).toContainText("3 chains · 5 tasks");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await page.keyboard.type(".startNewChain()");
  await expect(app.editor).toContainText(".sum(1).disableChaining().startNewChain().uid");
});

test("Ctrl+Z after Swap sides puts both versions back", async ({ app, page }) => {
  const chainsOf = (name) => page.getByRole("group", { name }).locator(".chain");
  await app.open("#example=compare");
  await app.typeAfter(".print()", ".disableChaining()");
  for (const focusEditor of [false, true]) {
    await app.button("Swap sides").click();
    await expect(chainsOf("Old")).toHaveCount(3);
    await expect(app.editor).not.toContainText("disableChaining");
    if (focusEditor) await app.editor.focus();
    await undo(page);
    await expect(app.editor).toContainText("disableChaining");
    await expect(chainsOf("Old")).toHaveCount(2);
    await expect(chainsOf("New")).toHaveCount(3);
  }
});

test("a double click applies a fix once, and undoing it keeps the lesson", async ({
  app,
  page,
}) => {
  for (const id of ["read-outer", "same-parallelism"]) {
    await app.open(`#example=${id}`);
    const before = await app.editor.textContent();
    await app.problems.locator(".fix button").first().dblclick();
    await expect(app.verdict).toContainText(/functions serialize.*1 chain/s);
    await expect(app.notice).toContainText(/Applied.*Undo/s);
    await expect(page.locator(".results")).toBeFocused();
    await undo(page);
    await expect(app.editor).toHaveText(before);
    await expect(page.locator(".lesson")).toBeVisible();
    await expect(app.option("Parallelism")).toHaveValue("4");
  }
});

test("Pin and Unpin keep the focus, and Ctrl+Z takes them back", async ({ app, page }) => {
  await app.open();
  await app.paste(ORDERS);
  await app.tab("Compare").click();
  for (const label of ["Pin this version", "Unpin"]) {
    await app.button(label).press("Enter");
    await expect(app.button(label)).toHaveCount(0);
    await expect(page.locator(".results")).toBeFocused();
  }
  await undo(page);
  await expect(app.button("Unpin")).toBeVisible();
  await undo(page);
  await expect(app.button("Pin this version")).toBeVisible();
  await expect(app.editor).toContainText("class Orders");
});

test("undo shows the file that it changes", async ({ app, page }) => {
  const job = jobWith("env.fromSequence(1, 9).name(Names.FIRST).print();");
  const names = 'class Names { static final String FIRST = "One"; }';
  await app.open();
  await app.openFiles({
    "all.zip": zipSync({ "Job.java": Buffer.from(job), "Names.java": Buffer.from(names) }),
  });
  await expect(app.operators.first()).toHaveText("Source: One");
  await app.button("Names.java").click();
  await app.typeAfter("One", "s");
  await app.button("Job.java").click();
  await undo(page);
  await expect(app.editor).toHaveText(names);
  await expect(app.operators.first()).toHaveText("Source: One");
});
