import { html } from "lit";

type Item = readonly [label: string, run: () => void];

function menuOf(event: Event): HTMLDetailsElement {
  return event.currentTarget as HTMLDetailsElement;
}

function close(menu: HTMLDetailsElement): void {
  menu.open = false;
  menu.querySelector("summary")?.focus();
}

/** A disclosure with buttons in it, which the keyboard can work without further help. */
export function menu(label: unknown, items: Item[]) {
  const choose = (event: Event, run: () => void) => {
    close((event.target as Element).closest("details") as HTMLDetailsElement);
    run();
  };
  return html`<details
    class="menu"
    name="menu"
    @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close(menuOf(event))}
  >
    <summary>${label}</summary>
    <div>
      ${items.map(
        ([text, run]) =>
          html`<button type="button" class="entry" @click=${(event: Event) => choose(event, run)}>
            ${text}
          </button>`,
      )}
    </div>
  </details>`;
}

/** Closes the menus that an event, such as a click, happened outside of. */
export function closeOtherMenus(event: Event): void {
  const root = event.currentTarget as Element;
  for (const each of root.querySelectorAll<HTMLDetailsElement>(".menu[open]")) {
    if (!event.composedPath().includes(each)) each.open = false;
  }
}
