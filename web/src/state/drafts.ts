/**
 * Drafts are kept under a key each, and only the user deletes one. An entry is a line of JSON for
 * the list of drafts, and then the workspace: stored, or packed where space is short.
 */
import { pack, unpack } from "./link.ts";
import { storage } from "./storage.ts";
import { restore, store } from "./stored.ts";
import { titleOf, type Workspace } from "./workspace.ts";

const PREFIX = "draft.";
/** More would freeze the page while it is packed, and would not fit even then. */
const MAX_PACKED_SOURCE = 20_000_000;

export interface DraftSummary {
  id: string;
  title: string;
  savedAt: number;
}

export function newDraftId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

/** Returns whether the browser took it. */
export function saveDraft(id: string, workspace: Workspace): boolean {
  const summary = JSON.stringify({ title: titleOf(workspace), savedAt: Date.now() });
  const write = (body: string) => storage.write(PREFIX + id, `${summary}\n${body}`);
  const stored = store(workspace);
  return write(stored) || (stored.length <= MAX_PACKED_SOURCE && write(pack(workspace)));
}

/** When the draft was last saved, by any tab. */
export function savedAt(id: string): number {
  return summarize(PREFIX + id).savedAt;
}

export function loadDraft(id: string): Workspace {
  const entry = storage.read(PREFIX + id) ?? "";
  const body = entry.slice(entry.indexOf("\n") + 1);
  return body.startsWith("{") ? restore(body) : unpack(body);
}

export function deleteDraft(id: string): void {
  storage.remove(PREFIX + id);
}

function summarize(key: string): DraftSummary {
  const id = key.slice(PREFIX.length);
  try {
    const fields: Partial<DraftSummary> = JSON.parse(storage.read(key)?.split("\n", 1)[0] ?? "");
    return { id, title: String(fields.title), savedAt: Number(fields.savedAt) || 0 };
  } catch {
    return { id, title: id, savedAt: 0 };
  }
}

/** The newest comes first. */
export function listDrafts(): DraftSummary[] {
  const keys = storage.keys().filter((key) => key.startsWith(PREFIX));
  return keys.map(summarize).sort((a, b) => b.savedAt - a.savedAt);
}
