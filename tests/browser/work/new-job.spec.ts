import { gunzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { jobWith, ORDERS, VISITS } from "../support/jobs.ts";
import { expect, test } from "../support/playground.ts";

const unpacked = (code) =>
  String(gunzipSync(Buffer.from(/job="?([\w-]+)/.exec(code)[1], "base64url")));
const inPage = (html) => `job=${/id="joblens-job">([\w-]+)</.exec(String(html))[1]}`;

async function pinOrders(app) {
  await app.open();
  await app.paste(ORDERS);
  await app.option("Entry").selectOption("Orders");
  await app.option("Arguments").fill("--key k3y");
  await app.option("Flink").selectOption("1.20");
  await app.button("Confirm").first().click();
  await app.tab("Compare").click();
  await app.button("Pin this version").click();
  await expect(app.verdict).toContainText("Every operator finds its state");
}

test("another job starts a draft of its own, with nothing of the one before", async ({ app }) => {
  await pinOrders(app);
  await app.paste(VISITS);
  await expect(app.files).toHaveText(["Visits.java"]);
  await expect(app.notice).toContainText("Orders is kept");
  await expect(app.button("Pin this version")).toBeVisible();
  await expect(app.option("Entry")).toHaveValue("");
  await expect(app.option("Flink")).toHaveValue("1.20");
  for (const label of ["Link", "Embed code", "Iframe code"]) {
    expect(unpacked(await app.shared(label))).not.toMatch(/Orders|hunter2|k3y|assume/);
  }
  expect(await app.drafts()).toEqual(["Visits", "Orders"]);

  await app.openDraft("Orders");
  await expect(app.verdict).toContainText("Every operator finds its state");
  await expect(app.option("Arguments")).toHaveValue("--key k3y");
});

test("a job that is pasted or typed after the editor was emptied is new too", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(ORDERS);
  await app.editor.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  expect(await app.drafts()).toEqual(["Orders"]);
  await app.paste(VISITS);
  await app.choose("File actions", "Delete this file");
  await app.editor.pressSequentially("stream.print();");
  await expect(app.editor).toHaveText("stream.print();");
  expect(await app.drafts()).toEqual(["Job", "Visits", "Orders"]);
  await app.openDraft("Orders");
  await expect(app.editor).toContainText("hunter2");
});

test("a newer version keeps the draft and the pin, and the user can overrule the page", async ({
  app,
  page,
}) => {
  await pinOrders(app);
  await app.paste(`// Second try\n${ORDERS.replace(".print()", ".print().disableChaining()")}\n`);
  await expect(app.verdict).toContainText("State would not be restored");
  expect(await app.drafts()).toEqual(["Orders"]);

  await app.paste(VISITS.replace("class Visits", "class Orders"));
  await app.button("No, it replaces Orders").click();
  await expect(page.locator(".findings")).toContainText("Totals");
  await expect(app.editor).toContainText("Pages");
  expect(await app.drafts()).toEqual(["Orders"]);

  await app.paste(VISITS.replace("class Visits", "class Orders").replace("9000", "9001"));
  await app.button("No, keep both").click();
  await expect(app.option("Arguments")).toHaveValue("");
  expect(await app.drafts()).toEqual(["Orders", "Orders"]);
});

test("Ctrl+Z takes a pasted job back, and an example gets its lesson back", async ({
  app,
  page,
}) => {
  await app.open("#example=compare");
  await app.paste(VISITS);
  await expect(page.locator(".lesson")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.locator(".lesson")).toBeVisible();
  await expect(app.verdict).toContainText("Every operator finds its state");
  await expect(page).toHaveURL(/#example=compare$/);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(app.files).toHaveText(["Visits.java"]);
  await page.keyboard.press("ControlOrMeta+z");
  expect(await app.drafts()).toEqual([]);
});

test("Share lists what goes in, and a pin goes only if it is on show or asked for", async ({
  app,
  page,
}) => {
  await pinOrders(app);
  await app.find("hunter2");
  await page.keyboard.type("changeme");
  const dialog = page.getByRole("dialog");
  const pin = dialog.getByLabel("Include the pinned version");
  const link = async () =>
    unpacked(await dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await app.button("Share").click();
  await expect(dialog.locator(".contents").first()).toContainText(
    /Orders\.java.*1\.20.*--key k3y.*parallelism = 4/s,
  );
  await expect(pin).toBeChecked();
  expect(await link()).toContain("hunter2");
  await pin.uncheck();
  expect(await link()).not.toMatch(/hunter2|compare/);
  await page.keyboard.press("Escape");
  expect(unpacked(inPage(await app.export("HTML page that works offline")))).toContain("hunter2");

  await app.tab("Chains").click();
  const exported = await app.export("HTML page that works offline");
  expect(unpacked(inPage(exported))).not.toContain("hunter2");
  await expect(app.notice).toContainText("leaves out the pinned version");
  await app.button("Share").click();
  await expect(pin).not.toBeChecked();
  expect(await link()).not.toContain("hunter2");
  await pin.check();
  await expect(dialog.locator(".contents")).toHaveCount(2);
  expect(await link()).toContain("hunter2");
});

test("an opened job replaces the one on show, and a newer copy replaces its file", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(ORDERS);
  await app.openFiles({ "Visits.java": VISITS });
  await expect(app.files).toHaveText(["Visits.java"]);
  await expect(app.operators.first()).toHaveText("Source: Pages");

  await app.option("Arguments").fill("kept");
  await app.openFiles({ "Helper.java": "class Helper {}" });
  await expect(app.files).toHaveText(["Visits.java", "Helper.java"]);
  await app.openFiles({ "Visits (1).java": VISITS.replace('"Pages"', '"Views"') });
  await expect(app.operators.first()).toHaveText("Source: Views");
  await expect(app.files).toHaveText(["Visits.java", "Helper.java"]);
  await expect(page.locator(".job-picker")).toHaveCount(0);
  await expect(app.option("Arguments")).toHaveValue("kept");
  await app.button("Undo").click();
  await expect(app.operators.first()).toHaveText("Source: Pages");

  await app.openFiles({ "Hits.java": jobWith("env.fromSequence(1, 9).print();", "Hits") });
  await app.button("No, it replaces Visits").click();
  await expect(app.files).toHaveText(["Hits.java", "Helper.java"]);
  await page.keyboard.press("ControlOrMeta+z");

  await app.button("Helper.java").click();
  expect(await app.drafts()).toEqual(["Visits", "Orders"]);
});

test("a job pasted over a project's file leaves the project whole", async ({ app }) => {
  const project = { "shop/Orders.java": ORDERS, "shop/Tax.java": "class Tax { int rate; }" };
  const entries = Object.entries(project).map(([name, text]) => [name, strToU8(text)]);
  await app.open();
  await app.openFiles({ "shop.zip": zipSync(Object.fromEntries(entries)) });
  await app.button("Tax.java").click();
  await app.paste("class Duty { long cents; }");
  await expect(app.files).toHaveCount(2);
  await app.paste(jobWith("env.fromSequence(1, 9).print();", "Other"));
  await expect(app.files).toHaveText(["Other.java"]);
  await app.openDraft("Orders");
  await expect(app.files).toHaveText(["Orders.java", "Tax.java"]);
  await expect(app.editor).toContainText("class Duty");
});
