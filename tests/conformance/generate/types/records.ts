/** Random record classes, each a POJO or nearly one, and random types made of them. */

import type { GeneratorTarget } from "../generator.ts";
import type { Random } from "../random.ts";

export interface JavaType {
  /** As a declaration has it. Never a primitive. */
  text: string;
  /** An expression of just this type. Left out where a cast of null must do. */
  value?: string;
  /** A `Types` expression for it. */
  information?: string;
  /** Expressions that read its parts, with `$` for the record. */
  parts?: { read: string; name?: string; reference?: string; type: JavaType }[];
}

export const STRING: JavaType = { text: "String", value: '"a"', information: "Types.STRING" };
export const LONG: JavaType = { text: "Long", value: "2L", information: "Types.LONG" };
const INTEGER: JavaType = { text: "Integer", value: "1", information: "Types.INT" };
const DOUBLE: JavaType = { text: "Double", value: "0.5", information: "Types.DOUBLE" };
const BOOLEAN: JavaType = { text: "Boolean", value: "true", information: "Types.BOOLEAN" };
const BASIC = [STRING, STRING, LONG, INTEGER, DOUBLE, BOOLEAN];
const PRIMITIVES: Record<string, string> = {
  Long: "long",
  Integer: "int",
  Double: "double",
  Boolean: "boolean",
};

STRING.parts = [
  { read: "$.length()", reference: "String::length", type: INTEGER },
  { read: "$.trim()", reference: "String::trim", type: STRING },
  { read: '$.split(",")[0]', type: STRING },
  { read: "Long.parseLong($)", reference: "Long::parseLong", type: LONG },
  { read: '$.split(",")', type: { text: "String[]" } },
  { read: "$.charAt(0)", type: { text: "Character" } },
  { read: "$ + 1", type: STRING },
  { read: "$.isEmpty()", reference: "String::isEmpty", type: BOOLEAN },
  { read: "$.getBytes()", type: { text: "byte[]" } },
  { read: "Double.valueOf($)", type: DOUBLE },
  { read: 'String.format("%s", $)', type: STRING },
  { read: "new StringBuilder($).reverse().toString()", type: STRING },
  { read: "Objects.requireNonNull($)", type: STRING },
  { read: "$.chars().sum()", type: INTEGER },
  { read: 'Arrays.stream($.split(",")).count()', type: LONG },
  { read: 'Arrays.asList($.split(","))', type: { text: "List<String>" } },
  { read: "Optional.of($).map(String::length).orElse(0)", type: INTEGER },
  { read: "java.time.Instant.parse($).toEpochMilli()", type: LONG },
  { read: 'java.util.regex.Pattern.compile(",").matcher($).group()', type: STRING },
  {
    read: "new java.math.BigDecimal($)",
    reference: "java.math.BigDecimal::new",
    type: { text: "java.math.BigDecimal" },
  },
];
LONG.parts = [
  { read: "$ % 3", type: LONG },
  { read: "$ * 0.5", type: DOUBLE },
  { read: "$ > 1", type: BOOLEAN },
  { read: "$.intValue()", reference: "Long::intValue", type: INTEGER },
  { read: "String.valueOf($)", reference: "String::valueOf", type: STRING },
  { read: "Math.max($, 1)", type: LONG },
  { read: "Math.sqrt($)", reference: "Math::sqrt", type: DOUBLE },
  { read: "(int) ($ >> 2)", type: INTEGER },
  { read: "Long.toHexString($)", reference: "Long::toHexString", type: STRING },
  { read: "java.util.concurrent.TimeUnit.SECONDS.toMillis($)", type: LONG },
  {
    read: "new java.sql.Timestamp($).toLocalDateTime()",
    type: { text: "java.time.LocalDateTime" },
  },
];

