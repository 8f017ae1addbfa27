import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { html, LitElement, nothing, type PropertyValues, svg } from "lit";
import { property } from "lit/decorators.js";
import type { Strings } from "../i18n/index.ts";
import type { Box, Size } from "../layout/geometry.ts";
import { iconButton } from "../views/controls.ts";
import { rectangle } from "./shapes.ts";
import { offsetInSight, offsetShowing, openingOffset, thumbOf } from "./viewport.ts";

/** A drawing opens whole if its names can then be read, and otherwise at its start. */
const LEGIBLE_SCALE = 0.78;
const LARGEST_FIT = 1.15;
const PAN_STEP = 60;
const ZOOM_STEP = 1.4;

export interface Viewport {
  /** The part of the drawing that can be seen. */
  area: Box;
  /** Whether text would be large enough to read. */
  showsText: boolean;
}

/** Plain wheel turns and one-finger swipes are left to scroll the page. */
function startsGesture(event: MouseEvent | TouchEvent): boolean {
  if ("touches" in event) return event.touches.length > 1;
  return event.type === "wheel" ? event.ctrlKey || event.metaKey : event.button === 0;
}

/** A drawing that can be panned and zoomed. It fits itself until the user moves it. */
export abstract class Canvas extends LitElement {
  @property({ attribute: false }) text!: Strings;
  /** Names what is drawn. When it changes, the drawing is fitted again. */
  @property({ attribute: false }) subject = "";

