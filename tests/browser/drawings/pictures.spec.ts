import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { galleryFile, jobWith } from "../support/jobs.ts";
import { expect, test } from "../support/playground.ts";

const UPGRADE = readFileSync(
  new URL("../../cases/compare/UpgradeMergesChain/old.java", import.meta.url),
  "utf8",
);
const unfold = (page) => page.getByRole("switch", { name: "Subtasks and slots" }).click();
const segmentsIn = (band) =>
  band
    .locator(".channels")
    .evaluateAll(
      (paths) => paths.flatMap((path) => path.getAttribute("d").match(/M/g) ?? []).length,
    );

async function violations(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  const result = await page.evaluate(() => globalThis.axe.run());
  return result.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test("subtasks show what one disableChaining() costs", async ({ app, page }) => {
  await app.open();
  await unfold(page);
  await expect(page.locator(".total")).toHaveText(["9 threads in 4 slots", "20 channels"]);
  await expect(page.locator(".slot-name")).toHaveText(["Slot 1", "Slot 2", "Slot 3", "Slot 4"]);
  await app.typeAfter(".sum(1)", ".disableChaining()");
  await expect(page.locator(".total")).toHaveText(["13 threads in 4 slots", "24 channels"]);
  await expect(page.locator(".thread")).toHaveCount(13);
  const bands = page.locator(".band");
  await expect(bands.locator(".cause")).toHaveText([
    "all to all · 4 channels",
    "all to all · 16 channels",
    "one to one · 4 channels",
    "this break adds 4 threads",
  ]);
  expect(await Promise.all((await bands.all()).map(segmentsIn))).toEqual([4, 16, 4]);
  await expect(page.locator(".channel-list li").last()).toContainText("adds 4 threads");

  await bands.last().locator(".partitioner").click();
  await expect(page.locator('.checklist [data-holds="false"]')).toContainText("NEVER");
  expect(String(await app.export("SVG drawing"))).toContain("13 threads in 4 slots");
  expect(await violations(page)).toEqual([]);
  await page.goto(await app.shared("Link"));
  await page.reload();
  await expect(page.locator(".thread")).toHaveCount(13);
});

test("subtasks stay readable at parallelism 1,000, and BATCH says why it has none", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(
    jobWith(`env.fromSequence(1, 9).setParallelism(2).rescale().map(n -> n).setParallelism(1000)
      .keyBy(n -> n).reduce(Long::sum).setParallelism(1000).rescale().print().setParallelism(10);`),
  );
  await unfold(page);
  await expect(page.locator(".total")).toHaveText([
    "2,012 threads in 1,000 slots",
    "1,002,000 channels",
  ]);
  await expect(page.locator(".slot-name").nth(4)).toHaveText("Slots 5–999");
  await expect(page.locator(".band .cause")).toHaveText([
    "fan-out · 1,000 channels",
    "all to all · 1,000,000 channels",
    "fan-in · 1,000 channels",
  ]);
  await expect(page.locator(".chain-row").nth(1).locator(".subtask text")).toHaveText([
    "#1",
    "#2",
    "#3",
    "+995",
    "#501",
    "#1000",
  ]);

  await app.option("Config").fill("execution.runtime-mode=BATCH");
  await expect(page.locator(".remark")).toContainText("BATCH");
  await expect(page.locator(".thread")).toHaveCount(0);
});

test("every release at once shows only what differs, with the reason", async ({ app, page }) => {
  await app.open();
  await app.tab("Releases").click();
  await expect(app.verdict).toContainText("The same on all 10 releases");
  await app.paste(UPGRADE);
  await app.tab("Releases").click();
  await expect(app.verdict).toContainText("5 differences between releases");
  const chaining = page.locator('.difference[data-kind="chain"]');
  await expect(chaining.locator(".strip .outcome")).toHaveText([..."AAAAAABBBB"]);
  await expect(chaining.locator("li")).toContainText([
    /1\.15–1\.20 not chained.*HEAD/s,
    /2\.0–2\.3 chained/,
  ]);
  await expect(page.locator('.difference[data-kind="id"]').first()).toContainText("It holds state");
  expect(await violations(page)).toEqual([]);

  await app.typeAfter("new Relay())", ".startNewChain()");
  await expect(app.verdict).toContainText("The same on all 10 releases");
  await app.paste(galleryFile("ClosedPackage.java"));
  await app.tab("Releases").click();
  await expect(app.verdict).toContainText("Every release rejects it");
  await page.locator(".release-names").getByRole("button", { name: "1.17" }).click();
  await expect(app.option("Flink")).toHaveValue("1.17");
  await expect(page.locator(".exception").first()).toContainText("InvalidProgramException");
});
