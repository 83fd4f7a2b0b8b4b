/** The shapes that the Python files of the tuner send. */

import type { Legend } from "common/plots";
import type { BeneathTraits } from "common/boards_beneath";
import type { Estimate } from "common/words";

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

export type Setting = { name: string; meaning: string; source: string; rule: string } & (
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

export interface Comparison {
  revision: number;
  fights: number;
  baseline: Side;
  tuned: Side;
  difference: string;
  timeouts: string;
  changes: string[];
}

export interface Traits extends BeneathTraits {
  _setup: {
    key: string;
    start: Design;
    baseline: Design;
    /** How the baseline differs from the default, if it does. */
    variant: string;
    groups: { title: string; settings: Setting[] }[];
    enemy: Record<"hp" | "growth", Setting>;
    /** Each effect's label, by its name. */
    effects: Record<"card" | "intent", Record<string, string>>;
    bot: string;
    seed: string;
    most: number;
    charts: { title: string; series: Legend[]; spec: object }[];
  };
  _tuned: {
    revision: number;
    design: Design;
    file: string;
    differences: string[];
    summary: string;
    cautions: string[];
  };
  _estimate: Comparison | { problem?: string };
}
