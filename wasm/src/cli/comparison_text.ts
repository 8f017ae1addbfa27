import type {
  CompareRequest,
  Comparison,
  JobChanges,
  OperatorChange,
  StateChange,
} from "../report.ts";
import { printDiagnostic, shortPlace, sourcesOf } from "./diagnostics.ts";
import { printReading } from "./project_text.ts";
import { printAssumptions } from "./report_text.ts";
import type { Style, Terminal } from "./terminal.ts";

const SIDES = ["old", "new"] as const;
const COLOURS: Record<OperatorChange["state"], Style> = {
  none: "dim",
  restored: "green",
  lost: "red",
  misassigned: "red",
  rejected: "red",
  unknown: "yellow",
};

const FATE_COLOURS: Record<StateChange["fate"], Style> = {
  added: "dim",
  restored: "green",
  migrated: "green",
  "fields-dropped": "yellow",
  unchecked: "yellow",
  dropped: "red",
  misread: "red",
  refused: "red",
};

function sentenceFor({ verdict, certain, diagnostics }: Comparison) {
  if (verdict !== "restored") return verdict;
  if (!certain) return "restored-as-shown";
  const losesValues = diagnostics.some(
    ({ code, severity }) => code.startsWith("state.") && severity === "warning",
  );
  return losesValues ? "restored-in-part" : verdict;
}

export function printComparison(terminal: Terminal, result: Comparison, request: CompareRequest) {
  const { labels } = terminal;
  for (const side of SIDES) printReading(terminal, result[side], side);
  if (result.status !== 2) printChanges(terminal, result);
  const sources = { old: sourcesOf(request.old.files), new: sourcesOf(request.new.files) };
  for (const side of SIDES) {
    printAssumptions(terminal, result[side].assumptions, side);
    for (const diagnostic of result[side].diagnostics) {
      if (diagnostic.severity === "error") printDiagnostic(terminal, diagnostic, sources[side]);
    }
  }
  for (const diagnostic of result.diagnostics) {
    printDiagnostic(terminal, diagnostic, sources[diagnostic.side]);
  }
  const sentence = sentenceFor(result);
  if (sentence === "not-compared") return;
  terminal.gap();
  if (result.certain && result.status === 0) terminal.line(["dim", labels.restoreChecked]);
  terminal.line(
    [result.status === 0 ? "green" : "red", labels.restore[sentence]],
    ["yellow", result.certain ? "" : ` (${labels.uncertain})`],
    result.status === 0 && result.diagnostics.some(({ accepted }) => accepted !== undefined)
      ? ` ${labels.butAccepted}`
      : "",
  );
}

function printChanges(terminal: Terminal, result: Comparison): void {
  const { labels } = terminal;
  const releases = SIDES.map((side) => {
    const { input, flink } = result[side];
    return `${labels.sides[side]}: ${input === "savepoint" ? labels.savepoint : `Flink ${flink}`}`;
  });
  terminal.line(["bold", releases.join(", ")]);
  const jobs = [result, ...(result.laterJobs ?? [])];
  for (const [index, job] of jobs.entries()) {
    terminal.gap();
    if (jobs.length > 1) terminal.line(["bold", `${labels.job} ${index + 1}`]);
    printJobChanges(terminal, job);
  }
}

function printJobChanges(terminal: Terminal, result: JobChanges): void {
  const { labels } = terminal;
  terminal.gap();
  terminal.line(["bold", labels.operators]);
  const shown = result.operators.filter(
    ({ change, state }) => (change !== "same" && change !== "unchecked") || state !== "none",
  );
  for (const operator of shown) printOperator(terminal, operator);
  const hidden = result.operators.length - shown.length;
  if (hidden > 0) terminal.line(["dim", `  ${labels.unchanged(hidden)}`]);

  terminal.gap();
  if (result.chains.length > 0) terminal.line(["bold", labels.chainChanges]);
  for (const chains of result.chains) {
    terminal.line(`  ${labels.chainChange[chains.change]}`);
    for (const name of chains.old) terminal.line(["red", "    - "], name);
    for (const name of chains.new) terminal.line(["green", "    + "], name);
  }
  terminal.gap();
  const { slots } = result;
  if (slots.old !== slots.new && slots.old >= 0 && slots.new >= 0)
    terminal.line(["bold", labels.slots], ` ${slots.old} → ${slots.new}`);
}

function printOperator(terminal: Terminal, operator: OperatorChange): void {
  const { labels } = terminal;
  const { name, change, state, cause } = operator;
  terminal.line(`  ${name}: ${labels.change[change]}, `, [COLOURS[state], labels.state[state]]);
  const ids = new Set([operator.oldId, operator.newId].filter(Boolean));
  if (ids.size > 0) terminal.line(["dim", `    ${[...ids].join(" → ")}`]);
  if (cause) terminal.line(`    ${cause.message}`, shortPlace(cause.span));
  for (const { name = "…", kind, fate, old, new: now } of operator.states ?? []) {
    if (kind === "timers") continue;
    const declarations = [...new Set([old, now].filter(Boolean))].join(" → ");
    terminal.line(`    ${name}: ${declarations}, `, [FATE_COLOURS[fate], labels.fate[fate]]);
  }
}
