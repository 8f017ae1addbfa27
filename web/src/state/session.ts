/** The user's work with its results. Every view draws from it, and acts through it. */

import type { Diagnostic, Fix, Job, Language, Report, Request, Span } from "joblens/core";
import type { Reveal } from "../editor/contract.ts";
import { engine } from "../engine/engine.ts";
import { explain, type Strings, strings } from "../i18n/index.ts";
import { Analysis, type Result } from "./analysis.ts";
import { questionFor, underStableIds } from "./answers.ts";
import type { Origin } from "./arrivals.ts";
import { Comparing, type ShownComparison } from "./comparing.ts";
import { mostTellingFunction, mostTellingView } from "./first-look.ts";
import { follow } from "./follow.ts";
import { areSavepoint, isMissing, type JobFile } from "./job-file.ts";
import { isSameClass } from "./job-text.ts";
import { homeOf, operatorAt } from "./spans.ts";
import type { Direction } from "./undo.ts";
import { type Keeper, type Showing, type TextChange, Work } from "./work.ts";
import {
  type Options,
  requestFor,
  type Selection,
  titleOf,
  type View,
  type Workspace,
} from "./workspace.ts";

export interface Notice {
  message: string;
  isError?: boolean;
  action?: { label: string; run(): void };
}

export interface SessionHost {
  requestUpdate(): void;
  /** The report is on every entry. */
  reported?(report: Report): void;
  /** Another job has arrived in the place of this one. */
  left?(job: Origin, workspace: Workspace): void;
  /** What the user picks in the file dialog, once it is read. */
  chooseFiles?(): Promise<JobFile[]>;
}

const PAGE = 40;

export class Session {
  language: Language = "en";
  editable = true;
  /** The code that belongs to what is hovered or selected. */
  highlight: Span | undefined;
  /** A new object each time that the editor should go to a span. */
  reveal: Reveal | undefined;
  notice: Notice | undefined;
  /** Counts the workspaces opened. Undo does not reach across them. */
  opened = 0;

  readonly analysis = new Analysis(
    (before) => this.analysed(before),
    () => this.host.requestUpdate(),
  );
  readonly comparison = new Comparing(() => this.host.requestUpdate());
  private readonly work: Work;
  private readonly listLengths = new Map<string, number>();
  /** In a project the code that builds the job could be in any file, so the next result shows it. */
  private revealsJob = false;
  private isFixing = false;

  constructor(
    private readonly host: SessionHost,
    keeper?: Keeper,
  ) {
    this.work = new Work(keeper);
  }

  get text(): Strings {
    return strings[this.language];
  }

  get workspace(): Workspace {
    return this.work.workspace;
  }

  get origin(): Origin {
    return this.work.job;
  }

  get activeFile(): JobFile {
    return this.work.activeFile;
  }

  /** False where the job is compiled code alone, and that has to be opened again. */
  get hasContent(): boolean {
    return !this.workspace.files.every(isMissing);
  }

  get typedAt(): number | undefined {
    return this.work.typedAt;
  }

  get selection(): Selection {
    return this.workspace.selection ?? {};
  }

  /** Counts the jobs shown. Zoom does not last from one to the next. */
  get generation(): number {
    return this.analysis.generation;
  }

  /** The newest report on every entry. */
  get report(): Report | undefined {
    return this.analysis.newest?.whole;
  }

  /** The newest diagnostics of the job on show. */
  get diagnostics(): Diagnostic[] {
    const { own, job } = (this.hasContent && this.analysis.newest) || {};
    const isBuilt = own?.jobs[job ?? 0] !== undefined;
    return own?.diagnostics.filter((each) => !isBuilt || (each.job ?? job) === job) ?? [];
  }

  /** The text does not parse, so an earlier report is drawn. */
  get stale(): boolean {
    return this.analysis.shown !== this.analysis.newest;
  }

  /** The report that is drawn, which is on one entry. */
  get shown(): Report | undefined {
    return this.analysis.shown?.own;
  }

  get shownRequest(): Request | undefined {
    return this.analysis.shown?.request;
  }

  get shownComparison(): ShownComparison | undefined {
    return this.comparison.shownFor(this.workspace.pinned, this.generation);
  }

  get jobIndex(): number {
    return this.analysis.shown?.job ?? 0;
  }

  get job(): Job | undefined {
    return this.shown?.jobs[this.jobIndex];
  }

  get view(): View {
    if (areSavepoint(this.workspace.files)) return "state";
    return this.workspace.view ?? mostTellingView(this.job, this.shownDiagnostics);
  }

  /** The diagnostics that belong to what is drawn. */
  get shownDiagnostics(): Diagnostic[] {
    return this.shown?.diagnostics.filter(({ job }) => job === this.jobIndex) ?? [];
  }

  /** The selected function, else the most telling one. */
  get functionIndex(): number {
    const functions = this.job?.functions ?? [];
    const selected = this.selection.function ?? functions.length;
    if (selected < functions.length) return selected;
    return mostTellingFunction(functions, this.shownDiagnostics);
  }

