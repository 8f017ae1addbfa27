import type { CleanerLevel } from "joblens/core";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { withAnswers } from "../state/answers.ts";
import { currentSide, type Side } from "../state/sides.ts";
import { CLEANER_LEVELS, hasBadParallelism } from "../state/workspace.ts";
import { field, select, typedIn } from "../views/controls.ts";
import { classLabels } from "../views/labels.ts";
import type { Context } from "./context.ts";

const JAVA_RELEASES = ["8", "11", "17", "21"];

function choice(
  label: string,
  automatic: string,
  values: readonly string[],
  value: string | number | undefined,
  chosen: (value: string | undefined) => void,
  labels = values,
) {
  const choices = values.map((each, at) => [each, labels[at] ?? each] as const);
  return field(
    label,
    select([["", automatic], ...choices], `${value ?? ""}`, (each) => chosen(each || undefined)),
  );
}

export function releaseField({ session: { text, job }, releases }: Context, side: Side) {
  const { options, report, set } = side;
  const own = side.name === "new" ? job?.flink : undefined;
  const automatic = text.automatic(options.flink ? undefined : (own ?? report?.flink));
  return html`<span title=${(own ? undefined : report?.flinkReason.message) ?? nothing}>
    ${choice(text.flink, automatic, releases, options.flink, (flink) => set({ flink }))}
  </span>`;
}

export function javaField({ session: { text } }: Context, { options, report, set }: Side) {
  const automatic = text.automatic(options.java ? undefined : report?.java);
  const chosen = (java: string | undefined) => set({ java: Number(java) || undefined });
  return choice(text.java, automatic, JAVA_RELEASES, options.java, chosen);
}

/** It also shows the answer to the assumption about parallelism, and takes its place. */
export function parallelismField({ session }: Context, { options, borrowed, report, set }: Side) {
  const isAssumed = report?.assumptions.some(({ id }) => id === "parallelism");
  const usual = report?.configurationFiles.length && !isAssumed ? "" : 4;
  const typed = (event: Event) => {
    const parallelism = typedIn(event) || undefined;
    set({ parallelism, ...withAnswers(options, { parallelism: undefined }) });
  };
  const input = html`<input
    class="number"
    inputmode="numeric"
    placeholder=${borrowed?.parallelism ?? borrowed?.assume?.parallelism ?? usual}
    aria-invalid=${hasBadParallelism(options)}
    .value=${live(`${options.parallelism ?? options.assume?.parallelism ?? ""}`)}
    @input=${typed}
  />`;
  return field(session.text.parallelism, input);
}

export function cleanerField({ session: { text } }: Context, { options, borrowed, set }: Side) {
  const chosen = (level: string | undefined) => set({ cleaner: level as CleanerLevel | undefined });
  const automatic = text.automatic(borrowed?.cleaner);
  return choice(text.cleaner, automatic, CLEANER_LEVELS, options.cleaner, chosen);
}

export function entryField({ session: { text } }: Context, { options, report, set }: Side) {
  const entries = report?.entries ?? [];
  const chosen = (main: string | undefined) => set({ main });
  const automatic = text.automatic(undefined);
  return choice(text.entry, automatic, entries, options.main, chosen, classLabels(entries));
}

export function textFields({ session: { text } }: Context, { options, borrowed, set }: Side) {
  const textField = (label: string, name: "args" | "set", hint: string) => {
    const input = html`<input
      class="words"
      .value=${live(options[name] ?? "")}
      placeholder=${borrowed?.[name] || hint}
      spellcheck="false"
      autocapitalize="off"
      @input=${(event: Event) => set({ [name]: typedIn(event) })}
    />`;
    return field(label, input, "grow");
  };
  return [textField(text.args, "args", "--name value"), textField(text.config, "set", "key=value")];
}

export function optionsBar(context: Context) {
  const side = currentSide(context.session);
  const fields = [releaseField, javaField, parallelismField, cleanerField, entryField, textFields];
  return html`<section class="options" aria-label=${context.session.text.options}>
    ${fields.map((each) => each(context, side))}
  </section>`;
}
