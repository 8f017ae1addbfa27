import type { Language } from "../report.ts";
import { type Labels, labels } from "./labels.ts";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;
export type Style = keyof typeof STYLES;

/** Controls, line separators and direction overrides: what could rewrite or disguise a line. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** CI runners take these for commands: `##[error]` anywhere, and `::error::` after any indent. */
const INLINE_COMMAND = /#(?=#(?:vso)?\[)/g;
const LINE_COMMAND = /^([^\S\n]*):(?=:)/gm;
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/u;

export function escapeControls(text: string): string {
  return text.replace(UNSAFE, unicodeEscape).replace(INLINE_COMMAND, unicodeEscape);
}

/** For JSON and other formats whose own line breaks and tabs must stay. */
export function escapeControlsInDocument(text: string): string {
  return escapeCommands(
    text.replace(UNSAFE, (char) => ("\n\t".includes(char) ? char : unicodeEscape(char))),
  );
}

function escapeCommands(lines: string): string {
  return lines
    .replace(INLINE_COMMAND, unicodeEscape)
    .replace(LINE_COMMAND, (_, indent) => indent + unicodeEscape(":"));
}

function unicodeEscape(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The number of terminal columns that text takes. */
export function displayWidth(text: string): number {
  let width = 0;
  for (const char of text) width += WIDE.test(char) ? 2 : /\p{M}/u.test(char) ? 0 : 1;
  return width;
}

export function wantsColour(isTerminal: boolean, env: NodeJS.ProcessEnv): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR !== undefined) return !["0", "false"].includes(env.FORCE_COLOR);
  return isTerminal && env.TERM !== "dumb";
}

export type Part = string | [Style, string];

/**
 * Collects lines. All text is escaped on the way in, so users' text cannot drive the terminal
 * or start a line.
 */
export class Terminal {
  readonly labels: Labels;
  readonly #lines: string[] = [];

  constructor(
    language: Language,
    private readonly colour: boolean,
  ) {
    this.labels = labels[language];
  }

  line(...parts: Part[]): void {
    this.#lines.push(parts.map((part) => this.#paint(part)).join(""));
  }

  /** Separates sections: never two blank lines, and none at the top. */
  gap(): void {
    if (this.#lines.at(-1)) this.#lines.push("");
  }

  /** Starts the part of one job among several. */
  heading(title: string): void {
    this.gap();
    this.line(["bold", `== ${title} ==`]);
  }

  toString(): string {
    return `${escapeCommands(this.#lines.join("\n")).trimEnd()}\n`;
  }

  #paint(part: Part): string {
    if (typeof part === "string") return escapeControls(part);
    const text = escapeControls(part[1]);
    return this.colour && text ? `\x1b[${STYLES[part[0]]}m${text}\x1b[0m` : text;
  }
}
