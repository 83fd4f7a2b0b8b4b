/** What `rulesets/wells.py` sends. */

import type { Controller } from "../controller";
import type { Effects, Passage, Tag, Well } from "../types";
import type { Rung } from "./well_drawings";

export type Payer = "jal" | "vayu";

/** What a card does if it locks, or if it is primed and can no longer lock. */
interface Firing {
  plain: Effects;
  /** The effects that differ if it is primed instead. */
  primed: Effects;
  /** Tags for its firing, and the log of each way it can fire. */
  later: Tag[];
  outcomes: Passage[];
}

export interface Slot extends Partial<Firing> {
  card: number | null;
  picked: boolean;
  status?: "placed" | "primed" | "clogged";
  locked?: boolean;
  shortfall?: number | null;
}

interface Table {
  slots: Slot[];
  wells: Record<Well, { charge: number; pour: number; choked: number; silenced: boolean }>;
  blast: number;
  fullBlast: number;
  lethal: boolean;
  cap: number;
  rungs: [Rung, Rung, Rung];
  ladderBlock: number;
  primesAtStart: boolean;
  nullWell: "closed" | "open" | "sealed";
  conversion: [number, number];
  rerollsLeft: number;
  blunted: number;
  bluntAmount: number;
  slide: number;
  blunt: number;
  /** Before any text changes them. */
  listedPrices: Table["prices"];
  prices: Record<Payer, { reroll: number; draw: number; cards: number; clear: number }>;
}

interface Preview extends Firing {
  locks: number;
  primes: number;
  clogs: number;
  now: Tag[];
}

export type Board = Controller<Table, Preview>;
