/** Those that take a value. */
const VALUED = [
  "job",
  "view",
  "release",
  "java",
  "parallelism",
  "cleaner",
  "main",
  "args",
  "config",
  "old-release",
  "old-parallelism",
  "theme",
  "language",
] as const;

export type Attribute = (typeof VALUED)[number];

/** What a frame's address, or a marked code block, can set on its view. */
export const SETTINGS: readonly string[] = [...VALUED, "editable", "hide-code"];

/** A view for settings that were typed as text. It says so if it does not know one. */
export function viewWith(settings: Iterable<[name: string, value: string]>): HTMLElement {
  const view = document.createElement("joblens-view");
  const unknown: string[] = [];
  for (const [name, value] of settings) {
    if (SETTINGS.includes(name)) view.setAttribute(name, value);
    else unknown.push(name);
  }
  return Object.assign(view, { unknownSettings: unknown });
}
