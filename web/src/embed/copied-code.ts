/** What Share offers for pasting into another site. `site` is any address in Joblens's folder. */
import type { Session } from "../state/session.ts";

/**
 * Plain HTML that also survives Vue, which compiles VitePress's pages. `v-pre` keeps it from looking
 * for a component, and it refuses a script tag in lower case only.
 */
export function embedCode(site: string, job: string): string {
  const script = `<SCRIPT src="${new URL("embed.js", site)}" defer></SCRIPT>`;
  return `<div v-pre>${script}<joblens-view job="${job}"></joblens-view></div>`;
}

/** A frame cannot grow by itself, so this is a generous guess. What is in it fits itself to it. */
function frameHeight({ activeFile, job, view }: Session): number {
  const listing = Math.min(320, 20 * (activeFile.text.trimEnd().split("\n").length + 1));
  const drawing = 66 * (job?.operators.length ?? 0) + 100 * (job?.vertices.length ?? 0);
  const results = view === "chains" ? 200 + Math.max(340, Math.min(680, drawing)) : 880;
  return listing + results;
}

export function frameCode(site: string, job: string, session: Session): string {
  const address = `${new URL("embed.html", site)}#job=${job}`;
  return `<iframe src="${address}" title="Joblens" width="100%" height="${frameHeight(session)}" frameborder="0" loading="lazy"></iframe>`;
}
