import { type Contract, MAP, PART, PLAIN, TIMESTAMPS } from "./closures-contracts.ts";
import { braces, type Program, type Read, type Scope, sum, type Value } from "./closures-scope.ts";
import { contained, doubleBraceMap, libraryValue } from "./closures-values.ts";

const DEEPEST = 3;

type Form =
  "anonymous" | "local" | "inner" | "nested" | "top" | "enum" | "record" | "lambda" | "reference";

interface Body {
  members: string[];
  /** What the class's own code can read. */
  scope: Scope;
  fields: string[];
  /** The generated objects in its fields. */
  held: Read[];
}

export function anyValue(program: Program, scope: Scope, mayBeGenerated = true): Value {
  const { random } = program;
  const generated = mayBeGenerated && scope.depth < DEEPEST && random.chance(0.45);
  if (!generated && random.chance(0.06)) return doubleBraceMap(program.simpleText(scope));
  const value = generated ? helper(program, scope) : libraryValue(program);
  return random.chance(0.25) ? contained(program, value) : value;
}

function helper(program: Program, scope: Scope): Value {
  const contract = program.risky(0.12) ? PLAIN : program.random.pick([PART, PART, MAP]);
  return {
    type: contract.type,
    text: implement(program, scope, contract),
    read: (variable) => ({ text: `${variable}.${contract.method}("v")`, simple: false }),
  };
}

/** An expression that gives a new object of the contract's type. */
export function implement(program: Program, outside: Scope, contract: Contract): string {
  const isInterface = contract.keyword === "implements" ? 1 : 0;
  const form = program.random.weighted<Form>([
    [8, "anonymous"],
    [outside.block ? 3 : 0, "local"],
    [outside.instance ? 3 : 0, "inner"],
    [2, "nested"],
    [0.5, "top"],
    [0.5 * isInterface, "enum"],
    [program.target.java >= 16 ? isInterface : 0, "record"],
    [4 * isInterface, "lambda"],
    [isInterface, "reference"],
  ]);
  const scope = { ...outside, depth: outside.depth + 1 };
  if (form === "lambda") return lambda(program, scope, contract);
  if (form === "reference") return reference(program, scope, contract);
  if (form === "record") return record(program, scope, contract);
  if (form === "enum") return enumConstant(program, scope, contract);
  if (form !== "anonymous") return namedClass(program, scope, contract, form);
  const body = classBody(program, scope);
  body.members.push(method(program, body, contract), ...hooks(program, body));
  return braces(`new ${contract.type}()`, body.members);
}

function staticScope(program: Program, depth: number): Scope {
  return { reads: [...program.statics], depth };
}

function lambda(program: Program, scope: Scope, contract: Contract): string {
  const names = contract.parameters.map(() => program.fresh("p"));
  return braces(`(${names.join(", ")}) ->`, statements(program, scope, contract, []));
}

function reference(program: Program, scope: Scope, contract: Contract): string {
  const name = program.fresh("work");
  const { instance, depth } = scope;
  const bound = instance && program.random.chance(0.5);
  const inside = bound
    ? { reads: [...instance.reads], instance, depth }
    : staticScope(program, depth);
  const text = braces(
    signature(program, contract, name),
    statements(program, inside, contract, []),
  );
  (bound ? instance.members : program.members).push(bound ? text : `static ${text}`);
  return `${bound ? "this" : program.target.name}::${name}`;
}

function record(program: Program, scope: Scope, contract: Contract): string {
  const [name, component] = [program.fresh("Record"), program.variable()];
  const value = anyValue(program, scope);
  const inside = staticScope(program, scope.depth);
  const body = { members: [], scope: inside, fields: [], held: [value.read(component)] };
  const head = `record ${name}(${value.type} ${component}) implements ${contract.type}`;
  program.members.push(braces(head, [method(program, body, contract)]));
  return `new ${name}(${value.text})`;
}

