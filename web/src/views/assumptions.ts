import type { Assumption } from "joblens/core";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { asksForFile, confirmationOf, withAnswers } from "../state/answers.ts";
import type { Session } from "../state/session.ts";
import { currentSide, type Side } from "../state/sides.ts";
import { button, paged, place, prose, select, typedIn } from "./controls.ts";
import { icon } from "./icons.ts";
import { passFocusOn } from "./keyboard.ts";

/** What the core takes for an argument, a property or a variable that is not there. */
const ABSENT = "absent";

/** The button that was pressed gives way to another, so the focus stays with its question. */
function keepFocus(event: Event, within: string): void {
  const item = (event.currentTarget as Element).closest(within);
  passFocusOn(event, item?.querySelector<HTMLElement>(":scope > summary, :scope > p"));
}

/** One of the job's files that has the name, or any from the disk. */
function fileControls(session: Session, side: Side, { id, choices, message }: Assumption) {
  const { text } = session;
  const given = side.options.assume?.[id];
  const answer = (value?: string) => side.set(withAnswers(side.options, { [id]: value }));
  const offered = [["", text.noFile] as const, ...choices.map((name) => [name, name] as const)];
  const list = select(offered, given ?? "", (name) => answer(name || undefined));
  const reset = (event: Event) => {
    keepFocus(event, ".assumption");
    answer();
  };
  return html`${choices.length > 0 ? html`<label><span class="spoken">${message}</span>${list}</label>` : nothing}
    ${session.canChooseFile ? button(text.chooseFile, () => session.chooseFileFor(side.name, id)) : nothing}
    ${given === undefined ? nothing : button(text.reset, reset, "link")}`;
}

function controls(session: Session, side: Side, assumption: Assumption) {
  if (asksForFile(assumption)) return fileControls(session, side, assumption);
  const { text } = session;
  const { id, choices, assumed, message, mayBeAbsent } = assumption;
  const confirmation = confirmationOf(assumption);
  const given = side.options.assume?.[id];
  const answer = (value: string | undefined) =>
    side.set(withAnswers(side.options, { [id]: value }));
  const press = (value: string | undefined) => (event: Event) => {
    keepFocus(event, ".assumption");
    answer(value);
  };
  const typed = html`<input
    .value=${given ?? ""}
    placeholder=${confirmation && confirmation !== ABSENT ? confirmation : text.aValue}
    spellcheck="false"
    @change=${(event: Event) => answer(typedIn(event) || undefined)}
  />`;
  const offered = choices.map((choice) => [choice, choice] as const);
  const input = choices.length > 0 ? select(offered, given ?? assumed, answer) : typed;
  const buttons = [
    confirmation && confirmation !== ABSENT && given === undefined
      ? button(text.confirm, press(confirmation))
      : nothing,
    (mayBeAbsent || confirmation === ABSENT) && given !== ABSENT
      ? button(text.absent, press(ABSENT))
      : nothing,
    given === undefined ? nothing : button(text.reset, press(undefined), "link"),
  ];
  return html`${choices.length === 1 ? nothing : html`<label><span class="spoken">${message}</span>${input}</label>`}
    ${buttons}`;
}

function assumptionItem(session: Session, side: Side, assumption: Assumption) {
  const { text } = session;
  const { id, message, span, matters, overridable, overridden, assumed } = assumption;
  const answer = side.options.assume?.[id] ?? (overridden ? assumed : undefined);
  // The old side's files are not in the editor.
  const where = side.name === "new" ? place(session, span) : span && text.line(span.line);
  const isOpen = answer === undefined;
  return html`<li class="assumption ${isOpen ? "" : "answered"}" data-id=${id}>
    <p tabindex="-1">
      ${
        isOpen
          ? prose(message)
          : html`<b class="tone-ok">${icon("ok")} ${text.answered}</b> <code>${answer}</code><br />
              <span class="detail">${text.unanswered} ${prose(message)}</span>`
      }
      ${where}
    </p>
    <div class="row">
      ${overridable ? controls(session, side, assumption) : nothing}
      ${matters && isOpen ? html`<span class="tag tone-warning">${text.matters}</span>` : nothing}
    </div>
    ${matters && !overridable ? html`<p class="detail">${text.takesNoAnswer}</p>` : nothing}
  </li>`;
}

/** An answer can make its own question vanish, and must still be there to change or take back. */
function vanished(session: Session, side: Side, listed: Assumption[]): Assumption[] {
  // What the result was asked with leaves out the answers that belong to other jobs.
  const asked = side.name === "new" ? session.shownRequest?.assume : side.options.assume;
  return Object.keys(asked ?? {})
    .filter((id) => side.options.assume?.[id] !== undefined)
    .filter((id) => !listed.some((each) => each.id === id))
    .map((id) => ({
      ...(session.analysis.questions.get(id) ?? { kind: "value", message: id, choices: [] }),
      id,
      span: undefined,
      assumed: "",
      overridable: true,
      overridden: true,
      matters: false,
    }));
}

function assumptionList(session: Session, side: Side, name: string, list: Assumption[]) {
  const { items, more } = paged(session, `${side.name} ${name}`, list);
  const item = (each: Assumption) => assumptionItem(session, side, each);
  return html`<ul>${repeat(items, ({ id }) => id, item)}</ul> ${more}`;
}

function confirmAll(session: Session, side: Side, list: Assumption[]) {
  const open = list.filter(confirmationOf);
  if (open.length < 2) return nothing;
  const answers = Object.fromEntries(open.map(({ id, assumed }) => [id, assumed]));
  const confirm = (event: Event) => {
    keepFocus(event, ".assumptions");
    side.set(withAnswers(side.options, { ...answers, ...side.options.assume }));
  };
  return button(session.text.confirmAll(open.length), confirm, "link more");
}

export function assumptions(session: Session, side = currentSide(session), title?: string) {
  const { text } = session;
  const listed = side.report?.assumptions ?? [];
  const all = [...listed, ...vanished(session, side, listed)];
  const counts = ({ matters, overridden, id }: Assumption) =>
    matters || overridden || side.options.assume?.[id] !== undefined;
  const [important, harmless] = [all.filter(counts), all.filter((each) => !counts(each))];
  if (all.length === 0 || (title && important.length === 0)) return nothing;
  return html`<details class="assumptions" open>
    <summary>${title ?? text.assumptions} <span class="count">${all.length}</span></summary>
    ${assumptionList(session, side, "assumptions", important)} ${confirmAll(session, side, important)}
    ${
      harmless.length > 0
        ? html`<details>
            <summary class="detail">${text.harmless(harmless.length)}</summary>
            ${assumptionList(session, side, "harmless assumptions", harmless)}
          </details>`
        : nothing
    }
  </details>`;
}

/** Leads to the first list of assumptions in the results. */
export function reviewLink(session: Session) {
  const review = (event: Event) => {
    const pane = (event.target as Element).closest(".results");
    session.select({ hidesLists: false });
    requestAnimationFrame(() => {
      const list = pane?.querySelector<HTMLDetailsElement>(".assumptions");
      list?.toggleAttribute("open", true);
      list?.scrollIntoView({ block: "nearest" });
      list?.querySelector("summary")?.focus();
    });
  };
  return button(session.text.reviewAssumptions, review, "link");
}
