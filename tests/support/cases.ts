import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Request, SourceFile } from "../../wasm/src/report.ts";
import { minorOf } from "./releases.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** An environment variable, a system property, an argument, or a file in the folder `inbox`. */
export interface Setting {
  kind: string;
  name: string;
  value: string;
}

/** A program, with the options that both Flink and Joblens are given. */
export interface Case {
  name: string;
  files: SourceFile[];
  /** Class files in Base64, by class name, which Flink runs in place of the source. */
  classes?: Record<string, string>;
  args: string[];
  set: Record<string, string>;
  parallelism: number;
  main: string | undefined;
  /** Maven coordinates, besides those that the imports imply. */
  dependencies: string[];
  /** Deserialize and call each function in a fresh class loader. */
  callFunctions: boolean;
  /** Run the job to its end on a MiniCluster. Its sources must be bounded and local. */
  run: boolean;
  /** Joblens is expected to say that it cannot be sure. */
  uncertain: boolean;
  /** Joblens is expected to leave out a type that the input does not show. */
  untyped: boolean;
  /** Flink runs the program a second time, with this set. */
  otherwise: Setting | undefined;
  /** Joblens may be uncertain even though both runs end alike. */
  mayDoubt: boolean;
  /** No answer to an assumption can stand for `otherwise`. */
  unanswerable: boolean;
}

const OPTIONS_FILE = "options.txt";

/** Every folder with recordings. */
export function caseFolders(): string[] {
  const cases = join(ROOT, "tests/cases");
  return [...readdirSync(cases).map((name) => join(cases, name)), join(ROOT, "web/gallery")].filter(
    (folder) => existsSync(join(folder, "expected.jsonl")),
  );
}

/** Each Java file in a folder is a case, and so is each subfolder with Java files in it. */
export function caseNames(folder: string): string[] {
  const isCase = (name: string) =>
    filesUnder(join(folder, name)).some((file) => file.name.endsWith(".java"));
  return readdirSync(folder).sort().filter(isCase);
}

export function readCase(folder: string, name: string): Case {
  const shared = join(folder, OPTIONS_FILE);
  const options = existsSync(shared) ? readFileSync(shared, "utf8") : "";
  return makeCase(name, filesUnder(join(folder, name)), options);
}

/** Options come from an `// options:` line in a Java file, and from a project's options.txt. */
export function makeCase(name: string, files: SourceFile[], sharedOptions = ""): Case {
  const own = files.map((file) =>
    file.name === OPTIONS_FILE ? file.text : (/^\/\/ options:(.*)$/m.exec(file.text)?.[1] ?? ""),
  );
  const { values, positionals } = parseArgs({
    args: [sharedOptions, ...own].join(" ").split(/\s+/).filter(Boolean),
    allowPositionals: true,
    options: {
      set: { type: "string", multiple: true, default: [] },
      parallelism: { type: "string", default: "4" },
      main: { type: "string" },
      dependency: { type: "string", multiple: true, default: [] },
      "call-functions": { type: "boolean", default: false },
      run: { type: "boolean", default: false },
      uncertain: { type: "boolean", default: false },
      untyped: { type: "boolean", default: false },
      otherwise: { type: "string" },
      "may-doubt": { type: "boolean", default: false },
      unanswerable: { type: "boolean", default: false },
    },
  });
  return {
    name,
    files: files.filter((file) => file.name !== OPTIONS_FILE),
    args: positionals,
    set: Object.fromEntries(values.set.map((pair) => pair.split(/=(.*)/, 2))),
    parallelism: Number(values.parallelism),
    main: values.main,
    dependencies: values.dependency,
    callFunctions: values["call-functions"],
    run: values.run,
    uncertain: values.uncertain,
    untyped: values.untyped,
    otherwise: values.otherwise === undefined ? undefined : settingOf(values.otherwise),
    mayDoubt: values["may-doubt"],
    unanswerable: values.unanswerable,
  };
}

function settingOf(text: string): Setting {
  const [, kind, name, value = ""] = /^(env|property|arg|file):([^=]+)(?:=(.*))?$/.exec(text) ?? [];
  if (!kind || !name) throw new Error(`--otherwise takes KIND:NAME=VALUE, not "${text}"`);
  return { kind, name, value };
}

export function requestFor(program: Case, on: { flink: string; java?: number }): Request {
  return {
    files: program.files,
    flink: minorOf(on.flink),
    parallelism: program.parallelism,
    set: program.set,
    ...(on.java !== undefined && { java: on.java }),
    ...(program.main !== undefined && { main: program.main }),
    ...(program.args.length > 0 && { args: program.args }),
  };
}

function filesUnder(path: string): SourceFile[] {
  if (statSync(path).isFile()) return [{ name: basename(path), text: readFileSync(path, "utf8") }];
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(path, name)).isFile())
    .sort()
    .map((name) => ({
      name: name.replaceAll(sep, "/"),
      text: readFileSync(join(path, name), "utf8"),
    }));
}
