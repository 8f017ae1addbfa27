/** Completes the keys and values of a pipeline description from its JSON Schema. */
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import descriptionSchema from "joblens/schemas/description.schema.json";

interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
}

/** An object or array that is open at the cursor. */
interface Frame {
  isArray: boolean;
  keys: string[];
  inValue: boolean;
}

const root = descriptionSchema as Schema;

/** Tokens, unlike a syntax tree, stay reliable in half-typed text. */
function framesAtEndOf(text: string): Frame[] {
  const frames: Frame[] = [];
  for (const [token] of text.matchAll(/"(?:[^"\\\n]|\\.)*"?|\/\/.*|[{}[\]:,]/g)) {
    const frame = frames.at(-1);
    if (token === "{" || token === "[") {
      frames.push({ isArray: token === "[", keys: [], inValue: token === "[" });
    } else if (token === "}" || token === "]") frames.pop();
    else if (!frame || frame.isArray) continue;
    else if (token === ":" || token === ",") frame.inValue = token === ":";
    else if (!frame.inValue && token.startsWith('"')) frame.keys.push(token.slice(1, -1));
  }
  return frames;
}

function alternatives(schema: Schema | boolean | undefined): Schema[] {
  if (typeof schema !== "object") return [];
  const target = schema.$ref
    ?.split("/")
    .slice(1)
    .reduce<unknown>((parent, key) => (parent as Record<string, unknown>)[key], root);
  const others = [target as Schema | undefined, ...(schema.oneOf ?? []), ...(schema.anyOf ?? [])];
  return [schema, ...others.flatMap(alternatives)];
}

function schemasInside(frames: Frame[]): Schema[] {
  const enter = (schema: Schema, { isArray, keys }: Frame) =>
    isArray
      ? schema.items
      : (schema.properties?.[keys.at(-1) ?? ""] ?? schema.additionalProperties);
  return frames.reduce(
    (schemas, frame) => schemas.flatMap((schema) => alternatives(enter(schema, frame))),
    alternatives(root),
  );
}

function keyOptions(frames: Frame[], colon: string): Completion[] {
  return schemasInside(frames.slice(0, -1))
    .flatMap((schema) => Object.entries(schema.properties ?? {}))
    .filter(([key]) => !frames.at(-1)?.keys.includes(key))
    .map(([key, { description }]) => ({
      label: key,
      apply: `"${key}"${colon}`,
      info: description,
    }));
}

function valueOptions(frames: Frame[]): Completion[] {
  return schemasInside(frames)
    .flatMap(
      (schema) => schema.enum ?? (schema.type === "boolean" ? [true, false] : [schema.const]),
    )
    .filter((value) => value !== undefined)
    .map((value) => ({ label: String(value), apply: JSON.stringify(value) }));
}

/** Replaces the typed word together with its quotes, which the editor may have closed already. */
function replacingQuotes(option: Completion, start: number): Completion {
  const insert = String(option.apply);
  return {
    ...option,
    apply(view, _option, _from, end) {
      const to = view.state.sliceDoc(end, end + 1) === '"' ? end + 1 : end;
      view.dispatch({
        changes: { from: start, to, insert },
        selection: { anchor: start + insert.length },
        userEvent: "input.complete",
      });
    },
  };
}

export function completeDescription(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/"?[\w.-]*/);
  if (!word || (word.text === "" && !context.explicit)) return null;
  const before = context.state.sliceDoc(0, word.from);
  if (!/[{[,:]$/.test(before.replace(/\s\/\/[^"\n]*$/gm, "").trimEnd())) return null;
  const frames = framesAtEndOf(before);
  const hasColon = /^"?\s*:/.test(context.state.sliceDoc(context.pos, context.pos + 8));
  const options = frames.at(-1)?.inValue
    ? valueOptions(frames)
    : keyOptions(frames, hasColon ? "" : ": ");
  return {
    from: word.text.startsWith('"') ? word.from + 1 : word.from,
    options: options.map((option) => replacingQuotes(option, word.from)),
  };
}
