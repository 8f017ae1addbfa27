/** `joblens compare`. */

import type { Joblens } from "../joblens.ts";
import type { Diagnostic } from "../report.ts";
import {
  type ComparedProjects,
  comparePlans,
  refusedComparison,
} from "../team/compare_projects.ts";
import { writeDocument, writeJson } from "./answers.ts";
import { type Arguments, UsageError } from "./arguments.ts";
import { checkCiOptions, exitCode } from "./ci/gate.ts";
import { fitForComment, joinMarkdown } from "./ci/markdown.ts";
import { joinSarif, sarifOptions } from "./ci/sarif.ts";
import { printComparison } from "./comparison_text.ts";
import { printDiagnostic, sourcesOf } from "./diagnostics.ts";
import { withSupplied } from "./inputs.ts";
import { FORMATS, givenProject, loadCore, onlyOne } from "./jobs.ts";
import { writeText } from "./output.ts";
import { explainSide, readOrRefuse, refusalOf } from "./refusals.ts";

type Format = (typeof FORMATS)[number];

export function compare(args: Arguments): number {
  const format = args.choice("format", FORMATS) ?? "text";
  const [oldPath, newPath] = args.paths;
  if (oldPath === undefined || newPath === undefined || args.paths.length > 2) {
    throw new UsageError("compare takes two paths, OLD and NEW.");
  }
  checkCiOptions(args, format);
  const settings = { old: args.settings("old-"), new: args.settings("new-") };
  const before = readOrRefuse([oldPath], args.reading);
  const after = newPath === oldPath ? before : readOrRefuse([newPath], args.reading);
  const joblens = loadCore();
  let compared: ComparedProjects;
  try {
    compared = comparePlans(joblens, {
      old: { ...settings.old, files: withSupplied(before.files, settings.old) },
      new: {
        ...settings.new,
        files: withSupplied(after.files, settings.new),
        project: givenProject(args),
      },
      language: args.language,
    });
  } catch (error) {
    const refusal = refusalOf(error, args.language);
    if (format === "json") return writeJson(refusedComparison(joblens, refusal));
    writeRefusals(args, format, [refusal]);
    throw error;
  }
  const { comparison, jobs, plan } = compared;
  for (const each of [comparison, ...jobs.map((job) => job.comparison)]) {
    explainSide(each, "old", before);
    explainSide(each, "new", after);
  }
  const unread = [before.refusal ?? [], after.refusal ?? []].flat();
  if (format === "json") writeJson(comparison);
  else {
    if (unread.length > 0) writeRefusals(args, format, unread);
    else if (format !== "text") writeRendered(args, format, joblens, compared);
    if (format === "text" || comparison.status !== 0) writeComparisons(args, format, compared);
  }
  return exitCode(args, plan, comparison);
}

/** A pipeline uploads or posts the document whatever the exit code, so it has to say why. */
function writeRefusals(args: Arguments, format: Format, refusals: Diagnostic[]): void {
  if (format === "sarif") writeDocument(joinSarif([], refusals, sarifOptions(args, 1)));
  if (format === "markdown") writeDocument(joinMarkdown([], refusals, args.language));
}

function writeRendered(
  args: Arguments,
  format: Exclude<Format, "text" | "json">,
  joblens: Joblens,
  { jobs, remarks }: ComparedProjects,
): void {
  if (format === "mermaid" || format === "dot") {
    const { text, status } = joblens.renderComparison({ ...onlyOne(jobs).request, format });
    if (status !== 2) writeDocument(text);
    return;
  }
  const options = sarifOptions(args, 1);
  const render = ({ name, request }: (typeof jobs)[number]) => {
    const now = { ...request.new, sarifLevel: options.level };
    return { name, text: joblens.renderComparison({ ...request, new: now, format }).text };
  };
  // The worst first, since a long comment loses its end.
  const sections = [...jobs].sort((a, b) => b.comparison.status - a.comparison.status).map(render);
  const texts = sections.map(({ text }) => text);
  writeDocument(
    format === "sarif"
      ? joinSarif(texts, remarks, options)
      : fitForComment(joinMarkdown(sections, remarks, args.language), args.language),
  );
}

function writeComparisons(args: Arguments, format: Format, compared: ComparedProjects): void {
  const { comparison, jobs, plan, remarks } = compared;
  const channel = comparison.status === 2 || format !== "text" ? "stderr" : "stdout";
  writeText(channel, args.language, (terminal) => {
    for (const job of jobs) {
      if (job.name !== undefined && plan.jobs.length > 1) terminal.heading(job.name);
      printComparison(terminal, job.comparison, job.request);
    }
    const sources = sourcesOf(plan.project ? [plan.project.file] : []);
    for (const remark of remarks) printDiagnostic(terminal, remark, sources);
  });
}
