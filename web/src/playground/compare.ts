/** The Compare view with its controls: pinning, and each side's options. */
import { html } from "lit";
import type { Session } from "../state/session.ts";
import { type Options, tidyFiles, type Version } from "../state/workspace.ts";
import { compareView } from "../views/compare.ts";
import { button, emptyState } from "../views/controls.ts";
import type { Context } from "./context.ts";
import { chosenFiles, readPicked } from "./file-input.ts";
import { currentSide, parallelismField, releaseField, type Side } from "./options.ts";

function currentVersion({ workspace: { files, options } }: Session): Version {
  return { files, options };
}

function invitation(session: Session) {
  const { text } = session;
  const pinFiles = (files: Version["files"]) => session.edit({ pinned: { files, options: {} } });
  const paste = (event: Event) => {
    event.preventDefault();
    const pasted = String(new FormData(event.target as HTMLFormElement).get("old"));
    pinFiles(
      tidyFiles([
        { name: pasted.trimStart().startsWith("{") ? "old.json" : "Old.java", text: pasted },
      ]),
    );
  };
  const open = async () => {
    const picked = await chosenFiles("files");
    if (picked.length > 0) pinFiles(await readPicked(session, picked));
  };
  return emptyState(html`<h2>${text.pinTitle}</h2>
    <p>${text.pinHint}</p>
    ${button(text.pin, () => session.edit({ pinned: currentVersion(session) }), "primary")}
    <form @submit=${paste}>
      <label>${text.pasteOld}<textarea name="old" rows="3" required spellcheck="false"></textarea></label>
      <button type="submit">${text.useAsOld}</button>
      ${button(text.openOld, () => session.attempt(open))}
    </form>`);
}

function pinActions(session: Session, pinned: Version) {
  const { text } = session;
  const current = currentVersion(session);
  return html`<div class="row pin-actions">
    ${button(text.pinAgain, () => session.change(text.pinned, { pinned: current }))}
    ${button(text.swap, () => session.edit({ ...pinned, active: 0, pinned: current }))}
    ${button(text.unpin, () => session.change(text.unpinned, { pinned: undefined }))}
  </div>`;
}

export function compareWithControls(context: Context) {
  const { session } = context;
  const { pinned } = session.workspace;
  if (!pinned) return invitation(session);
  const set = (change: Options) =>
    session.edit({ pinned: { ...pinned, options: { ...pinned.options, ...change } } });
  const fields = (side: Side) => [releaseField(context, side), parallelismField(context, side)];
  return compareView(session, {
    actions: pinActions(session, pinned),
    old: fields({ options: pinned.options, report: session.shownComparison?.result.old, set }),
    new: fields(currentSide(context)),
  });
}
