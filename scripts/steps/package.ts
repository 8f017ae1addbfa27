import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { nodeTool, ROOT, run } from "../setup/process.ts";

const DIST = join(ROOT, "wasm/dist");

/** Fills wasm/dist from the sources and from Emscripten's output in `wasmFolder`. */
export function bundlePackage(wasmFolder: string, emscriptenRoot: string): void {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  // Named .cjs, or this package's "type" would make the bundler read it as an ES module.
  const glue = join(wasmFolder, "joblens.cjs");
  copyFileSync(join(wasmFolder, "joblens.js"), glue);
  copyFileSync(join(wasmFolder, "joblens.wasm"), join(DIST, "joblens.wasm"));

  const common: BuildOptions = {
    absWorkingDir: ROOT,
    alias: { "joblens-glue": glue },
    bundle: true,
    platform: "node",
    target: "es2022",
  };
  const entryPoints = ["index", "browser", "node"].map((name) => `wasm/src/${name}.ts`);
  buildSync({ ...common, entryPoints, format: "esm", splitting: true, outdir: DIST });
  // One CommonJS file is what Node starts fastest.
  const command = join(DIST, "cli.cjs");
  const banner = { js: "#!/usr/bin/env node" };
  buildSync({ ...common, entryPoints: ["wasm/src/cli/main.ts"], banner, outfile: command });
  chmodSync(command, 0o755);

  run(nodeTool("tsc"), ["-p", "wasm"]);
  writeFileSync(join(DIST, "licenses.txt"), thirdPartyLicenses(emscriptenRoot));
}

/** npm links a command only if its file exists at install time, which is before the build. */
export function linkCommand(): void {
  rmSync(nodeTool("joblens"), { force: true });
  symlinkSync("../../wasm/dist/cli.cjs", nodeTool("joblens"));
}

function thirdPartyLicenses(emscriptenRoot: string): string {
  const npm = (path: string) => readFileSync(join(ROOT, "node_modules", path), "utf8");
  const toolchain = (path: string) => readFileSync(join(emscriptenRoot, path), "utf8");
  const mitTerms = npm("fflate/LICENSE").replace(/^.*(?=Permission is hereby)/s, "");
  const texts = {
    "tree-sitter": npm("tree-sitter/LICENSE"),
    "ICU, within tree-sitter": npm("tree-sitter/vendor/tree-sitter/lib/src/unicode/LICENSE"),
    "tree-sitter-java": npm("tree-sitter-java/LICENSE"),
    // Its package has only headers, which name the licence and the holder.
    "nlohmann/json": `MIT License\n\nCopyright (c) 2013-2025 Niels Lohmann\n\n${mitTerms}`,
    fflate: npm("fflate/LICENSE"),
    Emscripten: toolchain("LICENSE"),
    musl: toolchain("system/lib/libc/musl/COPYRIGHT"),
    "LLVM's runtime libraries": toolchain("system/lib/libcxx/LICENSE.TXT"),
  };
  return Object.entries(texts)
    .map(([name, text]) => `===== ${name} =====\n\n${text.trim()}\n`)
    .join("\n");
}
