import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { analyzeProject, compareProjects, load } from "joblens";
import { describe, expect, test } from "vitest";
import { checkReport } from "../formats/schemas.ts";
import { asFiles, DEDUPE, JOBS, LOCKED, shop, TOTALS } from "./shop.ts";

const joblens = await load();
const analyze = (texts, more = {}) => analyzeProject(joblens, { files: asFiles(texts), ...more });
const compare = (old, now) =>
  compareProjects(joblens, { old: { files: asFiles(old) }, new: { files: asFiles(now) } });
const codesOf = ({ diagnostics }, severity) =>
  diagnostics.filter((each) => each.severity === severity).map(({ code }) => code);
const ownCodes = ({ diagnostics }) =>
  diagnostics.map(({ code }) => code).filter((code) => code.startsWith("project."));
const without = ({ "joblens.json": _, ...others }) => others;
const sources = ({ jobs }) => jobs.map(({ operators: [first] }) => [first.uid, first.parallelism]);

describe("joblens.json", () => {
  test("runs each job with its own settings, in one report", () => {
    const report = analyze(shop());
    checkReport(report);
    expect(sources(report)).toEqual([
      ["orders-in", 8],
      ["refunds-in", 2],
    ]);
    expect([report.flink, report.status, ownCodes(report)]).toEqual(["1.20", 0, []]);
  });

  test("gives way to the request, whose entry may be a job's name", () => {
    expect(sources(analyze(shop(), { main: "orders", parallelism: 3 }))).toEqual([
      ["orders-in", 3],
    ]);
    expect(sources(analyze(shop(), { main: "Refunds" }))).toEqual([["refunds-in", 2]]);
  });

  test("keeps each diagnostic with its job", () => {
    const { diagnostics } = analyze(shop({ orders: LOCKED, project: { jobs: JOBS.toReversed() } }));
    expect(diagnostics.find(({ severity }) => severity === "error")?.job).toBe(1);
  });

  test("notes a main class that it does not list", () => {
    const { diagnostics } = analyze(shop({ project: { jobs: JOBS.slice(0, 1) } }));
    expect(diagnostics.at(-1)).toMatchObject({
      code: "project.unlisted",
      message: expect.stringContaining("com.acme.Refunds"),
    });
  });

  test("may still be the name of a pipeline description", () => {
    const report = analyze({ "joblens.json": '{ "joblens": 1, "operators": [{ "id": "a" }] }' });
    expect([report.input, report.status]).toEqual(["description", 0]);
  });

  const fitsSchema = new Ajv2020().compile(
    JSON.parse(readFileSync("wasm/schemas/project.schema.json", "utf8")),
  );

  test.each([
    [{ paralelism: 2 }, "paralelism"],
    [{ flink: 1.2 }, "flink"],
    [{ failOn: "note" }, "failOn"],
    [{ jobs: [] }, "jobs"],
    [{ jobs: [{ name: "a" }] }, "jobs[0].main"],
    [{ jobs: [JOBS[0], { main: "A", args: "--topic a" }] }, "jobs[1].args"],
    [{ set: { "parallelism.default": 2 } }, "set"],
    [{ accept: [{ code: "a.b" }] }, "accept[0].reason"],
    [{ jobs: [{ main: "A", accept: [{ code: "a.b", reason: " " }] }] }, "jobs[0].accept[0].reason"],
  ])("%j is refused, as by the schema", (project, path) => {
    const { status, diagnostics } = analyze(shop({ project }));
    expect([status, diagnostics[0]?.message]).toEqual([2, expect.stringContaining(` ${path}`)]);
    expect(fitsSchema(project)).toBe(false);
  });

  test("the example in the docs is accepted, as by the schema", () => {
    const [, project] = /```json\n(.*?)```/s.exec(readFileSync("docs/ci.md", "utf8"));
    expect(fitsSchema(JSON.parse(project))).toBe(true);
    expect(codesOf(analyze(shop({ project })), "error").join()).not.toContain("project.");
  });

  test("a syntax error has its line, and two jobs cannot have one name", () => {
    expect(analyze(shop({ project: '{\n  "jobs": [],\n}' })).diagnostics).toMatchObject([
      { code: "project.syntax", spans: [{ file: "joblens.json", line: 3 }] },
    ]);
    const stray = '{\n  "flink": "1.20",\n  "args": ["a",\n  ],\n  "parallelism": 2\n}';
    expect(analyze(shop({ project: stray })).diagnostics[0].spans).toMatchObject([
      { line: 4, column: 3 },
    ]);
    const twice = shop({ project: { jobs: [JOBS[1], JOBS[1]] } });
    expect(analyze(twice, { language: "zh" }).diagnostics).toMatchObject([
      { code: "project.same-name", message: expect.stringMatching(/\p{Script=Han}/u) },
    ]);
  });
});

