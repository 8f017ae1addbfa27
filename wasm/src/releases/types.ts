import type { Report, Span } from "../report.ts";

/** What one or more releases do with the subject of a difference. */
export interface ReleaseOutcome {
  /** Oldest first. */
  releases: string[];
  value: string;
  reason?: string;
  /** Set where the outcome is bad for the job. */
  severity?: "error" | "warning";
}

export interface ReleaseDifference {
  kind:
    | "verdict"
    | "warning"
    | "function"
    | "operator"
    | "chain"
    | "slots"
    | "id"
    | "output-type"
    | "key-type"
    | "name";
  /** The entry class, and which of its jobs, from 0. Left out for the program as a whole. */
  job?: { entry: string; index: number };
  subject: string;
  span?: Span;
  /** Two or more. A release that lacks the subject may be in none. */
  outcomes: ReleaseOutcome[];
}

export interface ReleaseComparison {
  schema: 1;
  /** 0 every release accepts the program, 1 some do not, 2 it could be analysed on none. */
  status: Report["status"];
  /** No open assumption could change a job on any release. */
  certain: boolean;
  releases: Pick<Report, "flink" | "java" | "status">[];
  /** The most serious kinds first. */
  differences: ReleaseDifference[];
}
