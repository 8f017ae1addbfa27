import { html, nothing } from "lit";
import { embedCode, frameCode } from "../embed/copied-code.ts";
import type { Strings } from "../i18n/index.ts";
import { MAX_LINK_LENGTH, pack } from "../state/link.ts";
import {
  hasCompiled,
  type Options,
  parallelismIn,
  published,
  type Version,
} from "../state/workspace.ts";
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

function snippets({ session }: Context, job: string) {
  const { text } = session;
  if (job.length > MAX_LINK_LENGTH)
    return html`<p class="banner" role="alert">${text.linkTooLong}</p>`;
  // The embed forms need the site's other files, which the single file does not have beside it.
  const site = document.querySelector<HTMLScriptElement>("#joblens-playground")?.src;
  const embeds = (base: string) => [
    snippet(text, text.embedCode, text.copyEmbed, embedCode(base, job)),
    snippet(text, text.frameCode, text.copyFrame, frameCode(base, job, session)),
  ];
  const link = `${location.href.split("#")[0]}#job=${job}`;
  return html`${snippet(text, text.link, text.copyLink, link)} ${site && embeds(site)}`;
}

function optionRows(text: Strings, options: Options) {
  const { flink, java, cleaner, main, args, set, assume = {} } = options;
  const answers = Object.entries(assume).map(([id, answer]) => `${id} = ${answer}`);
  return [
    [text.flink, [flink]],
    [text.java, [java]],
    [text.parallelism, [parallelismIn(options)]],
    [text.cleaner, [cleaner]],
    [text.entry, [main]],
    [text.args, [args]],
    [text.config, [set]],
    [text.answers, answers],
  ] as const;
}

/** Every file and every value, since any of them may hold a password. */
function contents(text: Strings, { files, options }: Version) {
  const names = files.map(({ name, compiled }) => (compiled ? text.nameOnly(name) : name));
  const rows = [[text.fileCount(files.length), names] as const];
  return html`<dl class="contents" tabindex="0">
    ${[...rows, ...optionRows(text, options)].map(([label, values]) =>
      values[0]
        ? html`<dt>${label}</dt><dd>${values.map((value) => html`<code>${value}</code> `)}</dd>`
        : nothing,
    )}
  </dl>`;
}

export function showShare(context: Context, withPin?: boolean): void {
  const { session, showDialog } = context;
  const { text, workspace } = session;
  const shared = published(workspace, withPin);
  const codes = snippets(context, pack(shared));
  const toggle = (event: Event) => {
    const box = event.target as HTMLInputElement;
    for (const copied of box.closest("dialog")?.querySelectorAll("output") ?? []) copied.value = "";
    showShare(context, box.checked);
  };
  const pinChoice = html`<label class="row">
    <input type="checkbox" .checked=${shared.pinned !== undefined} @change=${toggle} />
    ${text.includePin}
  </label>`;
  showDialog({
    title: text.share,
    content:
      () => html`<p class="detail">${location.protocol === "file:" ? text.needsHost : text.shareHint}</p>
      <section class="shared" aria-label=${text.linkHolds}>
        <h3>${text.linkHolds}</h3>
        ${contents(text, shared)} ${workspace.pinned ? pinChoice : nothing}
        ${shared.pinned && contents(text, shared.pinned)}
      </section>
      ${hasCompiled(shared) ? html`<p class="banner">${text.compiledNotShared}</p>` : nothing}
      ${session.stale ? html`<p class="banner">${text.sharedAsTyped}</p>` : nothing} ${codes}`,
  });
}
