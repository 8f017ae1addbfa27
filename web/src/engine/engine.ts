import { loadPart } from "../parts.ts";
import type { Answer, CallName, Input, Output, Question } from "./calls.ts";

/** Well past the time in which the core refuses any input by itself. */
const PATIENCE_MS = 15_000;
/** A new worker first unpacks and compiles the core, which a replacement would only begin again. */
const FIRST_PATIENCE_MS = 60_000;

export class EngineError extends Error {
  constructor(
    readonly kind: "unavailable" | "stuck" | "crashed" | "refused",
    detail = "",
  ) {
    super(detail);
  }
}

/** Runs calls in one worker, one at a time, and replaces the worker when it hangs or crashes. */
class Engine {
  private worker: Worker | undefined;
  private address: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const result = this.queue.then(() => this.ask({ name, input }));
    this.queue = result.catch(() => undefined);
    return result as Promise<Output<Name>>;
  }

  private async start(): Promise<Worker> {
    try {
      // A worker must have the page's origin. One made from a blob has it, wherever we are hosted.
      this.address ??= URL.createObjectURL(
        new Blob([await loadPart("engine")], { type: "text/javascript" }),
      );
      return new Worker(this.address, { name: "joblens" });
    } catch (error) {
      throw new EngineError("unavailable", error instanceof Error ? error.message : "");
    }
  }

  private async ask(question: Question): Promise<unknown> {
    const patience = this.worker ? PATIENCE_MS : FIRST_PATIENCE_MS;
    this.worker ??= await this.start();
    const worker = this.worker;
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    return new Promise((resolve, reject) => {
      const discard = (error: EngineError) => {
        worker.terminate();
        if (this.worker === worker) this.worker = undefined;
        reject(error);
      };
      watchdog = setTimeout(() => discard(new EngineError("stuck")), patience);
      worker.onerror = (event) => {
        event.preventDefault();
        // A worker that was not allowed to start reports an error without a message.
        discard(new EngineError(event.message ? "crashed" : "unavailable", event.message));
      };
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if ("output" in data) resolve(data.output);
        else if ("refused" in data) reject(new EngineError("refused", data.refused));
        else discard(new EngineError("crashed", data.crashed));
      };
      worker.postMessage(question);
    }).finally(() => clearTimeout(watchdog));
  }
}

/** Shared by every view on the page. */
export const engine = new Engine();
