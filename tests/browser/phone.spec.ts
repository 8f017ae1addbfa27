import { ORDERS, VISITS } from "./support/jobs.ts";
import { expect, test } from "./support/playground.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

/** The Chinese sentences that wrap although they use less than half of the screen's width. */
function squeezed(page) {
  return page.locator(".app").evaluate((app) => {
    const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      if (!/\p{Script=Han}{2}/u.test(data) || parentElement.closest(".spoken")) continue;
      let block = parentElement;
      while (getComputedStyle(block).display === "inline") block = block.parentElement;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1 && block.clientWidth < innerWidth / 2) found.push(data.trim());
    }
    return found;
  });
}

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the first screen shows chains, and the code is a tap away", async ({ app, page }) => {
      await app.open();
      await expect(app.chains.first()).toBeInViewport({ ratio: 1 });
      await expect(app.chains.nth(1)).toBeInViewport();
      await page.locator(".to-source").click();
      await expect(app.editor).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(361);
    });
  });
}

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("text has the screen's width, and the page's title is translated", async ({ app, page }) => {
    for (const id of ["word-count", "cleaner-levels", "null-on-the-cluster", "compare"]) {
      await app.open(`#example=${id}`);
      expect(await squeezed(page), id).toEqual([]);
    }
    await app.typeAfter(".print()", ".disableChaining()");
    await expect(app.verdict).toContainText("状态将无法恢复");
    expect(await squeezed(page)).toEqual([]);
    await expect(page.locator(".app")).not.toContainText(/savepoint/i);

    await app.paste(ORDERS + VISITS);
    await expect(app.notice).toBeVisible();
    expect(await squeezed(page)).toEqual([]);
    await expect(page).toHaveTitle("Joblens，适用于 Apache Flink");
    await app.button("English").click();
    await expect(page).toHaveTitle("Joblens, for Apache Flink");
  });
});
