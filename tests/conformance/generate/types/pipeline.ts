/** Random operators over random types, written in each way that Flink takes a type from. */

import type { GeneratorTarget } from "../generator.ts";
import type { Random } from "../random.ts";
import { functionOfAnyKind } from "./function_kinds.ts";
import {
  isGeneric,
  type JavaType,
  LONG,
  type Records,
  STRING,
  tupleOf,
  valueFor,
} from "./records.ts";

/** The calls to add to a stream, and the type of the stream that they give. */
type Step = [calls: string, type: JavaType];

export class Pipeline {
  readonly members: string[] = [];
  readonly statements: string[] = [];
  private readonly random: Random;
  private readonly target: GeneratorTarget;
  private readonly records: Records;
  private stream = "s0";
  private type: JavaType;

  constructor(random: Random, target: GeneratorTarget, records: Records) {
    this.random = random;
    this.target = target;
    this.records = records;
    const [source, type] = this.source();
    this.type = type;
    this.statements.push(`DataStream<${type.text}> s0 = env${source};`);
    for (let count = random.int(1, 4); count > 0; count--) this.extend();
    this.statements.push(`${this.stream}.print();`);
  }

  private extend(): void {
    const [calls, type] = this.random.weighted<() => Step>([
      [8, () => this.lambda()],
      [2, () => this.reference()],
      [5, () => this.functionClass()],
      [2, () => this.genericFunction()],
      [1, () => this.flatMap()],
      [5, () => this.keyed()],
      [1, () => this.twoInputs()],
      [1, () => this.sideOutput()],
      [3, () => this.otherKind()],
      [/^Tuple[23]<.*>$/.test(this.type.text) && this.type.parts ? 3 : 0, () => this.project()],
    ])();
    const name = `s${this.statements.length}`;
    // With `var`, or behind a further call, a lambda's result has no target.
    const declared =
      this.random.chance(0.3) && !isGeneric(type) ? "var" : `DataStream<${type.text}>`;
    const after = !isGeneric(type) && this.random.chance(0.3) ? "\n        .rebalance()" : "";
    this.statements.push(`${declared} ${name} = ${this.stream}\n        ${calls}${after};`);
    this.stream = name;
    this.type = type;
  }

  private source(): Step {
    const type = this.records.type();
    const name = `Source${this.members.length}`;
    const legacy = this.target.atLeast("2.0") ? ".legacy" : "";
    const base = `org.apache.flink.streaming.api.functions.source${legacy}.SourceFunction`;
    const canList = /^\w+$/.test(type.text) && type.value && !/Object|Date|UUID/.test(type.text);
    return this.random.weighted<() => Step>([
      [3, () => [".fromSequence(1, 9)", LONG]],
      [3, () => ['.socketTextStream("localhost", 9999)', STRING]],
      [canList ? 3 : 0, () => [`.fromElements(${type.value})`, type]],
      [canList ? 1 : 0, () => [`.fromCollection(Arrays.asList(${type.value}))`, type]],
      [1, () => ['.fromElements(Tuple2.of("a", 2L))', tupleOf([STRING, LONG])]],
      [
        3,
        () => {
          this.members.push(`static class ${name} implements ${base}<${type.text}> {
    public void run(SourceContext<${type.text}> out) {} public void cancel() {} }`);
          return [`.addSource(new ${name}())`, type];
        },
      ],
    ])();
  }

  /** An expression over the record `v`, and its type. */
  private expression(): Step {
    const { random } = this;
    const { parts = [] } = this.type;
    if (parts.length > 0 && random.chance(0.5)) {
      const part = random.pick(parts);
      return [part.read.replace("$", "v"), part.type];
    }
    if (random.chance(0.15)) return ["v", this.type];
    const type = this.records.type();
    if (random.chance(0.7)) return [valueFor(type), type];
    const name = `make${this.members.length}`;
    this.members.push(`static ${type.text} ${name}(Object v) { return null; }`);
    return [
      random.pick([`${name}(v)`, `first(${name}(v))`, `Optional.of(${name}(v)).get()`]),
      type,
    ];
  }

