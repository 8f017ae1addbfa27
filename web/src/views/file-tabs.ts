import { html } from "lit";
import type { Session } from "../state/session.ts";
import { field, select } from "./controls.ts";
import { fileLabel } from "./labels.ts";

const MAX_TABS = 6;

/** Tabs for a few files, and a list for a project. A file that was not read has none. */
export function fileTabs(session: Session) {
  const { files, active } = session.workspace;
  const shown = [...files.entries()].filter(([at, { unread }]) => !unread || at === active);
  if (shown.length > MAX_TABS) {
    const choices = shown.map(([at, { name }]) => {
      const label = fileLabel(files, name);
      return [`${at}`, label === name ? name : `${label} — ${name}`] as const;
    });
    const chosen = (index: string) => session.show({ active: Number(index) });
    const label = `${session.text.files} (${shown.length})`;
    return field(label, select(choices, `${active}`, chosen), "grow");
  }
  return html`<div class="tabs files" role="group" aria-label=${session.text.files}>
    ${shown.map(
      ([index, { name }]) => html`<button
        type="button"
        title=${name}
        aria-current=${index === active}
        @click=${() => session.show({ active: index })}
      >
        ${fileLabel(files, name)}
      </button>`,
    )}
  </div>`;
}
