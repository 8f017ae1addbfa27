import { filesBelow } from "../property/samples.ts";

export function entriesOf(language: string): [code: string, text: string][] {
  return filesBelow(`core/messages/${language}`, /\.txt$/)
    .flatMap(({ text }) => text.split("\n"))
    .filter((line) => line.trim() && !line.startsWith("#"))
    .map((line) => [line.replace(/ = .*/, ""), line.replace(/^.*? = /, "")]);
}

export function placeholdersOf(text: string): string[] {
  return [...new Set(text.match(/(?<=\{)[A-Za-z]\w*(?=\})/g))].sort();
}

export const coreSource = filesBelow("core", /\.(cpp|h)$/)
  .map(({ text }) => text)
  .join("\n");

/** The arguments of each call that this pattern opens, up to the matching bracket. */
export function callsOf(opening: RegExp): string[] {
  return [...coreSource.matchAll(opening)].map((match) => {
    const start = match.index + match[0].length;
    const pieces = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\/\/.*|([({])|([)}])/g;
    pieces.lastIndex = start;
    for (let depth = 1; depth > 0; ) {
      const piece = pieces.exec(coreSource);
      if (!piece) throw new Error(`Unbalanced: ${coreSource.slice(start, start + 80)}`);
      depth += piece[1] ? 1 : piece[2] ? -1 : 0;
    }
    return coreSource.slice(start, pieces.lastIndex - 1);
  });
}

/** The literal codes that a Message's first argument can be. */
export function codesOf(call: string): string[] {
  return call.split("{")[0]?.match(/(?<=")[a-z][\w-]*\.[\w.-]+(?=")/g) ?? [];
}
