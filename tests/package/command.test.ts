import { spawn } from "node:child_process";
import { once } from "node:events";
import { strToU8, zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { job } from "../bench/jobs.ts";
import { COMMAND, folderWith, READS_OUTER, runCommand, WORD_COUNT } from "./support.ts";

const analyze = (input, args = [], env = {}) =>
  runCommand(["analyze", "-", "--flink", "1.20", ...args], { input, env });
const reportOf = (input, ...args) =>
  JSON.parse(analyze(input, ["--format", "json", ...args]).stdout);
const jobWith = (body) => job(body)[0].text;

describe("text", () => {
  test("shows each chain, and each edge with its reason", () => {
    const { status, stdout, stderr } = analyze(WORD_COUNT);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toContain("3 chains, 9 tasks in 4 slots");
    expect(stdout).toMatch(
      /● Source: Socket Stream.*\n.*break before Flat Map in chain 2: REBALANCE.*1.*4/,
    );
    expect(stdout).toMatch(/● Flat Map.*\n.*in chain 3: HASH.*keyBy/);
    expect(stdout).toMatch(/chained: FORWARD.*\n.*● Sink: Print to Std\. Out/);
    expect(stdout).toMatch(/SocketWordCount\$1 \(flatMap\): serializable/);
  });

  test("shows what Flink throws, the path to it, and the source line", () => {
    const { status, stdout } = analyze(READS_OUTER.replaceAll("    ", "\t"));
    expect(status).toBe(1);
    expect(stdout).toContain("Flink throws org.apache.flink.api.common.InvalidProgramException");
    expect(stdout).toMatch(/path: \S+\.this\$0 → MapReadsOuterField/);
    const [, line, source, marker] = /^<stdin>:(\d+):\d+: error: .*\n +\1 \| (.*)\n +\| (.*)/m.exec(
      stdout,
    );
    expect(source).toBe(READS_OUTER.split("\n")[line - 1]);
    expect(source[marker.indexOf("^")]).toMatch(/\w/);
  });

  test("speaks Chinese", () => {
    expect(analyze(WORD_COUNT, ["--language", "zh"]).stdout).toContain("3 条算子链");
  });

  test("has colour when it is forced, unless NO_COLOR is set", () => {
    expect(analyze(WORD_COUNT, [], { FORCE_COLOR: "1" }).stdout).toContain("\x1b[");
    expect(analyze(WORD_COUNT, [], { FORCE_COLOR: "1", NO_COLOR: "1" }).stdout).not.toContain(
      "\x1b",
    );
    expect(analyze(WORD_COUNT).stdout).not.toContain("\x1b");
  });
});

describe("formats", () => {
  test.each([
    ["text", /^Flink 1\.20/],
    ["json", /"schema": 1/],
    ["mermaid", /^flowchart/m],
    ["dot", /^digraph/m],
    ["sarif", /"version": ?"2\.1\.0"/],
    ["markdown", /^#/m],
  ])("%s keeps the exit code, and control characters out of the terminal", (format, mark) => {
    const hostile = READS_OUTER.replace(".print()", '.print().name("\\033[2J\u009b\u202e\\r\\7")');
    const { status, stdout, stderr } = analyze(hostile, ["--format", format]);
    expect(status).toBe(1);
    expect(stdout).toMatch(mark);
    expect((stdout + stderr).replace(/[\n\t]/g, "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("describe prints what analyze reads", () => {
    const { stdout } = runCommand(["describe", "-", "--flink=1.20"], { input: WORD_COUNT });
    expect(reportOf(stdout).jobs[0].vertices).toEqual(reportOf(WORD_COUNT).jobs[0].vertices);
  });
});

describe("options", () => {
  const parallelisms = (report) => report.jobs[0].vertices.map((vertex) => vertex.parallelism);
  const fromArgument = jobWith(
    'stream = stream.map(new Add("x")).setParallelism(Integer.parseInt(args[1]));',
  );

  test("reach the analysis", () => {
    expect(parallelisms(reportOf(WORD_COUNT, "--parallelism", "7"))).toEqual([1, 7, 7]);
    expect(parallelisms(reportOf(WORD_COUNT, "--set", "pipeline.operator-chaining=false"))).toEqual(
      [1, 4, 4, 4],
    );
    expect(parallelisms(reportOf(fromArgument, "--", "--help", "9"))).toEqual([4, 9, 4]);
    expect(reportOf(WORD_COUNT, "--java", "21").java).toBe(21);
    expect(reportOf(WORD_COUNT, "--cleaner", "top-level").jobs[0].functions[0].level).toBe(
      "TOP_LEVEL",
    );
  });

  test("--assume takes the ID that the text offers", () => {
    const text = jobWith(
      'stream = stream.map(new Add("x")).setParallelism(Integer.getInteger("width", 2));',
    );
    const [, id] = /--assume '?(\S*width\S*)=VALUE/.exec(analyze(text).stdout);
    expect(parallelisms(reportOf(text, "--assume", `${id}=6`))).toEqual([4, 6, 4]);
  });

  test.each([
    [[], /Usage:/],
    [["analyze"], /Give a file/],
    [["Job.java"], /Unknown command "Job\.java"/],
    [["analyze", "-", "--paralellism", "2"], /Did you mean --parallelism\?/],
    [["analyze", "-", "--parallelism", "0"], /from 1 to 32768, not "0"/],
    [["analyze", "-", "--flink", "--format", "json"], /--flink needs a value/],
    [["analyze", "-", "--format", "xml"], /one of text, json/],
    [["analyze", "-", "--set", "key"], /KEY=VALUE/],
    [["analyze", "-", "--flink", "0.9"], /0\.9.*1\.15/],
    [["analyze", "-", "--format", "dot", "--job", "2"], /from 1 to 1/],
    [["analyze", "Missing.java"], /Missing\.java does not exist/],
    [["compare", "-"], /two paths/],
  ])("%j is refused", (args, message) => {
    const { status, stdout, stderr } = runCommand(args, { input: WORD_COUNT });
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(message);
  });

  test("help and the version", () => {
    expect(runCommand(["--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Exit codes"),
    });
    expect(runCommand(["compare", "--help"]).stdout).toContain("--old-flink");
    expect(runCommand(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });
});

describe("paths", () => {
  const zip = zipSync({ "src/Job.java": strToU8(READS_OUTER) });

  test.each([
    [["app"], "app/src/Job.java"],
    [["app", "./app/src/Job.java"], "app/src/Job.java"],
    [["app.zip"], "app.zip/src/Job.java"],
  ])("%j names its file so that an editor can open it", (paths, name) => {
    const cwd = folderWith({ "app/src/Job.java": READS_OUTER, "app.zip": zip });
    const { status, stdout } = runCommand(["analyze", ...paths], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(new RegExp(`^${name}:\\d+:\\d+: error`, "m"));
  });

  test("input that cannot be read still gets a report in JSON", () => {
    const report = reportOf(zipSync({ "logo.png": new Uint8Array() }));
    expect(report).toMatchObject({
      schema: 1,
      status: 2,
      jobs: [],
      diagnostics: [{ code: "input.no-files" }],
    });
  });

  test("a 100 MB file is refused by the limit's name", () => {
    const cwd = folderWith({ "Big.java": Buffer.alloc(100e6, " ") });
    expect(runCommand(["analyze", "Big.java"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("input size limit"),
    });
  });
});

describe("compare", () => {
  const compare = (...args) => {
    const edited = WORD_COUNT.replace(".keyBy(0)", ".filter(pair -> true).keyBy(0)");
    const cwd = folderWith({ "old/Job.java": WORD_COUNT, "new/Job.java": edited });
    return runCommand(["compare", ...args, "--flink", "1.20"], { cwd });
  };

  test("exits 1 and names the operator whose state is lost", () => {
    const { status, stdout } = compare("old", "new");
    expect(status).toBe(1);
    expect(stdout).toMatch(/TumblingProcessingTimeWindows: ID changed, state/);
    expect(stdout).toContain("cannot restore");
  });

  test("names the side that cannot be read, also in JSON", () => {
    const text = compare("old", "gone");
    expect([text.status, text.stderr]).toEqual([2, expect.stringMatching(/new version.*gone/s)]);
    expect(JSON.parse(compare("gone", "new", "--format=json").stdout)).toMatchObject({
      status: 2,
      old: { diagnostics: [{ code: "input.not-found" }] },
      diagnostics: [{ side: "old", notes: [{ code: "input.not-found" }] }],
    });
  });

  test("gives SARIF whose cure edits the new version", () => {
    const { status, stdout } = compare("old", "new", "--format=sarif");
    const error = JSON.parse(stdout).runs[0].results.find(({ level }) => level === "error");
    expect([status, error.ruleId]).toEqual([1, expect.stringMatching(/^compare\./)]);
    expect(error.fixes[0].artifactChanges).toMatchObject([
      { artifactLocation: { uri: "new/Job.java" } },
    ]);
  });

  test("does not blame the state where Flink rejects the new version", () => {
    const rejected = WORD_COUNT.replace(".keyBy(0)", ".keyBy(0).rebalance()");
    const cwd = folderWith({ "old/Job.java": WORD_COUNT, "new/Job.java": rejected });
    const { status, stdout } = runCommand(["compare", "old", "new", "--flink", "1.20"], { cwd });
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining("Flink would reject the new job"),
    ]);
    expect(stdout).toContain("  advice: ");
  });

  test.each(["mermaid", "dot"])("draws both versions in one %s diagram", (format) => {
    const { status, stdout, stderr } = compare("old", "new", "--format", format);
    expect([status, stderr]).toEqual([1, expect.stringContaining("cannot restore")]);
    expect(stdout).toMatch(/Old version of .*old_op1.*New version of .*new_op1.*Filter/s);
    expect(stdout.match(/^(flowchart|digraph)/gm)).toHaveLength(1);
  });

  test("exits 0 for the same job, and takes options for one side", () => {
    const { status, stdout } = compare(
      "old",
      "old",
      "--old-flink=1.18",
      "--new-parallelism=6",
      "--format=json",
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      old: { flink: "1.18" },
      new: { flink: "1.20" },
      slots: { old: 4, new: 6 },
    });
  });
});

test("serve hosts the playground, and nothing beside it", async () => {
  const server = spawn(COMMAND, ["serve", "--port", "0"]);
  onTestFinished(() => server.kill());
  const said = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  expect(String(said)).toContain("http://localhost:");
  const [address, port] = /http:\/\/localhost:(\d+)\//.exec(said);
  const page = await fetch(address);
  expect(page.headers.get("content-type")).toMatch(/^text\/html/);
  expect(await page.text()).toContain("Joblens");
  for (const path of ["missing.js", "..%2f..%2fpackage.json", "%zz"]) {
    expect((await fetch(address + path)).status).toBe(404);
  }
  expect(runCommand(["serve", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--port"),
  });
});
