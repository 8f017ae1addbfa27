/**
 * The user's work, and everything that they can do to it. It knows no page and no analysis.
 *
 * There is one open job. Its options, answers, pin and selection are in its workspace, and stay
 * with it when another job arrives (see arrivals.ts). Every change to files or to the pin can be
 * undone, the arrival of another job too.
 */

import { withSupplied } from "./answers.ts";
import {
  awaitsOldSide,
  belongTo,
  coversOwnCode,
  isAnotherJob,
  mayBeAnotherJob,
  nameAfterFilling,
  newJob,
  type Origin,
  type Range,
  withFiles,
} from "./arrivals.ts";
import { areSavepoint, type JobFile } from "./job-file.ts";
import { fileNameFor } from "./job-text.ts";
import { type Direction, UndoHistory } from "./undo.ts";
import {
  blankWorkspace,
  type Options,
  oldVersion,
  type Workspace,
  workspaceOf,
} from "./workspace.ts";

export interface TextChange {
  text: string;
  /** The stretch of the earlier text that was replaced. */
  replaced: Range;
  /** It goes on from the last keystroke, and is undone with it. */
  continues?: boolean;
}

/** Told what is worth keeping of each job. */
export interface Keeper {
  /** `isEdit` is false where only what is shown has changed. */
  keep(job: Origin, workspace: Workspace, isEdit: boolean): void;
  /** The job's arrival was taken back. */
  discard(job: Origin): void;
}

export type Showing = Omit<Partial<Workspace>, "files" | "pinned">;

interface Step {
  /** Only these fields change, so that undoing an edit keeps the options chosen since. */
  fields: Partial<Workspace>;
  job: Origin;
  cleared: JobFile | undefined;
  typedAt: number | undefined;
  size: number;
}

const NOTHING_LEFT = {
  entry: undefined,
  job: undefined,
  view: undefined,
  selection: undefined,
  pinned: undefined,
};

export class Work {
  workspace = blankWorkspace();
  job: Origin = { kind: "own" };
  /** Where the step that was last taken or undone began, if it was typed. */
  typedAt: number | undefined;
  /** A file as it was before it was emptied. Only the next text shows whether its job goes on. */
  private cleared: JobFile | undefined;
  private history = new UndoHistory<Step>();
  private isTyping = false;
  /** Takes the text that just arrived the other way: as a version of the job, or as another job. */
  private otherwise: (() => void) | undefined;

  constructor(private readonly keeper?: Keeper) {}

  get activeFile(): JobFile {
    return this.workspace.files[this.workspace.active] ?? { name: "", text: "" };
  }

  /** The workspace as it is worth keeping: with the text of a file that was just emptied. */
  get kept(): Workspace {
    const { workspace, cleared } = this;
    if (!cleared) return workspace;
    const files = workspace.files.map((file) => (file.name === cleared.name ? cleared : file));
    return { ...workspace, files };
  }

  get canOverrule(): boolean {
    return this.otherwise !== undefined;
  }

  open(workspace: Workspace, job: Origin): void {
    this.workspace = workspace;
    this.job = job;
    this.cleared = this.otherwise = undefined;
    this.isTyping = false;
    this.history = new UndoHistory();
  }

  type({ text, replaced, continues }: TextChange): void {
    const { workspace, activeFile: file } = this;
    const { files, active } = workspace;
    const gone = coversOwnCode(file.text, replaced) ? file : this.cleared;
    const before = gone?.name === file.name ? gone : undefined;
    const name = before ? file.name : nameAfterFilling(workspace, file, text);
    const edited = { files: files.with(active, { name, text }), active };
    if (before && !/\S/.test(text)) this.step(edited, { cleared: before });
    else if (before) this.replace(before.text, text, edited);
    else if (continues && this.isTyping) this.assign(edited, true);
    else this.step(edited, { typedAt: replaced.from });
    this.isTyping = true;
  }

  /** The last file is only emptied, so that the next text is judged like any that replaces it. */
  deleteFile(): void {
    const { files, active } = this.workspace;
    const replaced = { from: 0, to: this.activeFile.text.length };
    if (files.length > 1) {
      this.change({ files: files.toSpliced(active, 1), active: Math.max(0, active - 1) });
    } else if (this.activeFile.compiled) this.arrive(blankWorkspace().files);
    else this.type({ text: "", replaced });
  }

