import axe from "axe-core";
import { expect, test } from "./support/playground.ts";

async function expectNoViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual(
    [],
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("#example=same-parallelism");
    await app.edges.first().getByRole("button").click();
    await expect(app.chains).toHaveCount(3);
    await expectNoViolations(page);
    await app.open("#example=read-outer");
    await app.button("Next step").click();
    await expectNoViolations(page);
    await app.open("#example=compare");
    await app.typeAfter(".print()", ".disableChaining()");
    await expect(app.verdict).toContainText("would not be restored");
    await expectNoViolations(page);
    await app.button(colorScheme === "light" ? "Examples" : "Share").click();
    await expectNoViolations(page);
  });
}

test("the keyboard alone opens an example, leaves the editor and reads a checklist", async ({
  app,
  page,
}) => {
  const tabTo = async (target) => {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press("Tab");
      if (await target.evaluate((element) => element.matches(":focus"))) return;
    }
    throw new Error(`Tab never reached ${target}`);
  };
  await app.open();
  await tabTo(app.button("Examples"));
  await page.keyboard.press("Enter");
  await tabTo(app.button("Both ends share a slot group"));
  await page.keyboard.press("Enter");
  await tabTo(app.editor);
  await tabTo(app.edges.first().getByRole("button"));
  await page.keyboard.press("Enter");
  await expect(page.locator('[data-holds="false"]')).toContainText("heavy");
  await app.tab("Chains").press("ArrowRight");
  await expect(app.tab("Closures")).toBeFocused();
  await expect(page.locator(".level")).toHaveCount(3);
});

// In Firefox, Playwright's tap is no click.
test.describe("on a Chinese phone", { tag: "@chromium" }, () => {
  test.use({
    locale: "zh-CN",
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
  });

  test("everything fits and is in Chinese, until the user switches", async ({ app, page }) => {
    await app.open("#example=read-outer");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(app.problems.locator(".item p").first()).toContainText(/序列化/);
    for (const view of ["闭包", "对比", "算子链"]) {
      await app.tab(view).tap();
      const { scrollWidth, clientWidth } = await page.evaluate(() => {
        const { scrollWidth, clientWidth } = document.documentElement;
        return { scrollWidth, clientWidth };
      });
      expect(scrollWidth).toBe(clientWidth);
    }
    await page.locator(".drawing .operator").nth(1).tap();
    await expect(page.locator(".checklist")).toContainText("并行度");
    await expectNoViolations(page);

    await app.button("English").tap();
    await expect(app.problems).toContainText(/serializ/i);
    await app.button("Dark theme").tap();
    await page.reload();
    await expect(app.tab("Chains")).toBeVisible();
    await expect(page.locator(".app")).toHaveCSS("background-color", "rgb(22, 24, 31)");
  });
});
