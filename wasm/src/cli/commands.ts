import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { type DescribeRequest, Joblens, type Rendered } from "../joblens.ts";
import type { Diagnostic, Report, Request } from "../report.ts";
import { type Arguments, COMPARE_OPTIONS, JOB_OPTIONS, UsageError } from "./arguments.ts";
import { printComparison } from "./comparison_text.ts";
import { printDiagnostic, sourcesOf } from "./diagnostics.ts";
import * as help from "./help.ts";
import { readInputs } from "./inputs.ts";
import { stringifyInPieces } from "./json_pieces.ts";
import { write, writeText } from "./output.ts";
import { explainSide, readOrRefuse } from "./refusals.ts";
import { printReport } from "./report_text.ts";
import { serveSite } from "./site.ts";
import { escapeControlsInDocument } from "./terminal.ts";

interface Command {
  help: string;
  options: string[];
  /** Returns the exit code. */
  run(args: Arguments): number | Promise<number>;
}

const FORMATS = ["text", "json", "mermaid", "dot", "sarif", "markdown"] as const;

export const commands = new Map<string, Command>([
  [
    "analyze",
    { help: help.analyze, options: [...JOB_OPTIONS, "format", "job", "detail"], run: analyze },
  ],
  ["compare", { help: help.compare, options: [...COMPARE_OPTIONS, "format"], run: compare }],
  ["describe", { help: help.describe, options: [...JOB_OPTIONS, "job"], run: describe }],
  ["serve", { help: help.serve, options: ["port", "host"], run: serve }],
]);

/** The command is bundled as wasm/dist/cli.cjs, beside the module. */
function loadCore(): Joblens {
  // V8 would optimise code that a short run never calls again, at a third of the process's memory.
  setFlagsFromString("--wasm-tiering-budget=500000000");
  return new Joblens(readFileSync(join(__dirname, "joblens.wasm")));
}

function analyze(args: Arguments): number {
  const format = args.choice("format", FORMATS) ?? "text";
  const detail = args.choice("detail", ["auto", "full", "none"]);
  const job = jobIndex(args);
  if (job !== undefined && (format === "text" || format === "json")) {
    throw new UsageError(`--format ${format} shows every job. Use --main to choose an entry.`);
  }
  const settings = { ...args.settings(), detail };
  const joblens = loadCore();
  if (format === "json") {
    // A program that asks for JSON gets a report even for input that could not be read.
    const { files, refusal } = readOrRefuse(args.paths, args.language);
    const report = joblens.analyze({ ...settings, files });
    return writeJson(refusal ? { ...report, diagnostics: [refusal] } : report);
  }

  const request = { ...settings, job, files: readInputs(args.paths) };
  if (format !== "text") {
    return writeRendered(
      joblens,
      request,
      joblens.render({ ...request, format }),
      format === "sarif",
    );
  }
  const report = joblens.analyze(request);
  writeText(report.status === 2 ? "stderr" : "stdout", args.language, (terminal) =>
    printReport(terminal, report, request.files),
  );
  return report.status;
}

function compare(args: Arguments): number {
  const format = args.choice("format", FORMATS) ?? "text";
  const [oldPath, newPath] = args.paths;
  if (oldPath === undefined || newPath === undefined || args.paths.length > 2) {
    throw new UsageError("compare takes two paths, OLD and NEW.");
  }
  const settings = { old: args.settings("old-"), new: args.settings("new-") };
  const before = readOrRefuse([oldPath], args.language);
  const after = newPath === oldPath ? before : readOrRefuse([newPath], args.language);
  const request = {
    old: { ...settings.old, files: before.files },
    new: { ...settings.new, files: after.files },
    language: args.language,
  };
  const joblens = loadCore();
  if (format !== "text" && format !== "json" && !before.refusal && !after.refusal) {
    const { text, status } = joblens.renderComparison({ ...request, format });
    if (status !== 2 || format === "sarif") writeDocument(text);
    if (status === 0) return 0;
  }
  const comparison = joblens.compare(request);
  explainSide(comparison, "old", before);
  explainSide(comparison, "new", after);
  if (format === "json") return writeJson(comparison);
  writeText(
    comparison.status === 2 || format !== "text" ? "stderr" : "stdout",
    args.language,
    (terminal) => printComparison(terminal, comparison, request),
  );
  return comparison.status;
}

function describe(args: Arguments): number {
  const job = jobIndex(args);
  const request = { ...args.settings(), job, files: readInputs(args.paths) };
  const joblens = loadCore();
  return writeRendered(joblens, request, joblens.describe(request));
}

async function serve(args: Arguments): Promise<number> {
  if (args.paths.length > 0) throw new UsageError("serve takes no path. Drop files on the page.");
  const root = join(__dirname, "../../web/dist");
  const host = args.text("host") ?? "127.0.0.1";
  const address = await serveSite(root, host, args.integer("port", 0, 65535));
  write("stdout", `Joblens is at ${address} (Ctrl+C stops it)\n`);
  return 0;
}

function jobIndex(args: Arguments): number | undefined {
  const number = args.integer("job", 1, 9999);
  return number === undefined ? undefined : number - 1;
}

function writeDocument(text: string): void {
  if (text) write("stdout", `${escapeControlsInDocument(text).trimEnd()}\n`);
}

/** Standard output holds the document alone, so the reasons for a bad exit code go beside it. */
function writeErrors(diagnostics: Diagnostic[], request: Pick<Request, "files" | "language">) {
  const sources = sourcesOf(request.files);
  writeText("stderr", request.language ?? "en", (terminal) => {
    for (const diagnostic of diagnostics) {
      if (diagnostic.severity === "error") printDiagnostic(terminal, diagnostic, sources);
    }
  });
}

function writeJson(answer: Pick<Report, "status" | "diagnostics">): number {
  stringifyInPieces(answer, (piece) => write("stdout", escapeControlsInDocument(piece)));
  write("stdout", "\n");
  if (answer.status === 2) writeErrors(answer.diagnostics, { files: [] });
  return answer.status;
}

function writeRendered(
  joblens: Joblens,
  request: DescribeRequest,
  answer: Rendered,
  isSarif = false,
) {
  const { text, status } = answer;
  const report = status === 0 ? undefined : joblens.analyze(request);
  if (report && report.status !== status) {
    const count = report.jobs.length;
    const noSuchJob = (request.job ?? 0) >= count;
    throw new UsageError(noSuchJob ? `--job takes a number from 1 to ${count} here.` : text);
  }
  // SARIF can hold a refusal. The other formats have nothing to draw.
  if (status !== 2 || isSarif) writeDocument(text);
  if (report) writeErrors(report.diagnostics, request);
  return status;
}
