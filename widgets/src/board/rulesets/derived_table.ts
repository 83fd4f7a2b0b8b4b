/** What Python derives from a designer's ruleset for each position. */

import type { Controller } from "../controller";
import type { Preview, RulesetLegend, Tag } from "../types";

/** A number, a flag or a word that the position holds. */
export interface Held {
  key: string;
  label: string;
  value: number | boolean | string;
}

export interface Prospect extends Preview {
  /** That the card takes effect this turn, if you make no other move. Null if it is not known. */
  chance: number | null;
  /** It does so as it is placed. */
  isAtOnce: boolean;
  pairing: string | null;
  /** The slot's, once the card is placed. */
  marks?: Held[];
}

export interface Slot {
  card: number | null;
  prospect: Prospect | null;
  marks: Held[];
  named: boolean;
}

export interface Table {
  counts: Held[];
  /** Four of each, in the order of the elements. */
  wells: Held[][];
  slots: Slot[];
  /** What each legal move costs and gives. */
  changes: Record<string, Tag[]>;
}

export type Board = Controller<Table, Prospect>;

export const legendOf = (board: Board) => board.design.legend as RulesetLegend;
