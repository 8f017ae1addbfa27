import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Case, ROOT } from "../support/cases.ts";
import type { Engine } from "../support/engine.ts";
import { type Recording, writeRecordings } from "../support/recordings.ts";
import { minorOf, patchOf } from "../support/releases.ts";
import { judge, tally, type Verdict } from "../support/verdict.ts";
import { compileAll } from "./compiled.ts";
import { type Generator, programOf } from "./generate/generator.ts";
import type { Options } from "./options.ts";
import { askFlinkOnce, type Target, targetOf } from "./probe.ts";

const SHOWN_PROBLEMS = 25;
const SHOWN_CHARACTERS = 500;

interface Problem {
  program: Case;
  text: string;
  recording?: Recording;
}

/** Compares Joblens with real Flink on generated programs. Program N depends on the seed N alone. */
export async function differential(engine: Engine, options: Options): Promise<boolean> {
  const { generate }: { generate: Generator } = await import(`./generate/${options.generate}.ts`);
  let agreed = options.count > 0;
  for (const flink of options.flink ?? [patchOf("1.20")]) {
    const target = targetOf(flink, options.java);
    const programs = Array.from({ length: options.count }, (_, index) =>
      programOf(generate, options.seed + index, target),
    );
    const problems = await compareOn(engine, programs, target, options.compiled);
    show(problems, join(ROOT, "build/generated", `${options.generate}-${minorOf(flink)}`));
    agreed &&= problems.length === 0;
  }
  return agreed;
}

async function compareOn(
  engine: Engine,
  programs: Case[],
  target: Target,
  compiled: boolean,
): Promise<Problem[]> {
  const jars = compiled ? await compileAll(programs, target) : undefined;
  const problems: Problem[] = [];
  const verdicts: Verdict[] = [];
  let rejected = 0;
  for (const [program, answer] of await askFlinkOnce(programs, target)) {
    if ("compileError" in answer) {
      problems.push({ program, text: `does not compile: ${answer.compileError}` });
      continue;
    }
    const verdict = await judge(engine, jars?.get(program) ?? program, answer);
    if (verdict.problem) problems.push({ program, text: verdict.problem, recording: answer });
    if (answer.failure) rejected++;
    verdicts.push(verdict);
  }
  const uncompiled = programs.length - verdicts.length;
  console.log(`Flink ${target.flink} rejects ${rejected}, and ${uncompiled} do not compile.`);
  console.log(tally(verdicts));
  return problems;
}

/** Prints the shortest programs' problems, and saves them all as a case folder. */
function show(problems: Problem[], folder: string): void {
  if (problems.length === 0) return;
  const textOf = ({ program }: Problem) => program.files[0]?.text ?? "";
  problems.sort((a, b) => textOf(a).length - textOf(b).length);
  mkdirSync(folder, { recursive: true });
  for (const problem of problems)
    writeFileSync(join(folder, problem.program.name), textOf(problem));
  writeRecordings(
    folder,
    problems.flatMap(({ recording }) => recording ?? []),
  );
  for (const { program, text } of problems.slice(0, SHOWN_PROBLEMS)) {
    console.log(`  ${program.name}: ${text.replace(/\s+/g, " ").slice(0, SHOWN_CHARACTERS)}`);
  }
  console.log(`The ${problems.length} programs are in ${relative(process.cwd(), folder)}`);
}
