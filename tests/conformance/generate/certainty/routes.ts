/** Ways to reach an object, and ways to run statements, that hide what is written. */

import type { Program } from "./program.ts";

type Route = (program: Program, type: string, reference: string) => string;

const REF =
  "static class Ref<T> { T value; Ref(T value) { this.value = value; } " +
  "T get() { return this.value; } class View { T get() { return value; } } }";

function withRef(program: Program, type: string, value: string): string {
  program.member(REF);
  return program.local(`Ref<${type}>`, "ref", value);
}

const ROUTES: Route[] = [
  (program, type, to) => program.local(type, "alias", to),
  (program, type, to) => `${withRef(program, type, `new Ref<>(${to})`)}.value`,
  (program, type, to) => `${withRef(program, type, `new Ref<>(${to})`)}.get()`,
  (program, type, to) => `${withRef(program, type, `new Ref<>(${to})`)}.new View().get()`,
  (program, type, to) =>
    `${withRef(program, type, `new Ref<${type}>(null) { ${type} get() { return ${to}; } }`)}.get()`,
  (program, type, to) => `${program.local(`Supplier<${type}>`, "supplier", `() -> ${to}`)}.get()`,
  (program, type, to) => {
    const ref = withRef(program, type, `new Ref<>(${to})`);
    return `${program.local(`Supplier<${type}>`, "getter", `${ref}::get`)}.get()`;
  },
  (program, type, to) => `((${type}) ${program.local("Object[]", "array", `{null, ${to}}`)}[1])`,
  (program, type, to) => {
    const list = program.local(`List<${type}>`, "list", `Collections.singletonList(${to})`);
    return (
      list + program.random.pick([".get(0)", ".iterator().next()", ".stream().findFirst().get()"])
    );
  },
  (program, type, to) => {
    const map = program.local(`Map<String, List<${type}>>`, "nested", "new LinkedHashMap<>()");
    program.add(`${map}.put("k", Collections.singletonList(${to}));`);
    return `${map}.get("k").get(0)`;
  },
  (program, type, to) =>
    `${program.local(`Optional<${type}>`, "optional", `Optional.of(${to})`)}.get()`,
  (program, type, to) => {
    const field = program.fresh("shared");
    program.member(`static ${type} ${field};`);
    program.add(`${field} = ${to};`);
    return field;
  },
  (program, _, to) => {
    program.member("static <T> T same(T value) { return value; }");
    return `same(${to})`;
  },
];

/** Another expression for the same object. Unless it is the last step, it is kept in a local. */
export function routeTo(
  program: Program,
  type: string,
  reference: string,
  isLast: boolean,
): string {
  const route = program.random.pick(ROUTES)(program, type, reference);
  return isLast ? route : program.local(type, "alias", route);
}

type Carrier = (program: Program, statements: string) => string;

const runnable = (program: Program, statements: string) =>
  program.local("Runnable", "action", `() -> { ${statements} }`);

/** A static field that holds the statements, for code outside main. */
function staticAction(program: Program, statements: string): string {
  const field = program.fresh("pending");
  program.member(`static Runnable ${field};`);
  program.add(`${field} = () -> { ${statements} };`);
  return field;
}

const CARRIERS: Carrier[] = [
  (program, body) => `${runnable(program, body)}.run();`,
  (program, body) =>
    `${program.local("Runnable", "bound", `${runnable(program, body)}::run`)}.run();`,
  (program, body) => `Arrays.asList(${runnable(program, body)}).forEach(Runnable::run);`,
  (program, body) => {
    program.member("static class Hook { void before() {} final void fire() { before(); } }");
    return `${program.local("Hook", "hook", `new Hook() { void before() { ${body} } }`)}.fire();`;
  },
  (program, body) => {
    program.member("interface Step { void run(); default void twice() { run(); run(); } }");
    return `${program.local("Step", "step", `() -> { ${body} }`)}.twice();`;
  },
  (program, body) => {
    const name = program.fresh("Local");
    program.add(`class ${name} { ${name}() { ${body} } }`);
    return `new ${name}();`;
  },
  (program, body) => {
    const name = program.fresh("Plugin");
    const action = staticAction(program, body);
    program.member(
      `static class ${name} { static int loads; static { ${action}.run(); } static void load() {} }`,
    );
    return program.random.pick([`${name}.load();`, `new ${name}();`, `${name}.loads++;`]);
  },
  (program, body) => {
    const name = program.fresh("Mode");
    program.member(`enum ${name} { ONLY; ${name}() { ${staticAction(program, body)}.run(); } }`);
    return `${name}.ONLY.name();`;
  },
  (program, body) => {
    program.member("interface Resource extends AutoCloseable { void close(); }");
    return `try (Resource ${program.fresh("resource")} = () -> { ${body} }) {}`;
  },
  (program, body) => {
    const object = `new Object() { public String toString() { ${body} return "x"; } }`;
    return `System.out.println("is " + ${program.local("Object", "printed", object)});`;
  },
  (program, body) => `Optional.of(1).ifPresent(${program.fresh("one")} -> { ${body} });`,
  (program, body) => `IntStream.range(0, 2).forEach(${program.fresh("turn")} -> { ${body} });`,
  (program, body) =>
    `Stream.of(1).map(${program.fresh("one")} -> { ${body} return 2; }).collect(Collectors.toList());`,
  (program, body) =>
    `new HashMap<String, String>().computeIfAbsent("k", ${program.fresh("absent")} -> { ${body} return "v"; });`,
  (_, body) => `try { System.out.println("first"); } finally { ${body} }`,
  (program, body) =>
    `try { Integer.parseInt("x"); } catch (NumberFormatException ${program.fresh("error")}) { ${body} }`,
];

/** Statements that run the given ones, directly or through up to two carriers. */
export function indirectly(program: Program, statements: string): string {
  const depth = program.random.weighted([
    [4, 0],
    [5, 1],
    [1, 2],
  ]);
  let result = statements;
  for (let left = depth; left > 0; left--) result = program.random.pick(CARRIERS)(program, result);
  return result;
}
