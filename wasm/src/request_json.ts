import type { Binaries } from "./binaries.ts";

/** No field of a request takes this, so the core names the field and says what it must be. */
const UNFIT = [[]];

/** A request has no object this deep: the deepest is a comparison's `old.files[0]`. */
const TOO_DEEP = 4;

/**
 * A copy that JSON can carry. What `JSON.stringify` would drop, empty or throw at, such as a
 * function, a `Map`, `NaN`, a bigint or a cycle, becomes a value that the core refuses.
 */
export function asJson(given: unknown, binaries: Binaries, depth = 0): unknown {
  const value = unwrapped(given);
  if (value === undefined || value === null) return value;
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value))
    return value;
  if (depth === TOO_DEEP) return UNFIT;
  if (Array.isArray(value)) return value.map((item) => asJson(item, binaries, depth + 1));
  if (typeof value !== "object" || kindOf(value) !== "Object") return UNFIT;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      key === "binary" && item && "text" in value
        ? binaries.add(item)
        : asJson(item, binaries, depth + 1),
    ]),
  );
}

/** What a box or an object with `toJSON` stands for. */
function unwrapped(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("toJSON" in value && typeof value.toJSON === "function") return value.toJSON();
  return ["String", "Number", "Boolean"].includes(kindOf(value)) ? value.valueOf() : value;
}

/** Unlike `instanceof`, this also holds for an object from another frame. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
