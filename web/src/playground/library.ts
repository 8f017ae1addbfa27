/** Where the open job came from, and how the page's address and history lead back to it. */
import { embeddedText, JOB_ELEMENT } from "../export/page.ts";
import { FIRST_LESSON, findLesson, type Lesson } from "../gallery/lessons.ts";
import { workspaceFor } from "../gallery/sources.ts";
import { explain } from "../i18n/index.ts";
import type { Origin } from "../state/arrivals.ts";
import type { DraftKeeper } from "../state/draft-keeper.ts";
import { completeLeftSaves, randomId } from "../state/drafts.ts";
import { unpack } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import { isBlank, type Workspace } from "../state/workspace.ts";

interface Opening {
  workspace: Workspace;
  job: Origin;
}

/**
 * Examples and links open without touching any draft, and the first edit to one starts a new
 * draft. Each tab remembers its draft in its history entry.
 */
export class Library {
  private readonly lessons = new WeakMap<Origin, Lesson>();
  private readonly fragments = new WeakMap<Origin, string>();
  /** Counts the user's wishes to open something, so that a slow one cannot overtake a later one. */
  private wishes = 0;
  private recorded: { job?: Origin; draft?: string } = {};

  constructor(
    private readonly session: Session,
    readonly keeper: DraftKeeper,
  ) {}

  get draftId(): string | undefined {
    return this.keeper.idOf(this.session.origin);
  }

  /** The lesson stays while its example is edited. */
  get lesson(): Lesson | undefined {
    return this.lessons.get(this.session.origin);
  }

  start(): void {
    const { keeper } = this;
    addEventListener("popstate", () => this.openAddress());
    addEventListener("pagehide", () => keeper.leave());
    addEventListener("beforeunload", (event) => {
      if (keeper.leave() && !keeper.isFailing) return;
      event.preventDefault();
      void keeper.save();
    });
    document.addEventListener("visibilitychange", () => keeper.save());
    void this.openAddress();
  }

  closeLesson(): void {
    this.lessons.delete(this.session.origin);
  }

  /** Keeps the history entry in step, as the open job changes or becomes a draft. */
  track(): void {
    const { job, draft } = this.recorded;
    const isOpen = this.session.opened > 0;
    if (isOpen && (job !== this.session.origin || draft !== this.draftId))
      this.record("replaceState");
  }

  openLesson(lesson: Lesson): void {
    this.wishes++;
    this.show(this.example(lesson, `#example=${lesson.id}`), "pushState");
  }

  async openDraft(id: string): Promise<void> {
    const wish = ++this.wishes;
    const opening = await this.keeper.load(id);
    if (wish === this.wishes) this.show(opening, "pushState");
  }

  async openAsNewDraft(workspace: Workspace): Promise<void> {
    this.wishes++;
    // The ID is recorded even for an empty job, so that a reload does not bring another draft.
    const { job } = await this.keeper.load(randomId());
    this.show({ workspace, job }, "pushState");
    if (!isBlank(workspace)) this.keeper.keep(job, workspace, true);
  }

  private record(how: "pushState" | "replaceState"): void {
    const { draftId: draft, session } = this;
    const fragment = draft ? "" : (this.fragments.get(session.origin) ?? "");
    this.recorded = { job: session.origin, draft };
    history[how]({ draft }, "", location.href.split("#")[0] + fragment);
  }

  private show({ workspace, job }: Opening, how: "pushState" | "replaceState"): void {
    this.session.open(workspace, job);
    this.record(how);
  }

  private borrowed(kind: Origin["kind"], workspace: Workspace, fragment: string): Opening {
    const job = { kind, given: workspace.options };
    this.fragments.set(job, fragment);
    return { workspace, job };
  }

  private example(lesson: Lesson, fragment = ""): Opening {
    const opening = this.borrowed("example", workspaceFor(lesson), fragment);
    this.lessons.set(opening.job, lesson);
    return opening;
  }

  private fromFragment(): Opening | undefined {
    const fragment = new URLSearchParams(location.hash.slice(1));
    const [job, example] = [fragment.get("job"), fragment.get("example")];
    if (job !== null) return this.borrowed("link", unpack(job), location.hash);
    if (example === null) return undefined;
    // The punctuation of a sentence may have become part of the link.
    const lesson = findLesson(/^[a-z]+(-[a-z]+)*/.exec(example)?.[0] ?? "");
    if (!lesson) throw new Error(this.session.text.unknownExample);
    return this.example(lesson, `#example=${lesson.id}`);
  }

  private async fromHistory(entry: { draft?: string } | null): Promise<Opening> {
    const moved = await completeLeftSaves();
    if (entry?.draft) return this.keeper.load(moved.get(entry.draft) ?? entry.draft);
    const exported = embeddedText(JOB_ELEMENT);
    if (exported) return this.borrowed("link", unpack(exported), "");
    // An entry that was recorded without a draft showed the first lesson.
    const [newest] = entry ? [] : await this.keeper.list();
    return newest ? this.keeper.load(newest.id) : this.example(FIRST_LESSON);
  }

  /** Opens the first thing that can be read, and says what could not. */
  private async openAddress(): Promise<void> {
    const wish = ++this.wishes;
    const errors: unknown[] = [];
    let opening: Opening | undefined;
    try {
      opening = this.fromFragment();
    } catch (error) {
      errors.push(error);
    }
    if (!opening && (errors.length === 0 || this.session.opened === 0)) {
      opening = await this.fromHistory(history.state).catch((error: unknown) => {
        errors.push(error);
        return this.example(FIRST_LESSON);
      });
      if (wish !== this.wishes) return;
    }
    if (opening) this.show(opening, "replaceState");
    else this.record("replaceState");
    if (errors.length === 0) return;
    this.session.notify({ message: explain(errors[0], this.session.text), isError: true });
  }
}
