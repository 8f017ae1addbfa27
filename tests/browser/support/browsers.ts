import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = {
  CHROMIUM: ["chromium", "chromium-browser", "google-chrome"],
  FIREFOX: ["firefox-esr", "firefox"],
};

/** The browser that the environment variable names, else one on the PATH. */
export function browserPath(variable: keyof typeof COMMANDS): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = COMMANDS[variable].flatMap((name) => folders.map((each) => join(each, name)));
  const path = process.env[variable] || candidates.find(existsSync);
  if (!path) throw new Error(`Install ${COMMANDS[variable][0]}, or set ${variable} to its path.`);
  return path;
}
