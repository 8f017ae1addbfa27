import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load, readPath } from "joblens";
import { ScriptError } from "../../scripts/setup/process.ts";
import type { ByteRanges } from "../../wasm/src/report.ts";
import { writeSavepoints } from "../conformance/saved/writer.ts";
import { amount, medians, processCost, row, table, times } from "./measure.ts";

const MEGABYTES = [4, 1024];

/** How much of the folder the core asks for. */
async function bytesRead(folder: string): Promise<number> {
  let count = 0;
  const files = readPath(folder).map((file) => {
    const { size, read } = file.binary as ByteRanges;
    const counted = (offset: number, into: Uint8Array) => {
      count += into.length;
      read(offset, into);
    };
    return { ...file, binary: { size, read: counted } };
  });
  const { jobs } = (await load()).analyze({ files });
  if (!JSON.stringify(jobs).includes('"ballast"'))
    throw new ScriptError("The state was not found.");
  return count;
}

/** Real Flink saves the same job with little state and with much. */
export async function savepoint(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "savepoints-"));
  try {
    const variants = MEGABYTES.map((megabytes) => ({ format: "CANONICAL" as const, megabytes }));
    const [small = "", large = ""] = writeSavepoints("1.20.1", variants, scratch).map(
      ({ folder }) => folder,
    );
    const cost = (folder: string) => processCost("node_modules/.bin/joblens", ["analyze", folder]);
    const figures = await medians(() => {
      const [a, b] = [cost(small), cost(large)];
      return { smallMs: a.ms, smallMib: a.mib, largeMs: b.ms, largeMib: b.mib };
    });
    table("Savepoint", "Read", "Time", "Peak memory");
    for (const [folder, ms, mib] of [
      [small, figures.smallMs, figures.smallMib],
      [large, figures.largeMs, figures.largeMib],
    ] as const) {
      const size = readdirSync(folder).reduce(
        (sum, name) => sum + statSync(join(folder, name)).size,
        0,
      );
      const read = amount((await bytesRead(folder)) / 1e3, "kB");
      row(
        amount(size / 1e6, "MB"),
        read,
        times(ms / figures.smallMs),
        times(mib / figures.smallMib),
      );
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
