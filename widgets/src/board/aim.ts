/** A move that is completed by choosing slots, wells or cards on the board. */

import { type ChoiceKind, WHEEL } from "./types";

export interface Step {
  kind: ChoiceKind;
  choices: readonly string[];
}

export interface Aim {
  /** The move's words before the choices, such as "slide". */
  before: string;
  after?: string;
  /** What is chosen: two different slots or wells, unless each step is given. */
  kind: "slot" | "well" | Step[];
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

export const CHOICES: Record<"slot" | "well", readonly string[]> = {
  slot: ["1", "2", "3", "4"],
  well: WHEEL,
};

/** The choice that comes next, or the one at this place. */
export function stepOf({ kind, picked }: Aim, at = picked.length): Step {
  return typeof kind === "string" ? { kind, choices: CHOICES[kind] } : (kind[at] as Step);
}

function moveOf(aim: Aim, choices: string[]): string {
  const inOrder = () => stepOf(aim, 0).choices.filter((choice) => choices.includes(choice));
  const words = [aim.before, ...(aim.unordered ? inOrder() : choices)];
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
  const mayRepeat = typeof aim.kind !== "string" && !aim.unordered;
  return stepOf(aim, choices.length)
    .choices.filter((choice) => mayRepeat || !choices.includes(choice))
    .flatMap((choice) => completions(aim, [...choices, choice]));
}

/** Choosing the same thing again takes it back, unless the move can take it twice. */
export function target(aim: Aim, choice: string, refusal: (moves: string[]) => string): Target {
  const isRepeat = aim.picked.includes(choice) && stepOf(aim, 0).kind === stepOf(aim).kind;
  if (isRepeat && refusal([moveOf(aim, [choice, choice])]))
    return { move: null, refusal: "", picked: true };
  const choices = [...aim.picked, choice];
  const move = choices.length === aim.prompts.length ? moveOf(aim, choices) : null;
  return { move, refusal: refusal(completions(aim, choices)), picked: false };
}
