import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CACHE, outputOf, run, ScriptError, step } from "../setup/process.ts";

/** Returns a folder with a commit of this repository, built by that commit's own scripts. */
export function buildReleased(commit: string): string {
  const hash = outputOf("git", ["rev-parse", "--verify", "--quiet", `${commit}^{commit}`]);
  if (!hash) throw new ScriptError(`This clone has no commit ${commit}. Fetch its history.`);
  const folder = join(CACHE, "released", hash);
  if (existsSync(join(folder, "web/dist/joblens.html"))) return folder;
  step(`Building ${commit} in ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, "sources.tar");
  run("git", ["archive", "--output", archive, hash]);
  run("tar", ["-xf", archive], { cwd: folder });
  rmSync(archive);
  run("npm", ["run", "--silent", "build"], { cwd: folder });
  return folder;
}
