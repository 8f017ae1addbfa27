import { parseArgs } from "node:util";
import type { Language, Request } from "../report.ts";

export class UsageError extends Error {}

const SETTINGS = ["flink", "java", "parallelism", "cleaner", "main", "set", "assume"];
export const JOB_OPTIONS = [...SETTINGS, "encoding", "language", "project"];
export const CI_OPTIONS = ["fail-on", "sarif-level"];
export const COMPARE_OPTIONS = [
  ...JOB_OPTIONS,
  ...[...SETTINGS, "arg"].flatMap((name) => [`old-${name}`, `new-${name}`]),
];

const MAX_PARALLELISM = 32768;

export class Arguments {
  readonly paths: string[] = [];
  /** What follows `--`. */
  readonly jobArguments?: string[];
  readonly #values = new Map<string, string[]>();

  constructor(args: string[], known: string[]) {
    const end = args.indexOf("--");
    if (end >= 0) this.jobArguments = args.slice(end + 1);
    const { tokens } = parseArgs({
      args: end >= 0 ? args.slice(0, end) : args,
      options: Object.fromEntries(known.map((name) => [name, { type: "string" }])),
      strict: false,
      tokens: true,
    });
    for (const token of tokens) {
      if (token.kind === "positional") this.paths.push(token.value);
      if (token.kind !== "option") continue;
      if (!known.includes(token.name)) throw unknownOption(token.rawName, known);
      const tookNextOption = !token.inlineValue && known.includes(token.value?.slice(2) ?? "");
      if (token.value === undefined || (tookNextOption && token.value.startsWith("--"))) {
        throw new UsageError(`${token.rawName} needs a value.`);
      }
      this.#values.set(token.name, [...this.all(token.name), token.value]);
    }
  }

  all(name: string): string[] {
    return this.#values.get(name) ?? [];
  }

  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  integer(name: string, least: number, most: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new UsageError(`--${name} takes a whole number from ${least} to ${most}, not "${text}".`);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const wanted = text.toLowerCase().replaceAll("-", "_");
    const found = choices.find((choice) => choice.toLowerCase() === wanted);
    if (found) return found;
    throw new UsageError(`--${name} takes one of ${choices.join(", ")}, not "${text}".`);
  }

  pairs(name: string): [string, string][] {
    return this.all(name).map((text) => {
      const split = text.indexOf("=");
      if (split < 1) throw new UsageError(`--${name} takes KEY=VALUE, not "${text}".`);
      return [text.slice(0, split), text.slice(split + 1)];
    });
  }

  get language(): Language {
    return this.choice("language", ["en", "zh"]) ?? "en";
  }

  get reading(): { encoding?: string; language: Language } {
    return { encoding: this.text("encoding"), language: this.language };
  }

  /** The request but for its files. An option with the prefix beats the plain one. */
  settings(prefix = ""): Omit<Request, "files"> {
    const pick = (name: string) => (this.text(prefix + name) === undefined ? name : prefix + name);
    const merged = (name: string) =>
      Object.fromEntries([...this.pairs(name), ...this.pairs(prefix + name)]);
    const ownArguments = this.all(`${prefix}arg`);
    return {
      flink: this.text(pick("flink")),
      java: this.text(pick("java")) === "1.8" ? 8 : this.integer(pick("java"), 8, 99),
      parallelism: this.integer(pick("parallelism"), 1, MAX_PARALLELISM),
      cleaner: this.choice(pick("cleaner"), ["NONE", "TOP_LEVEL", "RECURSIVE"]),
      main: this.text(pick("main")),
      set: merged("set"),
      assume: merged("assume"),
      args: ownArguments.length > 0 ? ownArguments : this.jobArguments,
      language: this.language,
    };
  }
}

function unknownOption(given: string, known: string[]): UsageError {
  const start = given.replace(/^-+/, "").slice(0, 3);
  const similar = known.filter((name) => name.startsWith(start)).map((name) => `--${name}`);
  const advice = similar.length > 0 ? `Did you mean ${similar.join(" or ")}? ` : "";
  return new UsageError(`Unknown option ${given}. ${advice}The job's own arguments go after --.`);
}
