/** What stands in the editor's place for a JAR or a class file, and what is said if one is missing. */
import { html, nothing } from "lit";
import { type Compiled, isMissing, type JobFile } from "../state/job-file.ts";
import type { Session } from "../state/session.ts";
import { baseName } from "../state/workspace.ts";
import { emptyState, paged } from "./controls.ts";
import { icon } from "./icons.ts";
import { breakable } from "./names.ts";

const MOST_NAMES = 3;

function sizeIn(locale: string, bytes: number): string {
  const [unit, count] = bytes < 1e6 ? ["kilobyte", bytes / 1e3] : ["megabyte", bytes / 1e6];
  return count.toLocaleString(locale, { style: "unit", unit, maximumFractionDigits: 1 });
}

function classList(session: Session) {
  const { text, shown, activeFile } = session;
  if (!shown) return nothing;
  // A nested JAR's name begins with that of the file around it.
  const classes = shown.classes?.filter(({ from }) => from.startsWith(activeFile.name)) ?? [];
  const { items, more } = paged(session, "classes", classes);
  return html`<details open>
    <summary>${text.classesRead} <span class="count">${classes.length}</span></summary>
    ${classes.length === 0 ? html`<p class="detail">${text.noClassesRead}</p>` : nothing}
    <ul>${items.map(({ name }) => html`<li><code>${breakable(name)}</code></li>`)}</ul>
    ${more}
  </details>`;
}

export function compiledFile(session: Session, { size, content, isSavepoint }: Compiled) {
  const { text, job, activeFile } = session;
  if (isSavepoint) {
    return html`<div class="compiled" role="group" tabindex="0" aria-label=${activeFile.name}>
      <h2>${breakable(baseName(activeFile.name))}</h2>
      <p>${text.savepointOf(sizeIn(text.locale, size))}</p>
      <p class="detail">${content ? `${text.savepointRead} ${text.staysInTab}` : text.onlyNameIsKept}</p>
      ${session.editable ? html`<p>${text.savepointNext}</p>` : nothing}
    </div>`;
  }
  return html`<div class="compiled" role="group" tabindex="0" aria-label=${activeFile.name}>
    <h2>${breakable(baseName(activeFile.name))}</h2>
    <p>${text.compiledCode(sizeIn(text.locale, size))}</p>
    <p class="detail">${content ? text.staysInTab : text.onlyNameIsKept}</p>
    ${job ? html`<p>${text.entryIs} <code>${breakable(job.entry)}</code></p>` : nothing}
    ${content ? classList(session) : nothing}
  </div>`;
}

function namesOf(files: JobFile[]): string {
  const names = files.slice(0, MOST_NAMES).map(({ name }) => baseName(name));
  return [...names, ...(files.length > MOST_NAMES ? ["…"] : [])].join(", ");
}

/** In place of a result, where all of the job's files are missing. */
export function nothingKept({ text, workspace }: Session) {
  return emptyState(
    html`<h2>${text.openAgain(namesOf(workspace.files))}</h2><p>${text.onlyNameIsKept}</p>`,
  );
}

export function missingFiles({ text, workspace: { files, pinned }, view, hasContent }: Session) {
  const remark = (list: JobFile[] = []) =>
    list.some(isMissing) ? [text.missingContent(namesOf(list.filter(isMissing)))] : [];
  const old = view === "compare" ? remark(pinned?.files).map(text.onOldSide) : [];
  return [...(hasContent ? remark(files) : []), ...old].map(
    (message) => html`<p class="banner missing" role="status">${icon("warning")} ${message}</p>`,
  );
}
