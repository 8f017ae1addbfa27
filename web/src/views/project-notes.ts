/** What the report says about the input as a whole: its settings, guessed encodings, and what was skipped. */
import type { Skipped } from "joblens/core";
import { html, nothing } from "lit";
import type { Session } from "../state/session.ts";
import { baseName } from "../state/workspace.ts";
import { paged, prose } from "./controls.ts";
import { breakable } from "./names.ts";

function group(session: Session, title: string, names: string[]) {
  const { items, more } = paged(session, `project ${title}`, names);
  return html`<p>${prose(title)}</p>
    <ul>${items.map((name) => html`<li><code>${breakable(name)}</code></li>`)}</ul>
    ${more}`;
}

function groupsBy<Item>(items: Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const keys = [...new Set(items.map(keyOf))];
  return keys.map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

function nameOf({ entry, file }: Skipped): string {
  return entry && file ? `${entry} (${file})` : (entry ?? file);
}

export function projectNotes(session: Session) {
  const { text, shown, report, workspace, view } = session;
  if (!shown || view === "compare") return nothing;
  const { configurationFiles, guessedEncodings } = shown;
  // What is shown is on one entry, and knows nothing of the other main classes.
  const mains = (report ?? shown).skipped.filter(({ entry }) => entry);
  const listed = [...mains, ...shown.skipped.filter(({ entry }) => !entry)];
  // For a lone file without a job, the view says the same.
  const skipped = shown.jobs.length > 0 || workspace.files.length > 1 ? listed : [];
  const hasProjectFile =
    shown.input === "java" && workspace.files.some(({ name }) => baseName(name) === "joblens.json");
  const summary = [
    skipped.length > 0 ? text.skippedCount(skipped.length) : [],
    guessedEncodings.length > 0 ? text.guessedCount(guessedEncodings.length) : [],
    configurationFiles.map(text.settingsFrom),
    hasProjectFile ? text.runsAsListed : [],
  ].flat();
  if (summary.length === 0) return nothing;
  if (skipped.length + guessedEncodings.length === 0) {
    return html`<p class="project-notes">${summary.join(" · ")}</p>`;
  }
  return html`<details class="project-notes">
    <summary>${summary.join(" · ")}</summary>
    <div role="group" tabindex="0" aria-label=${summary.join(", ")}>
      ${groupsBy(skipped, ({ reason }) => reason).map(([reason, all]) =>
        group(session, reason, all.map(nameOf)),
      )}
      ${groupsBy(guessedEncodings, ({ encoding }) => encoding).map(([encoding, all]) =>
        group(
          session,
          text.guessedAs(encoding),
          all.map(({ file }) => file),
        ),
      )}
    </div>
  </details>`;
}
