import { Core, type EntryPoint } from "./core.ts";
import type { CompareRequest, Comparison, Report, Request } from "./report.ts";
import { asJson } from "./request_json.ts";

export interface DescribeRequest extends Request {
  /** Index into `Report.jobs`. */
  job?: number;
}

export interface RenderRequest extends DescribeRequest {
  format: "mermaid" | "dot" | "sarif" | "markdown";
}

export interface RenderComparisonRequest extends CompareRequest {
  format: RenderRequest["format"];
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

/** One instance of the core, with its own memory and its cache of parsed files. */
export class Joblens {
  readonly #core: Core;

  /** Takes the bytes of joblens.wasm. */
  constructor(wasmBinary: Uint8Array) {
    this.#core = new Core(wasmBinary);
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
    return this.#call("compare", { ...request, format: request?.format ?? "" });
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
    return this.#core.memoryBytes;
  }

  #call<Answer>(name: EntryPoint, request: object): Answer {
    return this.#core.call(name, asJson(request) as object);
  }
}
