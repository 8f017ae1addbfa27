import type { Session } from "../state/session.ts";
import { directionOf } from "../state/undo.ts";

/** The second click of a double click would land on whatever has taken the control's place. */
function ignoreSecondClick(root: Node): void {
  const done = new AbortController();
  const ignore = (event: Event) => {
    if ((event as MouseEvent).detail < 2) return done.abort();
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"]) {
    root.addEventListener(type, ignore, { capture: true, signal: done.signal });
  }
}

/** For a control that its own action removes. The focus goes to `heir`, else to the results. */
export function passFocusOn(event: Event, heir?: HTMLElement | null): void {
  const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
  (heir ?? root.getElementById("results"))?.focus({ preventScroll: true });
  ignoreSecondClick(root);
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
