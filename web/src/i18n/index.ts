import type { Language } from "joblens/core";
import { EngineError } from "../engine/engine.ts";
import { UnreadableError } from "../state/stored.ts";
import { compiledStrings } from "./compiled.ts";
import { embedStrings } from "./embed.ts";
import { en } from "./en.ts";
import { pictureStrings } from "./pictures.ts";
import { projectStrings } from "./project.ts";
import { savepointStrings } from "./savepoint.ts";
import { stateStrings } from "./states.ts";
import { zh } from "./zh.ts";

export type Strings = typeof en &
  typeof pictureStrings.en &
  typeof embedStrings.en &
  typeof stateStrings.en &
  typeof compiledStrings.en &
  typeof projectStrings.en &
  typeof savepointStrings.en;

export const strings: Record<Language, Strings> = {
  en: {
    ...en,
    ...pictureStrings.en,
    ...embedStrings.en,
    ...stateStrings.en,
    ...compiledStrings.en,
    ...projectStrings.en,
    ...savepointStrings.en,
  },
  zh: {
    ...zh,
    ...pictureStrings.zh,
    ...embedStrings.zh,
    ...stateStrings.zh,
    ...compiledStrings.zh,
    ...projectStrings.zh,
    ...savepointStrings.zh,
  },
};

/** The first of the language tags, and then of the browser's, that there is a translation for. */
export function pickLanguage(...tags: (string | null | undefined)[]): Language {
  const bases = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0]);
  return bases.find((base) => base === "en" || base === "zh") ?? "en";
}

export function explain(error: unknown, text: Strings): string {
  if (error instanceof UnreadableError) return text.unreadable[error.kind];
  if (error instanceof EngineError && error.kind !== "refused") {
    return text.engine[error.kind](error.message);
  }
  return error instanceof Error ? error.message : String(error);
}
