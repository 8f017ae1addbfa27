import { zipSync } from "fflate";
import { jobWith, NOT_SERIALIZABLE, ORDERS } from "../support/jobs.ts";
import { expect, Playground, test } from "../support/playground.ts";

const mainOf = (name, statements) => `package com.acme.${name};
${jobWith(
  `Shared.totals(env.fromSequence(1, 9).name(System.getProperty("${name}", "${name}")).uid("in"));
        ${statements}`,
  "Main",
).replace("public class", "import com.acme.Shared;\npublic class")}`;

const PROJECT = {
  "src/com/acme/Shared.java": `package com.acme;
public class Shared {
  public static void totals(DataStream<Long> in) { in.keyBy(n -> n).reduce(Long::sum).print(); }
}`,
  "src/com/acme/billing/Main.java": mainOf("billing", NOT_SERIALIZABLE),
  "src/com/acme/orders/Main.java": mainOf("orders", ""),
};

const picker = (page) => page.locator(".job-picker select");

async function openOrders(app) {
  const entries = Object.entries(PROJECT).map(([name, text]) => [name, Buffer.from(text)]);
  await app.open();
  await app.openFiles({ "acme.zip": zipSync(Object.fromEntries(entries)) });
  await expect(app.verdict).toContainText("would reject");
  await picker(app.page).selectOption("1");
  await expect(app.operators.first()).toHaveText("Source: orders");
}

test("each of two jobs has its own assumptions, problems and name", async ({ app, page }) => {
  await openOrders(app);
  await expect(picker(page).locator("option")).toHaveText([
    /^billing\.Main.*rejected/,
    /^orders\.Main/,
  ]);
  await expect(app.option("Entry").locator("option")).toHaveText([
    "auto",
    "billing.Main",
    "orders.Main",
  ]);
  await expect(app.files).toHaveText(["Shared.java", "billing/Main.java", "orders/Main.java"]);
  await expect(app.editor).toContainText("package com.acme.orders");
  await expect(app.problems.locator(".item")).toHaveText([/has state and no uid/]);

  const assumptions = page.locator(".assumptions");
  await expect(assumptions).not.toContainText("billing");
  await app.enter(assumptions.locator('[data-id="property:orders"] input'), "Renamed");
  await expect(app.operators.first()).toHaveText("Source: Renamed");
  expect(String(await app.export("Markdown"))).not.toContain("billing");

  await picker(page).selectOption("0");
  await expect(app.problems).toContainText("cannot be serialized");
  await expect(assumptions).toContainText("billing");
  await expect(assumptions).not.toContainText("orders");
  await expect(app.problems).not.toContainText("orders");
});

test("the picked job stays on show when it fails, is renamed, or is gone", async ({
  app,
  page,
}) => {
  await openOrders(app);
  await app.typeAfter("class Main", "Job");
  await expect(picker(page).locator(":checked")).toHaveText(/^MainJob/);
  await expect(app.operators.first()).toHaveText("Source: orders");

  await app.typeAfter('.uid("in")', ".setParallelism(0)");
  const outcome = page.getByRole("tabpanel");
  await expect(outcome).toContainText(/parallelism.*must be at least 1/s);
  await app.find("Shared.totals");
  await page.keyboard.insertText('Integer.parseInt("x"); Shared.totals');
  await expect(outcome).toContainText(/NumberFormatException/);
  await page.reload();
  await expect(outcome).toContainText(/NumberFormatException/);

  await app.choose("File actions", "Delete this file");
  await expect(picker(page).locator(":checked")).toHaveText(/MainJob: no longer built/);
  await expect(app.verdict).toHaveCount(0);
  await picker(page).selectOption("0");
  await expect(app.verdict).toContainText("NotSerializableException");
});

