import { compareProjects, load } from "joblens";
import { describe, expect, test } from "vitest";
import { folderWith, runCommand } from "../package/support.ts";
import { readJsonLines } from "../support/recordings.ts";
import { asFiles, shop } from "../team/shop.ts";
import {
  metadataOf,
  RESTORES,
  type Restore,
  sampleJob,
  unpacked,
  zipPath,
  zipped,
} from "./samples.ts";

const joblens = await load();
const errorsOf = ({ diagnostics }) =>
  diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code);

function edited(release, from, to) {
  const job = sampleJob(release);
  expect(job.text).toContain(from);
  return { ...job, text: job.text.replace(from, to) };
}

const compare = (old, job, settings = {}) =>
  joblens.compare({ old: { files: old }, new: { files: [job], flink: "1.20", ...settings } });

const restores = readJsonLines<Restore>(RESTORES);

test("the recorded restores have both outcomes", () => {
  expect(new Set(restores.map(({ error }) => error === undefined)).size).toBe(2);
});

test.each(restores)(
  "$sample of $from on $backend of $flink ends as on Flink",
  ({ from, sample, flink, backend, error }) => {
    const set = { "state.backend": backend };
    const result = compare([zipped(from, sample)], sampleJob(flink), { flink, set });
    // In 1.15, this kind of handle does not tell which backend wrote it.
    if (from === "1.15" && sample === "native-heap") {
      expect(result.diagnostics.map(({ code }) => code)).toContain("compare.backend-unknown");
    } else {
      expect(errorsOf(result).length > 0).toBe(error !== undefined);
    }
  },
);

describe("a savepoint without names", () => {
  const saved = [zipped("1.20", "canonical")];

  test.each([
    ["public long balance", "public int balance", "state.refused", '"account" of Accounts'],
    ['("buffer"', '("queue"', "state.dropped", '"buffer" of Map'],
    ['"all"', "1L", "state.key-changed", "TumblingProcessingTimeWindows"],
    ["setMaxParallelism(8)", "setMaxParallelism(16)", "compare.max-parallelism", "Accounts was"],
    ['uid("offsets")', 'uid("other")', "compare.state-lost", "564c111b03a975956bbab38f0d34c8f5"],
  ])("tells when %s becomes %s", (from, to, code, words) => {
    const { diagnostics } = compare(saved, edited("1.20", from, to));
    expect(diagnostics.filter(({ severity }) => severity === "error")).toMatchObject([
      { code, message: expect.stringContaining(words) },
    ]);
  });

  test.each([
    ['uid("offsets")', 'uid("other")', { code: "compare.state-lost" }],
    ['("buffer"', '("queue"', { code: "state.dropped", state: "buffer" }],
  ])("lets the change of %s be accepted by the uid", (from, to, narrowing) => {
    const statusFor = (operator) =>
      compare(saved, edited("1.20", from, to), {
        accept: [{ ...narrowing, operator, reason: "No longer needed." }],
      }).status;
    expect(["offsets", "accounts"].map(statusFor)).toEqual([0, 1]);
  });
});

test("_metadata alone shows a changed max parallelism, and leaves a changed class open", () => {
  const saved = [metadataOf("1.20", "native-heap")];
  const wider = edited("1.20", "setMaxParallelism(8)", "setMaxParallelism(16)");
  expect(errorsOf(compare(saved, wider))).toEqual(["compare.max-parallelism"]);
  const retyped = compare(saved, edited("1.20", "long balance", "int balance"));
  expect([retyped.status, retyped.certain]).toEqual([0, false]);
  expect(JSON.stringify(retyped.diagnostics)).toContain("state files were not given");
});

test("RocksDB's state is unchecked until the new version's backend is known", () => {
  const stateOfWindow = (set) =>
    compare([zipped("1.20", "native-rocksdb")], sampleJob("1.20"), { set }).operators.find(
      ({ name }) => name.includes("Windows"),
    ).state;
  const backends = ["rocksdb", "hashmap"].map((type) => ({ "state.backend.type": type }));
  expect([{}, ...backends].map(stateOfWindow)).toEqual(["unknown", "restored", "rejected"]);
});

test("a release that is named for both sides does not hide a later format", () => {
  const side = (file) => ({ files: [file], flink: "2.0" });
  const result = joblens.compare({
    old: side(zipped("2.1", "canonical")),
    new: side(sampleJob("2.0")),
  });
  expect(errorsOf(result)).toEqual(["compare.newer-savepoint"]);
});

describe("a project of several jobs", () => {
  const jobs = [
    { main: "com.acme.Refunds", args: ["in"] },
    { name: "sample", main: "SampleJob" },
  ];
  const files = [...asFiles(shop({ project: { jobs } })), sampleJob("1.20")];
  const within = (folder) =>
    unpacked("1.20", "canonical").map((file) => ({ ...file, name: folder + file.name }));

  test.each(["", "saved/sample/"])("finds the job of the savepoint in '%s'", (folder) => {
    const result = compareProjects(joblens, { old: { files: within(folder) }, new: { files } });
    expect([result.status, result.new.jobs[0].entry]).toEqual([0, "SampleJob"]);
    expect(result.diagnostics.at(-1).code).toBe("project.job-skipped");
  });
});

describe("the command", () => {
  const files = unpacked("2.3", "native-heap");
  const folder = () =>
    folderWith({
      ...Object.fromEntries(
        files.map(({ name, binary }) => [name.replace(/.*\//, "saved/"), binary]),
      ),
      "SampleJob.java": edited("2.3", "long balance", "int balance").text,
    });

  test("lists what is in a folder, and no chains", () => {
    const { status, stdout } = runCommand(["analyze", "saved"], { cwd: folder() });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Accounts \(keyed by Long, timers\)\n.*uid accounts, parallelism 2, max parallelism 8\n +account: ValueState<Account>\n/,
    );
    expect(stdout).not.toMatch(/chain|would accept/i);
  });

  test("reads the files beside a _metadata only if their folder is given", () => {
    expect(runCommand(["analyze", "saved/_metadata"], { cwd: folder() }).stdout).toContain(
      "missing-files",
    );
  });

  test("names the operators of an old savepoint in a comment", () => {
    const old = zipPath("1.20", "canonical");
    const args = ["compare", old, "SampleJob.java", "--flink=1.20", "--format=markdown"];
    const { status, stdout } = runCommand(args, { cwd: folder() });
    expect(status).toBe(1);
    expect(stdout).toContain("A savepoint. Operators: 6.");
    expect(stdout).toContain("| Accounts | same ID | restore refused |");
    expect(stdout).toContain("`state.refused`");
  });
});
