import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { caseFolders } from "../support/cases.ts";
import { patchOf, RELEASES } from "../support/releases.ts";

export const USAGE = `npm run conformance -- [MODE] [FOLDER...] [--flink 1.20,2.3|all] [--java N] [--case REGEX]

  (no mode)        run the cases on real Flink, and fail if a recording differs
  --record         write what real Flink does to each folder's expected.jsonl
  --replay         compare Joblens with the recordings; needs no JVM
  --generate NAME  compare Joblens with real Flink on random programs [--count N] [--seed S]
                   [--compiled] with either, gives Joblens the JAR that javac makes
  --record --compiled  compile the cases that \`npm test\` replays as JARs
  --languages      compare Joblens with the recordings of JARs in Scala and Kotlin, and with
                   real libraries; with --record, compile them and run them on Flink first
  --fixes          apply every fix offered on the cases, and check it on real Flink
  --savepoints     restore savepoints on a MiniCluster; with --record, write the outcomes
                   [--from 1.20] takes the savepoints on another release
  --states         as --savepoints, for pairs whose state changes, on the heap and on RocksDB
                   [--generate classes] takes random changes of a class [--count N] [--seed S]
                   [--replay [--compiled]] only compares Joblens with the recorded restores

JOBLENS_CORE names a native joblens-core to use in place of the WebAssembly package.`;

export type Options = ReturnType<typeof parseOptions>;

export function parseOptions(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      flink: { type: "string" },
      from: { type: "string" },
      java: { type: "string" },
      case: { type: "string", default: "" },
      record: { type: "boolean", default: false },
      replay: { type: "boolean", default: false },
      generate: { type: "string" },
      count: { type: "string", default: "100" },
      seed: { type: "string", default: "1" },
      compiled: { type: "boolean", default: false },
      languages: { type: "boolean", default: false },
      fixes: { type: "boolean", default: false },
      savepoints: { type: "boolean", default: false },
      states: { type: "boolean", default: false },
      help: { type: "boolean", default: false },
    },
  });
  return {
    ...values,
    folders: positionals.length > 0 ? positionals.map((path) => resolve(path)) : caseFolders(),
    flink: values.flink === "all" ? RELEASES : values.flink?.split(",").map(patchOf),
    java: values.java === undefined ? undefined : wholeNumber("java", values.java),
    case: new RegExp(values.case),
    count: wholeNumber("count", values.count),
    seed: wholeNumber("seed", values.seed),
  };
}

function wholeNumber(option: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`--${option} takes a whole number, not "${text}"`);
  return Number(text);
}
