/** Whether a report says what real Flink did. */

import type { Failure, Job, Report, Vertex } from "../../wasm/src/report.ts";
import type { Outcome, RecordedJob, RecordedVertex } from "./recordings.ts";
import { isSameMessage, stableName, withoutSubject } from "./wildcards.ts";

const RUN_TIME_WARNING = /^(types\.kryo-crash|graph\.no-(timestamps|watermarks))$/;

/** The first disagreement, or undefined where there is none. */
export function difference(flink: Outcome, report: Report): string | undefined {
  const recorded = [flink, ...(flink.laterJobs ?? [])];
  const rejected = recorded.some((job) => job.failure);
  if (report.jobs.length === 0) return `no job: ${report.diagnostics[0]?.message}`;
  for (const [index, want] of recorded.entries()) {
    const got = report.jobs[index];
    const why = got ? jobDifference(want, got) : "missing";
    if (why) return index === 0 ? why : `job ${index + 1}: ${why}`;
  }
  // Flink stops at its first failure, and Joblens goes on.
  return (
    (rejected ? undefined : unequal("jobs", recorded.length, report.jobs.length)) ??
    unequal("status", rejected ? 1 : 0, report.status) ??
    nulledDifference(flink.nulled ?? [], report, rejected) ??
    clusterDifference(flink.functions ?? [], report) ??
    crashDifference(flink.atRunTime, report)
  );
}

export function isCertain(report: Report): boolean {
  return report.jobs.length > 0 && report.jobs.every((job) => job.certain);
}

export function unequal(what: string, want: unknown, got: unknown): string | undefined {
  const [wanted, found] = [JSON.stringify(want), JSON.stringify(got)];
  return wanted === found ? undefined : `${what}: want ${wanted}, got ${found}`;
}

function jobDifference(want: RecordedJob, got: Job): string | undefined {
  if (want.failure && got.failure) return failureDifference(want.failure, got.failure);
  if (want.failure) return `missed failure: ${summary(want.failure)}`;
  if (got.failure) return `false alarm: ${summary(got.failure)}`;
  return graphDifference(want.vertices ?? [], got.vertices) ?? typeDifference(want, got);
}

/** A type may be left out, but only where the report shows that a part of it is not known. */
function typeDifference({ types, vertices = [] }: RecordedJob, job: Job): string | undefined {
  if (!types) return vertices.length > 0 ? "the recording has no types" : undefined;
  const isPartlyUnknown = (index: number | undefined): boolean => {
    const type = job.types?.[index ?? -1];
    return type !== undefined && !type.known;
  };
  for (const operator of job.operators) {
    const want = types[operator.id];
    if (!want) continue;
    for (const [text, index] of [
      ["outputType", "output"],
      ["keyType", "key"],
    ] as const) {
      if (want[text] !== undefined && isPartlyUnknown(operator[index])) continue;
      const why = unequal(`${operator.name}: ${text}`, want[text], operator[text]);
      if (why) return why;
    }
  }
  return undefined;
}

/** The names of the operators whose recorded types the report leaves out. */
export function unknownTypes(flink: Outcome, report: Report): string[] {
  return [flink, ...(flink.laterJobs ?? [])].flatMap(({ types = {} }, index) =>
    (report.jobs[index]?.operators ?? [])
      .filter(
        ({ id, outputType, keyType }) =>
          types[id] && (!outputType || (types[id].keyType && !keyType)),
      )
      .map(({ name }) => name),
  );
}

function summary(failure: Failure): string {
  const blamed = failure.notSerializable ? `, blaming ${failure.notSerializable}` : "";
  return `${failure.exception} at line ${failure.line ?? "?"}${blamed}: ${failure.message}`;
}

