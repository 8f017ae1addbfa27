/** Joins the core's SARIF of each job into the one run that code scanning takes. */

import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { version } from "../../../../package.json";
import type { Diagnostic, Language, Severity } from "../../report.ts";
import { patternOf } from "../../team/words.ts";
import type { Arguments } from "../arguments.ts";
import { labels } from "../labels.ts";

interface Run {
  results: { ruleId: string }[];
  invocations: { executionSuccessful: boolean }[];
  tool: { driver: { name: string; rules: { id: string }[] } };
}

interface SarifOptions {
  /** The input that the places are in. */
  path: string;
  level: Severity;
  language: Language;
}

export const SEVERITIES = ["error", "warning", "note"] as const;

/** `input` is the index of the path that lies in the repository. */
export function sarifOptions(args: Arguments, input: number): SarifOptions {
  const level = args.choice("sarif-level", SEVERITIES) ?? "warning";
  return { path: args.paths[input] ?? ".", level, language: args.language };
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The Git checkout that holds the input, else the working directory, else the input's folder. */
function repositoryOf(path: string): string {
  const input = resolve(path);
  for (let folder = input; ; folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
    if (folder === dirname(folder)) break;
  }
  if (contains(process.cwd(), input)) return process.cwd();
  return statSync(input, { throwIfNoEntry: false })?.isDirectory() ? input : dirname(input);
}

const encoded = (path: string) => path.split(/[\\/]/).map(encodeURIComponent).join("/");

/** A class of a JAR names a source file that is not on the disk, and keeps that name. */
function fromRepository(root: string, uri: string): string {
  const path = resolve(decodeURIComponent(uri));
  return contains(root, path) && existsSync(path) ? encoded(relative(root, path)) : uri;
}

/** A finding of the command itself, which is about the project file or about unreadable input. */
function resultOf({ code, severity, message, spans: [span] }: Diagnostic, path: string) {
  const physicalLocation = {
    artifactLocation: { uri: encoded(span?.file ?? path) },
    region: { startLine: span?.line ?? 1, startColumn: span?.column ?? 1 },
  };
  const hash = createHash("sha256").update(message).digest("hex").slice(0, 16);
  return {
    ruleId: code,
    level: severity,
    // In SARIF, "[text](target)" is a link even in plain text.
    message: { text: message.replaceAll("](", "] (") },
    locations: [{ physicalLocation }],
    partialFingerprints: { primaryLocationLineHash: `${hash}:1` },
  };
}

function ruleOf({ code, message }: Diagnostic, language: Language) {
  const { projectRule, projectHelp } = labels[language];
  return {
    id: code,
    shortDescription: { text: projectRule(code.replace(/^\w+\./, "").replaceAll("-", " ")) },
    fullDescription: { text: patternOf(code, language) ?? message },
    help: { text: projectHelp },
  };
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export function joinSarif(logs: string[], remarks: Diagnostic[], options: SarifOptions): string {
  const runs = logs.flatMap((log): Run[] => JSON.parse(log).runs);
  const own = remarks.filter(
    ({ severity }) => SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(options.level),
  );
  const results = [
    ...runs.flatMap((run) => run.results),
    ...own.map((remark) => resultOf(remark, options.path)),
  ];
  const rules = [
    ...runs.flatMap((run) => run.tool.driver.rules),
    ...own.map((remark) => ruleOf(remark, options.language)),
  ];
  const executionSuccessful =
    runs.length > 0 && runs.every(({ invocations }) => invocations[0]?.executionSuccessful);
  const run = {
    columnKind: "utf16CodeUnits",
    results: distinct(results, (result) => JSON.stringify(result)),
    invocations: [{ executionSuccessful }],
    tool: { driver: { name: "Joblens", version, rules: distinct(rules, ({ id }) => id) } },
  };
  const root = repositoryOf(options.path);
  return JSON.stringify(
    { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] },
    (key, value) => (key === "uri" ? fromRepository(root, value) : value),
  );
}
