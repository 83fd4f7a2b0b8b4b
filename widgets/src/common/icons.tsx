/** A drawn glyph for each element and each idea, so that nothing rests on colour or on a font. */

const FILLED = {
  agni: "M13 1.5c.3 4.7 6.5 7 6.5 13.3a7.5 7.5 0 0 1-15 0c0-2.6 1.3-4.5 3-6.2.2 2 .9 3 2 3.6C9 8 10 4 13 1.5zM12 14c-1.5 1.5-2.6 2.5-2.6 4a2.6 2.6 0 0 0 5.2 0c0-1.5-1.1-2.5-2.6-4z",
  prithvi: "M1 21 9.5 4l5 9.7L17 9.5 23 21zM9.5 8.5l-2 4 2-1 2 1z",
  energy: "M14.5 1 4 14h6.5L9 23l11-13.5h-7z",
  block: "M12 2l8.5 3v6.5c0 5-3.5 8.7-8.5 10.7-5-2-8.5-5.7-8.5-10.7V5z",
  damage: "M22 2v4.5L12 16.5l2 2-1.7 1.7-3-3L5 21.5 2.5 19l4.3-4.3-3-3L5.5 10l2 2 10-10z",
  lock: "M7 10V7a5 5 0 0 1 10 0v3h2.5v12h-15V10zm2.5 0h5V7a2.5 2.5 0 0 0-5 0z",
  skull:
    "M12 2a9 9 0 0 0-5 16.5V22h10v-3.5A9 9 0 0 0 12 2zM8.5 9.5a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6zm7 0a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6z",
  star: "m12 1.5 3 7.2 7.8.6-6 5.1 1.9 7.6-6.7-4.1L5.3 22l1.9-7.6-6-5.1L9 8.7z",
};

const STROKED = {
  jal: "M12 2.5c3.5 4.7 7 8 7 12.2a7 7 0 0 1-14 0c0-4.2 3.5-7.5 7-12.2zM5.5 15c2.2-2 4.3-2 6.5 0s4.3 2 6.5 0",
  vayu: "M2 9h10.5a3 3 0 1 0-3-3.5M2 13.5h16.5a3.2 3.2 0 1 0-3-4.2M5 18h8a2.3 2.3 0 1 1-2 3.3",
  akasha: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 7.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z",
  blank: "M8 12h8",
  weak: "m5 5 7 6 7-6M5 13l7 6 7-6",
  draw: "M9 3h11v15H9zM5 7v14h11",
  douse: "M5 21 19 3M7 15c-3-3 2-5 0-9m10 13c-3-3 2-5 0-9",
  feeds: "m8 4 8 8-8 8",
  rise: "M3 19l6-7 4 3 8-10m-6 0h6v6",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h4",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  note: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  expand: "M4 10V4h6M14 4h6v6M20 14v6h-6M10 20H4v-6",
  shrink: "M10 4v6H4M20 10h-6V4M14 20v-6h6M4 14h6v6",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M5 5l14 14M19 5 5 19",
};

export type IconName = keyof typeof FILLED | keyof typeof STROKED;

const PATHS: Record<IconName, string> = { ...FILLED, ...STROKED };

export const hasIcon = (name: string): name is IconName => Object.hasOwn(PATHS, name);

/** The bare shape, 24 units square, for use inside a drawing. */
export function Shape({ name, transform }: { name: IconName; transform?: string }) {
  return (
    <path class={name in FILLED ? "filled" : "stroked"} d={PATHS[name]} transform={transform} />
  );
}

/** With no label it is decoration, and screen readers pass over it. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg
      class={`icon icon-${name}`}
      viewBox="0 0 24 24"
      role={label && "img"}
      aria-label={label}
      aria-hidden={label ? null : true}
    >
      <Shape name={name} />
    </svg>
  );
}

/** Text in which the energy sign is drawn, since fonts differ in how they show it. */
export function rich(text: string) {
  return text
    .split("⚡")
    .map((part, index) => [index > 0 && <Icon name="energy" label="energy" />, part]);
}