// The cluster builds an enum constant anew, so a hazard inside one is harmless.
function enumConstant(program: Program, scope: Scope, contract: Contract): string {
  const name = program.fresh("Enum");
  const inside = staticScope(program, program.called ? DEEPEST : scope.depth);
  if (program.called) inside.reads = [];
  const body = classBody(program, inside);
  body.members.push(method(program, body, contract));
  const members = ["ONE;", ...body.members];
  program.members.push(braces(`enum ${name} implements ${contract.type}`, members));
  return `${name}.ONE`;
}

function namedClass(program: Program, outside: Scope, contract: Contract, form: Form): string {
  const { random, target } = program;
  const name = program.fresh(form === "top" ? `${target.name}Top` : "Kind");
  const { instance, depth } = outside;
  let scope = staticScope(program, depth);
  if (form === "local") scope = outside;
  if (form === "inner" && instance) scope = { reads: [...instance.reads], depth };
  if (form === "top") scope = { reads: [], depth: DEEPEST };
  const body = classBody(program, scope);
  const base =
    contract.keyword === "implements" && form !== "top" && random.chance(0.3)
      ? superclass(program, body)
      : undefined;
  const construction = [...(base?.call ?? [])];
  const [given, field] = [
    random.chance(0.4) ? libraryOrHelper(program, outside, form) : undefined,
    program.variable(),
  ];
  if (given) {
    body.members.push(`private final ${given.type} ${field};`);
    body.held.push(given.read(field));
    body.fields.push(field);
    construction.push(`this.${field} = given;`);
  }
  if (random.chance(0.2))
    construction.push(`String ${program.variable()} = ${program.simpleText(scope)};`);
  const external = contract !== PLAIN && !program.called && random.chance(0.06);
  const { members } = body;
  members.push(
    braces(`${name}(${given ? `${given.type} given` : ""})`, construction),
    method(program, body, contract),
    ...(external ? externalHooks(program, body) : hooks(program, body)),
  );
  const type =
    contract === PART || contract === PLAIN ? `${target.name}.${contract.type}` : contract.type;
  const extra = external
    ? `${contract.keyword === "extends" ? " implements" : ","} Externalizable`
    : "";
  const text = braces(
    `class ${name} ${base?.clause ?? ""}${contract.keyword} ${type}${extra}`,
    members,
  );
  if (form === "local") outside.block?.push(text);
  if (form === "inner") instance?.members.push(text);
  if (form === "nested") program.members.push(`static ${text}`);
  if (form === "top") program.topLevel.push(text);
  return `new ${name}(${given?.text ?? ""})`;
}

function libraryOrHelper(program: Program, scope: Scope, form: Form): Value {
  return anyValue(program, scope, form !== "top");
}

function superclass(program: Program, subclass: Body): { clause: string; call: string[] } {
  const { random } = program;
  const [name, field] = [program.fresh("Base"), program.variable()];
  const serializable = random.chance(0.6);
  const value = anyValue(
    program,
    staticScope(program, subclass.scope.depth),
    serializable || !program.called,
  );
  const members = [`protected ${value.type} ${field} = ${value.text};`];
  const needsArgument = random.chance(0.3);
  if (needsArgument) members.push(`${name}(int size) {}`);
  program.members.push(
    braces(`static class ${name}${serializable ? " implements Serializable" : ""}`, members),
  );
  subclass.held.push(value.read(field));
  return { clause: `extends ${name} `, call: needsArgument ? ["super(1);"] : [] };
}

/** The fields of a class, and a method that nobody calls. */
export function classBody(program: Program, outside: Scope, holdsHelpers = true): Body {
  const { random } = program;
  const members: string[] = [];
  const reads = [...outside.reads];
  const scope = { reads, instance: { members, reads }, depth: outside.depth };
  const body: Body = { members, scope, fields: [], held: [] };
  for (let count = random.int(0, 4 - outside.depth); count > 0; count--)
    addField(program, body, holdsHelpers);
  if (random.chance(0.15)) {
    const text = program.simpleText(scope);
    const statement = random.chance(0.3)
      ? `if (false) return ${text};\nreturn "";`
      : `return ${text};`;
    members.push(braces(`String ${program.fresh("unused")}()`, [statement]));
  }
  return body;
}

