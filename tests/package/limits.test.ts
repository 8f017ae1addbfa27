import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "joblens";
import { describe, expect, test } from "vitest";
import { fluentChain, job, linkedList, project, repeat, shapes } from "../bench/jobs.ts";
import { refused } from "../bench/refused.ts";
import { ROOT } from "../support/cases.ts";
import { WORD_COUNT } from "./support.ts";

const joblens = await load();
const analyze = (files, more = {}) =>
  joblens.analyze({ files, flink: "1.20", parallelism: 4, cache: false, ...more });
const wordCount = [{ name: "Job.java", text: WORD_COUNT }];
const before = analyze(wordCount);

describe("past a limit", () => {
  test.each(Object.entries(refused))(
    "%s is refused, and the next job is analysed",
    (_, { limit, files }) => {
      const { status, diagnostics } = analyze(files());
      expect(status).toBe(2);
      const refusal = diagnostics.find(({ code }) => code.startsWith("limit."));
      expect(refusal?.message).toMatch(limit);
      expect(before.jobs[0].vertices).toHaveLength(3);
      expect(analyze(wordCount)).toEqual(before);
    },
  );
});

describe("out of memory", () => {
  const request = { files: refused["a long name given to many operators"].files(), language: "zh" };
  const limit = /memory.*896 MiB/;

  test("an export says so, in the request's language", () => {
    const { status, text } = joblens.render({ ...request, format: "sarif" });
    expect(status).toBe(2);
    expect(JSON.parse(text).runs[0].results[0].message.text).toMatch(limit);
    expect(text).toMatch(/\p{Script=Han}/u);
  }, 60_000);

  test("a comparison says so", () => {
    const comparison = joblens.compare({ old: { files: wordCount }, new: request });
    expect(comparison.status).toBe(2);
    expect(JSON.stringify(comparison)).toMatch(limit);
  }, 60_000);

  test("the memory is given back", () => {
    expect(joblens.describe(request).text).toMatch(limit);
    expect(joblens.memoryBytes).toBeLessThan(32 << 20);
  }, 60_000);
});

describe("below the limits", () => {
  test("a project's many templates, which are no Java, do not keep its job from being read", () => {
    const members = repeat(20, (n) => `private \${c${n}.type} \${c${n}.name};`);
    const templates = Array.from({ length: 200 }, (_, n) => ({
      name: `T${n}.java`,
      text: `class T${n} { ${members} }`,
    }));
    expect(analyze([...wordCount, ...templates]).jobs[0].vertices).toHaveLength(3);
  });

  test("a slip in the line that opens a long table", () => {
    const table = `static final int x y[] = {\n${repeat(16_000, (n) => `${n},`)}\n};`;
    expect(analyze(job("", table)).jobs[0].vertices).toHaveLength(1);
  });

  test("comments and strings are not counted as tokens", () => {
    const noise = "a;".repeat(600_000);
    const files = job(`/* ${noise} */ String text = "\\"${noise}"; // ${noise}`);
    expect(analyze(files).status).toBe(0);
  });

  test("of many jobs, the first get details and the rest get them on demand", () => {
    const files = job(`for (int j = 0; j < 40; j++) {
      for (int i = 0; i < 300; i++) stream = stream.map(new Add("x"));
      env.execute();
      stream = env.fromSequence(1, 2);
    }`);
    const { jobs } = analyze(files, { focus: { job: 39, edge: 1 } });
    expect([jobs[0].detailed, jobs[39].detailed]).toEqual([true, false]);
    expect(jobs[39].edges[0].conditions).toBeUndefined();
    expect(jobs[39].edges[1].conditions.length).toBeGreaterThan(0);
  }, 60_000);

  test("a fluent chain of 2,000 calls", () => {
    const [{ vertices }] = analyze(fluentChain(2000)).jobs;
    expect(vertices.map((vertex) => vertex.operatorIds.length)).toEqual([2002]);
  });

  test("a linked list of 10,000 objects is walked to its end", () => {
    const [{ failure }] = analyze(linkedList(10_000, "new Object()"), { detail: "full" }).jobs;
    expect(failure.notSerializable).toBe("java.lang.Object");
  });

  test.each([
    ["a sum of 2,000 terms", `int n = ${repeat(2000, () => "1", " + ")};`, 2000],
    [
      "500 else-ifs",
      `int n = -1, k = 499; ${repeat(500, (i) => `if (k == ${i}) n = ${i};`, " else ")}`,
      499,
    ],
    ["a string of ten million", 'int n = "ab".repeat(5000000).length() / 1000;', 10_000],
    ["recursion 150 deep", "int n = depth(150);", 150],
    ["200 nested parentheses", `int n = ${"(".repeat(200)}7${")".repeat(200)};`, 7],
  ])("%s", (_, code, value) => {
    const depth = "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }";
    const files = job(`${code} stream = stream.map(new Add("x")).setParallelism(n);`, depth);
    expect(analyze(files).jobs[0].vertices[1].parallelism).toBe(value);
  });

  test.each(Object.entries(shapes))("2,000 %s, in every format", (_, shape) => {
    const request = { files: shape(2000), flink: "1.20" };
    const { status, jobs } = joblens.analyze(request);
    expect(status).toBeLessThan(2);
    expect(jobs[0].operators.length).toBeGreaterThan(2);
    expect(joblens.describe(request).status).toBeLessThan(2);
    for (const format of ["mermaid", "dot", "sarif", "markdown"]) {
      expect(joblens.render({ ...request, format }).status).toBe(status);
    }
  });
});

test("an edit in a project of 500 files parses one", () => {
  const files = project(499);
  expect(analyze(files, { cache: true }).parsedFiles).toBe(500);
  files[7].text += "// edited\n";
  expect(analyze(files, { cache: true }).parsedFiles).toBe(1);
});

test.each([
  [true, 0],
  [false, 4],
])("after parse() with cache: %s, an analysis parses %i files", async (cache, parsed) => {
  const fresh = await load();
  const files = project(3);
  fresh.parse({ files, cache });
  expect(fresh.analyze({ files }).parsedFiles).toBe(parsed);
});

test("10,000 analyses of ever new text leave memory flat", async () => {
  const fresh = await load();
  const run = (from, to) => {
    for (let edit = from; edit < to; edit++) {
      const text = edit % 3 === 0 ? WORD_COUNT.slice(0, edit % 1000) : WORD_COUNT;
      fresh.analyze({ files: [{ name: "Job.java", text: `${text}// ${edit}` }] });
    }
    return fresh.memoryBytes;
  };
  const warm = run(0, 3000);
  expect(run(3000, 10_000)).toBe(warm);
});

test("docs/limits.md gives each limit as the core has it", () => {
  const page = readFileSync(join(ROOT, "docs/limits.md"), "utf8");
  const rows = [...page.matchAll(/^\| `([\w-]+)` \| ([\d,]+) \|/gm)];
  const documented = rows.map(([, name, most]) => [name, Number(most.replaceAll(",", ""))]);
  expect(Object.fromEntries(documented)).toEqual(joblens.about().limits);
});
