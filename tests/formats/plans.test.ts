import { describe, expect, test } from "vitest";
import { analyzeText, edgeInto, joblens, onlyJob, readSample } from "./support.ts";

const JOBS = ["counts", "branches", "cascading", "hiddenBreaks", "twoInputs", "chainedSources"];
const LOG = '2025-01-01 INFO Loaded {"level": "x"} from lib/* and {"broken": \n';

const sample = (release, name) => readSample(`tests/cases/plans/${release}/${name}.txt`);
const realVertices = (release, job) => JSON.parse(sample(release, `${job}.vertices`));
const byId = (a, b) => a.id.localeCompare(b.id);
const chainsOf = (vertices) => vertices.map((v) => `${v.name} x${v.parallelism}`).sort();

/** Flink numbers the nodes of SQL and of iterations anew each time it builds the job. */
const unnumbered = (chains) => chains.map((name) => name.replace(/\[\d+\]|(?<=[ek])-\d+/g, ""));

describe.each(["1.15", "1.20", "2.3"])("plans of Flink %s", (release) => {
  const jobs = [...JOBS, "sql", ...(release === "2.3" ? [] : ["loop"])];

  test.each(jobs)("both REST shapes of %s give the real vertices", (name) => {
    for (const shape of ["plan", "job"]) {
      const report = analyzeText(`${LOG}${sample(release, `${name}.${shape}`)}$ exit`);
      const job = onlyJob(report);
      // Only /jobs/:id has the names of SQL operators.
      const named = (vertex) => (name === "sql" && shape === "plan" ? "" : vertex.name);
      const seen = job.vertices.map((v) => ({ ...v, operators: v.operatorIds.length }));
      expect(seen.map((v) => ({ ...v, name: named(v) })).sort(byId)).toMatchObject(
        realVertices(release, name)
          .map((v) => ({ ...v, name: named(v) }))
          .sort(byId),
      );
      const showsGroups = sample(release, `${name}.${shape}`).includes("slotSharingGroupId");
      expect([report.input, report.status]).toEqual(["job-plan", 0]);
      expect(job.certain).toBe(showsGroups || job.vertices.length === 1);
    }
  });

  test.each(jobs)("the operator plan of %s is uncertain, and has no IDs", (name) => {
    const report = analyzeText(`${LOG}${sample(release, `${name}.operators`)}done`);
    const job = onlyJob(report);
    expect([report.input, job.certain, job.idsAreFlinks]).toEqual(["operator-plan", false, false]);
    expect(JSON.stringify(job)).not.toMatch(/[0-9a-f]{32}/);
    expect(report.diagnostics.map(({ code }) => code)).toContain("plan.predicted-chains");
    // These two jobs are built to have what the plan hides.
    const isPredictable = name !== "hiddenBreaks" && name !== "chainedSources";
    const [predicted, real] = [job.vertices, realVertices(release, name)].map((vertices) =>
      unnumbered(chainsOf(vertices)).join("\n"),
    );
    expect(predicted === real).toBe(isPredictable);
  });

  test("flink info and EXPLAIN give the real chains", () => {
    for (const [job, shape] of [
      ["counts", "info"],
      ["sql", "explain"],
    ]) {
      const { vertices } = onlyJob(analyzeText(sample(release, `${job}.${shape}`)));
      expect(unnumbered(chainsOf(vertices))).toEqual(
        unnumbered(chainsOf(realVertices(release, job))),
      );
    }
  });

  test("a batch job's plan keeps its mode and its regions", () => {
    const job = onlyJob(analyzeText(sample(release, "batch.plan")));
    expect(job.mode).toBe("BATCH");
    expect(job.slotGroups).toHaveLength(2);
  });
});

describe("explaining a job plan", () => {
  const fromPlan = onlyJob(analyzeText(sample("1.20", "hiddenBreaks.plan")));
  const fromJob = onlyJob(analyzeText(sample("1.20", "hiddenBreaks.job")));

  test("names a visible cause", () => {
    expect(edgeInto(fromPlan, "Wide").reason.message).toBe(
      "REBALANCE, because the parallelism changes: async wait operator runs at 1, and Wide runs at 2.",
    );
    expect(edgeInto(fromJob, "OwnGroup").failed).toEqual(["same-slot-group"]);
  });

  test("lists only the causes that remain", () => {
    const remaining = (job, consumer) => {
      expect(edgeInto(job, consumer).verdict).toBe("unexplained");
      return edgeInto(job, consumer).reason.message;
    };
    expect(remaining(fromPlan, "NewChain")).toMatch(/startNewChain.*slot sharing groups/);
    expect(remaining(fromPlan, "NewChain")).not.toMatch(/legacy source|BATCH/);
    expect(remaining(fromPlan, "async wait operator")).toMatch(/legacy source/);
    expect(remaining(fromJob, "NewChain")).not.toMatch(/slot sharing|max parallelism/);
  });

  test("leaves open the conditions that the plan hides", () => {
    const results = Object.fromEntries(
      edgeInto(fromPlan, "NewChain").conditions.map(({ id, holds }) => [id, holds]),
    );
    expect(results).toMatchObject({
      "same-parallelism": true,
      "forward-partitioner": true,
      "same-slot-group": null,
      "consumer-strategy": null,
    });
  });

  test.each(["plan", "job", "operators"])("the %s shape exports with its chains", (shape) => {
    const text = sample("1.20", `hiddenBreaks.${shape}`);
    const exported = joblens.describe({ files: [{ name: "plan.json", text }] }).text;
    const again = onlyJob(analyzeText(exported));
    expect(chainsOf(again.vertices)).toEqual(chainsOf(onlyJob(analyzeText(text)).vertices));
    expect(again.idsAreFlinks).toBe(false);
  });
});

