import { html } from "lit";
import { wordsOf } from "../layout/text.ts";

/** A name that wraps between its words, as in `com.acme.` `Orders` `Job$` `1`, and not inside one. */
export function breakable(name: string) {
  return wordsOf(name).map((word, at) => (at > 0 ? html`<wbr>${word}` : word));
}