  /** The spans of what is drawn fit the text in the editor. */
  get spansAreCurrent(): boolean {
    return this.shownRequest?.files === this.workspace.files;
  }

  get busy(): boolean {
    return this.opened === 0 || this.isFixing || this.analysis.busy || this.comparison.busy;
  }

  /** Resolves once the results have caught up with the text. */
  async settled(): Promise<void> {
    await this.analysis.idle();
    await this.comparison.idle();
  }

  request(): Request {
    return requestFor(this.workspace, this.language);
  }

  open(workspace: Workspace, origin: Origin = { kind: "own" }): void {
    this.opened++;
    this.work.open(workspace, origin);
    this.startOver();
    this.refresh();
  }

  setLanguage(language: Language): void {
    if (language === this.language) return;
    this.language = language;
    if (this.opened > 0) this.refresh();
  }

  /** Does something to the work, and brings the results up to date. */
  edit(action: (work: Work) => void): void {
    const { origin, workspace } = this;
    action(this.work);
    if (this.workspace === workspace) return;
    const { main } = this.workspace.options;
    this.highlight = this.reveal = undefined;
    if (this.origin !== origin) this.startOver();
    else if (
      main &&
      main !== workspace.options.main &&
      !isSameClass(main, this.job?.entry ?? main)
    ) {
      this.turnTo({});
    }
    this.refresh();
  }

  /** An edit with a notice that offers to undo it, until the next edit. */
  change(message: string, action: (work: Work) => void): void {
    this.edit(action);
    this.offerUndo(message);
  }

  setOptions(change: Options): void {
    this.edit((work) => work.setOptions(change));
  }

  type(change: TextChange): void {
    const { origin } = this;
    this.receive((work) => work.type(change));
    if (this.origin !== origin || !this.work.canOverrule) return;
    const { text, workspace } = this;
    const action = { label: text.isAnotherJob, run: () => this.overrule() };
    this.notify({ message: text.tookAsVersion(titleOf(workspace)), action });
  }

  overrule(): void {
    this.edit((work) => work.overrule());
  }

  openFiles(files: JobFile[]): void {
    const { report } = this;
    const question = report && files.length === 1 && files[0] && questionFor(report, files[0]);
    if (question) this.supply("new", question.id, files);
    else this.takeFiles(files);
  }

  private takeFiles(files: JobFile[]): void {
    const { origin } = this;
    this.receive((work) => work.openFiles(files));
    const { text, activeFile } = this;
    const message = areSavepoint(files)
      ? text.tookSavepoint(files[0]?.name ?? "")
      : text.openedHere(activeFile.name, files.length);
    if (this.origin === origin) this.offerUndo(message);
    this.revealsJob = files.length > 1;
  }

  get canChooseFile(): boolean {
    return this.host.chooseFiles !== undefined;
  }

  /** Lets the user pick the file that a question asks for. */
  chooseFileFor(side: "old" | "new", id: string): void {
    const { origin } = this;
    this.attempt(async () => {
      const files = (await this.host.chooseFiles?.()) ?? [];
      if (files.length > 0 && this.origin === origin) this.supply(side, id, files);
    });
  }

  travel(direction: Direction): void {
    this.edit((work) => work.travel(direction));
  }

  /** Changes what is shown, but not the job. */
  show(change: Pick<Showing, "active" | "view">): void {
    this.work.show(change);
    this.catchUp();
  }

  /** Shows another of the program's jobs. */
  pick(choice: Pick<Showing, "entry" | "job">): void {
    this.turnTo(choice);
    this.refresh();
  }

  select(change: Selection): void {
    const needsLists = change.edge !== undefined && { hidesLists: false };
    this.work.show({ selection: { ...this.selection, ...change, ...needsLists } });
    this.catchUp();
  }

  hover(span: Span | undefined): void {
    this.highlight = this.spansAreCurrent ? (span ?? this.reveal?.span) : undefined;
    this.host.requestUpdate();
  }

  goTo(span: Span | undefined, takesFocus = false): void {
    const active = this.workspace.files.findIndex(({ name }) => name === span?.file);
    this.reveal = span && { span, takesFocus };
    this.highlight = span;
    this.show(active < 0 ? {} : { active });
  }

  moveCursor(offset: number, line: number): void {
    if (!this.job || !this.spansAreCurrent) return;
    const operator = operatorAt(this.job, { file: this.activeFile.name, offset, line });
    if (operator === this.selection.operator && !this.highlight) return;
    this.highlight = this.reveal = undefined;
    this.select({ operator });
  }

  /** `base` is what the fix was computed from. A fix for older text would damage the new. */
  async applyFix(fix: Fix, base: JobFile[] | undefined): Promise<void> {
    const before = this.workspace.files;
    // The button of a fix that was just applied stays until the next result.
    if (this.isFixing || (base !== before && this.busy && this.notice?.action)) return;
    if (base !== before) return this.notify({ message: this.text.fixOutdated, isError: true });
    this.isFixing = true;
    const files = await engine.call("applyFix", [before, fix]).finally(() => {
      this.isFixing = false;
    });
    if (this.workspace.files !== before) return this.host.requestUpdate();
    const active = files.findIndex(({ name }) => name === fix.edits[0]?.span.file);
    const selection = { function: this.functionIndex, unfolded: this.selection.unfolded };
    this.work.show({ view: this.view, selection });
    this.change(this.text.applied(fix.message), (work) => {
      work.change({ files, ...(active >= 0 && { active }) });
    });
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.host.requestUpdate();
  }

