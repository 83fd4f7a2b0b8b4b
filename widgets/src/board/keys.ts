/** The keyboard. A button declares its own key; the rest move through the hand and the log. */

import { isTyping } from "common/page";
import type { Controller } from "./controller";

export const COMMON_KEYS: [string, string][] = [
  ["← →", "choose a card"],
  ["1–4", "choose a slot"],
  ["R", "roll"],
  ["E", "end the turn"],
  ["U / Y", "undo / redo"],
  ["[ ]", "step through the log"],
  ["P", "pin a note"],
  ["O", "fold the odds grid"],
  ["X", "fill the window"],
  ["Esc", "cancel"],
  ["Tab", "reach any control"],
];

export const DESIGNER_KEYS: [string, string][] = [
  ["H", "hints"],
  ["V", "review, once it is over"],
];

/** For the moves that a design adds, in their order. The lower digits are the slots'. */
export const SPARE_KEYS = [..."567890"];
export const TEXT_KEYS: [string, string][] = [["5–9, 0", "use a house rule, or move a status"]];

function moveThroughHand(board: Controller, by: number, root: Element): void {
  const size = board.scene.hand.length;
  const from = board.selected ?? (by > 0 ? -1 : size);
  if (size && !board.past && !board.sheet) board.select((from + by + size) % size);
  const chosen = root.querySelector(".hand [aria-pressed=true]");
  chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * Where two buttons share a key, as Roll and Reroll do, it presses the one that is available.
 * A key that is held down repeats only Undo and Redo.
 */
function press(event: KeyboardEvent): boolean {
  const [root, key] = [event.currentTarget as Element, event.key.toUpperCase()];
  const buttons = [...root.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].filter(
    (button) => button.getAttribute("aria-keyshortcuts") === key && !button.closest("[inert]"),
  );
  const button = buttons.find((each) => each.ariaDisabled !== "true") ?? buttons.at(-1);
  if (!event.repeat || key === "U" || key === "Y") button?.click();
  return button !== undefined;
}

export function onKey(board: Controller, event: KeyboardEvent): void {
  const closes = event.key === "Escape" && board.sheet && !event.isComposing;
  if ((isTyping(event) && !closes) || event.metaKey || (event.ctrlKey && !event.altKey)) return;
  const root = event.currentTarget as Element;
  const inLog = (event.target as Element).closest(".log") !== null;
  if (event.key === "Escape") board.dismiss();
  else if (event.altKey && event.key.startsWith("Arrow")) return;
  else if (event.key === "ArrowRight") moveThroughHand(board, 1, root);
  else if (event.key === "ArrowLeft") moveThroughHand(board, -1, root);
  else if (event.key === "[" || (inLog && event.key === "ArrowUp")) board.stepThroughLog(-1);
  else if (event.key === "]" || (inLog && event.key === "ArrowDown")) board.stepThroughLog(1);
  else if (!press(event)) return;
  event.preventDefault();
}
