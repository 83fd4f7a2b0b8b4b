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
  ["Esc", "cancel"],
  ["Tab", "reach any control"],
];

export const DESIGNER_KEYS: [string, string][] = [
  ["X", "fill the window"],
  ["H", "hints"],
  ["V", "review, once it is over"],
];

/** For the moves that a design adds, in their order. The lower digits are the slots'. */
export const SPARE_KEYS = [..."567890"];
export const TEXT_KEYS: [string, string][] = [
  ["I", "read all the text in full"],
  ["1–9", "choose an option, or a card to pick"],
  ["5–9, 0", "use a house rule, or move a status"],
];

/** The focus moves, so that Enter picks. */
function moveThroughCandidates(by: number, root: Element): void {
  const cards = [...root.querySelectorAll<HTMLElement>("[data-pick]")];
  const focused = cards.indexOf(document.activeElement as HTMLElement);
  cards.at(focused < 0 ? Math.min(0, by) : (focused + by) % cards.length)?.focus();
}

function moveThroughHand(board: Controller, by: number, root: Element): void {
  if (board.scene.picks.length) return moveThroughCandidates(by, root);
  const size = board.scene.hand.length;
  const from = board.selected ?? (by > 0 ? -1 : size);
  if (size && !board.past && !board.sheet) board.select((from + by + size) % size);
  const chosen = root.querySelector(".hand [aria-pressed=true]");
  chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Where two buttons share a key, as Roll and Reroll do, it is the one that is available. */
function buttonFor(key: string, root: Element): HTMLElement | undefined {
  const buttons = [...root.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].filter(
    (button) =>
      button.getAttribute("aria-keyshortcuts") === key.toUpperCase() && !button.closest("[inert]"),
  );
  return buttons.find((each) => each.ariaDisabled !== "true") ?? buttons.at(-1);
}

/** False if the key means nothing here. A button's key repeats only for Undo and Redo. */
function handleKey(board: Controller, event: KeyboardEvent, root: Element): boolean {
  const { key, repeat } = event;
  const inLog = (event.target as Element).closest(".log") !== null;
  if (key === "Escape") board.dismiss();
  else if (key === "ArrowRight") moveThroughHand(board, 1, root);
  else if (key === "ArrowLeft") moveThroughHand(board, -1, root);
  else if (key === "[" || (inLog && key === "ArrowUp")) board.stepThroughLog(-1);
  else if (key === "]" || (inLog && key === "ArrowDown")) board.stepThroughLog(1);
  else {
    const button = buttonFor(key, root);
    if (!repeat || ["U", "Y"].includes(key.toUpperCase())) button?.click();
    return button !== undefined;
  }
  return true;
}

/** The button that the browser would press for this key, as it does for Enter and Space. */
function focusedButton({ key, target }: KeyboardEvent): HTMLButtonElement | null {
  return (key === "Enter" || key === " ") && target instanceof HTMLButtonElement ? target : null;
}

function canBeQueued(event: KeyboardEvent): boolean {
  const { key, target } = event;
  const arrows = (target as Element).closest(".log") ? /^Arrow/ : /^Arrow(Left|Right)$/;
  return key.length === 1 || arrows.test(key) || focusedButton(event) !== null;
}

/** Play a key that has waited. False if the board refuses it, or no longer has its button. */
function handleQueuedKey(board: Controller, event: KeyboardEvent, root: Element): boolean {
  const box = root.querySelector("textarea");
  const button = focusedButton(event);
  if (box) {
    // An earlier key opened the note, so this one is its text.
    if (event.key.length === 1)
      box.setRangeText(event.key, box.selectionStart, box.selectionEnd, "end");
    return box.dispatchEvent(new Event("input"));
  }
  board.why = "";
  if (button?.isConnected) button.click();
  else if (!handleKey(board, event, root)) return false;
  return board.why === "";
}

export function onKey(board: Controller, event: KeyboardEvent): void {
  const closes = event.key === "Escape" && board.sheet && !event.isComposing;
  if ((isTyping(event) && !closes) || event.metaKey || (event.ctrlKey && !event.altKey)) return;
  if (event.altKey && event.key.startsWith("Arrow")) return;
  const root = event.currentTarget as Element;
  const { typedAhead } = board;
  if (event.key === "Escape" && typedAhead.count) {
    typedAhead.clear();
    board.repaint();
  } else if (typedAhead.isWaiting && !board.link.dead && canBeQueued(event)) {
    // A key that is held down would run on after it is let go.
    if (!event.repeat) typedAhead.add(() => handleQueuedKey(board, event, root));
    board.repaint();
  } else if (!handleKey(board, event, root)) return;
  event.preventDefault();
}
