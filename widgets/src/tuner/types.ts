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

/** All that the user has tuned and typed. */
export interface Work {
  design: Design;
  hypothesis: string;
  verdict: string;
  /** The experiment whose result the verdict was written for. */
  verdictOn: string;
}

export type Dial = { name: string; meaning: string; source: string; rule: string } & (
  | { kind: "number"; low: number; high: number; reach: number; step: number }
  | { kind: "choice"; choices: string[] }
  | { kind: "flag" | "faces" }
);

export interface Side {
  win: Estimate;
  rate: string;
  turns: string;
  rows: { measure: string; turn: number }[];
}

export interface Finding {
  revision: number;
  fights: number;
  baseline: Side;
  tuned: Side;
  difference: string;
  timeouts: string;
  changes: string[];
}

export interface Traits extends StageTraits {
  _frame: {
    key: string;
    start: Design;
    baseline: Design;
    /** How the baseline differs from the default, if it does. */
    variant: string;
    groups: { title: string; dials: Dial[] }[];
    enemy: Record<"hp" | "growth", Dial>;
    bot: string;
    seed: string;
    most: number;
    charts: { title: string; series: Legend[]; spec: object }[];
  };
  _draft: {
    revision: number;
    design: Design;
    file: string;
    differences: string[];
    summary: string;
    cautions: string[];
  };
  _estimate: Finding | { problem?: string };
}
