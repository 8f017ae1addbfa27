/** What a view shows once it has its job. */

import { html, nothing } from "lit";
import { MAX_LINK_LENGTH, pack } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import { published } from "../state/workspace.ts";
import { compareView } from "../views/compare.ts";
import { compiledFile } from "../views/compiled.ts";
import { editor } from "../views/editor-host.ts";
import { fileTabs } from "../views/file-tabs.ts";
import { problems } from "../views/problems.ts";
import { releasesView } from "../views/releases.ts";
import { noticeToast, results } from "../views/results.ts";
import { listing, plainListing } from "./listing.ts";

function oldSource({ workspace: { pinned, files }, view, text }: Session) {
  const differs = pinned?.files.some((file, at) => file.text !== files[at]?.text);
  if (!pinned || !differs || view !== "compare") return nothing;
  return html`<details class="old-source">
    <summary>${text.versions.old}</summary>
    ${pinned.files.map((file) => plainListing(file.text, `${text.versions.old}: ${file.name}`))}
  </details>`;
}

function source(session: Session) {
  const { compiled } = session.activeFile;
  const textView = session.editable ? editor : listing;
  return html`<div class="source">
    ${oldSource(session)}
    ${session.workspace.files.length > 1 ? html`<div class="bar">${fileTabs(session)}</div>` : nothing}
    ${compiled ? compiledFile(session, compiled) : textView(session)}
  </div>`;
}

function playgroundLink(session: Session, playground: string | undefined) {
  if (!playground) return nothing;
  // The job is packed when the link is about to be used, and not on every keystroke.
  const aim = (event: Event) => {
    const job = pack(published(session.workspace));
    if (job.length <= MAX_LINK_LENGTH) (event.target as HTMLAnchorElement).hash = `job=${job}`;
  };
  return html`<a class="link" href=${playground} target="_blank" rel="noopener"
    @pointerdown=${aim} @focus=${aim} @click=${aim}
  >${session.text.openInPlayground}</a>`;
}

export function panes(
  session: Session,
  shown: { hidesCode: boolean; hasReleases: boolean; playground: string | undefined },
) {
  const extraViews = {
    ...(session.workspace.pinned && { compare: () => compareView(session) }),
    ...(shown.hasReleases && { releases: () => releasesView(session) }),
  };
  const corner = playgroundLink(session, shown.playground);
  return html`${shown.hidesCode ? nothing : source(session)}
    ${results(session, { extraViews, corner })}
    ${session.diagnostics.length > 0 ? problems(session) : nothing} ${noticeToast(session)}`;
}
