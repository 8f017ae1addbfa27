import { CodeEditor } from "../editor/editor.ts";
import { providePart } from "../parts.ts";

providePart("editor", (parent, events) => new CodeEditor(parent, events));
