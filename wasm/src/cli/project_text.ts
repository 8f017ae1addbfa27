/** What a report says about the input as a whole. */

import type { Report, Skipped } from "../report.ts";
import type { Terminal } from "./terminal.ts";

export function printReading(terminal: Terminal, report: Report, side?: "old" | "new"): void {
  const { labels } = terminal;
  const prefix = side ? `${labels.sides[side]}: ` : "";
  for (const file of report.configurationFiles) terminal.line(prefix, labels.settingsFrom(file));
  for (const { file, encoding } of report.guessedEncodings) {
    terminal.line(prefix, ["yellow", labels.guessedEncoding(file, encoding)]);
  }
}

/** Each reason once, above all that it applies to. */
export function printSkipped(terminal: Terminal, skipped: Skipped[]): void {
  if (skipped.length === 0) return;
  terminal.gap();
  terminal.line(["bold", terminal.labels.skipped]);
  for (const reason of new Set(skipped.map((each) => each.reason))) {
    terminal.line(`  ${reason}`);
    for (const { entry, file } of skipped.filter((each) => each.reason === reason)) {
      terminal.line(entry ? `    ${entry}  ` : "    ", ["dim", file]);
    }
  }
}
