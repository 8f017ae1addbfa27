import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync } from "fflate";
import { load, type Report, readFile } from "joblens";
import { describe, expect, test } from "vitest";
import { ROOT } from "../support/cases.ts";
import { brokenJars, classFile, jarOf } from "../support/class_files.ts";
import { folderWith, runCommand } from "./support.ts";

const joblens = await load();
// javac's output for tests/jars/orders, whose main names an operator after Width and a resource.
const ORDERS = readFileSync(join(ROOT, "tests/jars/orders.jar"));
const entries = unzipSync(ORDERS, { filter: ({ name }) => !name.endsWith("/") });
const CHAINS = ["Source: Sequence Source -> enrich-2-eu -> Sink: Print to Std. Out"];
const { "com/acme/Width.class": width, ...withoutWidth } = entries;

const analyze = (jars: Record<string, Uint8Array>, more = {}) =>
  joblens.analyze({
    files: Object.entries(jars).flatMap(([name, bytes]) => readFile(name, bytes)),
    parallelism: 4,
    ...more,
  });
const chainsOf = (report: Report) =>
  report.jobs.flatMap((job) => job.vertices.map(({ name }) => name));

describe("a JAR", () => {
  test("gives its job, with the release of its POM and the classes that were read", () => {
    const report = analyze({ "orders.jar": ORDERS });
    expect([chainsOf(report), report.jobs[0].certain, report.flink]).toEqual([
      CHAINS,
      true,
      "1.20",
    ]);
    expect(report.classes).toEqual([
      { name: "com.acme.Orders", from: "orders.jar" },
      { name: "com.acme.Width", from: "orders.jar" },
    ]);
    expect(report.jobs[0].operators[1].span).toMatchObject({
      file: "com/acme/Orders.java",
      line: 13,
    });
  });

  test("without a manifest is searched for a main", () => {
    const { "META-INF/MANIFEST.MF": _, ...rest } = entries;
    expect(chainsOf(analyze({ "orders.jar": jarOf(rest) }))).toEqual(CHAINS);
  });

  test("takes program-class before Main-Class, also over two lines", () => {
    const manifest = strToU8("Main-Class: Other\r\nprogram-class: com.ac\r\n me.Orders\r\n\r\n");
    const jar = jarOf({ ...entries, "META-INF/MANIFEST.MF": manifest });
    expect(chainsOf(analyze({ "orders.jar": jar }))).toEqual(CHAINS);
  });

  test("is uncertain without a class, until a further JAR has it", () => {
    const thin = jarOf(withoutWidth);
    expect(analyze({ "orders.jar": thin }).jobs[0].certain).toBe(false);
    const library = jarOf({ "com/acme/Width.class": width });
    expect(chainsOf(analyze({ "orders.jar": thin, "width.jar": library }))).toEqual(CHAINS);
  });

  test("has the JARs in its lib/ on its class path", () => {
    const jar = jarOf({
      ...withoutWidth,
      "lib/width.jar": jarOf({ "com/acme/Width.class": width }),
    });
    expect(analyze({ "orders.jar": jar }).classes).toContainEqual({
      name: "com.acme.Width",
      from: "orders.jar!/lib/width.jar",
    });
  });

  test("of several releases has a class only from its release of Java on", () => {
    const jar = jarOf({
      ...withoutWidth,
      "META-INF/MANIFEST.MF": strToU8("Main-Class: com.acme.Orders\nMulti-Release: true\n"),
      "META-INF/versions/17/com/acme/Width.class": width,
    });
    const certainOn = (java: number) => analyze({ "orders.jar": jar }, { java }).jobs[0].certain;
    expect([certainOn(11), certainOn(17)]).toEqual([false, true]);
  });

  test("gives source the classes that it lacks", () => {
    const source = readFileSync(join(ROOT, "tests/jars/orders/com/acme/Orders.java"));
    const library = jarOf({
      "com/acme/Width.class": width,
      "job.properties": entries["job.properties"],
    });
    const report = analyze({ "Orders.java": source, "width.jar": library });
    expect([chainsOf(report), report.jobs[0].certain]).toEqual([CHAINS, true]);
  });

  test("is read only where the job needs it", () => {
    const noise = Uint8Array.from(
      { length: 2 ** 21 },
      (_, index) => (index * 2654435761) >>> (index % 23),
    );
    const jar = jarOf({ "noise.bin": noise, "Broken.class": noise.slice(0, 99), ...entries });
    let bytesRead = 0;
    const read = (offset: number, into: Uint8Array) => {
      bytesRead += into.length;
      into.set(jar.subarray(offset, offset + into.length));
    };
    const report = joblens.analyze({
      files: [{ name: "fat.jar", text: "", binary: { size: jar.length, read } }],
    });
    expect(chainsOf(report)).toEqual(CHAINS);
    expect(bytesRead).toBeLessThan(jar.length / 20);
  });
});

describe("the command", () => {
  test("reads a folder of class files", () => {
    const { status, stdout } = runCommand(["analyze", folderWith(entries)]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("enrich-2-eu")]);
  });

  test("compares a JAR with its source", () => {
    const paths = ["tests/jars/orders.jar", "tests/jars/orders"];
    const { stdout } = runCommand(["compare", ...paths, "--format=json", "--flink=1.20"], {
      cwd: ROOT,
    });
    expect(JSON.parse(stdout)).toMatchObject({ status: 0, verdict: "restored" });
  });
});

describe("bad input", () => {
  test.each(Object.keys(brokenJars))("%s is named", (code) => {
    const report = analyze({ "job.jar": brokenJars[code]() });
    expect([report.status, report.diagnostics.map((each) => each.code)]).toEqual([
      2,
      expect.arrayContaining([code]),
    ]);
  });

  test("a zip bomb is refused before it is unpacked", () => {
    const report = analyze({
      "job.jar": jarOf({ "Job.class": new Uint8Array(2 ** 24 + 1) }, "Job"),
    });
    expect(report.diagnostics[0].message).toContain("jar-entry-bytes");
  });

  test.each([
    ["pops an empty stack", [0x57, 0xb1]],
    ["jumps into an instruction", [0xa7, 0, 1, 0xb1]],
    ["loads a local that it lacks", [0x2b, 0xb0]],
    ["has no such opcode", [0xfe]],
  ])("code that %s is malformed", (_, code) => {
    const report = analyze({ "Job.class": classFile("Job", undefined, code) });
    expect(report.diagnostics[0].code).toBe("jar.malformed-class");
  });

  test("a host that cannot read is reported, and the instance lives on", () => {
    const read = () => {
      throw new Error("gone");
    };
    const report = joblens.analyze({
      files: [{ name: "job.jar", text: "", binary: { size: 999, read } }],
    });
    expect(report.diagnostics[0].code).toBe("jar.damaged");
    expect(chainsOf(analyze({ "orders.jar": ORDERS }))).toEqual(CHAINS);
  });
});
