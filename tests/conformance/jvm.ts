import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, delimiter, join } from "node:path";
import { ROOT } from "../support/cases.ts";
import { defaultJava, patchOf } from "../support/releases.ts";
import { CACHE, findJdk } from "./jdk.ts";
import { flinkArtifacts } from "./libraries.ts";

const SOURCES = join(ROOT, "tests/conformance/java/joblens/probe");
export const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/** The packages of java.base that Flink's own start scripts open. */
const OPENED = [
  "java.lang",
  "java.lang.reflect",
  "java.util",
  "java.util.concurrent",
  "java.util.concurrent.atomic",
  "java.util.concurrent.locks",
  "java.net",
  "java.io",
  "java.nio",
  "sun.nio.ch",
  "java.text",
  "java.time",
];

export interface FlinkJvm {
  /** The `java` executable. */
  java: string;
  /** Flink, the extra artifacts and the harness. */
  classpath: string;
  /** The options that Flink needs on this JDK. */
  options: string[];
}

/** Fetches and builds whatever is missing. */
export function flinkJvm(release: string, java?: number, extras: string[] = []): FlinkJvm {
  const major = java ?? defaultJava(release);
  const home = findJdk(major);
  const artifacts = flinkArtifacts(patchOf(release));
  const harness = compileHarness(home, resolveClasspath(artifacts));
  const opens = OPENED.map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`);
  return {
    java: join(home, "bin/java"),
    classpath: [harness, resolveClasspath([...artifacts, ...extras])].join(delimiter),
    options: major >= 17 ? opens : [],
  };
}

export function javaArguments(jvm: FlinkJvm, mainClass: string): string[] {
  const options = [...QUICK_START, "-Xms256m", "-Xmx2g", "-Dfile.encoding=UTF-8", ...jvm.options];
  return [...options, "-cp", jvm.classpath, `joblens.probe.${mainClass}`];
}

export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 20);
}

/** Changes whenever the harness might record something else. */
export function harnessVersion(): string {
  return digestOfFiles(harnessSources().filter((path) => basename(path) !== "Compiler.java"));
}

function digestOfFiles(paths: string[]): string {
  return digest(paths.map((path) => readFileSync(path, "utf8")));
}

function harnessSources(): string[] {
  return readdirSync(SOURCES)
    .sort()
    .map((name) => join(SOURCES, name));
}

export function resolveClasspath(artifacts: string[]): string {
  const resolve = (folder: string) => {
    console.error(`Fetching ${artifacts[0]} and ${artifacts.length - 1} more with Maven`);
    writeFileSync(join(folder, "pom.xml"), pomOf(artifacts));
    const goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:build-classpath";
    run("mvn", ["-B", "-q", goal, "-Dmdep.outputFile=classpath"], folder);
  };
  const read = () =>
    readFileSync(join(cached(`classpath-${digest(artifacts)}`, resolve), "classpath"), "utf8");
  if (!read().split(delimiter).every(existsSync)) {
    rmSync(cached(`classpath-${digest(artifacts)}`, resolve), { recursive: true });
  }
  return read();
}

function pomOf(artifacts: string[]): string {
  const coordinates = (name: string) => {
    const [group, artifact, version] = name.split(":");
    return `<groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version>`;
  };
  const dependencies = artifacts.map((name) => `<dependency>${coordinates(name)}</dependency>`);
  return `<project><modelVersion>4.0.0</modelVersion>${coordinates("joblens:conformance:1")}
<dependencies>${dependencies.join("\n")}</dependencies></project>`;
}

function compileHarness(home: string, classpath: string): string {
  return cached(
    `harness-${digest([home, classpath, digestOfFiles(harnessSources())])}`,
    (folder) => {
      const options = [...QUICK_START.map((option) => `-J${option}`), "-proc:none", "-nowarn"];
      run(
        join(home, "bin/javac"),
        [...options, "-cp", classpath, "-d", ".", ...harnessSources()],
        folder,
      );
    },
  );
}

/** Fills a cache folder once. It appears whole or not at all, so runs can share the cache. */
function cached(name: string, fill: (folder: string) => void): string {
  const folder = join(CACHE, "conformance", name);
  if (existsSync(folder)) return folder;
  mkdirSync(join(CACHE, "conformance"), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    fill(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

export function run(command: string, args: string[], cwd: string): void {
  const env = { MAVEN_OPTS: QUICK_START.join(" "), ...process.env };
  const result = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (result.error) throw new Error(`Install ${command}: ${result.error.message}`);
  if (result.status !== 0) throw new Error(`${command} failed:\n${result.stdout}${result.stderr}`);
}
