import type { CompareRequest, Comparison, Report, Request } from "joblens/core";

export interface ComparisonInquiry extends CompareRequest {
  /** The old side came without options; see `Pinned.follows`. */
  follows: boolean;
}

export interface Compared {
  result: Comparison;
  /** What was added to the old side's request. */
  borrowed: Pick<Request, "main" | "flink">;
}

/** The old side's entry of the same name as the one on show, if it has several. */
function matchingEntry({ old, new: now }: Comparison): string | undefined {
  const entry = now.jobs[0]?.entry;
  const entries = new Set(old.jobs.map((job) => job.entry));
  return entry !== undefined && entries.size > 1 && entries.has(entry) ? entry : undefined;
}

/** An old side that names no release is taken to be on the newest, which would feign a downgrade. */
function isFeignedDowngrade(old: Report, now: Report): boolean {
  const isNewer = old.flink.localeCompare(now.flink, "en", { numeric: true }) > 0;
  return isNewer && old.flinkReason.code.startsWith("release.newest");
}

/** Compares like with like: where the old side says nothing, it takes after the new one. */
export function compareVersions(
  compare: (request: CompareRequest) => Comparison,
  { follows, ...request }: ComparisonInquiry,
): Compared {
  const first = compare(request);
  const main = request.old.main ? undefined : matchingEntry(first);
  const flink = follows && isFeignedDowngrade(first.old, first.new) ? first.new.flink : undefined;
  const borrowed = { ...(main && { main }), ...(flink && { flink }) };
  const result =
    main || flink ? compare({ ...request, old: { ...request.old, ...borrowed } }) : first;
  return { result, borrowed };
}
