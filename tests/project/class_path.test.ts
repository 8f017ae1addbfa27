import { readFile } from "joblens";
import { describe, expect, test } from "vitest";
import { analyze, engine, job, openAssumptions } from "../java/support.ts";
import { module, pom, ref, uses } from "./build_cases.ts";
import { PROPERTIES } from "./file_cases.ts";

const IMPORTS = "import java.io.*; import java.nio.charset.*; import java.util.*;\n";
/** A job whose source has the key `k` of job.properties as its uid. */
const reading = (reader = "in", open = 'Job.class.getResourceAsStream("/job.properties")') =>
  IMPORTS +
  job(`InputStream in = ${open}; Properties all = new Properties(); all.load(${reader});
    env.fromSequence(1, 2).uid("" + all.getProperty("k")).print();`);
const outcome = ({ jobs: [first] }) => (first.certain ? first.operators[0].uid : "uncertain");

describe("a resource", () => {
  const JOB = { "job/src/main/java/Job.java": reading() };
  const resource = (folder) => ({ [`${folder}/src/main/resources/job.properties`]: `k=${folder}` });
  const listed = (body) => ({
    "job/pom.xml": pom("job", `<build><resources><resource>${body}</resource></resources></build>`),
  });
  const LIBRARIES = {
    "a/pom.xml": pom("a"),
    "b/pom.xml": pom("b", uses(module("c"))),
    "c/pom.xml": pom("c"),
    "job/pom.xml": pom("job", uses(module("b"), module("a"))),
  };

  test.each([
    [
      "is not a namesake in src/main/assembly",
      { "job/src/main/assembly/job.properties": "k=x", ...resource("job") },
      "job",
    ],
    [
      "is missing if only such a namesake is there",
      { "job/src/main/assembly/job.properties": "k=x" },
      "uncertain",
    ],
    ["is not one in a package", { "job/src/main/resources/a/job.properties": "k=x" }, "uncertain"],
    [
      "comes from Maven's libraries depth first",
      { ...LIBRARIES, ...resource("a"), ...resource("c") },
      "c",
    ],
    [
      "does not come from an unrelated module",
      { ...LIBRARIES, "d/pom.xml": pom("d"), ...resource("d") },
      "uncertain",
    ],
    [
      "comes from Gradle's libraries",
      {
        "job/build.gradle": "dependencies { implementation project(':b') }",
        "settings.gradle": "",
        ...resource("a"),
        ...resource("b"),
      },
      "b",
    ],
    [
      "is open between two modules without a build",
      { ...resource("a"), ...resource("b") },
      "uncertain",
    ],
    [
      "comes from the folder that the POM lists",
      {
        ...listed("<directory>conf/prod</directory>"),
        "job/conf/prod/job.properties": "k=prod",
        ...resource("job"),
      },
      "prod",
    ],
    [
      "is missing if the POM excludes it",
      {
        ...listed(
          "<directory>src/main/resources</directory><excludes><exclude>**/*.prop*</exclude></excludes>",
        ),
        ...resource("job"),
      },
      "uncertain",
    ],
    [
      "is open where the build fills it in",
      {
        ...listed("<directory>conf</directory><filtering>true</filtering>"),
        "job/conf/job.properties": `k=a-${ref("b")}`,
      },
      "uncertain",
    ],
  ])("%s", async (_, files, expected) => {
    expect(outcome(await analyze({ ...files, ...JOB }))).toBe(expected);
  });
});

test("a file on the disk is open between two folders", async () => {
  const files = (path) => ({
    "Job.java": reading("in", `new FileInputStream("${path}")`),
    "conf/dev/job.properties": "k=dev",
    "conf/prod/job.properties": "k=prod",
  });
  expect(outcome(await analyze(files("conf/prod/job.properties")))).toBe("prod");
  const open = await analyze(files("job.properties"));
  expect(outcome(open)).toBe("uncertain");
  expect(open.assumptions.filter(({ matters }) => matters)).toMatchObject([
    { id: "property:k" },
    { id: "file:job.properties", choices: ["conf/dev/job.properties", "conf/prod/job.properties"] },
  ]);
  const assume = { "file:job.properties": "prod/job.properties" };
  expect(outcome(await analyze(files("job.properties"), { assume }))).toBe("prod");
  const given = await analyze(files("job.properties"), { assume: { "property:k": "mine" } });
  expect(outcome(given)).toBe("mine");
});

describe("Properties.load", () => {
  const load = (bytes, reader) =>
    engine.analyze({
      files: [
        { name: "Job.java", text: reading(reader) },
        ...readFile("job.properties", Buffer.from(bytes, "latin1")),
      ],
      parallelism: 4,
    });

  test.each(PROPERTIES)("reads %j through %s", async (bytes, reader, value) => {
    expect(outcome(await load(bytes, reader))).toBe(value);
  });

  test("leaves text in another charset open", async () => {
    const reader = 'new InputStreamReader(in, "GBK")';
    expect(outcome(await load("k=\xd7\xb4\xcc\xac", reader))).toBe("uncertain");
    expect(outcome(await load("a=\xd6\xd0\nk=plain", reader))).toBe("plain");
  });

  test("throws at a malformed escape", async () => {
    const { diagnostics } = await load("k=C:\\users", "in");
    expect(diagnostics.map(({ message }) => message).join()).toContain(
      "Malformed \\uxxxx encoding.",
    );
  });
});

describe("a class that is declared twice", () => {
  const JOB = job("env.fromSequence(1, 2).uid(F.uid()).print();");
  const f = (uid) => `class F { static String uid() { return "${uid}"; } }`;
  const FILES = { "F - Copy.java": f("copy"), "F.java": f("own"), "Job.java": JOB };

  test("is an assumption, which takes the file of its name", async () => {
    const report = await analyze(FILES);
    expect(report.jobs).toMatchObject([{ certain: false, operators: [{ uid: "own" }, {}] }]);
    expect(report.assumptions.filter(({ matters }) => matters)).toMatchObject([
      { id: "duplicate:F", choices: ["F.java", "F - Copy.java"] },
    ]);
    expect(report.skipped).toMatchObject([{ file: "F - Copy.java", code: "skipped.duplicate" }]);
    expect(outcome(await analyze(FILES, { assume: { "duplicate:F": "F - Copy.java" } }))).toBe(
      "copy",
    );
  });

  test("costs nothing where the two are equal, or unused", async () => {
    const files = {
      ...FILES,
      "F - Copy.java": f("own"),
      "G.java": "class G {}",
      "G2.java": "class G { int a; }",
    };
    expect(outcome(await analyze(files))).toBe("own");
  });

  test("gives one job, if it is the entry", async () => {
    const report = await analyze({
      "F.java": f("own"),
      "Job - Copy.java": `${JOB}// old`,
      "Job.java": JOB,
    });
    expect(report.jobs).toHaveLength(1);
    expect(openAssumptions(report)).toEqual(["duplicate:Job"]);
  });

  test("in two modules is the one on the class path", async () => {
    const files = {
      "a/src/main/java/F.java": f("a"),
      "b/src/main/java/F.java": f("b"),
      "job/src/main/java/Job.java": JOB,
    };
    const poms = {
      "a/pom.xml": pom("a"),
      "b/pom.xml": pom("b"),
      "job/pom.xml": pom("job", uses(module("b"))),
    };
    expect(outcome(await analyze({ ...files, ...poms }))).toBe("b");
    expect(openAssumptions(await analyze(files))).toEqual(["duplicate:F"]);
  });
});
