/** What the page says about a project as a whole. */

const en = {
  skippedCount: (count: number) => `${count} skipped`,
  guessedCount: (count: number) => `${count} with a guessed encoding`,
  guessedAs: (encoding: string) =>
    `Read as ${encoding}, which is a guess. To settle it, declare the encoding in the build file.`,
  settingsFrom: (file: string) => `Settings from ${file}`,
  chooseFile: "Choose the file…",
  noFile: "Not chosen",
  supplied: (file: string) => `The job now reads ${file}.`,
  needsOneTextFile: "Choose one text file.",
};

const zh: typeof en = {
  skippedCount: (count) => `已跳过 ${count} 项`,
  guessedCount: (count) => `${count} 个文件的编码为推测`,
  guessedAs: (encoding) => `已按 ${encoding} 读取，这只是推测。可在构建文件中声明编码。`,
  settingsFrom: (file) => `配置取自 ${file}`,
  chooseFile: "选择文件…",
  noFile: "未选择",
  supplied: (file) => `作业现在读取 ${file}。`,
  needsOneTextFile: "请选择一个文本文件。",
};

export const projectStrings = { en, zh };
