import type { Diagnostic, Note, Report, SourceFile, Span } from "../../wasm/src/report.ts";
import { entriesOf, placeholdersOf } from "../structure/catalogue.ts";

const placeholders = new Map(entriesOf("en").map(([code, text]) => [code, placeholdersOf(text)]));

/** What is wrong with a report, whatever the input was. */
export function flawsOf(report: Report, files: SourceFile[]): string[] {
  const errors = report.diagnostics.filter(({ severity }) => severity === "error");
  const flaws = report.diagnostics
    .filter(({ code }) => code.startsWith("internal"))
    .map(({ message }) => message);
  if (report.status !== 0 && errors.length === 0)
    flaws.push(`status ${report.status} with no error`);
  if (report.status !== 2 && report.jobs.length === 0) flaws.push("no job, and no refusal");
  if (report.partial && report.jobs.some((job) => job.certain)) flaws.push("partial but certain");
  for (const { code, fixes, advice } of report.diagnostics.filter(needsNextStep)) {
    if ((fixes.length === 0) !== (advice !== undefined))
      flaws.push(`${code} needs a fix or advice`);
  }
  for (const item of objectsIn(report)) {
    if ("code" in item && !isRendered(item as Note | Skipped))
      flaws.push(`bad text ${JSON.stringify(item)}`);
    if ("column" in item && !fits(item as Span, files))
      flaws.push(`bad span ${JSON.stringify(item)}`);
  }
  return flaws;
}

/** A job's failure, as against a fault in its text, or an accidental break. */
function needsNextStep({ code, severity }: Diagnostic): boolean {
  const isFailure =
    severity === "error" && /^(graph\.|java\.uncaught|description\.failure)/.test(code);
  return isFailure || code.startsWith("closure.") || code === "break.accidental";
}

type Skipped = { code: string; reason: string };

function isRendered(item: Note | Skipped): boolean {
  const message = "message" in item ? item.message : item.reason;
  const unfilled = (name: string) =>
    message.includes(`{${name}}`) && !message.includes(`\${${name}}`);
  return placeholders.get(item.code)?.some(unfilled) === false;
}

function objectsIn(root: object): object[] {
  const found = [root];
  for (const item of found) {
    for (const value of Object.values(item)) {
      if (typeof value === "object" && value !== null) found.push(value);
    }
  }
  return found;
}

function fits({ file, start, end, line, column }: Span, files: SourceFile[]): boolean {
  const text = files.find(({ name }) => name === file)?.text;
  if (text === undefined || start > end || end > text.length) return false;
  const lines = text.slice(0, start).split(/\r\n?|\n/);
  return lines.length === line && lines.at(-1)?.length === column - 1;
}

/** The results that must not depend on where in the text things stand. */
export function essenceOf({ status, flink, partial, jobs, diagnostics }: Report) {
  return {
    status,
    flink,
    partial,
    diagnostics: diagnostics.map(({ code, fixes }) => `${code}, ${fixes.length} fixes`).sort(),
    jobs: jobs.map(({ certain, vertices, edges, functions, failure }) => ({
      certain,
      vertices,
      edges: edges.map(({ verdict, failed, reason }) => [verdict, failed, reason.code]),
      functions: functions.map((item) => [item.class, item.verdict]),
      failure: failure && [failure.exception, failure.message, failure.notSerializable],
    })),
  };
}
