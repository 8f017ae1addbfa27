import { describe, expect, test } from "vitest";
import { applyFix } from "../../wasm/src/fix.ts";
import { analyze, chains, job } from "./support.ts";

/** Here "§" stands for a backslash, so that neither TypeScript nor the reader has to count them. */
const java = (text: string) => text.replaceAll("§", "\\");
const naming = (code: string) =>
  job(java(`String s = "a"; ${code}\nenv.fromSequence(1, 9).map(x -> x).name(s).print();`));
const nameIn = async (text: string) => {
  const { status, jobs } = await analyze({ "Job.java": text });
  expect(status).toBe(0);
  return jobs[0].operators[1].name;
};

// Each value is what javac 17 makes of the code.
describe("a Unicode escape", () => {
  test.each([
    ['// c §u000a s = "b";', "b"],
    ['// c §u000d s = "b";', "b"],
    ['// c §uuu000a s = "b";', "b"],
    ['// c §§u000a s = "b";', "a"],
    ['// c §§§u000a s = "b";', "b"],
    ['/* c §u002a§u002f s = "b"; /* */', "b"],
    ['§u0073 = "b";', "b"],
    ['s = "x§u0022 + §u0022y";', "xy"],
    ['s = "x§u005cny".length() + "";', "3"],
    ['s = "§u005c§u005cu0041";', "§u0041"],
    ['s = "§u005c§§u0041";', "§A"],
    ['s = "§u005c§u005c§u0041";', "§A"],
    ['s = "§§u005c§u0041";', "§u005cA"],
    ['s = """§u000a  a§u0020§u000a  b""".replace("§n", "|");', "a|b"],
    ['s = "a\x1ab".length() + "";', "3"],
    ['s = "§ud83d§ude00§u4e2d";', "😀中"],
    ["s = \"\" + (int) '§u0000';", "0"],
  ])("in %s", async (code, name) => {
    expect(await nameIn(naming(code))).toBe(java(name));
  });

  test("that breaks a string's line is an error", async () => {
    const { partial, diagnostics } = await analyze({ "Job.java": naming('s = "a§u000ab";') });
    expect(partial).toBe(true);
    expect(diagnostics[0].spans[0].line).toBe(4);
  });

  test("moves neither lines nor spans nor a fix's edits", async () => {
    const body = `// §u000a §u000a String t = "§u4e2d";
env.fromSequence(1, 9).m§u0061p(x -> x).setParallelism(§u0032).print();`;
    const files = [{ name: "Job.java", text: job(java(body)) }];
    const [{ operators, edges }] = (await analyze("", { files })).jobs;
    const { line, start, end } = operators[1].span;
    expect([line, files[0].text.slice(start, end)]).toEqual([5, java("m§u0061p(x -> x)")]);
    const fixed = await analyze("", { files: applyFix(files, edges[0].fixes[0]) });
    expect(fixed.jobs[0].edges[0].chained).toBe(true);
  });
});

describe("Ctrl-Z", () => {
  test.each(["\x1a", "\n\x1a\n", "\x1a junk", java("§u001a")])("ends a file: %j", async (end) => {
    expect(await nameIn(naming("") + end)).toBe("a");
  });

  test("cuts a class short", async () => {
    expect((await analyze({ "Job.java": naming("\x1a") })).partial).toBe(true);
  });
});

test("a comment that is never closed is an error", async () => {
  expect((await analyze({ "Job.java": `${naming("")} /* open` })).partial).toBe(true);
});

describe("nesting", () => {
  const source = "env.fromSequence(1, 9).print();";
  const within = (open: string, levels: number) =>
    analyze({ "Job.java": job(open.repeat(levels) + source + "}".repeat(levels)) });

  test.each(["if (true) {", "for (int v : new int[] {1}) {", "synchronized (env) {", "{"])(
    "counts each `%s` once",
    async (open) => {
      expect(chains(await within(open, 200))).toHaveLength(1);
      expect((await within(open, 201)).diagnostics[0].message).toMatch(/limit nesting/);
    },
  );
});

describe("a file with one syntax error", () => {
  const padded = (bytes: number, slip: string) =>
    analyze({
      "Job.java": `${job(`env.fromSequence(1, 9).print(); ${slip}`)}// ${"x".repeat(bytes)}`,
    });

  test.each(["int a = 1", "int = ;", "f(;"])("%s is read up to broken-file-bytes", async (slip) => {
    expect((await padded(500_000, slip)).partial).toBe(true);
    expect((await padded(1_500_000, slip)).diagnostics[0].message).toMatch(/broken-file-bytes/);
  });
});
