/**
 * The browser's store of drafts: IndexedDB, which has room for projects. Writing to it takes time
 * that a closing page does not have, so such a page leaves its last save in localStorage, as a line
 * of JSON and then the workspace. The first release kept all its drafts there in that form.
 */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { unpack } from "./link.ts";
import { storage } from "./storage.ts";
import { restore } from "./stored.ts";
import type { Workspace } from "./workspace.ts";

const PREFIX = "draft.";

export interface DraftSummary {
  id: string;
  title: string;
  savedAt: number;
  /** Changes with each edit, so that a tab can tell that another has saved meanwhile. */
  revision: string;
}

export interface Save extends DraftSummary {
  /** The revisions that it may replace. */
  bases: string[];
  /** Only what is shown has changed, which never makes a draft, or makes one newer. */
  isViewOnly?: boolean;
  body: string;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: DraftSummary };
  bodies: { key: string; value: string };
}

export function randomId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  // Opened for each use, since a connection does not outlive the clearing of the site's data.
  const database = await openDB<Schema>("joblens", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("summaries", { keyPath: "id" });
      fresh.createObjectStore("bodies");
    },
  });
  return use(database).finally(() => database.close());
}

/** Returns the draft's ID, which is a new one if another tab's work is in the way. */
export function saveDraft({ bases, isViewOnly, body, ...summary }: Save): Promise<string> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["summaries", "bodies"], "readwrite");
    const write = async () => {
      const there = await transaction.objectStore("summaries").get(summary.id);
      const isOurs = there !== undefined && [summary.revision, ...bases].includes(there.revision);
      if (isViewOnly && !isOurs) return summary.id;
      const id = there && !isOurs ? summary.revision : summary.id;
      await transaction.objectStore("bodies").put(body, id);
      if (!isViewOnly) await transaction.objectStore("summaries").put({ ...summary, id });
      return id;
    };
    return (await Promise.all([write(), transaction.done]))[0];
  });
}

/** With `revisions`, only if no other tab has edited it. */
export async function deleteDraft(id: string, revisions?: string[]): Promise<void> {
  for (const [key, save] of leftSaves()) if (save.id === id) forgetLeft(key);
  await withDatabase(async (database) => {
    const transaction = database.transaction(["summaries", "bodies"], "readwrite");
    const there = await transaction.objectStore("summaries").get(id);
    if (revisions && !revisions.includes(there?.revision ?? "")) return;
    const deletions = (["summaries", "bodies"] as const).map((name) =>
      transaction.objectStore(name).delete(id),
    );
    await Promise.all([...deletions, transaction.done]);
  });
}

/** Returns whether the browser took it. */
export function leaveSave(key: string, { body, ...header }: Save): boolean {
  return storage.write(PREFIX + key, `${JSON.stringify(header)}\n${body}`);
}

export function forgetLeft(key: string): void {
  storage.remove(PREFIX + key);
}

function readLeft(key: string): Save {
  const entry = storage.read(PREFIX + key) ?? "";
  const end = entry.indexOf("\n");
  const save = { id: key, title: key, savedAt: 0, bases: [], body: entry.slice(end + 1) };
  try {
    const header: Partial<Save> = JSON.parse(entry.slice(0, end));
    return { ...save, revision: `${key}-${header.savedAt}`, ...header };
  } catch {
    return { ...save, revision: key };
  }
}

/** The oldest comes first. */
function leftSaves(): [key: string, save: Save][] {
  return storage
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((key): [string, Save] => [key, readLeft(key)])
    .sort(([, a], [, b]) => a.savedAt - b.savedAt);
}

/** Completes the saves that pages have left. Returns where each went; those that fail stay. */
export async function completeLeftSaves(): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const [key, save] of leftSaves()) {
    const id = await saveDraft(save).catch(() => undefined);
    if (id === undefined) continue;
    forgetLeft(key);
    ids.set(save.id, id);
  }
  return ids;
}

export async function listDrafts(): Promise<DraftSummary[]> {
  const saved = await withDatabase((database) => database.getAll("summaries")).catch(() => []);
  const left = leftSaves().flatMap(([, save]) => (save.isViewOnly ? [] : save));
  return [...saved, ...left];
}

export interface LoadedDraft {
  workspace: Workspace;
  revisions: string[];
  /** Where it waits in localStorage, if it does. */
  key?: string;
}

export async function loadDraft(id: string): Promise<LoadedDraft | undefined> {
  // The first release packed a draft where space was short.
  const read = (body: string) => (body.startsWith("{") ? restore(body) : unpack(body));
  const [key, left] = leftSaves().findLast(([, save]) => save.id === id && !save.isViewOnly) ?? [];
  if (left) return { workspace: read(left.body), revisions: [left.revision, ...left.bases], key };
  const [summary, body] = await withDatabase((database) => {
    const transaction = database.transaction(["summaries", "bodies"]);
    return Promise.all([
      transaction.objectStore("summaries").get(id),
      transaction.objectStore("bodies").get(id),
    ]);
  }).catch(() => []);
  return summary && { workspace: read(body ?? ""), revisions: [summary.revision] };
}
