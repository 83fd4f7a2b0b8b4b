/** What `rulesets/wells.py` sends. */

import type { Controller } from "../controller";
import type { Effects, Line, Tag, Well } from "../types";
import type { Rung } from "./well_drawings";

export type Payer = "jal" | "vayu";

export interface Slot {
  card: number | null;
  picked: boolean;
  status?: "placed" | "primed" | "clogged";
  locked?: boolean;
  shortfall?: number | null;
  plain?: Effects;
  later?: Tag[];
  lines?: Line[];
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
  prices: Record<Payer, { reroll: number; draw: number; cards: number; clear: number }>;
}

interface Preview {
  plain: Effects;
  locks: number;
  primes: number;
  clogs: number;
  now: Tag[];
  /** In a design with text: the gist of its firing, and the whole of that and of its placing. */
  later: Tag[];
  lines: Line[];
}

export type Board = Controller<Table, Preview>;
