import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, run, step } from "../setup/process.ts";
import { buildWasm } from "./cmake.ts";
import { bundlePackage, linkCommand } from "./package.ts";

const SETTINGS = ["package.json", "package-lock.json", "scripts/steps"];

/** Builds the module, the library and the command. */
export function buildPackage(): void {
  const { folder, emscripten } = buildWasm();
  const inputs = [
    ...SETTINGS,
    "wasm/src",
    join(folder, "joblens.wasm"),
    join(folder, "joblens.js"),
  ];
  whenChanged("package", inputs, "wasm/dist/licenses.txt", () => {
    step("Bundling the package");
    bundlePackage(folder, emscripten.root);
  });
  linkCommand();
}

export function buildProduct(): void {
  buildPackage();
  const inputs = [...SETTINGS, "wasm/dist", "wasm/schemas", "web", "tests/diagnostics"];
  whenChanged("web", inputs, "web/dist/joblens.html", () => {
    step("Bundling the playground");
    run("npm", ["run", "--silent", "--workspace", "web", "build"]);
  });
}

/** Does the work unless its output exists and its inputs are as they were the last time. */
function whenChanged(name: string, inputs: string[], output: string, work: () => void): void {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((path) => filesIn(resolve(ROOT, path)))) {
    hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest("hex");
  const stamp = join(ROOT, "build", `${name}.digest`);
  const current = existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
  if (current && existsSync(join(ROOT, output))) return;
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, digest);
}

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name !== "dist" && name !== "node_modules")
    .flatMap((name) => filesIn(join(path, name)));
}
