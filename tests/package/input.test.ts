import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { strToU8, Zip, ZipDeflate, zipSync } from "fflate";
import {
  decodeText,
  InputError,
  inputLimits,
  openFile,
  readFile,
  readPath,
  readZip,
  selectProjectFiles,
} from "joblens";
import { describe, expect, test } from "vitest";
import { folderWith } from "./support.ts";

const TEXT = 'class A { String name = "中文"; }\r\n';
const utf16 = (text) => Buffer.from(text, "utf16le");
const latin1 = (text) => Buffer.from(text, "latin1");
const zipOf = (files, options = {}) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
    options,
  );

function refusal(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error("It was not refused.");
}

describe("decoding", () => {
  test.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a BOM", Buffer.from(`\uFEFF${TEXT}`)],
    ["UTF-16LE", utf16(`\uFEFF${TEXT}`)],
    ["UTF-16BE", utf16(`\uFEFF${TEXT}`).swap16()],
    ["GBK", latin1(TEXT.replace("中文", "\xd6\xd0\xce\xc4"))],
  ])("%s", (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

  test("Windows-1252, though its bytes are valid GBK too", () => {
    expect(decodeText(latin1("// r\xe9seau \x93aus\x94x M\xfcnchen"))).toBe(
      "// réseau “aus”x München",
    );
  });

  test("Windows-1252 with two accented letters in a row", () => {
    expect(decodeText(latin1("Gr\xf6\xdfe"))).toBe("Größe");
  });

  test("UTF-16 without a BOM must be declared, and the refusal says so", () => {
    expect(decodeText(utf16(TEXT), "", { encoding: "UTF-16LE" })).toBe(TEXT);
    expect(decodeText(utf16(TEXT).swap16(), "", { encoding: "UTF-16BE" })).toBe(TEXT);
    expect(refusal(() => decodeText(utf16(TEXT))).message).toMatch(/UTF-16.*name the encoding/);
  });

  test("a stray byte costs declared UTF-8 only that character", () => {
    const bytes = Buffer.concat([Buffer.from("// 中文注释 "), latin1("\xff!")]);
    expect(decodeText(bytes, "", { encoding: "UTF-8" })).toBe("// 中文注释 \uFFFD!");
  });

  test("an unknown encoding is named", () => {
    expect(refusal(() => decodeText(latin1("a"), "A.java", { encoding: "x" })).code).toBe(
      "input.unknown-encoding",
    );
  });

  test("an empty file, and a log with colours", () => {
    expect(decodeText(new Uint8Array())).toBe("");
    expect(decodeText(Buffer.from("\x1b[1mINFO\x1b[0m"))).toBe("\x1b[1mINFO\x1b[0m");
  });

  test("binary files are named, in either language", () => {
    const picture = refusal(() =>
      readFile("a.png", latin1("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0")),
    );
    expect(picture.message).toMatch(/^a\.png is not text/);
    expect(picture.messageIn("zh")).toMatch(/^a\.png 不是文本/);
    expect(refusal(() => decodeText(latin1("\xca\xfe\xba\xbe\0\0"), "A.class")).code).toBe(
      "input.compiled",
    );
  });
});

describe("projects", () => {
  const wanted = [
    ".mvn/maven.config",
    "app/build.gradle.kts",
    "app/src/main/java/com/acme/build/Job.java",
    "app/src/main/resources/events.json",
    "app/src/main/resources/flink-conf.yaml",
    "app/src/main/resources/job.properties",
    "pom.xml",
  ];
  const unwanted = [
    ".git/Old.java",
    ".mvn/wrapper/MavenWrapperDownloader.java",
    "README.md",
    "__MACOSX/app/Job.java",
    "app/src/main/java/._Job.java",
    "app/docs/events.csv",
    "app/src/test/java/JobTest.java",
    "app/target/generated-sources/Copy.java",
  ];
  const project = Object.fromEntries([...unwanted, ...wanted].map((name) => [name, `// ${name}`]));
  const expected = wanted.map((name) => ({ name, text: `// ${name}` }));

  test("a folder gives its sources, build files and configuration", () => {
    expect(readPath(folderWith(project))).toEqual(expected);
  });

  test("a zip gives the same, whatever its name", () => {
    expect(readFile("download", zipOf(project))).toEqual(expected);
    expect(readZip(zipOf(project, { level: 0 }))).toEqual(expected);
  });

  test("a zip that holds only a JAR, and a failed download, are refused with the cause", () => {
    const artifact = zipOf({ "job.jar": "PK" });
    expect(refusal(() => readFile("a.zip", artifact)).message).toMatch(/another archive, job\.jar/);
    expect(refusal(() => readFile("a.zip", strToU8("<html>"))).code).toBe("input.damaged-zip");
  });

  test("a folder with no Java gives what else might be a job", () => {
    expect(selectProjectFiles(["README.md", "job.json"])).toEqual(["job.json"]);
    expect(selectProjectFiles(["Job.scala", "data.json"])).toEqual(["Job.scala"]);
  });

  test("packages named like build output or tests are read", () => {
    const code = ["acme/out/A.java", "src/it/acme/B.java", "src/it/acme/target/C.java"];
    const others = ["java/app/target/D.java", "java/app/src/it/java/E.java"];
    expect(selectProjectFiles([...code, ...others])).toEqual(code);
  });

  test("a linked folder is read, and one that leads in a circle is named", () => {
    const folder = folderWith({ "A.java": "" });
    symlinkSync(folder, join(folder, "again"));
    symlinkSync(folderWith({ "B.java": "" }), join(folder, "shared"));
    expect(readPath(folder)).toEqual([
      { name: "A.java", text: "" },
      { name: "shared/B.java", text: "" },
      { name: "again/", text: "", unread: "link" },
    ]);
  });

  test("a missing path and an empty folder are named", () => {
    const folder = folderWith({});
    expect(refusal(() => readPath(folder)).code).toBe("input.no-files");
    expect(refusal(() => readPath(join(folder, "A.java"))).message).toMatch(
      /A\.java does not exist/,
    );
  });
});

