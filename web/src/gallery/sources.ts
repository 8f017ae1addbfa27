import { type Workspace, workspaceOf } from "../state/workspace.ts";
import type { Lesson } from "./lessons.ts";

const texts = import.meta.glob<string>("./*.{java,json}", {
  base: "../../gallery",
  query: "?raw",
  import: "default",
  eager: true,
});

export function workspaceFor({ file, options = {}, view }: Lesson): Workspace {
  const workspace = workspaceOf([{ name: file, text: texts[`./${file}`] ?? "" }], options);
  const pinned = view === "compare" ? { files: workspace.files, options } : undefined;
  return { ...workspace, view, pinned };
}
