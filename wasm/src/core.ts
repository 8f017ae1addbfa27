import createInstance, { type Instance } from "joblens-glue";

export type EntryPoint = "analyze" | "compare" | "describe" | "render" | "parse" | "about";

/** Up to this size, what an instance keeps from earlier calls is not why it runs out of memory. */
const UNBURDENED_BYTES = 64 << 20;

/** A fault in Joblens itself. Faults in the input are diagnostics in the report. */
export class CoreError extends Error {
  override readonly name = "CoreError";
}

/** Calls the WebAssembly module, and replaces an instance that has trapped. */
export class Core {
  readonly #wasmBinary: Uint8Array;
  #instance: Instance;
  #isOutOfMemory = false;

  constructor(wasmBinary: Uint8Array) {
    this.#wasmBinary = wasmBinary;
    this.#instance = this.#instantiate();
  }

  get memoryBytes(): number {
    return this.#instance.HEAPU8.length;
  }

  call<Answer>(name: EntryPoint, request: object): Answer {
    const bytes = new TextEncoder().encode(JSON.stringify(request, wellFormed));
    const wasBurdened = this.memoryBytes > UNBURDENED_BYTES;
    try {
      return JSON.parse(new TextDecoder().decode(this.#instance[name](bytes)));
    } catch (cause) {
      const wasOutOfMemory = this.#isOutOfMemory;
      // A trap skips destructors, so this instance's memory can no longer be trusted.
      this.#instance = this.#instantiate();
      if (wasOutOfMemory && !("$outOfMemory" in request))
        return this.call(name, wasBurdened ? request : memoryRefusal(request));
      throw new CoreError(`Joblens failed on this input (${cause}). This is a bug in Joblens.`, {
        cause,
      });
    }
  }

  #instantiate(): Instance {
    this.#isOutOfMemory = false;
    return createInstance({
      wasmBinary: this.#wasmBinary,
      onAbort: (reason) => {
        this.#isOutOfMemory = reason === "OOM";
      },
      // All that it prints is that it aborts, which the caller learns anyway.
      printErr: () => {},
    });
  }
}

interface Wording {
  language?: unknown;
  format?: unknown;
  old?: Wording;
  new?: Wording;
}

/** Asks for the refusal that names the memory limit, in the language and format of `request`. */
function memoryRefusal({ language, format, old, new: changed }: Wording): object {
  const sides = old && changed && { old: memoryRefusal(old), new: memoryRefusal(changed) };
  return { language, format, files: [], $outOfMemory: true, ...sides };
}

/** Half a surrogate pair, as an editor holds in mid-edit, has no UTF-8 form. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}
