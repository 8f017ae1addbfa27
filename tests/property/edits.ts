import type { Random } from "../conformance/generate/random.ts";

/** Coarse enough that a gap may stand between any two, and text blocks and operators stay whole. */
const TOKEN =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*\n?|\/\*[\s\S]*?\*\/|non-sealed|@?\d[\w.]*(?:(?<=[eE])[-+]\w+)?|@?[\p{L}\w$]+|\.\.\.|\.\d\w*|(?:(?!\/[/*])[-+*/%&|^!=<>:])+|\S/gu;
const GAPS = [" ", "\n", "\r\n", "\t", "\n\n    ", " /* env.execute(); 注释 😀 */ ", ' // "}\n'];

function tokensOf(text: string): string[] {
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

const ODD_VALUES = ["null", "0", "-1", "2147483647", "-2147483648", '""', "1.5", "this", "x -> x"];
const CALL_NAME = /(?<=\.)[a-z]\w*(?=\()/g;
const PLAIN_CALL = /\.[a-z]\w*\([^()\n]*\)/g;
const ARGUMENT = /(?<=\(|, )(?:[\w.]+|"[^"\n]*")(?=[,)])/g;
const CLASS_NAME = /(?<![.\w])[A-Z][a-z]\w+/g;
const STATEMENT = /^ {4,}\w.*;$/gm;

/** A program that still parses, but whose calls get what they do not expect. */
export function misuse(java: string, donor: string, random: Random): string {
  const any = (text: string, pattern: RegExp) => random.pick(text.match(pattern) ?? [""]);
  const changes: [RegExp, (found: string) => string][] = [
    [ARGUMENT, () => random.pick(ODD_VALUES)],
    [ARGUMENT, () => any(java, ARGUMENT)],
    [ARGUMENT, (found) => random.pick(["", `${found}, ${found}`])],
    [CALL_NAME, () => any(random.pick([java, donor]), CALL_NAME)],
    [PLAIN_CALL, (found) => found + any(random.pick([java, donor]), PLAIN_CALL)],
    [PLAIN_CALL, () => ""],
    [CLASS_NAME, () => any(random.pick([java, donor]), CLASS_NAME)],
    [STATEMENT, () => any(random.pick([java, donor]), STATEMENT)],
  ];
  let text = java;
  for (let left = random.int(1, 4); left > 0; left--) {
    const [pattern, change] = random.pick(changes);
    const places = [...text.matchAll(pattern)];
    if (places.length === 0) continue;
    const { index, 0: found } = random.pick(places);
    text = text.slice(0, index) + change(found) + text.slice(index + found.length);
  }
  return text;
}
