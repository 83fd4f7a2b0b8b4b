/** Time spent looking at the position, without time spent away from it. */

/** A longer stretch with no key pressed and no move of the pointer is a break, and is left out. */
const AWAY_MS = 120_000;
const INPUTS = ["pointermove", "pointerdown", "keydown", "wheel"];

export class Clock {
  private counted = 0;
  private since: number | null = null;

  constructor(
    private isWatched: () => boolean,
    signal: AbortSignal,
  ) {
    for (const type of [...INPUTS, "focus", "blur", "visibilitychange"])
      addEventListener(type, () => this.tick(), { capture: true, passive: true, signal });
  }

  /** Call whenever `isWatched` may have changed. */
  tick(): void {
    const now = performance.now();
    if (this.since !== null && now - this.since < AWAY_MS) this.counted += now - this.since;
    this.since = !document.hidden && document.hasFocus() && this.isWatched() ? now : null;
  }

  /** The seconds since it was last read. */
  lap(): number {
    this.tick();
    const seconds = this.counted / 1000;
    this.counted = 0;
    return seconds;
  }
}
