import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "../../wasm/src/report.ts";
import { ROOT } from "../support/cases.ts";

export type SampleKind = "java" | "description" | "plan";

/** JOBLENS_SEED chooses other random edits. */
export const SEED = Number(process.env.JOBLENS_SEED ?? 1);

const FOLDERS = ["tests/cases", "tests/diagnostics", "tests/fuzz", "web/gallery"];

/** The files below a folder of the project, named from its root. */
export function filesBelow(folder: string, pattern: RegExp): SourceFile[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => `${folder}/${name}`)
    .map((name) => ({ name, text: readFileSync(join(ROOT, name), "utf8") }));
}

export function kindOf({ name, text }: SourceFile): SampleKind {
  if (name.endsWith(".java")) return "java";
  return text.includes('"joblens"') ? "description" : "plan";
}

/** Every input file that the project's cases and examples hold. */
export function allSamples(): SourceFile[] {
  return FOLDERS.flatMap((folder) =>
    filesBelow(folder, /(?<!options|CMakeLists)\.(java|jsonc?|txt|log|md)$/),
  );
}
