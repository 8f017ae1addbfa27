import { expect, test } from "vitest";
import { analyze, chains, job, openAssumptions } from "../java/support.ts";
import { pom, streaming } from "./build_cases.ts";
import { CONFIGURATIONS } from "./file_cases.ts";

const JOB = { "src/main/java/Job.java": job('env.fromSequence(1, 2).uid("a").print();') };
const run = (files, options = {}) =>
  analyze({ ...JOB, ...files }, { parallelism: undefined, ...options });
const parallelismOf = (report) => report.jobs[0].vertices[0].parallelism;

test.each(CONFIGURATIONS)("%s with %j", async (file, text, name) => {
  const report = await run({ [`conf/${file}`]: text }, { parallelism: 2 });
  expect(openAssumptions(report)).toEqual(name === null ? ["configuration"] : []);
  expect(report.configurationFiles).toEqual(name === null ? [] : [`conf/${file}`]);
  expect(report.jobs[0].name).toBe(name ?? "Flink Streaming Job");
});

test("options beat the file, under either name of a key", async () => {
  const files = {
    "conf/config.yaml": "parallelism.default: 2\npipeline.operator-chaining.enabled: true",
  };
  expect(parallelismOf(await run(files))).toBe(2);
  expect(parallelismOf(await run(files, { parallelism: 7 }))).toBe(7);
  expect(parallelismOf(await run(files, { set: { "parallelism.default": "5" } }))).toBe(5);
  expect(chains(await run(files, { set: { "pipeline.operator-chaining": "false" } }))).toHaveLength(
    2,
  );
});

test.each([
  ["1.18", 3, "conf/config.yaml"],
  ["1.20", 3, "conf/config.yaml"],
  ["2.0", 5, "conf/flink-conf.yaml"],
])("Flink %s reads one of the two files", async (flink, parallelism, other) => {
  const files = {
    "conf/flink-conf.yaml": "parallelism.default: 3",
    "conf/config.yaml": "parallelism.default: 5",
  };
  const report = await run(files, { flink });
  expect(parallelismOf(report)).toBe(parallelism);
  expect(report).toMatchObject({ jobs: [{ certain: true }], skipped: [{ file: other }] });
});

test("an application's config.yaml is not the cluster's", async () => {
  const text = "pipeline: {operator-chaining: false}\ntopic: orders";
  const packaged = await run({ "src/main/resources/config.yaml": text }, { parallelism: 2 });
  expect(packaged).toMatchObject({
    configurationFiles: [],
    jobs: [{ certain: true, vertices: [{}] }],
  });
  const beside = await run({ "config.yaml": text }, { parallelism: 2 });
  expect(beside).toMatchObject({
    configurationFiles: [],
    jobs: [{ certain: false, vertices: [{}] }],
  });
  const chosen = await run(
    { "config.yaml": text },
    { parallelism: 2, assume: { configuration: "config.yaml" } },
  );
  expect(chosen).toMatchObject({ jobs: [{ certain: true, vertices: [{}, {}] }] });
});

test("of two folders it asks which, unless they come to the same", async () => {
  const files = {
    "conf/dev/config.yaml": "parallelism.default: 1",
    "conf/prod/config.yaml": "parallelism.default: 8",
  };
  const open = await run(files);
  expect(open.jobs[0].certain).toBe(false);
  expect(open.assumptions.filter(({ matters }) => matters)).toMatchObject([
    { id: "configuration", matters: true, choices: [...Object.keys(files), "none"] },
  ]);
  const answered = await run(files, { assume: { configuration: "prod/config.yaml" } });
  expect(answered).toMatchObject({
    configurationFiles: ["conf/prod/config.yaml"],
    jobs: [{ certain: true, vertices: [{ parallelism: 8 }] }],
    diagnostics: [],
  });
  expect((await run(files, { parallelism: 3 })).jobs[0].certain).toBe(true);
  expect((await run(files, { assume: { configuration: "qa" } })).status).toBe(2);
});

test("another module's file is not this job's", async () => {
  const files = {
    "a/src/main/java/a/Job.java": `package a; ${Object.values(JOB)}`,
    "b/src/main/java/b/Job.java": `package b; ${Object.values(JOB)}`,
    "b/conf/flink-conf.yaml": "pipeline.name: b",
  };
  const of = (main) => analyze(files, { main });
  expect((await of("a.Job")).jobs).toMatchObject([{ name: "Flink Streaming Job", certain: true }]);
  expect((await of("b.Job")).jobs).toMatchObject([{ name: "b", certain: true }]);
  expect(openAssumptions(await of(undefined))).toEqual(["configuration"]);
});

test("a module's own release is not used where it would read other settings", async () => {
  const module = (name, version) => ({
    [`${name}/pom.xml`]: pom(name, streaming(version)),
    [`${name}/src/main/java/Job.java`]: `package ${name}; ${Object.values(JOB)}`,
  });
  const files = { ...module("a", "1.20.1"), ...module("b", "1.20.1"), ...module("c", "2.0.0") };
  const lastJob = async (more) =>
    (await analyze({ ...files, ...more }, { flink: undefined })).jobs[2];
  expect(await lastJob({ "config.yaml": "pipeline.name: n" })).toMatchObject({
    name: "n",
    flink: "2.0",
    certain: true,
  });
  expect((await lastJob({ "flink-conf.yaml": "pipeline.name: n" })).certain).toBe(false);
});
