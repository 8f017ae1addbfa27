import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { gzippedModuleKb } from "../bench/measure.ts";
import { ROOT } from "../support/cases.ts";

test("the module is at most 1,200 kB gzipped", () => {
  expect(gzippedModuleKb()).toBeLessThanOrEqual(1200);
});

test("the playground as one file is under 1,500 kB gzipped", () => {
  const page = readFileSync(join(ROOT, "web/dist/joblens.html"));
  expect(gzipSync(page, { level: 9 }).length / 1000).toBeLessThan(1500);
});
