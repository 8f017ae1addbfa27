import { mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fromConda, fromGitHub } from "./installers.ts";
import { attempt, findProgram, hasVersion, outputOf, ROOT, ScriptError } from "./process.ts";

const VERSION = "4.0.9";
const BINARYEN_VERSION = "123";

export interface Emscripten {
  /** The folder of emcc.py. */
  root: string;
  env: NodeJS.ProcessEnv;
}

export function findEmscripten(): Emscripten {
  const found = onPath() ?? withConda() ?? withEmsdk();
  if (found) return found;
  throw new ScriptError(`Install Emscripten ${VERSION} or later (emcc on PATH), or micromamba.`);
}

function onPath(): Emscripten | undefined {
  const emcc = findProgram("emcc");
  if (!emcc || !hasVersion(outputOf(emcc, ["-dumpversion"]), VERSION)) return undefined;
  const config = (key: string) => outputOf(join(dirname(emcc), "em-config"), [key]);
  return {
    root: config("EMSCRIPTEN_ROOT"),
    env: { ...process.env, EM_BINARYEN_ROOT: usableBinaryen(config("BINARYEN_ROOT")) },
  };
}

function withConda(): Emscripten | undefined {
  const home = fromConda(`emscripten-${VERSION}`, [`emscripten=${VERSION}`], "bin/emcc");
  if (!home) return undefined;
  const bin = join(home, "bin");
  return {
    root: dirname(realpathSync(join(bin, "emcc"))),
    env: {
      ...process.env,
      PATH: bin + delimiter + process.env.PATH,
      EM_LLVM_ROOT: bin,
      EM_NODE_JS: join(bin, "node"),
      EM_BINARYEN_ROOT: usableBinaryen(home),
    },
  };
}

function withEmsdk(): Emscripten | undefined {
  const home = fromGitHub("emscripten-core/emsdk", VERSION, ".emscripten", (folder) =>
    ["install", "activate"].every((verb) => attempt(join(folder, "emsdk"), [verb, VERSION])),
  );
  if (!home) return undefined;
  return {
    root: join(home, "upstream/emscripten"),
    env: { ...process.env, EM_CONFIG: join(home, ".emscripten") },
  };
}

/** conda-forge pairs this Emscripten with a Binaryen too old to optimise, so npm's stands in. */
function usableBinaryen(own: string): string {
  if (hasVersion(outputOf(join(own, "bin/wasm-opt"), ["--version"]), BINARYEN_VERSION)) return own;
  const folder = join(ROOT, "build/binaryen");
  const fromNpm = join(ROOT, "node_modules/binaryen");
  const homes = { "wasm-opt": fromNpm, "wasm-metadce": fromNpm, "wasm-emscripten-finalize": own };
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "bin"), { recursive: true });
  for (const [tool, home] of Object.entries(homes)) {
    symlinkSync(join(home, "bin", tool), join(folder, "bin", tool));
  }
  return folder;
}
