import { html, nothing } from "lit";
import { engine } from "../engine/engine.ts";
import { titleOf, unusedName, workspaceOf } from "../state/workspace.ts";
import { compiledFile } from "../views/compiled.ts";
import { button, field, iconButton, prose } from "../views/controls.ts";
import { editor } from "../views/editor-host.ts";
import { fileTabs } from "../views/file-tabs.ts";
import { icon } from "../views/icons.ts";
import { problems } from "../views/problems.ts";
import type { Context } from "./context.ts";
import { menu } from "./menu.ts";

function addFile({ session }: Context): void {
  const { files } = session.workspace;
  const name = unusedName("Untitled.java", new Set(files.map((file) => file.name)));
  session.edit((work) =>
    work.change({ files: [...files, { name, text: "" }], active: files.length }),
  );
}

function deleteFile({ session }: Context): void {
  session.change(session.text.deleted(session.activeFile.name), (work) => work.deleteFile());
}

function renameFile({ session, showDialog }: Context): void {
  const { text, activeFile } = session;
  const { files, active } = session.workspace;
  const submit = (event: Event) => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
    showDialog(undefined);
    if (name === activeFile.name) return;
    if (files.some((file) => file.name === name)) {
      session.notify({ message: text.nameTaken(name), isError: true });
    } else
      session.edit((work) => work.change({ files: files.with(active, { ...activeFile, name }) }));
  };
  const input = html`<input name="name" required pattern=".*\\S.*" autofocus value=${activeFile.name} />`;
  showDialog({
    title: text.rename,
    content: () => html`<form class="row" @submit=${submit}>
      ${field(text.fileName, input, "grow")} <button type="submit" class="primary">${text.rename}</button>
    </form>`,
  });
}

async function describe({ session, library }: Context): Promise<void> {
  await session.settled();
  const { text, workspace, shownRequest, jobIndex } = session;
  if (!shownRequest || !session.job) throw new Error(text.nothingToDescribe);
  const description = await engine.call("describe", { ...shownRequest, job: jobIndex });
  const file = { name: `${titleOf(workspace)}.json`, text: description.text };
  await library.openAsNewDraft({ ...workspaceOf([file]), pinned: workspace.pinned });
  const action = { label: text.backToJob, run: () => history.back() };
  session.notify({ message: text.described, action });
}

function lessonCard({ session, library }: Context) {
  const lesson = library.lesson?.[session.language];
  if (!lesson) return nothing;
  const close = () => {
    library.closeLesson();
    session.notify(undefined);
  };
  return html`<div class="lesson">
    <div><h2>${prose(lesson.title)}</h2><p>${prose(lesson.text)}</p></div>
    ${iconButton("cross", session.text.closeLesson, close)}
  </div>`;
}

export function sourcePane(context: Context) {
  const { session } = context;
  const { text } = session;
  const { compiled } = session.activeFile;
  const content = compiled ? compiledFile(session, compiled) : editor(session);
  const canDescribe =
    session.job && !["description", "savepoint"].includes(session.shown?.input ?? "");
  return html`<section class="source" aria-label=${text.source}>
    <div class="bar">
      ${fileTabs(session)}
      ${canDescribe ? button(text.describe, () => session.attempt(() => describe(context)), "quiet") : nothing}
      ${menu(icon("more", text.fileActions), [
        [text.addFile, () => addFile(context)],
        [text.renameFile, () => renameFile(context)],
        [text.deleteFile, () => deleteFile(context)],
      ])}
    </div>
    ${lessonCard(context)} ${session.opened > 0 ? content : nothing} ${problems(session)}
  </section>`;
}
