/** The compilers and libraries of the folders in tests/jars. */

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { flinkJvm, resolveClasspath, run } from "./jvm.ts";

export const FLINK = "1.20.1";

export interface Toolchain {
  folder: string;
  extension: string;
  /** What a job needs at run time, besides Flink. */
  libraries: string[];
  /** Left out for javac. */
  compiler?: { artifact: string; command: string[] };
}

const SCALAC = ["scala.tools.nsc.Main", "-nowarn"];

export const TOOLCHAINS: Toolchain[] = [
  {
    folder: "scala-2.12",
    extension: ".scala",
    libraries: [
      "org.scala-lang:scala-library:2.12.20",
      "org.scala-lang:scala-reflect:2.12.20",
      "org.scala-lang:scala-compiler:2.12.20",
      `org.apache.flink:flink-streaming-scala_2.12:${FLINK}`,
    ],
    compiler: { artifact: "org.scala-lang:scala-compiler:2.12.20", command: SCALAC },
  },
  {
    folder: "scala-2.13",
    extension: ".scala",
    libraries: ["org.scala-lang:scala-library:2.13.16"],
    compiler: { artifact: "org.scala-lang:scala-compiler:2.13.16", command: SCALAC },
  },
  {
    folder: "kotlin",
    extension: ".kt",
    libraries: ["org.jetbrains.kotlin:kotlin-stdlib:2.2.21"],
    compiler: {
      artifact: "org.jetbrains.kotlin:kotlin-compiler:2.2.21",
      command: [
        "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
        "-nowarn",
        "-no-stdlib",
        "-no-reflect",
      ],
    },
  },
  {
    folder: "libraries",
    extension: ".java",
    libraries: [
      "com.fasterxml.jackson.core:jackson-databind:2.15.2",
      "com.google.guava:guava:32.1.3-jre",
      `org.apache.flink:flink-avro:${FLINK}`,
      "org.apache.flink:flink-connector-jdbc:3.3.0-1.20",
      "org.apache.flink:flink-connector-kafka:3.4.0-1.20",
    ],
  },
];

/** The class files that the toolchain makes of the sources, by their path in a JAR. */
export function compile(
  { libraries, compiler }: Pick<Toolchain, "libraries" | "compiler">,
  sources: string[],
) {
  const jvm = flinkJvm(FLINK, undefined, libraries);
  const output = mkdtempSync(join(tmpdir(), "joblens-classes-"));
  const options = ["-cp", jvm.classpath, "-d", output, ...sources];
  try {
    if (compiler) {
      const own = ["-XX:TieredStopAtLevel=1", "-cp", resolveClasspath([compiler.artifact])];
      run(jvm.java, [...own, ...compiler.command, ...options], output);
    } else {
      run(join(dirname(jvm.java), "javac"), ["-proc:none", ...options], output);
    }
    return Object.fromEntries(
      readdirSync(output, { recursive: true, encoding: "utf8" })
        .filter((path) => path.endsWith(".class"))
        .sort()
        .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(output, path))]),
    );
  } finally {
    rmSync(output, { recursive: true });
  }
}
