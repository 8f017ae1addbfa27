/** What an embed tells the author of the page that it is in. */

const en = {
  badAttribute: (attribute: string, expected: string) =>
    `\`${attribute}\` is ignored. It must be ${expected}.`,
  unknownSetting: (name: string, known: readonly string[]) =>
    `\`${name}\` is ignored. A view has these settings: ${known.join(", ")}.`,
  oneOf: (choices: readonly string[]) => `one of ${choices.join(", ")}`,
  wholeNumber: (least: number, most: number) => `a whole number from ${least} to ${most}`,
  versions: { old: "Old version", new: "New version" },
  noOldSide:
    "This view has nothing to compare with. Give it an old version, or an old-release or old-parallelism.",
};

const zh: typeof en = {
  badAttribute: (attribute, expected) => `已忽略 \`${attribute}\`。它必须是${expected}。`,
  unknownSetting: (name, known) => `已忽略 \`${name}\`。视图支持这些设置：${known.join("、")}。`,
  oneOf: (choices) => ` ${choices.join("、")} 之一`,
  wholeNumber: (least, most) => ` ${least} 到 ${most} 之间的整数`,
  versions: { old: "旧版本", new: "新版本" },
  noOldSide: "此视图没有可比较的对象。请给出旧版本，或者设置 old-release 或 old-parallelism。",
};

export const embedStrings = { en, zh };
