/** Places that hold data. No write and no read here can throw, in any order. */

import type { Program } from "./program.ts";

export interface Cell {
  /** Cells of one kind can stand in for each other. */
  kind: object;
  name: string;
  type: string;
  /** A plain variable, which nothing can alias or capture. */
  isLocal: boolean;
  /** An expression statement, without its semicolon. The value is an int of at least 0. */
  write(reference: string, value: string): string;
  /** An int expression of at least 0. Left out where the cell holds objects for a function. */
  read?(reference: string): string;
  /** Builds a part of the job from what the cell holds now. */
  use(): void;
}

/** In these templates `$` is the reference and `#` the value. */
interface Kind {
  type: string;
  initial: string;
  member?: string;
  writes: string[];
  /** Left out where a write may store an object that does not serialize. */
  reads?: string[];
  /** Expressions for a Collection<String>. */
  items?: string[];
}

const SETTINGS =
  'static class Settings { int width = 1; String label = "a"; ' +
  "int getWidth() { return width; } void setWidth(int w) { this.width = w; } " +
  "Settings label(String l) { label = l; return this; } }";
const BAG =
  "static class Bag implements Serializable { Object held; " +
  "private final List<Object> all = new ArrayList<>(); List<Object> all() { return this.all; } }";
const HOLDER =
  "static class Holder implements MapFunction<Long, Long> { final Object held; " +
  "Holder(Object held) { this.held = held; } public Long map(Long n) { return n; } }";

