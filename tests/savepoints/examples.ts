import type { SourceFile } from "../../wasm/src/report.ts";
import { metadataOf, unpacked } from "./samples.ts";

type Change = (bytes: Uint8Array) => Uint8Array;

const canonical = () => metadataOf("2.3", "canonical");
const changed = (change: Change) => [{ ...canonical(), binary: change(canonical().binary) }];

/** Changes the largest state file. */
function withStateFile(change: Change): SourceFile[] {
  const [first, ...others] = unpacked("2.3", "native-heap")
    .map((file) => ({ ...file, name: file.name.replace(/.*\//, "savepoint/") }))
    .sort((a, b) => b.binary.length - a.binary.length)
    .sort((a, b) => Number(a.name.endsWith("_metadata")) - Number(b.name.endsWith("_metadata")));
  return first ? [{ ...first, binary: change(first.binary) }, ...others] : [];
}

/** By the diagnostic that each gives. */
export const savepointExamples: Record<string, () => SourceFile[]> = {
  "savepoint.contents": () => [canonical()],
  "savepoint.missing-files": () => [metadataOf("2.3", "native-heap")],
  "savepoint.changelog": () => unpacked("2.3", "checkpoint-changelog"),
  "savepoint.not-metadata": () => changed((bytes) => bytes.slice(1)),
  "savepoint.unknown-version": () => changed((bytes) => bytes.with(7, 9)),
  "savepoint.damaged": () => changed((bytes) => bytes.slice(0, 1000)),
  "savepoint.cut-off": () => withStateFile((bytes) => bytes.slice(0, 100)),
  "savepoint.bad-header": () => withStateFile((bytes) => bytes.with(3, 99)),
  "savepoint.several": () =>
    ["a", "b"].map((name) => ({ ...canonical(), name: `${name}/_metadata` })),
  "savepoint.with-code": () => [canonical(), { name: "Job.java", text: "class Job {}" }],
};
