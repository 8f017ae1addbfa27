/** Builds the documentation sites in ../embeds/sites with their real generators. */
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findSiteGenerators } from "../../../scripts/setup/tools.ts";
import { embedCode } from "../../../web/src/embed/copied-code.ts";
import { pack } from "../../../web/src/state/link.ts";
import { workspaceOf } from "../../../web/src/state/workspace.ts";
import { galleryFile } from "./jobs.ts";
import { type Host, serve } from "./server.ts";

/** Where the sites, like the manual, say that Joblens is. */
const JOBLENS = "https://joblens.example/";
const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const GENERATORS = {
  hugo: { pages: "content", command: () => [findSiteGenerators().hugo, "-d", "built"] },
  mkdocs: { pages: "docs", command: () => [findSiteGenerators().mkdocs, "build", "-d", "built"] },
  vitepress: {
    pages: ".",
    command: () => [path("../../../node_modules/.bin/vitepress"), "build", "--outDir", "built"],
  },
};

export type Generator = keyof typeof GENERATORS;

function build(generator: Generator, root: string): void {
  const { pages, command } = GENERATORS[generator];
  cpSync(path(`../embeds/sites/${generator}`), root, { recursive: true });
  cpSync(path("../../../web/gallery/ReadOuter.java"), join(root, "public/ReadOuter.java"));
  const job = pack(workspaceOf([{ name: "Job.java", text: galleryFile("SocketWordCount.java") }]));
  const copied = `# Copied\n\nBefore it.\n\n${embedCode(JOBLENS, job)}\n\nAfter it.\n`;
  writeFileSync(join(root, pages, "copied.md"), copied);
  const [program = "", ...args] = command();
  execFileSync(program, args, { cwd: root, stdio: "pipe" });
}

/** Builds the site once in `folder`, which Playwright empties for each run, and serves it. */
export async function serveSite(
  generator: Generator,
  folder: string,
  joblens: Host,
  headers = {},
): Promise<Host> {
  const built = join(folder, `site-${generator}`);
  if (!existsSync(built)) {
    // Another worker may be building it too, and the first to finish counts.
    mkdirSync(folder, { recursive: true });
    const root = mkdtempSync(`${built}-`);
    build(generator, root);
    if (!existsSync(built)) renameSync(join(root, "built"), built);
  }
  const host = await serve(built, "/handbook/", headers);
  for (const name of readdirSync(built, { recursive: true, encoding: "utf8" })) {
    const text = /\.(html|js)$/.test(name) ? readFileSync(join(built, name), "utf8") : "";
    if (text.includes(JOBLENS)) host.pages.set(name, text.replaceAll(JOBLENS, joblens.url));
  }
  return host;
}

/** The Content-Security-Policy that the manual gives, for this copy of Joblens. */
export function policyFor(joblens: Host): string {
  const manual = readFileSync(path("../../../docs/embedding.md"), "utf8");
  const policy = /Content-Security-Policy:([^`]+)```/.exec(manual)?.[1];
  if (!policy) throw new Error("docs/embedding.md gives no policy.");
  return policy
    .replaceAll(new URL(JOBLENS).origin, new URL(joblens.url).origin)
    .replace(/\s+/g, " ")
    .trim();
}
