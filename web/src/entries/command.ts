/** What the command borrows from the page. wasm/src/cli/page_formats.ts loads it when asked. */
export { drawing } from "../command/drawing.ts";
export { page } from "../command/page.ts";
