/** Finds the job of a `<joblens-view>`: in its `job` attribute, at its `src`, or inside it. */
import type { SourceFile } from "joblens/core";
import { readInWorker } from "../engine/read-files.ts";
import { unpack } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import { baseName, tidyFiles, type Workspace, workspaceOf } from "../state/workspace.ts";
import { codeBlocksIn, codeIn } from "./code-text.ts";

const DATA_BLOCKS = "pre, script[type]:not([type=module], [type*=javascript])";

/** `isComparison`: of two blocks, neither of which names its side, the first is the old one. */
function inlineFiles(element: HTMLElement, isComparison: boolean) {
  const blocks = codeBlocksIn(element, DATA_BLOCKS);
  const found = (blocks.length > 0 ? blocks : [element])
    .map((block) => {
      const text = codeIn(block);
      const name = block.dataset.name ?? (text.startsWith("{") ? "job.json" : "Job.java");
      return {
        file: { name, text },
        side: block.closest<HTMLElement>("[data-side]")?.dataset.side,
      };
    })
    .filter(({ file }) => file.text !== "");
  const isPair = isComparison && found.length === 2 && found.every(({ side }) => !side);
  const isOld = ({ side }: { side?: string }, at: number) => side === "old" || (isPair && at === 0);
  return {
    old: found.filter(isOld).map(({ file }) => file),
    current: found.filter((each, at) => !isOld(each, at)).map(({ file }) => file),
  };
}

async function fetchedFiles(list: string | undefined, { text, language }: Session) {
  const fetchOne = async (address: string) => {
    const response = await fetch(address).catch(() => undefined);
    if (!response?.ok) throw new Error(text.couldNotLoad(address));
    const path = baseName(new URL(address, document.baseURI).pathname) || "Job.java";
    return { path, blob: await response.blob() };
  };
  const addresses = list?.match(/\S+/g);
  if (!addresses) return undefined;
  return readInWorker(await Promise.all(addresses.map(fetchOne)), language);
}

interface Sources extends HTMLElement {
  job?: string;
  src?: string;
  oldSrc?: string;
  view?: string;
  oldRelease?: string;
  oldParallelism?: string;
}

export async function jobOf(element: Sources, session: Session): Promise<Workspace> {
  const { job, src, oldSrc, view, oldRelease, oldParallelism } = element;
  const inline = inlineFiles(element, view === "compare" && !oldSrc);
  const workspace = job
    ? unpack(job)
    : workspaceOf((await fetchedFiles(src, session)) ?? inline.current);
  if (workspace.files.length === 0) throw new Error(session.text.noJobGiven);
  const old: SourceFile[] = (await fetchedFiles(oldSrc, session)) ?? tidyFiles(inline.old);
  // With old options alone, the old side is the same code.
  const sameCode =
    !workspace.pinned && (oldRelease || oldParallelism) ? workspace.files : undefined;
  const files = old.length > 0 ? old : sameCode;
  if (!files) return workspace;
  return { ...workspace, view: "compare", pinned: { files, options: {}, follows: true } };
}
