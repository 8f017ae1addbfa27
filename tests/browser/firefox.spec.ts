import { firefox } from "@playwright/test";
import { browserPath } from "./support/browsers.ts";
import { expect, Playground, test } from "./support/playground.ts";

// Firefox ESR cannot emulate these.
test.use({ colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null });

test("Firefox draws, redraws and shows closures", async ({ site }) => {
  // This channel drives an ordinary Firefox through WebDriver BiDi.
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: browserPath("FIREFOX"),
  });
  try {
    const app = new Playground(await browser.newPage(), site.url);
    await app.open();
    await expect(app.chains).toHaveCount(3);
    await app.typeAfter(".sum(1)", ".disableChaining()");
    await expect(app.chains).toHaveCount(4);
    await app.button("Examples").click();
    await app.button(/An unread/).click();
    await expect(app.page.locator(".drawing .row.cut .field-name")).toHaveText("this$0");
  } finally {
    await browser.close();
  }
});
