/** The shapes that `page/browser/` sends. */

import type * as board from "../board/types";

export interface Fight {
  id: string;
  /** It rises with every change. */
  revision: number;
  player: string;
  /** Its place among the player's fights, from 1. */
  fight: number;
  rating: number | null;
  comment: string;
}

export interface Test {
  designs: number;
  longestName: number;
  longestComment: number;
  /** Those who have played in this browser. */
  players: string[];
  /** Null until someone has given a name. */
  fight: Fight | null;
  problem: string;
}

export interface Traits extends board.Traits {
  /** Only in a playtest. */
  _test: Test;
}
