/** The encoding that a project's build files declare for its source code. */

import { parseXml, XmlElement } from "@rgrove/parse-xml";
import type { SourceFile } from "../report.ts";
import { decoderFor } from "./decode.ts";

const GRADLE_SCRIPTS = ["build.gradle", "build.gradle.kts"];
const GRADLE_COMMENT = /(?<=^|\s)(\/\/.*|\/\*[\s\S]*?\*\/)/g;
const GRADLE_ENCODING = /options\b[^\n]*?\.encoding\s*=\s*["']([\w.:-]+)["']/;

function elementsAt(parents: XmlElement[], ...names: string[]): XmlElement[] {
  return names.reduce(
    (found, name) =>
      found.flatMap(({ children }) =>
        children.filter((child): child is XmlElement => (child as XmlElement).name === name),
      ),
    parents,
  );
}

function textAt(parents: XmlElement[], ...names: string[]): string | undefined {
  return elementsAt(parents, ...names)[0]?.text.trim();
}

/** `poms` are a module's and those above it. The compiler's own setting beats the property. */
function mavenEncoding(poms: XmlElement[]): string | undefined {
  const property = (name: string) => textAt(poms, "properties", name);
  const builds = elementsAt(poms, "build");
  const compilers = elementsAt(
    [...builds, ...elementsAt(builds, "pluginManagement")],
    "plugins",
    "plugin",
  ).filter((plugin) => textAt([plugin], "artifactId") === "maven-compiler-plugin");
  const value =
    textAt(compilers, "configuration", "encoding") ??
    property("encoding") ??
    property("project.build.sourceEncoding");
  return value?.replace(/\$\{(.*?)\}/g, (_, name) => property(name) ?? "");
}

/** The core reports a POM that is not XML. */
function rootOf(pom: string): XmlElement[] {
  try {
    const { root } = parseXml(pom.trimStart(), { ignoreUndefinedEntities: true });
    return root instanceof XmlElement ? [root] : [];
  } catch {
    return [];
  }
}

export class DeclaredEncodings {
  readonly #texts: Map<string, string>;
  readonly #poms = new Map<string, XmlElement[]>();

  constructor(buildFiles: SourceFile[]) {
    this.#texts = new Map(buildFiles.map(({ name, text }) => [name, text]));
  }

  /** By the build files in the folders above the file, the nearest first. */
  of(path: string): string | undefined {
    const folders = [...path.matchAll(/^|(?<=\/)/g)].map(({ index }) => path.slice(0, index));
    folders.reverse();
    const scripts = folders.flatMap((folder) =>
      GRADLE_SCRIPTS.flatMap((name) => this.#texts.get(folder + name) ?? []),
    );
    const encoding =
      mavenEncoding(folders.flatMap((folder) => this.#pomIn(folder))) ??
      GRADLE_ENCODING.exec(scripts.join("\n").replace(GRADLE_COMMENT, ""))?.[1];
    return encoding && decoderFor(encoding) ? encoding : undefined;
  }

  #pomIn(folder: string): XmlElement[] {
    const text = this.#texts.get(`${folder}pom.xml`);
    if (text === undefined) return [];
    const root = this.#poms.get(folder) ?? rootOf(text);
    this.#poms.set(folder, root);
    return root;
  }
}
