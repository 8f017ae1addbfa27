import { join } from "node:path";
import type { Joblens } from "joblens";
import { savepointExamples } from "../../tests/savepoints/examples.ts";
import { brokenJars } from "../../tests/support/class_files.ts";
import { ROOT, ScriptError } from "../setup/process.ts";
import { type Example, readExamples, triggeredBy } from "./examples.ts";

export const DIAGNOSTICS_PAGE = join(ROOT, "docs/diagnostics.md");

const INTRODUCTION = `# Diagnostics

<!-- Generated from tests/diagnostics by \`npm run docs\`. -->

Each diagnostic has a code, which the command shows in brackets and a report holds in \`code\`. Every
entry below quotes what Joblens says about its example. Refusals with \`limit.\` codes are in
[Limits](limits.md). Those for unreadable bytes and malformed requests are in
[API and command](api.md#errors).`;

export function diagnosticsPage(joblens: Joblens): string {
  const examples = readExamples();
  const areas = [...new Set(examples.map(areaOf))];
  const sections = areas.flatMap((area) => [
    `## ${area}`,
    ...examples
      .filter((example) => areaOf(example) === area)
      .map((example) => entry(example, joblens)),
  ]);
  const contents = areas.map((area) => `[${area}](#${area})`).join(" · ");
  return `${[INTRODUCTION, contents, ...sections].join("\n\n")}\n`;
}

function areaOf({ code }: Example): string {
  return code.replace(/\..*/, "");
}

function sourceOf({ code, file }: Example): string {
  if (code in savepointExamples) return "../savepoints/examples.ts";
  return code in brokenJars ? "../support/class_files.ts" : file;
}

function entry(example: Example, joblens: Joblens): string {
  const diagnostic = triggeredBy(example, joblens);
  if (!diagnostic) throw new ScriptError(`${example.file} does not trigger ${example.code}.`);
  const link = (title: string, file: string) => `[${title}](../tests/diagnostics/${file})`;
  const references = [
    link("Example", sourceOf(example)),
    example.old && `compared with ${link("its old version", example.old)}`,
    example.options && `with \`${example.options}\``,
  ];
  return [
    `### \`${example.code}\``,
    escapeTags(example.explanation),
    `${references.filter(Boolean).join(", ")}:`,
    `\`\`\`text\n${diagnostic.severity}: ${diagnostic.message}\n\`\`\``,
  ].join("\n\n");
}

/** Outside code spans, Markdown would take `List<String>` for HTML. */
function escapeTags(text: string): string {
  return text.replace(/`[^`]*`|</g, (found) => (found === "<" ? "\\<" : found));
}
