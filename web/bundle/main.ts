/** Builds `dist/`. Later scripts hold earlier ones or their hashes, so the order matters. */
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateAsync } from "@gfx/zopfli";
import { PAGE_STYLE, pageHtml, standaloneHtml } from "../src/export/page.ts";
import { collectLicenses } from "./licenses.ts";
import { bundle } from "./script.ts";

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const wasmFile = createRequire(import.meta.url).resolve("joblens/joblens.wasm");
const detectorFile = join(dist, "../../node_modules/chardetng-wasm/dist/chardetng_wasm_bg.wasm");
const POLICY =
  "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; connect-src 'self'; style-src 'self'";

const files = new Map<string, string>();
const cachedOffline: string[] = [];

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** Names stay the same across releases, so the returned address has a hash that defeats caches. */
function publish(name: string, text: string): string {
  const address = `${name}?v=${hashOf(text)}`;
  files.set(name, text);
  cachedOffline.push(address);
  return address;
}

// Zopfli packs the module 5% smaller than zlib does. More rounds gain next to nothing.
const deflated = await deflateAsync(readFileSync(wasmFile), { numiterations: 1 });
const packedWasm = Buffer.from(deflated).toString("base64");
const worker = await bundle("worker", { "packed-wasm": packedWasm });
const engine = await bundle("engine", { "worker-source": worker.code });
const editor = await bundle("editor");
const detector = await bundle("detector", { detector: readFileSync(detectorFile, "base64") });
const parts = {
  engine: publish("engine.js", engine.code),
  editor: publish("editor.js", editor.code),
  detector: publish("detector.js", detector.code),
};
const playground = await bundle("playground", { "part-files": parts });
const embed = await bundle("embed", { "part-files": parts });
const command = await bundle("command", {}, "cjs");
const licenses = collectLicenses(
  [join(dist, "../../LICENSE"), join(dirname(wasmFile), "licenses.txt")],
  [worker, editor, playground, embed, command].flatMap((script) => script.sources),
);
const style = `<link rel="stylesheet" href="${publish("page.css", `${PAGE_STYLE}main{height:100%}`)}">`;

publish("licenses.txt", licenses);
publish(
  "index.html",
  pageHtml({
    policy: POLICY,
    head: [
      style,
      `<script defer id="joblens-playground" src="${publish("playground.js", playground.code)}"></script>`,
      `<link rel="preload" as="script" href="${parts.engine}">`,
      `<link rel="preload" as="script" href="${parts.editor}">`,
    ].join("\n"),
    body: "<joblens-playground></joblens-playground>",
  }),
);
publish(
  "embed.html",
  pageHtml({
    policy: POLICY,
    head: [
      style,
      `<script defer src="${publish("embed.js", embed.code)}"></script>`,
      `<script defer src="${publish("frame.js", (await bundle("frame")).code)}"></script>`,
    ].join("\n"),
    body: "<main></main>",
  }),
);

const site = { version: hashOf(cachedOffline.join()), files: cachedOffline };
const scripts = { engine: engine.code, editor: editor.code, playground: playground.code };
files.set("sw.js", (await bundle("service-worker", { site })).code);
files.set("joblens-view.js", (await bundle("module", {}, "es")).code);
files.set("command.cjs", command.code);
files.set("joblens.html", standaloneHtml({ scripts, licenses }));

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
for (const [name, text] of files) {
  // Without a byte order mark, a classic script is decoded like the page that embeds it.
  writeFileSync(join(dist, name), /\.(js|txt)$/.test(name) ? `\ufeff${text}` : text);
}
