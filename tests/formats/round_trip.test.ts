import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { generate as chainingJob } from "../conformance/generate/chaining.ts";
import { generate as closureJob } from "../conformance/generate/closures.ts";
import { Random } from "../conformance/generate/random.ts";
import { caseFolders, makeCase, readCase, requestFor } from "../support/cases.ts";
import { labelOf, readRecordings } from "../support/recordings.ts";
import { atLeast, defaultJava } from "../support/releases.ts";
import { checkDescription, checkReport } from "./schemas.ts";
import { analyzeText, joblens, onlyJob } from "./support.ts";

const thrown = (failure) => failure && [failure.exception, failure.notSerializable];

/** The chains and verdicts, without the places in the text. */
function essence(job) {
  const ends = (edge) =>
    `${edge.from} ${edge.to} ${edge.partitioner} ${edge.verdict} ${edge.failed}`;
  return {
    certain: job.certain,
    slots: job.slotGroups,
    vertices: job.idsAreFlinks ? job.vertices : job.vertices.map(({ name }) => name),
    edges: job.edges.map(ends).sort(),
    types: job.operators.map(({ outputType, keyType }) => [outputType, keyType]),
    failure: thrown(job.failure),
    functions: job.functions.map((each) => ({
      class: each.class,
      verdict: each.verdict,
      level: each.level,
      // One that was cleaned and changed afterwards is exported as the job graph finds it.
      levels: Object.entries(each.levels ?? {})
        .filter(([level]) => each.checkedAt === "call" || level === each.level)
        .map(([level, { verdict, failure, nulled, paths }]) => ({
          level,
          verdict,
          failure: thrown(failure),
          nulled:
            each.checkedAt === "call" && nulled.map((field) => `${field.class}.${field.name}`),
          paths: paths.map((path) => path.steps.map((step) => `${step.holder}.${step.name}`)),
        })),
    })),
  };
}

function expectRoundTrip(request) {
  const report = joblens.analyze(request);
  checkReport(report);
  expect(report.jobs).not.toHaveLength(0);
  report.jobs.forEach((original, job) => {
    const { text } = joblens.describe({ ...request, job });
    checkDescription(JSON.parse(text));
    expect(essence(onlyJob(analyzeText(text))), text).toEqual(essence(original));
  });
}

describe.each(caseFolders().map((folder) => [basename(folder), folder]))("%s", (_, folder) => {
  const recordings = readRecordings(folder).map((recording) => [labelOf(recording), recording]);

  test.each(recordings)("%s exports to a description with the same result", (_, recording) => {
    expectRoundTrip(requestFor(readCase(folder, recording.case), recording));
  });
});

describe.each([
  ["chaining", chainingJob],
  ["closures", closureJob],
])("generated %s programs", (_, generate) => {
  test.each(Array.from({ length: 30 }, (_, seed) => seed))("seed %i", (seed) => {
    const flink = ["1.15", "1.20", "2.3"][seed % 3];
    const target = { name: "Job", flink, java: defaultJava(flink) };
    const text = generate(new Random(seed), {
      ...target,
      atLeast: (first) => atLeast(flink, first),
    });
    expectRoundTrip(requestFor(makeCase("Job.java", [{ name: "Job.java", text }]), target));
  });
});
