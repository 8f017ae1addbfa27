/** `npm test [-- core|package|browser...]`. JOBLENS_SANITIZE=1 adds AddressSanitizer and UBSan. */

import { join } from "node:path";
import { runChecks } from "./setup/checks.ts";
import { nodeTool, run, script, step } from "./setup/process.ts";
import { findBrowsers, findCMake, findSiteGenerators, findWebKit } from "./setup/tools.ts";
import { buildTargets, configureNative, JOBS } from "./steps/cmake.ts";
import { buildProduct } from "./steps/product.ts";

function buildNative(): string {
  const folder = configureNative(process.env.JOBLENS_SANITIZE ? "sanitize" : "native");
  step("Compiling the core and its tests natively");
  buildTargets(folder);
  return folder;
}

await script(() => {
  buildProduct();
  runChecks({
    core() {
      const options = ["--test-dir", buildNative(), "--output-on-failure", "--no-tests=error"];
      run(findCMake().ctest, [...options, `-j${JOBS}`]);
    },
    package() {
      const env = { ...process.env, JOBLENS_NATIVE: join(buildNative(), "joblens-core") };
      run(nodeTool("vitest"), ["run", `--maxWorkers=${JOBS}`], {
        env: { ...env, ...findBrowsers() },
      });
    },
    browser() {
      // Installed here, so that no test spends its time limit on it.
      findSiteGenerators();
      if (process.platform === "linux") findWebKit();
      const env = { ...process.env, ...findBrowsers() };
      run("npm", ["run", "--silent", "--workspace", "web", "test"], { env });
    },
  });
});
