import { enlivenMarkedBlocks } from "./marked-blocks.ts";
import { JoblensView } from "./view.ts";

/** A page may well include the script twice, and only the first one counts. */
export function install(): void {
  if (customElements.get("joblens-view")) return;
  customElements.define("joblens-view", JoblensView);
  enlivenMarkedBlocks();
}
