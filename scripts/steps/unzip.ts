import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { findEmscripten } from "../setup/emscripten.ts";
import { CACHE, run, step } from "../setup/process.ts";
import { digestOf } from "./digest.ts";

const MINIZ = "node_modules/miniz.c";
const SOURCES = ["wasm/unzip.c", `${MINIZ}/miniz.c`];
const LEFT_OUT = ["STDIO", "TIME", "DEFLATE_APIS", "ZLIB_APIS"];

/** Returns the path of the module that reads zips for the package, kept by its sources' digest. */
export function buildUnzipModule(): string {
  const folder = join(CACHE, "unzip");
  const module = join(folder, `${digestOf([...SOURCES, "scripts/steps/unzip.ts"])}.wasm`);
  if (existsSync(module)) return module;
  step("Compiling miniz to WebAssembly");
  const { root, env } = findEmscripten();
  const draft = `${module}.${process.pid}.wasm`;
  mkdirSync(folder, { recursive: true });
  const defines = ["-DNDEBUG", ...LEFT_OUT.map((part) => `-DMINIZ_NO_${part}`)];
  const linking = [
    "--no-entry",
    "-nostdlib++",
    "-sALLOW_MEMORY_GROWTH",
    "-sERROR_ON_UNDEFINED_SYMBOLS=0",
  ];
  const flags = ["-Oz", "-w", `-I${MINIZ}`, ...defines, ...linking];
  run(join(root, "emcc"), [...SOURCES, ...flags, "-o", draft], { env });
  renameSync(draft, module);
  return module;
}
