/** The request and the report: the contract between the core and everything that uses it. */

export type CleanerLevel = "NONE" | "TOP_LEVEL" | "RECURSIVE";
export type Language = "en" | "zh";
export type Severity = "error" | "warning" | "note";
export type InputKind =
  "java" | "description" | "operator-plan" | "job-plan" | "savepoint" | "unsupported";

/** A file that is read range by range, so that it need never be in memory whole. */
export interface ByteRanges {
  size: number;
  /** Fills all of `into` from this offset, or throws. */
  read(offset: number, into: Uint8Array): void;
}

export interface SourceFile {
  name: string;
  /** Empty where there is `binary`. */
  text: string;
  /** A JAR, a class file, a file of a savepoint, or a zip of a savepoint. */
  binary?: Uint8Array | ByteRanges;
  /** What the text was decoded from, unless that was UTF-8. */
  encoding?: string;
  /** Nothing declared that encoding. */
  guessed?: boolean;
  /** Why the text is missing. The file is then only listed in `Report.skipped`. */
  unread?: Unread;
}

/** "link" is a linked folder that leads back into the project, or above it. */
export type Unread = "too-large" | "binary" | "unreadable" | "encrypted" | "link";

/** A main class that gave no job, or a file or a folder that was not analysed. */
export interface Skipped {
  /** Only for a main class. */
  entry?: string;
  file: string;
  /** Names the reason, whatever the language. */
  code: string;
  reason: string;
}

/** Accepts each finding with this code that fits all the other fields given. */
export interface Acceptance {
  code: string;
  reason: string;
  /** An operator's name, uid or ID. */
  operator?: string;
  state?: string;
  class?: string;
  /** The end of the path of the file that the finding is in. */
  file?: string;
}

export interface Request {
  files: SourceFile[];
  /** Such as "1.20". Default: a build file's, else the newest with every API that the job calls. */
  flink?: string;
  /** Default: 11 before Flink 1.18, and 17 from then on. */
  java?: number;
  /** The cluster's default parallelism. Left out, it is assumed to be 4. */
  parallelism?: number;
  /** The cluster's cleaner level. The job's own code still overrides it. */
  cleaner?: CleanerLevel;
  /** The entry class, by simple or qualified name. Default: every entry that builds a job. */
  main?: string;
  /** The job's arguments. Left out, they are assumed to be absent. */
  args?: string[];
  /** Flink configuration keys. */
  set?: Record<string, string>;
  /** Answers to assumptions, by `Assumption.id`. */
  assume?: Record<string, string>;
  /** These findings become notes, and no longer decide the status. A comparison takes `new`'s. */
  accept?: Acceptance[];
  /** The mildest finding that SARIF lists. Default: "warning". A comparison takes `new`'s. */
  sarifLevel?: Severity;
  language?: Language;
  /** "auto" gives every detail for all but very large jobs; see `Job.detailed`. */
  detail?: "auto" | "full" | "none";
  /** Asks for the details and fixes of one edge or function, whatever `detail` says. */
  focus?: { job: number; edge?: number; function?: number };
  /** False parses every file anew. No result depends on it. */
  cache?: boolean;
}

/** Offsets and columns count UTF-16 units. Lines and columns start at 1. */
export interface Span {
  file: string;
  start: number;
  end: number;
  line: number;
  column: number;
}

export interface Note {
  code: string;
  message: string;
  span?: Span;
}

export interface TextEdit {
  span: Span;
  text: string;
}

/** Edits that were checked by analysing the edited source. They never overlap. */
export interface Fix {
  code: string;
  message: string;
  edits: TextEdit[];
  /** What else the edits change, such as parallelism or operator IDs. */
  effects: Note[];
}

export interface Diagnostic {
  code: string;
  severity: Severity;
  message: string;
  /** The first span is the main one. */
  spans: Span[];
  notes: Note[];
  fixes: Fix[];
  /** For a failure or an accidental break without a fix: why there is none, and what to do. */
  advice?: string;
  /** It was accepted, which made it a note: an index into `Request.accept`. */
  accepted?: number;
  /** What the diagnostic is about, as indexes into `Report.jobs` and that job's lists. */
  job?: number;
  edge?: number;
  function?: number;
}

