import type { Job } from "joblens/core";
import type { PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { define } from "../define.ts";
import { MAX_CHAINS } from "../layout/geometry.ts";
import { layOutSubtasks, type SubtaskLayout } from "../layout/subtasks.ts";
import { Canvas, type Viewport } from "./canvas.ts";
import type { ChainActions } from "./chain-drawing.ts";
import { drawSubtasks, whyNoSubtasks } from "./subtask-drawing.ts";

class SubtaskGraph extends Canvas {
  @property({ attribute: false }) job!: Job;
  @property({ attribute: false }) selectedEdge: number | undefined;
  @property({ attribute: false }) actions: ChainActions | undefined;

  private layout: SubtaskLayout | undefined;

  get size() {
    return this.layout;
  }

  protected get description() {
    return this.text.subtaskGraph;
  }

  protected get start() {
    return { x: 0, y: 0, width: 0, height: 0 };
  }

  protected get remark() {
    if (this.job.vertices.length > MAX_CHAINS) return this.text.tooLargeToDraw(MAX_CHAINS);
    return whyNoSubtasks(this.job, this.text);
  }

  draw(viewport: Viewport) {
    const { job, layout, text, selectedEdge } = this;
    const selectEdge = this.actions?.selectEdge;
    return layout && drawSubtasks({ job, layout, viewport, text, selectedEdge, selectEdge });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("job") || changed.has("text")) {
      this.layout = this.remark ? undefined : layOutSubtasks(this.job, this.text);
    }
    super.willUpdate(changed);
    if (!changed.has("selectedEdge")) return;
    const band = this.layout?.bands.find(
      ({ input }) => input.connection.edge === this.selectedEdge,
    );
    this.bringIntoView(band && { ...band, width: 0 });
  }
}

define("joblens-subtask-graph", SubtaskGraph);
