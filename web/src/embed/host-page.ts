/** Getting along with the page around a view. */

/**
 * Every site has its own switch for dark mode, but all of them turn the text light. A canvas reads
 * the colour, since a computed one can be in any colour space.
 */
export function isDarkAround(element: Element): boolean {
  const pixel = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pixel) return false;
  pixel.fillStyle = getComputedStyle(element).color;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/** The nearest `lang`, also from within a shadow root. */
export function languageAround(element: Element): string | null | undefined {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? languageAround(root.host) : undefined);
}

/**
 * A site's shortcuts, such as "/" for its search, stand back while the reader types in a field. But
 * the site cannot see the fields in a shadow root, so their keys must not reach it.
 */
export function keepKeysInside(root: ShadowRoot): void {
  const keep = (event: Event) => {
    const { target, defaultPrevented, ctrlKey, metaKey } = event as KeyboardEvent;
    const isField =
      target instanceof HTMLElement &&
      (target.isContentEditable || target.matches("input, select, textarea"));
    if (defaultPrevented || (isField && !ctrlKey && !metaKey)) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, keep);
}
