import { type Workspace, workspaceOf } from "../state/workspace.ts";
import { type Lesson, optionsOf } from "./lessons.ts";

const texts = import.meta.glob<string>("./*.{java,json}", {
  base: "../../gallery",
  query: "?raw",
  import: "default",
  eager: true,
});

export function workspaceFor(lesson: Lesson): Workspace {
  const { file, view } = lesson;
  const options = optionsOf(lesson);
  const workspace = workspaceOf([{ name: file, text: texts[`./${file}`] ?? "" }], options);
  const pinned = view === "compare" ? { files: workspace.files, options } : undefined;
  return { ...workspace, view, pinned };
}