const KINDS: Kind[] = [
  {
    type: "Settings",
    initial: "new Settings()",
    member: SETTINGS,
    writes: [
      "$.width = #",
      "$.width += #",
      "$.width++",
      "$.setWidth(#)",
      '$.label("l" + #).width++',
    ],
    reads: ["$.width", "$.getWidth()", "($.width + $.label.length())"],
  },
  {
    type: "int[]",
    initial: "new int[] {1, 1}",
    writes: [
      "$[0] = #",
      "$[0]++",
      "Arrays.fill($, #)",
      "System.arraycopy(new int[] {#}, 0, $, 0, 1)",
    ],
    reads: ["$[0]", "Arrays.stream($).sum()", "$.clone()[0]"],
  },
  {
    type: "String[][]",
    initial: 'new String[][] {{"b", "a"}}',
    writes: [
      '$[0][0] = "t" + #',
      '$[0] = new String[] {"t" + #}',
      'Arrays.asList($[0]).set(0, "t" + #)',
    ],
    reads: ["$[0][0].length()", 'String.join("", $[0]).length()'],
    items: ["Arrays.asList($[0])"],
  },
  {
    type: "List<String>",
    initial: 'new ArrayList<>(Arrays.asList("b", "a"))',
    writes: [
      '$.add("t" + #)',
      '$.add(0, "t" + #)',
      '$.remove("a")',
      "$.clear()",
      '$.removeIf(item -> item.equals("b"))',
      "$.replaceAll(item -> item + item)",
      'Collections.addAll($, "u", "t" + #)',
      '$.addAll(Arrays.asList("t" + #))',
      "Collections.sort($)",
      "Collections.reverse($)",
    ],
    reads: [
      "$.size()",
      '($.indexOf("a") + 1)',
      "$.toString().length()",
      "$.stream().mapToInt(String::length).sum()",
      "new ArrayList<>($).size()",
    ],
    items: ["$", "Collections.unmodifiableList($)", "new LinkedHashSet<>($)"],
  },
  {
    type: "Set<String>",
    initial: 'new TreeSet<>(Arrays.asList("b", "a"))',
    writes: ['$.add("t" + #)', '$.remove("a")', '$.retainAll(Arrays.asList("b"))'],
    reads: ["$.size()", '($.contains("a") ? 1 : 2)'],
    items: ["$", "$.stream().map(String::toUpperCase).collect(Collectors.toList())"],
  },
  {
    type: "Deque<String>",
    initial: 'new ArrayDeque<>(Arrays.asList("b", "a"))',
    writes: ['$.push("t" + #)', '$.addLast("t" + #)', "$.poll()"],
    reads: ["$.size()", "String.valueOf($.peek()).length()"],
    items: ["$"],
  },
  {
    type: "Map<String, Integer>",
    initial: 'new HashMap<>(Collections.singletonMap("a", 1))',
    writes: [
      '$.put("a", #)',
      '$.put("b", #)',
      '$.merge("a", #, Integer::sum)',
      '$.putIfAbsent("b", #)',
      '$.remove("a")',
      '$.keySet().remove("a")',
      "$.entrySet().forEach(entry -> entry.setValue(7))",
      '$.compute("a", (key, old) -> old == null ? 5 : old + 1)',
    ],
    reads: [
      '($.getOrDefault("a", 0) + $.getOrDefault("b", 0))',
      "$.values().stream().mapToInt(each -> each).sum()",
      "$.size()",
    ],
    items: ["$.keySet()"],
  },
  {
    type: "Map<String, List<String>>",
    initial: 'new TreeMap<>(Collections.singletonMap("a", new ArrayList<>(Arrays.asList("x"))))',
    writes: [
      '$.get("a").add("t" + #)',
      '$.computeIfAbsent("b", key -> new ArrayList<>()).add("t" + #)',
      '$.values().forEach(list -> list.add("v"))',
      '$.put("a", new LinkedList<>())',
    ],
    reads: ['$.get("a").size()', "$.values().stream().mapToInt(List::size).sum()"],
    items: ['$.get("a")', "$.values().stream().flatMap(List::stream).collect(Collectors.toList())"],
  },
  {
    type: "StringBuilder",
    initial: 'new StringBuilder("a")',
    writes: ["$.append(#)", '$.append("-").append(#)', '$.insert(0, "x")', "$.setLength(0)"],
    reads: ["$.length()", "$.toString().length()", '("" + $).length()'],
  },
  {
    type: "StringJoiner",
    initial: 'new StringJoiner("-")',
    writes: ['$.add("t" + #)'],
    reads: ["$.toString().length()"],
  },
  {
    type: "AtomicInteger",
    initial: "new AtomicInteger(1)",
    writes: ["$.set(#)", "$.incrementAndGet()", "$.getAndAdd(#)"],
    reads: ["$.get()", "$.intValue()"],
  },
  {
    type: "AtomicReference<Optional<Integer>>",
    initial: "new AtomicReference<>(Optional.empty())",
    writes: ["$.set(Optional.of(#))", "$.getAndSet(Optional.of(#))"],
    reads: [
      "$.get().orElse(1)",
      "($.get().isPresent() ? 2 : 1)",
      "$.get().map(each -> each + 1).orElse(0)",
    ],
  },
  {
    type: "Properties",
    initial: "new Properties()",
    writes: ['$.setProperty("width", "" + #)', '$.put("width", String.valueOf(#))'],
    reads: ['Integer.parseInt($.getProperty("width", "1"))', "$.size()"],
  },
  {
    type: "Tuple2<String, Integer>",
    initial: 'Tuple2.of("a", 1)',
    writes: ["$.f1 = #", "$.f1++"],
    reads: ["$.f1.intValue()"],
  },
  {
    type: "Bag",
    initial: "new Bag()",
    member: BAG,
    writes: ["$.held = new Object()", "$.all().add(new Object())", '$.held = "t" + #'],
  },
  {
    type: "List<Object>",
    initial: "new ArrayList<>()",
    writes: ["$.add(new Object())", "$.add(new Object[] {new Object()})", "$.add(#)"],
  },
  {
    type: "Map<String, Object>",
    initial: 'new HashMap<>(Collections.singletonMap("a", new Object()))',
    writes: ['$.remove("a")', '$.put("a", #)', "$.clear()"],
  },
  { type: "Object[]", initial: "new Object[1]", writes: ["$[0] = new Object()", "$[0] = #"] },
];