  private returns(type: JavaType): string {
    const hint = `new TypeHint<${type.text}>() {}`;
    return this.random.weighted([
      [isGeneric(type) ? 1 : 12, ""],
      [3, `.returns(${hint})`],
      [1, `.returns(TypeInformation.of(${hint}))`],
      [isGeneric(type) ? 0 : 2, `.returns(${type.text}.class)`],
      [type.information ? 4 : 0, `.returns(${type.information})`],
    ]);
  }

  private lambda(): Step {
    const [value, type] = this.expression();
    const body = this.random.weighted([
      [6, value],
      [1, `v == null ? null : ${value}`],
      [1, `{ if (v == null) return null; ${type.text} r = ${value}; return r; }`],
      [1, `{ try { return ${value}; } catch (RuntimeException e) { return null; } }`],
      [1, `{ var r = ${value}; return r; }`],
    ]);
    const parameter = this.random.chance(0.15) ? `(${this.type.text} v)` : "v";
    const fn = `${parameter} -> ${body}`;
    const cast = `(MapFunction<${this.type.text}, ${type.text}>) ${fn}`;
    // Only a cast names a type that is made of captured wildcards.
    const needsCast = type.text.includes("?") || this.random.chance(0.1);
    return [`.map(${needsCast ? cast : fn})${this.returns(type)}`, type];
  }

  private reference(): Step {
    const own = (this.type.parts ?? []).filter((part) => part.reference);
    if (own.length > 0 && this.random.chance(0.6)) {
      const { reference, type } = this.random.pick(own);
      return [`.map(${reference})`, type];
    }
    const type = this.records.type();
    const name = `convert${this.members.length}`;
    const collects = this.random.chance(0.3);
    this.members.push(
      collects
        ? `static void ${name}(${this.type.text} v, Collector<${type.text}> out) {}`
        : `static ${type.text} ${name}(${this.type.text} v) { return null; }`,
    );
    return [`.${collects ? "flatMap" : "map"}(${this.target.name}::${name})`, type];
  }

  private functionClass(): Step {
    const type = this.records.type();
    const [from, to] = [this.type.text, type.text];
    const [method, base, body] = this.random.pick([
      ["map", "RichMapFunction", `public ${to} map(${from} v) { return null; }`],
      ["flatMap", "RichFlatMapFunction", `public void flatMap(${from} v, Collector<${to}> o) {}`],
      [
        "process",
        "ProcessFunction",
        `public void processElement(${from} v, Context c, Collector<${to}> o) {}`,
      ],
    ] as const);
    if (this.random.chance(0.5))
      return [`.${method}(new ${base}<${from}, ${to}>() { ${body} })`, type];
    const name = `Fn${this.members.length}`;
    this.members.push(
      this.random.chance(0.5)
        ? `static class ${name} extends ${base}<${from}, ${to}> { ${body} }`
        : `static abstract class ${name}Base<O, I> extends ${base}<I, O> {}
  static class ${name} extends ${name}Base<${to}, ${from}> { ${body} }`,
    );
    return [`.${method}(new ${name}())`, type];
  }

  private otherKind(): Step {
    const type = this.records.type();
    return [functionOfAnyKind(this.random, this.type, type), type];
  }

  private project(): Step {
    const parts = this.type.parts ?? [];
    const position = this.random.int(0, parts.length - 1);
    const type = tupleOf([parts[position]?.type ?? LONG]);
    return [`.<${type.text}>project(${position})`, type];
  }

  private genericFunction(): Step {
    const name = `Fn${this.members.length}`;
    const from = this.type;
    const other = this.records.type();
    const [header, to, type] = this.random.weighted<[string, string, JavaType]>([
      [3, ["T", "T", from]],
      [3, ["T", "Tuple2<T, Long>", tupleOf([from, LONG])]],
      [1, ["T", "T[]", { text: `${from.text}[]` }]],
      [1, ["T", "List<T>", { text: `List<${from.text}>` }]],
      [2, ["T, R", "R", other]],
    ]);
    const isQueryable = to === "R" && !isGeneric(other) && this.random.chance(0.5);
    const queried = `private final Class<R> type; ${name}(Class<R> type) { this.type = type; }
    public TypeInformation<R> getProducedType() { return TypeInformation.of(type); }`;
    this.members.push(`static class ${name}<${header}> implements MapFunction<T, ${to}>${isQueryable ? ", ResultTypeQueryable<R>" : ""} {
    ${isQueryable ? queried : ""} public ${to} map(T v) { return null; } }`);
    const stated = to === "R" ? `${from.text}, ${other.text}` : from.text;
    const made = `new ${name}<${stated}>(${isQueryable ? `${other.text}.class` : ""})`;
    return [`.map(${made})${to === "R" ? this.returns(type) : ""}`, type];
  }

