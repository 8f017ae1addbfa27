import { html, nothing } from "lit";
import { type Lesson, TOPICS } from "../gallery/lessons.ts";
import { type DraftSummary, listDrafts } from "../state/drafts.ts";
import { workspaceOf } from "../state/workspace.ts";
import { button, iconButton, prose } from "../views/controls.ts";
import type { Context } from "./context.ts";

function opener({ session, showDialog }: Context, open: () => void) {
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

function draftItem(context: Context, { id, title, savedAt }: DraftSummary) {
  const { library, session } = context;
  const { text } = session;
  const when = new Date(savedAt).toLocaleString(text.locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const remove = () => {
    if (!confirm(`${text.deleteDraft(title)}?`)) return;
    library.delete(id);
    showGallery(context);
  };
  return html`<li class="draft">
    <button
      type="button"
      class="entry"
      aria-current=${id === library.draftId}
      @click=${opener(context, () => library.openDraft(id))}
    >
      <span>${title}</span> <span class="detail">${when}</span>
    </button>
    ${iconButton("cross", text.deleteDraft(title), remove)}
  </li>`;
}

export function showGallery(context: Context): void {
  const { library, session } = context;
  const { text } = session;
  library.save();
  const drafts = listDrafts();
  const topic = (name: keyof typeof TOPICS) =>
    html`<h3>${text.topics[name]}</h3>
      <ul>${TOPICS[name].map((lesson) => lessonItem(context, lesson))}</ul>`;
  const startBlank = () => library.openAsNewDraft(workspaceOf([{ name: "Job.java", text: "" }]));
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
      <div>${topic("chaining")}</div>
      <div>${topic("closures")}</div>
    </div>`,
  });
}
