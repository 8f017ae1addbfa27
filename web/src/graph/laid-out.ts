import { Latest } from "../engine/latest.ts";

/** A model together with its layout. The worker is asked only when the model's shape changes. */
export class LaidOut<Model, Shape, Layout> {
  private readonly latest: Latest<{ shape: Shape; key: string }, Layout>;
  private wanted: { model: Model; key: string } | undefined;
  private ready: { model: Model; layout: Layout } | undefined;

  constructor(layOut: (shape: Shape) => Promise<Layout>, settled: () => void) {
    this.latest = new Latest(({ shape }) => layOut(shape), settled);
  }

  get error(): unknown {
    return this.latest.error;
  }

  /** The previous pair stays until the new layout is there. */
  get current(): { model: Model; layout: Layout } | undefined {
    const { answer } = this.latest;
    if (this.wanted && answer?.question.key === this.wanted.key) {
      this.ready = { model: this.wanted.model, layout: answer.result };
    }
    return this.ready;
  }

  set(model: Model, shape: Shape): void {
    const key = JSON.stringify(shape);
    if (key !== this.wanted?.key || this.error) this.latest.ask({ shape, key });
    this.wanted = { model, key };
  }

  clear(): void {
    this.wanted = this.ready = undefined;
  }
}
