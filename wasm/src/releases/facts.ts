/** A report as a list of facts. Facts with one kind and key on two releases are compared. */
import type { Diagnostic, Job, Operator, Report } from "../report.ts";
import { numbered, placeOf } from "./pairing.ts";
import type { ReleaseDifference, ReleaseOutcome } from "./types.ts";
import type { Words } from "./words.ts";

/** What Flink makes an operator's ID from, but for its place in the graph. */
export interface IdBasis {
  operator: Operator;
  chainsTo: Operator[];
  inputs: Operator[];
}

export interface Fact
  extends Pick<ReleaseDifference, "kind" | "subject" | "span">,
    Omit<ReleaseOutcome, "releases"> {
  key: string;
  /** Tells apart outcomes that have one value, such as two different rejections. */
  variant?: string;
  /** The value on a release that lacks this fact. Left out, that release is not compared. */
  otherwise?: string;
  idBasis?: IdBasis;
}

const isError = ({ severity }: Diagnostic) => severity === "error";

/** `index` is the job's in the report, and -1 where this release does not build it. */
export function verdictFact(report: Report, index: number, subject: string, words: Words): Fact {
  const job = report.jobs[index];
  const errors = report.diagnostics.filter(isError);
  const error =
    errors.find((each) => each.job === index) ?? errors.find((each) => each.job === undefined);
  const about = { kind: "verdict", key: "", subject } as const;
  if (!job) return { ...about, value: words.notBuilt, reason: error?.message, severity: "error" };
  if (!job.failure && !error) return { ...about, value: words.accepted };
  const exception = job.failure?.exception.replace(/.*\./, "");
  return {
    ...about,
    value: exception ? `${words.rejected}: ${exception}` : words.rejected,
    variant: job.failure?.notSerializable,
    reason: error?.message ?? job.failure?.message,
    severity: "error",
  };
}

export function warningFacts(report: Report, job: number | undefined, words: Words): Fact[] {
  const warnings = report.diagnostics.filter(
    (each) => each.severity === "warning" && each.job === job,
  );
  const keys = numbered(warnings.map(({ code, spans }) => `${code} ${placeOf(spans[0])}`));
  return warnings.map(({ message, spans: [span] }, at) => ({
    kind: "warning",
    key: keys[at] ?? "",
    subject: span ? words.line(span.line) : words.program,
    span,
    value: words.warned,
    reason: message,
    severity: "warning",
    otherwise: words.noWarning,
  }));
}

export function functionFacts(report: Report, index: number, words: Words): Fact[] {
  const functions = report.jobs[index]?.functions ?? [];
  const keys = numbered(functions.map((each) => `${each.class} ${placeOf(each.span)}`));
  const errors = report.diagnostics.filter((each) => isError(each) && each.job === index);
  const reasons = new Map(errors.toReversed().map((each) => [each.function, each.message]));
  return functions.map(({ class: subject, span, verdict, level, levels }, at) => {
    const { nulled = [], steps = [] } = levels?.[level] ?? {};
    const fields = [...new Set(nulled.map(({ name }) => name))].join(", ");
    const decisive = steps.find(({ action }) => action === "null") ?? steps.at(-1);
    const said = words.verdicts[verdict];
    return {
      kind: "function",
      key: keys[at] ?? "",
      subject,
      span,
      value: fields && verdict !== "fails" ? words.nulling(said, fields) : said,
      reason: reasons.get(at) ?? decisive?.message,
      severity: verdict === "fails" ? "error" : undefined,
    };
  });
}

function edgeFacts({ edges, operators }: Job, keys: string[], words: Words): Fact[] {
  const edgeKeys = numbered(edges.map(({ from, to }) => `${keys[from]} ${keys[to]}`));
  return edges.map(({ from, to, chained, partitioner, reason }, at) => ({
    kind: "chain",
    key: edgeKeys[at] ?? "",
    subject: `${operators[from]?.name} → ${operators[to]?.name}`,
    span: operators[to]?.span,
    value: chained ? words.chained : words.broken(partitioner),
    reason: reason.message,
  }));
}

function slotsFact({ tasks, slots, vertices }: Job, subject: string, words: Words): Fact {
  const about = { kind: "slots", key: "", subject } as const;
  return tasks < 0
    ? { ...about, value: words.adaptive, reason: words.adaptiveWhy }
    : { ...about, value: words.slots(tasks, slots), reason: words.chains(vertices.length) };
}

function idBases({ operators, edges }: Job): IdBasis[] {
  const bases = operators.map((operator): IdBasis => ({ operator, chainsTo: [], inputs: [] }));
  for (const { from, to, chained } of edges) {
    const [producer, consumer] = [bases[from], bases[to]];
    if (!producer || !consumer) continue;
    if (chained) producer.chainsTo.push(consumer.operator);
    consumer.inputs.push(producer.operator);
  }
  return bases;
}

/** Why each part that Kryo serializes is left to it, or else which serializer the type has. */
function whyType({ types = [] }: Job, index: number | undefined, words: Words) {
  const parts = new Set([types[index ?? -1]]);
  for (const part of parts) for (const { type } of part?.fields ?? []) parts.add(types[type]);
  const reasons = new Set([...parts].flatMap((part) => part?.reason ?? []));
  if (reasons.size > 0) return [...reasons].join(" ");
  const [whole] = parts;
  return whole?.serializer && whole.kryo === "no" ? words.withoutKryo(whole.serializer) : undefined;
}

/** `keys` pairs the job's operators with those of other releases. */
export function graphFacts(report: Report, index: number, keys: string[], words: Words): Fact[] {
  const job = report.jobs[index];
  if (!job?.operators.length) return [];
  const operatorFacts = idBases(job).flatMap((idBasis, at): Fact[] => {
    const { name, span, id, outputType, keyType, output, key } = idBasis.operator;
    const about = { key: keys[at] ?? "", subject: name, span };
    const type = (kind: "output-type" | "key-type", value?: string, index?: number) =>
      value === undefined ? [] : [{ ...about, kind, value, reason: whyType(job, index, words) }];
    return [
      { ...about, kind: "operator", value: words.present, otherwise: words.absent },
      { ...about, kind: "name", value: name },
      ...(job.idsAreFlinks ? [{ ...about, kind: "id", value: id, idBasis } as const] : []),
      ...type("output-type", outputType, output),
      ...type("key-type", keyType, key),
    ];
  });
  return [...operatorFacts, ...edgeFacts(job, keys, words), slotsFact(job, job.entry, words)];
}
