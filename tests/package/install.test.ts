import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findBrowsers } from "../../scripts/setup/tools.ts";
import { ROOT } from "../support/cases.ts";
import { WORD_COUNT, writeFiles } from "./support.ts";

const INSTALL_TIMEOUT_MS = 20 * 60_000;
const scratch = mkdtempSync(join(tmpdir(), "joblens-install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** As in a user's shell, without what `npm test` tells its scripts. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

function tarball() {
  const name = run(
    ROOT,
    "npm",
    "pack",
    "--silent",
    "--ignore-scripts",
    "--pack-destination",
    scratch,
  );
  // With no scripts, no compiler can be needed.
  return [join(scratch, name.trim()), "--ignore-scripts"];
}

/** A repository with the working tree's files, so that uncommitted changes are tested too. */
function gitUrl() {
  const repository = join(scratch, "repository");
  const names = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const name of names.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, name), join(repository, name));
  }
  const git = (...args) =>
    run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...args);
  git("init", "-q");
  git("add", "-A");
  git("commit", "-q", "--no-gpg-sign", "-m", "Test");
  return [`git+file://${repository}`];
}

async function expectWorkingPage(server) {
  const browser = await chromium.launch({
    executablePath: findBrowsers().CHROMIUM,
    args: ["--disable-background-networking"],
  });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await expect.poll(() => page.title(), { timeout: 60_000 }).toBe("chains: 2 2");
    await page
      .locator("joblens-view")
      .getByText("Sink: Print to Std. Out")
      .first()
      .waitFor({ state: "attached" });
  } finally {
    await browser.close();
    await server.close();
  }
}

describe.each([
  ["the tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (_, source) => {
  const root = join(scratch, source.name);
  const vite = {
    root,
    configFile: false,
    logLevel: "error",
    server: { port: 0 },
    preview: { port: 0 },
  };

  beforeAll(() => {
    mkdirSync(root);
    cpSync(join(ROOT, "tests/package/fixtures"), root, { recursive: true });
    writeFiles(root, { "package.json": '{ "type": "module" }', "Job.java": WORD_COUNT });
    run(root, "npm", "install", "--prefer-offline", "--no-audit", ...source());
  }, INSTALL_TIMEOUT_MS);

  test("it brings its schemas, site and licences, and no other package", () => {
    const files = readdirSync(join(root, "node_modules/joblens"), { recursive: true });
    const wanted = [
      "LICENSE",
      "wasm/dist/licenses.txt",
      "wasm/schemas/description.schema.json",
      "web/dist/index.html",
      "web/dist/joblens.html",
    ];
    expect(files).toEqual(expect.arrayContaining(wanted));
    expect(readdirSync(join(root, "node_modules")).filter((name) => name[0] !== ".")).toEqual([
      "joblens",
    ]);
  });

  test("the command works", () => {
    expect(run(root, "node_modules/.bin/joblens", "analyze", "Job.java")).toContain("3 chains");
  });

  test("the library works in Node", () => {
    const code = `import { load, readPath } from "joblens";
      process.stdout.write((await load()).analyze({ files: readPath("Job.java") }).jobs[0].entry);`;
    expect(run(root, process.execPath, "--input-type=module", "-e", code)).toBe("SocketWordCount");
  });

  test.each([
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
  ])("its types check with module %s", (module, resolution) => {
    const options = [
      "--strict",
      "--noEmit",
      "--module",
      module,
      "--moduleResolution",
      resolution,
      "--allowImportingTsExtensions",
    ];
    expect(run(root, join(ROOT, "node_modules/.bin/tsc"), ...options, "worker.ts", "page.ts")).toBe(
      "",
    );
  });

  test("it works in Vite's development server", async () => {
    await expectWorkingPage(await (await createServer(vite)).listen());
  });

  test("it works in a Vite build", async () => {
    await build(vite);
    await expectWorkingPage(await preview(vite));
  });
});
