import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Case } from "../../support/cases.ts";
import { LineProcess } from "../../support/line_process.ts";
import type { Restore } from "../../support/restores.ts";
import { flinkJvm, javaArguments } from "../jvm.ts";
import { inputOf } from "../probe.ts";
import type { SavedStates } from "./recording.ts";

/** What every job reads before its savepoint, and after it. */
export const [BEFORE, AFTER] = ["5", "7"];
const JOB_TIMEOUT_MS = 10 * 60_000;

/** As SavepointProbe.Request. */
interface Task {
  lines: string[];
  restoreFrom?: string;
  listsOperators?: boolean;
  listsStates?: boolean;
}

export interface Finished extends Pick<Restore, "stateful" | "plan"> {
  savepoint: string;
  printed: string[];
  states: SavedStates;
}

export type Run = Finished | { error: string } | { compileError: string };

/** A MiniCluster for each release, all writing to one temporary folder. */
export class Clusters {
  private readonly folder = mkdtempSync(join(tmpdir(), "joblens-savepoints-"));
  private readonly running = new Map<string, LineProcess>();

  /** The modules are Flink's, such as "avro". */
  constructor(private readonly modules: string[] = []) {}

  async run(flink: string, program: Case, task: Task): Promise<Run> {
    const request = JSON.stringify({ program: inputOf(program), ...task });
    return JSON.parse(await (this.running.get(flink) ?? this.start(flink)).ask(request));
  }

  close(): void {
    for (const cluster of this.running.values()) cluster.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private start(flink: string): LineProcess {
    // The folder that the file source of a case watches.
    mkdirSync(join(this.folder, "inbox"), { recursive: true });
    const extras = this.modules.map((name) => `org.apache.flink:flink-${name}:${flink}`);
    const jvm = flinkJvm(flink, undefined, extras);
    const args = javaArguments(jvm, "SavepointProbe");
    const cluster = new LineProcess(jvm.java, args, JOB_TIMEOUT_MS, this.folder);
    this.running.set(flink, cluster);
    return cluster;
  }
}
