/** `npm run lint [-- biome|types|format|tidy...]` */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runChecks } from "./setup/checks.ts";
import { findEmscripten } from "./setup/emscripten.ts";
import { nodeTool, outputOf, ROOT, run, script } from "./setup/process.ts";
import { findLlvmTool } from "./setup/tools.ts";
import { configureNative, JOBS } from "./steps/cmake.ts";
import { buildPackage } from "./steps/product.ts";

function projectFiles(...patterns: string[]): string[] {
  return outputOf("git", ["ls-files", "--cached", "--others", "--exclude-standard", ...patterns])
    .split("\n")
    .filter((name) => name && existsSync(join(ROOT, name)));
}

/** As Emscripten compiles them. Clang before 16 cannot parse Embind's headers. */
function tidyBindings(): void {
  const { root, env } = findEmscripten();
  const target = outputOf(join(root, "em++"), ["--cflags"], env).split(" ");
  const flags = [...target, "-std=c++20", "-Icore"];
  run(findLlvmTool("clang-tidy", "16"), ["--quiet", ...projectFiles("wasm/*.cpp"), "--", ...flags]);
}

/** All that the native build compiles. */
function tidyNative(): void {
  const clangTidy = findLlvmTool("clang-tidy");
  const folder = configureNative("sanitize");
  const commands: { file: string }[] = JSON.parse(
    readFileSync(join(folder, "compile_commands.json"), "utf8"),
  );
  const sources = commands
    .map(({ file }) => file)
    .filter((file) => !/(\.c|embedded\.cpp)$/.test(file));
  run("xargs", ["-0", "-n1", `-P${JOBS}`, clangTidy, "--quiet", "-p", folder], {
    input: sources.join("\0"),
    stdio: ["pipe", "inherit", "inherit"],
  });
}

await script(() =>
  runChecks({
    biome: () => run(nodeTool("biome"), ["ci", "--error-on-warnings"]),
    types() {
      // Whatever imports "joblens" needs its declarations.
      buildPackage();
      for (const project of projectFiles("*tsconfig.json")) {
        run(nodeTool("tsc"), ["--noEmit", "-p", project]);
      }
    },
    format() {
      run(findLlvmTool("clang-format"), ["--dry-run", "--Werror", ...projectFiles("*.cpp", "*.h")]);
    },
    tidy() {
      tidyBindings();
      tidyNative();
    },
  }),
);
