/** Text that `bundle/main.ts` makes in one step of the build and hands to a later one. */

declare module "virtual:packed-wasm" {
  /** The WebAssembly module, deflated and in base64. */
  const text: string;
  export default text;
}

declare module "virtual:worker-source" {
  const text: string;
  export default text;
}

declare module "virtual:detector" {
  /** The WebAssembly module that guesses encodings, in base64. */
  const text: string;
  export default text;
}

declare module "virtual:part-files" {
  /** Each part's address, relative to the site and with a hash of its content. */
  const files: Record<"engine" | "editor" | "detector", string>;
  export default files;
}

declare module "virtual:site" {
  const site: { version: string; files: string[] };
  export default site;
}