function failureDifference(want: Failure, got: Failure): string | undefined {
  // The stack may run out inside a regular expression, which wraps the error.
  if (want.message.startsWith("Stack overflow during pattern compilation"))
    return unequal("exception", "java.lang.StackOverflowError", got.exception);
  // The walk ended deep in the JDK's threads, where Joblens blames the pool.
  const inPool =
    want.notSerializable?.startsWith("java.lang.ref.") &&
    got.notSerializable?.startsWith("java.util.concurrent.");
  const blame = inPool
    ? undefined
    : unequal("notSerializable", want.notSerializable, got.notSerializable);
  // A failure in building the job graph has no frame of the user's.
  const isLate = want.line === undefined;
  // What wraps a late serialization failure depends on the executor.
  if (isLate && want.notSerializable) return blame;
  const place = isLate
    ? undefined
    : (unequal("line", want.line, got.line) ??
      unequal("file", want.file, got.file?.split("/").at(-1)));
  const [wanted, found] = inPool
    ? [withoutSubject(want.message), withoutSubject(got.message)]
    : [want.message, got.message];
  return (
    unequal("exception", want.exception, got.exception) ??
    blame ??
    place ??
    (isSameMessage(wanted, found) ? undefined : unequal("message", want.message, got.message))
  );
}

function rowsOf(vertices: (Vertex | RecordedVertex)[]) {
  const groups: (string | number)[] = [];
  return [...vertices]
    .sort((a, b) => a.id.localeCompare(b.id, "en"))
    .map((vertex) => {
      const group = "slotGroup" in vertex ? vertex.slotGroup : vertex.slotGroupIndex;
      if (!groups.includes(group)) groups.push(group);
      return {
        name: stableName(vertex.name),
        id: vertex.id,
        parallelism: vertex.parallelism,
        maxParallelism: vertex.maxParallelism ?? -1,
        slotGroup: groups.indexOf(group),
        operatorIds: [...vertex.operatorIds].sort(),
        inputs: vertex.inputs.map((input) => `${input.from} ${input.partitioner}`).sort(),
      };
    });
}

function graphDifference(flink: RecordedVertex[], joblens: Vertex[]): string | undefined {
  const [want, got] = [rowsOf(flink), rowsOf(joblens)];
  const [wantNames, gotNames] = [want.map((row) => row.name), got.map((row) => row.name)];
  const chains = unequal("chains", without(wantNames, gotNames), without(gotNames, wantNames));
  if (chains) return chains;
  for (const [index, row] of want.entries()) {
    for (const key of Object.keys(row) as (keyof typeof row)[]) {
      const why = unequal(`${row.name}: ${key}`, row[key], got[index]?.[key]);
      if (why) return why;
    }
  }
  return undefined;
}

function without(names: string[], others: string[]): string[] {
  const rest = [...others];
  return names.filter((name) => !rest.includes(name) || !rest.splice(rest.indexOf(name), 1));
}

function nulledDifference(want: string[], report: Report, stoppedEarly: boolean) {
  const fields = report.jobs
    .flatMap((job) => job.functions)
    .flatMap((fn) => fn.levels?.[fn.level].nulled ?? [])
    .map((field) => `${field.class}.${field.name}`);
  const got = [...new Set(fields)].filter((field) => !stoppedEarly || want.includes(field));
  return unequal("nulled", want, got.sort());
}

/** A function that breaks in a fresh class loader needs a warning, and one that works needs none. */
function clusterDifference(functions: NonNullable<Outcome["functions"]>, report: Report) {
  const warnings = report.diagnostics.filter((diagnostic) => diagnostic.severity === "warning");
  for (const name of new Set(functions.map((fn) => fn.class))) {
    const outcomes = functions.filter((fn) => fn.class === name).map((fn) => fn.outcome);
    const broken = outcomes.find((outcome) => /^deserialize|NullPointerException$/.test(outcome));
    const warning = warnings.find(
      ({ job, function: index }) => report.jobs[job ?? 0]?.functions[index ?? -1]?.class === name,
    );
    if (broken && !warning) return `no warning for ${name}, which fails on the cluster (${broken})`;
    if (warning && outcomes.every((outcome) => outcome === "ok")) {
      return `false warning for ${name}: ${warning.code}`;
    }
  }
  return undefined;
}

/** A job that fails once records flow needs a warning, and one that runs to its end needs none. */
function crashDifference(outcome: string | undefined, report: Report) {
  const isWarned = report.diagnostics.some(({ code }) => RUN_TIME_WARNING.test(code));
  if (outcome === undefined || isWarned === (outcome !== "ok")) return undefined;
  return isWarned ? "false warning of a crash" : `no warning of ${outcome} at run time`;
}
