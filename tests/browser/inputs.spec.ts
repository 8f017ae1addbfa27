import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { jobWith } from "./support/jobs.ts";
import { expect, test } from "./support/playground.ts";
import { DIST } from "./support/server.ts";

const PROJECT = {
  "shop/src/main/java/Job.java": jobWith(
    "env.fromSequence(1, 9).map(new Tax()).name(Tax.NAME).print();",
  ),
  "shop/src/main/java/Tax.java":
    'class Tax implements MapFunction<Long, Long> {\r\n static final String NAME = "增值税";\r\n public Long map(Long n) { return n; }\r\n}',
  "shop/target/Stale.java": "class Stale {}",
};

function write(info, name, content) {
  const path = info.outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** A drag from the desktop onto the editor. */
async function drop(page, ...files) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 400, data });
  }
}

test(
  "folders, zips and files can be dropped",
  { tag: "@chromium" },
  async ({ app, page }, info) => {
    const tabs = page.getByRole("group", { name: "Files" }).getByRole("button");
    for (const [name, text] of Object.entries(PROJECT)) write(info, name, text);
    const zipped = zipSync(
      Object.fromEntries(Object.entries(PROJECT).map(([name, text]) => [name, strToU8(text)])),
    );
    for (const path of [info.outputPath("shop"), write(info, "shop.zip", zipped)]) {
      await app.open("#example=word-count");
      await drop(page, path);
      await expect(tabs).toHaveText(["Job.java", "Tax.java"]);
      await expect(app.operators.nth(1)).toHaveText("增值税");
    }
    await drop(page, write(info, "Extra.java", "class Extra {}"));
    await expect(tabs).toHaveText(["Job.java", "Tax.java", "Extra.java"]);

    await drop(page, write(info, "cut.zip", zipped.subarray(0, 100)));
    await expect(app.notice).toContainText("cut.zip");
    await expect(tabs).toHaveCount(3);

    await page.goto(pathToFileURL(`${DIST}/joblens.html`).href);
    await app.settled();
    await drop(page, info.outputPath("shop"));
    await expect(tabs).toHaveText(["Job.java", "Tax.java"]);
  },
);

test("files are opened, added, renamed and deleted", async ({ app, page }, info) => {
  const tabs = page.getByRole("group", { name: "Files" }).getByRole("button");
  await app.open();
  const chooser = page.waitForEvent("filechooser");
  await app.choose("Open", "Files, a zip or a JAR…");
  await (await chooser).setFiles(write(info, "Job.java", PROJECT["shop/src/main/java/Job.java"]));
  await expect(app.verdict).toContainText("Uncertain");

  await app.choose("File actions", "New file");
  await app.paste(PROJECT["shop/src/main/java/Tax.java"]);
  await expect(app.operators.nth(1)).toHaveText("增值税");
  await app.choose("File actions", "Rename this file…");
  await page.getByLabel("File name").fill("Tax.java");
  await page.keyboard.press("Enter");
  await expect(tabs).toHaveText(["Job.java", "Tax.java"]);
  await app.choose("File actions", "Delete this file");
  await expect(tabs).toHaveText(["Job.java"]);
  await app.button("Undo").click();
  await expect(app.editor).toContainText("增值税");
});

test("each control reaches the analysis", async ({ app, page }) => {
  await app.open("#example=unread-outer");
  await app.option("Cleaner").selectOption("NONE");
  await expect(app.verdict).toContainText("would reject");

  const named = 'env.fromSequence(1, 9).name(args.length > 0 ? args[0] : "none").print();';
  await app.paste(jobWith("env.fromSequence(1, 9).print();", "First") + jobWith(named, "Second"));
  await page.locator(".results").getByRole("combobox", { name: "Job" }).selectOption("1");
  await expect(app.operators.first()).toHaveText("Source: none");
  await app.option("Entry").selectOption("Second");
  await app.option("Arguments").fill('"page views" other');
  await app.option("Parallelism").fill("7");
  await app.option("Config").fill("pipeline.operator-chaining: false");
  await app.option("Flink").selectOption("1.17");
  await app.option("Java").selectOption("8");
  await expect(app.operators.first()).toHaveText("Source: page views");
  await expect(app.verdict).toContainText("2 chains · 14 tasks · 7 slots");
  const report = JSON.parse(String(await app.export("JSON report")));
  expect(report).toMatchObject({ flink: "1.17", java: 8, jobs: [{ entry: "Second" }] });

  await app.option("Parallelism").fill("0");
  await expect(app.remarks).toContainText("from 1 to 32768");
});

test("a job becomes a description, whose keys and values complete", async ({ app, page }) => {
  const complete = async (typed, option) => {
    await page.keyboard.type(typed);
    await page.getByRole("listbox").getByRole("option", { name: option, exact: true }).click();
  };
  await app.open();
  await app.button("Edit as a description").click();
  await expect(app.editor).toContainText('"joblens": 1');
  await expect(app.chains).toHaveCount(3);
  await app.button("Back to the job").click();
  await expect(app.editor).toContainText("socketTextStream");

  await app.open("#example=description");
  await app.typeAfter('"id": "print",', " ");
  await complete('"chai', "chaining");
  await complete('"NE', "NEVER");
  await page.keyboard.type(",");
  await expect(app.editor).toContainText('"id": "print", "chaining": "NEVER", "name"');
  await expect(app.chains).toHaveCount(4);
});

test("a project says what was skipped, and takes the file that its job lacks", async ({
  app,
  page,
}) => {
  const files = {
    "shop/src/main/java/Job.java": jobWith(`env.fromSequence(1, 9).map(n -> n)
      .name(java.nio.file.Files.readString(java.nio.file.Path.of("/etc/name.txt"))).print();`),
    "shop/src/main/scala/Other.scala": "object Other",
    "shop/src/main/java/more/Job.java": `package more; ${jobWith("env.fromSequence(1, 2).print();")}`,
    "shop/src/main/java/Tool.java": "class Tool { public static void main(String[] a) {} }",
  };
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  await app.open();
  await app.openFiles({ "shop.zip": zipSync(Object.fromEntries(entries)) });
  await page.getByText("2 skipped").click();
  await expect(page.locator(".project-notes")).toContainText(/Tool.*not read Scala.*Other\.scala/s);

  const question = page.locator('[data-id="file:/etc/name.txt"]');
  const chooser = page.waitForEvent("filechooser");
  await question.getByRole("button", { name: "Choose the file…" }).click();
  await (await chooser).setFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from("chosen") });
  await expect(app.operators.nth(1)).toHaveText("chosen");
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await expect(question).not.toContainText("Answered");

  await app.openFiles({ "name.txt": "opened" });
  await expect(app.operators.nth(1)).toHaveText("opened");
  await app.openFiles({ "shop.zip": zipSync(Object.fromEntries(entries)) });
  await expect(app.notice).toContainText("4 files");
  await app.openFiles({ "config.yaml": "parallelism.default: 7" });
  await expect(app.verdict).toContainText("7 slots");
  await expect(app.operators.nth(1)).toHaveText("opened");
});
