import { defineConfig } from "@playwright/test";
import { chromiumOptions, firefoxOptions } from "./support/browsers.ts";

const WEBKIT = "webkit.spec.ts";
/** Where engines differ most. A test costs Firefox twice the time, so the rest is run on request. */
const IN_FIREFOX = /(first-visit|export|offline|pictures|sites)\.spec\.ts$/;

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results",
  workers: Number(process.env.JOBLENS_JOBS ?? 2),
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1440, height: 860 },
    actionTimeout: 20_000,
    // Only the offline tests want the site cached.
    serviceWorkers: "block",
  },
  projects: [
    { name: "chromium", testIgnore: WEBKIT, use: { launchOptions: chromiumOptions() } },
    {
      name: "firefox",
      testIgnore: WEBKIT,
      testMatch: process.env.JOBLENS_FIREFOX === "all" ? undefined : IN_FIREFOX,
      grepInvert: /@chromium/,
      // This channel drives an ordinary Firefox, through WebDriver BiDi.
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefoxOptions() },
    },
    // Its driver is WebKitGTK's, which only Linux has.
    ...(process.platform === "linux" ? [{ name: "webkit", testMatch: WEBKIT }] : []),
  ],
});
