import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The values of `virtual:` modules, by name; see `src/virtual.d.ts`. */
type Virtual = Record<string, unknown>;

export interface Script {
  code: string;
  /** The paths of the files that went into it. */
  sources: string[];
}

function virtualModules(values: Virtual): Plugin {
  const prefix = "\0virtual:";
  return {
    name: "joblens-virtual",
    resolveId: (id) => (id.startsWith("virtual:") ? `\0${id}` : null),
    load: (id) =>
      id.startsWith(prefix)
        ? `export default ${JSON.stringify(values[id.slice(prefix.length)])}`
        : null,
  };
}

/** Leaves an entry's imports of other entries to the browser, which finds them beside it. */
const siblingEntries: Plugin = {
  name: "joblens-siblings",
  enforce: "pre",
  resolveId: (id, importer) =>
    importer?.includes("/entries/") && id.startsWith("./")
      ? { id: id.replace(/\.ts$/, ".js"), external: true }
      : null,
};

/** Bundles one file of `src/entries` into one script. */
export async function bundle(
  entry: string,
  virtual: Virtual = {},
  format: "iife" | "es" | "cjs" = "iife",
): Promise<Script> {
  const result = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [siblingEntries, virtualModules(virtual)],
    ssr: { noExternal: true },
    build: {
      // CommonJS is for Node.
      ssr: format === "cjs",
      minify: true,
      write: false,
      target: "es2022",
      // Older targets turn light-dark() into variables that do not work in a shadow root.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      lib: { entry: `src/entries/${entry}.ts`, formats: [format], name: "joblens" },
    },
  });
  const [chunk] = ([result].flat()[0] as Rolldown.RolldownOutput).output;
  return { code: chunk.code, sources: chunk.moduleIds };
}
