import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compareReleases, diffReleases, load, releaseRange } from "joblens";
import { describe, expect, test } from "vitest";
import { caseFolders, caseNames, ROOT, readCase, requestFor } from "../support/cases.ts";
import { readRecordings } from "../support/recordings.ts";
import { minorOf, RELEASES } from "../support/releases.ts";
import { runCommand } from "./support.ts";

const joblens = await load();
const ALL = joblens.about().releases;
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const UPGRADE = read("tests/cases/compare/UpgradeMergesChain/old.java");
const requestOf = (text) => ({ files: [{ name: "Job.java", text }], parallelism: 4 });
const outline = ({ differences }) =>
  differences.map(({ kind, subject, outcomes }) => [
    `${kind} ${subject}`,
    ...outcomes.map(({ releases }) => releaseRange(releases, ALL)),
  ]);

test("a chain that merges in 2.0 shows with the slots and the IDs that follow from it", () => {
  const comparison = compareReleases(joblens, requestOf(UPGRADE));
  const subjects = ["chain Keyed Reduce → Relay", "slots Job", "id Keyed Reduce", "id Relay"];
  expect(outline(comparison)).toEqual(
    [...subjects, "id Sink: Print to Std. Out"].map((each) => [each, "1.15–1.20", "2.0–2.3"]),
  );
  expect(comparison.status).toBe(0);
  expect(comparison.differences.slice(2, 4).map(({ outcomes }) => outcomes[1])).toMatchObject([
    {
      reason: expect.stringMatching(/now chains to Relay.*savepoint from 1\.20/),
      severity: "warning",
    },
    { reason: expect.stringMatching(/its input, Keyed Reduce, which changed\.$/) },
  ]);
});

test("a warning that names its release speaks for all that share it", () => {
  const request = requestOf(read("tests/cases/chaining/TimeWindowsWithTimeClass.java"));
  const [{ kind, outcomes }] = compareReleases(joblens, request).differences;
  expect(kind).toBe("warning");
  expect(outcomes).toMatchObject([
    { value: "no warning" },
    { releases: ["2.0", "2.1", "2.2", "2.3"], reason: expect.stringContaining("Flink 2.0–2.3") },
  ]);
});

test("a field that leaves Kryo in 2.0 shows as a type that differs, with the reason", () => {
  const comparison = compareReleases(
    joblens,
    requestOf(`import java.util.List;
    public class Job {
      public static class Basket { public String owner; public List<String> items; }
      public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 9).map(n -> new Basket()).rebalance().print();
        env.execute();
      }
    }`),
  );
  expect(outline(comparison)).toContainEqual(["output-type Map", "1.15–1.20", "2.0–2.3"]);
  expect(comparison.differences.find(({ kind }) => kind === "output-type").outcomes).toMatchObject([
    { value: expect.stringContaining("GenericType"), reason: expect.stringContaining("List") },
    { reason: "Flink uses PojoSerializer, and needs Kryo for no part of it." },
  ]);
});

test("a job that one release does not build is a difference in its verdict, and in nothing else", () => {
  const reports = ["1.19", "1.20"].map((flink) =>
    joblens.analyze({ ...requestOf(UPGRADE), flink }),
  );
  const refused = { ...joblens.analyze(requestOf("no job")), flink: "2.0" };
  const comparison = diffReleases([...reports, refused]);
  expect(outline(comparison)).toEqual([["verdict Job", "1.19–1.20", "2.0"]]);
  expect(comparison.status).toBe(1);
});

test("two releases differ in their graph exactly where real Flink's did", () => {
  const GRAPH = ["operator", "chain", "id"];
  const seen = { same: 0, different: 0 };
  const folder = caseFolders().find((path) => path.endsWith("chaining"));
  const recordings = readRecordings(folder).filter(
    ({ vertices, laterJobs }) => vertices && !laterJobs,
  );
  for (const name of caseNames(folder)) {
    const idsOn = new Map(
      recordings
        .filter((each) => each.case === name)
        .map(({ flink, vertices }) => [
          minorOf(flink),
          vertices.map((each) => each.operatorIds).join(" "),
        ]),
    );
    const program = readCase(folder, name);
    if (idsOn.size < 2 || program.uncertain) continue;
    const reports = RELEASES.filter((flink) => idsOn.has(minorOf(flink))).map((flink) =>
      joblens.analyze(requestFor(program, { flink })),
    );
    const differs = diffReleases(reports).differences.some(({ kind }) => GRAPH.includes(kind));
    expect([name, differs]).toEqual([name, new Set(idsOn.values()).size > 1]);
    seen[differs ? "different" : "same"]++;
  }
  expect(Math.min(seen.same, seen.different)).toBeGreaterThan(3);
});

describe("joblens releases", () => {
  const releases = (input, ...args) => runCommand(["releases", "-", ...args], { input });

  test("prints each difference with its releases and reasons, or as JSON", () => {
    const { status, stdout } = releases(UPGRADE);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Chaining: Keyed Reduce → Relay.*\n +1\.15–1\.20 +not chained.*\n.*HEAD/,
    );
    expect(stdout).toContain("5 differences between releases.");
    expect(releases(UPGRADE, "--language", "zh").stdout).toMatch(/它有状态.*5 处不同/s);
    expect(JSON.parse(releases(UPGRADE, "--format", "json").stdout).differences).toHaveLength(5);
  });

  test("exits with 1 if a release rejects the job, and with 2 if there is none", () => {
    const rejected = releases(read("tests/cases/first/MapReadsOuterField.java"));
    expect(rejected).toMatchObject({ status: 1, stderr: expect.stringContaining("this$0") });
    expect(rejected.stdout).toContain("Not accepted on Flink 1.15–2.3.");
    expect(releases("no job")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("error"),
    });
    expect(releases(UPGRADE, "--flink", "1.20").status).toBe(2);
  });
});
