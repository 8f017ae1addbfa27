import createInstance, { type EntryPoint, type Instance } from "joblens-glue";
import type { CompareRequest, Comparison, Report, Request } from "./report.ts";

export interface DescribeRequest extends Request {
  /** Index into `Report.jobs`. */
  job?: number;
}

export interface RenderRequest extends DescribeRequest {
  format: "mermaid" | "dot" | "sarif" | "markdown";
}

export interface RenderComparisonRequest extends CompareRequest {
  format: "mermaid" | "dot" | "sarif";
}

export interface Rendered {
  text: string;
  /** As `Report.status`. */
  status: Report["status"];
}

export interface About {
  /** The Flink releases that are modelled, oldest first. */
  releases: string[];
  limits: Record<string, number>;
}

/** A fault in Joblens itself. Faults in the input are diagnostics in the report. */
export class CoreError extends Error {
  override readonly name = "CoreError";
}

/** One instance of the core, with its own memory and its cache of parsed files. */
export class Joblens {
  readonly #wasmBinary: Uint8Array;
  #instance: Instance;

  /** Takes the bytes of joblens.wasm. */
  constructor(wasmBinary: Uint8Array) {
    this.#wasmBinary = wasmBinary;
    this.#instance = createInstance({ wasmBinary });
  }

  analyze(request: Request): Report {
    return this.#call("analyze", request);
  }

  /** Says whether the new job can restore a savepoint of the old one. */
  compare(request: CompareRequest): Comparison {
    return this.#call("compare", { ...request, format: undefined });
  }

  /** Exports a job as a pipeline description. */
  describe(request: DescribeRequest): Rendered {
    return this.#call("describe", request);
  }

  render(request: RenderRequest): Rendered {
    return this.#call("render", request);
  }

  /** Both versions as one diagram, or the comparison's diagnostics as SARIF. */
  renderComparison(request: RenderComparisonRequest): Rendered {
    return this.#call("compare", { ...request, format: request.format ?? "" });
  }

  /** Parses the files and does nothing else, which fills the cache. */
  parse(request: Request): void {
    this.#call("parse", request);
  }

  about(): About {
    return this.#call("about", {});
  }

  /** The size of the instance's WebAssembly memory. */
  get memoryBytes(): number {
    return this.#instance.HEAPU8.length;
  }

  #call<Answer>(name: EntryPoint, request: object): Answer {
    const bytes = new TextEncoder().encode(JSON.stringify(request, wellFormed));
    try {
      return JSON.parse(new TextDecoder().decode(this.#instance[name](bytes)));
    } catch (cause) {
      // A trap skips destructors, so this instance's memory can no longer be trusted.
      this.#instance = createInstance({ wasmBinary: this.#wasmBinary });
      throw new CoreError(`Joblens failed on this input (${cause}). This is a bug in Joblens.`, {
        cause,
      });
    }
  }
}

/** Half a surrogate pair, as an editor holds in mid-edit, has no UTF-8 form. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}
