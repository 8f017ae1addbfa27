import type { CleanerStep } from "joblens/core";
import { html } from "lit";
import type { Session } from "../../state/session.ts";
import { iconButton, paged, prose } from "../controls.ts";

export function cleanerSteps(session: Session, steps: CleanerStep[]) {
  const { text } = session;
  const current = steps[session.selection.step ?? -1] ? session.selection.step : undefined;
  const goTo = (step: number) => {
    session.select({ step: steps[step] ? step : undefined });
    session.hover(steps[step]?.span);
  };
  const { items, more } = paged(session, "steps", steps);
  const stepper = html`<div class="row stepper">
      ${iconButton("left", text.previousStep, () => goTo((current ?? steps.length) - 1))}
      ${iconButton("right", text.nextStep, () => goTo((current ?? -1) + 1))}
      <span role="status">
        ${current === undefined ? text.endResult : text.stepOf(current + 1, steps.length)}
        <span class="spoken">${steps[current ?? -1]?.message}</span>
      </span>
    </div>
    <ol>
      ${items.map(
        ({ message }, step) => html`<li>
          <button
            type="button"
            class="entry"
            aria-current=${step === current ? "step" : "false"}
            @click=${() => goTo(step)}
          >
            <span>${prose(message)}</span>
          </button>
        </li>`,
      )}
    </ol>
    ${more}`;
  return html`<details class="steps" open>
    <summary>${text.steps}</summary>
    ${steps.length > 0 ? stepper : html`<p class="detail">${text.noSteps}</p>`}
  </details>`;
}
