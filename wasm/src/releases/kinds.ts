import type { Language } from "../report.ts";
import type { ReleaseDifference } from "./types.ts";

/** What each kind of difference is called, the most serious first. */
export const KIND_NAMES: Record<Language, Record<ReleaseDifference["kind"], string>> = {
  en: {
    verdict: "Verdict",
    warning: "Warning",
    function: "Function",
    operator: "Operator",
    chain: "Chaining",
    slots: "Tasks and slots",
    id: "Operator ID",
    "output-type": "Output type",
    "key-type": "Key type",
    name: "Name",
  },
  zh: {
    verdict: "结论",
    warning: "警告",
    function: "函数",
    operator: "算子",
    chain: "算子链",
    slots: "任务与 slot",
    id: "算子 ID",
    "output-type": "输出类型",
    "key-type": "键类型",
    name: "名称",
  },
};
