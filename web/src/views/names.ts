import { html } from "lit";
import { wordsOf } from "../layout/text.ts";

/**
 * A name that wraps at its spaces. A part that is too long for a line of its own wraps between its
 * words, as in `com.acme.` `Orders` `Job`, and not inside one.
 */
export function breakable(name: string) {
  return name.split(/(\s+)/).map((part) => {
    const words = wordsOf(part);
    if (words.length < 2 || /\p{Ideographic}/u.test(part)) return part;
    const joined = words.map((word, at) => (at > 0 ? html`<wbr>${word}` : word));
    return html`<span class="compound">${joined}</span>`;
  });
}

/** A sentence in which a name may be longer than a line. */
export function withBreakableNames(sentence: string) {
  return sentence.split(/([\w.$]{20,})/).map((part, at) => (at % 2 ? breakable(part) : part));
}
