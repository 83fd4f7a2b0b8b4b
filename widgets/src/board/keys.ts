/** The keyboard. A button declares its own key; the rest move through the hand and the log. */

import { isTyping, keepFromNotebook } from "../shared/page";
import type { Controller } from "./controller";

export const COMMON_KEYS: [string, string][] = [
  ["← →", "choose a card"],
  ["1–4", "choose a slot"],
  ["R", "roll"],
  ["E", "end the turn"],
  ["U / Y", "undo / redo"],
  ["[ ]", "step through the log"],
  ["H", "hints"],
  ["P", "pin a note"],
  ["Esc", "cancel"],
  ["Tab", "reach any control"],
];

function moveThroughHand(board: Controller, by: number): void {
  const size = board.scene.hand.length;
  const from = board.selected ?? (by > 0 ? -1 : size);
  if (size && !board.past) board.select((from + by + size) % size);
}

/** Where two buttons share a key, as Roll and Reroll do, it presses the one that is available. */
function press(root: Element, key: string): boolean {
  const buttons = [...root.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].filter(
    (button) => button.getAttribute("aria-keyshortcuts") === key && !button.closest("[inert]"),
  );
  const button = buttons.find((each) => each.ariaDisabled !== "true") ?? buttons.at(-1);
  button?.click();
  return button !== undefined;
}

export function onKey(board: Controller, event: KeyboardEvent): void {
  keepFromNotebook(event);
  if (isTyping(event) || event.metaKey || (event.ctrlKey && !event.altKey)) return;
  const inLog = (event.target as Element).closest(".log") !== null;
  if (event.key === "Escape") board.dismiss();
  else if (event.altKey && event.key.startsWith("Arrow")) return;
  else if (event.key === "ArrowRight") moveThroughHand(board, 1);
  else if (event.key === "ArrowLeft") moveThroughHand(board, -1);
  else if (event.key === "[" || (inLog && event.key === "ArrowUp")) board.stepThroughLog(-1);
  else if (event.key === "]" || (inLog && event.key === "ArrowDown")) board.stepThroughLog(1);
  else if (!press(event.currentTarget as Element, event.key.toUpperCase())) return;
  event.preventDefault();
}
