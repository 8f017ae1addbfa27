import { engine } from "../engine/engine.ts";
import type { Canvas } from "../graph/canvas.ts";
import type { Strings } from "../i18n/index.ts";
import { loadPart } from "../parts.ts";
import type { ShownComparison } from "../state/comparing.ts";
import { pack } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import { hasCompiled, published, titleOf } from "../state/workspace.ts";
import { restoreSummary } from "../views/restore-verdict.ts";
import { toPng, toSvg } from "./image.ts";
import { embeddedText, LICENSES_ELEMENT, standaloneHtml } from "./page.ts";

export type Format = keyof Strings["formats"];
type TextFormat = Exclude<Format, "svg" | "png" | "html">;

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
  return standaloneHtml({
    scripts,
    licenses: await licenses(text),
    job: pack(published(workspace)),
  });
}

function comparisonPicture({ result }: ShownComparison, root: ParentNode, text: Strings) {
  const panels = (["old", "new"] as const).flatMap((side) => {
    const canvas = root.querySelector<Canvas>(`[data-side="${side}"] .canvas`);
    return canvas ? { canvas, caption: text.sideOn[side](result[side].flink) } : [];
  });
  return toSvg(panels, restoreSummary(result, text));
}

function jobPicture(root: ParentNode) {
  const canvas = root.querySelector<Canvas>(".canvas");
  return canvas ? toSvg([{ canvas }]) : undefined;
}

async function jobText(format: TextFormat, { shown, shownRequest, jobIndex, job }: Session) {
  if (format === "json") return shown ? JSON.stringify(shown, null, 2) : null;
  if (!shownRequest || !job) return null;
  return (await engine.call("render", { ...shownRequest, format, job: jobIndex })).text;
}

async function comparisonText(format: TextFormat, { request, result }: ShownComparison) {
  if (format === "json") return JSON.stringify(result, null, 2);
  return (await engine.call("renderComparison", { ...request, format })).text;
}

/** Each format holds what is on show: a comparison in Compare, and the last good result if stale. */
async function contentOf(format: Format, session: Session, root: ParentNode) {
  if (format === "html") return offlinePage(session);
  const comparison = session.view === "compare" ? session.shownComparison : undefined;
  if (format === "svg" || format === "png") {
    const picture = comparison
      ? comparisonPicture(comparison, root, session.text)
      : jobPicture(root);
    if (!picture) return null;
    return format === "svg" ? picture.svg : toPng(picture);
  }
  return comparison ? comparisonText(format, comparison) : jobText(format, session);
}

/** Where the file is not simply what the user sees. */
function remarkOn(format: Format, { text, stale, workspace }: Session): string | undefined {
  if (format !== "html") return stale ? text.exportedStale : undefined;
  if (hasCompiled(published(workspace))) return text.compiledNotShared;
  if (workspace.pinned && !published(workspace).pinned) return text.exportedWithoutPin;
  return stale ? text.sharedAsTyped : undefined;
}

/** `root` holds the drawings on show. */
export async function download(format: Format, session: Session, root: ParentNode) {
  if (format !== "html") await session.settled();
  const content = await contentOf(format, session, root);
  if (content === null) throw new Error(session.text.nothingToExport);
  const link = document.createElement("a");
  link.download = `${titleOf(session.workspace)}.${EXTENSIONS[format]}`;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const message = remarkOn(format, session);
  if (message) session.notify({ message });
}
