import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../define.ts";
import type { Editor, EditorInput } from "../editor/contract.ts";
import { loadPart } from "../parts.ts";
import type { Result } from "../state/analysis.ts";
import type { Session } from "../state/session.ts";
import { button } from "./controls.ts";

/** Loads the editor's script, and keeps the editor in step with the session. */
class EditorHost extends LitElement {
  /** The session changes in place, so each assignment counts as a change. */
  @property({ attribute: false, hasChanged: () => true }) session!: Session;
  @state() private failed = false;
  private editor: Editor | undefined;
  /** The text that the underlined diagnostics, and so their fixes, belong to. */
  private base: EditorInput["file"][] | undefined;
  /** Kept, since the editor underlines anew whenever it is given another list. */
  private underlined: { result?: Result; diagnostics?: EditorInput["diagnostics"] } = {};

  protected override createRenderRoot() {
    return this;
  }

  protected override firstUpdated(): void {
    void this.load();
  }

  private async load(): Promise<void> {
    const createEditor = await loadPart("editor").catch(() => undefined);
    this.failed = !createEditor;
    const session = this.session;
    this.editor = createEditor?.(this, {
      edited: (change) => session.type(change),
      travelled: (direction) => session.travel(direction),
      cursorMoved: (offset, line) => session.moveCursor(offset, line),
      fixChosen: (fix) => session.attempt(() => session.applyFix(fix, this.base)),
    });
    this.requestUpdate();
  }

  protected override render() {
    const { text } = this.session;
    if (!this.failed) return nothing;
    return html`<p class="banner">
      ${text.couldNotLoad("editor.js")} ${button(text.retry, () => this.load(), "link")}
    </p>`;
  }

  protected override updated(): void {
    const { text, workspace, analysis, opened, activeFile, highlight, reveal } = this.session;
    const isCurrent = analysis.newest?.request.files === workspace.files;
    if (isCurrent) this.base = workspace.files;
    if (isCurrent && this.underlined.result !== analysis.newest) {
      this.underlined = { result: analysis.newest, diagnostics: this.session.diagnostics };
    }
    this.editor?.show({
      workspace: opened,
      file: activeFile,
      changedAt: this.session.typedAt,
      label: text.editorLabel,
      placeholder: text.placeholder,
      phrases: text.editorPhrases,
      diagnostics: isCurrent ? this.underlined.diagnostics : undefined,
      highlight,
      reveal,
    });
  }
}

define("joblens-editor", EditorHost);

export function editor(session: Session) {
  return html`<joblens-editor .session=${session}></joblens-editor>`;
}
