/** The Compare view: the pinned version against the one in the editor. */
import type { Comparison, JobChanges, OperatorChange, StateChange } from "joblens/core";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import "../graph/chain-graph.ts";
import type { Marks } from "../graph/chain-drawing.ts";
import { explain, type Strings } from "../i18n/index.ts";
import { openAssumptions } from "../state/answers.ts";
import type { Session } from "../state/session.ts";
import { currentSide, pinnedSide } from "../state/sides.ts";
import { assumptions, reviewLink } from "./assumptions.ts";
import { notes, paged } from "./controls.ts";
import { icon } from "./icons.ts";
import { breakable } from "./names.ts";
import { diagnosticItem, worstFirst } from "./problems.ts";
import { isHarmful } from "./restore-verdict.ts";
import { savedOperators } from "./savepoint.ts";
import { warningTag } from "./verdict.ts";

const VERDICT_MARKS = [
  ["ok", "ok"],
  ["error", "error"],
  ["warning", "warning"],
] as const;

function verdict(session: Session, comparison: Comparison) {
  const { text } = session;
  const { status, certain, slots, old, new: now } = comparison;
  const hasQuestions = !certain && [old, now].flatMap(openAssumptions).length > 0;
  const [tone, mark] = VERDICT_MARKS[status];
  const hasSlots = status !== 2 && slots.old >= 0 && slots.new >= 0;
  return html`<p class="row" role="status">
      <b class="headline tone-${tone}">${icon(mark)} ${text.restoreVerdicts[comparison.verdict]}</b>
      ${certain || status === 2 ? nothing : warningTag("unknown", text.uncertain)}
      ${hasSlots ? html`<span class="counts">${text.slotChange(slots.old, slots.new)}</span>` : nothing}
    </p>
    <p class="detail">${text.restoreNotCovered} ${hasQuestions ? reviewLink(session) : nothing}</p>
    ${now.jobs.length > 1 ? html`<p class="detail">${text.comparesSeveral(now.jobs.length)}</p>` : nothing}`;
}

function findings(session: Session, comparison: Comparison) {
  const { text } = session;
  const { diagnostics, laterJobs = [] } = comparison;
  const chains = [comparison, ...laterJobs].flatMap((job) => job.chains);
  const base = session.shownComparison?.request.new.files;
  const found = paged(session, "findings", worstFirst(diagnostics));
  const changed = paged(session, "chain changes", chains);
  // The old side's files are not in the editor, so its places are named but not linked.
  const item = (each: Comparison["diagnostics"][number]) => {
    if (each.side === "new") return diagnosticItem(session, each, base);
    const line = each.spans[0] ? `, ${text.line(each.spans[0].line)}` : "";
    const unlinked = { ...each, spans: [], notes: each.notes.map(({ span: _, ...note }) => note) };
    return diagnosticItem(
      session,
      unlinked,
      base,
      html`<span class="tag">${text.versions.old}${line}</span>`,
    );
  };
  const names = (list: string[]) =>
    list.map((name) => html`<code class="boxed">${breakable(name)}</code> `);
  if (diagnostics.length + chains.length === 0) return nothing;
  return html`<details class="findings" open>
    <summary>${text.findings} <span class="count">${diagnostics.length + chains.length}</span></summary>
    <ul>
      ${found.items.map(item)}
      ${changed.items.map(
        (chain) => html`<li class="item chain-change">
          <span class="tone-note">${icon(chain.change === "merged" ? "chained" : "cut")}</span>
          <p><b>${text.chainChanges[chain.change]}</b> ${names(chain.old)} ${text.to} ${names(chain.new)}</p>
        </li>`,
      )}
    </ul>
    ${found.more} ${changed.more}
  </details>`;
}

function stateLine({ text }: Session, { name = "…", fate, old, new: now }: StateChange) {
  const declarations = [...new Set([old, now].filter(Boolean))].join(" → ");
  return html`<li class="detail">
    <code title=${declarations}>${breakable(name)}</code>
    <span class="fate">${text.stateFates[fate]}</span>
  </li>`;
}

