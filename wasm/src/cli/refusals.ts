/** Input that cannot be read never reaches the core. These put the reason into its answers. */

import { InputError } from "../input/errors.ts";
import type { Comparison, Diagnostic, Language, SourceFile } from "../report.ts";
import { Remark } from "../team/words.ts";
import type { Arguments } from "./arguments.ts";
import { readInputs } from "./inputs.ts";

export interface Reading {
  files: SourceFile[];
  refusal?: Diagnostic;
}

/** Throws any error that is not about the input. */
export function refusalOf(error: unknown, language: Language): Diagnostic {
  if (error instanceof Remark) return error.in(language);
  if (!(error instanceof InputError)) throw error;
  const message = error.messageIn(language);
  return { code: error.code, severity: "error", message, spans: [], notes: [], fixes: [] };
}

export function readOrRefuse(paths: string[], options: Arguments["reading"]): Reading {
  try {
    return { files: readInputs(paths, options) };
  } catch (error) {
    return { files: [], refusal: refusalOf(error, options.language) };
  }
}

/** The core saw a side without files, and has named that side. */
export function explainSide(comparison: Comparison, side: "old" | "new", { refusal }: Reading) {
  if (!refusal) return;
  comparison[side].diagnostics = [refusal];
  for (const diagnostic of comparison.diagnostics) {
    if (diagnostic.side === side)
      diagnostic.notes = [{ code: refusal.code, message: refusal.message }];
  }
}
