import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Case } from "../support/cases.ts";
import { LineProcess } from "../support/line_process.ts";
import {
  jsonLines,
  type Outcome,
  type RecordedJob,
  type Recording,
  readJsonLines,
} from "../support/recordings.ts";
import { defaultJava } from "../support/releases.ts";
import { CACHE } from "./jdk.ts";
import { digest, flinkJvm, harnessVersion, javaArguments } from "./jvm.ts";
import { extraArtifacts } from "./libraries.ts";

export interface Target {
  flink: string;
  /** Left out for the release's default. */
  java?: number;
}

export type Answer = Recording | { compileError: string };

interface ProbeAnswer extends Pick<Outcome, "nulled" | "functions" | "atRunTime"> {
  jobs: RecordedJob[];
  otherwise?: ProbeAnswer;
  compileError?: string;
  harnessError?: string;
}

const BATCH_SIZE = 100;
const BATCH_TIMEOUT_MS = 20 * 60_000;

export function targetOf(flink: string, java?: number): Target {
  return java === undefined || java === defaultJava(flink) ? { flink } : { flink, java };
}

/** Runs programs on real Flink, in one JVM for each set of libraries. */
export async function askFlink(
  programs: Case[],
  target: Target,
  onAnswer?: (program: Case, answer: Answer) => void,
): Promise<Map<Case, Answer>> {
  const answers = new Map<Case, Answer>();
  const librariesOf = (program: Case) => extraArtifacts(program, target.flink).join(" ");
  for (const libraries of new Set(programs.map(librariesOf))) {
    const jvm = flinkJvm(target.flink, target.java, libraries.split(" ").filter(Boolean));
    const probe = new LineProcess(jvm.java, javaArguments(jvm, "Probe"), BATCH_TIMEOUT_MS);
    const waiting = programs.filter((program) => librariesOf(program) === libraries);
    try {
      while (waiting.length > 0) {
        const batch = waiting.splice(0, BATCH_SIZE);
        const raw: ProbeAnswer[] = JSON.parse(await probe.ask(JSON.stringify(batch.map(inputOf))));
        for (const [index, program] of batch.entries()) {
          const answer = answerOf(program, target, raw[index]);
          answers.set(program, answer);
          onAnswer?.(program, answer);
        }
      }
    } finally {
      probe.close();
    }
  }
  return answers;
}

/** As `askFlink`, but a program that this harness has run before needs no JVM. */
export async function askFlinkOnce(programs: Case[], target: Target): Promise<Map<Case, Answer>> {
  const file = join(CACHE, "conformance", `answers-${digest([target, harnessVersion()])}.jsonl`);
  const known = new Map(readJsonLines<[string, Answer]>(file));
  const keyOf = (program: Case) =>
    digest([inputOf(program), extraArtifacts(program, target.flink)]);
  mkdirSync(dirname(file), { recursive: true });
  const unknown = programs.filter((program) => !known.has(keyOf(program)));
  await askFlink(unknown, target, (program, answer) => {
    known.set(keyOf(program), answer);
    appendFileSync(file, jsonLines([[keyOf(program), answer]]));
  });
  return new Map(programs.map((program) => [program, known.get(keyOf(program)) as Answer]));
}

export function inputOf(program: Case): object {
  const { files, classes, args, set, parallelism, main, callFunctions, run, otherwise } = program;
  return { files, classes, args, set, parallelism, main, callFunctions, run, otherwise };
}

function answerOf(program: Case, target: Target, raw: ProbeAnswer | undefined): Answer {
  const harnessError = raw?.harnessError ?? raw?.otherwise?.harnessError;
  if (!raw || harnessError) throw new Error(`${program.name}: ${harnessError}`);
  if (raw.compileError) return { compileError: raw.compileError };
  return {
    case: program.name,
    ...target,
    ...outcomeOf(raw),
    ...(raw.otherwise && { otherwise: outcomeOf(raw.otherwise) }),
  };
}

function outcomeOf(raw: ProbeAnswer): Outcome {
  const [first, ...laterJobs] = raw.jobs;
  return {
    ...first,
    ...(laterJobs.length > 0 && { laterJobs }),
    ...(raw.nulled?.length && { nulled: raw.nulled }),
    ...(raw.atRunTime && { atRunTime: raw.atRunTime }),
    ...(raw.functions?.length && { functions: raw.functions }),
  };
}
