/** `npm run bench [-- flink|typing|scaling|refusals...]` prints the tables of docs/performance.md. */

import { availableParallelism, cpus } from "node:os";
import { chosenNames } from "../../scripts/setup/checks.ts";
import { script } from "../../scripts/setup/process.ts";
import { buildPackage } from "../../scripts/steps/product.ts";

await script(async () => {
  const chosen = chosenNames(["flink", "typing", "scaling", "refusals"] as const);
  buildPackage();
  // These import the package, which has only now been built.
  const parts = { ...(await import("./alone.ts")), ...(await import("./beside_flink.ts")) };
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  for (const name of chosen) await parts[name]();
});
