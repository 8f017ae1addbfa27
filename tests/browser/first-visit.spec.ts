import { expect, test } from "./support/playground.ts";

// No imports, no indentation, and two public classes, in a file that is named after neither.
const FROM_A_BLOG = `public class Outer {
class Inner implements MapFunction<Long, Long> {
public Long map(Long n) { return n + 1; }
}
}
public class Main {
public static void main(String[] args) throws Exception {
StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
env.fromSequence(1, 9).map(new Outer().new Inner()).print();
env.execute();
}
}`;

const DESCRIPTION = `{
  "joblens": 1,
  "parallelism": 4,
  "operators": [
    { "id": "in", "name": "Source: In", "source": "legacy", "parallelism": 1 },
    { "id": "split", "name": "Split", "inputs": ["in"], "function": "splitter" },
    { "id": "out", "name": "Sink: Out", "inputs": ["split"] }
  ],
  "objects": {
    "splitter": { "class": "Job$1", "serializable": true, "outer": "job", "readsOuter": true },
    "job": { "class": "Job", "serializable": false }
  }
}`;

test("opens on the word count, says why each edge chains or breaks, and redraws", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Joblens, for Apache Flink");
  await expect(page.locator("footer")).toContainText("not an Apache project");
  await expect(app.editor).toContainText("socketTextStream");
  await expect(app.chains).toHaveCount(3);
  await expect(app.verdict).toContainText("4 operators · 3 chains · 9 tasks · 4 slots");
  await expect(app.verdict).not.toContainText("Not checked");
  await expect(app.edges).toContainText([
    /REBALANCE.*Socket Stream.*Flat Map.*arallelism.*1.*4/s,
    /HASH.*Flat Map.*Windows.*keyBy/s,
    /Chained\s+FORWARD.*Windows.*Sink/s,
  ]);
  await expect(page.locator(".drawing .edge text")).toHaveText([
    "REBALANCE · String",
    "parallelism 1 → 4",
    "HASH · Tuple2<String, Integer>",
    "partitioned by key",
    "FORWARD · Tuple2<String, Integer>",
  ]);

  await app.typeAfter(".sum(1)", ".disableChaining()");
  await expect(app.chains).toHaveCount(4);
  await expect(app.edges.last()).toContainText(/Deliberate break.*disableChaining/s);

  await app.find(".disableChaining()");
  await page.keyboard.press("Backspace");
  await expect(app.chains).toHaveCount(3);
  await app.typeAfter(".print()", '.slotSharingGroup("x")');
  await expect(app.chains).toHaveCount(4);
  await expect(app.verdict).toContainText("8 slots");
  await expect(page.locator(".drawing")).toContainText("slot group default → x");
});

test("a pasted inner class shows this$0 at each level, and what Flink throws", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(FROM_A_BLOG);
  await expect(page.locator(".level")).toContainText([
    /NONE.*Fails.*Keeps this\$0/s,
    /TOP_LEVEL.*Serializes.*Sets this\$0 to null/s,
    /RECURSIVE.*in force.*Serializes.*Sets this\$0 to null/s,
  ]);
  await expect(page.locator(".drawing .object .name")).toHaveText(["Outer$Inner", "Outer"]);
  await expect(page.locator(".drawing .row.cut text")).toHaveText(["this$0", "set to null"]);

  await page.locator('[data-level="NONE"]').click();
  await expect(page.locator(".drawing .row.failing .field-name")).toHaveText("this$0");
  await expect(page.locator(".drawing .object.fails .name")).toHaveText("Outer");
  await expect(page.locator(".exception")).toContainText(
    /InvalidProgramException.*NotSerializableException: Outer/s,
  );
});

test("a description is drawn and diagnosed in the same way", async ({ app, page }) => {
  await app.open();
  await app.paste(DESCRIPTION);
  await expect(app.verdict).toContainText(/would reject.*NotSerializableException: Job/s);
  await expect(page.locator(".drawing .row.failing .field-name")).toHaveText("this$0");
  await expect(page.locator(".cm-lintRange-error").first()).toBeVisible();
  await app.tab("Chains").click();
  await expect(app.operators).toHaveText(["Source: In", "Split", "Sink: Out"]);
  await expect(app.chains).toHaveCount(2);
});

test("text without a job, and a syntax error, are explained", async ({ app, page }) => {
  await app.open();
  await app.paste("class Nothing { int size; }");
  await expect(page.locator(".empty")).toContainText(
    /Nothing to draw.*StreamExecutionEnvironment/s,
  );

  await app.paste(FROM_A_BLOG.replace("return n + 1;", "return n + ;"));
  await expect(app.problems).toContainText("line 3");
  await expect(page.locator(".banner")).toContainText("what could be read");
  await expect(page.locator(".level")).toHaveCount(3);
  await app.tab("Chains").click();
  await expect(app.chains).toHaveCount(1);
});
