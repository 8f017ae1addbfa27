/** Ways to run statements in one of the two runs only. */

import type { Condition } from "./conditions.ts";
import type { Program } from "./program.ts";

interface Guarded {
  program: Program;
  body: string;
  /** Whether to run the body. It needs no brackets around it. */
  test: string;
  /** The condition's text, which is "true" or null. */
  text: string;
  /** A name that is not taken. */
  name: string;
}

type Guard = (guarded: Guarded) => string;

/** These leave the body in main itself, so it may assign a local. */
const IN_PLACE: Guard[] = [
  ({ test, body }) => `if (${test}) { ${body} }`,
  ({ test, body }) => `if (${test}) { ${body} }`,
  ({ test, body }) => `if (!${test}) { System.out.println("off"); } else { ${body} }`,
  ({ test, body }) => `if (env == null) {} else if (env != null && ${test}) { ${body} }`,
  ({ test, body }) => `switch (${test} ? 1 : 0) { case 0: break; case 1: { ${body} } default: }`,
  ({ text, body }) =>
    `switch (String.valueOf(${text})) { case "true": { ${body} } break; default: }`,
  ({ program, test, body }) =>
    program.target.java >= 17
      ? `switch (${test} ? "on" : "off") { case "on" -> { ${body} } default -> {} }`
      : `switch (${test} ? "on" : "off") { case "off": break; default: { ${body} } }`,
  ({ program, test, body }) => {
    program.member("enum Level { LOW, HIGH }");
    return `switch (${test} ? Level.HIGH : Level.LOW) { case HIGH: { ${body} } case LOW: }`;
  },
  ({ test, body, name }) =>
    `for (int ${name} = ${test} ? 2 : 0; ${name} > 0; ${name}--) { ${body} }`,
  ({ test, body, name }) =>
    `for (int ${name} = 0; ${name} < 2; ${name}++) { if (!${test}) continue; ${body} }`,
  ({ test, body, name }) =>
    `for (int ${name} = 0; ${name} < 3; ${name}++) { if (${name} == 1 && !${test}) break; ${body} }`,
  ({ test, body, name }) =>
    `${name}: for (int ${name} = 0; ${name} < 2; ${name}++) { while (true) { if (!${test}) continue ${name}; break; } ${body} }`,
  ({ test, body }) => `while (${test}) { ${body} break; }`,
  ({ test, body }) => `do { if (!${test}) break; ${body} } while (false);`,
  ({ test, body, name }) => `${name}: { if (!${test}) break ${name}; ${body} }`,
  ({ test, body, name }) =>
    `try { if (${test}) throw new IllegalStateException(); } catch (IllegalStateException ${name}) { ${body} }`,
  ({ test, body, name }) =>
    `try { if (!${test}) throw new IllegalStateException(); ${body} } catch (IllegalStateException ${name}) {}`,
  ({ program, test, body, name }) => {
    program.member("static void require(boolean ok) { if (!ok) throw new SecurityException(); }");
    return `try { require(${test}); ${body} } catch (SecurityException ${name}) {} finally { System.out.println("done"); }`;
  },
  ({ test, body, name }) =>
    `try { Integer.parseInt(${test} ? "x" : "1"); } catch (NumberFormatException ${name}) { ${body} }`,
  ({ test, body, name }) =>
    `try { (${test} ? null : "a").length(); } catch (NullPointerException ${name}) { ${body} }`,
  ({ test, body, name }) => `for (String ${name} : (${test} ? "a,b" : "a").split(",")) { ${body} }`,
  ({ test, body, name }) =>
    `Object ${name} = ${test} ? "a" : (Object) 1;\nif (${name} instanceof String) { ${body} }`,
  ({ test, body, name }) =>
    `boolean ${name} = false;\nif (${test}) ${name} = true;\nif (${name}) { ${body} }`,
];

/** An expression that runs the body, and is true. */
const asTest = ({ program, body }: Guarded) =>
  `${program.local("Supplier<Boolean>", "effect", `() -> { ${body} return true; }`)}.get()`;

const IN_LAMBDA: Guard[] = [
  (it) => `boolean ${it.name} = ${it.test} && ${asTest(it)};`,
  (it) => `boolean ${it.name} = !${it.test} || ${asTest(it)};`,
  (it) => `System.out.println(${it.test} ? ${asTest(it)} : false);`,
  ({ test, body }) => `((Runnable) () -> { if (!${test}) return; ${body} }).run();`,
  ({ test, body }) =>
    `((Runnable) () -> { try { if (!${test}) return; ${body} } finally { System.out.println("left"); } }).run();`,
  ({ program, test, body, name }) => {
    program.member(
      `static void ${name}(boolean on, Runnable action) { if (!on) return; action.run(); }`,
    );
    return `${name}(${test}, () -> { ${body} });`;
  },
  ({ test, body, name }) =>
    `Runnable ${name} = ${test} ? () -> { ${body} } : () -> {};\n${name}.run();`,
  ({ program, test, body, name }) => {
    program.member("static class Policy { void apply() {} }");
    return `Policy ${name} = new Policy();\nif (${test}) ${name} = new Policy() { void apply() { ${body} } };\n${name}.apply();`;
  },
  ({ test, body, name }) =>
    `List<Runnable> ${name} = new ArrayList<>();\nif (${test}) ${name}.add(() -> { ${body} });\nfor (Runnable queued : ${name}) queued.run();`,
  ({ text, body, name }) =>
    `Map<String, Runnable> ${name} = new HashMap<>();\n${name}.put("true", () -> { ${body} });\n${name}.getOrDefault(${text}, () -> {}).run();`,
  ({ text, body, name }) => `Optional.ofNullable(${text}).ifPresent(${name} -> { ${body} });`,
  ({ text, body }) => `Optional.ofNullable(${text}).orElseGet(() -> { ${body} return "none"; });`,
  ({ test, body, name }) =>
    `Stream.of(1, 2).filter(${name} -> ${test}).forEach(${name} -> { ${body} });`,
  ({ test, body, name }) => `IntStream.range(0, ${test} ? 2 : 0).forEach(${name} -> { ${body} });`,
  ({ test, body, name }) =>
    `Stream.of(1, 2).anyMatch(${name} -> { if (${name} == 2) { ${body} } return !${test}; });`,
  ({ test, body, name }) =>
    `Map<String, Integer> ${name} = new HashMap<>();\nif (!${test}) ${name}.put("k", 1);\n${name}.computeIfAbsent("k", ${name}Key -> { ${body} return 2; });`,
];

/** Statements that run the body a different number of times in the two runs. */
export function guard(
  program: Program,
  condition: Condition,
  body: string,
  inPlace: boolean,
): string {
  const { random } = program;
  const holds = condition.holds();
  return random.pick(inPlace ? IN_PLACE : [...IN_PLACE, ...IN_LAMBDA])({
    program,
    body,
    test: random.chance(0.3) ? `(!${holds})` : holds,
    text: condition.text(),
    name: program.fresh("guard"),
  });
}
