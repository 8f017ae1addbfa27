import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { difference } from "../support/agreement.ts";
import { ROOT, readCase, requestFor } from "../support/cases.ts";
import { openEngine } from "../support/engine.ts";
import { readRecordings } from "../support/recordings.ts";
import { isSameMessage, stableName } from "../support/wildcards.ts";

// The replay is only worth something if every kind of disagreement fails it.

const engine = await openEngine();
afterAll(() => engine.close());

const folder = join(ROOT, "tests/cases/first");

async function differenceAfter(name, tamper) {
  const flink = readRecordings(folder).find((one) => one.case === name && one.flink === "1.15.2");
  const report = await engine.analyze(requestFor(readCase(folder, name), flink));
  expect(difference(flink, report)).toBeUndefined();
  tamper(flink);
  return difference(flink, report);
}

test.each([
  ["chains", { name: "Map" }],
  ["id", { id: "0".repeat(32) }],
  ["parallelism", { parallelism: 3 }],
  ["maxParallelism", { maxParallelism: 64 }],
  ["slotGroup", { slotGroupIndex: 7 }],
  ["operatorIds", { operatorIds: [] }],
  ["inputs", { inputs: [] }],
])("a vertex that differs in %s is noticed", async (what, change) => {
  const tamper = (flink) => Object.assign(flink.vertices[0], change);
  expect(await differenceAfter("SocketWordCount.java", tamper)).toContain(`${what}: want`);
});

test.each([
  ["exception", "java.lang.Error"],
  ["notSerializable", "Other"],
  ["line", 1],
  ["file", "Other.java"],
  ["message", "Something else."],
])("a failure that differs in %s is noticed", async (what, value) => {
  const tamper = (flink) => Object.assign(flink.failure, { [what]: value });
  expect(await differenceAfter("MapReadsOuterField.java", tamper)).toContain(`${what}: want`);
});

const broken = { class: "MapInInstanceMethod$1", outcome: "call: java.lang.NullPointerException" };

test.each([
  ["false alarm", "MapReadsOuterField.java", { failure: undefined }],
  ["missed failure", "SocketWordCount.java", { failure: { exception: "E", message: "" } }],
  ["job 2: missing", "SocketWordCount.java", { laterJobs: [{ vertices: [] }] }],
  ["nulled", "MapInInstanceMethod.java", { nulled: [] }],
  ["no warning", "MapInInstanceMethod.java", { functions: [broken] }],
])("%s is noticed", async (what, name, change) => {
  expect(await differenceAfter(name, (flink) => Object.assign(flink, change))).toContain(what);
});

const CLEANER = " is not serializable. The object probably contains non serializable fields.";

test.each([
  [`Pool[size=2]${CLEANER}`, `…${CLEANER}`, true],
  [`[Ljava.lang.Long;@HASH${CLEANER}`, `[L…;@HASH${CLEANER}`, true],
  ["Object Pool[size=2] is not serializable", "Object … is not serializable", true],
  ["from Map-3 parallelism: 1", "from Map-7 parallelism: 1", true],
  [`Pool@HASH${CLEANER}`, `Pool${CLEANER}`, false],
  [`Pool@HASH${CLEANER}`, `[L…;@HASH${CLEANER}`, false],
  [`Pool${CLEANER}`, "… is not serializable. The …", false],
  ["Collection must not be empty", "…", false],
  ["Collection must not be empty", "Collection must …", false],
  ["from Map-3 parallelism: 1", "from Map-3 parallelism: 2", false],
])("whether %j matches %j is %s", (flink, joblens, expected) => {
  expect(isSameMessage(flink, joblens)).toBe(expected);
});

test("of a window's name, only what is in its brackets is dropped", () => {
  expect(stableName("TriggerWindow(A(), B(c)) x (d) -> Map")).toBe("TriggerWindow x (d) -> Map");
});