const LIBRARY: JavaType[] = [
  { text: "java.math.BigDecimal", value: "java.math.BigDecimal.ONE", information: "Types.BIG_DEC" },
  { text: "java.time.Instant", value: "java.time.Instant.now()", information: "Types.INSTANT" },
  { text: "java.time.LocalDate", information: "Types.LOCAL_DATE" },
  { text: "java.time.Duration", value: "java.time.Duration.ofSeconds(1)" },
  { text: "java.sql.Timestamp", information: "Types.SQL_TIMESTAMP" },
  { text: "Date", value: "new Date()" },
  { text: "UUID", value: "UUID.randomUUID()" },
  { text: "Object", value: "new Object()" },
  { text: "Number" },
  { text: "StringBuilder", value: "new StringBuilder()" },
  { text: "java.util.concurrent.atomic.AtomicLong" },
  { text: "java.nio.ByteBuffer" },
  { text: "java.time.ZonedDateTime" },
  { text: "java.math.BigInteger", information: "Types.BIG_INT" },
  { text: "org.apache.flink.types.IntValue" },
  { text: "Properties" },
  { text: "Void", information: "Types.VOID" },
  { text: "Row", value: 'Row.of("a", 1)', information: "Types.ROW(Types.STRING, Types.INT)" },
  { text: "byte[]", value: "new byte[1]" },
  { text: "int[][]" },
  { text: "java.util.concurrent.TimeUnit", value: "java.util.concurrent.TimeUnit.DAYS" },
];

export const valueFor = (type: JavaType) => type.value ?? `(${type.text}) null`;
export const isGeneric = (type: JavaType) => type.text.includes("<");

export function tupleOf(fields: JavaType[]): JavaType {
  const informations = fields.flatMap((field) => field.information ?? []);
  return {
    text: `Tuple${fields.length}<${fields.map((field) => field.text).join(", ")}>`,
    value: `Tuple${fields.length}.of(${fields.map(valueFor).join(", ")})`,
    ...(informations.length === fields.length && {
      information: `Types.TUPLE(${informations.join(", ")})`,
    }),
    parts: fields.map((type, index) => ({ read: `$.f${index}`, name: `f${index}`, type })),
  };
}

interface Field {
  name: string;
  declared: string;
  type: JavaType;
}

export class Records {
  readonly declarations: string[] = [];
  usesLombok = false;
  private readonly random: Random;
  private readonly hasInnerStatics: boolean;
  private readonly classes: JavaType[] = [];
  private readonly bases: string[] = [];
  private readonly boxes: string[] = [];

  constructor(random: Random, target: GeneratorTarget) {
    this.random = random;
    this.hasInnerStatics = target.java >= 16;
    const withLombok = random.chance(0.15);
    for (let count = random.int(1, 4); count > 0; count--) {
      const name = `R${this.declarations.length}`;
      random.weighted<() => void>([
        [10, () => this.addClass(name)],
        [2, () => this.addBox(name)],
        [1.5, () => this.addEnum(name)],
        [1.5, () => this.addTupleSubclass(name)],
        [1, () => this.addAnnotated(name)],
        [target.java >= 17 ? 2 : 0, () => this.addRecord(name)],
        [withLombok ? 20 : 0, () => this.addLombokClass(name)],
      ])();
    }
  }

  type(depth = 0): JavaType {
    const { random } = this;
    const nested = depth < 2 ? 1 : 0;
    const inner = () => this.type(depth + 1);
    return random.weighted<() => JavaType>([
      [5, () => random.pick(BASIC)],
      [2, () => random.pick(LIBRARY)],
      [this.classes.length > 0 ? 7 : 0, () => random.pick(this.classes)],
      [2 * nested, () => tupleOf(Array.from({ length: random.int(1, 3) }, inner))],
      [nested, () => ({ text: `${inner().text}[]` })],
      [2 * nested, () => this.collection(inner)],
      [0.5 * nested, () => ({ text: `Either<${inner().text}, ${inner().text}>` })],
      [this.boxes.length > 0 ? 2 * nested : 0, () => this.boxOf(inner())],
    ])();
  }

  private boxOf(held: JavaType): JavaType {
    return {
      text: `${this.random.pick(this.boxes)}<${held.text}>`,
      parts: [{ read: "$.held", name: "held", type: held }],
    };
  }

