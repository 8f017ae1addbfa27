import type { Diagnostic, Fix, Note, Severity, SourceFile, Span } from "../report.ts";
import { displayWidth, escapeControls, type Part, type Style, type Terminal } from "./terminal.ts";

/** How much of a long line is shown on each side of a span's start, in UTF-16 units. */
const CONTEXT = 100;
const COLOURS: Record<Severity, Style> = { error: "red", warning: "yellow", note: "cyan" };

export type Sources = ReadonlyMap<string, string>;

export function sourcesOf(files: readonly SourceFile[]): Sources {
  return new Map(files.map((file) => [file.name, file.text]));
}

/** A short place to put after a name: the file's own name and the line. */
export function shortPlace(span: Span | undefined): Part {
  return ["dim", span ? `  ${span.file.replace(/.*[\\/]/, "")}:${span.line}` : ""];
}

/** `file:line:column: severity: message [code]`, which editors and CI systems know how to read. */
export function printDiagnostic(terminal: Terminal, diagnostic: Diagnostic, sources: Sources) {
  const { severity, spans, code, message } = diagnostic;
  terminal.gap();
  terminal.line(
    ["bold", spans[0] ? `${place(spans[0])}: ` : ""],
    [COLOURS[severity], `${terminal.labels.severity[severity]}: `],
    ["bold", message],
    ["dim", ` [${code}]`],
  );
  spans.forEach((span, index) => {
    // A JAR has no text to show a second place in.
    if (index > 0 && !sources.has(span.file)) return;
    if (index > 0) terminal.line(`  ${place(span)}:`);
    printExcerpt(terminal, span, sources, COLOURS[severity]);
  });
  const shown = new Set(spans.map(lineOf));
  for (const note of diagnostic.notes) {
    printNote(terminal, note);
    if (!note.span || shown.has(lineOf(note.span))) continue;
    shown.add(lineOf(note.span));
    printExcerpt(terminal, note.span, sources, COLOURS.note);
  }
  for (const fix of diagnostic.fixes) printFix(terminal, fix);
  if (diagnostic.advice)
    terminal.line(["cyan", `  ${terminal.labels.advice}: `], diagnostic.advice);
}

function lineOf(span: Span): string {
  return `${span.file}:${span.line}`;
}

function place(span: Span): string {
  return `${lineOf(span)}:${span.column}`;
}

function printNote(terminal: Terminal, { message, span }: Note): void {
  const where = span ? `${place(span)}: ` : "";
  terminal.line(`  ${where}`, ["cyan", `${terminal.labels.severity.note}: `], message);
}

function printFix(terminal: Terminal, fix: Fix): void {
  const { labels } = terminal;
  terminal.line(["green", `  ${labels.fix}: `], fix.message, shortPlace(fix.edits[0]?.span));
  for (const effect of fix.effects)
    terminal.line(["dim", `    ${labels.effect}: `], effect.message);
}

function printExcerpt(terminal: Terminal, span: Span, sources: Sources, colour: Style): void {
  const text = sources.get(span.file);
  if (text === undefined) return;
  const head =
    text
      .slice(Math.max(0, span.start - CONTEXT), span.start)
      .split(/[\r\n]/)
      .pop() ?? "";
  const tail = text.slice(span.start, span.start + CONTEXT).split(/[\r\n]/)[0] ?? "";
  const before = (head.length === CONTEXT ? "…" : "") + visible(head);
  const after = visible(tail) + (tail.length === CONTEXT ? "…" : "");
  const marked = displayWidth(visible(tail.slice(0, span.end - span.start)));
  const gutter = String(span.line).padStart(5);
  terminal.line(["dim", `${gutter} | `], before + after);
  terminal.line(["dim", `${" ".repeat(gutter.length)} | `], " ".repeat(displayWidth(before)), [
    colour,
    "^".padEnd(marked, "~"),
  ]);
}

function visible(text: string): string {
  return escapeControls(text.replaceAll("\t", "    "));
}
