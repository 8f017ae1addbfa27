/** The script that Emscripten generates from bindings.cpp. The bundler resolves its name. */
declare module "joblens-glue" {
  export default function createInstance(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
  }): Record<
    "analyze" | "compare" | "describe" | "render" | "parse" | "about",
    (request: Uint8Array) => string
  >;
}
