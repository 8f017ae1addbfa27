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

/** Throws if standard output cannot be written. For standard error there is nobody left to tell. */
export function write(channel: Channel, text: string): void {
  try {
    if (isTerminal(channel)) process[channel].write(text);
    else writeWhole(DESCRIPTORS[channel], Buffer.from(text));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A reader such as `head` may leave early.
    if (channel === "stderr" || code === "EPIPE") return;
    throw new Error(`Standard output cannot be written (${message}).`);
  }
}

function writeWhole(descriptor: number, bytes: Buffer): void {
  for (let written = 0; written < bytes.length; ) {
    written += whenReady(() => writeSync(descriptor, bytes, written));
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
