import { type Program, touch, type Value } from "./closures-scope.ts";

const SERIALIZABLE = [
  '"text"',
  "42L",
  "new int[3]",
  "String.class",
  "TimeUnit.SECONDS",
  "new ArrayList<String>()",
  "new TreeMap<String, Long>()",
  "new Properties()",
  "new Random(7)",
  'new SimpleDateFormat("yyyy")',
  'Pattern.compile("a+")',
  "Duration.ofSeconds(5)",
  "new AtomicLong()",
  "Collections.emptyList()",
  'new ValueStateDescriptor<>("seen", String.class)',
];

const NOT_SERIALIZABLE = [
  "new Object()",
  "new Object()",
  "Optional.empty()",
  "new ThreadLocal<String>()",
  "StandardCharsets.UTF_8",
  'DateTimeFormatter.ofPattern("yyyy")',
  'Pattern.compile("a+").matcher("")',
  "new HashMap<String, Long>().keySet()",
  "(Runnable) () -> {}",
  'Arrays.asList("a", "b").subList(0, 1)',
];

export function libraryValue(program: Program): Value {
  const text = program.random.pick(program.risky(0.25) ? NOT_SERIALIZABLE : SERIALIZABLE);
  return { type: "Object", text, read: touch };
}

/** The value inside an array, a collection or another library object. */
export function contained(program: Program, value: Value): Value {
  const { type, text } = value;
  const [list, map] = [`List<${type}>`, `Map<String, ${type}>`];
  const containers: [type: string, text: string, access: string][] = [
    [list, `Collections.<${type}>singletonList(${text})`, ".get(0)"],
    [list, `Arrays.<${type}>asList(${text}, null)`, ".get(0)"],
    [list, `new ArrayList<${type}>(Collections.<${type}>singleton(${text}))`, ".get(0)"],
    [list, `Collections.unmodifiableList(Collections.<${type}>singletonList(${text}))`, ".get(0)"],
    [map, `Collections.<String, ${type}>singletonMap("k", ${text})`, '.get("k")'],
    [`Tuple2<String, ${type}>`, `Tuple2.<String, ${type}>of("k", ${text})`, ".f1"],
    [`AtomicReference<${type}>`, `new AtomicReference<${type}>(${text})`, ".get()"],
  ];
  if (!type.includes("<")) containers.push([`${type}[]`, `new ${type}[] {${text}}`, "[0]"]);
  if (program.target.java >= 9) containers.push([list, `List.<${type}>of(${text})`, ".get(0)"]);
  const [holder, made, access] = program.random.pick(containers);
  return { type: holder, text: made, read: (variable) => value.read(variable + access) };
}

export function doubleBraceMap(text: string): Value {
  return {
    type: "Map<String, String>",
    text: `new HashMap<String, String>() {{ put("k", ${text}); }}`,
    read: touch,
  };
}
