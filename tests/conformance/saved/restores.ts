/**
 * `npm run conformance:saved-restores` records which backends and releases can read the samples in
 * tests/savepoints.
 */

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { RESTORES, type Restore, unpacked } from "../../savepoints/samples.ts";
import { patchOf } from "../../support/releases.ts";
import { restoreSavepoints } from "./writer.ts";

const across = (from: string, flink: string): Restore => ({
  from,
  sample: "canonical",
  flink,
  backend: "hashmap",
});

const onEachBackend = (flink: string) =>
  ["canonical-rocksdb", "native-heap", "native-rocksdb"].flatMap((sample) =>
    (["hashmap", "rocksdb"] as const).map((backend) => ({ from: flink, sample, flink, backend })),
  );

const TRIED: Restore[] = [
  ...["1.15", "1.20", "2.3"].flatMap(onEachBackend),
  // Both ways over each change of the format.
  ...[
    ["1.15", "1.20"],
    ["1.20", "2.0"],
    ["2.0", "2.3"],
  ].flatMap(([older = "", newer = ""]) => [across(older, newer), across(newer, older)]),
];

/** Gives the address of the savepoint's folder. */
function unpack({ from, sample }: Restore, scratch: string): string {
  const folder = mkdtempSync(join(scratch, "sample-"));
  const paths = unpacked(from, sample).map(({ name, binary }) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, binary);
    return path;
  });
  return pathToFileURL(dirname(paths[0] ?? folder)).href;
}

function recordOn(release: string, scratch: string): Restore[] {
  const tried = TRIED.filter(({ flink }) => flink === release);
  const runs = tried.map((each) => ({
    savepoint: unpack(each, scratch),
    modules: each.backend === "rocksdb" ? ["statebackend-rocksdb"] : [],
    settings: {
      "state.backend": each.backend,
      "state.backend.type": each.backend,
      "restart-strategy": "none",
      "restart-strategy.type": "none",
    },
  }));
  const outcomes = restoreSavepoints(patchOf(release), runs, scratch);
  if (outcomes.length < tried.length) throw new Error(`Flink ${release} did not try them all.`);
  return tried.map((each, index) => ({ ...each, error: outcomes[index]?.error ?? undefined }));
}

const scratch = mkdtempSync(join(tmpdir(), "savepoints-"));
try {
  const releases = [...new Set(TRIED.map(({ flink }) => flink))];
  const recorded = releases.flatMap((release) => recordOn(release, scratch));
  writeFileSync(RESTORES, recorded.map((each) => `${JSON.stringify(each)}\n`).join(""));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
