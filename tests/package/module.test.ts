import { expect, test } from "vitest";
import { gzippedModuleKb } from "../bench/measure.ts";

test("the module is at most 1,200 kB gzipped", () => {
  expect(gzippedModuleKb()).toBeLessThanOrEqual(1200);
});
