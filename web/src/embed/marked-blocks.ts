/**
 * Turns a site's code blocks into views, where the author has marked them: with a first line
 * `// joblens …`, which works in any Markdown, or with the class `joblens`.
 */
import { splitArguments } from "../state/command-line.ts";
import { viewWith } from "./attribute-names.ts";
import { codeBlocksIn, codeIn } from "./code-text.ts";

const MARKER = /^\/\/ ?joblens(?::|[ \t]|$)(.*)\n?/m;
const WRAPPER_CLASS = /highlight|chroma|code|language-|joblens/i;
const WRAPPER_TAGS = ["PRE", "CODE", "TD", "TR", "TBODY", "TABLE"];

interface Marked {
  /** The block with its gutter, its copy button and so on. */
  wrapper: HTMLElement;
  code: string;
  settings: Map<string, string>;
}

function wrapperOf(block: HTMLElement): HTMLElement {
  const holdsOnlyIt = (element: HTMLElement) =>
    codeBlocksIn(element).every((other) => other === block || codeIn(other) === "") &&
    !element.querySelector("p, h1, h2, h3, ul, input");
  let wrapper = block;
  for (let parent = block.parentElement; parent; parent = parent.parentElement) {
    const isWrapper =
      WRAPPER_TAGS.includes(parent.tagName) ||
      (/^(DIV|FIGURE)$/.test(parent.tagName) &&
        (WRAPPER_CLASS.test(parent.className) || !parent.className));
    if (!isWrapper || !holdsOnlyIt(parent)) break;
    // A table or a bare div counts only inside something that is surely the highlighter's.
    if (parent.tagName === "PRE" || WRAPPER_CLASS.test(parent.className)) wrapper = parent;
  }
  return wrapper;
}

function read(block: HTMLElement): Marked | undefined {
  const classed = block.closest(".joblens") ?? block.querySelector(".joblens");
  const mayBeMarked = classed ?? block.textContent?.slice(0, 200).includes("joblens");
  if (!mayBeMarked || block.closest("joblens-view")) return undefined;
  const text = codeIn(block);
  const marker = MARKER.exec(text);
  const line = marker?.index === 0 ? marker : undefined;
  if (text === "" || !(line ?? classed)) return undefined;
  const wrapper = wrapperOf(block);
  if (!line && !wrapper.contains(classed)) return undefined;
  const fromClass = [...(classed?.attributes ?? [])]
    .filter(({ name }) => name.startsWith("data-") && !/^data-(lang|v-)/.test(name))
    .map(({ name, value }): [string, string] => [name.slice("data-".length), value]);
  const fromLine = splitArguments(line?.[1] ?? "").map((word): [string, string] => {
    const [name = "", ...value] = word.split("=");
    return [name, value.join("=")];
  });
  const code = text.slice(line?.[0].length ?? 0).replace(/^\n+/, "");
  return { wrapper, code, settings: new Map([...fromClass, ...fromLine]) };
}

function viewOf({ code, settings }: Marked, old: Marked | undefined): HTMLElement {
  const view = viewWith(settings);
  const source = (text: string) =>
    view.appendChild(Object.assign(document.createElement("pre"), { textContent: text }));
  if (old) source(old.code).dataset.side = "old";
  source(code);
  return view;
}

/** For each wrapper that shows a view: what the view was made from, and how to take it away. */
const mounted = new Map<HTMLElement, { source: string; remove(): void }>();

/**
 * Frameworks such as Vue own the page's elements and object to changes, so the view goes into a
 * shadow root of the wrapper. An element that cannot have one is hidden, and the view put after it.
 */
function mount(wrapper: HTMLElement, view: HTMLElement): () => void {
  const hosts = wrapper.tagName === "DIV";
  const { cssText } = wrapper.style;
  if (hosts) {
    const root = wrapper.shadowRoot ?? wrapper.attachShadow({ mode: "open" });
    root.replaceChildren(view);
    Object.assign(wrapper.style, {
      padding: "0",
      border: "0",
      background: "none",
      overflow: "visible",
    });
  } else {
    wrapper.after(view);
    view.style.marginBlock = "1em";
    wrapper.style.setProperty("display", "none", "important");
  }
  return () => {
    view.replaceWith(...(hosts ? [document.createElement("slot")] : []));
    wrapper.style.cssText = cssText;
  };
}

function scan(): void {
  const current = new Set<HTMLElement>();
  let old: Marked | undefined;
  for (const marked of codeBlocksIn(document).flatMap((block) => read(block) ?? [])) {
    // The old side of a comparison stays a code block, and joins the next view.
    if (marked.settings.has("old")) {
      old = marked;
      continue;
    }
    const { wrapper, code, settings } = marked;
    const source = JSON.stringify([code, [...settings], old?.code]);
    if (mounted.get(wrapper)?.source !== source) {
      mounted.get(wrapper)?.remove();
      mounted.set(wrapper, { source, remove: mount(wrapper, viewOf(marked, old)) });
    }
    current.add(wrapper);
    old = undefined;
  }
  for (const [wrapper, { remove }] of mounted) {
    if (current.has(wrapper)) continue;
    remove();
    mounted.delete(wrapper);
  }
}

/** Sites that change page without a load bring new blocks at any time. */
export function enlivenMarkedBlocks(): void {
  let isDue = false;
  const schedule = () => {
    if (isDue || document.readyState === "loading") return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      scan();
    });
  };
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(schedule).observe(document, changes);
  document.addEventListener("DOMContentLoaded", schedule);
  schedule();
}
