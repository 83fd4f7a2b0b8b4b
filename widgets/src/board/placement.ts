/** Where a board is on the page: in its cell, brought into view, or filling the window. */

import type { Context } from "common/link";

const REVEALING_MS = 1500;

export class Placement {
  readonly host = document.createElement("div");
  fills = false;
  private covered: HTMLElement[] = [];
  private output: HTMLElement;

  constructor({ el, signal }: Context<unknown>, resized: () => void) {
    this.output = el;
    this.host.className = "bz-host";
    el.append(this.host);
    let isNew = true;
    const resizes = new ResizeObserver(() => {
      if (!this.host.clientWidth) return;
      if (isNew) this.reveal();
      isNew = false;
      requestAnimationFrame(resized);
    });
    resizes.observe(this.host);
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      this.fillWindow(false);
    });
  }

  /** The notebook clips all that is inside it, so the board moves out to the page itself. */
  fillWindow(fills: boolean): void {
    if (fills === this.fills) return;
    this.fills = fills;
    for (const part of this.covered) part.inert = false;
    const parts = [...document.body.children] as HTMLElement[];
    this.covered = fills ? parts.filter((part) => !part.inert) : [];
    for (const part of this.covered) part.inert = true;
    this.output.style.minHeight = fills ? `${this.output.offsetHeight}px` : "";
    this.host.classList.toggle("bz-filling", fills);
    (fills ? document.body : this.output).append(this.host);
    (this.host.firstElementChild as HTMLElement).focus({ preventScroll: true });
  }

  /** The notebook scrolls to a cell before it has an output, and again as those above grow. */
  private reveal(): void {
    const cell = this.output.closest(".jp-Cell");
    const wasRunLast = cell?.matches(".jp-mod-active, :has(+ .jp-mod-active)");
    if (!cell?.parentElement || !wasRunLast || this.output.closest(".bz-beneath")) return;
    const shifts = new ResizeObserver(() => this.host.scrollIntoView({ block: "nearest" }));
    shifts.observe(cell.parentElement);
    const signal = AbortSignal.timeout(REVEALING_MS);
    signal.onabort = () => shifts.disconnect();
    for (const type of ["wheel", "pointerdown", "keydown"])
      addEventListener(type, () => shifts.disconnect(), { capture: true, signal });
  }
}
