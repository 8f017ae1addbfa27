/** What each cleaner level does to one function, and what Flink then throws. */
import type { CleanerLevel, Failure, JobFunction, LevelVerdict } from "joblens/core";
import { html, nothing } from "lit";
import type { Strings } from "../../i18n/index.ts";
import type { Session } from "../../state/session.ts";
import { CLEANER_LEVELS } from "../../state/workspace.ts";
import { simpleName } from "../controls.ts";
import { icon } from "../icons.ts";
import { breakable } from "../names.ts";

const MAX_EFFECTS = 3;
const MARKS = {
  serializable: ["ok", "ok"],
  fails: ["error", "error"],
  unknown: ["warning", "unknown"],
} as const;

export function verdictMark(verdict: LevelVerdict["verdict"], label?: string) {
  const [tone, name] = MARKS[verdict];
  return html`<span class="tone-${tone}">${icon(name, label)}</span>`;
}

/** `Seat` for `Venue$Seat`, but `Venue$1` as it is. */
function innermostName(className: string): string {
  return simpleName(className).replace(/^.*\$(?=\p{L})/u, "");
}

/** The fate of each hidden outer reference. */
function effectsOf({ objects = [] }: JobFunction, { nulled }: LevelVerdict, text: Strings) {
  const cut = new Set(nulled.map(({ object, field }) => `${object} ${field}`));
  const effects = objects.flatMap((holder, object) =>
    holder.fields.flatMap(({ kind, name, target }, field) => {
      if (kind !== "outer" || target === undefined) return [];
      const label = object === 0 ? name : `${innermostName(holder.class)}.${name}`;
      return cut.has(`${object} ${field}`) ? text.nulls(label) : text.keeps(label);
    }),
  );
  if (effects.length === 0) return [text.nullsNothing];
  const left = effects.length - MAX_EFFECTS;
  return left > 1 ? [...effects.slice(0, MAX_EFFECTS), text.andMore(left)] : effects;
}

export function levelCards(session: Session, subject: JobFunction, shown: CleanerLevel) {
  const { text } = session;
  const card = (level: CleanerLevel, result: LevelVerdict) => html`<button
    type="button"
    class="level"
    data-level=${level}
    aria-pressed=${level === shown}
    @click=${() => session.select({ level, step: undefined })}
  >
    <span class="level-name">
      <code>${level}</code>
      ${level === subject.level ? html`<span class="tag">${text.inForce}</span>` : nothing}
    </span>
    <span class="strong">${verdictMark(result.verdict)} ${text.closureVerdicts[result.verdict]}</span>
    ${effectsOf(subject, result, text).map((effect) => html`<span class="detail">${effect}</span>`)}
  </button>`;
  return html`<div class="levels" role="group" aria-label=${text.levels}>
    ${CLEANER_LEVELS.map((level) => subject.levels && card(level, subject.levels[level]))}
  </div>`;
}

/** As it appears in a stack trace. */
export function exceptionText({ exception, message, notSerializable }: Failure, text: Strings) {
  const cause = "java.io.NotSerializableException";
  return html`<p class="exception">
    <span><b>${breakable(message ? `${exception}:` : exception)}</b> ${message}</span>
    ${
      notSerializable && exception !== cause
        ? html`<span>${text.causedBy}: ${breakable(cause)}: <b>${breakable(notSerializable)}</b></span>`
        : nothing
    }
  </p>`;
}
