import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyze, job } from "../java/support.ts";
import { folderWith, runCommand } from "../package/support.ts";
import { pom, property, streaming } from "./build_cases.ts";

const JOB = job('env.fromSequence(1, 2).uid("a").print();');
const TEMPLATE = "tpl/src/main/resources/archetype-resources/src/main/java/Job.java";
const codesOf = ({ skipped }) => Object.fromEntries(skipped.map(({ file, code }) => [file, code]));

function command(cwd, ...options) {
  const args = ["analyze", ".", "--parallelism", "4", ...options];
  return {
    text: () => runCommand(args, { cwd }).stdout,
    report: JSON.parse(runCommand([...args, "--format", "json"], { cwd }).stdout),
  };
}

test("other languages and templates are listed, and odd files cost only themselves", () => {
  const folder = folderWith({
    "src/main/java/Job.java": JOB,
    "src/main/scala/Other.scala": "object Other { val s: DataStream[Int] = ??? }",
    "src/main/kotlin/More.kt": "fun main() {}",
    "sql/daily.sql": "INSERT INTO a SELECT * FROM b;",
    "py/job.py": "from pyflink.table import TableEnvironment",
    "py/deploy.py": "print(1)",
    "k8s/crd.yaml": "a: b\n".repeat(900_000),
    "src/main/resources/sealed.properties": Uint8Array.from({ length: 256 }, (_, byte) => byte),
    "src/main/resources/logo.png": new Uint8Array(64),
    [TEMPLATE]: `package $\{package};\n${JOB}`,
  });
  symlinkSync("nowhere", join(folder, "Gone.java"));
  symlinkSync("..", join(folder, "up"));
  const { report, text } = command(folder);
  expect(report).toMatchObject({ status: 0, jobs: [{ certain: true }], diagnostics: [] });
  expect(codesOf(report)).toEqual({
    "src/main/scala/Other.scala": "skipped.jvm-language",
    "src/main/kotlin/More.kt": "skipped.jvm-language",
    "sql/daily.sql": "skipped.sql",
    "py/job.py": "skipped.python",
    "k8s/crd.yaml": "skipped.too-large",
    "src/main/resources/sealed.properties": "skipped.binary",
    [TEMPLATE]: "skipped.template",
    "Gone.java": "skipped.unreadable",
    "up/": "skipped.link",
  });
  expect(text()).toContain(
    "Joblens does not read Scala source. Give it the JAR.\n    src/main/scala/Other.scala\n",
  );
});

test("an archetype alone has no job, and no syntax error", async () => {
  const report = await analyze({
    "tpl/pom.xml": pom("tpl"),
    [TEMPLATE]: `package $\{package};\n${JOB}`,
  });
  expect(report.diagnostics.map(({ code }) => code)).toEqual(["java.no-job"]);
  expect(codesOf(report)).toEqual({ [TEMPLATE]: "skipped.template" });
});

test("a generated file past a limit is skipped", async () => {
  const deep = `class Deep { int a = ${"(".repeat(500)}1${")".repeat(500)}; }`;
  const report = await analyze({ "Job.java": JOB, "Deep.java": deep });
  expect(report).toMatchObject({
    status: 0,
    skipped: [{ file: "Deep.java", code: "skipped.limit" }],
  });
});

test("every operator without a uid is named", async () => {
  const steps = "s = s.keyBy(x -> x).reduce((a, b) -> a);\n".repeat(60);
  const { diagnostics } = await analyze(
    job(`DataStream<Long> s = env.fromSequence(1, 2).uid("a");\n${steps}s.print();`),
  );
  expect(diagnostics.filter(({ code }) => code === "compare.no-uid")).toHaveLength(60);
});

test("a list of diagnostics says where it is cut", async () => {
  const steps = "s = s.map(x -> x).setParallelism(2).map(x -> x);\n".repeat(60);
  const breaks = await analyze(
    job(`DataStream<Long> s = env.fromSequence(1, 2);\n${steps}s.print();`),
  );
  const broken = await analyze(job("int a = 1\n".repeat(30)));
  const notesOf = ({ diagnostics }) =>
    diagnostics.flatMap(({ notes }) => notes.map(({ code }) => code));
  const hops = "s = s.rebalance().filter(x -> true);\n".repeat(30);
  const kryo = await analyze(
    job(`DataStream<java.util.UUID> s = env.fromSequence(1, 2).map(x -> new java.util.UUID(x, x));
      ${hops}s.print();`),
  );
  expect(notesOf(kryo)).toContain("list.more");
  expect(notesOf(breaks)).toContain("list.more-breaks");
  expect(notesOf(broken)).toContain("list.more-syntax-errors");
});

/** In GBK. The first is valid UTF-8 too, so nothing but a declaration can tell. */
const GBK = { 状态: "\xd7\xb4\xcc\xac", 订单处理: "\xb6\xa9\xb5\xa5\xb4\xa6\xc0\xed" };
const named = (name) =>
  Buffer.from(job(`env.fromSequence(1, 2).name("${GBK[name]}").print();`), "latin1");

test.each([
  ["--encoding", {}, ["--encoding", "GBK"]],
  [
    "a POM",
    { "pom.xml": pom("a", property("project.build.sourceEncoding", "GBK"), streaming("1.20.1")) },
    [],
  ],
  [
    "a Gradle script",
    { "build.gradle": "// options.encoding = 'UTF-8'\ncompileJava.options.encoding = 'GBK'" },
    [],
  ],
])("%s declares the encoding", (_, files, options) => {
  const { report } = command(
    folderWith({ ...files, "src/main/java/Job.java": named("状态") }),
    ...options,
  );
  expect(report.jobs[0].operators[0].name).toBe("Source: 状态");
  expect(report.guessedEncodings).toEqual([]);
});

test("a guess is named, and a file's name may be in GBK too", () => {
  const folder = folderWith({});
  writeFileSync(Buffer.from(join(folder, `${GBK.订单处理}.java`), "latin1"), named("订单处理"));
  const { report, text } = command(folder, "--language", "zh");
  expect(report.jobs[0].operators[0].name).toBe("Source: 订单处理");
  expect(report.guessedEncodings).toEqual([{ file: "订单处理.java", encoding: "GBK" }]);
  expect(text()).toContain("订单处理.java 不是 UTF-8，已按 GBK 读取。");
});

test("a file that is not in its declared encoding gets a warning", () => {
  const { report } = command(
    folderWith({
      "pom.xml": pom("a", property("project.build.sourceEncoding", "UTF-8"), streaming("1.20.1")),
      "Job.java": named("订单处理"),
    }),
  );
  expect(report.diagnostics.map(({ code }) => code)).toContain("java.undecodable");
});

test("a comparison names each side's settings, and --parallelism beats them", () => {
  const source = job(`env.fromSequence(1, 2).uid("a").keyBy(x -> x).reduce((a, b) -> a)
    .uid("b").setMaxParallelism(8).print();`);
  const cwd = folderWith({
    "v1/Job.java": source,
    "v2/Job.java": source,
    "v2/config.yaml": "parallelism.default: 2",
  });
  const compare = (...options) => runCommand(["compare", "v1", "v2", ...options], { cwd });
  expect(compare()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("new: The cluster's settings are from v2/config.yaml."),
  });
  expect(compare("--new-parallelism", "16").status).toBe(1);
});
