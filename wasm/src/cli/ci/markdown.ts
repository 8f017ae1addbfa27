/** Joins the core's Markdown of each job into one document. */

import type { Diagnostic, Language } from "../../report.ts";
import { labels } from "../labels.ts";

/** GitHub refuses a comment of more than 65,536 characters. */
const MOST_COMMENT_LENGTH = 65_000;
const DETAILS = /^<details>$[\s\S]*?^<\/details>$/gm;

/** As in the core: no markup, and no link or notification from an address, a name or a number. */
function plain(text: string): string {
  return text
    .replace(/\p{Cc}/gu, " ")
    .replace(/[\\`*_[\]<>|&~$#!@]/g, "\\$&")
    .replace(/[@#]|:(?=\/)|www(?=\.)/g, "$&&#8203;");
}

export function joinMarkdown(
  sections: { name?: string; text: string }[],
  remarks: Diagnostic[],
  language: Language,
): string {
  const items = remarks.map(({ code, severity, message, spans: [span] }) => {
    const place = span ? ` (${plain(span.file)}:${span.line})` : "";
    const label = labels[language].severity[severity].replace(/^./, (first) => first.toUpperCase());
    return `- **${label}**${place}: ${plain(message)} \`${code}\`\n`;
  });
  const jobs = sections.map(({ name, text }) => (name ? `# ${plain(name)}\n\n${text}` : text));
  return [...(items.length > 0 ? [items.join("")] : []), ...jobs].join("\n");
}

/** Where it is too long, first the folded tables and diagrams go, and then the last lines. */
export function fitForComment(markdown: string, language: Language): string {
  if (markdown.length <= MOST_COMMENT_LENGTH) return markdown;
  const findings = markdown.replace(DETAILS, "");
  const end = findings.lastIndexOf("\n", MOST_COMMENT_LENGTH);
  return `${findings.slice(0, end).trimEnd()}\n\n${labels[language].shortened}\n`;
}
