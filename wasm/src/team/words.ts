/** What is said about joblens.json and the jobs that it lists. */

import type { Diagnostic, Language, Severity, Span } from "../report.ts";

const catalogue = {
  "project.syntax": {
    en: "{file} is not JSON: {detail}",
    zh: "{file} 不是合法的 JSON：{detail}",
  },
  "project.unknown-key": {
    en: "{file} has the unknown key {path}. The keys here are {known}.",
    zh: "{file} 中有未知的键 {path}。此处可用的键有 {known}。",
  },
  "project.bad-value": {
    en: "In {file}, {path} must be {expected}, and is {found}.",
    zh: "{file} 中的 {path} 必须是 {expected}，而现在是 {found}。",
  },
  "project.missing-key": {
    en: "In {file}, {path} is missing.",
    zh: "{file} 中缺少 {path}。",
  },
  "project.same-name": {
    en: 'In {file}, two jobs are called {name}. Give each a "name" of its own.',
    zh: '{file} 中有两个作业都叫 {name}。请给它们各自不同的 "name"。',
  },
  "project.several-files": {
    en: "{file} and {other} are both project files. Give one project at a time.",
    zh: "{file} 和 {other} 都是项目文件。请一次只提供一个项目。",
  },
  "project.which-job": {
    en: "{file} lists several jobs, and the old side is not clearly one of them. Choose one with --main: {names}.",
    zh: "{file} 列出了多个作业，但无法确定旧版本是其中哪一个。请用 --main 选择：{names}。",
  },
  "project.no-common-job": {
    en: "None of the jobs in {file} is in the old version, so nothing was compared. For a class that was renamed, give --old-main and --new-main.",
    zh: "{file} 中的作业在旧版本中都不存在，因此没有进行比较。如果类改了名，请给出 --old-main 和 --new-main。",
  },
  "project.unused-acceptance": {
    en: 'The acceptance of {code} ("{reason}") matches no finding. Remove it, or it will hide a later one.',
    zh: "对 {code} 的接受（“{reason}”）没有匹配任何问题。请删除它，否则它会掩盖以后的问题。",
  },
  "project.unlisted": {
    en: "These classes have a main method and are not listed, so they are not checked: {names}.",
    zh: "这些类有 main 方法但没有列出，因此未经检查：{names}。",
  },
  "project.job-added": {
    en: "The job {name} is not in the old version, so it has no state to restore.",
    zh: "旧版本中没有作业 {name}，因此它没有需要恢复的状态。",
  },
  "project.job-removed": {
    en: 'The job {name} is only in the old version, so its state is not checked. If its class was renamed, give the job "name": "{name}".',
    zh: '作业 {name} 只存在于旧版本中，其状态未经检查。如果只是类改了名，请给该作业加上 "name": "{name}"。',
  },
  "project.job-skipped": {
    en: "The old side is not of the job {name}, which is therefore not compared.",
    zh: "旧版本不属于作业 {name}，因此没有比较该作业。",
  },
} satisfies Record<string, Record<Language, string>>;

export type ProjectCode = keyof typeof catalogue;

/** A finding that is worded once its language is known. */
export class Remark extends Error {
  constructor(
    readonly severity: Severity,
    readonly code: ProjectCode,
    private readonly values: Record<string, string>,
    private readonly span: Span,
  ) {
    super(code);
  }

  in(language: Language = "en"): Diagnostic {
    const { severity, code, span } = this;
    const values: Record<string, string> = { file: span.file, ...this.values };
    const message = catalogue[code][language].replace(/\{(\w+)\}/g, (_, key) => values[key] ?? "");
    return { code, severity, message, spans: [span], notes: [], fixes: [] };
  }
}

/** A message with its placeholders, as SARIF describes a rule. */
export function patternOf(code: string, language: Language): string | undefined {
  return Object.hasOwn(catalogue, code)
    ? catalogue[code as ProjectCode][language].replace(/\{(\w+)\}/g, "<$1>")
    : undefined;
}
