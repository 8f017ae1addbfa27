import type { Language } from "../report.ts";

const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const en = {
  program: "The program",
  accepted: "accepted",
  rejected: "rejected",
  notBuilt: "not analysed",
  warned: "a warning",
  noWarning: "no warning",
  line: (line: number) => `Line ${line}`,
  verdicts: { serializable: "serializes", fails: "fails", unknown: "unknown" },
  nulling: (verdict: string, fields: string) => `${verdict}, with ${fields} set to null`,
  present: "in the graph",
  absent: "not in the graph",
  chained: "chained",
  broken: (partitioner: string) => `not chained (${partitioner})`,
  slots: (tasks: number, slots: number) => `${plural(tasks, "task")} in ${plural(slots, "slot")}`,
  adaptive: "the scheduler decides",
  adaptiveWhy: "The adaptive batch scheduler chooses the parallelism while the job runs.",
  chains: (count: number) => `The job has ${plural(count, "chain")}.`,
  withoutKryo: (serializer: string) =>
    `Flink uses ${serializer}, and needs Kryo for no part of it.`,
  hasUid: (uid: string) => `The ID now comes from the uid "${uid}".`,
  lostUid: "The operator no longer has a uid.",
  chainsTo: (names: string) => `It now chains to ${names}, and that is part of its ID.`,
  chainsToNone: "It no longer chains to anything, and that is part of its ID.",
  inputChanged: (name: string) => `Its ID is made from that of its input, ${name}, which changed.`,
  renumbered: "Its place in the graph changed, and that is part of its ID.",
  holdsState: (release: string) =>
    `It holds state, which a savepoint from ${release} keeps under the old ID.`,
};

export type Words = typeof en;

const zh: Words = {
  program: "整个程序",
  accepted: "接受",
  rejected: "拒绝",
  notBuilt: "未能分析",
  warned: "有警告",
  noWarning: "无警告",
  line: (line) => `第 ${line} 行`,
  verdicts: { serializable: "可序列化", fails: "失败", unknown: "未知" },
  nulling: (verdict, fields) => `${verdict}，${fields} 被置为 null`,
  present: "在图中",
  absent: "不在图中",
  chained: "已链接",
  broken: (partitioner) => `未链接（${partitioner}）`,
  slots: (tasks, slots) => `${tasks} 个任务，占 ${slots} 个 slot`,
  adaptive: "由调度器决定",
  adaptiveWhy: "自适应批调度器在作业运行时才选择并行度。",
  chains: (count) => `作业有 ${count} 条算子链。`,
  withoutKryo: (serializer) => `Flink 使用 ${serializer}，没有任何部分需要 Kryo。`,
  hasUid: (uid) => `ID 现在由 uid“${uid}”生成。`,
  lostUid: "该算子不再有 uid。",
  chainsTo: (names) => `它现在链接到 ${names}，而这参与 ID 的计算。`,
  chainsToNone: "它不再链接到任何算子，而这参与 ID 的计算。",
  inputChanged: (name) => `它的 ID 由输入 ${name} 的 ID 算出，而后者变了。`,
  renumbered: "它在图中的位置变了，而这参与 ID 的计算。",
  holdsState: (release) => `它有状态，而 ${release} 的保存点把状态存在旧 ID 下。`,
};

export const words: Record<Language, Words> = { en, zh };
