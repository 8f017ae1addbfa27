/** The script that Emscripten generates from bindings.cpp. The bundler resolves its name. */
declare module "joblens-glue" {
  type EntryPoint = import("./core.ts").EntryPoint;
  type Read = import("./binaries.ts").Binaries["read"];
  export type Instance = Record<EntryPoint, (request: Uint8Array, read: Read) => Int8Array> & {
    HEAPU8: Uint8Array;
  };
  export default function createInstance(options: {
    wasmBinary: Uint8Array;
    /** Called before the instance traps. The reason is "OOM" when its memory cannot grow. */
    onAbort: (reason: unknown) => void;
    printErr: (text: string) => void;
  }): Instance;
}
