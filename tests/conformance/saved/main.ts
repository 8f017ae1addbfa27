/** `npm run conformance:savepoints -- [RELEASE...]` writes the samples in tests/savepoints anew. */

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { zipSync } from "fflate";
import { SAMPLES } from "../../savepoints/samples.ts";
import { atLeast, minorOf, patchOf, RELEASES } from "../../support/releases.ts";
import { type Variant, writeSavepoints } from "./writer.ts";

const IN_FILES = {
  "state.storage.fs.memory-threshold": "0",
  "execution.checkpointing.data-inline-threshold": "0",
};
const ROCKSDB = { ...IN_FILES, "state.backend": "rocksdb", "state.backend.type": "rocksdb" };
const WITH_ROCKSDB = ["statebackend-rocksdb"];

/** Every release writes the first. The others come from the ends of each major release. */
function variantsOf(release: string): Record<string, Variant> {
  const canonical: Variant = { format: "CANONICAL" };
  if (!["1.15", "1.20", "2.3"].includes(minorOf(release))) return { canonical };
  const merged: Variant = {
    format: "CHECKPOINT",
    settings: { ...IN_FILES, "execution.checkpointing.file-merging.enabled": "true" },
  };
  return {
    canonical,
    "canonical-rocksdb": { format: "CANONICAL", settings: ROCKSDB, modules: WITH_ROCKSDB },
    "native-heap": {
      format: "NATIVE",
      settings: { ...IN_FILES, "execution.checkpointing.snapshot-compression": "true" },
    },
    "native-rocksdb": { format: "NATIVE", settings: ROCKSDB, modules: WITH_ROCKSDB },
    "checkpoint-rocksdb": { format: "CHECKPOINT", settings: ROCKSDB, modules: WITH_ROCKSDB },
    "checkpoint-incremental-unaligned": {
      format: "CHECKPOINT",
      settings: {
        ...ROCKSDB,
        "state.backend.incremental": "true",
        "execution.checkpointing.incremental": "true",
        "execution.checkpointing.unaligned": "true",
      },
      modules: WITH_ROCKSDB,
    },
    "checkpoint-changelog": {
      format: "CHECKPOINT",
      settings: {
        "state.backend.changelog.enabled": "true",
        "state.backend.changelog.storage": "filesystem",
        "state.backend.changelog.periodic-materialize.interval": "300 ms",
      },
      modules: ["statebackend-changelog", "dstl-dfs"],
    },
    ...(atLeast(release, "1.20") && { "checkpoint-merged": merged }),
  };
}

/** The files below a folder, named from its parent. */
function zipOf(folder: string): Uint8Array {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const entries = files.map((path) => [relative(dirname(folder), path), readFileSync(path)]);
  return zipSync(Object.fromEntries(entries), { level: 9 });
}

const asked = process.argv.slice(2).map(patchOf);
const scratch = mkdtempSync(join(tmpdir(), "savepoints-"));
try {
  for (const release of asked.length > 0 ? asked : RELEASES) {
    const variants = variantsOf(release);
    const written = writeSavepoints(release, Object.values(variants), scratch);
    const target = join(SAMPLES, minorOf(release));
    rmSync(target, { recursive: true, force: true });
    mkdirSync(target);
    const lines = Object.entries(variants).map(([name, { format }], index) => {
      const { folder = "", operators } = written[index] ?? {};
      const root = format === "CHECKPOINT" ? dirname(folder) : folder;
      writeFileSync(join(target, `${name}.zip`), zipOf(root));
      return `${JSON.stringify({ name, operators })}\n`;
    });
    writeFileSync(join(target, "expected.jsonl"), lines.join(""));
    console.log(`Flink ${release}: ${Object.keys(variants).join(", ")}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
