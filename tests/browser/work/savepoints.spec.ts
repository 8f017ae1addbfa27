import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { metadataOf, sampleJob, unpacked, zipPath } from "../../savepoints/samples.ts";
import { LOCKED, shop } from "../../team/shop.ts";
import { expect, type Playground, test } from "../support/playground.ts";

const JOB = sampleJob("2.3").text;
const ZIP = readFileSync(zipPath("2.3", "canonical"));

async function openFolder(app: Playground, files: Record<string, string | Uint8Array>) {
  const folder = test.info().outputPath("chosen");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const chooser = app.page.waitForEvent("filechooser");
  await app.choose("Open", "A folder…");
  await (await chooser).setFiles(folder);
}

test("a savepoint's folder is listed, and is the old side of the code that follows @chromium", async ({
  app,
  page,
}) => {
  await app.open();
  const files = unpacked("2.3", "native-heap").map(({ name, binary }) => [name, binary]);
  await openFolder(app, Object.fromEntries(files));
  await expect(app.verdict).toContainText("Operators: 6. With state: 5.");
  await expect(page.getByRole("tab")).toHaveText(["State"]);
  await expect(page.locator(".saved").first()).toContainText(
    /Accounts.*at most 8.*ValueState<Account>/s,
  );

  await app.openFiles({ "SampleJob.java": JOB.replace("long balance", "int balance") });
  await expect(page.locator(".findings")).toContainText('refuses to restore the state "account"');
  await expect(page.locator('[data-side="old"] .saved')).toHaveCount(6);
});

test("a savepoint that is dropped on a job is its old side, and a draft keeps only its name", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(JOB.replace('("buffer"', '("queue"'));
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "saved.zip"));
      return transfer;
    },
    [...ZIP],
  );
  await app.editor.dispatchEvent("drop", { dataTransfer });
  await expect(app.notice).toContainText("Took saved.zip as the old version.");
  await expect(page.locator(".findings")).toContainText('does not declare the state "buffer"');
  await expect(app.editor).toContainText("env.execute()");

  await page.reload();
  await expect(page.locator(".missing")).toContainText("without saved.zip");
  await app.openFiles({ "saved.zip": ZIP });
  await expect(page.locator(".findings")).toContainText('does not declare the state "buffer"');
});

test("_metadata alone says what it lacks, and one that is cut off says where", async ({ app }) => {
  const { binary } = metadataOf("1.20", "native-heap");
  await app.open();
  await app.openFiles({ _metadata: binary });
  await expect(app.verdict).toContainText("Uncertain");
  await expect(app.problems).toContainText("State files are missing");
  await app.openFiles({ _metadata: binary.subarray(0, 500) });
  await expect(app.problems).toContainText(/cut off or damaged.* of 500/);
});

test("a project's jobs run as its joblens.json says @chromium", async ({ app, page }) => {
  const accept = [{ code: "closure.not-serializable", reason: "Patched at build time." }];
  await app.open();
  await openFolder(app, shop({ orders: LOCKED, project: { accept } }));
  await expect(page.locator(".project-notes")).toContainText("as joblens.json says");
  await expect(app.verdict).toContainText("8 slots");
  await expect(app.problems).toContainText("Patched at build time.");
  await page.locator(".job-picker select").selectOption({ index: 1 });
  await expect(app.verdict).toContainText("2 slots");
});
