/** The ways in which a missing tool can be had. Each returns nothing where it is not available. */

import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { attempt, CACHE, findProgram, step } from "./process.ts";

/** Fills a cache folder, unless the file that proves it complete is there. */
function cachedFolder(name: string, proof: string, fill: (folder: string) => boolean) {
  const folder = join(CACHE, name);
  if (existsSync(join(folder, proof))) return folder;
  rmSync(folder, { recursive: true, force: true });
  if (fill(folder)) return folder;
  rmSync(folder, { recursive: true, force: true });
  return undefined;
}

export function fromConda(name: string, packages: string[], proof: string): string | undefined {
  return cachedFolder(name, proof, (folder) => {
    const conda = process.env.MAMBA_EXE ?? findProgram("micromamba", "mamba", "conda");
    if (!conda) return false;
    step(`Installing ${packages.join(", ")} in ${folder}`);
    const channel = ["--override-channels", "-c", "conda-forge"];
    return attempt(conda, ["create", "-q", "-y", "-p", folder, ...channel, ...packages]);
  });
}

/** Clones a tag of a GitHub repository. `finish` then runs in the clone. */
export function fromGitHub(
  repository: string,
  tag: string,
  proof: string,
  finish: (folder: string) => boolean = () => true,
): string | undefined {
  return cachedFolder(`${repository.replace("/", "-")}-${tag}`, proof, (folder) => {
    step(`Fetching ${repository} ${tag} into ${folder}`);
    const url = `https://github.com/${repository}.git`;
    return (
      attempt("git", ["clone", "-q", "--depth=1", `--branch=${tag}`, url, folder]) && finish(folder)
    );
  });
}

/** Unpacks a package of which only the sources are wanted, since installing it would run its build. */
export function fromNpm(name: string, version: string, proof: string): string | undefined {
  return cachedFolder(`${name}-${version}`, proof, (folder) => {
    step(`Unpacking ${name} ${version} into ${folder}`);
    mkdirSync(folder, { recursive: true });
    return (
      attempt("npm", ["pack", "--silent", "--no-dry-run", `${name}@${version}`], { cwd: folder }) &&
      attempt("tar", ["-xzf", `${name}-${version}.tgz`], { cwd: folder })
    );
  });
}

let aptIsCurrent = false;

/** Only as root, as in a container or in CI: the scripts never ask for a password. */
export function fromApt(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  step(`Installing ${packages.join(", ")} with apt-get`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  if (!aptIsCurrent) aptIsCurrent = attempt("apt-get", ["update", "-qq"], options);
  const install = ["install", "-qq", "-y", "--no-install-recommends", ...packages];
  return attempt("apt-get", install, { ...options, stdio: ["ignore", "ignore", "inherit"] });
}
