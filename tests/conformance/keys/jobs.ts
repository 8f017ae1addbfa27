import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/cases.ts";

export const FOLDER = join(ROOT, "tests/conformance/keys");
export const RECORDING = join(FOLDER, "key_groups.jsonl");
export const FLINK = "1.20";
export const SOURCE = readFileSync(join(FOLDER, "KeyedJobs.java"), "utf8");
export const JOBS = [...SOURCE.matchAll(/^ {4}public (?:static class|record) (\w+)/gm)].map(
  (match) => `KeyedJobs$${match[1]}`,
);
