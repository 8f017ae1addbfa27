import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { findEmscripten } from "../setup/emscripten.ts";
import { CACHE, ROOT } from "../setup/process.ts";
import { findXmlInclude, findYamlSource } from "../setup/tools.ts";
import { compileWasm } from "./cmake.ts";
import { digestOf } from "./digest.ts";

const MODULES = join(CACHE, "modules");
const KEPT_MODULES = 20;
const INPUTS = [
  "CMakeLists.txt",
  "cmake",
  "core",
  "wasm/CMakeLists.txt",
  "wasm/bindings.cpp",
  "scripts/setup/emscripten.ts",
  "scripts/setup/tools.ts",
  "scripts/steps/cmake.ts",
  "scripts/steps/module.ts",
  "node_modules/@tree-sitter-grammars/tree-sitter-toml/package.json",
  "node_modules/binaryen/package.json",
  "node_modules/miniz.c/package.json",
  "node_modules/tree-sitter/package.json",
  "node_modules/tree-sitter-java/package.json",
];

/**
 * Returns a folder with joblens.wasm, glue.cjs and licenses.txt. Modules are kept by the digest
 * of their sources, so a second checkout or an install from git compiles nothing.
 */
export function buildModule(): string {
  const folder = join(MODULES, digestOf(INPUTS));
  if (existsSync(folder)) return folder;
  const emscripten = findEmscripten();
  const output = compileWasm(emscripten);
  mkdirSync(MODULES, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  collectModule(output, emscripten.root, draft);
  if (!existsSync(folder)) renameSync(draft, folder);
  forgetOldModules();
  return folder;
}

function collectModule(output: string, emscriptenRoot: string, folder: string): void {
  copyFileSync(join(output, "joblens.wasm"), join(folder, "joblens.wasm"));
  copyFileSync(join(output, "joblens.js"), join(folder, "glue.cjs"));
  writeFileSync(join(folder, "licenses.txt"), thirdPartyLicenses(emscriptenRoot));
}

function forgetOldModules(): void {
  const newestFirst = readdirSync(MODULES)
    .map((name) => join(MODULES, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const folder of newestFirst.slice(KEPT_MODULES)) rmSync(folder, { recursive: true });
}

function thirdPartyLicenses(emscriptenRoot: string): string {
  const npm = (path: string) => readFileSync(join(ROOT, "node_modules", path), "utf8");
  const toolchain = (path: string) => readFileSync(join(emscriptenRoot, path), "utf8");
  const mitTerms = npm("fflate/LICENSE").replace(/^.*(?=Permission is hereby)/s, "");
  const texts = {
    "tree-sitter": npm("tree-sitter/LICENSE"),
    "ICU, within tree-sitter": npm("tree-sitter/vendor/tree-sitter/lib/src/unicode/LICENSE"),
    "tree-sitter-java": npm("tree-sitter-java/LICENSE"),
    "tree-sitter-toml": npm("@tree-sitter-grammars/tree-sitter-toml/LICENSE"),
    libyaml: readFileSync(join(findYamlSource(), "LICENSE"), "utf8"),
    RapidXml: readFileSync(join(findXmlInclude(), "cereal/external/rapidxml/license.txt"), "utf8"),
    // Its package has only headers, which name the licence and the holder.
    "nlohmann/json": `MIT License\n\nCopyright (c) 2013-2025 Niels Lohmann\n\n${mitTerms}`,
    miniz: npm("miniz.c/LICENSE"),
    "@exodus/bytes": npm("@exodus/bytes/LICENSE"),
    "@rgrove/parse-xml": npm("@rgrove/parse-xml/LICENSE"),
    "chardetng, through chardetng-wasm": npm("chardetng-wasm/LICENSE"),
    Emscripten: toolchain("LICENSE"),
    musl: toolchain("system/lib/libc/musl/COPYRIGHT"),
    "LLVM's runtime libraries": toolchain("system/lib/libcxx/LICENSE.TXT"),
  };
  return Object.entries(texts)
    .map(([name, text]) => `===== ${name} =====\n\n${text.trim()}\n`)
    .join("\n");
}
