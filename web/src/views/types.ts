/** Each type that the job's operators emit or key by, down to the serializer of each field. */
import type { Job, RecordType } from "joblens/core";
import { html, nothing, type TemplateResult } from "lit";
import type { Session } from "../state/session.ts";
import { assumptions } from "./assumptions.ts";
import { emptyState, paged, place, prose } from "./controls.ts";
import { icon } from "./icons.ts";
import { breakable } from "./names.ts";
import { diagnosticItem, worstFirst } from "./problems.ts";

const RANKS = { yes: 0, unknown: 1, no: 2 };
const MOST_USERS = 4;

interface Users {
  outputs: string[];
  keys: string[];
}

export function typeDiagnostics({ shownDiagnostics }: Session) {
  return shownDiagnostics.filter(
    ({ code }) => code.startsWith("types.") || code === "graph.erased-type",
  );
}

/** The operators' names by the index of a type. A side output's type is only on its edge. */
function usersOf({ operators, edges }: Job): Map<number, Users> {
  const users = new Map<number, Users>();
  const add = (type: number | undefined, role: keyof Users, name: string) => {
    if (type === undefined) return;
    if (!users.has(type)) users.set(type, { outputs: [], keys: [] });
    users.get(type)?.[role].push(name);
  };
  for (const { name, output, key } of operators) {
    add(output, "outputs", name);
    add(key, "keys", name);
  }
  for (const { type, from, sideOutput } of edges) {
    if (sideOutput) add(type, "outputs", `${operators[from]?.name} (${sideOutput})`);
  }
  return users;
}

function namesOf(names: string[]): string {
  const distinct = [...new Set(names)];
  return [...distinct.slice(0, MOST_USERS), ...(distinct.length > MOST_USERS ? ["…"] : [])].join(
    ", ",
  );
}

function heading({ text }: Session, type: RecordType) {
  const kryo = type.reason ? "Kryo" : text.holdsKryo;
  return html`<code class="strong">${breakable(type.name)}</code>
    <span class="detail">${type.serializer ?? text.typeNotKnown}</span>
    ${type.kryo === "yes" ? html`<span class="tag tone-warning">${kryo}</span>` : nothing}`;
}

function ruleList(session: Session, rules: NonNullable<RecordType["rules"]>) {
  const { text } = session;
  return html`<details class="pojo-rules" ?open=${rules.some(({ holds }) => !holds)}>
    <summary class="detail">${text.pojoRules}</summary>
    <ul>
      ${rules.map(
        ({ id, holds, title, message, span }) => html`<li class="item" data-rule=${id}>
          <span class=${holds ? "tone-ok" : "tone-error"}>
            ${holds ? icon("ok", text.holds) : icon("cross", text.fails)}
          </span>
          <div>
            <p class=${holds ? "" : "strong"}>${prose(title)}</p>
            ${message ? html`<p class="detail">${prose(message)} ${place(session, span)}</p>` : nothing}
          </div>
        </li>`,
      )}
    </ul>
  </details>`;
}

/** A type is opened only where it first appears, since a tree could be far larger than the list. */
function insideOf(session: Session, type: RecordType, opened: Set<RecordType>): unknown {
  if (opened.has(type)) return nothing;
  opened.add(type);
  const { items, more } = paged(session, "type fields", type.fields ?? []);
  const fieldItem = (field: (typeof items)[number]): TemplateResult | undefined => {
    const part = session.job?.types?.[field.type];
    return (
      part &&
      html`<li>
        <p>
          ${field.name ? html`<code>${breakable(field.name)}:</code>` : session.text.elements}
          ${heading(session, part)} ${place(session, field.span)}
        </p>
        ${insideOf(session, part, opened)}
      </li>`
    );
  };
  return html`${type.reason && !type.rules ? html`<p class="detail">${prose(type.reason)}</p>` : nothing}
    ${type.rules ? ruleList(session, type.rules) : nothing}
    ${items.length > 0 ? html`<ul class="type-fields">${items.map(fieldItem)}</ul>` : nothing} ${more}`;
}

function typeItem(session: Session, type: RecordType, { outputs, keys }: Users) {
  const { text } = session;
  return html`<li class="record-type">
    <p>${heading(session, type)} ${place(session, type.span)}</p>
    ${outputs.length > 0 ? html`<p class="detail">${text.outputOf(namesOf(outputs))}</p>` : nothing}
    ${keys.length > 0 ? html`<p class="detail">${text.keyOf(namesOf(keys))}</p>` : nothing}
    ${insideOf(session, type, new Set())}
  </li>`;
}

function findings(session: Session) {
  const { text } = session;
  const all = worstFirst(typeDiagnostics(session));
  const { items, more } = paged(session, "type findings", all);
  return html`<details class="type-findings" open>
    <summary>${text.typeFindings} <span class="count">${all.length}</span></summary>
    ${all.length === 0 ? html`<p class="detail">${text.noTypeFindings}</p>` : nothing}
    <ul>${items.map((each) => diagnosticItem(session, each, session.shownRequest?.files))}</ul>
    ${more}
  </details>`;
}

export function typesView(session: Session, job: Job) {
  const used = [...usersOf(job)].flatMap(([index, users]) => {
    const type = job.types?.[index];
    return type ? [{ type, users }] : [];
  });
  if (used.length === 0 && typeDiagnostics(session).length === 0) {
    return emptyState(html`${session.text.noTypes} ${assumptions(session)}`);
  }
  used.sort((a, b) => RANKS[a.type.kryo] - RANKS[b.type.kryo]);
  const { items, more } = paged(session, "types", used);
  return html`<div class="split">
    <div class="record-types" tabindex="0" role="group" aria-label=${session.text.views.types}>
      <ul>${items.map(({ type, users }) => typeItem(session, type, users))}</ul>
      ${more}
    </div>
    <div class="side">${findings(session)} ${assumptions(session)}</div>
  </div>`;
}
