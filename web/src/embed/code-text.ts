/** Reads the code in a block, whatever a site's highlighter has made of it. */

const LINE_ELEMENTS = ["DIV", "P", "TR", "LI"];
const NOT_CODE = "button, style, script, [aria-hidden='true']";

/** A column of line numbers beside the code. */
function isGutter(element: Element): boolean {
  if (!/^\s*\d[\d\s]+$/.test(element.textContent ?? "")) return false;
  const lines = flatten(element).trim().split("\n");
  return lines.length > 1 && withoutGutter(lines).every((line) => line.trim() === "");
}

function flatten(block: Element): string {
  const pieces: string[] = [];
  let hasOpenLine = false;
  /** A highlighter may end a line with both an element and a line feed. */
  let wasJustEnded = false;
  const endLine = () => {
    pieces.push("\n");
    [hasOpenLine, wasJustEnded] = [false, true];
  };
  const visit = (node: Node): void => {
    if (node instanceof Text) {
      const text = wasJustEnded ? node.data.replace(/^\n/, "") : node.data;
      pieces.push(text);
      wasJustEnded = false;
      if (text) hasOpenLine = !text.endsWith("\n");
    }
    if (!(node instanceof Element) || node.matches(NOT_CODE) || isGutter(node)) return;
    const isLine = LINE_ELEMENTS.includes(node.tagName);
    const before = pieces.length;
    if (node.tagName === "BR" || (isLine && hasOpenLine)) endLine();
    node.childNodes.forEach(visit);
    if (isLine && (hasOpenLine || pieces.length === before)) endLine();
  };
  block.childNodes.forEach(visit);
  return pieces.join("").replaceAll("\u00a0", " ").replaceAll("\u200b", "");
}

/** No program has a number, counting up, at the start of every line. So those are a gutter. */
function withoutGutter(lines: string[]): string[] {
  const digits = /^\s*(\d+)/.exec(lines[0] ?? "")?.[1];
  if (!digits) return lines;
  const numberAt = (at: number) => new RegExp(`^\\s*0*${Number(digits) + at}`);
  if (!lines.every((line, at) => numberAt(at).test(line))) return lines;
  const rest = lines.map((line, at) => line.replace(numberAt(at), ""));
  const isRuled = rest.every((line) => /^ ?[.:|│]/.test(line));
  return isRuled ? rest.map((line) => line.replace(/^ ?./, "")) : rest;
}

function withoutIndent(lines: string[]): string[] {
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(indent));
}

/** Empty for a block that is only a gutter. */
export function codeIn(block: Element): string {
  const text = block instanceof HTMLScriptElement ? block.text : flatten(block);
  const lines = text.replace(/^\s*\n|\s+$/g, "").split("\n");
  return withoutIndent(withoutGutter(lines)).join("\n").trimEnd();
}

/** Some highlighters put a `<pre>` for the gutter and one for the code inside a third. */
export function codeBlocksIn(root: ParentNode, selector = "pre"): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)].filter(
    (block) => !block.querySelector("pre"),
  );
}
