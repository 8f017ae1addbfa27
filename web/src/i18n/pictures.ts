/** The words of two views: subtasks and slots, and every release at once. */
import { KIND_NAMES } from "../../../wasm/src/releases/kinds.ts";

const digits = (n: number) => n.toLocaleString("en");
const count = (n: number, noun: string) => `${digits(n)} ${noun}${n === 1 ? "" : "s"}`;

const en = {
  unfold: "Subtasks and slots",
  subtaskGraph: "Subtasks in their slots. The list of channels says the same in words.",
  threadsInSlots: (threads: number, slots: number) =>
    `${count(threads, "thread")} in ${count(slots, "slot")}`,
  threadsInOneGroup: (threads: number, slots: number) =>
    `${count(threads, "thread")} in ${count(slots, "slot")}, if in one group`,
  slotRange: (first: number, last: number) =>
    first === last ? `Slot ${first}` : `Slots ${first}–${last}`,
  subtaskOf: (subtask: number, all: number) => `subtask ${subtask} of ${all}`,
  moreSubtasks: (n: number) => count(n, "more subtask"),
  channels: "Channels",
  channelCount: (n: number) => count(n, "channel"),
  patterns: {
    "one-to-one": "one to one",
    "fan-out": "fan-out",
    "fan-in": "fan-in",
    "all-to-all": "all to all",
  },
  addsThreads: (n: number) => `this break adds ${count(n, "thread")}`,
  channelsHint:
    "Each box is a subtask: one thread that runs a whole chain. A record that crosses a channel is serialized, even within a slot. Slots are packed as Flink's default scheduler does.",
  batchHasNoFixedSlots:
    "In BATCH mode subtasks take turns in the slots as the job runs, so there is no fixed picture.",
  tooManySubtasks: (limit: number) => `More than ${digits(limit)} subtasks are not drawn.`,

  analysingReleases: (done: number, all: number) => `Analysing release ${done + 1} of ${all}…`,
  releasesAgree: (n: number) => `The same on all ${n} releases`,
  releasesDiffer: (n: number) => `${count(n, "difference")} between releases`,
  releasesCompared: "Compared: verdicts, warnings, chains, slots, operator IDs, names and types.",
  releasesAllReject: "Every release rejects it",
  useRelease: (release: string) => `Show this job on Flink ${release}`,
  javaOn: (java: number, releases: string) => `Java ${java} on ${releases}`,
  differenceKinds: KIND_NAMES.en,
};

const zh: typeof en = {
  unfold: "子任务与 Slot",
  subtaskGraph: "各 Slot 中的子任务。通道列表以文字给出相同的内容。",
  threadsInSlots: (threads, slots) => `${digits(threads)} 个线程，占 ${digits(slots)} 个 Slot`,
  threadsInOneGroup: (threads, slots) =>
    `${digits(threads)} 个线程，同组时占 ${digits(slots)} 个 Slot`,
  slotRange: (first, last) => (first === last ? `Slot ${first}` : `Slot ${first}–${last}`),
  subtaskOf: (subtask, all) => `第 ${subtask} 个子任务，共 ${all} 个`,
  moreSubtasks: (n) => `另外 ${digits(n)} 个子任务`,
  channels: "通道",
  channelCount: (n) => `${digits(n)} 条通道`,
  patterns: {
    "one-to-one": "一对一",
    "fan-out": "一对多",
    "fan-in": "多对一",
    "all-to-all": "全连接",
  },
  addsThreads: (n) => `此处断开多用 ${digits(n)} 个线程`,
  channelsHint:
    "每个方框是一个子任务，即运行整条算子链的一个线程。记录经过通道时都要序列化，即使在同一个 Slot 内。Slot 的分配与 Flink 默认调度器一致。",
  batchHasNoFixedSlots: "在 BATCH 模式下，子任务在运行过程中轮流使用 Slot，因此没有固定的分布图。",
  tooManySubtasks: (limit) => `子任务超过 ${digits(limit)} 个时不再绘制。`,

  analysingReleases: (done, all) => `正在分析第 ${done + 1} 个版本，共 ${all} 个…`,
  releasesAgree: (n) => `在全部 ${n} 个版本上都相同`,
  releasesDiffer: (n) => `各版本之间有 ${digits(n)} 处不同`,
  releasesCompared: "比较的内容：结论、警告、算子链、Slot、算子 ID、名称和类型。",
  releasesAllReject: "每个版本都会拒绝它",
  useRelease: (release) => `在 Flink ${release} 上查看此作业`,
  javaOn: (java, releases) => `${releases} 使用 Java ${java}`,
  differenceKinds: KIND_NAMES.zh,
};

export const pictureStrings = { en, zh };
