import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
import { fitForComment } from "../../wasm/src/cli/ci/markdown.ts";
import { folderWith, READS_OUTER, runCommand, WORD_COUNT } from "../package/support.ts";
import { LOCKED, shop, TOTALS } from "./shop.ts";

const STALE = { accept: [{ code: "closure.outer-kept", reason: "See @team and [this](x)." }] };

describe("--fail-on", () => {
  const exits = (files, ...args) => {
    const cwd = folderWith(files);
    return ["error", "warning", "uncertain"].map(
      (level) => runCommand([...args, "--fail-on", level], { cwd }).status,
    );
  };

  test("each level also fails on those before it", () => {
    expect(exits(shop(), "compare", ".", ".")).toEqual([0, 0, 0]);
    expect(exits(shop({ project: STALE }), "analyze", ".")).toEqual([0, 1, 1]);
    expect(exits({ "Job.java": WORD_COUNT }, "analyze", ".", "--flink=1.20")).toEqual([0, 0, 1]);
  });

  test("has its default in the project file, and says why it fails", () => {
    const cwd = folderWith(shop({ project: { ...STALE, failOn: "warning" } }));
    expect(runCommand(["analyze", "."], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/== orders ==.*== com.acme.Refunds ==.*joblens.json:\d+/s),
      stderr: "Failing because of warnings: project.unused-acceptance.\n",
    });
  });
});

test("--project names a file outside the input, and a diagram takes one job", () => {
  const { "joblens.json": project, ...code } = shop();
  const cwd = folderWith({ ...code, "ci/prod.json": project });
  const run = (...args) =>
    runCommand(["analyze", "src", "--project=ci/prod.json", ...args], { cwd });
  expect(run("--format=dot")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--main: orders, com.acme.Refunds"),
  });
  expect(run("--format=dot", "--main=orders").stdout).toContain("parallelism 8");
});

describe("a comment", () => {
  test("has the worst job and its findings first, and keeps a reason as text", () => {
    const cwd = folderWith({
      ...shop({}, "old/"),
      ...shop({ orders: TOTALS, project: STALE }, "new/"),
    });
    const { status, stdout } = runCommand(["compare", "old", "new", "--format=markdown"], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(/^# orders\n\n## State would not be restored\n.*Error.*<details>/ms);
    expect(stdout.match(/^<\/?details>$/gm)).toHaveLength(4);
    expect(stdout).toContain("See \\@&#8203;team and \\[this\\](x).");
  });

  test("that is too long loses its folded parts, and then its end", () => {
    const details = `<details>\n${"| row |\n".repeat(10_000)}</details>\n`;
    expect(fitForComment(`- finding\n${details}- last\n`, "en")).toMatch(
      /^- finding\n+- last\n\nThis was shortened/,
    );
    expect(fitForComment("- finding\n".repeat(10_000), "en").length).toBeLessThan(65_536);
  });
});

describe("SARIF", () => {
  const schema = "node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json";
  const ajv = addFormats(new Ajv2020({ strict: false, unicodeRegExp: false }));
  const validate = ajv.compile(JSON.parse(readFileSync(schema, "utf8")));

  /** Also holds it to what GitHub's code scanning needs. */
  function sarif(cwd, ...args) {
    const log = JSON.parse(runCommand([...args, "--format=sarif"], { cwd }).stdout);
    expect(validate(log) || validate.errors).toBe(true);
    const [run] = log.runs;
    const text = { text: expect.stringMatching(/\w/) };
    for (const { ruleId, locations, relatedLocations = [], partialFingerprints } of run.results) {
      expect(run.tool.driver.rules.filter(({ id }) => id === ruleId)).toMatchObject([
        { shortDescription: text, fullDescription: text, help: text },
      ]);
      expect(partialFingerprints.primaryLocationLineHash).toMatch(/^\w{16}:\d+$/);
      for (const { physicalLocation } of [locations[0], ...relatedLocations])
        expect(physicalLocation.region.startLine).toBeGreaterThan(0);
    }
    return run;
  }
  const urisOf = (run) => [...new Set(JSON.stringify(run).match(/(?<="uri":")[^"]*/g))];

  test("has paths from the top of the repository, wherever it is run", () => {
    const cwd = folderWith({ ".git": "", "my jobs/src/Job.java": READS_OUTER });
    const run = sarif(join(cwd, "my jobs"), "analyze", join(cwd, "my jobs/src"));
    expect(run.results[0].relatedLocations.length).toBeGreaterThan(0);
    expect(urisOf(run)).toEqual(["my%20jobs/src/Job.java"]);
  });

  test("of a comparison has places in the new version only", () => {
    const old = folderWith(shop());
    const run = sarif(folderWith(shop({ orders: TOTALS, project: STALE })), "compare", old, ".");
    expect(run.results.map(({ ruleId }) => ruleId)).toEqual([
      "compare.state-orphaned",
      "project.unused-acceptance",
    ]);
    expect(urisOf(run)).toEqual(["src/main/java/com/acme/Orders.java", "joblens.json"]);
  });

  test("keeps a fingerprint when lines are added above it", () => {
    const [before, after] = [LOCKED, `\n\n${LOCKED}`].map(
      (orders) => sarif(folderWith(shop({ orders })), "analyze", ".").results[0],
    );
    expect(after.locations).not.toEqual(before.locations);
    expect(after.partialFingerprints).toEqual(before.partialFingerprints);
  });

  test("has notes only when asked, and accepted findings as suppressed", () => {
    const accept = [{ code: "compare.no-uid", reason: "Never restored." }];
    const cwd = folderWith(shop({ orders: ".keyBy(n -> n).sum(0)", project: { accept } }));
    expect(sarif(cwd, "analyze", ".").results).toEqual([]);
    expect(sarif(cwd, "analyze", ".", "--sarif-level=note").results).toMatchObject([
      { ruleId: "compare.no-uid", level: "note", suppressions: [{ kind: "external" }] },
    ]);
  });

  test("tells of a project file that cannot be read", () => {
    expect(sarif(folderWith(shop({ project: "{" })), "analyze", ".")).toMatchObject({
      invocations: [{ executionSuccessful: false }],
      results: [{ ruleId: "project.syntax" }],
    });
  });
});
