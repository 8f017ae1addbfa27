import { expect, test } from "vitest";
import { analyze, job, openAssumptions } from "../java/support.ts";
import {
  flink,
  GRADLE,
  MAVEN,
  parent,
  pom,
  profiles,
  property,
  ref,
  streaming,
  uses,
} from "./build_cases.ts";

const JOB = { "job/src/main/java/Job.java": job("env.fromSequence(1, 2).print();") };
const resolve = (files, options = {}) =>
  analyze({ ...files, ...JOB }, { flink: undefined, ...options });

test.each([...MAVEN, ...GRADLE])("%s: Flink %s", async (_, release, files) => {
  expect(await resolve(files)).toMatchObject({
    flink: release,
    flinkReason: { code: "release.from-file" },
    jobs: [{ certain: true }],
  });
});

test("a connector alone names the release that it is built for", async () => {
  const files = { "job/pom.xml": pom("job", uses(flink("connector-kafka", "3.2.0-1.19"))) };
  expect((await resolve(files)).flink).toBe("1.19");
});

test("the reason points at the version's own text", async () => {
  const text = pom("job", "\n", property("v", "1.18.1"), "\n", streaming(ref("v")));
  const { span } = (await resolve({ "job/pom.xml": text })).flinkReason;
  expect(text.slice(span.start, span.end)).toBe("1.18.1");
});

const gradle = (text) => ({ "job/build.gradle": text });
const STREAMING = "org.apache.flink:flink-streaming-java";

test.each([
  [
    "a parent that is not there",
    { "job/pom.xml": pom("job", parent("company"), streaming()) },
    /do not settle/,
  ],
  ["a range", { "job/pom.xml": pom("job", streaming("[1.18,)")) }, /do not settle/],
  [
    "properties in a circle",
    { "job/pom.xml": pom("job", property("v", ref("v")), streaming(ref("v"))) },
    /do not settle/,
  ],
  ["no Flink", { "job/pom.xml": pom("job") }, /names no release/],
  [
    "a POM that is cut off",
    { "job/pom.xml": pom("job", streaming("1.18.1")).slice(0, -3) },
    /not well-formed/,
  ],
  [
    "two releases",
    {
      "job/pom.xml": pom(
        "job",
        uses(flink("clients", "1.17.2"), flink("streaming-java", "1.20.1")),
      ),
    },
    /both Flink 1.20.1 and Flink 1.17.2/,
  ],
  [
    "a profile for some JDKs",
    {
      "job/pom.xml": pom(
        "job",
        property("v", "1.20.1"),
        profiles(["<jdk>[1.8,11)</jdk>", property("v", "1.17.2")]),
        streaming(ref("v")),
      ),
    },
    /another JDK.* Flink 1.17.2/,
  ],
  [
    "a profile for an environment variable",
    {
      "job/pom.xml": pom(
        "job",
        property("v", "1.20.1"),
        profiles(["<property><name>env.CI</name></property>", property("v", "1.17.2")]),
        streaming(ref("v")),
      ),
    },
    /or environment, .* Flink 1.17.2/,
  ],
  [
    "a property that only a connector contradicts",
    {
      "job/pom.xml": pom(
        "job",
        property("flink.version", "1.15.2"),
        uses(flink("connector-kafka", "3.2.0-1.18")),
      ),
    },
    /do not settle/,
  ],
  [
    "another version in a configuration of the script's own",
    gradle(`dependencies { api '${STREAMING}:1.17.2'; next '${STREAMING}:1.20.1' }`),
    /code that Joblens does not run/,
  ],
  [
    "a version that a script computes",
    gradle(`def v = old ? '1.17.2' : '1.20.1'\ndependencies { api "${STREAMING}:$v" }`),
    /do not settle/,
  ],
  [
    "a dependency in a branch",
    gradle(
      `dependencies { if (old) { api '${STREAMING}:1.17.2' } else { api '${STREAMING}:1.20.1' } }`,
    ),
    /code that Joblens does not run/,
  ],
  [
    "a broken catalog",
    { ...gradle("dependencies { api libs.flink }"), "gradle/libs.versions.toml": "[libraries" },
    /libs.versions.toml is not well-formed/,
  ],
  [
    "two builds that disagree",
    {
      "job/pom.xml": pom("job", streaming("1.18.1")),
      ...gradle(`dependencies { api '${STREAMING}:1.20.1' }`),
    },
    /Maven .* 1.18.1, and Gradle with Flink 1.20.1/,
  ],
])("%s leaves the release an assumption", async (_, files, message) => {
  const report = await resolve(files);
  expect(report.jobs[0].certain).toBe(false);
  expect(openAssumptions(report)).toEqual(["flink"]);
  expect(report.assumptions.find(({ id }) => id === "flink").message).toMatch(message);
  for (const options of [{ flink: "1.19" }, { assume: { flink: "1.19" } }]) {
    expect(await resolve(files, options)).toMatchObject({
      flink: "1.19",
      jobs: [{ certain: true }],
    });
  }
});

test("a version from the environment is taken to be its default", async () => {
  const report = await resolve(
    gradle(`ext { flinkVersion = System.getenv('FLINK') ?: '1.17.2' }
      dependencies { api '${STREAMING}:' + flinkVersion }`),
  );
  expect(report.flink).toBe("1.17");
  expect(openAssumptions(report)).toEqual(["flink"]);
});
