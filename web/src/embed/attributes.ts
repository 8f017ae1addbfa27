/** The settings of a view, as docs/embedding.md lists them, and what is wrong with them. */
import type { Strings } from "../i18n/index.ts";
import { CLEANER_LEVELS, type Options } from "../state/workspace.ts";
import type { Attribute } from "./attribute-names.ts";

export type Attributes = Partial<Record<Attribute, string | undefined>>;

const VIEWS = ["chains", "subtasks", "closures", "types", "state", "compare", "releases"] as const;
const THEMES = ["light", "dark", "auto"];

interface Rule {
  accepts(value: string): boolean;
  expected(text: Strings): string;
}

const oneOf = (choices: readonly string[]): Rule => ({
  accepts: (value) => choices.includes(value),
  expected: (text) => text.oneOf(choices),
});

const wholeNumber = (least: number, most: number): Rule => ({
  accepts: (value) => /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most,
  expected: (text) => text.wholeNumber(least, most),
});

function levelOf(typed: string | undefined) {
  return CLEANER_LEVELS.find((level) => level === typed?.toUpperCase().replace("-", "_"));
}

/** The results themselves speak of a bad release, entry, parallelism or configuration. */
const RULES: Partial<Record<Attribute, Rule>> = {
  view: oneOf(VIEWS),
  java: wholeNumber(8, 99),
  cleaner: { ...oneOf(CLEANER_LEVELS), accepts: (value) => levelOf(value) !== undefined },
  theme: oneOf(THEMES),
  language: { ...oneOf(["en", "zh"]), accepts: (value) => /^(en|zh)(-|$)/i.test(value) },
};

/** Site generators write an empty value for a setting that was left out. */
function isBad(name: string, value: string | undefined): boolean {
  return Boolean(value) && RULES[name as Attribute]?.accepts(value ?? "") === false;
}

export function complaints(attributes: Attributes, text: Strings): string[] {
  return Object.entries(attributes)
    .filter(([name, value]) => isBad(name, value))
    .map(([name, value]) =>
      text.badAttribute(`${name}="${value}"`, RULES[name as Attribute]?.expected(text) ?? ""),
    );
}

export function valid(attributes: Attributes): Attributes {
  return Object.fromEntries(
    Object.entries(attributes).filter(([name, value]) => value && !isBad(name, value)),
  );
}

/** Attributes override the options that came with the job. */
export function optionsOf(attributes: Attributes, own: Options): Options {
  const { release, java, parallelism, cleaner, main, config } = valid(attributes);
  return {
    flink: release ?? own.flink,
    java: java ? Number(java) : own.java,
    parallelism: parallelism ?? own.parallelism,
    cleaner: levelOf(cleaner) ?? own.cleaner,
    main: main ?? own.main,
    args: attributes.args ?? own.args,
    set: config ?? own.set,
  };
}
