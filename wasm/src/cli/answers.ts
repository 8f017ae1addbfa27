/** Writes an answer that is a document, with the reasons for a bad exit code beside it. */

import type { DescribeRequest, Joblens, Rendered } from "../joblens.ts";
import type { Diagnostic, Report, Request } from "../report.ts";
import { UsageError } from "./arguments.ts";
import { printDiagnostic, sourcesOf } from "./diagnostics.ts";
import { stringifyInPieces } from "./json_pieces.ts";
import { write, writeText } from "./output.ts";
import { escapeControlsInDocument } from "./terminal.ts";

export function writeDocument(text: string): void {
  if (text) write("stdout", `${escapeControlsInDocument(text).trimEnd()}\n`);
}

/** Standard output holds the document alone, so the reasons for a bad exit code go beside it. */
export function writeErrors(
  diagnostics: Diagnostic[],
  request: Pick<Request, "files" | "language">,
) {
  const sources = sourcesOf(request.files);
  writeText("stderr", request.language ?? "en", (terminal) => {
    for (const diagnostic of diagnostics) {
      if (diagnostic.severity === "error") printDiagnostic(terminal, diagnostic, sources);
    }
  });
}

export function writeJson(answer: Pick<Report, "status" | "diagnostics">): number {
  stringifyInPieces(answer, (piece) => write("stdout", escapeControlsInDocument(piece)));
  write("stdout", "\n");
  if (answer.status === 2) writeErrors(answer.diagnostics, { files: [] });
  return answer.status;
}

export function writeRendered(joblens: Joblens, request: DescribeRequest, answer: Rendered) {
  const { text, status } = answer;
  const report = status === 0 ? undefined : joblens.analyze(request);
  if (report && report.status !== status) {
    const count = report.jobs.length;
    const noSuchJob = (request.job ?? 0) >= count;
    throw new UsageError(noSuchJob ? `--job takes a number from 1 to ${count} here.` : text);
  }
  if (status !== 2) writeDocument(text);
  if (report) writeErrors(report.diagnostics, request);
  return status;
}
