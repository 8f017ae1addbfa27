/** Jobs that only a JAR can bring: in Scala, in Kotlin, and with their libraries' real code. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { type Case, makeCase, ROOT } from "../support/cases.ts";
import type { Engine } from "../support/engine.ts";
import { type Recording, readRecordings, writeRecordings } from "../support/recordings.ts";
import { judge, tally, type Verdict } from "../support/verdict.ts";
import { libraryJars } from "./compiled.ts";
import { digest } from "./jvm.ts";
import type { Options } from "./options.ts";
import { askFlink } from "./probe.ts";
import { compile, FLINK, TOOLCHAINS, type Toolchain } from "./toolchains.ts";

const JAR = "jobs.jar";
const SOURCES_DIGEST = "sources.digest";

const folderOf = (toolchain: Toolchain) => join(ROOT, "tests/jars", toolchain.folder);

/** Each source file is a case, in a package of its own. */
function readCases(toolchain: Toolchain): Case[] {
  const folder = folderOf(toolchain);
  return readdirSync(folder)
    .filter((name) => name.endsWith(toolchain.extension))
    .sort()
    .map((name) => {
      const text = readFileSync(join(folder, name), "utf8");
      const main = name.replace(".kt", "Kt").replace(toolchain.extension, "");
      return {
        ...makeCase(name, [{ name, text }]),
        main: `${/^package (\w+)/m.exec(text)?.[1]}.${main}`,
        dependencies: toolchain.libraries,
      };
    });
}

const digestOf = (programs: Case[]) => digest(programs.map(({ files }) => files));

async function record(toolchain: Toolchain, programs: Case[]): Promise<void> {
  const folder = folderOf(toolchain);
  const classFiles = compile(
    toolchain,
    programs.map(({ name }) => join(folder, name)),
  );
  const entries = { ...classFiles, [SOURCES_DIGEST]: strToU8(digestOf(programs)) };
  writeFileSync(join(folder, JAR), zipSync(entries, { mtime: "2020-01-01" }));
  const compiled = programs.map((program) => {
    const own = Object.entries(classFiles)
      .filter(([path]) => path.split("/")[0] === program.main?.split(".")[0])
      .map(([path, bytes]) => [
        path.replace(/\.class$/, "").replaceAll("/", "."),
        bytes.toString("base64"),
      ]);
    return { ...program, files: [], classes: Object.fromEntries(own) };
  });
  const answers = await askFlink(compiled, { flink: FLINK });
  writeRecordings(folder, [...answers.values()] as Recording[]);
}

async function replay(engine: Engine, toolchain: Toolchain, programs: Case[], chosen: RegExp) {
  const folder = folderOf(toolchain);
  const binary = readFileSync(join(folder, JAR));
  const compiledFrom = strFromU8(unzipSync(binary)[SOURCES_DIGEST] ?? new Uint8Array());
  if (compiledFrom !== digestOf(programs)) throw new Error(`Record ${toolchain.folder} again.`);
  const files = [{ name: JAR, text: "", binary }, ...libraryJars(toolchain.libraries)];
  const verdicts: Verdict[] = [];
  for (const recording of readRecordings(folder)) {
    const program = programs.find(({ name }) => name === recording.case) as Case;
    if (!chosen.test(`${toolchain.folder}/${program.name}`)) continue;
    const verdict = await judge(engine, { ...program, files }, recording);
    if (verdict.problem) console.log(`${toolchain.folder}/${program.name}: ${verdict.problem}`);
    verdicts.push(verdict);
  }
  console.log(`${toolchain.folder}: ${tally(verdicts)}`);
  return verdicts;
}

export async function languages(engine: Engine, options: Options): Promise<boolean> {
  const verdicts: Verdict[] = [];
  for (const toolchain of TOOLCHAINS) {
    const programs = readCases(toolchain);
    if (!programs.some(({ name }) => options.case.test(`${toolchain.folder}/${name}`))) continue;
    if (options.record) await record(toolchain, programs);
    verdicts.push(...(await replay(engine, toolchain, programs, options.case)));
  }
  return verdicts.length > 0 && verdicts.every((verdict) => !verdict.problem);
}
