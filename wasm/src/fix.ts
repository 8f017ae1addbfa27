import type { Fix, SourceFile, TextEdit } from "./report.ts";

/** Returns the files with the fix applied. They must be the files that were analysed. */
export function applyFix(files: readonly SourceFile[], fix: Pick<Fix, "edits">): SourceFile[] {
  const missing = fix.edits.find(({ span }) => !files.some((file) => file.name === span.file));
  if (missing) throw new RangeError(`The fix edits ${missing.span.file}, which was not given.`);
  return files.map((file) => {
    const edits = fix.edits.filter(({ span }) => span.file === file.name);
    return edits.length === 0 ? file : { ...file, text: applyEdits(file, edits) };
  });
}

function applyEdits({ name, text }: SourceFile, edits: TextEdit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits.sort((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)) {
    if (edit.span.start < copied || edit.span.end > text.length) {
      throw new RangeError(`The fix does not fit ${name}. Analyse the current text again.`);
    }
    result += text.slice(copied, edit.span.start) + edit.text;
    copied = edit.span.end;
  }
  return result + text.slice(copied);
}
