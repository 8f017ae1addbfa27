import { gzipSync } from "node:zlib";
import { jobWith } from "../support/jobs.ts";
import { expect, test } from "../support/playground.ts";

const press = (item, name) => item.getByRole("button", { name, exact: true }).click();

test("an assumption is answered in place, changed, and taken back", async ({ app, page }) => {
  await app.open();
  await app.paste(
    jobWith(`int width = Integer.parseInt(System.getProperty("width", "4"));
      env.fromSequence(1, 9).map(n -> n).setParallelism(width).print();`),
  );
  await expect(app.chains).toHaveCount(1);
  await app.button("Review the assumptions").click();
  await expect(page.locator(".assumptions > summary")).toBeFocused();
  const width = page.locator('[data-id="property:width"]');
  await app.enter(width.getByRole("textbox"), "2");
  await expect(app.chains).toHaveCount(3);
  await expect(width).toContainText("Answered: 2");

  // This answer stops the job before its graph, and must still be there to change.
  await app.enter(width.getByRole("textbox"), "wide");
  await expect(app.verdict).toContainText("NumberFormatException");
  await press(width, "Reset");
  await expect(app.chains).toHaveCount(1);

  await press(width, "Absent");
  await expect(width).toContainText("Answered: absent");
  await expect(width).not.toContainText("Can change the result");
  await expect(width.locator("p").first()).toBeFocused();
  const parallelism = page.locator('[data-id="parallelism"]');
  await press(parallelism, "Confirm");
  await expect(app.verdict).not.toContainText("Uncertain");
  await expect(app.option("Parallelism")).toHaveValue("4");

  await app.enter(parallelism.getByRole("textbox"), "many");
  await expect(page.locator(".empty")).toContainText(/positive whole number.*Answered: many/s);
  await app.option("Parallelism").fill("6");
  await expect(app.verdict).toContainText("6 slots");
  await expect(parallelism).toHaveCount(0);
});

test("a snippet with left-out code becomes certain once that is confirmed", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste("stream.map(new Parser())\n  .print();\n...\nenv.execute();");
  await expect(app.verdict).toContainText("Uncertain");
  await press(page.locator(".assumption", { hasText: "Code is left out" }), "Confirm");
  await app.button(/^Confirm all 3/).click();
  await expect(page.locator(".answered")).toHaveCount(4);
  await expect(app.verdict).not.toContainText("Uncertain");

  await page.locator('[data-id="class:Parser"] select').selectOption("not-serializable");
  await expect(app.verdict).toContainText("would reject");
  await expect(page.locator('[data-id="class:Parser"]')).toContainText(
    "Answered: not-serializable",
  );
});

test("a value that is not known takes an answer, and has nothing to confirm", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(jobWith("env.fromSequence(1, 9).print().setParallelism(Sizes.width());"));
  const width = page.locator(".assumption", { hasText: "Sizes.width()" });
  await expect(width.getByRole("textbox")).toBeVisible();
  await expect(width.getByRole("button", { name: "Confirm" })).toHaveCount(0);
  await app.enter(width.getByRole("textbox"), "2");
  await expect(app.verdict).toContainText("2 chains · 6 tasks");

  // The answer belongs to its question, wherever that moves.
  await app.typeAfter("Exception {", "\n\nint unused = Sizes.height();");
  await expect(width).toContainText(/Answered: 2.*line 6/s);
  await expect(app.verdict).toContainText("2 chains · 6 tasks");
});

test("each side of a comparison has its questions", async ({ app, page }) => {
  await app.open("#example=compare");
  await app.option("Parallelism").fill("");
  await app.button("Pin the current version").click();
  await app.button("Review the assumptions").click();
  await expect(page.locator(".assumptions").first()).toBeInViewport();
  for (const side of ["old", "new"]) {
    await expect(app.verdict).toContainText("Uncertain");
    await press(page.locator(".assumptions", { hasText: `of the ${side} version` }), "Confirm");
  }
  await expect(app.verdict).not.toContainText("Uncertain");
});

test("an answer that an old link gave by line survives an edit above it", async ({ app }) => {
  const text = jobWith(
    "if (Flags.on()) env.disableOperatorChaining();\nenv.fromSequence(1, 9).print();",
  );
  const options = { parallelism: 4, assume: { "branch:Job.java:4:13": "false" } };
  const link = JSON.stringify({ format: 1, files: [{ name: "Job.java", text }], options });
  await app.open(`#job=${gzipSync(link).toString("base64url")}`);
  await expect(app.chains).toHaveCount(1);
  await app.typeAfter("Exception {", "\n\n");
  await expect(app.page.locator(".answered")).toContainText(/Answered: false.*line 6/s);
  await expect(app.chains).toHaveCount(1);
});
