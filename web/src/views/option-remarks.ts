/** Says which options are not valid, and which change nothing. */
import { html } from "lit";
import { splitSettings } from "../state/command-line.ts";
import type { Session } from "../state/session.ts";
import { hasBadParallelism, type Options } from "../state/workspace.ts";
import { prose } from "./controls.ts";
import { icon } from "./icons.ts";

function bareKeys({ set = "" }: Options): string[] {
  return Object.entries(splitSettings(set)).flatMap(([key, value]) => (value === "" ? key : []));
}

function faultsOf({ text }: Session, options: Options): string[] {
  return [
    ...(hasBadParallelism(options) ? [text.badParallelism(`${options.parallelism}`)] : []),
    ...bareKeys(options).map(text.badSetting),
  ];
}

export function optionRemarks(session: Session) {
  const { text, workspace, view } = session;
  const { options, pinned } = workspace;
  const old = view === "compare" && pinned ? faultsOf(session, pinned.options) : [];
  const faults = [...faultsOf(session, options), ...old.map(text.onOldSide)];
  // In Compare an option may be there for the other side's sake.
  const found = view === "compare" ? [] : session.analysis.idleAmong(options);
  const idle = found.flatMap((each) => {
    if (each.option !== "set") return text.idleOptions[each.option];
    return bareKeys(options).includes(each.key) ? [] : text.idleSetting(each.key);
  });
  return html`<div class="remarks" role="status">
    ${faults.map((fault) => html`<p class="banner">${icon("warning")} ${prose(fault)}</p>`)}
    ${idle.map((remark) => html`<p class="banner idle">${icon("note")} ${prose(remark)}</p>`)}
  </div>`;
}
