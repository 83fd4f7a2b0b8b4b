/** A move that is completed by choosing slots or wells on the board. */

import { WHEEL } from "./types";

export interface Aim {
  /** The move's words before the choices, such as "slide". */
  before: string;
  after?: string;
  kind: "slot" | "well";
  /** What to ask for each choice, in order. */
  prompts: string[];
  unordered?: boolean;
  picked: string[];
}

export interface Target {
  /** The whole move, if this choice completes it. */
  move: string | null;
  refusal: string;
  picked: boolean;
}

export const CHOICES: Record<Aim["kind"], readonly string[]> = {
  slot: ["1", "2", "3", "4"],
  well: WHEEL,
};

function moveOf(aim: Aim, choices: string[]): string {
  const words = [aim.before, ...(aim.unordered ? choices.toSorted() : choices)];
  if (aim.after) words.push(aim.after);
  return words.join(" ");
}

/** The number of the first slot that fits, or else 1. */
export function firstSlot<Slot>(slots: Slot[], fits: (slot: Slot) => boolean): number {
  return Math.max(0, slots.findIndex(fits)) + 1;
}

/** Every move that these choices could still become. */
export function completions(aim: Aim, choices: string[] = aim.picked): string[] {
  if (choices.length === aim.prompts.length) return [moveOf(aim, choices)];
  return CHOICES[aim.kind]
    .filter((choice) => !choices.includes(choice))
    .flatMap((choice) => completions(aim, [...choices, choice]));
}

export function target(aim: Aim, choice: string, refusal: (moves: string[]) => string): Target {
  if (aim.picked.includes(choice)) return { move: null, refusal: "", picked: true };
  const choices = [...aim.picked, choice];
  const move = choices.length === aim.prompts.length ? moveOf(aim, choices) : null;
  return { move, refusal: refusal(completions(aim, choices)), picked: false };
}
