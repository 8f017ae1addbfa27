import type { GeneratorTarget } from "../generator.ts";
import type { Random } from "../random.ts";

/** A weight, and what to write. A false weight rules the choice out. */
export type Choice = readonly [weight: number | false, write: () => string];

export interface Limits {
  /** Flink rejects any parallelism but 1. */
  serial?: boolean;
  sink?: "legacy" | "v2";
  needsUid?: boolean;
}

/** The body of a main method, while it is being written. */
export class Job {
  readonly random: Random;
  readonly target: GeneratorTarget;
  readonly lines: string[] = [];
  readonly streams: string[] = [];
  /** The job is meant for BATCH mode, or for a cluster that generates no uids. */
  bounded = false;
  uidsEverywhere = false;
  usesCache = false;
  private readonly usesTime: boolean;
  private counter = 0;

  constructor(random: Random, target: GeneratorTarget) {
    this.random = random;
    this.target = target;
    this.usesTime = !this.since("1.19") || (this.isLegacy && random.chance(0.5));
  }

  since(release: string): boolean {
    return this.target.atLeast(release);
  }

  get isLegacy(): boolean {
    return !this.since("2.0");
  }

  add(line: string): void {
    this.lines.push(line);
  }

  fresh(prefix: string): string {
    return `${prefix}${++this.counter}`;
  }

  choose(choices: readonly Choice[]): string {
    return this.random.weighted(choices.map(([weight, write]) => [weight || 0, write]))();
  }

  maybe(probability: number, write: () => string): string {
    return this.random.chance(probability) ? write() : "";
  }

  parallelism(): number {
    return this.random.pick([1, 1, 2, 2, 3, 4, 4, 4]);
  }

  seconds(count: number): string {
    return this.usesTime ? `Time.seconds(${count})` : `Duration.ofSeconds(${count})`;
  }

  /** Declares an operator with random settings, some of which come in a later statement. */
  declare(expression: string, limits: Limits = {}): string {
    const name = this.fresh("s");
    this.add(`SingleOutputStreamOperator<Long> ${name} = ${expression}${this.settings(limits)};`);
    const earlier = this.random.pick([...this.streams, name]);
    if (this.random.chance(0.04)) {
      const late = ["startNewChain()", "disableChaining()", 'slotSharingGroup("late")'];
      this.add(`${earlier}.${this.random.pick(late)};`);
    }
    this.streams.push(name);
    return name;
  }

  settings({ serial, sink, needsUid }: Limits): string {
    const { random } = this;
    const wantsUid = this.uidsEverywhere || needsUid ? 0.97 : 0.15;
    const group = () => `"${random.pick(["a", "a", "b", "default"])}"`;
    const hash = () => `"${String(random.int(1, 1e9)).padStart(32, "a")}"`;
    const most = () => (serial && random.chance(0.8) ? 1 : random.pick([16, 128, 128]));
    const calls = [
      this.maybe(0.25, () => `.name("${this.fresh(random.pick(["Step ", "步骤 "]))}")`),
      this.maybe(wantsUid, () => `.uid("${random.chance(0.05) ? "same" : this.uid()}")`),
      this.maybe(serial ? 0.02 : 0.17, () => `.setParallelism(${this.parallelism()})`),
      this.maybe(sink && !this.since("1.18") ? 0 : 0.06, () => `.setMaxParallelism(${most()})`),
      this.maybe(0.07, () => `.slotSharingGroup(${group()})`),
      this.maybe(0.01, () => `.slotSharingGroup(SlotSharingGroup.newBuilder(${group()}).build())`),
      this.maybe(sink ? 0 : 0.07, () => ".startNewChain()"),
      this.maybe(0.06, () => ".disableChaining()"),
      this.maybe(sink === "v2" ? 0.003 : 0.02, () => `.setUidHash(${hash()})`),
      this.maybe(0.02, () => '.setDescription("described")'),
      this.maybe(sink ? 0 : 0.005, () => ".forceNonParallel()"),
      this.maybe(sink ? 0 : 0.005, () => ".setBufferTimeout(5)"),
    ];
    return random.shuffle(calls).join("");
  }

  /** Most often the newest stream, so that chains grow long. */
  stream(): string {
    const newest = this.streams.at(-1);
    return newest && this.random.chance(0.65) ? newest : this.random.pick(this.streams);
  }

  /** A stream, perhaps behind partitioners and unions. */
  input(): string {
    let expression = this.stream();
    while (this.random.chance(0.2)) expression += this.routing();
    return expression;
  }

  keyed(): string {
    return this.choose([
      [12, () => `${this.input()}.keyBy(v -> v % 3)`],
      [1, () => `${this.input()}.keyBy(v -> v, Types.LONG)`],
      [!this.isLegacy && 0.5, () => `${this.input()}.keyBy(v -> v).enableAsyncState()`],
      [1, () => `DataStreamUtils.reinterpretAsKeyedStream(${this.input()}, v -> v, Types.LONG)`],
    ]);
  }

  private uid(): string {
    return this.fresh("uid-é-".repeat(this.random.int(1, 6)));
  }

  private routing(): string {
    const any = () => this.random.pick(this.streams);
    return this.choose([
      [
        6,
        () => `.${this.random.pick(["rebalance", "rescale", "shuffle", "global", "broadcast"])}()`,
      ],
      [1, () => ".forward()"],
      [1, () => ".partitionCustom(new Modulo(), v -> v)"],
      [4, () => `.union(${any()})`],
      [1, () => `.union(${any()}.rescale(), ${any()})`],
    ]);
  }
}
