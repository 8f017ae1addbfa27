/** Marks the code that belongs to what is hovered or selected in a drawing. */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export const setHighlight = StateEffect.define<{ from: number; to: number } | undefined>();

const mark = Decoration.mark({ class: "code-highlight" });

export const highlightField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const effect = effects.findLast((each) => each.is(setHighlight));
    if (!effect?.is(setHighlight)) return marks.map(changes);
    const range = effect.value;
    if (!range || range.from >= range.to) return Decoration.none;
    return Decoration.set(mark.range(range.from, range.to));
  },
  provide: (field) => EditorView.decorations.from(field),
});