export interface Assumption {
  /** The key for `Request.assume`, such as "arg:topic" or "branch:Job.main:verbose". */
  id: string;
  /** For a question at a place in the code, its other key: "branch:Job.java:12:5". */
  placeId?: string;
  /** Only where it was answered by `placeId`, which `id` then is: the key that survives edits. */
  stableId?: string;
  kind: "value" | "branch" | "class" | "connector" | "call" | "input";
  message: string;
  /** What the analysis took. Empty for a value that is absent or unknown. */
  assumed: string;
  /** The possible answers. Empty where any text will do. */
  choices: string[];
  /** The answer "absent" says that it is not set, or null. */
  mayBeAbsent?: boolean;
  /** False where no answer is possible, as for a call that is not modelled. */
  overridable: boolean;
  /** The request answered it, so it is no longer open. */
  overridden: boolean;
  /** It reaches a graph or a verdict. */
  matters: boolean;
  span?: Span;
}

export interface Vertex {
  /** Flink's JobVertexID, or a label where `Job.idsAreFlinks` is false. */
  id: string;
  name: string;
  /** -1 where the batch scheduler decides. */
  parallelism: number;
  maxParallelism?: number;
  /** Vertices share slots exactly when this is equal. */
  slotGroup: string;
  operatorIds: string[];
  inputs: { from: string; partitioner: string }[];
}

export interface Operator {
  /** Flink's OperatorID, or a label where `Job.idsAreFlinks` is false. */
  id: string;
  name: string;
  kind: "source" | "operator" | "sink" | "opaque";
  /** Index into `Job.vertices`. */
  vertex: number;
  parallelism: number;
  maxParallelism?: number;
  slotGroup: string;
  /** Left out for an operator without a factory. */
  chaining?: "ALWAYS" | "NEVER" | "HEAD" | "HEAD_WITH_SOURCES";
  source?: "legacy" | "flip27";
  yields?: boolean;
  uid?: string;
  uidHash?: string;
  /** Whether it leaves state in a savepoint. */
  state: "yes" | "no" | "unknown";
  /** What that state is. Left out where it has none, or the input shows none of it. */
  states?: OperatorStates;
  /** `TypeInformation.toString()`. Left out where it has none, or a part of it is not known. */
  outputType?: string;
  keyType?: string;
  /** The same two, as indexes into `Job.types`. */
  output?: number;
  key?: number;
  /** Indexes into `Job.functions`. */
  functions?: number[];
  span?: Span;
}

export interface OperatorStates {
  /** The key's serializer, and what it serializes. Left out without keyed state. */
  key?: string;
  keyType?: string;
  /** False where the operator may have more states than are listed. */
  complete: boolean;
  /** The library class whose code alone knows what its states hold. */
  connector?: string;
  list: NamedState[];
  /** Code that could declare more. */
  span?: Span;
}

export interface NamedState {
  /** Left out where the input does not show it. */
  name?: string;
  /** The last three are operator state. */
  kind:
    | "value"
    | "list"
    | "map"
    | "reducing"
    | "aggregating"
    | "timers"
    | "split-list"
    | "union-list"
    | "broadcast";
  /** Such as "MapState<String, Order>". */
  declaration: string;
  /** Such as "MapSerializer<StringSerializer, PojoSerializer>". "…" is a part that is not known. */
  serializer: string;
  /** The namespace's serializer, for keyed state. */
  namespace?: string;
  timeToLive: boolean;
  timeToLiveMillis?: number;
  /** Kryo serializes a part of it. */
  kryo: boolean;
  /** Flink's operator or a connector declares it. */
  builtIn: boolean;
  /** It is declared only once a record or a timer comes. */
  lazy: boolean;
  /** Its name and its serializer are known, and rest on no assumption. */
  certain: boolean;
  span?: Span;
}

export type PojoRuleId =
  | "public-class"
  | "has-fields"
  | "unique-names"
  | "getters"
  | "setters"
  | "no-custom-serialization"
  | "constructor";

/** A type of records, of keys, or of a part of either. */
export interface RecordType {
  /** A short form, such as "Tuple2<String, Order>". It is "?" where not even the class is known. */
  name: string;
  class?: string;
  /** No part of it is left out. */
  known: boolean;
  /** Such as "PojoSerializer". Left out where it is not known. */
  serializer?: string;
  /** Whether Kryo serializes it or any part of it. */
  kryo: "yes" | "no" | "unknown";
  /** Where Kryo serializes it whole: why, and what to do about it. */
  reason?: string;
  advice?: string;
  /** The parts that have serializers of their own. An element's name is empty. */
  fields?: { name: string /** Index into `Job.types`. */; type: number; span?: Span }[];
  /** For a class of the input that Flink tries as a POJO. */
  rules?: { id: PojoRuleId; holds: boolean; title: string; message?: string; span?: Span }[];
  span?: Span;
}

