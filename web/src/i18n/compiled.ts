/** The page's words about JARs and class files. */

const en = {
  compiledCode: (size: string) => `Compiled code, ${size}`,
  staysInTab:
    "It is read in this tab only. Drafts, links and exported pages keep its name and your options, but not its content.",
  entryIs: "Entry:",
  classesRead: "Classes that were read",
  noClassesRead: "The job needed none of its classes.",
  missingContent: (names: string) =>
    `Drafts, links and exported pages do not keep compiled code or savepoints, so this result is without ${names}.`,
  openAgain: (names: string) => `Open ${names} again`,
  onlyNameIsKept:
    "Drafts, links and exported pages keep only the names of compiled files and savepoints.",
  nameOnly: (name: string) => `${name} (name only)`,
  compiledNotShared:
    "Compiled code does not go in: the reader has to open the same files. To share the chains, use Edit as a description, or export the drawing.",
  noPageForCompiled:
    "An HTML page does not keep compiled code. Use --format svg, or make the page from the job's description (joblens describe).",
};

const zh: typeof en = {
  compiledCode: (size) => `编译后的代码，${size}`,
  staysInTab: "它只在此标签页中读取。草稿、链接和导出的页面只保留它的名称和你的选项，不保留内容。",
  entryIs: "入口类：",
  classesRead: "已读取的类",
  noClassesRead: "作业没有用到其中的类。",
  missingContent: (names) =>
    `草稿、链接和导出的页面不保留编译后的代码和保存点，因此此结果不含 ${names}。`,
  openAgain: (names) => `请重新打开 ${names}`,
  onlyNameIsKept: "草稿、链接和导出的页面只保留编译文件和保存点的名称。",
  nameOnly: (name) => `${name}（仅名称）`,
  compiledNotShared:
    "编译后的代码不会写入，对方需要打开同样的文件。如需分享算子链，请使用“转为流水线描述”，或导出图片。",
  noPageForCompiled:
    "HTML 页面不保留编译后的代码。请使用 --format svg，或用作业的流水线描述（joblens describe）生成页面。",
};

export const compiledStrings = { en, zh };
