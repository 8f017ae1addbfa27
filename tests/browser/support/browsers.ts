import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Each worker has its own. */
export const DOWNLOADS = fileURLToPath(
  new URL(`../../../test-results/downloads-${process.pid}`, import.meta.url),
);

const COMMANDS = {
  CHROMIUM: ["chromium", "chromium-browser", "google-chrome"],
  FIREFOX: ["firefox-esr", "firefox"],
};

/**
 * A desktop Chromium starts a renderer for each new window's address bar, which no test uses.
 * This list replaces Playwright's, so it repeats the entries that matter here.
 */
const UNUSED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
];

export function chromiumOptions() {
  return {
    executablePath: browserPath("CHROMIUM"),
    downloadsPath: DOWNLOADS,
    args: [`--disable-features=${UNUSED_FEATURES}`],
  };
}

export function firefoxOptions() {
  return {
    executablePath: browserPath("FIREFOX"),
    downloadsPath: DOWNLOADS,
    // Work for later, which in a test never comes: optimised code, and spare processes.
    firefoxUserPrefs: {
      "javascript.options.wasm_optimizingjit": false,
      "dom.ipc.processPrelaunch.enabled": false,
      "browser.newtab.preload": false,
    },
  };
}

/** The browser that the environment variable names, else one on the PATH. */
export function browserPath(variable: keyof typeof COMMANDS): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = COMMANDS[variable].flatMap((name) => folders.map((each) => join(each, name)));
  const path = process.env[variable] || candidates.find(existsSync);
  if (!path) throw new Error(`Install ${COMMANDS[variable][0]}, or set ${variable} to its path.`);
  return path;
}
