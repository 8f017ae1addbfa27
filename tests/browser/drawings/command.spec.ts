/** What the command writes for a browser, opened in one. */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { galleryFile, jobWith } from "../support/jobs.ts";
import { expect, Playground, test } from "../support/playground.ts";

const COMMAND = fileURLToPath(new URL("../../../node_modules/.bin/joblens", import.meta.url));
const analyze = (input, ...args) =>
  spawnSync(COMMAND, ["analyze", "-", ...args], { input, encoding: "utf8", maxBuffer: 2 ** 26 })
    .stdout;

/** Every shape of an SVG file, with its place and with how the browser paints it. */
async function shapesOf(page, file, svg) {
  writeFileSync(file, svg);
  await page.goto(pathToFileURL(file).href);
  return page.evaluate(() =>
    [...document.querySelectorAll("rect:not(.target), path:not(.target), circle, text")].map(
      (shape) => {
        const style = getComputedStyle(shape);
        const names =
          shape.tagName === "text" ? ["fill", "font-size"] : ["fill", "stroke", "stroke-dasharray"];
        const paint = names.map((name) =>
          style.getPropertyValue(name).replace("currentcolor", style.color),
        );
        const place = ["x", "y", "width", "d"].map((name) => shape.getAttribute(name));
        return [shape.tagName, shape.textContent.replace(/\s+/g, " "), ...place, ...paint].join(
          " ",
        );
      },
    ),
  );
}

test("--format svg draws what the page exports", async ({ app, page, context }, info) => {
  const viewer = await context.newPage();
  await page.bringToFront();
  await app.open();
  const cases = [
    ["ParallelismChange.java", ".operator"],
    ["ReadOuter.java", ".object"],
    ["TwoInputs.java", ".thread", "--view", "subtasks"],
  ];
  for (const [name, drawn, ...args] of cases) {
    await page.bringToFront();
    await app.paste(galleryFile(name));
    if (args.length > 0) await page.getByRole("switch").click();
    await expect(page.locator(drawn).first()).toBeVisible();
    const exported = await app.export("SVG drawing");
    const written = analyze(galleryFile(name), "--format", "svg", ...args);
    const expected = await shapesOf(viewer, info.outputPath(`page-${name}.svg`), exported);
    expect(expected.length).toBeGreaterThan(10);
    expect(await shapesOf(viewer, info.outputPath(`${name}.svg`), written)).toEqual(expected);
  }
});

test("--format html opens from a file, with the command's options", async ({ page }, info) => {
  const job = jobWith("env.fromSequence(1, 9).name(args[1]).rebalance().print();");
  const options = ["--flink", "1.18", "--parallelism", "3", "--view", "subtasks"];
  const settings = ["--set", "pipeline.name=Two words", "--", "", `it's "</script>"`];
  const file = info.outputPath("job.html");
  writeFileSync(file, analyze(job, "--format", "html", ...options, ...settings));
  const app = new Playground(page, pathToFileURL(file).href);
  await app.open();
  await expect(page.locator(".total").first()).toHaveText("6 threads in 3 slots");
  await expect(page.locator(".row-name").first()).toHaveText(`Source: it's "</script>"`);
  await expect(app.option("Flink")).toHaveValue("1.18");
  await expect(app.option("Config")).toHaveValue('pipeline.name="Two words"');
});
