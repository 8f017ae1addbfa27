import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findEmscripten } from "../../scripts/setup/emscripten.ts";
import { ROOT } from "../../scripts/setup/process.ts";

test("the module's allocator and byte functions do what plain loops do", () => {
  const { root, env } = findEmscripten();
  mkdirSync(join(ROOT, "build/runtime"), { recursive: true });
  const program = "build/runtime/check.cjs";
  const sources = [
    "tests/package/fixtures/runtime_check.cpp",
    "wasm/runtime/allocator.cpp",
    "wasm/runtime/bytes.cpp",
  ];
  const compiling = ["-std=c++20", "-O1", "-fno-builtin", "-fwasm-exceptions", "-msimd128"];
  const linking = ["-sALLOW_MEMORY_GROWTH", "-sMAXIMUM_MEMORY=64MB", "-o", program];
  execFileSync(join(root, "em++"), [...compiling, ...sources, ...linking], { cwd: ROOT, env });
  const { stdout } = spawnSync(process.execPath, [program], { cwd: ROOT, encoding: "utf8" });
  expect(stdout).toBe("all as expected\n");
}, 300_000);
