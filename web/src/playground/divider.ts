import { html } from "lit";

const [NARROWEST, WIDEST, KEY_STEP] = [20, 70, 2];

/** The handle between the panes. It sets `--split`, the source pane's share, on its parent. */
export function divider(label: string) {
  const resize = (event: Event, percent: (handle: HTMLElement) => number) => {
    const handle = event.currentTarget as HTMLElement;
    const share = Math.round(Math.max(NARROWEST, Math.min(WIDEST, percent(handle))) * 10) / 10;
    handle.ariaValueNow = `${share}`;
    handle.parentElement?.style.setProperty("--split", `${share}%`);
  };
  const grab = (event: PointerEvent) => {
    event.preventDefault();
    (event.target as Element).setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent) => {
    if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
    resize(event, () => (100 * event.clientX) / innerWidth);
  };
  const press = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -KEY_STEP, ArrowRight: KEY_STEP }[event.key];
    if (step) resize(event, (handle) => Number(handle.ariaValueNow) + step);
  };
  return html`<div
    class="divider"
    role="separator"
    tabindex="0"
    aria-label=${label}
    aria-orientation="vertical"
    aria-valuemin=${NARROWEST}
    aria-valuemax=${WIDEST}
    aria-valuenow="44"
    @pointerdown=${grab}
    @pointermove=${drag}
    @keydown=${press}
  ></div>`;
}