  private transform: ZoomTransform = zoomIdentity;
  private frame: Size = { width: 0, height: 0 };
  private isMoved = false;
  private fitted: Size | undefined;
  private readonly resizes = new ResizeObserver(([entry]) => this.resized(entry?.contentRect));
  private readonly zoomer = zoom<Canvas, unknown>()
    .scaleExtent([0.002, 3])
    .clickDistance(4)
    .filter(startsGesture)
    .constrain((transform) => this.inSight(transform))
    .wheelDelta(({ deltaY }: WheelEvent) => -Math.max(-30, Math.min(30, deltaY)) / 100)
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<Canvas, unknown>) => {
      this.transform = transform;
      if (sourceEvent) this.isMoved = true;
      this.requestUpdate();
    });

  /** The whole drawing's size, once it is laid out. */
  abstract get size(): Size | undefined;
  abstract draw(viewport: Viewport): unknown;
  protected abstract get description(): string;
  /** Where to start reading a drawing that is too large to fit. */
  protected abstract get start(): Box | undefined;
  /** Shown over the drawing, or in place of one. */
  protected abstract get remark(): string | undefined;

  /** Where the drawing has empty corners, the boxes that it is made of. */
  protected get parts(): Box[] {
    return [];
  }

  /** Whether the drawing is part of a page that scrolls, which the style sheet decides. */
  private get flows(): boolean {
    return getComputedStyle(this).getPropertyValue("--flows") === "1";
  }

  protected override createRenderRoot() {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add("canvas");
    select<Canvas, unknown>(this).call(this.zoomer).on("dblclick.zoom", null);
    this.addEventListener("wheel", this.scrolled, { passive: false });
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("subject")) {
      this.isMoved = false;
      this.fitted = undefined;
    }
    const size = this.size;
    if (!size || size === this.fitted || this.frame.width === 0) return;
    this.fitted = size;
    // Where the page flows, as on a phone, the style sheet takes the height from the drawing.
    const scale = Math.min(1, Math.max(LEGIBLE_SCALE, this.frame.width / size.width));
    this.style.setProperty("--drawing-height", `${Math.round(size.height * scale)}px`);
    if (this.isMoved) this.moveTo(this.inSight(this.transform));
    else this.fit(LEGIBLE_SCALE);
  }

  protected override render() {
    const { text, size, remark } = this;
    const { x, y, k } = this.transform;
    const { width, height } = this.frame;
    const area = { x: -x / k, y: -y / k, width: width / k, height: height / k };
    return html`<svg
        class="drawing"
        role="img"
        tabindex="0"
        aria-label="${this.description} ${text.panHint}"
        @keydown=${this.pressed}
      >
        <g transform="translate(${x} ${y}) scale(${k})">
          ${size && width > 0 ? this.draw({ area, showsText: k > 0.3 }) : nothing}
        </g>
        ${this.renderThumbs()}
      </svg>
      ${remark ? html`<p class="remark">${remark}</p>` : nothing}
      <div class="zoom">
        ${iconButton("plus", text.zoomIn, () => this.scaleBy(ZOOM_STEP))}
        ${iconButton("minus", text.zoomOut, () => this.scaleBy(1 / ZOOM_STEP))}
        ${iconButton("fit", text.fit, () => this.fitAll())}
      </div>`;
  }

  /** They show that there is more of the drawing, and on which side. */
  private renderThumbs() {
    const { size, frame } = this;
    const { x, y, k } = this.transform;
    if (!size || frame.width === 0) return nothing;
    const across = thumbOf(frame.width, size.width * k, x);
    const down = thumbOf(frame.height, size.height * k, y);
    const thumb = (box: Box) => rectangle(box, 2, "thumb");
    const { width, height } = frame;
    return svg`
      ${across && thumb({ x: across.start * width, y: height - 6, width: across.size * width, height: 4 })}
      ${down && thumb({ x: width - 6, y: down.start * height, width: 4, height: down.size * height })}`;
  }

  private inSight(transform: ZoomTransform): ZoomTransform {
    const { size, frame } = this;
    const { k } = transform;
    if (!size) return transform;
    const y = offsetInSight(frame.height, size.height * k, transform.y);
    const x = offsetInSight(frame.width, size.width * k, transform.x);
    // Every height can be reached. Sideways, the view stays with what is drawn at that height.
    const level = this.parts.filter(
      (part) => part.y * k + y < frame.height && (part.y + part.height) * k + y > 0,
    );
    if (level.length === 0) return zoomIdentity.translate(x, y).scale(k);
    const left = Math.min(...level.map((part) => part.x));
    const right = Math.max(...level.map((part) => part.x + part.width));
    return zoomIdentity.translate(offsetShowing(frame.width, left * k, right * k, x), y).scale(k);
  }

  private moveTo(transform: ZoomTransform): void {
    this.zoomer.transform(select<Canvas, unknown>(this), transform);
  }

  /** Pans to a box, unless it can be seen already. */
  protected bringIntoView(box: Box | undefined): void {
    if (!box) return;
    const centre = [box.x + box.width / 2, box.y + box.height / 2] as [number, number];
    const [x, y] = this.transform.apply(centre);
    if (x > 0 && y > 0 && x < this.frame.width && y < this.frame.height) return;
    this.isMoved = true;
    this.zoomer.translateTo(select<Canvas, unknown>(this), ...centre);
  }

  private resized(frame: Size | undefined): void {
    if (frame) this.frame = { width: frame.width, height: frame.height };
    this.fitted = undefined;
    // Fitting may change the height, which must not happen while sizes are being reported.
    requestAnimationFrame(() => this.requestUpdate());
  }

  private fit(smallest: number): void {
    const { size, frame, start } = this;
    if (!size) return;
    const fitting = Math.min(
      frame.width / size.width,
      frame.height / size.height,
      this.flows ? 1 : LARGEST_FIT,
    );
    const k =
      // The height that was asked for has been rounded.
      fitting >= smallest - 0.005
        ? fitting
        : Math.max(LEGIBLE_SCALE, Math.min(0.9, frame.width / size.width));
    const x = openingOffset(
      frame.width,
      size.width * k,
      (start ? start.x + start.width / 2 : 0) * k,
    );
    const y = openingOffset(frame.height, size.height * k, (start?.y ?? 0) * k);
    this.moveTo(zoomIdentity.translate(x, y).scale(k));
  }

  private fitAll(): void {
    this.fit(0);
    this.isMoved = this.transform.k < LEGIBLE_SCALE;
  }

  private scaleBy(factor: number): void {
    this.isMoved = true;
    this.zoomer.scaleBy(select<Canvas, unknown>(this), factor);
  }

  private panBy(x: number, y: number): void {
    const { k } = this.transform;
    this.isMoved = true;
    this.zoomer.translateBy(select<Canvas, unknown>(this), x / k, y / k);
  }

  /** The wheel pans, but only where there is no page to scroll. */
  private scrolled(event: WheelEvent): void {
    if (startsGesture(event) || this.flows) return;
    event.preventDefault();
    this.panBy(-event.deltaX, -event.deltaY);
  }

  private pressed(event: KeyboardEvent): void {
    const action = {
      ArrowLeft: () => this.panBy(PAN_STEP, 0),
      ArrowRight: () => this.panBy(-PAN_STEP, 0),
      ArrowUp: () => this.panBy(0, PAN_STEP),
      ArrowDown: () => this.panBy(0, -PAN_STEP),
      "+": () => this.scaleBy(ZOOM_STEP),
      "=": () => this.scaleBy(ZOOM_STEP),
      "-": () => this.scaleBy(1 / ZOOM_STEP),
      "0": () => this.fitAll(),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
}