test("Compare is about the picked job", async ({ app, page }) => {
  await openOrders(app);
  await app.tab("Compare").click();
  await app.button("Pin this version").click();
  await expect(app.verdict).toContainText("Every operator finds its state");
  await picker(page).selectOption("0");
  await expect(app.verdict).toContainText("reject the new version");

  const twice = "env.fromSequence(1, 9).print(); env.execute(); env.fromSequence(1, 5).print();";
  await app.paste(jobWith(twice, "Twice"));
  await app.button("Pin this version").click();
  await expect(app.verdict).toContainText("covers all 2 jobs");
  await expect(picker(page)).toHaveCount(0);
});

test("an open edge stays open as operators come and go around it", async ({ app, page }) => {
  const open = page.locator(".edge-item.open .strong").first();
  await app.open();
  await app.paste(ORDERS);
  await app.edges.filter({ hasText: "Sink" }).getByRole("button").click();
  await expect(open).toContainText(/Totals.*Sink/s);
  await app.typeAfter('.uid("payments")', ".map(n -> n).filter(n -> true)");
  await expect(app.edges).toHaveCount(4);
  await expect(open).toContainText(/Totals.*Sink/s);
  await app.typeAfter('"Totals', " 2");
  await expect(open).toContainText(/Totals 2.*Sink/s);
  await app.typeAfter('2")', ".map(n -> n)");
  await expect(app.edges).toHaveCount(5);
  await expect(open).toHaveCount(0);
});

test("a link keeps the edge, the function and the cleaner level", async ({ app, browser }) => {
  await app.open();
  await app.edges.filter({ hasText: "HASH" }).getByRole("button").click();
  await app.tab("Closures").click();
  await app.page.locator(".functions .entry", { hasText: "keyBy" }).click();
  await app.page.locator('[data-level="TOP_LEVEL"]').click();

  const page = await browser.newPage();
  const other = new Playground(page, await app.shared("Link"));
  await other.open();
  await expect(page.locator('.functions [aria-current="true"]')).toContainText("keyBy");
  await expect(page.locator('[data-level="TOP_LEVEL"]')).toHaveAttribute("aria-pressed", "true");
  await other.tab("Chains").click();
  await expect(page.locator(".edge-item.open")).toContainText("HASH");
  await page.close();
});

test("a rejection is uncertain only if an answer could lift it", async ({ app }) => {
  await app.open();
  await app.paste(jobWith(NOT_SERIALIZABLE, "Always"));
  await expect(app.verdict).toContainText(/would reject.*No answer would change that/s);
  await expect(app.verdict).not.toContainText("Uncertain");

  await app.paste(jobWith("env.fromSequence(1, 9).forward().print().setParallelism(2);", "Wide"));
  await expect(app.verdict).toContainText(/would reject.*Uncertain.*partitioning/s);
  await app.paste(jobWith(`if (System.getenv("MODE") == null) { ${NOT_SERIALIZABLE} }`, "Mode"));
  await expect(app.verdict).toContainText(/would reject.*Uncertain.*NotSerializable/s);
});

test("an option that is invalid, or changes nothing, says so until it is mended", async ({
  app,
}) => {
  await app.open();
  await app.paste(ORDERS);
  for (const typed of ["40000", "abc", "1.5", "-1"]) {
    await app.option("Parallelism").fill(typed);
    await app.typeAfter("class Orders", " ");
    await expect(app.remarks).toContainText(`"${typed}" is not used`);
    await expect(app.option("Parallelism")).toHaveAttribute("aria-invalid", "true");
    await expect(app.verdict).toContainText("4 slots");
  }
  await app.option("Parallelism").fill("4");
  await app.option("Cleaner").selectOption("RECURSIVE");
  await app.option("Arguments").fill("--unread 1");
  await app.option("Config").fill("pipeline.operator-chaining=false made.up=1 bare");
  await expect(app.remarks.locator("p")).toHaveText([
    /no value for bare/,
    /arguments change nothing/,
    /made\.up changes nothing/,
  ]);

  await app.option("Arguments").fill("");
  await app.option("Config").fill("");
  await app.typeAfter(
    '"hunter2";',
    "env.setParallelism(2); env.getConfig().disableClosureCleaner();",
  );
  await expect(app.remarks.locator("p")).toHaveText([/Parallelism changes/, /Cleaner changes/]);
});
