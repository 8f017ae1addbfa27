import { fstatSync, writeSync } from "node:fs";
import { whenReady } from "../input/disk.ts";
import type { Language } from "../report.ts";
import { Terminal, wantsColour } from "./terminal.ts";

const DESCRIPTORS = { stdout: 1, stderr: 2 } as const;
export type Channel = keyof typeof DESCRIPTORS;

/** Asks the stream only for a device, since merely creating it takes Node several milliseconds. */
function isTerminal(channel: Channel): boolean {
  return fstatSync(DESCRIPTORS[channel]).isCharacterDevice() && process[channel].isTTY;
}

export function write(channel: Channel, text: string): void {
  if (isTerminal(channel)) {
    process[channel].write(text);
    return;
  }
  const bytes = Buffer.from(text);
  try {
    for (let written = 0; written < bytes.length; ) {
      written += whenReady(() => writeSync(DESCRIPTORS[channel], bytes, written));
    }
  } catch (error) {
    // A reader such as `head` may leave early.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}

export function writeText(
  channel: Channel,
  language: Language,
  print: (terminal: Terminal) => void,
): void {
  const terminal = new Terminal(language, wantsColour(isTerminal(channel), process.env));
  print(terminal);
  write(channel, terminal.toString());
}
