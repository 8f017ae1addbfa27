/** Measures and wraps text with no font at hand, so the page and the command draw alike. */

export interface Font {
  size: number;
  isBold?: boolean;
  isMono?: boolean;
}

/** As styles/paint.css sets them. */
export const FONTS = {
  name: { size: 13 },
  title: { size: 13, isBold: true },
  field: { size: 12, isMono: true },
  caption: { size: 11.5 },
  strong: { size: 11.5, isBold: true },
  small: { size: 11 },
} satisfies Record<string, Font>;

/** Widths in em, a little above those of the system fonts. Any other letter counts as 0.6. */
const WIDTHS: [letters: RegExp, em: number][] = [
  [/[ ijlI.,:;'|!]/, 0.29],
  [/[ftr()[\]/-]/, 0.39],
  [/[mwMW@%]/, 0.92],
  [/[A-Z&]/, 0.7],
];
const ASCII = Array.from(
  { length: 128 },
  (_, code) => WIDTHS.find(([letters]) => letters.test(String.fromCharCode(code)))?.[1] ?? 0.59,
);
const MONO = 0.61;
const BOLD = 1.06;
/** Below it are the alphabets; from it on, arrows, ideographs and emoji. */
const FIRST_WIDE = 0x1100;
/** A name can be a whole SQL plan, or be made to be endless. */
const MAX_LETTERS = 1000;

export function textWidth(text: string, { size, isBold, isMono }: Font): number {
  let em = 0;
  for (const letter of text) {
    const code = letter.codePointAt(0) ?? 0;
    em += code >= FIRST_WIDE ? 1.05 : isMono ? MONO : (ASCII[code] ?? 0.68);
  }
  return em * size * (isBold ? BOLD : 1);
}

const WORD_START =
  /(?<=[ \t\n.$_/,(=-])(?![\s.$_/,(=>-])|(?<=[a-z])(?=[A-Z])|(?<=\p{Ideographic})(?=\p{L})/u;

/** Splits after spaces and punctuation, between the words of camelCase, and between ideographs. */
export function wordsOf(text: string): string[] {
  return text.split(WORD_START);
}

export function shortened(text: string, letters = MAX_LETTERS): string {
  return text.length > letters
    ? `${text.slice(0, letters).replace(/[\ud800-\udbff]$/, "")}…`
    : text;
}

/** The width that text needs if it is to wrap at its spaces and brackets alone. */
export function longestWord(text: string, font: Font): number {
  const words = shortened(text).split(/(?<=[\s(\p{Ideographic}])/u);
  return Math.max(0, ...words.map((word) => textWidth(word, font)));
}

/** The ways to split what is too long for a line, from the best to the last resort. */
const SPLITS = [
  (text: string) => text.split(/(?<=[ \t\n])/),
  (text: string) => text.split(/(?<=[(,])/),
  wordsOf,
  (text: string) => [...text],
];

/** Lines that fit the width. Joined, they are the text again. */
export function wrap(text: string, width: number, font: Font): string[] {
  const fits = (line: string) => textWidth(line.trimEnd(), font) <= width;
  const pieces = (piece: string, level: number): string[] =>
    fits(piece)
      ? [piece]
      : (SPLITS[level]?.(piece).flatMap((each) => pieces(each, level + 1)) ?? [piece]);
  const lines: string[] = [];
  for (const piece of pieces(shortened(text), 0)) {
    const last = lines.at(-1);
    if (last !== undefined && fits(last + piece)) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines;
}
