/** tests/browser/drawings/command.spec.ts opens these files in a browser. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { COMMAND, READS_OUTER, runCommand, WORD_COUNT } from "./support.ts";

const analyze = (input, ...args) => runCommand(["analyze", "-", ...args], { input });
const svg = (input, ...args) => analyze(input, "--format", "svg", ...args);

test("an SVG needs nothing from outside, in either theme and language", () => {
  const { status, stdout } = svg(WORD_COUNT);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^<svg xmlns=.*Source: Socket Stream.*<\/svg>\n$/s);
  expect(stdout).not.toMatch(/var\(|light-dark|url\(|href|<script|<!--|<\?/);
  expect(stdout).toMatch(/\.paper \{ fill: +#f7f8fb/);
  expect(svg(WORD_COUNT, "--theme", "dark").stdout).toMatch(/\.paper \{ fill: +#101218/);
  expect(svg(WORD_COUNT, "--view", "subtasks", "--language", "zh").stdout).toContain("9 个线程");
});

test("a rejected job is drawn, with its reason beside the file", () => {
  const { status, stdout, stderr } = svg(READS_OUTER);
  expect({ status, stdout, stderr }).toEqual({
    status: 1,
    stdout: expect.stringContaining("not Serializable"),
    stderr: expect.stringContaining("error: "),
  });
  expect(svg(READS_OUTER, "--detail", "none").stdout).toBe(stdout);
});

test("names stay text, and whole", () => {
  const name = `<script>alert("&")</script> \u001b[2J ${"and a long tail ".repeat(8)}end`;
  const { stdout } = svg(
    JSON.stringify({ joblens: 1, operators: [{ id: "a", name, source: "legacy" }] }),
  );
  expect(stdout).not.toMatch(/<script|…/);
  expect(stdout).not.toContain("\u001b");
  expect(stdout.replace(/<[^>]*>/g, "")).toMatch(/&lt;script&gt;.*(and a long tail ){8}end/);
});

test.each([
  ["no job", ["--format", "svg"], /No Flink job|error/],
  ["no job", ["--format", "html"], /No Flink job|error/],
  [WORD_COUNT, ["--format", "svg", "--job", "2"], /--job takes a number from 1 to 1/],
  [WORD_COUNT, ["--format", "svg", "--view", "slots"], /--view takes one of/],
  [WORD_COUNT, ["--view", "chains"], /--view is for/],
  [WORD_COUNT, ["--format", "html", "--theme", "dark"], /--theme is for/],
  [
    "env.setRuntimeMode(RuntimeExecutionMode.BATCH); env.fromSequence(1, 9).print();",
    ["--format", "svg", "--view", "subtasks"],
    /BATCH/,
  ],
])("refusal %#: nothing is written, and the reason is given", (input, args, reason) => {
  expect(analyze(input, ...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(reason),
  });
});

test("no page is made of a JAR, which it could not keep", () => {
  const jar = fileURLToPath(new URL("../browser/samples/jars/prices.jar", import.meta.url));
  expect(runCommand(["analyze", jar, "--format", "html"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("does not keep compiled code"),
  });
});

test("the command itself holds none of the page's code, so that it starts as fast without it", () => {
  expect(readFileSync(COMMAND, "utf8")).not.toMatch(/lit-html|network-simplex|_\$litType\$/);
});
