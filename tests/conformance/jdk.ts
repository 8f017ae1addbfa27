import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "joblens");

/** The home folder of a JDK of this major version. Installs it from conda-forge if there is none. */
export function findJdk(major: number): string {
  const environment = join(CACHE, `jdk-${major}`);
  const find = () => candidates(environment).find((home) => majorOf(home) === major);
  const home = find() ?? (install(major, environment) ? find() : undefined);
  if (!home) throw new Error(`Install JDK ${major} and set JAVA_HOME, or install micromamba.`);
  return home;
}

function candidates(environment: string): string[] {
  const inside = (folder: string, suffix = "") =>
    existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name, suffix)) : [];
  return [
    join(environment, "lib/jvm"),
    environment,
    ...(process.env.JAVA_HOME ? [process.env.JAVA_HOME] : []),
    ...inside("/usr/lib/jvm"),
    ...inside("/Library/Java/JavaVirtualMachines", "Contents/Home"),
  ];
}

function majorOf(home: string): number | undefined {
  if (!existsSync(join(home, "bin/javac"))) return undefined;
  const release = join(home, "release");
  const text = existsSync(release)
    ? readFileSync(release, "utf8")
    : spawnSync(join(home, "bin/java"), ["-version"], { encoding: "utf8" }).stderr;
  return Number(/(?:JAVA_VERSION=|version )"(?:1\.)?(\d+)/.exec(text)?.[1]);
}

function install(major: number, environment: string): boolean {
  console.error(`Installing JDK ${major} in ${environment}`);
  const args = ["create", "-q", "-y", "-p", environment, "-c", "conda-forge", `openjdk=${major}`];
  return ["micromamba", "mamba", "conda"].some(
    (tool) => spawnSync(tool, args, { stdio: ["ignore", "ignore", "inherit"] }).status === 0,
  );
}
