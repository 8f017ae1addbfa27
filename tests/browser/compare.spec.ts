import { readFileSync } from "node:fs";
import { jobWith, NOT_SERIALIZABLE, ORDERS } from "./support/jobs.ts";
import { expect, test } from "./support/playground.ts";

const row = (page, name) =>
  page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });

test("pin, edit, see the lost state, and cure it", async ({ app, page }) => {
  await app.open("#example=compare");
  await app.button("Unpin").click();
  await app.button("Pin this version").click();
  await expect(app.verdict).toContainText("Every operator finds its state");
  await expect(app.verdict).toContainText("the values in the state");

  await app.typeAfter(".print()", ".");
  await expect(page.locator(".banner")).toContainText("Stale");
  await expect(app.verdict).toContainText("Every operator finds its state");
  await page.keyboard.type("disableChaining()");
  await expect(app.verdict).toContainText("State would not be restored");
  await expect(row(page, "Totals")).toContainText(/ID changed.*Lost/s);
  await expect(page.locator(".chain-change")).toContainText("Split");
  await expect(page.getByRole("group", { name: "Old" }).locator(".chain")).toHaveCount(2);
  await expect(page.getByRole("group", { name: "New" }).locator(".chain")).toHaveCount(3);

  await page.reload();
  await page.locator(".findings .fix button").first().click();
  await expect(app.editor).toContainText("setUidHash");
  await expect(app.verdict).toContainText("Every operator finds its state");
});

const accounts = (total) =>
  jobWith(
    `env.fromSequence(1, 9).uid("in").keyBy(n -> n % 2).map(new Keep()).name("Totals").uid("t").print();`,
  ).replace(
    "public static void main",
    `public static class Account { public ${total} total; }
    static class Keep extends RichMapFunction<Long, Long> {
        public void open(OpenContext context) {
            getRuntimeContext().getState(new ValueStateDescriptor<>("<b>account", Account.class));
        }
        public Long map(Long n) { return n; }
    }
    public static void main`,
  );

test("a state is listed, and its changed class refuses the restore", async ({ app, page }) => {
  await app.open();
  await app.paste(accounts("long"));
  await app.tab("State").click();
  await expect(page.locator(".stateful", { hasText: "Totals" })).toContainText(
    /keyed by Long.*<b>account.*ValueState<Account>.*PojoSerializer/s,
  );

  await app.tab("Compare").click();
  await app.button("Pin this version").click();
  await app.typeAfter("public long total;", " public int visits;");
  await expect(row(page, "Totals")).toContainText(/<b>account\s+migrated/);
  await app.find("long total");
  await page.keyboard.type("String total");
  await expect(app.verdict).toContainText("State would not be restored");
  await expect(page.locator(".findings")).toContainText("was saved as Long, and is now String");
});

test("each side has its own release and parallelism", async ({ app, page }) => {
  await app.open("#example=compare");
  const old = page.getByRole("group", { name: "Old" });
  await old.getByLabel("Flink").selectOption("1.20");
  await page.getByRole("group", { name: "New" }).getByLabel("Parallelism").fill("200");
  await expect(app.verdict).toContainText(/would not be restored.*Slots: 4 → 200/s);
  await expect(page.locator(".findings")).toContainText("128");
  const comparison = JSON.parse(String(await app.export("JSON report")));
  expect(comparison.old.flink).toBe("1.20");
  expect(comparison.new.flink).toMatch(/^2\./);
});

test("the old side can be a pasted REST plan, and is named if it cannot be analysed", async ({
  app,
  page,
}) => {
  await app.open();
  await app.tab("Compare").click();
  await page.getByLabel("Or paste the old version").fill("class Nothing {}");
  await app.button("Use as the old version").click();
  await expect(app.verdict).toContainText("A side could not be analysed");
  await expect(page.locator(".findings")).toContainText("Old version");

  await app.button("Unpin").click();
  const plan = readFileSync(
    new URL("../cases/plans/1.20/counts.plan.txt", import.meta.url),
    "utf8",
  );
  await page.getByLabel("Or paste the old version").fill(plan);
  await app.button("Use as the old version").click();
  await expect(page.getByRole("group", { name: "Old" }).locator(".chain")).toHaveCount(3);
  await expect(app.verdict).toContainText("Uncertain");
});

async function pasteOld(app, text) {
  await app.tab("Compare").click();
  await app.page.getByLabel("Or paste the old version").fill(text);
  await app.button("Use as the old version").click();
}

test("a pasted old version runs with the same options, unless it is given its own", async ({
  app,
  page,
}) => {
  const job = ORDERS.replace('.name("Totals")', ".uid(args[0])");
  await app.open();
  await app.paste(job);
  await app.option("Flink").selectOption("1.20");
  await app.option("Parallelism").fill("200");
  await pasteOld(app, jobWith("env.fromSequence(1, 9).print();", "Backfill") + job);
  await app.option("Arguments").fill("totals");
  await expect(app.verdict).toContainText(
    /Every operator finds its state and can read it\s+200 slots, as before/,
  );
  expect(JSON.parse(String(await app.export("JSON report"))).old.flink).toBe("1.20");

  const old = page.getByRole("group", { name: "Old" });
  await old.getByText("More options").click();
  await old.getByLabel("Arguments").fill("sums");
  await expect(app.verdict).toContainText("State would not be restored");
  await old.getByLabel("Entry").selectOption("Backfill");
  await expect(old.locator(".chain")).toHaveCount(1);
});

test("an old version that is given first waits for the job that is pasted next", async ({
  app,
}) => {
  await app.open();
  await pasteOld(app, ORDERS);
  await app.paste(ORDERS.replace(".print()", ".print().disableChaining()"));
  await expect(app.verdict).toContainText("State would not be restored");
  await expect(row(app.page, "Totals")).toContainText("Lost");
});

test("a function that does not serialize is not taken for lost state", async ({ app }) => {
  await app.open("#example=compare");
  await app.typeAfter('.name("Totals")', '.uid("totals")');
  await app.button("Pin the current version").click();
  await app.find("env.execute();");
  await app.page.keyboard.insertText(`${NOT_SERIALIZABLE} env.execute();`);
  await expect(app.verdict.locator(".headline")).toHaveText("Flink would reject the new version");
});

test("every export from Compare holds the comparison", async ({ app, page }) => {
  await app.open("#example=compare");
  await app.typeAfter(".print()", '.name("<b>|@all").disableChaining()');
  await expect(page.locator(".chain")).toHaveCount(5);
  for (const format of ["SVG drawing", "Mermaid", "Graphviz DOT", "Markdown"]) {
    const text = String(await app.export(format));
    expect(text, format).toContain("State would not be restored");
    expect(text, format).toMatch(/Old version.*New version/s);
    expect(text, format).not.toContain(format === "Graphviz DOT" ? "undefined" : "<b>");
  }
  expect(String(await app.export("Markdown"))).toMatch(
    /\| Totals \| ID changed \| state lost \| Totals no longer chains/,
  );
});
