/** What the command and the page both say about an operator's states. */

import type { Language, NamedState, Operator } from "./report.ts";

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

function lengthOf(millis: number): string {
  const [unit, size] = UNITS.find(([, each]) => millis > 0 && millis % each === 0) ?? ["ms", 1];
  return `${millis / size} ${unit}`;
}

const en = {
  keyedBy: (type: string) => `keyed by ${type}`,
  timers: "timers",
  timeToLive: (length: string) => `time-to-live ${length}`.trim(),
  perWindow: (window: string) => `for each ${window}`,
  builtIn: "built in",
  lazy: "declared on first use",
  uncertain: "uncertain",
  connector: (name: string) => `${name} decides what its state holds.`,
  incomplete: "It may have states that the input does not show.",
  notShown: "The input does not show its states.",
};

const zh: typeof en = {
  keyedBy: (type) => `键为 ${type}`,
  timers: "定时器",
  timeToLive: (length) => `存活时间 ${length}`.trim(),
  perWindow: (window) => `每个 ${window} 一份`,
  builtIn: "内置",
  lazy: "首次使用时声明",
  uncertain: "不确定",
  connector: (name) => `其状态的内容由 ${name} 决定。`,
  incomplete: "它可能还有输入中看不到的状态。",
  notShown: "输入没有给出它的状态。",
};

export type StateWords = typeof en;
export const STATE_WORDS: Record<Language, StateWords> = { en, zh };

/** An operator's timers are named beside its key, and not among these. */
export function listedStates({ states }: Operator): NamedState[] {
  return states?.list.filter(({ kind }) => kind !== "timers") ?? [];
}

export function operatorRemarks({ states }: Operator, words: StateWords): string[] {
  const hasTimers = states?.list.some(({ kind }) => kind === "timers");
  return [states?.keyType && words.keyedBy(states.keyType), hasTimers && words.timers].filter(
    (remark) => typeof remark === "string",
  );
}

export function stateRemarks(state: NamedState, words: StateWords): string[] {
  const { timeToLiveMillis: millis, namespace = "VoidNamespaceSerializer" } = state;
  return [
    state.timeToLive && words.timeToLive(millis === undefined ? "" : lengthOf(millis)),
    namespace !== "VoidNamespaceSerializer" &&
      words.perWindow(namespace.replace(/Serializer$/, "")),
    state.builtIn ? words.builtIn : state.lazy && words.lazy,
    !state.certain && words.uncertain,
  ].filter((remark) => typeof remark === "string");
}

/** What the list leaves open, if anything. */
export function stateCaveat({ states }: Operator, words: StateWords): string | undefined {
  if (!states) return words.notShown;
  if (states.connector && !states.span)
    return words.connector(states.connector.replace(/^.*\./, ""));
  return states.complete ? undefined : words.incomplete;
}
