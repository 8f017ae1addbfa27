import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "joblens";
import { expect, test } from "vitest";
import { findLesson } from "../../web/src/gallery/lessons.ts";
import { ROOT } from "../support/cases.ts";
import { readJsonLines } from "../support/recordings.ts";

const joblens = await load();
const FOLDER = join(ROOT, "tests/traces");
const recorded = readJsonLines(join(FOLDER, "expected.jsonl"));
const textOf = (name: string) => readFileSync(join(FOLDER, name), "utf8");
const traceIn = (text: string, name = "trace.txt") => joblens.analyze({ files: [{ name, text }] });

test.each(recorded)("$case is read as $cause, and gives no job", (expected) => {
  const { traces, jobs, status } = traceIn(textOf(expected.case));
  expect([status, jobs, traces.length]).toEqual([2, [], 1]);
  expect([traces[0].cause, traces[0].line ?? null]).toEqual([expected.cause, expected.line]);
  expect(traces[0].subject ?? "").toContain(expected.subject ?? "");
});

const PLAIN = textOf("PricesPlain.txt");

test.each([
  ["with Windows line ends", PLAIN.replaceAll("\n", "\r\n")],
  ["on one line", PLAIN.replaceAll(/\s+/g, " ")],
  ["behind a log's prefix", PLAIN.replaceAll(/^/gm, "jobmanager-1  | ")],
  ["escaped for JSON", JSON.stringify({ errors: [PLAIN] })],
])("a trace %s says the same", (_, text) => {
  expect(traceIn(text, "Job.java").traces).toEqual(traceIn(PLAIN).traces);
});

const JOB = readFileSync(join(ROOT, "tests/cases/first/MapReadsOuterField.java"), "utf8");

test("code that quotes a trace is still code", () => {
  const report = traceIn(`${JOB}\n/* ${PLAIN} */`, "Job.java");
  expect([report.traces, report.jobs.length]).toEqual([undefined, 1]);
});

const KEY = "org.apache.flink.api.common.InvalidProgramException:";
const ID = "20ba6b65f97481d5570070de90e4e791";
const NO_POJO =
  "INFO - Class com.acme.Order is not public so it cannot be used as a POJO type and must be processed as GenericType.";

test.each([
  ["java.io.IOException: Broken pipe", "other", undefined],
  [
    "I get `java.io.NotSerializableException: com.acme.Client`, why?",
    "not-serializable",
    "com.acme.Client",
  ],
  [
    `${KEY} com.acme.Job$1@4b3ed2f0 is not serializable. The object probably`,
    "not-serializable",
    "com.acme.Job$1",
  ],
  [
    '{"errors":["java.io.NotSerializableException: com.acme.Client"]}',
    "not-serializable",
    "com.acme.Client",
  ],
  [
    `${KEY} This type (GenericType&lt;com.acme.Word&gt;) cannot be used as key.`,
    "invalid-key",
    "GenericType<com.acme.Word>",
  ],
  [
    `flink-operator 1 | Cannot map checkpoint/savepoint state for\noperator ${ID} to`,
    "state-not-mapped",
    ID,
  ],
  [
    `Could not restore keyed state backend for Stream_Map_${ID}_(1/1). Caused by: StateMigrationException`,
    "state-incompatible",
    ID,
  ],
  ["org.apache.spark.SparkException: Task not serializable", "other", undefined],
  [NO_POJO, "kryo-fallback", "com.acme.Order"],
  ["INFO - Field Order#items will be processed as GenericType.", "kryo-fallback", "Order#items"],
  [`${NO_POJO}\njava.io.IOException: Broken pipe`, "other", undefined],
])("the one line %s is read", (text, cause, subject) => {
  const { traces, jobs } = traceIn(text, "Job.java");
  expect([jobs, traces[0].cause, traces[0].subject]).toEqual([[], cause, subject]);
});

test.each([
  [
    "The return type of function 'main(Count.java:23)' could not be determined automatically, due to type erasure.",
    23,
  ],
  [
    "java.io.IOException: no\n at org.apache.kafka.A.b(A.java:1)\n at org.apache.doris.Count.main(Count.java:9)",
    9,
  ],
])("the job's own line is found in %s", (text, line) => {
  expect(traceIn(text).traces[0]).toMatchObject({ file: "Count.java", line });
});

