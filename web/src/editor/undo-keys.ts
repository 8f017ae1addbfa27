import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type Direction, directionOf } from "../state/undo.ts";

const MENU_ITEMS: Record<string, Direction> = { historyUndo: "undo", historyRedo: "redo" };

/** Hands the keys for undo and redo, and the items of the browser's menu, to the page. */
export function undoKeys(travel: (direction: Direction) => void): Extension {
  const handle = (direction: Direction | undefined) => {
    if (direction) travel(direction);
    return direction !== undefined;
  };
  return EditorView.domEventHandlers({
    keydown: (event) => handle(directionOf(event)),
    beforeinput: ({ inputType }) => handle(MENU_ITEMS[inputType]),
  });
}
