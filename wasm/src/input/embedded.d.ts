/** WebAssembly modules that the bundler puts into the package, in base64. */

declare module "joblens-unzip.wasm" {
  const text: string;
  export default text;
}

declare module "chardetng-wasm/dist/chardetng_wasm_bg.wasm" {
  const text: string;
  export default text;
}
