/** A workspace, its results, and what the user has selected in them. Every view draws from it. */
import type {
  CleanerLevel,
  CompareRequest,
  Comparison,
  Fix,
  Job,
  Language,
  Report,
  Request,
  SourceFile,
  Span,
} from "joblens/core";
import type { Reveal } from "../editor/contract.ts";
import { engine } from "../engine/engine.ts";
import { Latest } from "../engine/latest.ts";
import { explain, type Strings, strings } from "../i18n/index.ts";
import { mostTellingFunction, mostTellingView } from "./first-look.ts";
import { operatorAt, replacesMostOf } from "./spans.ts";
import { type Options, requestFor, type View, type Workspace, workspaceOf } from "./workspace.ts";

export interface Selection {
  edge?: number;
  operator?: number;
  function?: number;
  level?: CleanerLevel;
  /** The cleaner's step that is shown. Left out, the drawing shows the end result. */
  step?: number;
  /** The lists beside the drawing are put away, to give it their room. */
  hidesLists?: boolean;
  /** The Chains view shows subtasks and slots. */
  unfolded?: boolean;
}

export interface Notice {
  message: string;
  isError?: boolean;
  action?: { label: string; run(): void };
}

export interface SessionHost {
  requestUpdate(): void;
  /** The user changed something. `content` is false for a mere change of tab. */
  edited?(content: boolean): void;
  reported?(report: Report): void;
}

const PAGE = 40;

export class Session {
  workspace: Workspace = workspaceOf([{ name: "Job.java", text: "" }]);
  language: Language = "en";
  editable = true;
  selection: Selection = {};
  /** The code that belongs to what is hovered or selected. */
  highlight: Span | undefined;
  /** A new object each time that the editor should go to a span. */
  reveal: Reveal | undefined;
  notice: Notice | undefined;
  /** Counts the workspaces opened. Undo history does not reach across them. */
  opened = 0;
  /** Counts the unrelated jobs shown, opened or pasted. Zoom and the last good graph don't last. */
  generation = 0;

  readonly analysis = new Latest<{ request: Request; generation: number }, Report>(
    ({ request }) => engine.call("analyze", request),
    () => this.analysed(),
  );
  readonly comparison = new Latest<CompareRequest, Comparison>(
    (request) => engine.call("compare", request),
    () => this.compared(),
  );
  /** The comparison that is shown, which stays while the text does not parse. */
  shownComparison: { question: CompareRequest; result: Comparison } | undefined;
  /** The options that an example came with, which a job pasted over it must not inherit. */
  exampleOptions: Options | undefined;
  private lastGood: Report | undefined;
  private readonly listLengths = new Map<string, number>();

  constructor(private readonly host: SessionHost) {}

  get text(): Strings {
    return strings[this.language];
  }

  /** The newest report, whose diagnostics are shown. */
  get report(): Report | undefined {
    return this.analysis.answer?.result;
  }

  /** The text does not parse, so an earlier report is drawn. */
  get stale(): boolean {
    return this.lastGood !== undefined && this.lastGood !== this.report;
  }

  /** The report whose jobs are drawn. */
  get shown(): Report | undefined {
    return this.lastGood ?? this.report;
  }

  get jobIndex(): number {
    const index = this.workspace.job ?? 0;
    return index < (this.shown?.jobs.length ?? 0) ? index : 0;
  }

  get job(): Job | undefined {
    return this.shown?.jobs[this.jobIndex];
  }

  get view(): View {
    return this.workspace.view ?? mostTellingView(this.job);
  }

  get activeFile(): SourceFile {
    return this.workspace.files[this.workspace.active] ?? { name: "", text: "" };
  }

  /** The selected function, else the most telling one. */
  get functionIndex(): number {
    const functions = this.job?.functions ?? [];
    const selected = this.selection.function ?? functions.length;
    return selected < functions.length ? selected : mostTellingFunction(functions);
  }

  /** The spans of what is drawn fit the text in the editor. */
  get spansAreCurrent(): boolean {
    return !this.stale && this.analysis.answer?.question.request.files === this.workspace.files;
  }

  request(): Request {
    return requestFor(this.workspace, this.language);
  }

  open(workspace: Workspace): void {
    this.workspace = workspace;
    this.opened++;
    this.notice = undefined;
    this.shownComparison = undefined;
    this.startOver();
    this.refresh();
  }

  setLanguage(language: Language): void {
    if (language === this.language) return;
    this.language = language;
    if (this.opened > 0) this.refresh();
  }

