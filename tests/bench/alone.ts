/** The measurements that have no counterpart in Flink. */

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load, type SourceFile } from "joblens";
import { nodeTool, ROOT, ScriptError } from "../../scripts/setup/process.ts";
import { ordinaryJob, project, shapes } from "./jobs.ts";
import {
  amount,
  editing,
  gzippedModuleKb,
  meanTime,
  medians,
  processCost,
  row,
  SETTINGS,
  table,
  times,
  warmUp,
} from "./measure.ts";
import { refused } from "./refused.ts";

const SMALL = 500;
const MIB = 2 ** 20;

export async function typing(): Promise<void> {
  const joblens = await load();
  table("Work", "Result");

  const request = { ...SETTINGS, files: ordinaryJob(300) };
  warmUp(() => joblens.analyze(request));
  const { analysis, parsing } = await medians(() => ({
    analysis: meanTime(() => joblens.analyze(request)),
    parsing: meanTime(() => joblens.parse(request)),
  }));
  const ratio = analysis / parsing;
  row("A 300-line job, cache off", `${amount(analysis, "ms")}, ${times(ratio)} parsing`);

  const editOne = editing(joblens, project(499));
  warmUp(editOne);
  const { edit } = await medians(() => ({ edit: meanTime(editOne) }));
  row("An edit in a 500-file project", `${amount(edit, "ms")}, ${editOne().parsedFiles} parsed`);

  row("The module, gzipped", amount(gzippedModuleKb(), "kB"));
}

export async function scaling(): Promise<void> {
  table("Ten times the", `${SMALL}`, `${(SMALL * 10).toLocaleString("en")}`, "Time", "Memory");
  for (const [name, shape] of Object.entries(shapes)) {
    const small = await instanceFor(name, shape(SMALL));
    const large = await instanceFor(name, shape(SMALL * 10));
    const ms = await medians(() => ({
      small: meanTime(small.analyze),
      large: meanTime(large.analyze),
    }));
    const [time, memory] = [ms.large / ms.small, large.mib / small.mib];
    row(name, amount(ms.small, "ms"), amount(ms.large, "ms"), times(time), times(memory));
  }
}

async function instanceFor(name: string, files: SourceFile[]) {
  const joblens = await load();
  const analyze = () => joblens.analyze({ ...SETTINGS, files });
  if (analyze().status === 2) throw new ScriptError(`Joblens refused "${name}".`);
  const mib = joblens.memoryBytes / MIB;
  warmUp(analyze);
  return { mib, analyze };
}

export function refusals(): void {
  table("Refusing", "Whole process", "Peak memory");
  const folder = join(ROOT, "build/bench/refused");
  for (const [name, { files }] of Object.entries(refused)) {
    mkdirSync(folder, { recursive: true });
    for (const file of files()) writeFileSync(join(folder, file.name), file.text);
    try {
      const { ms, mib } = processCost(nodeTool("joblens"), ["analyze", folder], 2);
      row(name, amount(ms, "ms"), amount(mib, "MiB"));
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
