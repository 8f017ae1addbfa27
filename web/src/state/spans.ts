import type { Job, Span } from "joblens/core";

export interface Cursor {
  file: string;
  offset: number;
  line: number;
}

/** The one stretch in which two texts differ. It starts at `latest` or before. */
export function difference(before: string, after: string, latest = Infinity) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < Math.min(shorter, latest) && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: start, to: before.length - tail, insert: after.slice(start, after.length - tail) };
}

/** Where a job is built: in its entry's own file, if any of its operators is made there. */
export function homeOf({ entry, operators }: Job): Span | undefined {
  const file = `/${entry.replace(/^.*\.|\$.*$/g, "")}.java`;
  const own = operators.findLast(({ span }) => `/${span?.file}`.endsWith(file));
  return (own ?? operators.findLast(({ span }) => span))?.span;
}

/** How far a span is from being the best match: tight ones win, and then those on the same line. */
function misfit(span: Span | undefined, { file, offset, line }: Cursor): number {
  if (span?.file !== file) return Infinity;
  if (span.start <= offset && offset <= span.end) return span.end - span.start;
  return span.line === line ? 1e9 + Math.abs(offset - span.end) : Infinity;
}

/** The operator that the code at the cursor creates, or whose function it defines. */
export function operatorAt(job: Job, cursor: Cursor): number | undefined {
  let best: { index?: number; misfit: number } = { misfit: Infinity };
  job.operators.forEach(({ span, functions = [] }, index) => {
    const spans = functions.flatMap((each) => {
      const called = job.functions[each];
      return [called?.span, called?.objects?.[0]?.span];
    });
    const own = Math.min(...[span, ...spans].map((each) => misfit(each, cursor)));
    if (own < best.misfit) best = { index, misfit: own };
  });
  return best.index;
}
