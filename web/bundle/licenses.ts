import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The folders of the npm packages that the given files belong to. */
function packagesOf(sources: string[]): string[] {
  const folders = sources.flatMap(
    (path) => path.match(/^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return [...new Set(folders)].sort();
}

interface Manifest {
  name: string;
  version: string;
  license: string;
  author?: string;
}

/** Where the terms start, below the holder's name. */
const TERMS = /(Permission is hereby granted|Redistribution and use in source).*/s;

function readPackage(folder: string) {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  return { ...manifest, text: file && readFileSync(join(folder, file), "utf8").trim() };
}

/** A package without a licence file still names its author, and terms that another one spells out. */
function licensesOf(folders: string[]): string[] {
  const packages = folders.map(readPackage);
  return packages.map(({ name, version, license, author, text }) => {
    const terms = packages
      .filter((other) => other.license === license)
      .flatMap((other) => TERMS.exec(other.text ?? "")?.[0] ?? [])[0];
    const body = text ?? (author && terms && `Copyright (c) ${author}\n\n${terms}`);
    if (!body) throw new Error(`${name} is bundled, but has no licence file`);
    return `${name} ${version} (${license})\n\n${body}`;
  });
}

/** Joins the given licence files and the licence of every package that was bundled. */
export function collectLicenses(files: string[], sources: string[]): string {
  const texts = [
    "Joblens, for Apache Flink. Its licence comes first, then those of the libraries in it.",
    ...files.map((file) => readFileSync(file, "utf8").trimEnd()),
    ...licensesOf(packagesOf(sources)),
  ];
  return `${texts.join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