function operatorRow(session: Session, each: OperatorChange) {
  const { text } = session;
  const ids = [...new Set([each.oldId, each.newId])].filter((id) => id !== undefined);
  const states = each.states?.filter(({ kind }) => kind !== "timers") ?? [];
  return html`<tr>
    <th scope="row">${breakable(each.name)}</th>
    <td>
      ${text.changes[each.change]}
      <code class="detail" title=${ids.join(" → ")}>${ids.map((id) => id.slice(0, 8)).join(" → ")}</code>
      ${notes(session, each.cause ? [each.cause] : [])}
    </td>
    <td>
      <span class=${isHarmful(each) ? "tone-error strong" : ""}>
        ${isHarmful(each) ? icon("error") : nothing} ${text.states[each.state]}
      </span>
      ${states.length > 0 ? html`<ul>${states.map((one) => stateLine(session, one))}</ul>` : nothing}
    </td>
  </tr>`;
}

function operatorTable(session: Session, { operators }: JobChanges, title: string) {
  const { text } = session;
  if (operators.length === 0) return nothing;
  const weight = (each: OperatorChange) =>
    2 * Number(isHarmful(each)) + Number(each.change !== "same");
  const { items, more } = paged(
    session,
    "operators",
    operators.toSorted((a, b) => weight(b) - weight(a)),
  );
  return html`<details open>
    <summary>${title} <span class="count">${operators.length}</span></summary>
    <table>
      <thead><tr><th>${text.operator}</th><th>${text.change}</th><th>${text.state}</th></tr></thead>
      <tbody>${items.map((each) => operatorRow(session, each))}</tbody>
    </table>
    ${more}
  </details>`;
}

function marksOf({ operators }: Comparison, name: "old" | "new", text: Strings): Marks {
  const marks: Marks = new Map();
  for (const each of operators) {
    const { change, [name]: index } = each;
    const isQuiet = change === "same" || change === "unchecked";
    if (index === undefined || (isQuiet && !isHarmful(each))) continue;
    marks.set(index, {
      label: isQuiet ? text.states[each.state] : text.changes[change],
      tone: isHarmful(each) ? "error" : "note",
    });
  }
  return marks;
}

function sideColumn(
  session: Session,
  name: "old" | "new",
  options: unknown,
  comparison?: Comparison,
) {
  const { text, generation } = session;
  const job = comparison?.[name].jobs[0];
  // An embed, which has no options, has no pin either.
  const title = (options ? text.sides : text.versions)[name];
  const saved = comparison?.[name].input === "savepoint" && job && savedOperators(session, job);
  return html`<div class="compared" data-side=${name} role="group" aria-label=${title}>
    <div class="row">
      <h2>${title}</h2>
      ${options}
    </div>
    ${saved || nothing}
    ${
      !saved && job?.vertices.length && comparison
        ? html`<joblens-chain-graph
            .job=${job}
            .text=${text}
            .subject=${`${generation}`}
            .marks=${guard([comparison, text], () => marksOf(comparison, name, text))}
          ></joblens-chain-graph>`
        : nothing
    }
  </div>`;
}

/** What the playground adds to the view. An embed has none of it. */
export interface CompareControls {
  actions?: unknown;
  old?: unknown;
  new?: unknown;
}

export function compareView(session: Session, controls: CompareControls = {}) {
  const { text } = session;
  const { error } = session.comparison;
  const comparison = session.shownComparison?.result;
  return html`<div class="compare">
    ${error ? html`<p class="banner">${icon("warning")} ${explain(error, text)}</p>` : nothing}
    <div class="verdict">
      <div>${comparison && verdict(session, comparison)}</div>
      ${controls.actions}
    </div>
    ${comparison && findings(session, comparison)}
    <div class="pair">
      ${sideColumn(session, "old", controls.old, comparison)}
      ${sideColumn(session, "new", controls.new, comparison)}
    </div>
    ${comparison && operatorTable(session, comparison, text.operators)}
    ${comparison?.laterJobs?.map((job, index) => operatorTable(session, job, text.laterJob(index + 2)))}
    ${comparison && assumptions(session, currentSide(session), text.assumptionsOf.new)}
    ${comparison && assumptions(session, pinnedSide(session), text.assumptionsOf.old)}
  </div>`;
}
