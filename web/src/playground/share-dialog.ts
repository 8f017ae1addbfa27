import { html } from "lit";
import type { Strings } from "../i18n/index.ts";
import { MAX_LINK_LENGTH, pack } from "../state/link.ts";
import { button } from "../views/controls.ts";
import type { Context } from "./context.ts";

function snippet(text: Strings, label: string, action: string, value: string) {
  const copy = async (event: Event) => {
    const row = (event.target as Element).closest(".snippet") as Element;
    row.querySelector("input")?.select();
    // There is no clipboard API on a page served over plain HTTP.
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    row.querySelector("output")?.replaceChildren(isCopied ? text.copied : text.copyByHand);
  };
  return html`<div class="snippet">
    <label><span class="strong">${label}</span><input readonly .value=${value} /></label>
    ${button(action, copy)} <output class="detail"></output>
  </div>`;
}

export function showShare({ session, showDialog }: Context): void {
  const { text, workspace } = session;
  const job = pack(workspace);
  if (job.length > MAX_LINK_LENGTH) {
    session.notify({ message: text.linkTooLong, isError: true });
    return;
  }
  const page = location.href.split("#")[0];
  // The embed forms need the site's other files, which the single file does not have beside it.
  const site = document.querySelector<HTMLScriptElement>("#joblens-playground")?.src;
  const embeds = (base: string) => [
    snippet(
      text,
      text.embedCode,
      text.copyEmbed,
      `<script src="${new URL("embed.js", base)}" defer></script> <joblens-view job="${job}"></joblens-view>`,
    ),
    snippet(
      text,
      text.frameCode,
      text.copyFrame,
      `<iframe src="${new URL("embed.html", base)}#job=${job}" title="Joblens" width="100%" height="720" loading="lazy"></iframe>`,
    ),
  ];
  showDialog({
    title: text.share,
    content:
      () => html`<p class="detail">${location.protocol === "file:" ? text.needsHost : text.shareHint}</p>
      ${snippet(text, text.link, text.copyLink, `${page}#job=${job}`)} ${site && embeds(site)}`,
  });
}
