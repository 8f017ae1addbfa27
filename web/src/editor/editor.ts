import { isolateHistory } from "@codemirror/commands";
import { setDiagnostics, type Diagnostic as Underline } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, placeholder, type ViewUpdate } from "@codemirror/view";
import type { Diagnostic, Span } from "joblens/core";
import { difference } from "../state/spans.ts";
import type { Editor, EditorEvents, EditorInput } from "./contract.ts";
import { basics, languageOf } from "./extensions.ts";
import { highlightField, setHighlight } from "./highlight.ts";

const MAX_UNDERLINES = 500;
const FROM_PAGE = "joblens";

export class CodeEditor implements Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private readonly language = new Compartment();
  private readonly wording = new Compartment();
  private shown: Partial<EditorInput> = {};
  private text = "";

  constructor(
    parent: HTMLElement,
    private readonly events: EditorEvents,
  ) {
    this.view = new EditorView({ parent, root: parent.getRootNode() as ShadowRoot });
  }

  show(input: EditorInput): void {
    const { workspace, file } = this.shown;
    if (input.workspace !== workspace || input.file.name !== file?.name) this.switchFile(input);
    const before = this.shown;
    this.shown = input;
    if (input.file.text !== this.text) this.replaceText(input.file.text);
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

  /** A fix arrives as new text. It becomes one small step of the undo history. */
  private replaceText(text: string): void {
    const changes = difference(this.text, text);
    this.view.dispatch({
      changes,
      annotations: [isolateHistory.of("full"), Transaction.userEvent.of(FROM_PAGE)],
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

  private updated({ docChanged, transactions, state }: ViewUpdate): void {
    const has = (event: string) => transactions.some((each) => each.isUserEvent(event));
    if (docChanged) {
      this.text = state.doc.toString();
      if (!has(FROM_PAGE)) this.events.edited(this.text);
    } else if (has("select")) {
      const { head } = state.selection.main;
      this.events.cursorMoved(head, state.doc.lineAt(head).number);
    }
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
