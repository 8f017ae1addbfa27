/** Where the open workspace came from, and where edits to it are saved. */
import { embeddedText, JOB_ELEMENT } from "../export/page.ts";
import { FIRST_LESSON, findLesson, type Lesson } from "../gallery/lessons.ts";
import { workspaceFor } from "../gallery/sources.ts";
import { explain } from "../i18n/index.ts";
import {
  deleteDraft,
  listDrafts,
  loadDraft,
  newDraftId,
  saveDraft,
  savedAt,
} from "../state/drafts.ts";
import { unpack } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import type { Workspace } from "../state/workspace.ts";

const SAVE_DELAY_MS = 400;

/**
 * Examples and links open without touching any draft, and the first edit to one starts a new
 * draft. Each tab remembers its draft in its history entry.
 */
export class Library {
  draftId: string | undefined;
  /** The browser refused the last save. */
  isUnsaved = false;
  private shownLesson: { lesson: Lesson; generation: number } | undefined;
  private pendingSave: ReturnType<typeof setTimeout> | undefined;
  private lastSavedAt = 0;

  constructor(private readonly session: Session) {}

  /** The lesson stays while its example is edited, and goes when another job is pasted. */
  get lesson(): Lesson | undefined {
    const shown = this.shownLesson;
    return shown?.generation === this.session.generation ? shown.lesson : undefined;
  }

  start(): void {
    addEventListener("popstate", () => this.openAddress());
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
    this.openAddress();
  }

  closeLesson(): void {
    this.shownLesson = undefined;
  }

  edited(isContent: boolean): void {
    if (this.draftId === undefined && !isContent) return;
    if (this.draftId === undefined) this.fork();
    clearTimeout(this.pendingSave);
    this.pendingSave = setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  save(): void {
    if (this.pendingSave === undefined || this.draftId === undefined) return;
    clearTimeout(this.pendingSave);
    this.pendingSave = undefined;
    // Another tab has saved this draft meanwhile, and its work must not be overwritten.
    const id = savedAt(this.draftId) === this.lastSavedAt ? this.draftId : this.fork();
    const wasUnsaved = this.isUnsaved;
    this.isUnsaved = !saveDraft(id, this.session.workspace);
    this.lastSavedAt = savedAt(id);
    if (this.isUnsaved === wasUnsaved) return;
    const { text } = this.session;
    this.session.notify(this.isUnsaved ? { message: text.notSaved, isError: true } : undefined);
  }

  openLesson(lesson: Lesson): void {
    this.showLesson(lesson);
    history.pushState(null, "", `#example=${lesson.id}`);
  }

  openDraft(id: string): void {
    this.show(() => loadDraft(id), id);
    this.record("pushState");
  }

  openAsNewDraft(workspace: Workspace): void {
    this.show(() => workspace, newDraftId());
    this.record("pushState");
    if (workspace.files.some(({ text }) => text !== "")) this.edited(true);
  }

  delete(id: string): void {
    this.save();
    deleteDraft(id);
    if (id === this.draftId) this.draftId = undefined;
  }

  private fork(): string {
    this.draftId = newDraftId();
    this.lastSavedAt = 0;
    this.record("replaceState");
    return this.draftId;
  }

  private record(how: "pushState" | "replaceState"): void {
    history[how]({ draft: this.draftId }, "", location.href.split("#")[0]);
  }

  private show(read: () => Workspace, draftId?: string): void {
    this.save();
    this.session.open(read());
    this.draftId = draftId;
    this.lastSavedAt = draftId ? savedAt(draftId) : 0;
  }

  private showLesson(lesson: Lesson): void {
    this.show(() => workspaceFor(lesson));
    this.session.exampleOptions = this.session.workspace.options;
    this.shownLesson = { lesson, generation: this.session.generation };
  }

  private openFragment(): boolean {
    const fragment = new URLSearchParams(location.hash.slice(1));
    const [job, example] = [fragment.get("job"), fragment.get("example")];
    if (job !== null) this.show(() => unpack(job));
    else if (example !== null) {
      const lesson = findLesson(example);
      if (!lesson) throw new Error(this.session.text.unknownExample);
      this.showLesson(lesson);
    }
    return job !== null || example !== null;
  }

  private openDefault(): void {
    this.save();
    const ids = listDrafts().map(({ id }) => id);
    const own = ids.find((id) => id === history.state?.draft);
    const exported = embeddedText(JOB_ELEMENT);
    // An entry that was recorded without a draft showed the first lesson.
    const id = own ?? (history.state && !history.state.draft ? undefined : ids[0]);
    if (exported && !own) this.show(() => unpack(exported));
    else if (id) this.show(() => loadDraft(id), id);
    else this.showLesson(FIRST_LESSON);
    this.record("replaceState");
  }

  /** Opens the first thing that can be read, and says what could not. */
  private openAddress(): void {
    const errors: unknown[] = [];
    const tryTo = (open: () => unknown) => {
      try {
        return open() !== false;
      } catch (error) {
        errors.push(error);
        return false;
      }
    };
    const keepsWhatIsOpen = () => errors.length > 0 && this.session.opened > 0;
    if (!tryTo(() => this.openFragment()) && !keepsWhatIsOpen()) {
      if (!tryTo(() => this.openDefault())) this.showLesson(FIRST_LESSON);
    }
    if (errors.length === 0) return;
    this.record("replaceState");
    this.session.notify({ message: explain(errors[0], this.session.text), isError: true });
  }
}
