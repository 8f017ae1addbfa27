/** What each lesson claims. Real Flink's answers for the same files are in web/gallery. */
import type { ConditionId } from "joblens/core";

export interface Outcome {
  /** True unless given. */
  certain?: boolean;
  chains?: number;
  /** The class that Flink blames, the exception if it blames none, or null if it accepts the job. */
  fails?: string | null;
  /** The `this$0` fields that the cleaner cuts at the level in force. */
  nulled?: number;
  warnings?: number;
}

export interface Expectation extends Outcome {
  /** A condition that some edge fails. */
  breaks?: ConditionId;
  /** The change that the lesson invites, and what comes of it. */
  after?: Outcome & { replace?: [string, string]; flink?: string };
}

const passesWith = (before: string, after: string): Expectation["after"] => ({
  replace: [before, after],
  fails: null,
});
const chainsWith = (before: string, after: string, chains: number): Expectation["after"] => ({
  replace: [before, after],
  chains,
});

export const EXPECTATIONS: Record<string, Expectation> = {
  "word-count": {
    chains: 3,
    fails: null,
    after: chainsWith(".sum(1)", ".sum(1).disableChaining()", 4),
  },
  description: {
    chains: 3,
    nulled: 1,
    after: { replace: ['Outer": false', 'Outer": true'], fails: "Job" },
  },
  plan: { chains: 3, certain: false },
  compare: { chains: 2, after: chainsWith(".print()", ".print().disableChaining()", 3) },

  "chaining-enabled": {
    chains: 3,
    breaks: "chaining-enabled",
    after: chainsWith("env.disableOperatorChaining();", "", 1),
  },
  "single-input": { chains: 3, breaks: "single-input" },
  "same-slot-group": { chains: 2, breaks: "same-slot-group" },
  "same-parallelism": { chains: 3, breaks: "same-parallelism", after: chainsWith("(2)", "(4)", 1) },
  "forward-partitioner": {
    chains: 2,
    breaks: "forward-partitioner",
    after: chainsWith(".rebalance()", "", 1),
  },
  "pipelined-exchange": {
    chains: 2,
    breaks: "pipelined-exchange",
    after: chainsWith("BATCH", "STREAMING", 1),
  },
  "operator-factories": { chains: 4, breaks: "operator-factories" },
  "producer-strategy": {
    chains: 3,
    breaks: "producer-strategy",
    after: chainsWith("disableChaining", "startNewChain", 2),
  },
  "consumer-strategy": { chains: 2, breaks: "consumer-strategy" },
  "no-yield-behind-legacy-source": {
    chains: 2,
    breaks: "no-yield-behind-legacy-source",
    after: chainsWith('"Trim")', '"Trim").startNewChain()', 2),
  },
  "same-max-parallelism": {
    chains: 3,
    breaks: "same-max-parallelism",
    after: chainsWith('"false"', '"true"', 1),
  },

  "unread-outer": { fails: null, nulled: 1 },
  "read-outer": {
    fails: "ReadOuter",
    nulled: 0,
    after: passesWith("private long", "private static long"),
  },
  "cleaner-levels": {
    fails: "CleanerLevels",
    nulled: 0,
    after: passesWith("TOP_LEVEL", "RECURSIVE"),
  },
  "lambda-captures": {
    fails: "LambdaCapturesThis",
    after: passesWith("env.from", "long threshold = this.threshold; env.from"),
  },
  "custom-serialization": {
    fails: "CustomSerialization",
    nulled: 0,
    after: passesWith("void writeObject", "void write"),
  },
  "already-serializable": { fails: null, nulled: 0, after: { flink: "1.17", nulled: 1 } },
  "skipped-fields": {
    fails: null,
    after: { replace: ["transient ", ""], fails: "java.lang.Object" },
  },
  "inside-collection": {
    fails: "InsideCollection",
    nulled: 0,
    after: passesWith("class Rule", "static class Rule"),
  },
  "inherited-field": {
    fails: "InheritedField",
    nulled: 0,
    after: passesWith("class Rule", "static class Rule"),
  },
  "deepest-failure": { fails: "java.util.Optional" },
  "closed-package": {
    fails: "java.lang.reflect.InaccessibleObjectException",
    after: passesWith("private final", "private static final"),
  },
  "never-cleaned": { fails: "NeverCleaned", nulled: 0 },
  "null-on-the-cluster": { fails: null, warnings: 1 },
  "erased-lambda": {
    fails: "org.apache.flink.api.common.functions.InvalidTypesException",
    after: passesWith("1))", "1)).returns(Types.TUPLE(Types.STRING, Types.INT))"),
  },
  "almost-pojo": {
    fails: null,
    warnings: 1,
    after: { replace: ["public Click(", "public Click() {} public Click("], warnings: 0 },
  },
  "list-in-pojo": { fails: null, warnings: 1, after: { flink: "2.3", warnings: 0 } },
  "key-hash-code": {
    fails: "org.apache.flink.api.common.InvalidProgramException",
    after: passesWith("-> parse(line)", "-> parse(line).id"),
  },
};