  private collection(inner: () => JavaType): JavaType {
    const element = inner();
    const name = this.random.pick(["List", "List", "Set", "Collection", "ArrayList", "Optional"]);
    if (this.random.chance(0.25)) {
      return {
        text: `${this.random.pick(["Map", "HashMap"])}<String, ${element.text}>`,
        parts: [{ read: '$.get("k")', type: element }],
      };
    }
    if (this.random.chance(0.1)) return { text: `${name}<? extends ${element.text}>` };
    if (name !== "List") return { text: `${name}<${element.text}>` };
    return {
      text: `List<${element.text}>`,
      parts: [{ read: "$.get(0)", type: element }],
      ...(element.information && { information: `Types.LIST(${element.information})` }),
    };
  }

  private fields(owner: string): Field[] {
    const { random } = this;
    const names = random.shuffle(["id", "at", "user_name", "isOpen", "URL", "total"]);
    return names.slice(0, random.chance(0.04) ? 0 : random.int(1, 4)).map((name) => {
      const recursive = random.pick([owner, owner, `${owner}[]`, `List<${owner}>`]);
      const type = random.chance(0.05) ? { text: recursive } : this.type(1);
      const primitive = random.chance(0.7) ? PRIMITIVES[type.text] : undefined;
      return { name, declared: primitive ?? type.text, type };
    });
  }

  private addClass(name: string): void {
    const { random } = this;
    const parts: NonNullable<JavaType["parts"]> = [];
    const members = this.fields(name).flatMap((field) => this.member(name, field, parts));
    const [constructors, value] = random.weighted<[string, string?]>([
      [10, ["", `new ${name}()`]],
      [3, [`public ${name}() {} public ${name}(int n) {}`, `new ${name}(1)`]],
      [1, [`public ${name}(int n) {}`, `new ${name}(1)`]],
      [1, [`${name}() {}`, `new ${name}()`]],
    ]);
    const modifiers = random.weighted([
      [16, "public static"],
      [1, "static"],
      [1, "public static abstract"],
      [0.5, "public"],
    ]);
    const isPlain = /static$/.test(modifiers);
    const base = this.bases.length > 0 && random.chance(0.3) ? random.pick(this.bases) : "";
    if (random.chance(0.5)) members.push("public int hashCode() { return 1; }");
    if (random.chance(0.04))
      members.push("private void writeObject(java.io.ObjectOutputStream o) {}");
    const allowed =
      modifiers !== "public" || this.hasInnerStatics
        ? members
        : members.filter((member) => !member.startsWith("static "));
    this.declarations.push(
      `${modifiers} class ${name}${base && ` extends ${base}`} { ${constructors}\n    ${allowed.join("\n    ")} }`,
    );
    if (modifiers.includes("static") && value === `new ${name}()`) this.bases.push(name);
    this.classes.push({ text: name, parts, ...(isPlain && { value }) });
  }

  private member(owner: string, field: Field, parts: NonNullable<JavaType["parts"]>): string[] {
    const { random } = this;
    const { name, declared, type } = field;
    if (random.chance(0.05))
      return [`${random.pick(["transient", "static"])} ${declared} ${name};`];
    if (random.chance(0.55)) {
      parts.push({ read: `$.${name}`, name, type });
      return [`public ${declared} ${name};`];
    }
    // Each class has accessors of its own, so that none overrides another.
    const own = `${name}${owner}`;
    const stem = own.charAt(0).toUpperCase() + own.slice(1);
    const getter = random.pick([`get${stem}`, `get${stem}`, own, `get${stem.replace("_", "")}`]);
    const setter = random.pick([`set${stem}`, `set${stem}`, `set${stem.replace(/^Is/, "")}`]);
    const members = [`${random.pick(["private", "protected", ""])} ${declared} ${own};`];
    if (random.chance(0.96)) {
      const access = random.chance(0.96) ? "public " : "";
      const result = random.pick([declared, type.text]);
      members.push(`${access}${result} ${getter}() { return ${own}; }`);
      parts.push({ read: `$.${getter}()`, name: own, reference: `${owner}::${getter}`, type });
    }
    const form = random.weighted([
      [20, `public void ${setter}(${declared} v) {}`],
      [3, `public ${owner} ${setter}(${type.text} v) { return this; }`],
      [0.5, `public Object ${setter}(${declared} v) { return this; }`],
      [0.5, `public void ${setter}(Object v) {}`],
      [1, ""],
    ]);
    return [...members, form];
  }

