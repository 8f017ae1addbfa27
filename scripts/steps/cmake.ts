import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Emscripten } from "../setup/emscripten.ts";
import { findProgram, ROOT, run, step } from "../setup/process.ts";
import {
  findClang,
  findCMake,
  findCompilers,
  findGoogleTest,
  findJsonInclude,
  findXmlInclude,
  findYamlSource,
} from "../setup/tools.ts";

export const JOBS = Number(process.env.JOBLENS_JOBS ?? availableParallelism());

type Settings = Record<string, string>;

/** Quickest for a build from nothing. The plain native build keeps small batches, for edits. */
const WHOLE_FOLDERS = { JOBLENS_BATCH_SIZE: "100" };

/** Configures build/<name>, unless it already has these settings. */
function configure(name: string, own: Settings, env = process.env): string {
  const { cmake, ninja } = findCMake();
  const launcher = findProgram("ccache") ?? "";
  const settings = Object.entries({
    CMAKE_MAKE_PROGRAM: ninja,
    CMAKE_C_COMPILER_LAUNCHER: launcher,
    CMAKE_CXX_COMPILER_LAUNCHER: launcher,
    JOBLENS_JSON_INCLUDE: findJsonInclude(),
    JOBLENS_XML_INCLUDE: findXmlInclude(),
    JOBLENS_YAML_SOURCE: findYamlSource(),
    ...own,
  }).map(([key, value]) => `-D${key}=${value}`);
  const folder = join(ROOT, "build", name);
  const stamp = join(folder, "settings.txt");
  const wanted = [ROOT, ...settings].join("\n");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    rmSync(folder, { recursive: true, force: true });
    run(cmake, ["-S", ROOT, "-B", folder, "-G", "Ninja", "--log-level=NOTICE", ...settings], {
      env,
    });
    writeFileSync(stamp, wanted);
  }
  return folder;
}

export function buildTargets(folder: string, targets: string[] = [], env = process.env): void {
  run(findCMake().ninja, ["-C", folder, `-j${JOBS}`, ...targets], { env });
}

/** Returns the folder with joblens.js and joblens.wasm. */
export function compileWasm(emscripten: Emscripten): string {
  step("Compiling the core to WebAssembly (the first time takes some minutes)");
  const settings = {
    CMAKE_TOOLCHAIN_FILE: join(emscripten.root, "cmake/Modules/Platform/Emscripten.cmake"),
    ...WHOLE_FOLDERS,
  };
  const folder = configure("wasm", settings, emscripten.env);
  buildTargets(folder, [], emscripten.env);
  return join(folder, "wasm");
}

/** libFuzzer's conventional macro lowers the limit on steps. */
const QUICK_FUZZING = "-O1 -D_GLIBCXX_ASSERTIONS -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION";

/**
 * The sanitized build has the fuzzers too, so that CI compiles the core natively only once. The
 * one for fuzzing is optimised and has no sanitizers.
 */
export function configureNative(kind: "native" | "sanitize" | "fuzzing"): string {
  const hasFuzzers = kind !== "native";
  const { c, cxx } = hasFuzzers ? findClang() : findCompilers();
  return configure(kind, {
    CMAKE_C_COMPILER: c,
    CMAKE_CXX_COMPILER: cxx,
    // Valgrind and older symbolizers cannot read DWARF 5.
    CMAKE_CXX_FLAGS: `${kind === "fuzzing" ? QUICK_FUZZING : "-O0"} -gdwarf-4 -g1`,
    CMAKE_PREFIX_PATH: findGoogleTest(),
    JOBLENS_SANITIZE: kind === "sanitize" ? "ON" : "OFF",
    JOBLENS_FUZZ: hasFuzzers ? "ON" : "OFF",
    ...(hasFuzzers && WHOLE_FOLDERS),
  });
}
