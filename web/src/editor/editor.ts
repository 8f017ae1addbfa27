import { setDiagnostics, type Diagnostic as Underline } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, placeholder, type ViewUpdate } from "@codemirror/view";
import type { Diagnostic, Span } from "joblens/core";
import { difference } from "../state/spans.ts";
import type { Editor, EditorEvents, EditorInput } from "./contract.ts";
import { basics, languageOf } from "./extensions.ts";
import { highlightField, setHighlight } from "./highlight.ts";
import { undoKeys } from "./undo-keys.ts";

const MAX_UNDERLINES = 500;
const FROM_PAGE = "joblens";
/** Keystrokes that follow each other sooner than this are undone together. */
const TYPING_PAUSE_MS = 1000;

export class CodeEditor implements Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private readonly language = new Compartment();
  private readonly wording = new Compartment();
  private shown: Partial<EditorInput> = {};
  private text = "";
  /** The user has changed the text since the page last showed one. */
  private isAhead = false;
  private lastKeystroke: { at: number; head: number } | undefined;

  constructor(
    parent: HTMLElement,
    private readonly events: EditorEvents,
  ) {
    this.view = new EditorView({ parent, root: parent.getRootNode() as ShadowRoot });
  }

  show(input: EditorInput): void {
    const { workspace, file } = this.shown;
    // A file is renamed under the cursor when its text becomes another job.
    const isSameFile =
      input.file.name === file?.name || (this.isAhead && input.file.text === this.text);
    if (input.workspace !== workspace || !isSameFile) this.switchFile(input);
    this.isAhead = false;
    const before = this.shown;
    this.shown = input;
    if (input.file.text !== this.text) this.replaceText(input);
    this.configure(input, before);
    if (input.diagnostics && input.diagnostics !== before.diagnostics) {
      this.view.dispatch(setDiagnostics(this.view.state, this.underlines(input.diagnostics)));
    }
    if (input.highlight !== before.highlight) {
      this.view.dispatch({ effects: setHighlight.of(this.rangeOf(input.highlight)) });
    }
    const target = input.reveal !== before.reveal && this.rangeOf(input.reveal?.span);
    if (target) {
      const { top } = this.view.lineBlockAt(target.from);
      const { scrollTop, clientHeight } = this.view.scrollDOM;
      const isInView = top >= scrollTop && top < scrollTop + clientHeight - 40;
      const effects = EditorView.scrollIntoView(target.from, {
        y: isInView ? "nearest" : "center",
      });
      this.view.dispatch({ selection: { anchor: target.from }, effects });
      if (input.reveal?.takesFocus) this.view.focus();
    }
  }

  private switchFile({ workspace, file }: EditorInput): void {
    if (workspace !== this.shown.workspace) this.states.clear();
    else if (this.shown.file) this.states.set(this.shown.file.name, this.view.state);
    const extensions = [
      basics,
      highlightField,
      undoKeys((direction) => this.events.travelled(direction)),
      this.language.of([]),
      this.wording.of([]),
      EditorView.updateListener.of((update) => this.updated(update)),
    ];
    const state = this.states.get(file.name) ?? EditorState.create({ doc: file.text, extensions });
    this.view.setState(state);
    const showCursor = EditorView.scrollIntoView(state.selection.main.head, { y: "center" });
    this.view.scrollDOM.scrollTo(0, 0);
    this.view.dispatch({
      effects: [setHighlight.of(undefined), ...(this.states.has(file.name) ? [showCursor] : [])],
    });
    this.text = state.doc.toString();
    this.shown = { reveal: this.shown.reveal };
  }

  /** A fix or an undo arrives as new text. The cursor goes to where that differs. */
  private replaceText({ file, changedAt }: EditorInput): void {
    const changes = difference(this.text, file.text, changedAt);
    this.view.dispatch({
      changes,
      selection: { anchor: changes.from + changes.insert.length },
      annotations: Transaction.userEvent.of(FROM_PAGE),
      effects: EditorView.scrollIntoView(changes.from, { yMargin: 60 }),
    });
  }

  private configure(input: EditorInput, before: Partial<EditorInput>): void {
    const language = languageOf(input.file);
    if (this.language.get(this.view.state) !== language) {
      this.view.dispatch({ effects: this.language.reconfigure(language) });
    }
    if (input.phrases === before.phrases) return;
    const wording: Extension = [
      EditorState.phrases.of(input.phrases),
      EditorView.contentAttributes.of({ "aria-label": input.label, tabindex: "0" }),
      placeholder(input.placeholder),
    ];
    this.view.dispatch({ effects: this.wording.reconfigure(wording) });
  }

  private updated(update: ViewUpdate): void {
    const { docChanged, transactions, state } = update;
    const has = (event: string) => transactions.some((each) => each.isUserEvent(event));
    if (docChanged) {
      this.text = state.doc.toString();
      if (!has(FROM_PAGE)) this.report(update, has("input.type") || has("delete"));
    } else if (has("select")) {
      const { head } = state.selection.main;
      this.events.cursorMoved(head, state.doc.lineAt(head).number);
    }
  }

  private report({ changes, startState, state }: ViewUpdate, isKeystroke: boolean): void {
    // Of several ranges, as from "replace all", the text between is kept, so only one counts.
    let replaced = { from: 0, to: 0 };
    changes.iterChangedRanges((from, to) => {
      if (to - from >= replaced.to - replaced.from) replaced = { from, to };
    });
    const [last, at, { empty, head }] = [this.lastKeystroke, Date.now(), startState.selection.main];
    const continues = isKeystroke && empty && head === last?.head && at - last.at < TYPING_PAUSE_MS;
    this.lastKeystroke = isKeystroke ? { at, head: state.selection.main.head } : undefined;
    this.isAhead = true;
    this.events.edited({ text: this.text, replaced, continues });
  }

  private rangeOf(span: Span | undefined) {
    if (!span || span.file !== this.shown.file?.name) return undefined;
    const { length } = this.view.state.doc;
    return { from: Math.min(span.start, length), to: Math.min(span.end, length) };
  }

  private underlines(diagnostics: Diagnostic[]): Underline[] {
    const underlines = diagnostics.flatMap(({ spans, severity, message, fixes }): Underline[] => {
      const range = this.rangeOf(spans[0]);
      if (!range) return [];
      // A squiggle under a whole anonymous class would hide the code.
      const to = Math.min(range.to, this.view.state.doc.lineAt(range.from).to);
      const actions = fixes.map((fix) => ({
        name: fix.message,
        apply: () => this.events.fixChosen(fix),
      }));
      const level = severity === "note" ? "info" : severity;
      return [{ from: range.from, to, severity: level, message, actions }];
    });
    return underlines.slice(0, MAX_UNDERLINES);
  }
}
