/** What the page knows of the editor, which is a script of its own. */
import type { Diagnostic, Fix, SourceFile, Span } from "joblens/core";
import type { Direction } from "../state/undo.ts";
import type { TextChange } from "../state/work.ts";

export interface EditorEvents {
  edited(change: TextChange): void;
  /** The page keeps the undo history, since a step of it may be more than text. */
  travelled(direction: Direction): void;
  cursorMoved(offset: number, line: number): void;
  fixChosen(fix: Fix): void;
}

export interface Reveal {
  span: Span;
  takesFocus: boolean;
}

export interface EditorInput {
  /** The cursor is kept for each file, until this changes. */
  workspace: number;
  file: SourceFile;
  /** Where the text has changed, if known. Two texts alone may leave that open. */
  changedAt: number | undefined;
  label: string;
  placeholder: string;
  phrases: Record<string, string>;
  /** Left out while they belong to an older text; the underlines then move along with the edits. */
  diagnostics: Diagnostic[] | undefined;
  highlight: Span | undefined;
  reveal: Reveal | undefined;
}

export interface Editor {
  show(input: EditorInput): void;
}

export type CreateEditor = (parent: HTMLElement, events: EditorEvents) => Editor;
