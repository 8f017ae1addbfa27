import type { Session } from "../state/session.ts";
import { directionOf } from "../state/undo.ts";

/** For a control that its own action removes: the focus goes to the results, and is not lost. */
export function passFocusOn(event: Event): void {
  const root = (event.currentTarget as Element).getRootNode() as ParentNode;
  root.querySelector<HTMLElement>("#results")?.focus({ preventScroll: true });
}

/** Ctrl+Z outside the editor. A text field keeps its own undo, and a dialog hides the work. */
export function undoOnKey(session: Session, event: KeyboardEvent): void {
  const direction = directionOf(event);
  const [target] = event.composedPath();
  const isElsewhere = target instanceof Element && target.closest("input, textarea, dialog");
  if (!direction || isElsewhere || event.defaultPrevented) return;
  event.preventDefault();
  session.travel(direction);
}
