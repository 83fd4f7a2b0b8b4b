/** The shapes that `tuning.py` and `dials.py` send. */

import type { Legend } from "../common/plots";
import type { StageTraits } from "../common/stage";
import type { Estimate } from "../common/words";

/** What a box holds. Text that is no number goes to Python as it is, to be refused by name. */
export type Entry = Record<string, string | number>;

export interface Design {
  name: string;
  rules: Record<string, unknown>;
  cards: Entry[];
  enemy: { name: string; hp: number | string; growth: number | string; intents: Entry[] };
}

export type Dial = { name: string; meaning: string; source: string; rule: string } & (
  | { kind: "number"; low: number; high: number; reach: number; step: number }
  | { kind: "choice"; choices: string[] }
  | { kind: "flag" | "faces" }
);

export interface Side {
  win: Estimate;
  timeouts: number;
  turns: number;
  rows: { measure: string; turn: number }[];
}

export interface Finding {
  revision: number;
  fights: number;
  baseline: Side;
  tuned: Side;
  difference: Estimate;
  changes: string[];
}

export interface Traits extends StageTraits {
  _frame: {
    key: string;
    baseline: Design;
    groups: { title: string; dials: Dial[] }[];
    bot: string;
    most: number;
    charts: { title: string; series: Legend[]; spec: object }[];
  };
  _draft: { revision: number; design: Design };
  _estimate: Finding | { problem?: string };
}
