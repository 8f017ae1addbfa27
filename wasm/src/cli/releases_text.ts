import { releaseRange } from "../releases/range.ts";
import type { ReleaseComparison, ReleaseDifference } from "../releases/types.ts";
import { shortPlace } from "./diagnostics.ts";
import type { Terminal } from "./terminal.ts";

const COLOURS = { error: "red", warning: "yellow" } as const;

function printDifference(terminal: Terminal, difference: ReleaseDifference, all: string[]): void {
  const { kind, subject, span, outcomes } = difference;
  const ranges = outcomes.map(({ releases }) => releaseRange(releases, all));
  const width = Math.max(...ranges.map(({ length }) => length));
  terminal.gap();
  terminal.line(
    `  ${terminal.labels.differenceKinds[kind]}: `,
    ["bold", subject],
    shortPlace(span),
  );
  outcomes.forEach(({ value, reason, severity }, at) => {
    const range = `    ${ranges[at]?.padEnd(width)}  `;
    terminal.line(["cyan", range], severity ? [COLOURS[severity], value] : value);
    for (const line of reason?.split("\n") ?? []) {
      terminal.line(["dim", `${" ".repeat(range.length)}${line}`]);
    }
  });
}

export function printReleases(terminal: Terminal, comparison: ReleaseComparison): void {
  const { labels } = terminal;
  const { releases, differences, certain } = comparison;
  const all = releases.map(({ flink }) => flink);
  const rangeWhere = (holds: (release: (typeof releases)[number]) => boolean) =>
    releaseRange(
      releases.filter(holds).map(({ flink }) => flink),
      all,
    );
  const javas = [...new Set(releases.map(({ java }) => java))];
  const javaOn = (java: number) => `Java ${java}: ${rangeWhere((each) => each.java === java)}`;
  terminal.line(
    ["bold", `Flink ${releaseRange(all, all)}`],
    ["dim", ` (${javas.map(javaOn).join("; ")})`],
  );

  const titleOf = ({ job }: ReleaseDifference) =>
    job ? `${labels.job} ${job.entry}${job.index > 0 ? ` (${job.index + 1})` : ""}` : "";
  for (const title of new Set(differences.map(titleOf).sort())) {
    terminal.gap();
    if (title) terminal.line(["bold", title]);
    for (const each of differences)
      if (titleOf(each) === title) printDifference(terminal, each, all);
  }

  terminal.gap();
  terminal.line(
    differences.length > 0
      ? ["yellow", labels.releasesDiffer(differences.length)]
      : ["green", labels.releasesAgree(all.length)],
    ["yellow", certain ? "" : ` (${labels.uncertain})`],
  );
  const refusing = rangeWhere(({ status }) => status !== 0);
  if (refusing) terminal.line(["red", labels.notAcceptedOn(refusing)]);
}