  private addBox(name: string): void {
    const extra = this.random.pick([
      "",
      "public T[] all;",
      "public Tuple2<T, Long> pair;",
      "public List<T> rest;",
    ]);
    this.declarations.push(`public static class ${name}<T> { public T held; ${extra} }`);
    this.boxes.push(name);
    this.bases.push(`${name}<${this.random.pick(BASIC).text}>`);
  }

  private addEnum(name: string): void {
    this.declarations.push(`public enum ${name} { A, B }`);
    this.classes.push({
      text: name,
      value: `${name}.A`,
      information: `Types.ENUM(${name}.class)`,
      parts: [{ read: "$.name()", reference: `${name}::name`, type: STRING }],
    });
  }

  private addTupleSubclass(name: string): void {
    const tuple = tupleOf([this.random.pick(BASIC), this.random.pick(BASIC)]);
    const extra = this.random.chance(0.3) ? "public String note;" : "";
    this.declarations.push(`public static class ${name} extends ${tuple.text} { ${extra} }`);
    this.classes.push({ text: name, parts: tuple.parts ?? [] });
  }

  private addRecord(name: string): void {
    const fields = this.fields(name);
    const list = fields.map((field) => `${field.declared} ${field.name}`).join(", ");
    this.declarations.push(`${this.random.chance(0.9) ? "public " : ""}record ${name}(${list}) {}`);
    const parts = fields.map(({ name: field, type }) => ({
      read: `$.${field}()`,
      name: field,
      reference: `${name}::${field}`,
      type,
    }));
    this.classes.push({ text: name, parts });
  }

  private addAnnotated(name: string): void {
    const factory = (type: string, made: string) =>
      `public static class ${name}Factory extends TypeInfoFactory<${type}> {
    public TypeInformation<${type}> createTypeInfo(java.lang.reflect.Type t, Map<String, TypeInformation<?>> p) { ${made} } }`;
    const annotation = `@TypeInfo(${name}Factory.class)`;
    const byFields = `Map<String, TypeInformation<?>> f = new HashMap<>(); f.put("tags", Types.LIST(Types.STRING)); return Types.POJO(${name}.class, f);`;
    this.declarations.push(
      this.random.chance(0.5)
        ? `public static class ${name} { ${annotation} public List<String> tags; }\n  ${factory("List<String>", 'return Types.LIST((TypeInformation<String>) p.get("E"));')}`
        : `${annotation} public static class ${name} { public List<String> tags; }\n  ${factory(name, byFields)}`,
    );
    this.classes.push({ text: name, value: `new ${name}()` });
  }

  private addLombokClass(name: string): void {
    const { random } = this;
    this.usesLombok = true;
    const annotations = random.pick([
      "@Data",
      "@Data",
      "@Getter @Setter",
      "@Getter",
      "@Value",
      "@Data @Builder",
      "@Data @Builder @NoArgsConstructor @AllArgsConstructor",
      "@Data @AllArgsConstructor",
      "@Data @NoArgsConstructor(access = AccessLevel.PRIVATE)",
      "@Getter @Setter(AccessLevel.PROTECTED) @EqualsAndHashCode",
      "@Data @lombok.experimental.Accessors(chain = true)",
      "@Data @lombok.experimental.Accessors(fluent = true)",
    ]);
    const fields = [...this.fields(name), { name: "last", declared: "long", type: LONG }];
    const lines = fields.map((field) => `private ${field.declared} ${field.name};`);
    this.declarations.push(`${annotations} public static class ${name} { ${lines.join(" ")} }`);
    const getter = annotations.includes("fluent") ? "last" : "getLast";
    this.classes.push({
      text: name,
      parts: [{ read: `$.${getter}()`, name: "last", reference: `${name}::${getter}`, type: LONG }],
    });
  }
}
