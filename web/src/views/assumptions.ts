import type { Assumption } from "joblens/core";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Session } from "../state/session.ts";
import { button, paged, place, prose, select, typedIn } from "./controls.ts";

function answer(session: Session, id: string, value: string | undefined): void {
  // The cluster's parallelism has a control of its own, which must show the answer too.
  if (id === "parallelism" && /^[1-9]\d{0,3}$/.test(value ?? "")) {
    session.setOptions({ parallelism: Number(value) });
    return;
  }
  const { [id]: _, ...others } = session.workspace.options.assume ?? {};
  session.setOptions({ assume: value ? { ...others, [id]: value } : others });
}

function control(session: Session, { id, choices, assumed, message }: Assumption) {
  const given = session.workspace.options.assume?.[id];
  const offered = choices.map((choice) => [choice, choice] as const);
  const input =
    choices.length > 0
      ? select(offered, given ?? assumed, (value) => answer(session, id, value))
      : html`<input
          .value=${given ?? ""}
          placeholder=${assumed || session.text.absent}
          spellcheck="false"
          @change=${(event: Event) => answer(session, id, typedIn(event))}
        />`;
  return html`<label><span class="spoken">${message}</span>${input}</label>`;
}

function assumptionItem(session: Session, assumption: Assumption) {
  const { text } = session;
  const { id, message, span, matters, overridable, overridden } = assumption;
  const isAnswered = session.workspace.options.assume?.[id] !== undefined;
  return html`<li class="assumption" data-id=${id}>
    <p>${prose(message)} ${place(session, span)}</p>
    <div class="row">
      ${overridable ? control(session, assumption) : nothing}
      ${matters && !overridden ? html`<span class="tag tone-warning">${text.matters}</span>` : nothing}
      ${isAnswered ? button(text.reset, () => answer(session, id, undefined), "link") : nothing}
    </div>
  </li>`;
}

/** An answer can make its own question vanish, and must still be there to take back. */
function vanished(session: Session, listed: Assumption[]): Assumption[] {
  const ids = Object.keys(session.workspace.options.assume ?? {});
  return ids
    .filter((id) => !listed.some((each) => each.id === id))
    .map((id) => ({
      id,
      kind: "value",
      message: `${session.text.answered}: ${id}`,
      assumed: "",
      choices: [],
      overridable: true,
      overridden: true,
      matters: false,
    }));
}

function assumptionList(session: Session, name: string, list: Assumption[]) {
  const { items, more } = paged(session, name, list);
  const item = (each: Assumption) => assumptionItem(session, each);
  return html`<ul>${repeat(items, ({ id }) => id, item)}</ul> ${more}`;
}

export function assumptions(session: Session) {
  const listed = session.shown?.assumptions ?? [];
  const all = [...listed, ...vanished(session, listed)];
  const counts = ({ matters, id }: Assumption) =>
    matters || id in (session.workspace.options.assume ?? {});
  const [important, harmless] = [all.filter(counts), all.filter((each) => !counts(each))];
  if (all.length === 0) return nothing;
  return html`<details class="assumptions" open>
    <summary>${session.text.assumptions} <span class="count">${all.length}</span></summary>
    ${assumptionList(session, "assumptions", important)}
    ${
      harmless.length > 0
        ? html`<details>
            <summary class="detail">${session.text.harmless(harmless.length)}</summary>
            ${assumptionList(session, "harmless assumptions", harmless)}
          </details>`
        : nothing
    }
  </details>`;
}
