import type { CleanerLevel, JobFunction } from "../report.ts";
import { shortPlace } from "./diagnostics.ts";
import type { Part, Style, Terminal } from "./terminal.ts";

const LEVELS: CleanerLevel[] = ["NONE", "TOP_LEVEL", "RECURSIVE"];
const COLOURS: Record<JobFunction["verdict"], Style> = {
  serializable: "green",
  fails: "red",
  unknown: "yellow",
};

export function printFunctions(terminal: Terminal, functions: JobFunction[]): void {
  if (functions.length === 0) return;
  terminal.gap();
  terminal.line(["bold", `  ${terminal.labels.functions}`]);
  for (const item of functions) {
    const verdict = paintVerdict(terminal, item.verdict);
    terminal.line(`    ${item.class} (${item.call}): `, verdict, shortPlace(item.span));
    printDetails(terminal, item);
  }
}

function paintVerdict({ labels }: Terminal, verdict: JobFunction["verdict"]): Part {
  return [COLOURS[verdict], labels.verdict[verdict]];
}

function printDetails(terminal: Terminal, { levels, level, verdict, checkedAt }: JobFunction) {
  if (!levels) return;
  const { labels } = terminal;
  const detail = (...parts: Part[]) => terminal.line("      ", ...parts);
  if (checkedAt === "graph" && verdict !== "serializable") detail(labels.notCleaned);
  for (const field of levels[level].nulled) detail(labels.nulled(`${field.class}.${field.name}`));
  for (const path of levels[level].paths) {
    const fields = path.steps.map(({ holder, name }) =>
      name.startsWith("[") ? holder + name : `${holder}.${name}`,
    );
    detail(`${labels.path}: ${[...fields, path.class].join(" → ")}`);
  }
  if (LEVELS.every((other) => levels[other].verdict === verdict)) return;
  detail(
    ...LEVELS.flatMap((other, index): Part[] => [
      index > 0 ? ", " : "",
      other === level ? ["bold", `[${other}] `] : `${other} `,
      paintVerdict(terminal, levels[other].verdict),
    ]),
  );
}
