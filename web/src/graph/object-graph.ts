import type { HeapObject, LevelVerdict } from "joblens/core";
import type { PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { define } from "../define.ts";
import { engine } from "../engine/engine.ts";
import { explain } from "../i18n/index.ts";
import type { ObjectLayout, ObjectShape } from "../layout/objects.ts";
import type { Session } from "../state/session.ts";
import { Canvas } from "./canvas.ts";
import { LaidOut } from "./laid-out.ts";
import { chooseCards } from "./object-cards.ts";
import { type CodeLinks, drawObjects, type ObjectModel, shapeOf } from "./object-drawing.ts";

class ObjectGraph extends Canvas {
  @property({ attribute: false }) objects: HeapObject[] | undefined;
  @property({ attribute: false }) result: LevelVerdict | undefined;
  @property({ attribute: false }) step: number | undefined;
  @property({ attribute: false }) session!: Session;

  private readonly laidOut = new LaidOut<ObjectModel, ObjectShape, ObjectLayout>(
    (shape) => engine.call("layOutObjects", shape),
    () => this.requestUpdate(),
  );

  get size() {
    return this.laidOut.current?.layout;
  }

  protected get description() {
    return this.text.objectGraph;
  }

  protected get start() {
    return this.size?.cards[0];
  }

  protected override get parts() {
    return this.size?.cards ?? [];
  }

  protected get remark() {
    if (this.laidOut.error) return explain(this.laidOut.error, this.text);
    const model = this.laidOut.current?.model;
    const left = model ? model.objects.length - model.cards.length : 0;
    return left > 0 ? this.text.objectsLeftOut(left) : undefined;
  }

  draw() {
    const { text, step, session } = this;
    const current = this.laidOut.current;
    const links: CodeLinks = {
      hover: (span) => session.hover(span),
      goTo: (span) => session.spansAreCurrent && session.goTo(span),
    };
    return current && drawObjects(current.model, current.layout, { text, step, links });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { objects, result } = this;
    if (!objects?.length || !result) this.laidOut.clear();
    else if (["objects", "result", "text"].some((name) => changed.has(name))) {
      const model = { objects, cards: chooseCards(objects, result), result };
      this.laidOut.set(model, shapeOf(model, this.text));
    }
    super.willUpdate(changed);
    if (!changed.has("step")) return;
    const visited = result?.steps[this.step ?? -1]?.object;
    const card = this.laidOut.current?.model.cards.findIndex(({ object }) => object === visited);
    this.bringIntoView(this.size?.cards[card ?? -1]);
  }
}

define("joblens-object-graph", ObjectGraph);