test.each(["\n", " ", "\ntm-1  | "])("Kryo's path leads to the job's own class: %j", (gap) => {
  const { traces, diagnostics } = traceIn(
    [
      "com.esotericsoftware.kryo.KryoException: java.lang.NullPointerException",
      "Serialization trace:",
      "schema (org.apache.avro.generic.GenericData$Record)",
      "payload (com.acme.Line)",
      "line (com.acme.Order)",
      "at com.esotericsoftware.kryo.Kryo.readObject(Kryo.java:679)",
    ].join(gap),
  );
  expect(traces[0].subject).toBe("com.acme.Line");
  expect(diagnostics[0].notes[1].message).toContain("Order.line.payload.schema");
});

test.each([
  ["unstable-key", "types.unstable-key"],
  ["no-timestamps", "graph.no-timestamps"],
  ["nulled-outer", "closure.nulled-outer-used"],
  ["kryo-fallback", "types.kryo-network"],
])("%s, which Flink accepts at first, leads to the warning %s", (cause, code) => {
  const example = (name: string) => ({
    name,
    text: readFileSync(join(ROOT, "tests/diagnostics", name), "utf8"),
  });
  const files = [example(`trace.${cause}.txt`), example(`${code}.java`)];
  const { traces, diagnostics } = joblens.analyze({ files, flink: "1.20" });
  expect([traces[0].cause, diagnostics[traces[0].finding]?.code]).toEqual([cause, code]);
});

test("each explained trace names a lesson that the gallery has", () => {
  for (const { case: name, cause } of recorded) {
    const [{ lesson }] = traceIn(textOf(name)).traces;
    expect(findLesson(lesson) !== undefined, name).toBe(cause !== "other");
  }
});

const PRICES = `package com.example.prices;
public class PriceJob {
  static class Audit {}
  static class RateClient {}
  static class Log implements MapFunction<Long, Long> {
    Audit audit = new Audit();
    public Long map(Long n) { return n; }
  }
  static class Convert implements MapFunction<Long, Long> {
    RateClient client = new RateClient();
    public Long map(Long n) { return n + client.hashCode(); }
  }
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSequence(1, 9).map(new Log()).map(new Convert()).print();
    env.execute();
  }
}`;

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));

test.each([
  ["in a file of its own", { "PriceJob.java": PRICES, "trace.txt": PLAIN }],
  ["in a second tab", { "PriceJob.java": PRICES, "Untitled.java": PLAIN }],
  ["below the code", { "Job.java": `${PRICES}\n${PLAIN}` }],
  [
    "in a question",
    { "Job.java": `My job fails with this:\n${PLAIN}\nHere is all of it\n${PRICES}` },
  ],
])("a trace %s leads to its own finding, with the field and the fix", (_, texts) => {
  const { traces, diagnostics, partial } = joblens.analyze({ files: filesOf(texts) });
  const [own, finding] = [traces[0].diagnostic, traces[0].finding].map((at) => diagnostics[at]);
  expect([partial, own.severity, finding.severity]).toEqual([false, "note", "error"]);
  expect(finding.message).toMatch(/client.*RateClient/);
  expect(finding.fixes).not.toEqual([]);
  expect(own.notes.at(-1)).toMatchObject({
    message: expect.stringContaining(finding.message),
    span: finding.spans[0],
  });
});

test.each([
  [JOB, /another class and line/],
  [PRICES.replaceAll(/ (Audit|RateClient) \w+ =/g, " static$&"), /finds no such fault/],
])("beside another job, it claims no finding: %#", (job, remark) => {
  const { traces, diagnostics } = joblens.analyze({
    files: filesOf({ "Job.java": job, "t.log": PLAIN }),
  });
  expect(traces[0].finding).toBeUndefined();
  expect(diagnostics[traces[0].diagnostic].notes.at(-1).message).toMatch(remark);
});

test("beside the old job, a lost state's ID is named", () => {
  const operator = traceIn(PRICES, "Job.java").jobs[0].operators[0];
  const trace = textOf("FilterClientBanner.txt").replaceAll(
    "20ba6b65f97481d5570070de90e4e791",
    operator.id,
  );
  const { traces, diagnostics } = joblens.analyze({
    files: filesOf({ "Job.java": PRICES, "t.log": trace }),
  });
  expect(diagnostics[traces[0].diagnostic].notes.at(-1).message).toContain(operator.name);
});
