import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { json } from "@codemirror/lang-json";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { SourceFile } from "joblens/core";
import { completeDescription } from "./completion.ts";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.character], color: "var(--code-string)" },
  { tag: tags.number, color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: [tags.typeName, tags.propertyName], color: "var(--code-type)" },
  { tag: tags.function(tags.variableName), color: "var(--code-call)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "13px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--text)" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { paddingLeft: "12px" },
  ".cm-lint-marker": { width: "0.8em", height: "0.8em", marginTop: "0.1em" },
  ".cm-lintRange-info": { background: "none", borderBottom: "1px dotted var(--edge)" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".cm-tooltip, .cm-panels": { background: "var(--surface)", color: "var(--text)" },
  ".cm-tooltip": { border: "1px solid var(--line)", borderRadius: "6px", maxWidth: "480px" },
  ".cm-diagnostic": { font: "13px/1.5 var(--sans)", padding: "6px 10px" },
  ".cm-diagnosticAction": { display: "block", margin: "6px 0 0", textAlign: "left" },
  ".cm-diagnosticAction, .cm-button": { background: "var(--accent-soft)", color: "var(--accent)" },
  ".cm-textfield": { background: "var(--surface)" },
});

/** Tab is left alone, so that the keyboard can leave the editor. */
export const basics: Extension = [
  lineNumbers(),
  lintGutter({ markerFilter: (all) => all.filter(({ severity }) => severity !== "info") }),
  highlightSpecialChars(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(colours),
  theme,
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...lintKeymap]),
];

const javaSupport = [java(), indentUnit.of("    ")];
const jsonSupport = [json(), autocompletion({ override: [completeDescription], icons: false })];
const plainText: Extension = [];

/** Goes by the text, since anything can be pasted into any file. */
export function languageOf({ name, text }: SourceFile): Extension {
  const start = text.slice(0, 2000).replace(/^\s*\/\/.*$/gm, "");
  if (start.trimStart().startsWith("{")) return jsonSupport;
  return /\.(xml|properties|ya?ml|gradle|kts)$/.test(name) ? plainText : javaSupport;
}
