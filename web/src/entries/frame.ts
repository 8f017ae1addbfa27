/** The iframe form: the address's fragment holds the element's attributes. */
const ATTRIBUTES = [
  "job",
  "view",
  "release",
  "java",
  "parallelism",
  "cleaner",
  "main",
  "args",
  "theme",
  "language",
  "editable",
  "hide-code",
];

function show(): void {
  const view = document.createElement("joblens-view");
  view.setAttribute("fill", "");
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
    if (ATTRIBUTES.includes(name)) view.setAttribute(name, value);
  }
  document.querySelector("main")?.replaceChildren(view);
}

addEventListener("hashchange", show);
show();