export type ConditionId =
  | "chaining-enabled"
  | "single-input"
  | "same-slot-group"
  | "same-parallelism"
  | "forward-partitioner"
  | "pipelined-exchange"
  | "operator-factories"
  | "producer-strategy"
  | "consumer-strategy"
  | "no-yield-behind-legacy-source"
  | "same-max-parallelism";

export interface Condition {
  id: ConditionId;
  /** Null where the input does not show it, as in a plan. */
  holds: boolean | null;
  title: string;
  /** The values that were compared. */
  message: string;
  /** Where each value was set. */
  notes: Note[];
}

export interface Edge {
  /** Indexes into `Job.operators`. */
  from: number;
  to: number;
  partitioner: string;
  exchange?: string;
  sideOutput?: string;
  /** Its records' type, as an index into `Job.types`. */
  type?: number;
  chained: boolean;
  /** "needed": the job needs the break. "deliberate": the code asks for it. */
  verdict: "chained" | "needed" | "deliberate" | "accidental" | "unexplained";
  /** The conditions that fail. All others hold. */
  failed: ConditionId[];
  /** The root cause. */
  reason: Note;
  /** Details; see `Job.detailed`. */
  conditions?: Condition[];
  fixes?: Fix[];
}

export interface Failure {
  exception: string;
  message: string;
  /** The class that Java serialization blames. A lambda's class is "Outer$$Lambda". */
  notSerializable?: string;
  /** The user's top stack frame. */
  file?: string;
  line?: number;
  /** On `Job.failure`: Flink rejects the job however the open assumptions are answered. */
  certain?: boolean;
}

export interface ObjectField {
  /** A field's name, or "[3]" for an element. */
  name: string;
  kind: "field" | "outer" | "captured" | "element";
  transient?: boolean;
  /** Index into `JobFunction.objects`. Left out for null and for plain values. */
  target?: number;
  /** A plain value, as text. */
  value?: string;
  span?: Span;
}

export interface HeapObject {
  class: string;
  /** Whether the class is Serializable; null where it is unknown. */
  serializable: boolean | null;
  /** As they were before cleaning. `LevelVerdict.nulled` gives the state after it. */
  fields: ObjectField[];
  span?: Span;
}

/** A field, as indexes into `JobFunction.objects` and that object's fields. */
export interface FieldRef {
  object: number;
  field: number;
}

export interface CleanerStep {
  code: string;
  message: string;
  action: "enter" | "skip" | "null" | "keep" | "check" | "fail";
  object: number;
  field?: number;
  span?: Span;
}

export interface FailurePath {
  /** The class at the end of the path. */
  class: string;
  /** From the function to the object. */
  steps: (FieldRef & { name: string; holder: string; span?: Span })[];
}

export interface LevelVerdict {
  verdict: "serializable" | "fails" | "unknown";
  failure: Failure | null;
  /** The `this$n` fields that the cleaner sets to null. */
  nulled: (FieldRef & { class: string; name: string; span?: Span })[];
  steps: CleanerStep[];
  /** Every path that fails, the one that Flink blames first. */
  paths: FailurePath[];
}

export interface JobFunction {
  class: string;
  /** The call that took it, such as "map" or "ClosureCleaner.clean". */
  call: string;
  /** "call": checked at once. "graph": never cleaned, and serialized with the job graph. */
  checkedAt: "call" | "graph";
  /** The level in force. */
  level: CleanerLevel;
  /** The verdict at that level. */
  verdict: LevelVerdict["verdict"];
  span?: Span;
  /** Details; see `Job.detailed`. The first object is the function. */
  objects?: HeapObject[];
  levels?: Record<CleanerLevel, LevelVerdict>;
}

export interface Job {
  entry: string;
  /** The name given to `execute()`. */
  name: string;
  /** No open assumption could change the chains or the failure. */
  certain: boolean;
  /** The release that it was analysed on, where its module's build overrules the report's. */
  flink?: string;
  /** False where IDs cannot be known, as in an operator plan. */
  idsAreFlinks: boolean;
  mode: "STREAMING" | "BATCH";
  /** False where details were left out for size; ask with `Request.focus` or `Request.detail`. */
  detailed: boolean;
  vertices: Vertex[];
  operators: Operator[];
  edges: Edge[];
  /** Left out where the input has no types, as a plan has none. */
  types?: RecordType[];
  functions: JobFunction[];
  /** -1 where the batch scheduler decides. */
  tasks: number;
  slots: number;
  slotGroups: { name: string; tasks: number; slots: number }[];
  /** A plan that does not show them. `slots` is then the fewest, and each `slotGroup` a guess. */
  hidesSlotGroups?: true;
  /** What Flink throws first. */
  failure: Failure | null;
}

