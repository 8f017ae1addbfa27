import type { Origin } from "./arrivals.ts";
import {
  type DraftSummary,
  deleteDraft,
  forgetLeft,
  leaveSave,
  listDrafts,
  loadDraft,
  randomId,
  type Save,
  saveDraft,
} from "./drafts.ts";
import { store } from "./stored.ts";
import type { Keeper } from "./work.ts";
import { blankWorkspace, isBlank, titleOf, type Workspace } from "./workspace.ts";

const SAVE_DELAY_MS = 400;
const RETRY_DELAY_MS = 3000;

/** One job's draft, as this tab knows it. */
interface Draft {
  id: string;
  job: Origin;
  /** Names its place in localStorage, which no other tab shares. */
  key: string;
  /** The revisions that this tab has read or written. */
  revisions: string[];
}

interface Unsaved extends Pick<Save, "revision" | "savedAt" | "isViewOnly"> {
  workspace: Workspace;
}

export type ListedDraft = DraftSummary & { isUnsaved?: boolean };

export interface KeeperEvents {
  /** A job has got a draft or lost it, or saving has begun or ceased to fail. */
  changed(): void;
  /** Another tab had saved the draft, so this tab's work became a draft of its own. */
  copied(): void;
}

/** Saves each job that the user edits as a draft. What the browser refuses waits, and is tried again. */
export class DraftKeeper implements Keeper {
  /** The browser has refused an edit, which now exists in this tab alone. */
  isFailing = false;
  private readonly drafts = new WeakMap<Origin, Draft>();
  private readonly unsaved = new Map<Draft, Unsaved>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly events: KeeperEvents) {}

  idOf(job: Origin): string | undefined {
    return this.drafts.get(job)?.id;
  }

  keep(job: Origin, workspace: Workspace, isEdit: boolean): void {
    const known = this.drafts.get(job);
    const waiting = known && this.unsaved.get(known);
    const exists = waiting !== undefined || !!known?.revisions.length;
    if (!exists && (!isEdit || (isBlank(workspace) && !workspace.pinned))) return;
    const draft = known ?? this.adopt(job, randomId());
    const fresh = { revision: randomId(), savedAt: Date.now() };
    const stamp = isEdit ? fresh : (waiting ?? { ...fresh, isViewOnly: true });
    this.unsaved.set(draft, { ...stamp, workspace });
    this.saveIn(SAVE_DELAY_MS);
    if (!known) this.events.changed();
  }

  discard(job: Origin): void {
    const draft = this.drafts.get(job);
    if (!draft) return;
    this.drafts.delete(job);
    this.unsaved.delete(draft);
    this.inTurn(() => deleteDraft(draft.id, draft.revisions)).catch(() => undefined);
  }

  /** `open` is the job on show, which is left without a draft if this is its own. */
  async delete(id: string, open: Origin): Promise<void> {
    for (const draft of this.unsaved.keys()) if (draft.id === id) this.unsaved.delete(draft);
    if (this.idOf(open) === id) this.drafts.delete(open);
    await this.inTurn(() => deleteDraft(id)).finally(() => this.save());
    this.events.changed();
  }

  /** The newest comes first. */
  async list(): Promise<ListedDraft[]> {
    await this.save();
    const saved = await listDrafts();
    const waiting = [...this.unsaved]
      .filter(([, { isViewOnly }]) => !isViewOnly)
      .map(([{ id }, { workspace, ...stamp }]) => {
        return { id, title: titleOf(workspace), ...stamp, isUnsaved: true };
      });
    const byId = new Map([...saved, ...waiting].map((draft) => [draft.id, draft]));
    return [...byId.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** An ID that has no draft gives an empty job, which is saved under it once it is edited. */
  async load(id: string): Promise<{ workspace: Workspace; job: Origin }> {
    await this.save();
    for (const [draft, { workspace }] of this.unsaved) {
      if (draft.id === id) return { workspace, job: draft.job };
    }
    const loaded = await loadDraft(id);
    const job: Origin = { kind: "own" };
    this.adopt(job, id, loaded?.revisions, loaded?.key);
    return { workspace: loaded?.workspace ?? blankWorkspace(), job };
  }

  /** Saves what is waiting. It never fails: `isFailing` tells. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    return this.inTurn(async () => {
      let isFailing = false;
      for (const [draft, unsaved] of [...this.unsaved]) {
        if (this.unsaved.has(draft) && !(await this.write(draft, unsaved))) isFailing = true;
      }
      if (isFailing) this.saveIn(RETRY_DELAY_MS);
      if (isFailing === this.isFailing) return;
      this.isFailing = isFailing;
      this.events.changed();
    });
  }

  /** For a page that may close at once. Returns whether every edit is safe. */
  leave(): boolean {
    const areSafe = [...this.unsaved].map(([draft, unsaved]) => {
      return leaveSave(draft.key, this.saveOf(draft, unsaved)) || unsaved.isViewOnly;
    });
    return areSafe.every(Boolean);
  }

  private adopt(job: Origin, id: string, revisions: string[] = [], key = randomId()): Draft {
    const draft = { id, job, key, revisions };
    this.drafts.set(job, draft);
    return draft;
  }

  /** Whoever completes the save, its revision is then one of this tab's. */
  private saveOf(draft: Draft, { workspace, ...stamp }: Unsaved): Save {
    const bases = draft.revisions;
    if (!stamp.isViewOnly) draft.revisions = [...new Set([...bases, stamp.revision])];
    return { id: draft.id, title: titleOf(workspace), ...stamp, bases, body: store(workspace) };
  }

  /** Returns false if an edit is still unsaved. */
  private async write(draft: Draft, unsaved: Unsaved): Promise<boolean> {
    const id = await saveDraft(this.saveOf(draft, unsaved)).catch(() => undefined);
    if (id === undefined && !unsaved.isViewOnly) return false;
    if (this.unsaved.get(draft) === unsaved) this.unsaved.delete(draft);
    if (id === undefined || unsaved.isViewOnly) return true;
    draft.revisions = draft.revisions.slice(draft.revisions.indexOf(unsaved.revision));
    if (!this.unsaved.has(draft)) forgetLeft(draft.key);
    if (id !== draft.id) {
      draft.id = id;
      this.events.changed();
      this.events.copied();
    }
    return true;
  }

  private saveIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