function addField(program: Program, body: Body, holdsHelpers: boolean): void {
  const { members, scope } = body;
  const name = program.variable();
  const kind = program.random.weighted([
    [6, "value"],
    [2, "text"],
    [1, "constant"],
    [0.5, "boxed"],
    [1, "null"],
    [1, "transient"],
    [1, "method"],
  ]);
  let read: Read | undefined = { text: name, simple: true };
  if (kind === "text") members.push(`String ${name} = ${program.simpleText(scope)};`);
  if (kind === "constant") members.push(`private final String ${name} = "k";`);
  if (kind === "boxed") members.push(`final Integer ${name} = 7;`);
  if (kind === "null") members.push(`Thread ${name};`);
  if (kind === "method") {
    members.push(`private String ${name}() { return ${program.simpleText(scope)}; }`);
    read = { text: `${name}()`, simple: true };
  }
  if (kind === "value" || kind === "transient") {
    const value = anyValue(program, scope, holdsHelpers && (kind === "value" || !program.called));
    members.push(`${kind === "value" ? "" : "transient "}${value.type} ${name} = ${value.text};`);
    body.fields.push(name);
    read = value.read(name);
    if (!read.simple) body.held.push(read);
  }
  scope.reads.push(read);
}

function signature(program: Program, contract: Contract, name: string): string {
  const parameters = contract.parameters.map((type) => `${type} ${program.fresh("p")}`);
  const throwing = contract === TIMESTAMPS ? "" : " throws Exception";
  return `public ${contract.returns} ${name}(${parameters.join(", ")})${throwing}`;
}

function method(program: Program, body: Body, contract: Contract): string {
  return braces(
    signature(program, contract, contract.method),
    statements(program, body.scope, contract, body.held),
  );
}

function statements(program: Program, outside: Scope, contract: Contract, held: Read[]): string[] {
  const block: string[] = [];
  const scope = { ...outside, block };
  let reads = [...program.some(scope.reads, 2), ...held];
  if (contract === TIMESTAMPS) reads = reads.filter((read) => read.simple);
  else if (scope.depth < DEEPEST && program.random.chance(0.2)) {
    const [name, value] = [program.variable(), helper(program, scope)];
    block.push(`${value.type} ${name} = ${value.text};`);
    reads.push(value.read(name));
  }
  const start = contract.returns === "void" ? `String ${program.variable()} =` : "return";
  return [...block, `${start} ${contract.result(sum(reads))};`];
}

function writesOf(program: Program, body: Body): string[] {
  return body.fields
    .filter(() => program.random.chance(0.5))
    .map((field) => `out.writeObject(${field});`);
}

function hooks(program: Program, body: Body): string[] {
  const { random, called, target } = program;
  if (!random.chance(0.14)) return [];
  if (!called && random.chance(0.3)) {
    const held = random.pick([...body.fields, "null"]);
    return [`Object writeReplace() { return new ${target.name}.Cell(${held}); }`];
  }
  const writes = called ? [] : writesOf(program, body);
  if (called || random.chance(0.5)) writes.unshift("out.defaultWriteObject();");
  const access = random.chance(0.85) ? "private" : "public";
  return [braces(`${access} void writeObject(ObjectOutputStream out) throws IOException`, writes)];
}

function externalHooks(program: Program, body: Body): string[] {
  return [
    braces(
      "public void writeExternal(ObjectOutput out) throws IOException",
      writesOf(program, body),
    ),
    "public void readExternal(ObjectInput in) {}",
  ];
}
