import { type Contract, MAP, PART, PLAIN } from "./closures-contracts.ts";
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

interface BodyOptions {
  /** The class's name, by which code can say `Name.this.field`. */
  name?: string;
  holdsHelpers?: boolean;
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
  let text = implement(program, scope, contract);
  if (contract === PLAIN && text.startsWith("(") && program.random.chance(0.4)) {
    text = `(Plain & Serializable) ${text}`;
  }
  return {
    type: contract.type,
    text,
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
  if (form === "anonymous")
    return anonymous(program, scope, contract, `new ${contract.type}()`, []);
  const creation = namedClass(program, scope, contract, form);
  if (!program.random.chance(0.15) || contract.returns !== "String") return creation;
  const inherited = `super.${contract.method}(${contract.parameters.map(() => '"v"').join(", ")})`;
  return anonymous(program, scope, contract, creation, [{ text: inherited, simple: false }]);
}

function anonymous(
  program: Program,
  scope: Scope,
  contract: Contract,
  creation: string,
  held: Read[],
): string {
  const body = classBody(program, scope);
  body.held.push(...held);
  body.members.push(method(program, body, contract), ...hooks(program, body));
  return braces(creation, body.members);
}

function staticScope(program: Program, depth: number): Scope {
  return { reads: [...program.statics], depth };
}

function lambda(program: Program, scope: Scope, contract: Contract): string {
  const names = contract.parameters.map(() => program.fresh("p"));
  return braces(`(${names.join(", ")}) ->`, statements(program, scope, contract, []));
}

function reference(program: Program, scope: Scope, contract: Contract): string {
  if (contract === PART && program.random.chance(0.3)) {
    return program.random.pick(["String::trim", "String::new", '"v"::concat']);
  }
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
  const members = [program.random.pick(["ONE;", "ONE {};"]), ...body.members];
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
  const body = classBody(program, scope, { name });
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
  // Code that creates a local class must capture whatever that class does.
  const isReusable = !given && (contract === PART || contract === MAP);
  if (form === "local" && isReusable) {
    outside.reads.push({ text: `new ${name}().${contract.method}("v")`, simple: false });
  }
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
export function classBody(program: Program, outside: Scope, options: BodyOptions = {}): Body {
  const { random } = program;
  const members: string[] = [];
  const reads = [...outside.reads];
  const scope = { reads, instance: { members, reads }, depth: outside.depth };
  const body: Body = { members, scope, fields: [], held: [] };
  for (let count = random.int(0, 4 - outside.depth); count > 0; count--)
    addField(program, body, options);
  if (random.chance(0.08))
    members.push(`{ String ${program.variable()} = ${program.simpleText(scope)}; }`);
  if (random.chance(0.15)) {
    const text = program.simpleText(scope);
    const statement = random.chance(0.3)
      ? `if (false) return ${text};\nreturn "";`
      : `return ${text};`;
    members.push(braces(`String ${program.fresh("unused")}()`, [statement]));
  }
  return body;
}

function addField(program: Program, body: Body, options: BodyOptions): void {
  const { name: owner, holdsHelpers = true } = options;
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
  const access = owner && program.random.chance(0.2) ? `${owner}.this.${name}` : name;
  let read: Read = { text: access, simple: true };
  if (kind === "text") members.push(`String ${name} = ${program.simpleText(scope)};`);
  if (kind === "constant") members.push(`private final String ${name} = "k";`);
  if (kind === "boxed") members.push(`final Integer ${name} = 7;`);
  if (kind === "null") members.push(`Thread ${name};`);
  if (kind === "method") {
    members.push(`private String ${name}() { return ${program.simpleText(scope)}; }`);
    read = { text: `${access}()`, simple: true };
  }
  if (kind === "value" || kind === "transient") {
    const value = anyValue(program, scope, holdsHelpers && (kind === "value" || !program.called));
    members.push(`${kind === "value" ? "" : "transient "}${value.type} ${name} = ${value.text};`);
    body.fields.push(name);
    read = value.read(access);
    if (!read.simple) body.held.push(read);
  }
  scope.reads.push(read);
}

function signature(program: Program, contract: Contract, name: string): string {
  const parameters = contract.parameters.map((type) => `${type} ${program.fresh("p")}`);
  const throwing = contract.throws ? " throws Exception" : "";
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
  const scope = { ...outside, reads: [...outside.reads], block };
  let reads = [...program.some(scope.reads, 2), ...held];
  if (!contract.throws) reads = reads.filter((read) => read.simple);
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
  if (!random.chance(0.85)) program.hookAccess = "public";
  const access = program.hookAccess;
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
