import type { Operator } from "../report.ts";
import { listedStates, operatorRemarks, stateCaveat, stateRemarks } from "../states.ts";
import { shortPlace } from "./diagnostics.ts";
import type { Part, Terminal } from "./terminal.ts";

export function aside(remarks: string[]): Part {
  return ["dim", remarks.length > 0 ? ` (${remarks.join(", ")})` : ""];
}

export function printStates(terminal: Terminal, operators: Operator[]): void {
  const words = terminal.labels.stateWords;
  const stateful = operators.filter(({ states }) => states);
  if (stateful.length === 0) return;
  terminal.gap();
  terminal.line(["bold", `  ${terminal.labels.states}`]);
  for (const operator of stateful) {
    terminal.line(`    ${operator.name}`, aside(operatorRemarks(operator, words)));
    printStatesOf(terminal, operator);
  }
}

export function printStatesOf(terminal: Terminal, operator: Operator): void {
  const words = terminal.labels.stateWords;
  for (const state of listedStates(operator)) {
    terminal.line(
      `      ${state.name ?? "…"}: ${state.declaration}`,
      aside(stateRemarks(state, words)),
      shortPlace(state.builtIn ? undefined : state.span),
    );
  }
  const caveat = stateCaveat(operator, words);
  if (caveat) terminal.line(["dim", `      ${caveat}`], shortPlace(operator.states?.span));
}
