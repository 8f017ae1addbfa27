import type { Language } from "../report.ts";

const catalogue = {
  "input.compiled": {
    en: "{name} is compiled code (a JAR or a class file), where text was expected. Give it to Joblens as a file of its own.",
    zh: "{name} 是编译后的代码（JAR 或 class 文件），而这里需要文本。请把它作为单独的文件提供给 Joblens。",
  },
  "input.binary": {
    en: "{name} is not text. Joblens reads Java source, Flink plans, pipeline descriptions, savepoints, and zip files of these. If it is another kind of archive, unpack it. If it is UTF-16 without a byte order mark, name the encoding.",
    zh: "{name} 不是文本文件。Joblens 可读取 Java 源码、Flink 执行计划、流水线描述、保存点，以及包含它们的 zip 文件。如果它是其他格式的压缩包，请先解压。如果它是不带字节顺序标记的 UTF-16，请指明编码。",
  },
  "input.damaged-zip": {
    en: "{name} cannot be unpacked: it is damaged, has a password, or uses an unusual compression method. Unpack it yourself and give Joblens the folder.",
    zh: "无法解压 {name}：文件已损坏、设有密码，或使用了不常见的压缩方式。请自行解压后提供目录。",
  },
  "input.unknown-encoding": {
    en: "{name} cannot be read as {detail}, which is no encoding that Joblens knows.",
    zh: "无法按 {detail} 读取 {name}：Joblens 不认识这种编码。",
  },
  "input.no-files": {
    en: "{name} holds no Java source, Flink plan or pipeline description, and no _metadata of a savepoint.",
    zh: "{name} 中没有 Java 源码、Flink 执行计划或流水线描述，也没有保存点的 _metadata。",
  },
  "input.packed-twice": {
    en: "{name} holds another archive, {detail}, and no source code. Unpack it, and give Joblens that file.",
    zh: "{name} 中是另一个压缩包 {detail}，没有源码。请先解压，再把该文件提供给 Joblens。",
  },
  "input.not-found": { en: "{name} does not exist.", zh: "{name} 不存在。" },
  "input.unreadable": {
    en: "{name} cannot be read ({detail}).",
    zh: "无法读取 {name}（{detail}）。",
  },
  "input.too-large": {
    en: "{name} is over the input size limit of {detail}. Give Joblens only the job's module.",
    zh: "{name} 超过了输入大小上限 {detail}。请只提供作业所在的模块。",
  },
  "input.zip-too-large": {
    en: "{name} is over the zip size limit of {detail}. Unpack it and give Joblens the folder.",
    zh: "{name} 超过了 zip 大小上限 {detail}。请解压后提供目录。",
  },
  "input.too-many-files": {
    en: "{name} is over the file count limit of {detail}. Give Joblens only the job's module.",
    zh: "{name} 超过了文件数量上限 {detail}。请只提供作业所在的模块。",
  },
} satisfies Record<string, Record<Language, string>>;

export type InputErrorCode = keyof typeof catalogue;

/** Bytes that cannot become source files. `message` is in English. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly code: InputErrorCode,
    /** The file, folder or zip that is at fault. */
    readonly input: string,
    private readonly detail = "",
  ) {
    super();
    this.message = this.messageIn("en");
  }

  messageIn(language: Language): string {
    const name = this.input || { en: "The input", zh: "输入" }[language];
    return catalogue[this.code][language].replace(/\{(name|detail)\}/g, (_, key) =>
      key === "name" ? name : this.detail,
    );
  }
}