  /** Runs something that the user asked for, and tells them if it fails. */
  attempt(action: () => Promise<unknown>): void {
    action().catch((error: unknown) => {
      this.notify({ message: explain(error, this.text), isError: true });
    });
  }

  listLength(list: string): number {
    return this.listLengths.get(list) ?? PAGE;
  }

  showMore(list: string): void {
    this.listLengths.set(list, this.listLength(list) * 2);
    this.host.requestUpdate();
  }

  refresh(): void {
    this.notice = undefined;
    this.analyse();
    this.host.requestUpdate();
  }

  private supply(side: "old" | "new", id: string, [file, ...others]: JobFile[]): void {
    if (!file || file.compiled || others.length > 0) {
      this.notify({ message: this.text.needsOneTextFile, isError: true });
    } else this.change(this.text.supplied(file.name), (work) => work.supply(side, id, file));
  }

  private offerUndo(message: string): void {
    this.notify({ message, action: { label: this.text.undo, run: () => this.travel("undo") } });
  }

  /** An edit that may bring another job. */
  private receive(action: (work: Work) => void): void {
    const { job, kept } = this.work;
    this.edit(action);
    if (this.origin !== job) this.host.left?.(job, kept);
  }

  private turnTo({ entry, job }: Pick<Showing, "entry" | "job">): void {
    this.work.show({ entry, job, selection: { unfolded: this.selection.unfolded } });
    this.analysis.turn();
    this.highlight = this.reveal = undefined;
    this.revealsJob = true;
  }

  private startOver(): void {
    this.analysis.startOver();
    this.highlight = this.reveal = undefined;
    this.revealsJob = false;
    this.listLengths.clear();
  }

  /** A large job comes without some details and fixes, which are then fetched for the selection. */
  private focus(): Request["focus"] {
    const { job, jobIndex, selection } = this;
    if (this.view === "closures") {
      return job?.detailed === false ? { job: jobIndex, function: this.functionIndex } : undefined;
    }
    const edge = job?.edges[selection.edge ?? -1];
    if (!edge) return undefined;
    const isIncomplete = !job?.detailed || (!edge.chained && !edge.fixes);
    const wasFocused = this.analysis.newest?.focus?.edge === selection.edge;
    return isIncomplete || wasFocused ? { job: jobIndex, edge: selection.edge } : undefined;
  }

  private analyse(): void {
    this.analysis.ask({ ...this.request(), focus: this.focus() }, this.workspace);
  }

  /** Asks for whatever the view needs beyond the result, once that is up to date. */
  private catchUp(): void {
    const { analysis, generation, workspace } = this;
    const [focus, { pinned, view }] = [this.focus(), workspace];
    this.host.requestUpdate();
    if (analysis.busy || !analysis.shown) return;
    if (focus && JSON.stringify(focus) !== JSON.stringify(analysis.newest?.focus)) this.analyse();
    if (view === "compare" && pinned)
      this.comparison.ask({ pinned, now: analysis.shown, generation });
  }

  private analysed(before: Result | undefined): void {
    const { newest, shown, busy } = this.analysis;
    if (!newest || !shown) return;
    if (before && before !== shown) this.followSelection(before, shown);
    if (!newest.own.partial && newest.entries.length > 0) this.holdPick(newest);
    this.host.reported?.(newest.whole);
    if (busy) return;
    const answers = underStableIds(this.workspace.options, newest.whole);
    if (answers) {
      this.work.show({ options: { ...this.workspace.options, ...answers } });
      this.analyse();
    }
    const span = this.revealsJob && this.job && homeOf(this.job);
    if (span && this.spansAreCurrent) this.goTo(span);
    this.revealsJob = false;
    if (this.workspace.options !== this.origin.given) this.analysis.tryOptions();
    this.catchUp();
  }

  private followSelection(before: Result, after: Result): void {
    const { selection } = this;
    if ((selection.edge ?? selection.operator ?? selection.function) === undefined) return;
    const [from, to] = [before, after].map(({ own, job, request: { files } }) => {
      const drawn = own.jobs[job];
      return drawn && { job: drawn, files };
    });
    const { unfolded, hidesLists } = selection;
    const followed = from && to ? follow(selection, from, to) : { unfolded, hidesLists };
    this.work.show({ selection: followed });
  }

  /** The job on show stays on show, though the user never picked it. */
  private holdPick({ narrowing: { main: entry }, job }: Result): void {
    const { workspace } = this;
    if (entry !== workspace.entry || job !== (workspace.job ?? 0)) this.work.show({ entry, job });
  }
}
