import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { analyze, chains, job, openAssumptions } from "./support.ts";

const clean = readFileSync("tests/cases/first/SocketWordCount.java", "utf8");
const withoutImports = clean.replace(/^import .*\n/gm, "");
const method = withoutImports.slice(
  withoutImports.indexOf("public static void main"),
  withoutImports.lastIndexOf("}"),
);
const statements = method.slice(method.indexOf("{") + 1, method.lastIndexOf("}"));
const withoutEnvironment = statements.replace(/.*getExecutionEnvironment.*\n/, "");

describe("a snippet gives the clean file's job", () => {
  test.each(
    Object.entries({
      "no imports": withoutImports,
      "no indentation": clean.replace(/^ +/gm, ""),
      "a lone main": method,
      "a lone method": `private void build(StreamExecutionEnvironment env) throws Exception {${withoutEnvironment}}`,
      "bare statements": statements,
      "an undeclared env": withoutEnvironment,
      "a left-out env": `StreamExecutionEnvironment env = ...\n${withoutEnvironment}`,
      "an env left out in a comment": `StreamExecutionEnvironment env = // [...]\n${withoutEnvironment.replace(/^ +/gm, "")}`,
      "an env left out in brackets": `StreamExecutionEnvironment env = [...]\n${withoutEnvironment}`,
      "an env that is only a comment": `StreamExecutionEnvironment env = /* yours */;${withoutEnvironment}`,
      "a comment before a value": clean.replace("env = ", "env = // ...\n                "),
      "a comment between for and its bracket": clean.replace(
        "env.execute(",
        "for /* once */ (int i = 0; i < 1; i++) env.execute(",
      ),
      "HTML entities": clean.replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
      "no execute": statements.replace(/.*env\.execute.*\n/, ""),
      "a left-out function body": clean.replace(/for \(String token[^}]*}/, "..."),
      "left-out members": clean.replace(/@Override[^;]*;\s*}\s*}/, "…"),
      "left-out parameters": clean.replace("String[] args", "..."),
      "a left-out argument": clean.replace('"localhost", 9000', "..., ..."),
      "a Markdown fence": `Why won't this (chain?\n\n\`\`\`java\n${clean}\`\`\`\n\`\`\`xml\n<a/>\n\`\`\`\nThanks {`,
      "a fence in a comment": `/*\n\`\`\`\n*/\n${clean}`,
      "a documentation placeholder": clean.replace("9000", "<port number>"),
      "line numbers": clean
        .split("\n")
        .map((line, index) => `${index + 1} ${line}`)
        .join("\n"),
      "curly quotes": clean.replace('"localhost"', "“localhost”"),
      "no-break spaces": clean.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length)),
      "a byte order mark and CRLF": `\ufeff${clean.replaceAll("\n", "\r\n")}`,
      "old Mac line ends": `// note\n${clean}`.replaceAll("\n", "\r"),
      "several public classes": `package a;\npublic class Other {}\npackage b;\n${clean}`,
    }),
  )("%s", async (_, text) => {
    expect(text).not.toBe(clean);
    const [report, expected] = [await analyze(text), await analyze(clean)];
    expect(report.status).toBe(0);
    expect(report.jobs[0].vertices).toEqual(expected.jobs[0].vertices);
    expect(report.jobs[0].certain).toBe(true);
  });
});

test("a call whose argument is only a comment is an assumption, not a null function", async () => {
  const report = await analyze("env.fromSequence(1, 2).map(/* your function */).print();");
  expect([report.status, chains(report), openAssumptions(report)]).toEqual([
    0,
    ["Source: Sequence Source -> Map -> Sink: Print to Std. Out/4"],
    expect.arrayContaining([expect.stringMatching(/^value:/)]),
  ]);
});

test("a key that is only a comment is a key all the same", async () => {
  const report = await analyze("env.fromSequence(1, 2).keyBy(/* your key */).print();");
  expect([report.status, report.jobs[0].vertices[1].inputs[0].partitioner]).toEqual([0, "HASH"]);
});

test("an undeclared stream is an assumed source", async () => {
  const report = await analyze("clicks.union(views).filter(x -> true).startNewChain().print();");
  expect(chains(report)).toEqual([
    "Source: clicks/4",
    "Source: views/4",
    "Filter -> Sink: Print to Std. Out/4",
  ]);
  expect(report.jobs[0].certain).toBe(false);
});

test("left-out statements make the job uncertain until they are declared harmless", async () => {
  const text = job("...\nenv.fromSequence(1, 2).print();");
  const report = await analyze(text);
  expect(openAssumptions(report)).toEqual(["code:Job.main:left-out"]);
  const answered = await analyze(text, { assume: { "code:pasted.txt:4:1": "harmless" } });
  expect(answered.jobs[0].certain).toBe(true);
});

test("an inner class pasted alone is cleaned at each level", async () => {
  const report = await analyze(
    "public class Outer {\npublic class Inner implements Serializable {}\n}",
  );
  const [inner] = report.jobs[0].functions;
  expect(inner.levels.RECURSIVE.nulled.map(({ name }) => name)).toEqual(["this$0"]);
  expect(report.jobs[0].certain).toBe(false);
});

test("a function pasted alone is a job only if it would fail", async () => {
  const lone = (field) =>
    `class F implements MapFunction<Long, Long> { ${field} public Long map(Long n) { return n; } }`;
  expect((await analyze(lone("Object lock = new Object();"))).jobs[0].failure.notSerializable).toBe(
    "java.lang.Object",
  );
  expect((await analyze(lone("int n;"))).status).toBe(2);
});

describe("a syntax error is shown at its line, with the rest of the job", () => {
  test.each([
    ['.slotSharingGroup("x', "java.unclosed"],
    ['.slotSharingGroup("x"', "java.unclosed"],
    [".name(", "java.unclosed"],
    [".name(#)", "java.syntax-error"],
  ])("%s", async (line, code) => {
    const report = await analyze(job(`env.fromSequence(1, 2).map(n -> n)\n${line}\n.print();`));
    expect(report.diagnostics.filter(({ severity }) => severity === "error")).toMatchObject([
      { code, spans: [{ line: 5 }] },
    ]);
    expect(chains(report)).toEqual(["Source: Sequence Source -> Map -> Sink: Print to Std. Out/4"]);
    expect(report).toMatchObject({ partial: true, jobs: [{ certain: false }] });
  });

  test("a text that stops early", async () => {
    const report = await analyze(
      job("env.fromSequence(1, 2).print();").replace(/env\.execute[\s\S]*/, ""),
    );
    expect(report.diagnostics.map(({ code }) => code)).toContain("java.unclosed");
    expect(chains(report)).toEqual(["Source: Sequence Source -> Sink: Print to Std. Out/4"]);
  });
});

test.each(["", "just some words", "class A { public static void main(String[] a) {} }"])(
  "%j holds no job",
  async (text) => {
    const report = await analyze(text);
    expect(report.status).toBe(2);
    expect(report.diagnostics[0].code).toBe("java.no-job");
  },
);

test("spans count UTF-16 units", async () => {
  const text = job("/* 中文 😀 */ env.fromSequence(1, 2).print();");
  const { span } = (await analyze(text)).jobs[0].operators[0];
  expect(text.slice(span.start, span.end)).toBe("fromSequence(1, 2)");
  expect(span.column).toBe(text.split("\n")[3].indexOf("fromSequence") + 1);
});