export interface Trace {
  cause:
    | "not-serializable"
    | "closed-jdk-package"
    | "erased-type"
    | "invalid-key"
    | "generic-types-disabled"
    | "kryo-crash"
    | "kryo-fallback"
    | "unstable-key"
    | "no-timestamps"
    | "nulled-outer"
    | "state-not-mapped"
    | "state-incompatible"
    | "other";
  /** The class, type or operator ID that it blames. */
  subject?: string;
  /** The user's top frame. */
  file?: string;
  line?: number;
  /** The playground's lesson that shows it, as in `#example=ID`. */
  lesson?: string;
  /** Indexes into `diagnostics`: its own explanation, and the job's finding that it came from. */
  diagnostic?: number;
  finding?: number;
}

export interface Report {
  schema: 1;
  flink: string;
  /** Why this release. */
  flinkReason: Note;
  java: number;
  input: InputKind;
  /** The command's exit code: 0 accepted, 1 Flink would reject it, 2 nothing was analysed. */
  status: 0 | 1 | 2;
  /** The text has syntax errors, so the jobs are what could still be read. */
  partial: boolean;
  /** Every class that `Request.main` could name. */
  entries: string[];
  skipped: Skipped[];
  /** The files that the cluster's settings were taken from. */
  configurationFiles: string[];
  /** The files that are not UTF-8, and whose encoding nothing declares. */
  guessedEncodings: { file: string; encoding: string }[];
  /** The stack traces among the files. */
  traces?: Trace[];
  /** The classes that were read from JARs and class files, each with the file that holds it. */
  classes?: { name: string; from: string }[];
  jobs: Job[];
  assumptions: Assumption[];
  diagnostics: Diagnostic[];
  /** The number of Java files that this analysis parsed rather than found in the cache. */
  parsedFiles: number;
}

export interface CompareRequest {
  old: Request;
  new: Request;
  language?: Language;
}

/** An operator of the old job, of the new one, or the pair that is the same operator in both. */
export interface OperatorChange {
  name: string;
  /** Indexes into each side's `Job.operators`. */
  old?: number;
  new?: number;
  oldId?: string;
  newId?: string;
  /** "unchecked": a version does not show its ID. */
  change: "same" | "added" | "removed" | "id-changed" | "unchecked";
  /** What a restore does with the old operator's state. */
  state: "none" | "restored" | "lost" | "misassigned" | "rejected" | "unknown";
  /** The edit that changed the ID. Its span is in the new files. */
  cause?: Note;
  /** What the new operator makes of each state, once it is handed them. */
  states?: StateChange[];
}

export interface StateChange extends Pick<NamedState, "name" | "kind"> {
  /** "misread": Flink accepts the serializer, which then fails or gives wrong values. */
  fate:
    | "added"
    | "restored"
    | "migrated"
    | "fields-dropped"
    | "unchecked"
    | "dropped"
    | "misread"
    | "refused";
  /** Each version's `NamedState.declaration`. */
  old?: string;
  new?: string;
}

/** What changes between an old job and the new one that restores its savepoint. */
export interface JobChanges {
  operators: OperatorChange[];
  /** Chains that split or merged, by vertex name. */
  chains: { change: "split" | "merged" | "regrouped"; old: string[]; new: string[] }[];
  slots: { old: number; new: number };
}

/** The changes are the first job's, and the verdict is on all jobs. */
export interface Comparison extends JobChanges {
  schema: 1;
  /** 0 state is restored, 1 it is not or the new job is rejected, 2 nothing was compared. */
  status: 0 | 1 | 2;
  /** "rejected": Flink refuses the new job itself, and its state would otherwise be restored. */
  verdict: "restored" | "lost" | "rejected" | "rejected-and-lost" | "not-compared";
  certain: boolean;
  old: Report;
  new: Report;
  /** Where both versions call execute() several times: the second pair of jobs, and so on. */
  laterJobs?: JobChanges[];
  /** `side` says whose files the spans are in. Fixes always edit the new files. */
  diagnostics: (Diagnostic & { side: "old" | "new" })[];
}
