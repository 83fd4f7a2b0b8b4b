/** What a finger does in place of a hover: a tap reads a thing, and a hold reads one that a tap would play. */

import type { Controller } from "./controller";

const HOLD_MS = 450;

export const isTouchScreen = () => matchMedia("(hover: none)").matches;

/** The finger that is down, or was last: what was open as it landed, and whether it has been held. */
let touch: { inspected: object; isHeld: boolean } | null = null;

export const isHeld = () => touch?.isHeld ?? false;

/** As `onpointerdown`. A scroll cancels the pointer, and so the hold. */
export function onHold(read: () => void) {
  return (event: PointerEvent) => {
    if (event.pointerType !== "touch") return;
    const timer = setTimeout(() => {
      if (touch) touch.isHeld = true;
      read();
    }, HOLD_MS);
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => clearTimeout(timer), { once: true });
  };
}

let charted: Element | null = null;

/** Vega shows a chart's values to a pointer that moves, which a tap does not. */
function pointAtChart(target: Element, { clientX, clientY }: MouseEvent): void {
  const at = { bubbles: true, clientX, clientY };
  charted?.dispatchEvent(new PointerEvent("pointerout", at));
  charted = target.closest(".plot") && target;
  charted?.dispatchEvent(new PointerEvent("pointermove", at));
}

/** The handlers of a board's root. A tap elsewhere closes the menu and whatever was being read. */
export function touchable(board: Controller): object {
  return {
    onpointerdown({ pointerType }: PointerEvent) {
      touch = pointerType === "touch" ? { inspected: board.inspected, isHeld: false } : null;
    },
    ontouchend: (event: Event) => isHeld() && event.cancelable && event.preventDefault(),
    oncontextmenu: (event: Event) =>
      touch && (event.target as Element).closest(".field") && event.preventDefault(),
    onclick(event: MouseEvent) {
      const target = event.target as Element;
      if (board.showsMenu && !target.closest(".menu, .seed")) board.update({ showsMenu: false });
      if (touch) pointAtChart(target, event);
      if (touch?.inspected !== board.inspected) return;
      if (board.inspected.pinned) board.update({ inspected: {} });
      const why = target.closest<HTMLElement>(".field [title]")?.title;
      if (why && !target.closest("button")) board.update({ why });
    },
  };
}
