import { html, nothing } from "lit";
import { type Lesson, TOPICS } from "../gallery/lessons.ts";
import type { ListedDraft } from "../state/draft-keeper.ts";
import { blankWorkspace } from "../state/workspace.ts";
import { button, iconButton, prose } from "../views/controls.ts";
import type { Context } from "./context.ts";

function opener({ session, showDialog }: Context, open: () => unknown) {
  return () => {
    showDialog(undefined);
    session.attempt(async () => open());
  };
}

function lessonItem(context: Context, lesson: Lesson) {
  const { library, session } = context;
  return html`<li>
    <button
      type="button"
      class="entry"
      aria-current=${lesson === library.lesson && library.draftId === undefined}
      @click=${opener(context, () => library.openLesson(lesson))}
    >
      <span>${prose(lesson[session.language].title)}</span>
    </button>
  </li>`;
}

function draftItem(context: Context, { id, title, savedAt, isUnsaved }: ListedDraft) {
  const { library, session } = context;
  const { text } = session;
  const when = new Date(savedAt).toLocaleString(text.locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const remove = async () => {
    if (!confirm(text.confirmDeletion(title))) return;
    await library.keeper.delete(id, session.origin);
    await showGallery(context);
  };
  return html`<li class="draft">
    <button
      type="button"
      class="entry"
      aria-current=${id === library.draftId}
      @click=${opener(context, () => library.openDraft(id))}
    >
      <span>${title}</span>
      <span class="detail ${isUnsaved ? "tone-error" : ""}">${isUnsaved ? text.onlyInThisTab : when}</span>
    </button>
    ${iconButton("cross", text.deleteDraft(title), () => session.attempt(remove))}
  </li>`;
}

export async function showGallery(context: Context): Promise<void> {
  const { library, session } = context;
  const { text } = session;
  const drafts = await library.keeper.list();
  const topic = (name: keyof typeof TOPICS) =>
    html`<h3>${text.topics[name]}</h3>
      <ul>${TOPICS[name].map((lesson) => lessonItem(context, lesson))}</ul>`;
  const startBlank = () => library.openAsNewDraft(blankWorkspace());
  context.showDialog({
    title: text.examplesAndDrafts,
    isWide: true,
    content: () => html`<div class="gallery">
      <div>
        ${topic("start")}
        <h3>${text.drafts}</h3>
        ${drafts.length === 0 ? html`<p class="detail">${text.noDrafts}</p>` : nothing}
        <ul>${drafts.map((draft) => draftItem(context, draft))}</ul>
        ${button(text.newDraft, opener(context, startBlank))}
      </div>
      <div>${topic("chaining")} ${topic("types")}</div>
      <div>${topic("closures")}</div>
    </div>`,
  });
}
