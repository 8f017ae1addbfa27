/** Writes core/classes/table from the JDK and from released jars: `npx tsx tools/class-table/main.ts`. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CACHE, findJdk } from "../../tests/conformance/jdk.ts";
import { flinkJvm } from "../../tests/conformance/jvm.ts";
import { ROOT } from "../../tests/support/cases.ts";
import { RELEASES } from "../../tests/support/releases.ts";

const TOOL = join(ROOT, "tools/class-table");
const WORK = join(CACHE, "class-table");
/** Sample objects are made on this release. */
const SAMPLED = "1.20";
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

interface Artifact {
  serves: string;
  xml: string;
  jar: string;
}

function readArtifacts(): Artifact[] {
  const lines = readFileSync(join(TOOL, "artifacts.txt"), "utf8").split("\n");
  return lines
    .filter((line) => /^\w/.test(line))
    .map((line) => {
      const [serves = "", group, name, version] = line.split(/[ :]/);
      const file = `${group}-${name}-${version}.jar`;
      const xml = `<artifactItem><groupId>${group}</groupId><artifactId>${name}</artifactId>
        <version>${version}</version><destFileName>${file}</destFileName></artifactItem>`;
      return { serves, xml, jar: join(WORK, file) };
    });
}

function fetchMissing(artifacts: Artifact[]): void {
  const missing = artifacts.filter(({ jar }) => !existsSync(jar));
  if (missing.length === 0) return;
  const pom = `<project><modelVersion>4.0.0</modelVersion>
    <groupId>joblens</groupId><artifactId>class-table</artifactId><version>1</version>
    <build><plugins><plugin>
      <artifactId>maven-dependency-plugin</artifactId><version>3.6.1</version>
      <configuration><outputDirectory>.</outputDirectory>
        <artifactItems>${missing.map(({ xml }) => xml).join("")}</artifactItems>
      </configuration>
    </plugin></plugins></build></project>`;
  writeFileSync(join(WORK, "pom.xml"), pom);
  const env = { MAVEN_OPTS: QUICK_START.join(" "), ...process.env };
  execFileSync("mvn", ["-B", "-q", "dependency:copy"], { cwd: WORK, env, stdio: "inherit" });
}

function classpathOf(release: string, artifacts: Artifact[]): string {
  const serving = artifacts.filter(
    ({ serves }) => serves === "all" || release.startsWith(serves.replace("x", "")),
  );
  return [flinkJvm(release).classpath, ...serving.map(({ jar }) => jar)].join(delimiter);
}

mkdirSync(WORK, { recursive: true });
const artifacts = readArtifacts();
fetchMissing(artifacts);

const bin = join(findJdk(17), "bin");
const classes = join(WORK, "classes");
const sampled = classpathOf(SAMPLED, artifacts);
const compile = ["-proc:none", "-nowarn", "-implicit:class", "-cp", sampled, "-d", classes];
const sources = ["-sourcepath", join(TOOL, "java"), join(TOOL, "java/Generator.java")];
const quickly = QUICK_START.map((option) => `-J${option}`);
execFileSync(join(bin, "javac"), [...quickly, ...compile, ...sources], { stdio: "inherit" });

// Java 11 lets the cleaner into these too.
const opened = ["java.time.format", "java.util.regex", "java.util.zip", "java.util.stream"]
  .concat("java.security", "sun.security.provider", "sun.nio.fs", "sun.nio.cs")
  .map((name) => `java.base/${name}`)
  .concat("java.logging/java.util.logging")
  .map((name) => `--add-opens=${name}=ALL-UNNAMED`);
const options = [...QUICK_START, ...flinkJvm(SAMPLED).options, ...opened];
const program = ["-cp", [classes, sampled].join(delimiter), "Generator"];
const paths = [
  TOOL,
  join(ROOT, "core/classes/table"),
  join(ROOT, "core/models/unmodelled/moulds.txt"),
];
execFileSync(join(bin, "java"), [...options, ...program, ...paths], {
  input: RELEASES.map((release) => `${release} ${classpathOf(release, artifacts)}`).join("\n"),
  stdio: ["pipe", "inherit", "inherit"],
});
