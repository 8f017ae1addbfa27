import type { CleanerLevel, Report } from "joblens/core";
import { html, nothing } from "lit";
import { CLEANER_LEVELS, type Options } from "../state/workspace.ts";
import { field, select, simpleName, typedIn } from "../views/controls.ts";
import type { Context } from "./context.ts";

const JAVA_RELEASES = ["8", "11", "17", "21"];
const MAX_PARALLELISM = 32_768;

/** The options of one version of the job, and the report that they gave. */
export interface Side {
  options: Options;
  report: Report | undefined;
  set(change: Options): void;
}

function choice(
  label: string,
  automatic: string,
  values: readonly string[],
  value: string | number | undefined,
  chosen: (value: string | undefined) => void,
) {
  const choices = [
    ["", automatic] as const,
    ...values.map((each) => [each, simpleName(each)] as const),
  ];
  return field(
    label,
    select(choices, `${value ?? ""}`, (each) => chosen(each || undefined)),
  );
}

export function releaseField(
  { session: { text }, releases }: Context,
  { options, report, set }: Side,
) {
  const automatic = text.automatic(options.flink ? undefined : report?.flink);
  return html`<span title=${report?.flinkReason.message ?? nothing}>
    ${choice(text.flink, automatic, releases, options.flink, (flink) => set({ flink }))}
  </span>`;
}

export function parallelismField({ session }: Context, { options, set }: Side) {
  const typed = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.validity.valid) set({ parallelism: input.valueAsNumber || undefined });
    else session.notify({ message: session.text.badParallelism, isError: true });
  };
  const input = html`<input
    type="number"
    min="1"
    max=${MAX_PARALLELISM}
    placeholder="4"
    .value=${`${options.parallelism ?? ""}`}
    @input=${typed}
  />`;
  return field(session.text.parallelism, input);
}

function textField(
  label: string,
  value: string | undefined,
  hint: string,
  set: (text: string) => void,
) {
  const input = html`<input
    .value=${value ?? ""}
    placeholder=${hint}
    spellcheck="false"
    autocapitalize="off"
    @input=${(event: Event) => set(typedIn(event))}
  />`;
  return field(label, input, "grow");
}

export function currentSide({ session }: Context): Side {
  const { workspace, shown } = session;
  return { options: workspace.options, report: shown, set: (change) => session.setOptions(change) };
}

export function optionsBar(context: Context) {
  const { text } = context.session;
  const side = currentSide(context);
  const { options, report, set } = side;
  const java = text.automatic(options.java ? undefined : report?.java);
  return html`<section class="options" aria-label=${text.options}>
    ${releaseField(context, side)}
    ${choice(text.java, java, JAVA_RELEASES, options.java, (each) => set({ java: Number(each) || undefined }))}
    ${parallelismField(context, side)}
    ${choice(text.cleaner, text.automatic(undefined), CLEANER_LEVELS, options.cleaner, (each) => set({ cleaner: each as CleanerLevel | undefined }))}
    ${choice(text.entry, text.allEntries, report?.entries ?? [], options.main, (main) => set({ main }))}
    ${textField(text.args, options.args, "--name value", (args) => set({ args }))}
    ${textField(text.config, options.set, "key=value", (typed) => set({ set: typed }))}
  </section>`;
}
