import type { Random } from "../conformance/generate/random.ts";

/** Coarse enough that a gap may stand between any two, and text blocks and operators stay whole. */
const TOKEN =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*\n?|\/\*[\s\S]*?\*\/|non-sealed|@?\d[\w.]*(?:(?<=[eE])[-+]\w+)?|@?[\p{L}\w$]+|\.\.\.|\.\d\w*|(?:(?!\/[/*])[-+*/%&|^!=<>:])+|\S/gu;
const GAPS = [" ", "\n", "\r\n", "\t", "\n\n    ", " /* env.execute(); 注释 😀 */ ", ' // "}\n'];

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** The same Java program, with other white space and other comments. */
export function reformat(java: string, random: Random): string {
  return tokensOf(java)
    .filter((token) => !/^\/[/*]/.test(token))
    .map((token) => token + (random.chance(0.7) ? " " : random.pick(GAPS)))
    .join("");
}

/** A slip of the hand: a few tokens are dropped, repeated or replaced by others of the text. */
export function mangle(text: string, random: Random): string {
  const tokens = tokensOf(text);
  for (let left = random.int(1, 3); left > 0 && tokens.length > 0; left--) {
    const at = random.int(0, tokens.length - 1);
    const from = random.int(0, tokens.length - 1);
    tokens.splice(at, random.int(0, 2), ...tokens.slice(from, from + random.int(0, 2)));
  }
  return tokens.join(" ");
}
