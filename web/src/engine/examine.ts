/** Analyses a program for the one job that is on show. A report on several entries mixes them. */
import type { Report, Request } from "joblens/core";
import { homeOf } from "../state/spans.ts";

export type Analyze = (request: Request) => Report;

export interface Inquiry {
  request: Request;
  /** As in a workspace. */
  entry?: string;
  job?: number;
  /** The entries of the text before, by which a renamed entry is told from one that is gone. */
  knownEntries?: string[];
}

export interface JobChoice {
  entry: string;
  /** Its index among the jobs of that entry. */
  job: number;
  name: string;
  fails: boolean;
  file: string | undefined;
}

export interface Examination {
  /** On every entry. */
  whole: Report;
  /** On the entry on show. */
  own: Report;
  /** What the request needs to give `own`. */
  narrowing: Pick<Request, "main" | "assume">;
  /** An index into `own.jobs`, beyond their end if that job is no longer built. */
  job: number;
  entries: string[];
  choices: JobChoice[];
}

const SYNTAX_ERROR = /^java\.(syntax-error|missing-token|unclosed)$/;
const UNUSED_ANSWER = "assume.unused-answer";

function choicesOf({ jobs, input }: Report): JobChoice[] {
  const counts = new Map<string, number>();
  return jobs.map((built, index) => {
    const { entry, name, failure } = built;
    const job = input === "java" ? (counts.get(entry) ?? 0) : index;
    counts.set(entry, job + 1);
    return { entry, job, name, fails: failure !== null, file: homeOf(built)?.file };
  });
}

function entriesOf({ input, entries, jobs }: Report, { main }: Request): string[] {
  if (input !== "java") return [];
  return [...new Set([...jobs.map(({ entry }) => entry), ...(main ? [] : entries)])];
}

function pick(inquiry: Inquiry, entries: string[], choices: JobChoice[]) {
  const { entry, job = 0, knownEntries = entries, request } = inquiry;
  if (entry === undefined || entries.length === 0) {
    const chosen = choices[job] ?? (entry === undefined ? choices[0] : undefined);
    return { entry: entries.length > 0 ? chosen?.entry : undefined, job: chosen?.job ?? job };
  }
  if (entries.includes(entry)) return { entry, job };
  const successor = entries.find((each) => request.main || !knownEntries.includes(each));
  return { entry: successor ?? entry, job };
}

/** Leaves out the answers that only other entries ask for, which are not this one's to list. */
function narrow(analyze: Analyze, request: Request, main: string, whole: Report) {
  const report = analyze({ ...request, main });
  const asked = ({ assumptions }: Report) => new Set(assumptions.map(({ id }) => id));
  const [here, anywhere] = [asked(report), asked(whole)];
  const answers = Object.entries(request.assume ?? {});
  const assume = Object.fromEntries(answers.filter(([id]) => here.has(id) || !anywhere.has(id)));
  const diagnostics = report.diagnostics.filter(
    ({ code, message }) =>
      code !== UNUSED_ANSWER || whole.diagnostics.some((each) => each.message === message),
  );
  // An entry that is missing from text with syntax errors is most likely being edited.
  const slips = whole.diagnostics.filter(({ code }) => SYNTAX_ERROR.test(code));
  const isUnreadable = report.jobs.length === 0 && !report.partial && slips.length > 0;
  const own = {
    ...report,
    diagnostics,
    ...(isUnreadable && { partial: true, diagnostics: slips }),
  };
  return { own, narrowing: { main, assume } };
}

export function examine(analyze: Analyze, inquiry: Inquiry): Examination {
  const { request } = inquiry;
  const whole = analyze(request);
  const [entries, choices] = [entriesOf(whole, request), choicesOf(whole)];
  const { entry, job } = pick(inquiry, entries, choices);
  const { own, narrowing } =
    entry !== undefined && entries.some((each) => each !== entry)
      ? narrow(analyze, request, entry, whole)
      : { own: whole, narrowing: {} };
  return { whole, own, narrowing, job, entries, choices };
}
