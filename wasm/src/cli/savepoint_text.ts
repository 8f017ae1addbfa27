/** What a savepoint holds. It has no chains, edges or functions. */

import type { Job, Operator } from "../report.ts";
import { operatorRemarks } from "../states.ts";
import { aside, printStatesOf } from "./states_text.ts";
import type { Terminal } from "./terminal.ts";

export function printSavepoint(terminal: Terminal, { entry, operators }: Job): void {
  terminal.gap();
  terminal.line(["bold", terminal.labels.savedOperators], `  ${entry}`);
  for (const operator of operators) printOperator(terminal, operator);
}

function printOperator(terminal: Terminal, operator: Operator): void {
  const { labels } = terminal;
  const { id, name, uid, parallelism, maxParallelism = 0 } = operator;
  const hasState = operator.state !== "no";
  const remarks = hasState ? operatorRemarks(operator, labels.stateWords) : [labels.state.none];
  const facts = [
    name !== id && id,
    uid !== undefined && `uid ${uid}`,
    labels.parallelism(parallelism),
    labels.maxParallelism(maxParallelism),
  ];
  terminal.gap();
  terminal.line(["bold", `  ${name}`], aside(remarks));
  terminal.line(["dim", `    ${facts.filter(Boolean).join(", ")}`]);
  if (hasState) printStatesOf(terminal, operator);
}
