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

/** The literal codes in the first argument of each call that this pattern opens. */
export function codesAfter(opening: RegExp): string[] {
  return [...coreSource.matchAll(new RegExp(`${opening.source}([^{),;]*)`, "g"))].flatMap(
    ([, argument]) => argument?.match(/(?<=")[a-z][\w-]*\.[\w.-]+(?=")/g) ?? [],
  );
}
