import type { Job } from "joblens/core";
import type { PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { define } from "../define.ts";
import { engine } from "../engine/engine.ts";
import { explain } from "../i18n/index.ts";
import type { ChainLayout, ChainShape } from "../layout/chains.ts";
import { MAX_CHAINS } from "../layout/geometry.ts";
import { Canvas, type Viewport } from "./canvas.ts";
import { type ChainActions, drawChains, type Marks } from "./chain-drawing.ts";
import { shapeOf } from "./chain-labels.ts";
import { LaidOut } from "./laid-out.ts";

class ChainGraph extends Canvas {
  @property({ attribute: false }) job!: Job;
  @property({ attribute: false }) selectedEdge: number | undefined;
  @property({ attribute: false }) selectedOperator: number | undefined;
  @property({ attribute: false }) marks: Marks | undefined;
  @property({ attribute: false }) actions: ChainActions | undefined;

  private readonly laidOut = new LaidOut<Job, ChainShape, ChainLayout>(
    (shape) => engine.call("layOutChains", shape),
    () => this.requestUpdate(),
  );

  get size() {
    return this.laidOut.current?.layout;
  }

  protected get description() {
    return this.text.chainGraph;
  }

  protected get start() {
    return this.size?.operators[0];
  }

  protected override get parts() {
    return this.size?.operators ?? [];
  }

  protected get remark() {
    if (this.job.vertices.length > MAX_CHAINS) return this.text.tooLargeToDraw(MAX_CHAINS);
    return this.laidOut.error ? explain(this.laidOut.error, this.text) : undefined;
  }

  draw(viewport: Viewport) {
    const { text, selectedEdge, selectedOperator, marks, actions } = this;
    const current = this.laidOut.current;
    const options = { viewport, text, selectedEdge, selectedOperator, marks, actions };
    return current && drawChains({ job: current.model, layout: current.layout, ...options });
  }

  protected override willUpdate(changed: PropertyValues): void {
    // While a large job is laid out, an unrelated one must not stand in for it.
    const before = changed.get("job") as Job | undefined;
    if (before && before.entry !== this.job.entry) this.laidOut.clear();
    if (changed.has("job") || changed.has("text")) {
      if (this.job.vertices.length > MAX_CHAINS) this.laidOut.clear();
      else this.laidOut.set(this.job, shapeOf(this.job, this.text));
    }
    super.willUpdate(changed);
    const label = this.size?.edges[this.selectedEdge ?? -1]?.label;
    if (changed.has("selectedOperator") && this.selectedOperator !== undefined) {
      this.bringIntoView(this.size?.operators[this.selectedOperator]);
    } else if (changed.has("selectedEdge") && label) {
      this.bringIntoView({ ...label, width: 0, height: 0 });
    }
  }
}

define("joblens-chain-graph", ChainGraph);
