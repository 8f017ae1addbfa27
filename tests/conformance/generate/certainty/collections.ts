/** Loops and streams over a collection that comes from outside, so that no answer stands for it. */

import { useItems } from "./cells.ts";
import type { Condition } from "./conditions.ts";
import type { Program } from "./program.ts";

interface Search {
  /** A Collection<String>. */
  names: string;
  /** A Stream<String> of the one name that is looked for, or of none. */
  found: string;
  body: string;
  /** A name that is not taken. */
  it: string;
}

type Guard = (search: Search) => string;

const isAudit = (name: string) => `${name}.equalsIgnoreCase("audit")`;
const foundIn = (names: string) => `${names}.stream().filter("audit"::equalsIgnoreCase)`;
const listOf = (stream: string) => `${stream}.collect(Collectors.toList())`;

/** These leave the body in main itself, so it may assign a local. */
const IN_PLACE: Guard[] = [
  ({ names, body, it }) => `for (String ${it} : ${names}) if (${isAudit(it)}) { ${body} }`,
  ({ names, body, it }) =>
    `for (String ${it} : ${names}.toArray(new String[0])) { if (!${isAudit(it)}) continue; ${body} break; }`,
  ({ names, body, it }) =>
    `for (Iterator<String> ${it} = ${names}.iterator(); ${it}.hasNext(); ) if (${isAudit(`${it}.next()`)}) { ${body} }`,
  ({ found, body, it }) => `for (String ${it} : ${listOf(found)}) { ${body} }`,
  ({ found, body, it }) => `for (long ${it} = ${found}.count(); ${it} > 0; ${it}--) { ${body} }`,
  ({ found, body, it }) =>
    `Deque<String> ${it} = new ArrayDeque<>(${listOf(found)});\nwhile (${it}.poll() != null) { ${body} }`,
  ({ names, body, it }) =>
    `List<String> ${it} = new ArrayList<>(Arrays.asList("audit", "AUDIT"));\n${it}.retainAll(${names});\nif (!${it}.isEmpty()) { ${body} }`,
  ({ names, body, it }) =>
    `Set<String> ${it} = new TreeSet<>();\n${it}.addAll(${names});\nif (${it}.contains("audit") || ${it}.contains("AUDIT")) { ${body} }`,
];

const IN_LAMBDA: Guard[] = [
  ({ names, body, it }) => `${names}.forEach(${it} -> { if (${isAudit(it)}) { ${body} } });`,
  ({ found, body, it }) => `${found}.forEach(${it} -> { ${body} });`,
  ({ found, body, it }) => `${found}.findFirst().ifPresent(${it} -> { ${body} });`,
  ({ found, body, it }) => `${listOf(`${found}.map(${it} -> { ${body} return 1; })`)};`,
  ({ found, body, it }) => `${found}.reduce("", (${it}, ${it}Next) -> { ${body} return ${it}; });`,
  ({ found, body, it }) =>
    `${found}.collect(Collectors.toMap(${it} -> ${it}, String::length)).forEach((${it}, ${it}Length) -> { ${body} });`,
  ({ names, body, it }) =>
    `new ArrayList<>(${names}).removeIf(${it} -> { if (!${isAudit(it)}) return false; ${body} return true; });`,
];

/** Statements that run the body once if the condition's name is there, and otherwise not. */
export function guardByUnknownNames(
  program: Program,
  { names }: Condition,
  body: string,
  inPlace: boolean,
): string {
  program.options.add("--unanswerable");
  const guard = program.random.pick(inPlace ? IN_PLACE : [...IN_PLACE, ...IN_LAMBDA]);
  return guard({ names, found: foundIn(names), body, it: program.fresh("name") });
}

export function buildFromUnknownNames(program: Program, { names }: Condition): void {
  program.options.add("--unanswerable");
  useItems(program, listOf(foundIn(names)));
}
