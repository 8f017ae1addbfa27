import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, step } from "../setup/process.ts";
import { digestOf } from "./digest.ts";
import { buildModule } from "./module.ts";
import { bundlePackage, linkCommand } from "./package.ts";

/** Builds the module, the library and the command. */
export function buildPackage(): void {
  const module = buildModule();
  whenChanged(
    "package",
    ["package.json", "wasm/src", "wasm/unzip.c", module],
    "wasm/dist/licenses.txt",
    () => {
      step("Bundling the package");
      bundlePackage(module);
    },
  );
  linkCommand();
}

export function buildProduct(): void {
  buildPackage();
  const inputs = ["package-lock.json", "wasm/dist", "wasm/schemas", "web", "tests/diagnostics"];
  whenChanged("web", inputs, "web/dist/joblens.html", () => {
    step("Bundling the playground");
    run("npm", ["run", "--silent", "--workspace", "web", "build"]);
  });
}

/** Does the work unless its output exists and its inputs are as they were the last time. */
function whenChanged(name: string, inputs: string[], output: string, work: () => void): void {
  const digest = digestOf(inputs);
  const stamp = join(ROOT, "build", `${name}.digest`);
  const current = existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
  if (current && existsSync(join(ROOT, output))) return;
  rmSync(stamp, { force: true });
  work();
  mkdirSync(join(ROOT, "build"), { recursive: true });
  writeFileSync(stamp, digest);
}
