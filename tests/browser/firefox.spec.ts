import { launch } from "puppeteer-core";
import { browserPath } from "./support/browsers.ts";
import { expect, test } from "./support/playground.ts";

// Playwright needs its own build of Firefox. Puppeteer drives an ordinary one, through WebDriver BiDi.
test("Firefox draws, redraws and shows closures", async ({ site }) => {
  const browser = await launch({ browser: "firefox", executablePath: browserPath("FIREFOX") });
  try {
    const page = await browser.newPage();
    const texts = (selector) =>
      page.$eval(
        "joblens-playground",
        ({ shadowRoot }, selector) =>
          [...(shadowRoot?.querySelectorAll(selector) ?? [])].map((each) => each.textContent),
        selector,
      );
    await page.goto(site.url);
    await expect.poll(() => texts(".partitioner")).toEqual(["REBALANCE", "HASH"]);

    await page.locator(">>> .cm-line:nth-child(15)").click();
    await page.keyboard.press("End");
    await page.keyboard.type(".disableChaining()");
    await expect.poll(() => texts(".partitioner")).toEqual(["REBALANCE", "HASH", "FORWARD"]);

    await page.goto(`${site.url}joblens.html#example=unread-outer`);
    await expect.poll(() => texts(".row.cut .field-name")).toEqual(["this$0"]);
  } finally {
    await browser.close();
  }
});
