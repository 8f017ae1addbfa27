import { zipSync } from "fflate";
import { load, readFile } from "joblens";
import { describe, expect, test } from "vitest";
import { checkReport } from "../formats/schemas.ts";
import { metadataOf, readSamples, unpacked, zipped } from "./samples.ts";

const joblens = await load();
const analyze = (files) => joblens.analyze({ files });
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const statesOf = ({ jobs }, uid) => jobs[0].operators.find((each) => each.uid === uid).states;

/** Flink's names for the kinds that Joblens calls otherwise. */
const KINDS = { "split-list": "SPLIT_DISTRIBUTE", "union-list": "UNION" };

/** As Flink names the serializer of the values. It gives a custom one, and not its snapshot. */
function valueSerializer({ kind, serializer }) {
  if (kind === "timers") return "TimerSerializer";
  const values = kind === "broadcast" ? serializer.split(", ").at(-1) : serializer;
  return /[\w.$]+/.exec(values)[0].replace("SampleJob$CentsSnapshot", "Cents");
}

function asFlinkReadsIt({ id, parallelism, maxParallelism, state, states }) {
  const list = (states?.list ?? []).map((each) => [
    each.name,
    `${KINDS[each.kind] ?? each.kind.toUpperCase()} ${valueSerializer(each)}`,
  ]);
  const hasState = state === "yes";
  return [id, { parallelism, maxParallelism, hasState, states: Object.fromEntries(list) }];
}

test.each(readSamples())(
  "$name of $release holds what Flink finds",
  ({ release, name, operators }) => {
    const report = analyze([zipped(release, name)]);
    checkReport(report);
    expect([report.input, report.status]).toEqual(["savepoint", 0]);
    expect(Object.fromEntries(report.jobs[0].operators.map(asFlinkReadsIt))).toEqual(operators);
    expect(analyze(unpacked(release, name)).jobs).toEqual(report.jobs);
  },
);

describe("_metadata alone", () => {
  test("has all of the state that is inlined, under any name", () => {
    const { binary } = metadataOf("2.3", "canonical");
    const report = analyze(readFile("_metadata (1).bin", binary));
    expect(report.jobs[0].certain).toBe(true);
    expect(report.jobs[0].operators).toEqual(
      analyze([zipped("2.3", "canonical")]).jobs[0].operators,
    );
  });

  test("says what is in other files", () => {
    const report = analyze([metadataOf("2.3", "native-heap")]);
    expect(codesOf(report)).toContain("savepoint.missing-files");
    expect(report.jobs[0].certain).toBe(false);
    expect(statesOf(report, "accounts")).toMatchObject({ complete: false, list: [] });
    const names = statesOf(report, "offsets").list.map(({ name }) => name);
    expect(names).toEqual(["buffer", "offsets", "rules"]);
  });
});

test("reads no more of large state files than of small ones", () => {
  const bytesRead = (size) => {
    let count = 0;
    const files = unpacked("2.3", "canonical-rocksdb").map((file) => {
      if (file.name.endsWith("_metadata")) return file;
      const read = (offset, into) => {
        count += into.length;
        into.set(file.binary.subarray(offset, offset + into.length));
      };
      return { ...file, binary: { size: size ?? file.binary.length, read } };
    });
    expect(statesOf(analyze(files), "accounts").complete).toBe(true);
    return count;
  };
  expect(bytesRead(2 ** 40)).toBe(bytesRead(undefined));
});

test("a zip may hold what macOS and Hadoop add", () => {
  const entries = unpacked("2.3", "native-heap").flatMap(({ name, binary }) => [
    [name, binary],
    [`__MACOSX/${name.replace("/", "/._")}`, new Uint8Array(9)],
    [`${name.replace("/", "/.")}.crc`, new Uint8Array(9)],
  ]);
  const report = analyze(readFile("saved.zip", zipSync(Object.fromEntries(entries))));
  expect(report.jobs).toEqual(analyze([zipped("2.3", "native-heap")]).jobs);
});

test("of a job's checkpoints, the latest is read", () => {
  const files = [9, 10].map((number) => ({
    ...metadataOf("2.3", "canonical"),
    name: `job/chk-${number}/_metadata`,
  }));
  expect(analyze(files).jobs[0].entry).toBe("chk-10");
});

describe("damage", () => {
  test.each(["1.15", "1.20", "2.3"])("a _metadata of %s is refused wherever it ends", (release) => {
    const { binary, ...file } = metadataOf(release, "native-heap");
    const step = 37;
    for (let length = binary.length - 1; length >= 0; length -= step) {
      const { status, diagnostics } = analyze([{ ...file, binary: binary.subarray(0, length) }]);
      expect([status, diagnostics[0].code]).toEqual([2, "savepoint.damaged"]);
      expect(diagnostics[0].message).toContain(`of ${length}`);
    }
  });

  test("each state file that lacks its last byte is named", () => {
    const files = unpacked("2.3", "native-rocksdb");
    for (const cut of files.filter(
      ({ name, binary }) => !name.endsWith("_metadata") && binary.length,
    )) {
      const short = { ...cut, binary: cut.binary.subarray(0, -1) };
      expect(analyze(files.map((file) => (file === cut ? short : file))).diagnostics).toMatchObject(
        [{ code: "savepoint.cut-off", message: expect.stringContaining(cut.name) }],
      );
    }
  });

  test("a changed byte gives a report or a refusal", () => {
    const { binary, ...file } = metadataOf("2.3", "canonical");
    const codes = new Set();
    for (let at = 0; at < binary.length; at += 131) {
      const changed = binary.with(at, binary[at] ^ 0xff);
      for (const code of codesOf(analyze([{ ...file, binary: changed }]))) codes.add(code);
    }
    expect([...codes].filter((code) => !code.startsWith("savepoint."))).toEqual([]);
    expect(codes).toContain("savepoint.bad-header");
  });

  test("a _metadata past the limit is refused unread", () => {
    const read = (offset, into) => expect(offset + into.length).toBeLessThan(100);
    const { diagnostics } = analyze([
      { name: "_metadata", text: "", binary: { size: 2 ** 33, read } },
    ]);
    expect(diagnostics).toMatchObject([{ code: "limit.exceeded" }]);
  });
});
