import type { Lesson } from "./lessons.ts";

/** One lesson for each condition of chaining, under that condition's ID. */
export const CHAINING_LESSONS: Lesson[] = [
  {
    id: "chaining-enabled",
    file: "ChainingSwitch.java",
    en: {
      title: "Chaining must be switched on",
      text: "`disableOperatorChaining()` breaks every edge of the job. Delete that line, and the three operators become one chain.",
    },
    zh: {
      title: "必须启用算子链",
      text: "`disableOperatorChaining()` 会断开作业中的每一条边。删掉这一行，三个算子就合成一条链。",
    },
  },
  {
    id: "single-input",
    file: "TwoInputs.java",
    en: {
      title: "The consumer has one input",
      text: "Behind a union, a connect or a join, an operator has several inputs and joins none of their chains. It can still head a chain, as Paid does here.",
    },
    zh: {
      title: "下游只能有一个输入",
      text: "union、connect 或 join 之后的算子有多个输入，不会并入其中任何一条链。但它仍可以作为链头，比如这里的 Paid。",
    },
  },
  {
    id: "same-slot-group",
    file: "SlotGroups.java",
    en: {
      title: "Both ends share a slot group",
      text: "A chain runs in one slot, so it cannot span two groups. The sink inherits `heavy` from its input and stays chained. Each group needs slots of its own.",
    },
    zh: {
      title: "两端在同一个 Slot 共享组",
      text: "一条链在一个 Slot 中运行，不能跨越两个组。sink 从输入继承了 `heavy`，因此仍然成链。每个组都需要自己的 Slot。",
    },
  },
  {
    id: "same-parallelism",
    file: "ParallelismChange.java",
    en: {
      title: "Both ends have one parallelism",
      text: "`setParallelism(2)` applies to Parse alone, so Flink rebalances on both sides of it. Change the 2 to 4, and one chain is left.",
    },
    zh: {
      title: "两端的并行度相同",
      text: "`setParallelism(2)` 只作用于 Parse，Flink 因此在它的两侧都做 rebalance。把 2 改成 4，就只剩一条链。",
    },
  },
  {
    id: "forward-partitioner",
    file: "Partitioners.java",
    en: {
      title: "The partitioner is FORWARD",
      text: "`rebalance()`, `keyBy`, `broadcast()` and their kin send records to other subtasks, which a chain cannot do. Delete `.rebalance()`, and the edge chains.",
    },
    zh: {
      title: "分区器是 FORWARD",
      text: "`rebalance()`、`keyBy`、`broadcast()` 等会把记录发往其他子任务，链内做不到这一点。删掉 `.rebalance()`，这条边就会成链。",
    },
  },
  {
    id: "pipelined-exchange",
    file: "BatchExchange.java",
    en: {
      title: "The exchange is not BATCH",
      text: "In batch mode a committer starts only when its writer has finished, so a BATCH exchange parts them. Change `BATCH` to `STREAMING`, and they chain.",
    },
    zh: {
      title: "数据交换模式不是 BATCH",
      text: "批模式下，committer 要等 writer 结束后才启动，两者之间是 BATCH 交换。把 `BATCH` 改成 `STREAMING`，它们就会成链。",
    },
  },
  {
    id: "operator-factories",
    file: "Iteration.java",
    options: { flink: "1.20" },
    en: {
      title: "Neither end is an iteration's head or tail",
      text: "`iterate()` adds a source and a sink that have no operator, and those never chain. Flink 2 has no `iterate()`, so this example uses 1.20.",
    },
    zh: {
      title: "两端都不是迭代的头或尾",
      text: "`iterate()` 会添加一个 source 和一个 sink，它们没有对应的算子，从不成链。Flink 2 移除了 `iterate()`，所以本例使用 1.20。",
    },
  },
  {
    id: "producer-strategy",
    file: "DisableChaining.java",
    en: {
      title: "The producer allows chaining",
      text: "`disableChaining()` sets the strategy NEVER, which cuts both sides of the operator. With `startNewChain()` in its place, the sink stays chained.",
    },
    zh: {
      title: "上游允许成链",
      text: "`disableChaining()` 把策略设为 NEVER，算子的两侧都会断开。换成 `startNewChain()`，sink 就仍留在链中。",
    },
  },
  {
    id: "consumer-strategy",
    file: "StartNewChain.java",
    en: {
      title: "The consumer does not start a chain",
      text: "`startNewChain()` sets the strategy HEAD. The edge into Score breaks, and what follows still chains to it.",
    },
    zh: {
      title: "下游不开启新链",
      text: "`startNewChain()` 把策略设为 HEAD。进入 Score 的边会断开，它之后的算子仍与它成链。",
    },
  },
  {
    id: "no-yield-behind-legacy-source",
    file: "AsyncBehindLegacySource.java",
    en: {
      title: "Nothing yields behind a legacy source",
      text: 'Async I/O yields to the task\'s mailbox, which it cannot do in a chain that a legacy source heads. Only the pair is forbidden: type `.startNewChain()` after `.name("Trim")`, and Look up chains to Trim.',
    },
    zh: {
      title: "旧式 source 的链中没有让出算子",
      text: '异步 I/O 会把控制权让给任务的 mailbox，而以旧式 source 为头的链不允许这样做。被禁止的只是这种组合：在 `.name("Trim")` 之后输入 `.startNewChain()`，Look up 就会与 Trim 成链。',
    },
  },
  {
    id: "same-max-parallelism",
    file: "MaxParallelism.java",
    en: {
      title: "Max parallelism matches, if you ask for that",
      text: "From Flink 1.18 on, this option keeps operators of different max parallelism apart. Set it to `true`, the default, and they form one chain.",
    },
    zh: {
      title: "最大并行度相同（需要开启）",
      text: "从 Flink 1.18 起，这个选项可以让最大并行度不同的算子不成链。把它改为默认值 `true`，它们就合成一条链。",
    },
  },
];
