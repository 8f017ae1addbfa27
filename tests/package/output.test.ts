import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { job } from "../support/jobs.ts";
import { folderWith, READS_OUTER, runCommand, WORD_COUNT } from "./support.ts";

const OPTIONS = ["--flink", "1.20", "--parallelism", "4"];

/** Each puts a Java string literal in as many places as a job of its kind has. */
const JOBS = {
  accepted: (text) =>
    job(`env.fromSequence(1, 2).name(${text}).keyBy(n -> n).reduce((a, b) => a).name(${text})
      .uid(${text}).map(n -> n).name(${text}).setParallelism(2).slotSharingGroup(${text}).print();
      if (System.getenv(${text}) != null) env.disableOperatorChaining();`),
  "rejected by Flink": (text) =>
    job(`env.fromSequence(1, 2).name(${text}).uid(${text}).forward().map(n -> n).name(${text})
      .setParallelism(2).print();`),
  "ended by its own exception": (text) =>
    job(`env.fromSequence(1, 2).print(); if (true) throw new IllegalStateException(${text});`),
};

const COMMANDS = [
  ...["text", "json", "mermaid", "dot", "sarif", "markdown"].map((format) => [
    `analyze new --format ${format}`,
  ]),
  ...["text", "json", "mermaid", "dot", "sarif"].map((format) => [
    `compare old new --format ${format}`,
  ]),
  ["describe new"],
];

function linesOf(command, source, text) {
  const cwd = folderWith({
    "old/Job.java": JOBS.accepted(JSON.stringify(text)).replace(".uid(", '.uid("old" + '),
    "new/Job.java": source(JSON.stringify(text)),
  });
  const { stdout, stderr } = runCommand([...command.split(" "), ...OPTIONS], { cwd });
  return (stdout + stderr).split(/[\n\r\v\f\u0085\u2028\u2029]/);
}

const isCommand = (line) => /^\s*::|##(vso)?\[/.test(line);

describe.each(Object.entries(JOBS))("the text of a job that is %s", (_, source) => {
  test.each(COMMANDS)("starts no line and gives no command in `%s`", (command) => {
    const text =
      "::error::a\nforged\rforged\u0085forged\u2028forged ##[error] ##vso[b]\n ::error::c";
    const lines = linesOf(command, source, text);
    expect(lines.filter((line) => isCommand(line) || /^\s*forged/.test(line))).toEqual([]);
    expect(lines.length).toBeGreaterThan(1);
  });
});

test("the text output shows a line break as an escape, and JSON keeps the text", () => {
  const text = "a\nb ##[c]";
  expect(linesOf("analyze new", JOBS["rejected by Flink"], text).join("\n")).toContain(
    "Upstream operation: Source: a\\u000ab \\u0023#[c]",
  );
  const report = JSON.parse(linesOf("analyze new --format json", JOBS.accepted, text).join("\n"));
  expect(report.jobs[0].operators[0].name).toBe(`Source: ${text}`);
});

test.each(["::error::A.java", "A\n::error::B.java"])(
  "the file name %j gives no command",
  (name) => {
    const cwd = folderWith({ [name]: READS_OUTER });
    for (const path of [name, `${name}.missing`]) {
      const { stdout, stderr } = runCommand(["analyze", path, ...OPTIONS], { cwd });
      expect(stdout + stderr).toContain(":error::");
      expect((stdout + stderr).split("\n").filter(isCommand)).toEqual([]);
    }
  },
);

describe("a channel that cannot be written", () => {
  function runWithout(channels, args) {
    const cwd = folderWith({ "Job.java": WORD_COUNT, "Bad.java": READS_OUTER, "read-only": "" });
    const readOnly = openSync(join(cwd, "read-only"), "r");
    onTestFinished(() => closeSync(readOnly));
    const stdio = [0, 1, 2].map((channel) => (channels.includes(channel) ? readOnly : "pipe"));
    return runCommand(args.split(" ").filter(Boolean), { cwd, stdio });
  }

  test.each(["--version", "--help", "analyze --help", "analyze Job.java", "analyze Bad.java"])(
    "as standard output of `%s` gives exit code 2 and the reason",
    (args) => {
      const { status, stderr } = runWithout([1], args);
      expect(stderr).toMatch(/^error: Standard output cannot be written \(EBADF.*\)\.\n$/);
      expect([status, runWithout([1, 2], args).status]).toEqual([2, 2]);
    },
  );

  test.each([
    ["", 2],
    ["nonsense", 2],
    ["analyze --nonsense", 2],
    ["analyze Missing.java", 2],
    ["analyze Missing.java --format json", 2],
    ["analyze Job.java", 0],
    ["analyze Bad.java --format dot", 1],
  ])("as standard error of `%s` leaves the exit code at %i", (args, status) => {
    expect(runWithout([2], args).status).toBe(status);
  });
});
