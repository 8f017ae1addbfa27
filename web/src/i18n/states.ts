/** The page's words about state, and about what a restore does with each one. */
import { STATE_WORDS } from "../../../wasm/src/states.ts";

const en = {
  stateWords: STATE_WORDS.en,
  noUid: "no uid",
  noState: "No operator of this job keeps state.",
  noSavepoints: "A job in BATCH mode takes no savepoints.",
  stateHint:
    "A savepoint files each state under its operator's ID and its name, with its serializer. A new version has to match all three.",
  stateFates: {
    added: "new, starts empty",
    restored: "restored as it is",
    migrated: "migrated",
    "fields-dropped": "migrated, loses fields",
    unchecked: "not checked",
    dropped: "dropped",
    misread: "misread",
    refused: "refused",
  },
  laterJob: (number: number) => `Operators of job ${number}`,
};

const zh: typeof en = {
  stateWords: STATE_WORDS.zh,
  noUid: "没有 uid",
  noState: "这个作业的算子都不保存状态。",
  noSavepoints: "BATCH 模式的作业不生成保存点。",
  stateHint:
    "保存点按算子 ID 和状态名称保存每个状态，并记下它的序列化器。新版本必须与这三者都匹配。",
  stateFates: {
    added: "新增，初始为空",
    restored: "原样恢复",
    migrated: "迁移后恢复",
    "fields-dropped": "迁移后丢失部分字段",
    unchecked: "未检查",
    dropped: "被丢弃",
    misread: "被错误读取",
    refused: "被拒绝",
  },
  laterJob: (number) => `作业 ${number} 的算子`,
};

export const stateStrings = { en, zh };
