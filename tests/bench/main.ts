/**
 * `npm run bench [-- flink|jar|released|typing|scaling|projects|refusals|savepoint...]` prints the tables of
 * docs/performance.md.
 */

import { availableParallelism, cpus } from "node:os";
import { chosenNames } from "../../scripts/setup/checks.ts";
import { script } from "../../scripts/setup/process.ts";
import { buildPackage } from "../../scripts/steps/product.ts";

await script(async () => {
  const chosen = chosenNames([
    "flink",
    "jar",
    "released",
    "typing",
    "scaling",
    "projects",
    "refusals",
    "savepoint",
  ] as const);
  buildPackage();
  // These import the package, which has only now been built.
  const parts = {
    ...(await import("./alone.ts")),
    ...(await import("./beside_flink.ts")),
    ...(await import("./beside_released.ts")),
    ...(await import("./jar.ts")),
    ...(await import("./projects.ts")),
    ...(await import("./savepoint.ts")),
  };
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  for (const name of chosen) await parts[name]();
});
