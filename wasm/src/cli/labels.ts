/** The command's own words. Diagnostics and reasons come from the core's catalogue. */

import type { Language } from "../report.ts";

const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const en = {
  severity: { error: "error", warning: "warning", note: "note" },
  fix: "fix",
  advice: "advice",
  effect: "effect",
  job: "Job",
  chain: (number: number) => `Chain ${number}`,
  chains: (count: number) => plural(count, "chain"),
  tasks: (tasks: number, slots: number) => `${plural(tasks, "task")} in ${plural(slots, "slot")}`,
  parallelism: (value: number) => `parallelism ${value < 0 ? "set by the scheduler" : value}`,
  slotGroup: (name: string) => `slot group ${name}`,
  toChain: (number: number, name: string) => `before ${name} in chain ${number}`,
  edge: {
    chained: "chained",
    needed: "needed break",
    deliberate: "deliberate break",
    accidental: "accidental break",
    unexplained: "unexplained break",
  },
  uncertain: "uncertain",
  functions: "Functions",
  verdict: { serializable: "serializable", fails: "fails", unknown: "unknown" },
  nulled: (field: string) => `the cleaner sets ${field} to null`,
  notCleaned: "never cleaned; serialized with the job graph",
  path: "path",
  throws: "Flink throws",
  assumptions: "Assumptions",
  otherAssumptions: (count: number) =>
    `${plural(count, "other assumption")} cannot change the result.`,
  accepted: "Flink would accept this.",
  acceptedIfAssumed: "Flink would accept this, as far as the input shows.",
  acceptedWithWarnings:
    "No error was found, but read the warnings: the job may not compile or run.",
  rejected: "Flink would reject this.",
  partial: "The text has syntax errors, so this is what could still be read.",
  sides: { old: "old", new: "new" },
  operators: "Operators",
  unchanged: (count: number) => `${plural(count, "stateless operator")} unchanged`,
  change: { same: "same ID", added: "added", removed: "removed", "id-changed": "ID changed" },
  state: {
    none: "no state",
    restored: "state restored",
    lost: "state lost",
    misassigned: "state goes to another operator",
    rejected: "state rejected",
    unknown: "state unknown",
  },
  chainChanges: "Chains",
  chainChange: { split: "split", merged: "merged", regrouped: "regrouped" },
  slots: "Slots",
  restore: {
    restored: "The new job can restore the old job's state.",
    lost: "The new job cannot restore the old job's state.",
    rejected: "Flink would reject the new job.",
    "rejected-and-lost":
      "Flink would reject the new job, and it cannot restore the old job's state.",
  },
};

export type Labels = typeof en;

const zh: Labels = {
  severity: { error: "错误", warning: "警告", note: "提示" },
  fix: "修复",
  advice: "建议",
  effect: "影响",
  job: "作业",
  chain: (number) => `算子链 ${number}`,
  chains: (count) => `${count} 条算子链`,
  tasks: (tasks, slots) => `${tasks} 个任务，占 ${slots} 个 slot`,
  parallelism: (value) => (value < 0 ? "并行度由调度器决定" : `并行度 ${value}`),
  slotGroup: (name) => `slot 共享组 ${name}`,
  toChain: (number, name) => `→ 算子链 ${number} 的 ${name}`,
  edge: {
    chained: "已链接",
    needed: "必要的断开",
    deliberate: "有意的断开",
    accidental: "意外的断开",
    unexplained: "原因不明的断开",
  },
  uncertain: "不确定",
  functions: "函数",
  verdict: { serializable: "可序列化", fails: "失败", unknown: "未知" },
  nulled: (field) => `闭包清理器将 ${field} 置为 null`,
  notCleaned: "不经过清理，随作业图一起序列化",
  path: "路径",
  throws: "Flink 抛出",
  assumptions: "假设",
  otherAssumptions: (count) => `另有 ${count} 条假设不影响结果。`,
  accepted: "Flink 会接受该程序。",
  acceptedIfAssumed: "就输入所能看到的而言，Flink 会接受该程序。",
  acceptedWithWarnings: "没有发现错误，但请查看警告：作业可能无法编译或运行。",
  rejected: "Flink 会拒绝该程序。",
  partial: "文本有语法错误，以上是仍能读出的部分。",
  sides: { old: "旧", new: "新" },
  operators: "算子",
  unchanged: (count) => `${count} 个无状态算子未变`,
  change: { same: "ID 不变", added: "新增", removed: "已移除", "id-changed": "ID 已改变" },
  state: {
    none: "无状态",
    restored: "状态可恢复",
    lost: "状态丢失",
    misassigned: "状态被分给另一个算子",
    rejected: "状态被拒绝",
    unknown: "状态未知",
  },
  chainChanges: "算子链",
  chainChange: { split: "拆分", merged: "合并", regrouped: "重组" },
  slots: "Slot 数",
  restore: {
    restored: "新作业可以恢复旧作业的状态。",
    lost: "新作业无法恢复旧作业的状态。",
    rejected: "Flink 会拒绝新作业。",
    "rejected-and-lost": "Flink 会拒绝新作业，而且它无法恢复旧作业的状态。",
  },
};

export const labels: Record<Language, Labels> = { en, zh };