  /** Changes files, options or the pinned version. */
  edit(change: Partial<Workspace>): void {
    this.workspace = { ...this.workspace, ...change };
    this.highlight = this.reveal = undefined;
    this.host.edited?.(true);
    this.refresh();
  }

  setOptions(change: Options): void {
    this.edit({ options: { ...this.workspace.options, ...change } });
  }

  setText(text: string): void {
    const { files, active } = this.workspace;
    const isNewJob = files.length === 1 && replacesMostOf(this.activeFile.text, text);
    if (isNewJob) this.startOver();
    const keepsView = !isNewJob || this.workspace.view === "compare";
    this.edit({
      files: files.with(active, { name: this.activeFile.name, text }),
      ...(isNewJob && this.workspace.options === this.exampleOptions && { options: {} }),
      ...(!keepsView && { view: undefined }),
    });
  }

  /** Changes what is shown, but not the job. */
  show(change: Pick<Partial<Workspace>, "active" | "job" | "view">): void {
    if (change.job !== undefined && change.job !== this.jobIndex) this.selection = {};
    this.workspace = { ...this.workspace, ...change };
    this.host.edited?.(false);
    if (change.view === "compare") this.compare();
    this.select({});
  }

  select(change: Selection): void {
    const needsLists = change.edge !== undefined;
    this.selection = { ...this.selection, ...change, ...(needsLists && { hidesLists: false }) };
    if (this.lacksDetails()) this.analyse();
    this.host.requestUpdate();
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

  /** Shows the code that builds the job, which in a project could be in any file. */
  goToJob(): void {
    const span = this.job?.operators.findLast((each) => each.span)?.span;
    if (span && this.spansAreCurrent) this.goTo(span);
  }

  moveCursor(offset: number, line: number): void {
    if (!this.job || !this.spansAreCurrent) return;
    const operator = operatorAt(this.job, { file: this.activeFile.name, offset, line });
    if (operator === this.selection.operator && !this.highlight) return;
    this.highlight = this.reveal = undefined;
    this.select({ operator });
  }

  /** `base` is what the fix was computed from. A fix for older text would damage the new. */
  async applyFix(fix: Fix, base: SourceFile[] | undefined): Promise<void> {
    const before = this.workspace.files;
    if (base !== before) return this.notify({ message: this.text.fixOutdated, isError: true });
    const files = await engine.call("applyFix", [before, fix]);
    if (this.workspace.files !== before) return;
    const active = files.findIndex(({ name }) => name === fix.edits[0]?.span.file);
    this.selection = { function: this.functionIndex };
    this.change(this.text.applied(fix.message), {
      files,
      view: this.view,
      ...(active >= 0 && { active }),
    });
  }

  /** An edit with a notice that offers to undo it, until the next edit. */
  change(message: string, change: Partial<Workspace>): void {
    const before = this.workspace;
    this.edit(change);
    const run = () => this.edit({ pinned: undefined, ...before });
    this.notify({ message, action: { label: this.text.undo, run } });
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

  showPartialResult(): void {
    this.lastGood = undefined;
    this.shownComparison = this.comparison.answer;
    this.host.requestUpdate();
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
    if (this.workspace.view === "compare") this.compare();
    this.host.requestUpdate();
  }

  private startOver(): void {
    this.generation++;
    this.lastGood = this.highlight = this.reveal = undefined;
    this.selection = {};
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
    const wasFocused = this.analysis.answer?.question.request.focus?.edge === selection.edge;
    return isIncomplete || wasFocused ? { job: jobIndex, edge: selection.edge } : undefined;
  }

  private lacksDetails(): boolean {
    const [focus, asked] = [this.focus(), this.analysis.answer?.question.request.focus];
    return focus !== undefined && JSON.stringify(focus) !== JSON.stringify(asked);
  }

  private analyse(): void {
    const request = { ...this.request(), focus: this.focus() };
    this.analysis.ask({ request, generation: this.generation });
  }

  private compare(): void {
    const { pinned } = this.workspace;
    const language = this.language;
    if (!pinned) return;
    this.comparison.ask({ old: requestFor(pinned, language), new: this.request(), language });
  }

  private compared(): void {
    const { answer } = this.comparison;
    if (!answer?.result.new.partial || !this.lastGood) this.shownComparison = answer;
    this.host.requestUpdate();
  }

  private analysed(): void {
    const { answer, error, busy } = this.analysis;
    if (answer && !error && answer.question.generation === this.generation) {
      const report = answer.result;
      if (!report.partial) this.lastGood = report.jobs.length > 0 ? report : undefined;
      this.host.reported?.(report);
      if (!busy && this.lacksDetails()) this.analyse();
    }
    this.host.requestUpdate();
  }
}
