import type { SourceFile, TextEdit } from "../../wasm/src/report.ts";

export function applyEdits(files: SourceFile[], edits: TextEdit[]): SourceFile[] {
  const lastFirst = [...edits].sort((a, b) => a.span.start - b.span.start).reverse();
  return files.map(({ name, text }) => ({
    name,
    text: lastFirst
      .filter(({ span }) => span.file === name)
      .reduce(
        (sofar, { span, text }) => sofar.slice(0, span.start) + text + sofar.slice(span.end),
        text,
      ),
  }));
}
