import type { FailurePath, HeapObject, Job, JobFunction, LevelVerdict } from "joblens/core";
import { html, nothing } from "lit";
import "../../graph/object-graph.ts";
import { serializability } from "../../graph/object-drawing.ts";
import { clusterWarnings } from "../../state/first-look.ts";
import type { Session } from "../../state/session.ts";
import { assumptions } from "../assumptions.ts";
import { emptyState, fixes, paged, place, placeOf, simpleName } from "../controls.ts";
import { icon } from "../icons.ts";
import { breakable } from "../names.ts";
import { diagnosticItem } from "../problems.ts";
import { exceptionText, levelCards, verdictMark } from "./closure-levels.ts";
import { cleanerSteps } from "./closure-steps.ts";

function functionList(session: Session, { functions }: Job) {
  const { text } = session;
  const warned = new Set(clusterWarnings(session.shownDiagnostics).map((each) => each.function));
  const urgency = ([index, { verdict }]: [number, JobFunction]) =>
    verdict === "fails" ? 2 : Number(warned.has(index));
  const order = [...functions.entries()].sort((a, b) => urgency(b) - urgency(a));
  const warning = html`<span class="tone-warning">${icon("warning", text.onTheCluster)}</span>`;
  const { items, more } = paged(session, "functions", order);
  const choose = (index: number, subject: JobFunction) => {
    session.select({ function: index, level: undefined, step: undefined });
    if (session.spansAreCurrent) session.goTo(subject.span);
  };
  return html`<details class="functions" open>
    <summary>${text.functions} <span class="count">${functions.length}</span></summary>
    <ul>
      ${items.map(
        ([index, subject]) => html`<li>
          <button
            type="button"
            class="entry"
            aria-current=${index === session.functionIndex}
            @click=${() => choose(index, subject)}
          >
            <span>
              ${verdictMark(subject.verdict, text.closureVerdicts[subject.verdict])}
              ${warned.has(index) ? warning : nothing}
              <span class="strong">${breakable(simpleName(subject.class))}</span>
              <span class="detail">
                ${subject.call}${subject.span ? `, ${placeOf(session, subject.span)}` : nothing}
              </span>
            </span>
          </button>
        </li>`,
      )}
    </ul>
    ${more}
  </details>`;
}

function pathItem(session: Session, path: FailurePath) {
  const { items, more } = paged(session, "path steps", path.steps);
  return html`<li class="path">
    ${items.map(
      ({ holder, name, span }) =>
        html`<p><code>${breakable(simpleName(holder))}${name.startsWith("[") ? "" : "."}<b>${name}</b></code> ${place(session, span)}</p>`,
    )}
    ${more}
    <p class="tone-error"><code>${breakable(path.class)}</code></p>
  </li>`;
}

/** A function can also fail with no path, as when one of its serialization hooks throws. */
function failingPaths(session: Session, { paths }: LevelVerdict) {
  const { items, more } = paged(session, "paths", paths);
  const errors = session.shownDiagnostics.filter(
    (each) => each.function === session.functionIndex && each.severity === "error",
  );
  const hasCure = errors.some((each) => each.fixes.length > 0 || each.advice);
  if (paths.length === 0 && !hasCure) return nothing;
  return html`<details class="paths" open>
    <summary>${session.text.failingPaths} <span class="count">${paths.length}</span></summary>
    ${errors.map((each) => fixes(session, each.fixes, session.shownRequest?.files, each.advice))}
    <ul>${items.map((path) => pathItem(session, path))}</ul>
    ${more}
  </details>`;
}

function warnings(session: Session) {
  const all = clusterWarnings(session.shownDiagnostics);
  const own = all.filter((each) => each.function === session.functionIndex);
  if (own.length === 0) return nothing;
  const { items, more } = paged(session, "warnings", own);
  return html`<details class="cluster-warnings" open>
    <summary>${session.text.onTheCluster} <span class="count">${own.length}</span></summary>
    <ul>${items.map((each) => diagnosticItem(session, each, session.shownRequest?.files))}</ul>
    ${more}
  </details>`;
}

function objectList(session: Session, objects: HeapObject[], { nulled }: LevelVerdict) {
  const { text } = session;
  const { items, more } = paged(session, "objects", objects);
  const fieldsOf = ({ fields }: HeapObject, object: number) =>
    fields.slice(0, session.listLength("objects")).map(({ name, target, value, transient }, at) => {
      const isCut = nulled.some((each) => each.object === object && each.field === at);
      const held = target === undefined ? value : `${target + 1}. ${objects[target]?.class}`;
      return html`<p class="detail">
        <code>${transient ? "transient " : ""}${name}</code> = ${held ?? "null"}
        ${isCut ? `(${text.setToNull})` : nothing}
      </p>`;
    });
  return html`<details class="object-list">
    <summary>${text.objectList} <span class="count">${objects.length}</span></summary>
    <ol>
      ${items.map(
        (object, index) => html`<li>
          <p><code>${breakable(object.class)}</code> ${serializability(object, text)}</p>
          ${fieldsOf(object, index)}
        </li>`,
      )}
    </ol>
    ${more}
  </details>`;
}

export function closuresView(session: Session, job: Job) {
  const { text, selection } = session;
  const subject = job.functions[session.functionIndex];
  if (!subject) return emptyState(html`${text.noFunctions} ${assumptions(session)}`);
  const level = selection.level ?? subject.level;
  const result = subject.levels?.[level];
  // The banner above already shows the exception that the job really ends with.
  const isInBanner = level === subject.level && result?.failure?.message === job.failure?.message;
  return html`<div class="split">
    <div class="closure">
      ${levelCards(session, subject, level)}
      ${subject.checkedAt === "graph" ? html`<p class="detail">${text.neverCleaned}</p>` : nothing}
      ${
        result?.failure && !isInBanner
          ? html`<div class="thrown">
              <p class="detail">${text.throwsAt(level)}</p>
              ${exceptionText(result.failure, text)}
            </div>`
          : nothing
      }
      <joblens-object-graph
        .objects=${subject.objects}
        .result=${result}
        .step=${selection.step}
        .text=${text}
        .subject=${`${session.generation} ${session.jobIndex} ${session.functionIndex}`}
        .session=${session}
      ></joblens-object-graph>
    </div>
    <div class="side">
      ${result && failingPaths(session, result)} ${warnings(session)} ${functionList(session, job)}
      ${result && cleanerSteps(session, result.steps)} ${assumptions(session)}
      ${result && objectList(session, subject.objects ?? [], result)}
    </div>
  </div>`;
}
