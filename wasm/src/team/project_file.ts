/** Finds and reads joblens.json. wasm/schemas/project.schema.json describes the same format. */

import type { Acceptance, Request, SourceFile, Span } from "../report.ts";
import { Remark } from "./words.ts";

export const FAIL_LEVELS = ["error", "warning", "uncertain"] as const;
export type FailLevel = (typeof FAIL_LEVELS)[number];

export type JobSettings = Pick<
  Request,
  "flink" | "java" | "parallelism" | "cleaner" | "args" | "set" | "assume" | "accept"
>;

export interface ListedJob extends JobSettings {
  main: string;
  /** By this a job is found in another version of the project. Default: `main`. */
  name?: string;
}

/** The settings at its top are those of every job. */
export interface ProjectFile extends JobSettings {
  file: SourceFile;
  failOn?: FailLevel;
  jobs?: ListedJob[];
}

/** What a value must be, and the keys of the objects in it if it is a list of those. */
interface Rule {
  expected: string;
  holds(value: unknown): boolean;
  required?: boolean;
  items?: Record<string, Rule>;
}

const isText = (value: unknown) => typeof value === "string";
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const TEXT: Rule = { expected: '"…"', holds: (value) => isText(value) && /\S/.test(value) };
const TEXT_BY_KEY: Rule = {
  expected: '{ "…": "…" }',
  holds: (value) => isObject(value) && Object.values(value).every(isText),
};
const oneOf = (choices: readonly unknown[]): Rule => ({
  expected: choices.map((choice) => JSON.stringify(choice)).join(" | "),
  holds: (value) => choices.includes(value),
});
const between = (least: number, most: number): Rule => ({
  expected: `${least}…${most}`,
  holds: (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
});
const listOf = (items: Record<string, Rule>, least: number): Rule => ({
  expected: "[{ … }]",
  holds: (value) => Array.isArray(value) && value.length >= least && value.every(isObject),
  items,
});

const ACCEPTANCE: Record<keyof Acceptance, Rule> = {
  code: { ...TEXT, required: true },
  reason: { ...TEXT, required: true },
  operator: TEXT,
  state: TEXT,
  class: TEXT,
  file: TEXT,
};
const SETTINGS: Record<keyof JobSettings, Rule> = {
  flink: { ...TEXT, expected: '"1.20" | "2.0" | …' },
  java: between(8, 99),
  parallelism: between(1, 32768),
  cleaner: oneOf(["NONE", "TOP_LEVEL", "RECURSIVE"]),
  args: { expected: '["…"]', holds: (value) => Array.isArray(value) && value.every(isText) },
  set: TEXT_BY_KEY,
  assume: TEXT_BY_KEY,
  accept: listOf(ACCEPTANCE, 0),
};
const PROJECT: Record<string, Rule> = {
  $schema: TEXT,
  failOn: oneOf(FAIL_LEVELS),
  jobs: listOf({ main: { ...TEXT, required: true }, name: TEXT, ...SETTINGS }, 1),
  ...SETTINGS,
};

function spanAt({ name, text }: SourceFile, start: number, length: number): Span {
  const lines = text.slice(0, start).split(/\r\n?|\n/);
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return { file: name, start, end: start + length, line: lines.length, column };
}

/** Where this key or value first stands, or else the start of the file. */
export function spanOf(file: SourceFile, text = ""): Span {
  const quoted = JSON.stringify(text);
  const start = text ? file.text.indexOf(quoted) : -1;
  return start < 0 ? spanAt(file, 0, 0) : spanAt(file, start, quoted.length);
}

const brief = (value: unknown) => JSON.stringify(value).replace(/^(.{40}).+/su, "$1…");

function check(file: SourceFile, object: object, rules: Record<string, Rule>, prefix: string) {
  const unknown = Object.keys(object).find((key) => !Object.hasOwn(rules, key));
  if (unknown !== undefined) {
    const values = { path: prefix + unknown, known: Object.keys(rules).join(", ") };
    throw new Remark("error", "project.unknown-key", values, spanOf(file, unknown));
  }
  for (const [key, { expected, holds, required, items }] of Object.entries(rules)) {
    const [path, value] = [prefix + key, Reflect.get(object, key)];
    if (value === undefined ? required : !holds(value)) {
      // A key of a job stands in other jobs too, so only its path tells which is meant.
      const span = spanOf(file, prefix.replace(/\[.*/, "") || key);
      if (value === undefined) throw new Remark("error", "project.missing-key", { path }, span);
      throw new Remark("error", "project.bad-value", { path, expected, found: brief(value) }, span);
    }
    if (!items || !value) continue;
    for (const [index, item] of value.entries()) check(file, item, items, `${path}[${index}].`);
  }
}

/** V8 gives either the position, or an excerpt that starts ten characters before it. */
function faultIn(text: string, detail: string): number {
  const [, excerpt] = /, \.\.\."(.*)"(\.\.\.)? is not/s.exec(detail) ?? [];
  if (excerpt) return text.indexOf(excerpt) + 10;
  return Number(/position (\d+)/.exec(detail)?.[1] ?? 0);
}

function parse(file: SourceFile): unknown {
  try {
    return JSON.parse(file.text);
  } catch (error) {
    const detail = (error as Error).message;
    const span = spanAt(file, faultIn(file.text, detail), 0);
    throw new Remark("error", "project.syntax", { detail: detail.replace(/\s+/g, " ") }, span);
  }
}

export function nameOf({ name, main }: ListedJob): string {
  return name ?? main;
}

/** Throws a `Remark` that says what is wrong with it. */
export function readProjectFile(file: SourceFile): ProjectFile {
  const content = parse(file);
  if (!isObject(content)) {
    const values = { path: "$", expected: "{ … }", found: brief(content) };
    throw new Remark("error", "project.bad-value", values, spanOf(file));
  }
  check(file, content, PROJECT, "");
  const project: ProjectFile = { ...content, file };
  const names = project.jobs?.map(nameOf) ?? [];
  const name = names.find((each, index) => names.indexOf(each) < index);
  if (name) throw new Remark("error", "project.same-name", { name }, spanOf(file, name));
  return project;
}

/** A pipeline description may have the same name. It has the key "joblens". */
export function isProjectFile({ name, text, binary }: SourceFile): boolean {
  return !binary && /(^|\/)joblens\.json$/.test(name) && !/"joblens"\s*:/.test(text);
}

/** The outermost one among the files. Throws a `Remark`. */
export function findProjectFile(files: readonly SourceFile[]): ProjectFile | undefined {
  const depthOf = ({ name }: SourceFile) => name.split("/").length;
  const [file, other] = files.filter(isProjectFile).sort((a, b) => depthOf(a) - depthOf(b));
  if (file && other && depthOf(file) === depthOf(other)) {
    throw new Remark("error", "project.several-files", { other: other.name }, spanOf(file));
  }
  return file && readProjectFile(file);
}