describe("zips", () => {
  test("one that was streamed, with sizes after the data", () => {
    const parts = [];
    const zip = new Zip((_, chunk) => parts.push(chunk));
    const entry = new ZipDeflate("A.java");
    zip.add(entry);
    entry.push(strToU8(TEXT), true);
    zip.end();
    expect(readZip(Buffer.concat(parts))).toEqual([{ name: "A.java", text: TEXT }]);
  });

  test("names with backslashes and in GBK, as Windows writes them", () => {
    const zip = Buffer.from(zipOf({ "XXXX\\A.java": TEXT })).toString("latin1");
    expect(readZip(latin1(zip.replaceAll("XXXX", "\xd6\xd0\xce\xc4")))).toEqual([
      { name: "中文/A.java", text: TEXT },
    ]);
  });

  test("a JAR is handed over as it is, and is no zip of sources", () => {
    const jar = zipOf({ "A.class": "", "META-INF/maven/a/pom.xml": "", "job.properties": "" });
    expect(readFile("job.jar", jar)).toEqual([{ name: "job.jar", text: "", binary: jar }]);
    expect(refusal(() => readZip(jar, "job.jar")).code).toBe("input.compiled");
  });

  test("a zip inside is not read, even where the outer one is cut off behind it", () => {
    const inner = zipOf({ "A.java": "old" });
    const outer = Buffer.from(
      zipSync({ "backup.zip": inner, "A.java": strToU8("new") }, { level: 0 }),
    );
    expect(readZip(outer)).toEqual([{ name: "A.java", text: "new" }]);
    const cut = outer.subarray(0, outer.indexOf(inner) + inner.length);
    expect(refusal(() => readZip(cut)).code).toBe("input.damaged-zip");
  });

  test("a wrong checksum names its entry", () => {
    const zip = Buffer.from(zipOf({ "A.java": "class Right {}" }, { level: 0 }));
    zip.write("Wrong", zip.indexOf("Right"));
    expect(refusal(() => readZip(zip, "a.zip")).message).toMatch(
      /^a\.zip\/A\.java cannot be unpacked/,
    );
  });

  test("only the directory and the wanted entries are read", () => {
    const zip = zipSync(
      { "A.java": strToU8(TEXT), "data.bin": new Uint8Array(4 << 20) },
      { level: 0 },
    );
    let count = 0;
    const read = (offset, into) => {
      count += into.length;
      into.set(zip.subarray(offset, offset + into.length));
    };
    expect(openFile("a.zip", { size: zip.length, read }, { guess: () => "GBK" })).toEqual([
      { name: "A.java", text: TEXT },
    ]);
    expect(count).toBeLessThan(8192);
  });

  test("every truncation is refused", () => {
    const zip = zipOf({ "A.java": TEXT });
    for (let length = 4; length < zip.length - 2; length++) {
      expect(refusal(() => readFile("a.zip", zip.subarray(0, length))).code).toBe(
        "input.damaged-zip",
      );
    }
  });

  test("a bomb is refused by its stated size, or as it outgrows a false one", () => {
    const bomb = Buffer.from(zipSync({ "A.java": new Uint8Array(inputLimits.bytes + 1).fill(32) }));
    expect(refusal(() => readZip(bomb, "a.zip")).message).toMatch(/input size limit of 32 MiB/);
    const sizeInDirectory = bomb.lastIndexOf("PK\x01\x02") + 24;
    bomb.writeUInt32LE(100, sizeInDirectory);
    expect(refusal(() => readZip(bomb, "a.zip")).code).toBe("input.damaged-zip");
  });

  test("too many files are refused, and files that are not read do not count", () => {
    const many = (ending) =>
      Object.fromEntries(
        Array.from({ length: inputLimits.files + 1 }, (_, index) => [`F${index}${ending}`, ""]),
      );
    expect(refusal(() => readZip(zipOf(many(".java"), { level: 0 }))).code).toBe(
      "input.too-many-files",
    );
    expect(readZip(zipOf({ ...many(".png"), "A.java": TEXT }, { level: 0 }))).toHaveLength(1);
  });
});
