/** Random pairs of jobs that differ only in the classes of their state. */

import { makeCase } from "../../support/cases.ts";
import type { Pair } from "../../support/restores.ts";
import { Random } from "../generate/random.ts";

/** A field's type, an expression for it from the input `n`, and how the job prints a field `$`. */
const TYPES: Record<string, [make: string, show?: string]> = {
  long: ["n * 1000"],
  Long: ["n * 1000"],
  int: ["n.intValue()"],
  Integer: ["n.intValue()"],
  double: ["n / 2.0"],
  boolean: ["n > 0"],
  String: ['"s" + n'],
  BigDecimal: ["BigDecimal.valueOf(n)"],
  Instant: ["Instant.ofEpochSecond(n)"],
  "long[]": ["new long[] {n, 2}", "Arrays.toString($)"],
  "String[]": ['new String[] {"a" + n}', "Arrays.toString($)"],
  "Tuple2<String, Long>": ['Tuple2.of("t", n)'],
  "Tuple3<String, Long, Long>": ['Tuple3.of("t", n, n)'],
  "List<String>": ['new ArrayList<>(Arrays.asList("l" + n))'],
  "Map<String, Long>": ['new HashMap<>(Collections.singletonMap("m", n))'],
  Level: ["Level.MID"],
  Inner: ["inner(n)", "show($)"],
};
const BOXES: Record<string, string> = {
  long: "Long",
  Long: "long",
  int: "Integer",
  Integer: "int",
};
const NAMES = ["amount", "count", "id", "label", "owner", "score", "tag", "unit", "when", "zone"];

interface Field {
  name: string;
  type: string;
  /** A field that the old version lacks is not printed, since no restore could fill it. */
  isNew?: boolean;
  isTransient?: boolean;
}

interface Shape {
  name: string;
  fields: Field[];
  isPojo: boolean;
}

interface Model {
  outer: Shape;
  inner: Shape;
  levels: string[];
}

/** How the state holds the class `T`: its field, descriptor, a read, and a write of `next`. */
const HOLDERS = [
  [
    "ValueState<T>",
    'getState(new ValueStateDescriptor<>("kept", T.class))',
    "value()",
    "update(next)",
  ],
  [
    "ListState<T>",
    'getListState(new ListStateDescriptor<>("kept", T.class))',
    "get().iterator().hasNext() ? state.get().iterator().next() : null",
    "add(next)",
  ],
  [
    "MapState<String, T>",
    'getMapState(new MapStateDescriptor<>("kept", String.class, T.class))',
    'get("k")',
    'put("k", next)',
  ],
];

const PLAIN = Object.keys(TYPES).filter((type) => type !== "Inner");

function freeName(random: Random, shape: Shape): string {
  return random.pick(NAMES.filter((name) => shape.fields.every((field) => field.name !== name)));
}

function randomShape(random: Random, name: string, held: string[]): Shape {
  const shape: Shape = { name, fields: [], isPojo: random.chance(0.8) };
  const types = [...held, ...Array.from({ length: random.int(2, 3) }, () => random.pick(PLAIN))];
  for (const type of types) shape.fields.push({ name: freeName(random, shape), type });
  return shape;
}

type Change = (random: Random, shape: Shape, field: Field, model: Model) => unknown;

const CHANGES: [weight: number, change: Change][] = [
  [
    4,
    (random, shape) =>
      shape.fields.push({ name: freeName(random, shape), type: random.pick(PLAIN), isNew: true }),
  ],
  [
    3,
    (_, shape, field) =>
      shape.fields.length > 1 && shape.fields.splice(shape.fields.indexOf(field), 1),
  ],
  [3, (random, shape, field) => Object.assign(field, { name: freeName(random, shape) })],
  [3, (random, _, field) => Object.assign(field, { type: random.pick(PLAIN) })],
  [2, (_, __, field) => Object.assign(field, { type: BOXES[field.type] ?? field.type })],
  [2, (random, shape) => Object.assign(shape, { fields: random.shuffle(shape.fields) })],
  [1, (_, __, field) => Object.assign(field, { isTransient: true })],
  [1, (_, shape) => Object.assign(shape, { isPojo: !shape.isPojo })],
  [1, (_, shape) => Object.assign(shape, { name: `${shape.name}V2` })],
  [
    2,
    (random, _, __, { levels }) =>
      levels.splice(random.int(0, levels.length), 0, `L${levels.length}`),
  ],
  [
    1,
    (_, __, ___, model) =>
      Object.assign(model, { levels: model.levels.filter((one) => one !== "LOW") }),
  ],
];

function classText(shape: Shape, maker: string, model: Model): string {
  const { name, fields, isPojo } = shape;
  const typeOf = ({ type }: Field) => (type === "Inner" ? model.inner.name : type);
  const declared = fields.map(
    (field) => `public ${field.isTransient ? "transient " : ""}${typeOf(field)} ${field.name};`,
  );
  const filled = fields.map((field) => `made.${field.name} = ${TYPES[field.type]?.[0]};`);
  const shown = fields
    .filter((field) => !field.isNew && !field.isTransient)
    .map((field) => (TYPES[field.type]?.[1] ?? "$").replace("$", `it.${field.name}`));
  return `    public static class ${name} {
        ${declared.join("\n        ")}
        public ${name}(${isPojo ? "" : "int unused"}) {}
    }
    static ${name} ${maker}(Long n) {
        ${name} made = new ${name}(${isPojo ? "" : "0"});
        ${filled.join("\n        ")}
        return made;
    }
    static String show(${name} it) {
        return it == null ? "empty" : ${['"has"', ...shown].join(' + " " + ')};
    }`;
}

function jobText(model: Model, holder: string[]): string {
  const [field, request, read, write] = holder.map((text) =>
    text.replace(/\bT\b/, model.outer.name),
  );
  return `import java.math.BigDecimal;
import java.time.Instant;
import java.util.*;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.state.*;
import org.apache.flink.api.java.tuple.*;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public enum Level { ${model.levels.join(", ")} }
${classText(model.inner, "inner", model)}
${classText(model.outer, "outer", model)}
    public static class Keep extends RichMapFunction<Long, String> {
        private transient ${field} state;
        public void open(OpenContext context) {
            state = getRuntimeContext().${request};
        }
        public String map(Long n) throws Exception {
            String before = show(state.${read});
            ${model.outer.name} next = outer(n);
            state.${write};
            return before;
        }
    }
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.socketTextStream("localhost", 9000).map(line -> Long.parseLong(line))
                .keyBy(n -> "all").map(new Keep()).uid("keep").print();
        env.execute();
    }
}
`;
}

export function changedClass(seed: number): Pair {
  const random = new Random(seed);
  const held = ["Inner", "Level"].filter(() => random.chance(0.5));
  const before: Model = {
    outer: randomShape(random, "Account", held),
    inner: randomShape(random, "Detail", []),
    levels: ["LOW", "MID", "HIGH"],
  };
  const after = structuredClone(before);
  for (let left = random.int(1, 2); left > 0; left--) {
    const shape = held.includes("Inner") && random.chance(0.4) ? after.inner : after.outer;
    random.weighted(CHANGES)(random, shape, random.pick(shape.fields), after);
  }
  const holder = random.pick(HOLDERS);
  const name = `Generated${seed}`;
  const caseOf = (model: Model) =>
    makeCase(name, [{ name: "Job.java", text: jobText(model, holder) }]);
  return { name, old: caseOf(before), new: caseOf(after) };
}

/** Undefined for the name of any other pair. */
export function seedOf(name: string): number | undefined {
  const digits = /^Generated(\d+)$/.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
