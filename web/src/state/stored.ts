/** The stored form of a workspace, shared by drafts, links and exported pages. */

import type { CleanerLevel } from "joblens/core";
import { type JobFile, withoutContent } from "./job-file.ts";
import {
  CLEANER_LEVELS,
  isView,
  type Options,
  type Pinned,
  parallelismIn,
  type Selection,
  tidyFiles,
  type Version,
  type Workspace,
} from "./workspace.ts";

/** A field that an older Joblens can do without is added without a new number. */
const FORMAT = 1;

export class UnreadableError extends Error {
  constructor(readonly kind: "damaged" | "newer" | "tooLarge") {
    super(kind);
  }
}

type Fields = Record<string, unknown>;

const isText = (value: unknown): value is string => typeof value === "string";
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isFlag = (value: unknown): value is boolean => typeof value === "boolean";
const isLevel = (value: unknown): value is CleanerLevel =>
  CLEANER_LEVELS.includes(value as CleanerLevel);
const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isAnswers = (value: unknown): value is Record<string, string> =>
  isFields(value) && Object.values(value).every(isText);
const isFiles = (value: unknown): value is JobFile[] =>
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

function readFile({ name, text, compiled, encoding, guessed, unread }: JobFile): JobFile {
  const fields = optional(compiled, isFields);
  if (!fields) {
    return {
      name,
      text,
      ...(optional(encoding, isText) && { encoding }),
      ...(optional(guessed, isFlag) && { guessed }),
      ...(optional(unread, isText) && { unread }),
    };
  }
  const [size, isJob] = [required(fields.size, isCount), required(fields.isJob, isFlag)];
  const isSavepoint = optional(fields.isSavepoint, isFlag);
  return { name, text: "", compiled: { size, isJob, ...(isSavepoint && { isSavepoint }) } };
}

function readVersion(fields: Fields): Version {
  const files = tidyFiles(required(fields.files, isFiles).map(readFile));
  return { files, options: readOptions(optional(fields.options, isFields)) };
}

function readPinned(fields: Fields): Pinned {
  return { ...readVersion(fields), follows: optional(fields.follows, isFlag) };
}

function readSelection(fields: Fields): Selection {
  return {
    edge: optional(fields.edge, isCount),
    function: optional(fields.function, isCount),
    level: optional(fields.level, isLevel),
    step: optional(fields.step, isCount),
    unfolded: optional(fields.unfolded, isFlag),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UnreadableError("damaged");
  }
}

function storable<Stored extends Version>(version: Stored): Stored {
  const { files, options } = version;
  return {
    ...version,
    files: files.map(withoutContent),
    options: { ...options, parallelism: parallelismIn(options) },
  };
}

export function store({ pinned, selection, ...workspace }: Workspace): string {
  return JSON.stringify({
    format: FORMAT,
    ...storable(workspace),
    selection: selection && readSelection({ ...selection }),
    pinned: pinned && storable(pinned),
  });
}

export function restore(text: string): Workspace {
  const fields = required(parseJson(text), isFields);
  if (required(fields.format, isCount) > FORMAT) throw new UnreadableError("newer");
  const version = readVersion(fields);
  const pinned = optional(fields.pinned, isFields);
  const selection = optional(fields.selection, isFields);
  return {
    ...version,
    active: Math.min(optional(fields.active, isCount) ?? 0, version.files.length - 1),
    entry: optional(fields.entry, isText),
    job: optional(fields.job, isCount),
    view: optional(fields.view, isView),
    selection: selection && readSelection(selection),
    pinned: pinned && readPinned(pinned),
  };
}
