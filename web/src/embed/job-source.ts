/** Finds the job of a `<joblens-view>`: in its `job` attribute, at its `src`, or inside it. */
import type { SourceFile } from "joblens/core";
import { engine } from "../engine/engine.ts";
import { unpack } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import { baseName, type Workspace, workspaceOf } from "../state/workspace.ts";

function withoutIndent(text: string): string {
  const lines = text.replace(/^\s*\n|\s+$/g, "").split("\n");
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(indent)).join("\n");
}

function inlineFiles(element: HTMLElement): SourceFile[] {
  const blocks = [...element.querySelectorAll<HTMLElement>("script, pre")];
  return (blocks.length > 0 ? blocks : [element])
    .map((block) => {
      const text = withoutIndent(block.textContent ?? "");
      return { name: block.dataset.name ?? (text.startsWith("{") ? "job.json" : "Job.java"), text };
    })
    .filter(({ text }) => text !== "");
}

async function fetchedFiles(addresses: string[], { text, language }: Session) {
  const fetchOne = async (address: string) => {
    const response = await fetch(address).catch(() => undefined);
    if (!response?.ok) throw new Error(text.couldNotLoad(address));
    const path = baseName(new URL(address, document.baseURI).pathname) || "Job.java";
    return { path, blob: await response.blob() };
  };
  return engine.call("readFiles", { picked: await Promise.all(addresses.map(fetchOne)), language });
}

export async function jobOf(element: HTMLElement, session: Session): Promise<Workspace> {
  const packed = element.getAttribute("job");
  if (packed) return unpack(packed);
  const addresses = element.getAttribute("src")?.match(/\S+/g);
  const files = addresses ? await fetchedFiles(addresses, session) : inlineFiles(element);
  if (files.length === 0) throw new Error(session.text.noJobGiven);
  return workspaceOf(files);
}
