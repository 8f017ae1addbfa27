import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type { Joblens } from "joblens";
import { savepointExamples } from "../../tests/savepoints/examples.ts";
import { zipped } from "../../tests/savepoints/samples.ts";
import { brokenJars } from "../../tests/support/class_files.ts";
import { Arguments, COMPARE_OPTIONS } from "../../wasm/src/cli/arguments.ts";
import type { Diagnostic, SourceFile } from "../../wasm/src/report.ts";
import { ROOT } from "../setup/process.ts";

const FOLDER = join(ROOT, "tests/diagnostics");

/** A file of tests/diagnostics, named after the code that it triggers. */
export interface Example {
  code: string;
  file: string;
  /** From the comment at the top. */
  explanation: string;
  /** From an `// options:` line: as on the command line. */
  options: string;
  /** From an `// old:` line: the file that `compare` takes as the old side. */
  old?: string;
}

export function readExamples(): Example[] {
  return readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readExample(entry.name))
    .sort((a, b) => (a.code < b.code ? -1 : 1));
}

function readExample(file: string): Example {
  const text = readFileSync(join(FOLDER, file), "utf8");
  const header = /^(\/\/.*\n)*/.exec(text)?.[0] ?? "";
  const lines = header.split("\n").map((line) => line.replace(/^\/\/ ?/, ""));
  const setting = (key: string) =>
    lines
      .find((line) => line.startsWith(key))
      ?.slice(key.length)
      .trim();
  return {
    code: file.slice(0, -extname(file).length),
    file,
    explanation: lines
      .filter((line) => !/^(options|old):/.test(line))
      .join("\n")
      .trim(),
    options: setting("options:") ?? "",
    old: setting("old:"),
  };
}

/** A JAR or a savepoint is not text, so it is made from the example's code. */
function filesOf(file: string): SourceFile[] {
  const code = basename(file, extname(file));
  const [jar, savepoint] = [brokenJars[code], savepointExamples[code]];
  if (jar) return [{ name: "job.jar", text: "", binary: jar() }];
  if (savepoint) return savepoint();
  if (file.endsWith(".zip")) return [zipped(basename(dirname(file)), code)];
  return [{ name: basename(file), text: readFileSync(join(FOLDER, file), "utf8") }];
}

/** The diagnostic that the example is there to show, if it does come up. */
export function triggeredBy(example: Example, joblens: Joblens): Diagnostic | undefined {
  const args = new Arguments(example.options.split(/\s+/).filter(Boolean), COMPARE_OPTIONS);
  const side = (prefix: string, file: string) => ({
    ...args.settings(prefix),
    files: filesOf(file),
  });
  const request = side("new-", example.file);
  const { diagnostics } = example.old
    ? joblens.compare({ old: side("old-", example.old), new: request })
    : joblens.analyze(request);
  return diagnostics.find(({ code }) => code === example.code);
}
