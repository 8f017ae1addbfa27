/** The iframe form: the address's fragment holds the element's attributes. */
import { viewWith } from "../embed/attribute-names.ts";

function show(): void {
  const view = viewWith(new URLSearchParams(location.hash.slice(1)));
  view.setAttribute("fill", "");
  document.querySelector("main")?.replaceChildren(view);
}

addEventListener("hashchange", show);
show();
