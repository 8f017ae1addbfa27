import { engine } from "../engine/engine.ts";
import type { Canvas } from "../graph/canvas.ts";
import type { Strings } from "../i18n/index.ts";
import { loadPart } from "../parts.ts";
import { pack } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import { titleOf } from "../state/workspace.ts";
import { toPng, toSvg } from "./image.ts";
import { embeddedText, LICENSES_ELEMENT, standaloneHtml } from "./page.ts";

export type Format = keyof Strings["formats"];

const EXTENSIONS: Record<Format, string> = {
  svg: "svg",
  png: "png",
  mermaid: "mmd",
  dot: "dot",
  json: "json",
  markdown: "md",
  html: "html",
};

async function fetchText(address: string, text: Strings): Promise<string> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(text.couldNotLoad(address));
  return response.text();
}

export async function licenses(text: Strings): Promise<string> {
  return embeddedText(LICENSES_ELEMENT) ?? fetchText("licenses.txt", text);
}

/** The page copies its own scripts, whether they are inline or files. */
async function offlinePage({ text, workspace }: Session): Promise<string> {
  await Promise.all([loadPart("engine"), loadPart("editor")]);
  const source = async (name: string) => {
    const script = document.getElementById(`joblens-${name}`) as HTMLScriptElement;
    return script.src ? fetchText(script.src, text) : script.text;
  };
  const scripts = {
    engine: await source("engine"),
    editor: await source("editor"),
    playground: await source("playground"),
  };
  return standaloneHtml({ scripts, licenses: await licenses(text), job: pack(workspace) });
}

async function drawing(format: "svg" | "png", canvas: Canvas | undefined) {
  const picture = canvas && toSvg([{ canvas }]);
  if (!picture) return null;
  return format === "svg" ? picture.svg : toPng(picture);
}

async function contentOf(format: Format, session: Session, canvas: Canvas | undefined) {
  if (format === "html") return offlinePage(session);
  if (format === "svg" || format === "png") return drawing(format, canvas);
  if (format === "json") {
    const isComparing = session.view === "compare" && session.workspace.pinned;
    const result = isComparing ? session.comparison.answer?.result : undefined;
    return JSON.stringify(result ?? (await engine.call("analyze", session.request())), null, 2);
  }
  const request = { ...session.request(), format, job: session.jobIndex };
  const { text, status } = await engine.call("render", request);
  return status === 2 ? null : text;
}

/** `canvas` is the drawing on show. */
export async function download(format: Format, session: Session, canvas: Canvas | undefined) {
  const content = await contentOf(format, session, canvas);
  if (content === null) throw new Error(session.text.nothingToExport);
  const link = document.createElement("a");
  link.download = `${titleOf(session.workspace)}.${EXTENSIONS[format]}`;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
