import { html } from "lit";

/** Strokes on a 16 by 16 grid. Each verdict has a shape of its own, so that none rests on colour. */
export const ICONS = {
  lens: "M12.5 7a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0ZM11 11l3.5 3.5M4.6 7h.1l4-1.9h.1M4.7 7l4 1.9h.1",
  ok: "m3 8.5 3.2 3.2L13 4.8",
  cross: "m4 4 8 8M12 4l-8 8",
  error: "M14.5 8a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0ZM5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4",
  warning: "M8 2 14.6 13.5H1.4ZM8 6.5v3M8 11.5v.1",
  note: "M14.5 8a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0ZM8 7.5V11M8 5v.1",
  unknown: "M5.3 5.6a2.7 2.7 0 1 1 4.1 2.3C8.5 8.5 8 9 8 10.2M8 13v.1",
  chained: "M6.5 4.5h-2a3.5 3.5 0 0 0 0 7h2M9.5 4.5h2a3.5 3.5 0 0 1 0 7h-2M5.5 8h5",
  shuffle: "M2 4.5h2l7 7h3M2 11.5h2l7-7h3M12.5 2.5l2 2-2 2M12.5 9.5l2 2-2 2",
  cut: "M6 4a2 2 0 1 1-4 0 2 2 0 0 1 4 0ZM6 12a2 2 0 1 1-4 0 2 2 0 0 1 4 0ZM5.6 5.2 14 12M5.6 10.8 14 4",
  panel: "M2 3h12v10H2ZM10 3v10",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  left: "M10 3 5 8l5 5",
  right: "m6 3 5 5-5 5",
  down: "m4 6 4 4 4-4",
  more: "M3 8h.3M7.85 8h.3M12.7 8h.3",
  globe:
    "M14.5 8a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0ZM1.5 8h13M8 1.5c-3.5 3.5-3.5 9.5 0 13 3.5-3.5 3.5-9.5 0-13Z",
  moon: "M13.5 9.5A6 6 0 0 1 6.5 2.5a6 6 0 1 0 7 7Z",
  source: "M2.5 3v10M5.5 8h8M10.5 5l3 3-3 3",
  operator: "M8 3l5 5-5 5-5-5Z",
  sink: "M13.5 3v10M2.5 8h8M7.5 5l3 3-3 3",
  opaque: "M3 3h10v10H3ZM3 13 13 3",
};

export type IconName = keyof typeof ICONS;

export const EDGE_ICONS = {
  chained: "chained",
  needed: "shuffle",
  deliberate: "cut",
  accidental: "warning",
  unexplained: "unknown",
} as const;

/** With a label it is read out; without one it is decoration. */
export function icon(name: IconName, label?: string) {
  const shape = html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${ICONS[name]}></path>
  </svg>`;
  return label ? html`${shape}<span class="spoken">${label}</span>` : shape;
}