  private flatMap(): Step {
    const type = this.records.type();
    const fn = `(${this.type.text} v, Collector<${type.text}> out) -> {}`;
    const hint = this.random.chance(0.85) ? `.returns(new TypeHint<${type.text}>() {})` : "";
    return [`.flatMap(${fn})${hint}`, type];
  }

  private selector(): string {
    const [value, type] = this.random.chance(0.4)
      ? ["v.hashCode()", { text: "Integer" }]
      : this.expression();
    const from = this.type.text;
    const references = (this.type.parts ?? []).flatMap((part) => part.reference ?? []);
    return this.random.weighted([
      [isGeneric(type) ? 1 : 5, `v -> ${value}`],
      [
        2,
        `new KeySelector<${from}, ${type.text}>() { public ${type.text} getKey(${from} v) { return null; } }`,
      ],
      [references.length > 0 ? 2 : 0, this.random.pick([...references, references[0] ?? ""])],
    ]);
  }

  private field(): string {
    const names = (this.type.parts ?? []).flatMap((part) => part.name ?? []);
    const isSound = names.length > 0 && this.random.chance(0.85);
    return isSound
      ? `"${this.random.pick(names)}"`
      : this.random.pick(['"missing"', "0", "1", "5"]);
  }

  private keyed(): Step {
    const { random } = this;
    const hasNames = (this.type.parts ?? []).some((part) => part.name);
    const byField = !this.target.atLeast("2.0") && random.chance(hasNames ? 0.25 : 0.02);
    const key = `.keyBy(${byField ? this.field() : this.selector()})\n        `;
    const window = random.chance(0.4) ? ".countWindow(5)" : "";
    const [accumulator, result] = [this.records.type(), this.records.type()];
    const [from, acc] = [this.type.text, accumulator.text];
    const aggregate = `new AggregateFunction<${from}, ${acc}, ${result.text}>() {
          public ${acc} createAccumulator() { return null; } public ${acc} add(${from} v, ${acc} a) { return a; }
          public ${result.text} getResult(${acc} a) { return null; } public ${acc} merge(${acc} a, ${acc} b) { return a; } }`;
    return random.weighted<Step>([
      [4, [`${key}${window}.reduce((a, b) -> a)`, this.type]],
      [
        hasNames ? 3 : 0.3,
        [`${key}${window}.${random.pick(["sum", "max", "minBy"])}(${this.field()})`, this.type],
      ],
      [2, [`${key}.countWindow(5).aggregate(${aggregate})`, result]],
      [1, [`${key}.filter(v -> true)`, this.type]],
    ]);
  }

  private twoInputs(): Step {
    const from = this.type.text;
    if (this.random.chance(0.5)) {
      const other = `${this.stream}.map((MapFunction<${from}, ${from}>) v -> v)${this.returns(this.type)}`;
      return [`.union(${other})`, this.type];
    }
    const type = this.records.type();
    const keys = this.random.chance(0.6);
    const second = keys ? this.random.pick([".keyBy(n -> n)", '.keyBy(n -> "k")']) : "";
    const fn = `new CoMapFunction<${from}, Long, ${type.text}>() {
          public ${type.text} map1(${from} v) { return null; } public ${type.text} map2(Long v) { return null; } }`;
    return [
      `${keys ? ".keyBy(v -> v.toString())" : ""}.connect(env.fromSequence(1, 2)${second})\n        .map(${fn})`,
      type,
    ];
  }

  private sideOutput(): Step {
    const type = this.records.type();
    const name = `tag${this.statements.length}`;
    const made = this.random.weighted([
      [3, `new OutputTag<${type.text}>("${name}") {}`],
      [type.text.includes("?") ? 0 : 2, `new OutputTag<>("${name}") {}`],
      [type.information ? 3 : 0, `new OutputTag<>("${name}", ${type.information})`],
    ]);
    this.statements.push(`OutputTag<${type.text}> ${name} = ${made};`);
    return [`.filter(v -> true).getSideOutput(${name}).filter(v -> true)`, type];
  }
}
