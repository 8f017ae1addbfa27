/** The page's self-contained export, made in Node. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Request } from "joblens/core";
import type { PageFormats } from "../../../wasm/src/cli/page_formats.ts";
import { standaloneHtml } from "../export/page.ts";
import { strings } from "../i18n/index.ts";
import { pack } from "../state/link.ts";
import { type Options, workspaceOf } from "../state/workspace.ts";

/** As it would be typed into the page's Arguments or Config. */
function quoted(word: string): string {
  return /^[^\s"']+$/.test(word) ? word : `"${word.replaceAll('"', `"'"'"`)}"`;
}

function optionsOf({
  flink,
  java,
  parallelism,
  cleaner,
  main,
  assume,
  args,
  set,
}: Request): Options {
  const settings = Object.entries(set ?? {}).map(([key, value]) => `${key}=${quoted(value)}`);
  const typed = { args: args?.map(quoted).join(" "), set: settings.join(" ") || undefined };
  return { flink, java, parallelism, cleaner, main, assume, ...typed };
}

export const page: PageFormats["page"] = (site, request, { job, view }) => {
  if (request.files.some(({ binary }) => binary)) {
    throw new Error(strings[request.language ?? "en"].noPageForCompiled);
  }
  const read = (name: string) => readFileSync(join(site, name), "utf8").replace(/^\ufeff/, "");
  const shown =
    view === "subtasks" ? ({ view: "chains", selection: { unfolded: true } } as const) : { view };
  return standaloneHtml({
    scripts: {
      engine: read("engine.js"),
      editor: read("editor.js"),
      playground: read("playground.js"),
    },
    licenses: read("licenses.txt"),
    job: pack({ ...workspaceOf(request.files, optionsOf(request)), job, ...shown }),
  });
};
