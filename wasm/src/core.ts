import createInstance, { type Instance } from "joblens-glue";
import type { Binaries } from "./binaries.ts";

export type EntryPoint =
  "analyze" | "compare" | "describe" | "render" | "parse" | "outOfMemory" | "about";

/** Up to this size, what an instance keeps from earlier calls is not why it runs out of memory. */
const UNBURDENED_BYTES = 64 << 20;
/** A module's memory never shrinks, so an instance that has grown past this is replaced. */
const MOST_KEPT_BYTES = 400 << 20;
/** The limit `memory`. wasm/CMakeLists.txt holds the module alone to the same. */
const MOST_BYTES = 896 << 20;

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

  call<Answer>(entry: EntryPoint, request: object, binaries: Binaries): Answer {
    const wasBurdened = this.memoryBytes > UNBURDENED_BYTES;
    const answer =
      this.#attempt(entry, request, binaries) ??
      (wasBurdened ? this.#attempt(entry, request, binaries) : undefined) ??
      this.#attempt("outOfMemory", { entry, request: wordingOf(request) }, binaries);
    if (answer === undefined) throw new CoreError("Joblens has no memory to run in.");
    return JSON.parse(answer);
  }

  /** Gives nothing where memory runs out, and then leaves a new instance. */
  #attempt(entry: EntryPoint, request: object, binaries: Binaries): string | undefined {
    const bytes = new TextEncoder().encode(JSON.stringify(request, wellFormed));
    try {
      const answer = this.#instance[entry](bytes, binaries.read);
      // As a string, the answer can take two bytes for each of its own.
      const fits = this.memoryBytes + 2 * answer.length <= MOST_BYTES;
      const text = fits ? new TextDecoder().decode(answer) : undefined;
      if (!fits || this.memoryBytes > MOST_KEPT_BYTES) this.#instance = this.#instantiate();
      return text;
    } catch (cause) {
      const wasOutOfMemory = this.#isOutOfMemory;
      // A trap skips destructors, so this instance's memory can no longer be trusted.
      this.#instance = this.#instantiate();
      if (wasOutOfMemory) return undefined;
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

/** The request without its input: all that a refusal's language and format depend on. */
function wordingOf({ language, format, old, new: changed }: Wording): object {
  const sides = old && changed && { old: wordingOf(old), new: wordingOf(changed) };
  return { language, format, files: [], ...sides };
}

/** Half a surrogate pair, as an editor holds in mid-edit, has no UTF-8 form. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}