  openFiles(files: JobFile[]): void {
    const asVersion = () => this.change(withFiles(this.kept, files));
    if (areSavepoint(files) && awaitsOldSide(this.kept, this.job)) {
      this.change({ pinned: { files, options: {} }, view: "compare" });
    } else if (belongTo(this.kept, this.job, files)) asVersion();
    else {
      this.arrive(files);
      this.otherwise = asVersion;
    }
  }

  /** Answers a question about a file that the job reads with this one, which joins the job's files. */
  supply(side: "old" | "new", id: string, file: JobFile): void {
    const { pinned } = this.workspace;
    if (side === "new") this.change(withSupplied(this.workspace, id, file));
    else if (pinned) this.change({ pinned: { ...pinned, ...withSupplied(pinned, id, file) } });
  }

  /** Reverses the decision whether the text that just arrived is another job. */
  overrule(): void {
    const { otherwise } = this;
    if (!otherwise) return;
    this.travel("undo");
    otherwise();
  }

  /** One step of the undo history. */
  change(fields: Partial<Workspace>): void {
    this.step(fields, { cleared: fields.files ? undefined : this.cleared });
  }

  pin(): void {
    const { files, options } = this.workspace;
    this.change({ pinned: { files, options } });
  }

  swap(): void {
    const { files, options, pinned } = this.workspace;
    if (!pinned) return;
    const old = oldVersion(pinned, options);
    const { active } = workspaceOf(old.files);
    this.change({ ...old, active, pinned: { files, options }, selection: undefined });
  }

  setOptions(change: Options): void {
    this.assign({ options: { ...this.workspace.options, ...change } }, true);
  }

  setOldOptions(change: Options): void {
    const { pinned } = this.workspace;
    if (!pinned) return;
    this.assign({ pinned: { ...pinned, options: { ...pinned.options, ...change } } }, true);
  }

  /** Changes what is shown, but not the job. */
  show(fields: Showing): void {
    if (fields.active !== undefined && fields.active !== this.workspace.active) {
      this.isTyping = false;
    }
    this.assign(fields, false);
  }

  travel(direction: Direction): void {
    this.history.travel(direction, (step) => {
      const [left, { files }] = [this.job, this.workspace];
      const reverse = this.take(step);
      const changed = this.workspace.files.findIndex(
        ({ name, text }, at) => name === files[at]?.name && text !== files[at].text,
      );
      const returns = direction === "undo" && left !== this.job;
      if (returns) this.keeper?.discard(left);
      // The job that is returned to is as it was left, and an example must not become a draft.
      this.assign(changed < 0 || left !== this.job ? {} : { active: changed }, !returns);
      return reverse;
    });
  }

  /** For text that takes the place of a whole file. */
  private replace(before: string, text: string, edited: Partial<Workspace>): void {
    const asAnother = () => this.arrive([{ name: fileNameFor(text), text }]);
    const asVersion = () => this.change(edited);
    if (isAnotherJob(this.workspace, before, text)) {
      asAnother();
      this.otherwise = asVersion;
    } else {
      asVersion();
      if (mayBeAnotherJob(this.job, before, text)) this.otherwise = asAnother;
    }
  }

  private arrive(files: JobFile[]): void {
    this.step({ ...NOTHING_LEFT, ...newJob(this.kept, this.job, files) }, { job: { kind: "own" } });
  }

  private step(
    fields: Partial<Workspace>,
    { job = this.job, cleared, typedAt }: Partial<Step>,
  ): void {
    const isOnlyCleared = cleared !== undefined && fields.files !== undefined && !this.cleared;
    const withActive = fields.files ? { active: this.workspace.active, ...fields } : fields;
    const size = this.activeFile.text.length;
    this.history.push(this.take({ fields: withActive, job, cleared, typedAt, size }));
    if (!isOnlyCleared) this.assign({}, true);
  }

  /** Returns the step that leads back. */
  private take({ fields, job, cleared, typedAt, size }: Step): Step {
    const names = Object.keys(fields) as (keyof Workspace)[];
    const before = Object.fromEntries(names.map((name) => [name, this.workspace[name]]));
    const reverse = { fields: before, job: this.job, cleared: this.cleared, typedAt, size };
    this.workspace = { ...this.workspace, ...fields };
    this.job = job;
    this.cleared = cleared;
    this.typedAt = typedAt;
    this.isTyping = false;
    this.otherwise = undefined;
    return reverse;
  }

  private assign(fields: Partial<Workspace>, isEdit: boolean): void {
    this.workspace = { ...this.workspace, ...fields };
    if (isEdit) this.otherwise = undefined;
    this.keeper?.keep(this.job, this.kept, isEdit);
  }
}
