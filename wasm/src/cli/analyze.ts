/** `joblens analyze`. */

import type { Joblens } from "../joblens.ts";
import type { Report, Request } from "../report.ts";
import { type AnalysedProject, analysePlan } from "../team/analyze_project.ts";
import { type Plan, planJobs } from "../team/plan.ts";
import { writeDocument, writeErrors, writeJson, writeRendered } from "./answers.ts";
import { type Arguments, UsageError } from "./arguments.ts";
import { checkCiOptions, exitCode } from "./ci/gate.ts";
import { joinMarkdown } from "./ci/markdown.ts";
import { joinSarif, sarifOptions } from "./ci/sarif.ts";
import { printDiagnostic, sourcesOf } from "./diagnostics.ts";
import { readInputs, withSupplied } from "./inputs.ts";
import { FORMATS, givenProject, jobIndex, loadCore, onlyOne, SITE } from "./jobs.ts";
import { write, writeText } from "./output.ts";
import { loadPageFormats, PAGE_VIEWS } from "./page_formats.ts";
import { refusalOf } from "./refusals.ts";
import { printReport } from "./report_text.ts";

type Format = (typeof FORMATS)[number] | "svg" | "html";

function checkOptions(args: Arguments, format: Format): void {
  if (jobIndex(args) !== undefined && (format === "text" || format === "json")) {
    throw new UsageError(`--format ${format} shows every job. Use --main to choose an entry.`);
  }
  if (args.text("theme") !== undefined && format !== "svg") {
    throw new UsageError("--theme is for --format svg.");
  }
  if (args.text("view") !== undefined && format !== "svg" && format !== "html") {
    throw new UsageError("--view is for --format svg and html.");
  }
  checkCiOptions(args, format);
}

export function analyze(args: Arguments): number {
  const format = args.choice("format", [...FORMATS, "svg", "html"]) ?? "text";
  const detail = args.choice("detail", ["auto", "full", "none"]);
  checkOptions(args, format);
  const settings = { ...args.settings(), detail };
  let plan: Plan;
  try {
    plan = planJobs({
      ...settings,
      files: withSupplied(readInputs(args.paths, args.reading), settings),
      project: givenProject(args),
    });
  } catch (error) {
    // A program that asks for JSON or SARIF gets that even for input that could not be read.
    const diagnostics = [refusalOf(error, args.language)];
    if (format === "json")
      return writeJson({ ...loadCore().analyze({ ...settings, files: [] }), diagnostics });
    if (format === "sarif") writeDocument(joinSarif([], diagnostics, sarifOptions(args, 0)));
    throw error;
  }
  const joblens = loadCore();
  const project = analysePlan(joblens, plan, args.language);
  const { report } = project;
  if (format === "json") writeJson(report);
  else if (format === "text") writeReports(args, plan, project);
  else if (format === "sarif" || format === "markdown") writeJoined(args, format, joblens, project);
  else if (format === "svg" || format === "html") {
    writePageFormat(args, format, joblens, onlyOne(project.jobs));
  } else {
    const request = { ...onlyOne(project.jobs).request, job: jobIndex(args) };
    writeRendered(joblens, request, joblens.render({ ...request, format }));
  }
  return exitCode(args, plan, { ...report, certain: report.jobs.every((job) => job.certain) });
}

function writeReports(args: Arguments, plan: Plan, { jobs, remarks, report }: AnalysedProject) {
  writeText(report.status === 2 ? "stderr" : "stdout", args.language, (terminal) => {
    for (const job of jobs) {
      if (jobs.length > 1) terminal.heading(job.name ?? "");
      printReport(terminal, job.report, job.request.files);
    }
    const sources = sourcesOf(plan.project ? [plan.project.file] : []);
    for (const remark of remarks) printDiagnostic(terminal, remark, sources);
  });
}

function writeJoined(
  args: Arguments,
  format: "sarif" | "markdown",
  joblens: Joblens,
  { jobs, remarks, report }: AnalysedProject,
): void {
  const job = jobIndex(args);
  if (job !== undefined) requireJob(job, onlyOne(jobs).report);
  const options = sarifOptions(args, 0);
  const sections = jobs.map(({ name, request }) => ({
    name: jobs.length > 1 ? name : undefined,
    text: joblens.render({ ...request, format, job, sarifLevel: options.level }).text,
  }));
  const texts = sections.map(({ text }) => text);
  // SARIF can hold a refusal. Markdown then has nothing to show.
  if (format === "sarif") writeDocument(joinSarif(texts, remarks, options));
  else if (report.jobs.length > 0) writeDocument(joinMarkdown(sections, remarks, args.language));
  const files = jobs[0]?.request.files ?? [];
  if (report.status !== 0) writeErrors(report.diagnostics, { files, language: args.language });
}

function requireJob(index: number, { jobs }: Report): void {
  if (jobs.length > 0 && index >= jobs.length) {
    throw new UsageError(`--job takes a number from 1 to ${jobs.length} here.`);
  }
}

function writePageFormat(
  args: Arguments,
  format: "svg" | "html",
  joblens: Joblens,
  { request, report }: { request: Request; report: Report },
): void {
  const choice = {
    job: jobIndex(args) ?? 0,
    view: args.choice("view", PAGE_VIEWS),
    theme: args.choice("theme", ["light", "dark"]) ?? "light",
  };
  if (report.status !== 0) writeErrors(report.diagnostics, request);
  if (report.status === 2 || report.jobs.length === 0) return;
  requireJob(choice.job, report);
  const formats = loadPageFormats(SITE);
  if (format === "svg") writeDocument(formats.drawing(joblens, request, report, choice));
  else write("stdout", formats.page(SITE, request, choice));
}
