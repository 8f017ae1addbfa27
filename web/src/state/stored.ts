/** The stored form of a workspace, shared by drafts, links and exported pages. */
import type { CleanerLevel, SourceFile } from "joblens/core";
import {
  CLEANER_LEVELS,
  isView,
  type Options,
  tidyFiles,
  type Version,
  type Workspace,
} from "./workspace.ts";

const FORMAT = 1;

export class UnreadableError extends Error {
  constructor(readonly kind: "damaged" | "newer" | "tooLarge") {
    super(kind);
  }
}

type Fields = Record<string, unknown>;

const isText = (value: unknown): value is string => typeof value === "string";
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isLevel = (value: unknown): value is CleanerLevel =>
  CLEANER_LEVELS.includes(value as CleanerLevel);
const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isAnswers = (value: unknown): value is Record<string, string> =>
  isFields(value) && Object.values(value).every(isText);
const isFiles = (value: unknown): value is SourceFile[] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((file) => isFields(file) && isText(file.name) && isText(file.text));

function required<T>(value: unknown, is: (value: unknown) => value is T): T {
  if (!is(value)) throw new UnreadableError("damaged");
  return value;
}

function optional<T>(value: unknown, is: (value: unknown) => value is T): T | undefined {
  return value === undefined ? undefined : required(value, is);
}

function readOptions(options: Fields = {}): Options {
  return {
    flink: optional(options.flink, isText),
    java: optional(options.java, isCount),
    parallelism: optional(options.parallelism, isCount),
    cleaner: optional(options.cleaner, isLevel),
    main: optional(options.main, isText),
    args: optional(options.args, isText),
    set: optional(options.set, isText),
    assume: optional(options.assume, isAnswers),
  };
}

function readVersion(fields: Fields): Version {
  const files = tidyFiles(required(fields.files, isFiles));
  return { files, options: readOptions(optional(fields.options, isFields)) };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UnreadableError("damaged");
  }
}

export function store(workspace: Workspace): string {
  return JSON.stringify({ format: FORMAT, ...workspace });
}

export function restore(text: string): Workspace {
  const fields = required(parseJson(text), isFields);
  if (required(fields.format, isCount) > FORMAT) throw new UnreadableError("newer");
  const version = readVersion(fields);
  const pinned = optional(fields.pinned, isFields);
  return {
    ...version,
    active: Math.min(optional(fields.active, isCount) ?? 0, version.files.length - 1),
    job: optional(fields.job, isCount),
    view: optional(fields.view, isView),
    pinned: pinned && readVersion(pinned),
  };
}
