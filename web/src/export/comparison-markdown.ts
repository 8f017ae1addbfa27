/** The Compare view as a summary for a pull request or a ticket. */
import type { Comparison, Note } from "joblens/core";
import type { Strings } from "../i18n/index.ts";
import { restoreSummary } from "../state/restore-verdict.ts";

const ZERO_WIDTH = "&#8203;";

/** Also keeps web addresses, @names and #numbers from turning into links and notifications. */
function plain(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, " ")
    .replace(/[\\`*_[\]<>|&~$#!@]/g, (mark) => `\\${mark}${"@#".includes(mark) ? ZERO_WIDTH : ""}`)
    .replace(/(?<=:)(?=\/)|(?<=www)(?=\.)/g, ZERO_WIDTH);
}

function findings({ diagnostics, chains }: Comparison, text: Strings): string[] {
  const place = ({ span }: Pick<Note, "span">) =>
    span ? ` (${plain(span.file)}:${span.line})` : "";
  const names = (list: string[]) => list.map(plain).join("; ");
  return [
    ...diagnostics.flatMap(({ severity, message, spans, notes, side }) => [
      `- **${text.severity[severity]}** ${plain(side === "old" ? text.onOldSide(message) : message)}${place({ span: spans[0] })}`,
      ...notes.map((note) => `  - ${plain(note.message)}`),
    ]),
    ...chains.map(
      (chain) =>
        `- **${text.chainChanges[chain.change]}** ${names(chain.old)} → ${names(chain.new)}`,
    ),
  ];
}

function operatorTable({ operators }: Comparison, text: Strings): string[] {
  const rows = operators.map(({ name, change, cause, state }) => [
    plain(name),
    cause ? `${text.changes[change]}: ${plain(cause.message)}` : text.changes[change],
    text.states[state],
  ]);
  const head = [
    [text.operator, text.change, text.state],
    ["---", "---", "---"],
  ];
  return rows.length > 0 ? [...head, ...rows].map((cells) => `| ${cells.join(" | ")} |`) : [];
}

export function comparisonMarkdown(comparison: Comparison, mermaid: string | null, text: Strings) {
  const { old, new: now, slots, status } = comparison;
  const hasSlots = status !== 2 && slots.old >= 0 && slots.new >= 0;
  const facts = [
    old.flink === now.flink ? `Flink ${now.flink}` : `Flink ${old.flink} → ${now.flink}`,
    ...(hasSlots ? [text.slotChange(slots.old, slots.new)] : []),
  ];
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? [`### ${title}`, lines.join("\n")] : [];
  const blocks = [
    `## ${restoreSummary(comparison, text)}`,
    facts.join(" · "),
    text.restoreNotCovered,
    ...section(text.findings, findings(comparison, text)),
    ...(mermaid ? [`\`\`\`mermaid\n${mermaid}\`\`\``] : []),
    ...section(text.operators, operatorTable(comparison, text)),
  ];
  return `${blocks.join("\n\n")}\n`;
}
