/** Input that cannot be read never reaches the core. These put the reason into its answers. */

import { InputError } from "../input/errors.ts";
import type { Comparison, Diagnostic, Language, SourceFile } from "../report.ts";
import { readInputs } from "./inputs.ts";

export interface Reading {
  files: SourceFile[];
  refusal?: Diagnostic;
}

export function readOrRefuse(paths: string[], language: Language): Reading {
  try {
    return { files: readInputs(paths) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = error.messageIn(language);
    const { code } = error;
    return {
      files: [],
      refusal: { code, severity: "error", message, spans: [], notes: [], fixes: [] },
    };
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