describe("what a plan cannot tell", () => {
  const text = sample("1.20", "hiddenBreaks.plan");

  test("hidden slot groups put the number of slots in doubt", () => {
    const report = analyzeText(text);
    const [fromPlan, fromJob] = [report, analyzeText(sample("1.20", "hiddenBreaks.job"))].map(
      onlyJob,
    );
    expect(fromPlan).toMatchObject({ slots: 2, hidesSlotGroups: true, certain: false });
    expect([fromJob.slots, fromJob.hidesSlotGroups, fromJob.certain]).toEqual([4, undefined, true]);
    expect(report.assumptions).toMatchObject([{ id: "plan:slot-groups", matters: true }]);
  });

  test("the user can say that the job names no group", () => {
    const files = [{ name: "plan.json", text }];
    const job = onlyJob(joblens.analyze({ files, assume: { "plan:slot-groups": "default" } }));
    expect([job.certain, job.hidesSlotGroups]).toEqual([true, undefined]);
  });

  const verdictsOf = (...operators) => {
    const nodes = operators.map(([type, parallelism], id) => ({
      id,
      type,
      parallelism,
      predecessors: id > 0 ? [{ id: id - 1, ship_strategy: "REBALANCE" }] : [],
    }));
    return onlyJob(analyzeText(JSON.stringify({ nodes }))).edges.map(({ verdict }) => verdict);
  };

  test("a change of parallelism is needed only behind a source that cannot be split", () => {
    expect(verdictsOf(["Source: Orders", 8], ["Map", 1], ["Filter", 8])).toEqual([
      "unexplained",
      "unexplained",
    ]);
    expect(verdictsOf(["Source: Socket Stream", 1], ["Map", 8])).toEqual(["needed"]);
  });

  test.each([
    ["job", ["plan.real-chains", "plan.partial"]],
    ["plan", ["plan.real-chains"]],
  ])("the %s shape of a running Flink 2 batch job is only a part", (shape, codes) => {
    const report = analyzeText(sample("2.3", `unfinished.${shape}`));
    expect([onlyJob(report).vertices.length, onlyJob(report).certain]).toEqual([1, false]);
    expect(report.diagnostics.map(({ code }) => code).sort()).toEqual(codes.sort());
    expect(report.assumptions.find(({ id }) => id === "plan:whole").matters).toBe(true);
  });

  test("that of a finished one is whole", () => {
    const { assumptions } = analyzeText(sample("2.3", "batch.job"));
    expect(assumptions.map(({ id }) => id)).not.toContain("plan:whole");
  });

  test("an exception in the log around it does not hide it", () => {
    const trace = "java.io.IOException: Broken pipe\n\tat com.acme.Job.main(Job.java:7)\n";
    const { jobs, traces } = analyzeText(trace + text);
    expect([jobs.length, traces[0].cause]).toEqual([1, "other"]);
  });
});

describe("text around a plan", () => {
  const plan = sample("1.20", "counts.operators");
  const lines = plan.trimEnd().split("\n");
  const expected = chainsOf(realVertices("1.20", "counts"));

  test.each([
    ["a prefix on every line", lines.map((line) => `jobmanager-1  | ${line}`).join("\n")],
    ["table borders", `+---+\n${lines.map((line) => `| ${line.padEnd(70)} |`).join("\n")}\n+---+`],
    ["many broken braces", `${'{"a": /* '.repeat(5000)}\n${plan}`],
    ["a Markdown fence", `My plan:\r\n\`\`\`json\r\n${lines.join("\r\n")}\r\n\`\`\`\r\nWhy?`],
    ["the line that printed it", `System.out.println(env.getExecutionPlan());\n${plan}`],
  ])("%s", (_, text) => {
    expect(chainsOf(onlyJob(analyzeText(text)).vertices)).toEqual(expected);
  });

  test("two plans are two jobs", () => {
    expect(analyzeText(`${plan}\nNext job\n${plan}`).jobs).toHaveLength(2);
  });

  test("a plan that is cut off is an error at its end", () => {
    const report = analyzeText(lines.slice(0, 12).join("\n"));
    expect(report.status).toBe(2);
    expect(report.diagnostics).toMatchObject([{ code: "json.syntax", spans: [{ line: 12 }] }]);
  });
});

test("the kind of a plan's source is an assumption that can be answered", () => {
  const text = sample("1.20", "hiddenBreaks.operators");
  const report = analyzeText(text);
  const guess = report.assumptions.find(({ id }) => id.startsWith("source:"));
  expect(guess).toMatchObject({ assumed: "legacy", matters: true });
  expect(edgeInto(onlyJob(report), "async wait operator").chained).toBe(false);
  const answered = analyzeText(text, { assume: { [guess.id]: "flip27" } });
  expect(edgeInto(onlyJob(answered), "async wait operator").chained).toBe(true);
});

test("the cluster's configuration can turn an operator plan's chaining off", () => {
  const set = { "pipeline.operator-chaining": "false" };
  const job = onlyJob(analyzeText(sample("1.20", "counts.operators"), { set }));
  expect(job.vertices).toHaveLength(job.operators.length);
});
