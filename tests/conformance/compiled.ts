import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import type { SourceFile } from "../../wasm/src/report.ts";
import type { Case } from "../support/cases.ts";
import { LineProcess } from "../support/line_process.ts";
import { CACHE } from "./jdk.ts";
import { digest, flinkJvm, javaArguments, resolveClasspath } from "./jvm.ts";
import { extraArtifacts } from "./libraries.ts";
import { inputOf, type Target } from "./probe.ts";

const JARS = join(CACHE, "conformance", "jars");
const RESOURCE = /(?:^|\/)src\/main\/resources\/(.+)/;
const BATCH_SIZE = 200;
const BATCH_TIMEOUT_MS = 20 * 60_000;

/** Each program as javac compiles it for the target: a JAR in place of its sources and resources. */
export async function compileAll(programs: Case[], target: Target): Promise<Map<Case, Case>> {
  const pathOf = (program: Case) => join(JARS, `${digest([program.files, target])}.jar`);
  const librariesOf = (program: Case) => extraArtifacts(program, target.flink).join(" ");
  const missing = programs.filter((program) => !existsSync(pathOf(program)));
  mkdirSync(JARS, { recursive: true });
  for (const libraries of new Set(missing.map(librariesOf))) {
    const jvm = flinkJvm(target.flink, target.java, libraries.split(" ").filter(Boolean));
    const javac = new LineProcess(jvm.java, javaArguments(jvm, "Compiler"), BATCH_TIMEOUT_MS);
    const waiting = missing.filter((program) => librariesOf(program) === libraries);
    try {
      while (waiting.length > 0) {
        const batch = waiting.splice(0, BATCH_SIZE);
        const classes = JSON.parse(await javac.ask(JSON.stringify(batch.map(inputOf))));
        for (const [index, program] of batch.entries())
          writeFileSync(pathOf(program), jarOf(program, classes[index]));
      }
    } finally {
      javac.close();
    }
  }
  const jarFor = (program: Case) => withJar(program, readFileSync(pathOf(program)));
  return new Map(programs.map((program) => [program, jarFor(program)]));
}

function jarOf(program: Case, classes: Record<string, string>): Uint8Array {
  const entries: Record<string, Uint8Array> = {};
  for (const [name, base64] of Object.entries(classes))
    entries[`${name.replaceAll(".", "/")}.class`] = Buffer.from(base64, "base64");
  for (const { name, text } of program.files) {
    const resource = RESOURCE.exec(name)?.[1];
    if (resource) entries[resource] = strToU8(text);
  }
  return zipSync(entries, { mtime: "2020-01-01" });
}

export function withJar(program: Case, binary: Uint8Array): Case {
  const others = program.files.filter(
    ({ name }) => !name.endsWith(".java") && !RESOURCE.test(name),
  );
  return {
    ...program,
    files: [{ name: "job.jar", text: "", binary }, ...others],
    // Such an answer names a column of the source.
    unanswerable: program.unanswerable || program.otherwise?.kind === "file",
  };
}

/** The artifacts and all that they depend on, as Joblens is given them. */
export function libraryJars(artifacts: string[]): SourceFile[] {
  return resolveClasspath(artifacts)
    .split(delimiter)
    .map((path) => ({ name: basename(path), text: "", binary: readFileSync(path) }));
}
