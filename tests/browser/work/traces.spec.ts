import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/cases.ts";
import { jobWith } from "../support/jobs.ts";
import { expect, test } from "../support/playground.ts";

const TRACE = readFileSync(join(ROOT, "tests/traces/DigitsInMarkdown.txt"), "utf8");
/** The trace's own job, with the lambda on line 11 and the next call on line 12. */
const JOB = `${"\n".repeat(7)}${jobWith(
  `env.fromSequence(1, 9).flatMap((Long n, Collector<String> out) -> out.collect("" + n))
            .print();`,
  "DigitJob",
)}`;

test("a trace leads to its lesson, and beside its job to the fix", async ({ app, page }) => {
  const trace = page.locator(".trace");
  await app.open();
  await app.paste(TRACE);
  await expect(trace).toContainText(/erases type arguments.*Collector.*line 12/s);

  await app.button("Open the lesson that shows it").click();
  await expect(app.editor).toContainText("class ErasedLambda");
  await page.goBack();
  await expect(trace).toBeVisible();

  await app.openFiles({ "DigitJob.java": JOB });
  await expect(app.files).toHaveText(["DigitJob.java", "Job.txt"]);
  await trace.getByRole("button", { name: /^Fix/ }).click();
  await expect(app.verdict).toContainText("Chains built");
  await expect(trace).toContainText("finds no such fault");
});