const fill = (template: string, reference: string, value = "") =>
  template.replace(/[$#]/g, (mark) => (mark === "$" ? reference : value));

/** Two or three cells of one kind. */
export function cellsOf(program: Program): Cell[] {
  const { random } = program;
  const kind = random.pick(KINDS);
  const { type, reads } = kind;
  if (kind.member) program.member(kind.member);
  return Array.from({ length: random.int(2, 3) }, () => {
    const name = program.local(type, "cell", kind.initial);
    const read = reads && ((reference: string) => fill(random.pick(reads), reference));
    return {
      kind,
      name,
      type,
      isLocal: false,
      write: (reference, value) => fill(random.pick(kind.writes), reference, value),
      ...(read && { read }),
      use() {
        const reference = random.chance(0.2) ? `Optional.of(${name}).get()` : name;
        if (!read) useInFunction(program, reference, type);
        else if (kind.items && random.chance(0.5)) {
          useItems(program, fill(random.pick(kind.items), reference));
        } else useNumber(program, read(reference));
      },
    };
  });
}

export function localCells(program: Program): Cell[] {
  const kind = {};
  return [1, 2].map((initial) => {
    const name = program.local("int", "count", `${initial}`);
    return {
      kind,
      name,
      type: "int",
      isLocal: true,
      write: (_, value) => fill(program.random.pick(["$ = #", "$ += #", "$++"]), name, value),
      read: () => name,
      use: () => useNumber(program, name),
    };
  });
}

/** A part of the graph itself. */
export function operatorCell(program: Program): Cell {
  const type = "SingleOutputStreamOperator<Long>";
  const name = program.local(type, "operator", "stream.map(n -> n * 2)");
  const writes = [
    '$.name("n" + #)',
    '$.uid("u" + #)',
    "$.setParallelism(1 + # % 3)",
    "$.disableChaining()",
    "$.print()",
    "$.getExecutionEnvironment().disableOperatorChaining()",
  ];
  return {
    kind: writes,
    name,
    type,
    isLocal: false,
    write: (reference, value) => fill(program.random.pick(writes), reference, value),
    use: () => program.add(`${name}.print();`),
  };
}

function useNumber(program: Program, value: string): void {
  const step = "stream = stream.map(n -> n + 1)";
  const index = program.fresh("i");
  program.add(
    program.random.weighted([
      [4, `${step}.name("op" + ${value});`],
      [2, `${step}.uid("${program.fresh("uid")}-" + ${value});`],
      [2, `${step}.setParallelism(1 + ${value} % 5);`],
      [1, `${step}.slotSharingGroup(${value} % 2 == 0 ? "default" : "other");`],
      [1, `if (${value} % 2 == 0) stream = stream.rebalance();`],
      [1, `for (int ${index} = ${value} % 4; ${index} > 0; ${index}--) ${step};`],
    ]),
  );
}

/** Builds a part of the job from a Collection<String>. */
export function useItems(program: Program, items: string): void {
  const source = "env.fromSequence(1, 9).name(topic)";
  const streams = `${items}.stream().<DataStream<Long>>map(topic -> ${source})`;
  const each = program.fresh("each");
  program.add(
    program.random.pick([
      `for (String topic : ${items}) ${source}.print();`,
      `${items}.forEach(topic -> ${source}.print());`,
      `stream = ${streams}.reduce(stream, DataStream::union);`,
      `${streams}.reduce(DataStream::union).ifPresent(DataStream::print);`,
      `for (Iterator<String> ${each} = ${items}.iterator(); ${each}.hasNext(); ) ` +
        `stream = stream.filter(n -> true).name(${each}.next());`,
      `stream = stream.filter(n -> true).name("of " + String.join(",", ${items}));`,
    ]),
  );
}

function useInFunction(program: Program, reference: string, type: string): void {
  if (program.random.chance(0.3)) {
    program.add(
      `stream = stream.filter(n -> ${program.local(type, "captured", reference)} != null);`,
    );
    return;
  }
  program.member(HOLDER);
  program.add(`stream = stream.map(new Holder(${reference}));`);
}
