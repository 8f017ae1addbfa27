/** The gallery. tests/browser/gallery-expectations.ts holds what each lesson claims. */
import type { Language } from "joblens/core";
import type { Options, View } from "../state/workspace.ts";
import { CHAINING_LESSONS } from "./chaining-lessons.ts";
import { CLOSURE_LESSONS } from "./closure-lessons.ts";
import { TYPE_LESSONS } from "./type-lessons.ts";

export interface Lesson extends Record<Language, { title: string; text: string }> {
  /** Links use it, as `#example=id`. */
  id: string;
  /** A file in web/gallery. */
  file: string;
  options?: Options;
  view?: View;
}

export const FIRST_LESSON: Lesson = {
  id: "word-count",
  file: "SocketWordCount.java",
  en: {
    title: "Socket word count",
    text: "Four operators run as three chains. Paste your own job over this one, or type `.disableChaining()` after `.sum(1)`.",
  },
  zh: {
    title: "Socket 单词计数",
    text: "四个算子组成三条算子链。把你的作业粘贴进来，或者在 `.sum(1)` 之后输入 `.disableChaining()` 试试。",
  },
};

const START_LESSONS: Lesson[] = [
  FIRST_LESSON,
  {
    id: "description",
    file: "Description.json",
    en: {
      title: "A pipeline description",
      text: "JSON can state the operators and objects outright, and Ctrl+Space completes its keys. Set `readsOuter` to `true`, and Flink rejects the job.",
    },
    zh: {
      title: "流水线描述",
      text: "可以用 JSON 直接写出算子和对象，按 Ctrl+Space 补全键名。把 `readsOuter` 改为 `true`，Flink 就会拒绝这个作业。",
    },
  },
  {
    id: "plan",
    file: "ExecutionPlan.json",
    en: {
      title: "A plan that Flink printed",
      text: "This is what `env.getExecutionPlan()` returns. A plan shows no slot groups or chaining strategies, so Joblens says what it has to assume.",
    },
    zh: {
      title: "Flink 输出的执行计划",
      text: "这是 `env.getExecutionPlan()` 的返回值。执行计划里没有 Slot 共享组和成链策略，Joblens 会说明它做了哪些假设。",
    },
  },
  {
    id: "compare",
    file: "RunningTotals.java",
    view: "compare",
    en: {
      title: "An edit that loses state",
      text: "This version is pinned. Type `.disableChaining()` after `.print()`: the ID of Totals changes, and a savepoint no longer fits.",
    },
    zh: {
      title: "一处让状态丢失的改动",
      text: "当前版本已固定。在 `.print()` 之后输入 `.disableChaining()`：Totals 的 ID 随之改变，原有的保存点就对不上了。",
    },
  },
];

export const TOPICS = {
  start: START_LESSONS,
  chaining: CHAINING_LESSONS,
  closures: CLOSURE_LESSONS,
  types: TYPE_LESSONS,
};
export const LESSONS = Object.values(TOPICS).flat();

/** The Java lessons are written, and recorded, for a cluster whose default parallelism is 4. */
export function optionsOf({ file, options }: Lesson): Options {
  return { ...(file.endsWith(".java") && { parallelism: 4 }), ...options };
}

export function findLesson(id: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}
