import type { Assumption, Job, Report, SourceFile } from "../report.ts";
import { printChains } from "./chains.ts";
import { printDiagnostic, shortPlace, sourcesOf } from "./diagnostics.ts";
import { printFunctions } from "./functions.ts";
import { printReading, printSkipped } from "./project_text.ts";
import { printSavepoint } from "./savepoint_text.ts";
import { printStates } from "./states_text.ts";
import type { Terminal } from "./terminal.ts";

export function printReport(terminal: Terminal, report: Report, files: SourceFile[]): void {
  const analysed = report.jobs.length > 0;
  const isSavepoint = report.input === "savepoint";
  if (analysed) {
    const java = isSavepoint ? "" : ` Java ${report.java}.`;
    terminal.line(["bold", report.flinkReason.message], ["dim", java]);
  }
  printReading(terminal, report);
  for (const job of report.jobs) (isSavepoint ? printSavepoint : printJob)(terminal, job);
  // For a lone file without a job, the error says the same.
  if (analysed || files.length > 1) printSkipped(terminal, report.skipped);
  printAssumptions(terminal, report.assumptions);
  const sources = sourcesOf(files);
  report.diagnostics.forEach((diagnostic, index) => {
    printDiagnostic(terminal, diagnostic, sources);
    const lesson = report.traces?.find((trace) => trace.diagnostic === index)?.lesson;
    if (lesson) terminal.line(["dim", `  ${terminal.labels.lesson(lesson)}`]);
  });
  if (analysed && report.status !== 2 && !isSavepoint) printConclusion(terminal, report);
}

function printJob(terminal: Terminal, job: Job): void {
  const { labels } = terminal;
  const counts = [labels.chains(job.vertices.length)];
  const tasks = job.hidesSlotGroups ? labels.leastTasks : labels.tasks;
  if (job.tasks > 0) counts.push(tasks(job.tasks, job.slots));
  if (job.mode === "BATCH") counts.push(job.mode);
  if (job.flink) counts.push(`Flink ${job.flink}`);
  terminal.gap();
  terminal.line(
    ["bold", [labels.job, job.entry, job.name && `"${job.name}"`].filter(Boolean).join(" ")],
    job.vertices.length > 0 ? `: ${counts.join(", ")}` : "",
    ["yellow", job.certain ? "" : ` (${labels.uncertain})`],
  );
  printChains(terminal, job);
  printFunctions(terminal, job.functions);
  printStates(terminal, job.operators);
  if (!job.failure) return;
  const { exception, message, file, line } = job.failure;
  terminal.gap();
  terminal.line(
    ["red", `  ${labels.throws} `],
    ["bold", exception],
    ["dim", file && line ? `  ${file}:${line}` : ""],
  );
  terminal.line(`    ${message}`);
}

export function printAssumptions(
  terminal: Terminal,
  all: Assumption[],
  side?: "old" | "new",
): void {
  const { labels } = terminal;
  const flag = side ? `--${side}-assume` : "--assume";
  const open = all.filter((assumption) => !assumption.overridden);
  const shown = open.filter((assumption) => assumption.matters);
  if (shown.length === 0) return;
  terminal.gap();
  terminal.line(["bold", labels.assumptions], side ? ` (${labels.sides[side]})` : "");
  for (const { id, message, span, choices, overridable } of shown) {
    terminal.line(`  ${message}`, shortPlace(span));
    if (!overridable) continue;
    const answers = choices.length > 0 ? `  (${choices.join(", ")})` : "";
    const value = id.startsWith("file:") ? "FILE" : "VALUE";
    terminal.line(["cyan", `    ${flag} ${shellQuote(`${id}=${value}`)}`], answers);
  }
  const others = open.length - shown.length;
  if (others > 0) terminal.line(["dim", `  ${labels.otherAssumptions(others)}`]);
}

function shellQuote(text: string): string {
  return /^[\w.:=@/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function printConclusion(terminal: Terminal, report: Report): void {
  const { status, partial, input, jobs, diagnostics } = report;
  const { labels } = terminal;
  const isCode = !/description|plan/.test(input);
  terminal.gap();
  if (status === 0) terminal.line(["dim", isCode ? labels.checked : labels.checkedAsStated]);
  if (partial) terminal.line(["yellow", labels.partial]);
  else if (status === 1) terminal.line(["red", labels.rejected]);
  else if (jobs.some(({ failure }) => failure)) terminal.line(["yellow", labels.onlyAccepted]);
  else if (diagnostics.some(({ severity }) => severity === "warning"))
    terminal.line(["yellow", labels.acceptedWithWarnings]);
  else if (jobs.every((job) => job.certain)) terminal.line(["green", labels.accepted]);
  else terminal.line(["yellow", labels.acceptedIfAssumed]);
}
