import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The folders of the npm packages that the given files belong to. */
function packagesOf(sources: string[]): string[] {
  const folders = sources.flatMap(
    (path) => path.match(/^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return [...new Set(folders)].sort();
}

function licenseOf(folder: string): string {
  const manifest: { name: string; version: string; license: string } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  if (!file) throw new Error(`${manifest.name} is bundled, but has no licence file`);
  const text = readFileSync(join(folder, file), "utf8").trim();
  return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${text}`;
}

/** Joins the given licence files and the licence of every package that was bundled. */
export function collectLicenses(files: string[], sources: string[]): string {
  const texts = [
    "Joblens, for Apache Flink. Its licence comes first, then those of the libraries in it.",
    ...files.map((file) => readFileSync(file, "utf8").trimEnd()),
    ...packagesOf(sources).map(licenseOf),
  ];
  return `${texts.join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
