/** What a text says about the job that it holds. It must be known at once, so the core is not asked. */

/** A job under another name is a copy of one whose code survives in it to this degree. */
export const COPY_SHARE = 0.8;

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const LITERAL = /"""[\s\S]*?(?:"""|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'\\?.'/;
/** Prose and exceptions say "class" too, but go on in words. */
const DECLARATION =
  /\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\w$]*)(?=\s*(?:[{<(/]|$)|\s+(?:extends|implements|permits)\b)/u;
const OUTLINE = new RegExp(
  [COMMENT, LITERAL, DECLARATION, /\bvoid\s+main\s*\(|[{}]/].map(({ source }) => source).join("|"),
  "gu",
);
/** What every job has, and so says nothing about which job it is. */
const BOILERPLATE = new RegExp(
  [
    COMMENT,
    /\b(?:import|package)\s[\w.* ]+;/,
    /\bvoid\s+main\s*\([^)]{0,80}\)|\bthrows\s+\w+|@Override|\b(?:public|private|static|final)\b/,
    /\w{1,40} \w{1,40} =\s*\w{1,40}\.getExecutionEnvironment\(\)|\b\w+\.execute\(\)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** The qualified name of the top-level class that has `main`, else of the first one. */
export function declaredClass(text: string): string | undefined {
  let [first, current]: (string | undefined)[] = [];
  let depth = 0;
  const qualified = (name: string | undefined) => {
    const prefix = /^[ \t]*package\s+([\w.]+)\s*;/m.exec(text)?.[1];
    return name && prefix ? `${prefix}.${name}` : name;
  };
  for (const [token, name] of text.matchAll(OUTLINE)) {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (token.startsWith("void")) return qualified(current);
    else if (name && depth === 0) current = name;
    first ??= current;
  }
  return qualified(first);
}

function isJson(text: string): boolean {
  return /^\s*(?:\/\/.*\n\s*)*\{/.test(text.slice(0, 2000));
}

/** An exception, a frame of one or Flink's log line about Kryo, in a text with no statement in it. */
export function isTrace(text: string): boolean {
  return (
    /\w\.\w*(?:Exception|Error):|\.(?:java|scala|kt):\d+\)|processed as GenericType/.test(text) &&
    !/\);\s*$/m.test(text)
  );
}

/** A program, a description or a plan, and not just a class that one of them could use. */
export function buildsJob(text: string): boolean {
  return /\bvoid\s+main\s*\(|\.getExecutionEnvironment\s*\(/.test(text) || isJson(text);
}

export function fileNameFor(text: string): string {
  if (isJson(text)) return "job.json";
  return `${declaredClass(text)?.replace(/^.*\./, "") ?? "Job"}.java`;
}

export function ownWords(text: string): string[] {
  return text.replace(BOILERPLATE, " ").match(/[\p{L}\w$]+/gu) ?? [];
}

function wordPairs(text: string): Set<string> {
  return new Set(ownWords(text).map((word, at, words) => `${words[at - 1]} ${word}`));
}

/** How much of the one text is still in the other, from 0 to 1, whatever its layout. */
export function survivingShare(before: string, after: string): number {
  const [old, now] = [wordPairs(before), wordPairs(after)];
  return old.size === 0 ? 1 : [...old].filter((pair) => now.has(pair)).length / old.size;
}

/** A copy that leaves out its `package` line is still the same class. */
export function isSameClass(one: string | undefined, other: string | undefined): boolean {
  return one === other || !!one?.endsWith(`.${other}`) || !!other?.endsWith(`.${one}`);
}

/**
 * The same class, with half of its own code kept, or nearly all if the job has another name. Many
 * unrelated jobs are in a class named `Main`.
 */
export function isVersionOf(before: string, after: string): boolean {
  if (!isSameClass(declaredClass(before), declaredClass(after))) return false;
  const [old, now] = [before, after].map((text) => /\.execute\(\s*(".*?")/.exec(text)?.[1]);
  return survivingShare(before, after) >= (old && now && old !== now ? COPY_SHARE : 0.5);
}
