/** The Compare view with its controls: pinning, and each side's options. */
import type { SourceFile } from "joblens/core";
import { html, nothing } from "lit";
import { areSavepoint } from "../state/job-file.ts";
import { fileNameFor } from "../state/job-text.ts";
import type { Session } from "../state/session.ts";
import { currentSide, pinnedSide, type Side } from "../state/sides.ts";
import type { Work } from "../state/work.ts";
import { tidyFiles, titleOf } from "../state/workspace.ts";
import { compareView } from "../views/compare.ts";
import { button, emptyState } from "../views/controls.ts";
import { passFocusOn } from "../views/keyboard.ts";
import type { Context } from "./context.ts";
import { chosenFiles, readPicked } from "./file-input.ts";
import {
  cleanerField,
  entryField,
  javaField,
  parallelismField,
  releaseField,
  textFields,
} from "./options.ts";

function invitation(session: Session) {
  const { text } = session;
  const pinFiles = (files: SourceFile[]) => {
    const pinned = { files, options: {}, follows: !areSavepoint(files) };
    session.edit((work) => work.change({ pinned }));
  };
  const pin = (event: Event) => {
    passFocusOn(event);
    session.edit((work) => work.pin());
  };
  const paste = (event: Event) => {
    event.preventDefault();
    passFocusOn(event);
    const pasted = String(new FormData(event.target as HTMLFormElement).get("old"));
    pinFiles(tidyFiles([{ name: fileNameFor(pasted), text: pasted }]));
  };
  const open = (kind: "files" | "folder") => (event: Event) => {
    passFocusOn(event);
    session.attempt(async () => {
      const picked = await chosenFiles(kind);
      if (picked.length > 0) pinFiles(await readPicked(session, picked));
    });
  };
  return emptyState(html`<h2>${text.pinTitle}</h2>
    <p>${text.pinHint}</p>
    ${button(text.pin, pin, "primary")}
    <form @submit=${paste}>
      <label>${text.pasteOld}<textarea name="old" rows="3" required spellcheck="false"></textarea></label>
      <button type="submit">${text.useAsOld}</button>
      ${button(text.openOld, open("files"))} ${button(text.openOldFolder, open("folder"))}
    </form>`);
}

function pinActions(session: Session) {
  const { text } = session;
  const action = (label: string, message: string, act: (work: Work) => void) =>
    button(label, (event) => {
      session.change(message, act);
      if (!session.workspace.pinned) passFocusOn(event);
    });
  const canSwap = !areSavepoint(session.workspace.pinned?.files ?? []);
  return html`<div class="row pin-actions">
    ${action(text.pinAgain, text.pinned, (work) => work.pin())}
    ${canSwap ? action(text.swap, text.swapped, (work) => work.swap()) : nothing}
    ${action(text.unpin, text.unpinned, (work) => work.change({ pinned: undefined }))}
  </div>`;
}

function mainFields(context: Context, side: Side) {
  const hasEntries = (side.report?.entries.length ?? 0) > 1 || side.options.main;
  return html`${releaseField(context, side)} ${parallelismField(context, side)}
    ${hasEntries ? entryField(context, side) : nothing}`;
}

export function compareWithControls(context: Context) {
  const { session } = context;
  const { text, workspace } = session;
  if (!workspace.pinned) return invitation(session);
  const old = pinnedSide(session);
  return compareView(session, {
    actions: pinActions(session),
    old: areSavepoint(workspace.pinned.files)
      ? html`<span class="detail">${titleOf(workspace.pinned)}</span>`
      : html`${mainFields(context, old)}
      <details class="old-options">
        <summary class="detail">${text.oldOptions(titleOf(workspace.pinned))}</summary>
        ${old.borrowed ? html`<p class="detail">${text.followsNew}</p>` : nothing}
        <div class="row">
          ${javaField(context, old)} ${cleanerField(context, old)} ${textFields(context, old)}
        </div>
      </details>`,
    new: mainFields(context, currentSide(session)),
  });
}
