import { spawnSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/cases.ts";
import { folderWith } from "./support.ts";

const FIND = `import { findEmscripten } from "./scripts/setup/emscripten.ts";
  import { script } from "./scripts/setup/process.ts";
  await script(() => console.log(findEmscripten().root));`;

const BINARYEN = `/bin/mkdir -p "$1/bin"; printf '#!/bin/sh\\necho wasm-opt version 123' > "$1/bin/wasm-opt"; /bin/chmod +x "$1/bin/wasm-opt"`;
const emcc = (version) => ({
  emcc: `echo ${version}`,
  "em-config": `set -- "$HOME/system"; ${BINARYEN}; echo "$1"`,
});
const micromamba = { micromamba: `set -- "$5"; ${BINARYEN}; : > "$1/bin/emcc"` };
const git = {
  git: `/bin/mkdir -p "$6"; printf '#!/bin/sh\\n: > %s' "$6/.emscripten" > "$6/emsdk"; /bin/chmod +x "$6/emsdk"`,
};

/** Looks for Emscripten on a computer that has nothing but these stand-ins for programs. */
function findWith(programs) {
  const scripts = Object.entries(programs).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`]);
  const home = folderWith(Object.fromEntries(scripts));
  for (const name of Object.keys(programs)) chmodSync(join(home, name), 0o755);
  const args = ["--import", "tsx", "--input-type=module", "-e", FIND];
  const env = { PATH: home, HOME: home };
  return { home, ...spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: "utf8" }) };
}

test.each([
  ["a recent emcc on PATH", { ...emcc("4.0.10"), ...micromamba }, /system\n$/],
  [
    "conda-forge, where emcc is too old",
    { ...emcc("3.1.6"), ...micromamba, ...git },
    /emscripten-4\.0\.9\/bin\n$/,
  ],
  [
    "emsdk, where conda fails",
    { micromamba: "exit 1", ...git },
    /emsdk-4\.0\.9\/upstream\/emscripten\n$/,
  ],
])("set-up takes %s", (_, programs, root) => {
  expect(findWith(programs).stdout).toMatch(root);
});

test("with no way to install, it says what to install and leaves nothing half done", () => {
  const { home, status, stderr } = findWith({ micromamba: '/bin/mkdir -p "$5"; exit 1' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/\nerror: Install Emscripten 4\.0\.9 or later.*\n$/);
  expect(existsSync(join(home, ".cache/joblens/emscripten-4.0.9"))).toBe(false);
});