describe("comparing projects", () => {
  test("covers every job, and tells of the worst", () => {
    const result = compare(shop(), shop({ orders: TOTALS, project: { jobs: JOBS.toReversed() } }));
    expect(result.jobs.map(({ name, status }) => [name, status])).toEqual([
      ["com.acme.Refunds", 0],
      ["orders", 1],
    ]);
    expect([result.verdict, codesOf(result, "error")]).toEqual([
      "lost",
      ["compare.state-orphaned"],
    ]);
  });

  test("runs the old version as its own file says", () => {
    const jobs = [{ ...JOBS[0], args: ["another-uid"] }, JOBS[1]];
    expect(compare(shop({ project: { jobs } }), shop()).status).toBe(1);
  });

  test("runs an old version without a file as the new one says", () => {
    const result = compare(without(shop()), shop());
    expect([result.status, result.certain, result.jobs.length]).toEqual([0, true, 2]);
  });

  test("a job that is in one version only", () => {
    const { "src/main/java/com/acme/Refunds.java": _, ...one } = shop({
      project: { jobs: JOBS.slice(0, 1) },
    });
    expect(ownCodes(compare(one, shop()))).toEqual(["project.job-added"]);
    expect(ownCodes(compare(without(one), shop()))).toEqual(["project.job-added"]);
    expect(codesOf(compare(shop(), one), "warning")).toEqual(["project.job-removed"]);
  });

  test("a job that was there before it was listed is compared", () => {
    const old = shop({ project: { args: ["orders-in"], jobs: JOBS.slice(1) } });
    expect(codesOf(compare(old, shop({ orders: TOTALS })), "error")).toEqual([
      "compare.state-orphaned",
    ]);
  });
});

describe("an acceptance", () => {
  const dropped = { code: "compare.state-orphaned", reason: "Kafka deduplicates now." };
  const accepting = (acceptance, orders = TOTALS) =>
    shop({ orders, project: { accept: [acceptance] } });

  test("turns its finding into a note that gives the reason", () => {
    const result = compare(shop(), accepting({ ...dropped, operator: "dedupe" }));
    expect([result.status, ownCodes(result)]).toEqual([0, []]);
    expect(result.diagnostics.find(({ code }) => code === dropped.code)).toMatchObject({
      severity: "note",
      accepted: 0,
      notes: [{ message: "Accepted: Kafka deduplicates now." }],
    });
  });

  test.each([{ operator: "totals" }, { state: "other" }, { file: "Refunds.java" }])(
    "for %j covers nothing else, and is reported",
    (narrowing) => {
      const result = compare(shop(), accepting({ ...dropped, ...narrowing }));
      expect([result.status, ownCodes(result)]).toEqual([1, ["project.unused-acceptance"]]);
    },
  );

  test("that no longer matches is a warning at its line, but only where it could match", () => {
    const now = accepting(dropped, DEDUPE + TOTALS);
    const [warning] = compare(shop(), now).diagnostics.filter((each) => each.severity !== "note");
    const line = now["joblens.json"].split("\n")[warning.spans[0].line - 1];
    expect([warning.code, line]).toEqual([
      "project.unused-acceptance",
      expect.stringContaining(dropped.reason),
    ]);
    expect(ownCodes(analyze(now))).toEqual([]);
  });

  test("holds in an analysis too", () => {
    const [code] = codesOf(analyze(shop({ orders: LOCKED })), "error");
    const acceptance = { code, file: "acme/Orders.java", reason: "Patched at build time." };
    expect(analyze(accepting(acceptance, LOCKED)).status).toBe(0);
    expect(ownCodes(analyze(accepting(acceptance)))).toEqual(["project.unused-acceptance"]);
  });
});
