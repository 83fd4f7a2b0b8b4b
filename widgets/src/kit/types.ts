/** The shapes that `pages/kit/kit.py` sends. */

import type * as board from "../board/types";

export interface Fight {
  id: string;
  player: string;
  /** Its place among the player's fights, from 1. */
  fight: number;
  rating: number | null;
  comment: string;
  /** The player's file is its heading, the lines of `_earlier`, and this fight's line. */
  file: { name: string; fights: number; heading: string; line: string };
  problem: string;
}

export interface Kit {
  designs: number;
  isOnBinder: boolean;
  longestName: number;
  longestComment: number;
  unreadable: string[];
  /** Those who have played on this machine. */
  players: string[];
  /** Null until someone has given a name. */
  fight: Fight | null;
}

export interface Traits extends board.Traits {
  _earlier: string;
  _kit: Kit;
}
