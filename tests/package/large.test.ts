/** Large but ordinary code is analysed, and the whole command stays within its memory. */

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { job, repeat } from "../bench/jobs.ts";
import { processCost } from "../bench/measure.ts";
import { COMMAND, folderWith } from "./support.ts";

function analyze([{ text }], mostMib) {
  const path = join(folderWith({ "Job.java": text }), "Job.java");
  const { mib, output } = processCost(COMMAND, [
    "analyze",
    path,
    "--flink=1.20",
    "--parallelism=4",
    "--format=json",
  ]);
  expect(mib).toBeLessThan(mostMib);
  return JSON.parse(output);
}

describe("within 400 MiB", () => {
  test("6,500 comment lines after a declaration", () => {
    const comments = repeat(6500, (n) => `// line ${n}`);
    const files = job(`DataStream<Long> s = env.fromSequence(1, 9);\n${comments}\ns.print();`);
    expect(analyze(files, 400).jobs[0].operators).toHaveLength(4);
  });

  test("a field `new byte[4 << 20]`", () => {
    const files = job("stream = stream.map(new Add(new byte[4 << 20]));");
    expect(analyze(files, 400).jobs).toMatchObject([{ certain: true }]);
  });

  test.each([
    [
      "a constant of 4,000 concatenated pieces",
      `final String sql = ${repeat(4000, () => '"some_column, "', " +\n")}; int n = sql.length() / 13;`,
      4000,
    ],
    ...["ab", "a中"].map((pair) => [
      `charAt over 20,000 characters of ${pair}`,
      `String text = "${pair.repeat(10_000)}"; int n = 0;
      for (int i = 0; i < text.length(); i++) if (text.charAt(i) == 'a') n++;`,
      10_000,
    ]),
  ])("%s", (_, code, n) => {
    const files = job(`${code} stream = stream.map(new Add("x")).setParallelism(n);`);
    const [{ certain, vertices }] = analyze(files, 400).jobs;
    expect([certain, vertices[1].parallelism]).toEqual([true, n]);
  });

  test("1,000 transient fields, which one fix rebuilds", () => {
    const files = job(
      "stream = stream.map(new Wide());",
      `static class Wide implements MapFunction<Long, Long> {
        ${repeat(1000, (n) => `transient List<Long> f${n} = new ArrayList<>();`)}
        public Long map(Long x) { ${repeat(1000, (n) => `f${n}.add(x);`)} return x; }
      }`,
    );
    const warnings = analyze(files, 400).diagnostics.filter(
      ({ code }) => code === "closure.transient-not-rebuilt",
    );
    expect(warnings).toHaveLength(1000);
    expect(warnings[0].fixes[0].edits.length).toBeGreaterThan(1000);
  });
});

test("630 united sources into 630 sinks, within 1 GiB", () => {
  const files = job(`for (int i = 1; i < 630; i++) stream = stream.union(env.fromSequence(1, 9));
    for (int i = 1; i < 630; i++) stream.print();`);
  expect(analyze(files, 1024).jobs[0].edges).toHaveLength(630 * 630);
});
