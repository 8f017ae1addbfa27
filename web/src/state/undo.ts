const MAX_STEPS = 200;
/** In characters. Each step holds its own copy of a file, which may be large. */
const MAX_SIZE = 30_000_000;

export type Direction = "undo" | "redo";

export function directionOf(event: KeyboardEvent): Direction | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // On a keyboard without Latin letters, the key's place counts.
  const letter = /^[ -~]$/.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace("Key", "");
  if (letter === "Z") return event.shiftKey ? "redo" : "undo";
  return letter === "Y" && event.ctrlKey ? "redo" : undefined;
}

/** Two stacks of steps. Taking a step gives the one that would reverse it. */
export class UndoHistory<Step extends { size: number }> {
  private readonly stacks: Record<Direction, Step[]> = { undo: [], redo: [] };

  push(step: Step): void {
    const { undo, redo } = this.stacks;
    redo.length = 0;
    undo.push(step);
    const size = () => undo.reduce((sum, each) => sum + each.size, 0);
    while (undo.length > MAX_STEPS || (undo.length > 1 && size() > MAX_SIZE)) undo.shift();
  }

  travel(direction: Direction, take: (step: Step) => Step): void {
    const step = this.stacks[direction].pop();
    if (step) this.stacks[direction === "undo" ? "redo" : "undo"].push(take(step));
  }
}
