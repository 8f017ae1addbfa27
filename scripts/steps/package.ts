import { chmodSync, copyFileSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { nodeTool, ROOT, run } from "../setup/process.ts";
import { buildUnzipModule } from "./unzip.ts";

const DIST = join(ROOT, "wasm/dist");

/** Fills wasm/dist from the sources and from a folder that `buildModule` made. */
export function bundlePackage(moduleFolder: string): void {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  copyFileSync(join(moduleFolder, "joblens.wasm"), join(DIST, "joblens.wasm"));

  const common: BuildOptions = {
    absWorkingDir: ROOT,
    alias: {
      "joblens-glue": join(moduleFolder, "glue.cjs"),
      "joblens-unzip.wasm": buildUnzipModule(),
    },
    loader: { ".wasm": "base64" },
    bundle: true,
    // Unminified output names each source by its path, which for the glue is in the user's home.
    minifyWhitespace: true,
    platform: "node",
    target: "es2022",
  };
  const entryPoints = ["index", "browser", "node"].map((name) => `wasm/src/${name}.ts`);
  buildSync({ ...common, entryPoints, format: "esm", splitting: true, outdir: DIST });
  // One CommonJS file is what Node starts fastest.
  const command = join(DIST, "cli.cjs");
  const banner = { js: "#!/usr/bin/env node" };
  buildSync({ ...common, entryPoints: ["wasm/src/cli/main.ts"], banner, outfile: command });
  chmodSync(command, 0o755);

  run(nodeTool("tsc"), ["-p", "wasm"]);
  copyFileSync(join(moduleFolder, "licenses.txt"), join(DIST, "licenses.txt"));
}

/** npm links a command only if its file exists at install time, which is before the build. */
export function linkCommand(): void {
  rmSync(nodeTool("joblens"), { force: true });
  symlinkSync("../../wasm/dist/cli.cjs", nodeTool("joblens"));
}
