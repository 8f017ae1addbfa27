import type { GeneratorTarget } from "./generator.ts";
import type { Random } from "./random.ts";

/** A String expression that throws NullPointerException if what it reads is missing. */
export interface Read {
  text: string;
  /** It calls no generated class and throws nothing checked, so it may stand anywhere. */
  simple: boolean;
}

/** A place in the program, and what code there can reach. */
export interface Scope {
  reads: Read[];
  /** The statements before this place, where a local class can be declared. */
  block?: string[];
  /** The class whose `this` is at hand: its members, and what they can read. */
  instance?: { members: string[]; reads: Read[] };
  depth: number;
}

export interface Value {
  type: string;
  text: string;
  /** Reads a variable that holds the value. */
  read(variable: string): Read;
}

/** What all parts of one program share. */
export class Program {
  readonly members: string[] = [];
  readonly topLevel: string[] = [];
  readonly statics: Read[] = [];
  /**
   * The harness will call its functions. Then every object that is shipped is also called, and hooks
   * lose no field, so that a function breaks on the cluster exactly when it has a hazard.
   */
  readonly called: boolean;
  /** Scales the chance of everything that does not serialize. */
  readonly risk: number;
  readonly random: Random;
  readonly target: GeneratorTarget;
  /** Once public, it stays so, since a subclass may not make a method private. */
  hookAccess = "private";
  private count = 0;

  constructor(random: Random, target: GeneratorTarget) {
    this.random = random;
    this.target = target;
    this.called = random.chance(0.3);
    this.risk = random.pick(this.called ? [0, 0.3] : [0, 0.5, 1, 2]);
  }

  fresh(prefix: string): string {
    return `${prefix}${++this.count}`;
  }

  /** Names whose alphabetical order differs from the order of declaration. */
  variable(): string {
    return this.fresh(this.random.pick(["a", "m", "z"]));
  }

  risky(probability: number): boolean {
    return this.random.chance(probability * this.risk);
  }

  /** Up to `most` of the reads, in random order. */
  some(reads: Read[], most: number): Read[] {
    return this.random.shuffle(reads).slice(0, this.random.int(0, most));
  }

  simpleText(scope: Scope): string {
    const simple = scope.reads.filter((read) => read.simple);
    return sum(this.some(simple, 1));
  }
}

export function sum(reads: Read[]): string {
  return ['"v"', ...reads.map((read) => read.text)].join(" + ");
}

export function braces(head: string, lines: string[]): string {
  const body = lines.flatMap((line) => line.split("\n")).map((line) => `    ${line}\n`);
  return `${head} {\n${body.join("")}}`;
}

export function touch(variable: string): Read {
  return { text: `${variable}.getClass().getName()`, simple: true };
}
