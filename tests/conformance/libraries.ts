/** The Maven artifacts that cases are compiled and run with, as group:artifact:version. */

import type { Case } from "../support/cases.ts";
import { atLeast, minorOf } from "../support/releases.ts";

const flink = (artifact: string, version: string | undefined) =>
  version ? [`org.apache.flink:flink-${artifact}:${version}`] : [];

const KAFKA: Record<string, string> = {
  "1.15": "1.15.2",
  "1.16": "1.16.3",
  "1.17": "1.17.2",
  "1.18": "3.2.0-1.18",
  "1.19": "3.3.0-1.19",
  "1.20": "3.4.0-1.20",
  "2.0": "4.0.1-2.0",
  "2.1": "5.0.0-2.1",
  "2.2": "5.0.0-2.2",
  "2.3": "5.0.0-2.2",
};

const JDBC: Record<string, string> = {
  "1.15": "1.15.2",
  "1.16": "1.16.3",
  "1.17": "3.1.1-1.17",
  "1.18": "3.2.0-1.18",
  "1.19": "3.2.0-1.19",
  "1.20": "3.3.0-1.20",
  "2.0": "4.0.0-2.0",
  "2.1": "4.0.0-2.0",
  "2.2": "4.1.0-2.2",
  "2.3": "4.1.0-2.2",
};

export function flinkArtifacts(release: string): string[] {
  const modules = ["streaming-java", "clients", "cep", "connector-files", "connector-base"];
  if (atLeast(release, "1.17")) modules.push("connector-datagen");
  return [...modules.flatMap((module) => flink(module, release)), "org.ow2.asm:asm:9.7.1"];
}

/** By the package that a case imports. Anything else is named with `--dependency`. */
function byPackage(release: string): [RegExp, string[]][] {
  const minor = minorOf(release);
  const jdbc = atLeast(release, "2.0") ? "connector-jdbc-core" : "connector-jdbc";
  return [
    [/^org\.apache\.(flink\.\S*)?kafka\./, flink("connector-kafka", KAFKA[minor])],
    [/^org\.apache\.flink\.connector\.jdbc\./, flink(jdbc, JDBC[minor])],
    [/^org\.apache\.flink\.formats\.json\./, flink("json", release)],
    [/^org\.apache\.(flink\.formats\.)?avro\./, flink("avro", release)],
    [/^org\.apache\.flink\.\S*rocksdb/i, flink("statebackend-rocksdb", release)],
    [/^lombok\./, ["org.projectlombok:lombok:1.18.34"]],
    [/^com\.fasterxml\.jackson\./, ["com.fasterxml.jackson.core:jackson-databind:2.15.2"]],
    [/^org\.yaml\.snakeyaml\./, ["org.yaml:snakeyaml:2.2"]],
    [/^com\.typesafe\.config\./, ["com.typesafe:config:1.4.3"]],
    [/^com\.google\.inject\./, ["com.google.inject:guice:5.1.0"]],
    [/^org\.springframework\./, ["org.springframework:spring-context:6.1.14"]],
    [/^com\.google\.gson\./, ["com.google.code.gson:gson:2.10.1"]],
    [/^com\.google\.common\./, ["com.google.guava:guava:32.1.3-jre"]],
    [/^redis\.clients\./, ["redis.clients:jedis:4.4.6"]],
    [/^com\.zaxxer\.hikari\./, ["com.zaxxer:HikariCP:4.0.3"]],
    [/^org\.apache\.http\./, ["org.apache.httpcomponents:httpclient:4.5.14"]],
  ];
}

/** What a case needs besides Flink. In `--dependency`, FLINK stands for the release. */
export function extraArtifacts(program: Case, release: string): string[] {
  const imports = program.files.flatMap((file) =>
    [...file.text.matchAll(/^import (?:static )?(\S+);/gm)].map((match) => match[1] ?? ""),
  );
  const implied = byPackage(release)
    .filter(([pattern]) => imports.some((name) => pattern.test(name)))
    .flatMap(([, artifacts]) => artifacts);
  return [...implied, ...program.dependencies.map((name) => name.replace("FLINK", release))];
}
