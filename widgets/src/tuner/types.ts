/** The shapes that the Python files of the tuner send. */

import type { Legend } from "common/plots";
import type { BeneathTraits } from "common/boards_beneath";
import type { Estimate } from "common/words";

/** What a box holds. Text that is not a number is sent as it is, and Python refuses it. */
export type Entry = Record<string, string | number | boolean>;

export interface Defaults {
  optional: Record<string, unknown>;
  rules: Record<string, unknown>;
}

/** An optional key is left out while it has its default. */
export interface Design {
  name: string;
  rules: Record<string, unknown>;
  cards: Entry[];
  statuses?: Entry[];
  house_rules?: Entry[];
  enemy: {
    name: string;
    hp: number | string;
    growth: number | string;
    intents: Entry[];
    order?: string;
    traits?: Entry[];
  };
}

export type Home = "card" | "intent" | "when" | "trait" | "status" | "house_rule";

/** It counts whole characters, as Python does. */
export type Span = [start: number, end: number];

/** Words to put in place of a span. */
export interface Fix {
  span: Span;
  words: string;
}

/** A message about a span of a text. */
export interface Remark {
  home: Home;
  text: string;
  span: Span;
  message: string;
}

export interface TextFault extends Remark {
  place: string;
  fixes: Fix[];
  /** A name in the text that would be valid if it were declared as a status. */
  undeclared: string;
  /** The text has several readings, which are the fixes. */
  isAsk: boolean;
}

/** What a text did when it was played. */
export interface Preview {
  place: string;
  name: string;
  /** As it was typed. */
  text: string;
  lines: { when: string; does: string; heading: string; is_shown: boolean }[];
}

/** A text that Python has rewritten, to follow a new name or to keep its meaning. */
export interface Rewording {
  place: string;
  was: string;
  now: string;
}

/** A part of an expansion. */
export interface Part {
  kind: "card" | "deck" | "relic" | "enemy";
  name: string;
  description: string;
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
  win: Estimate & { is_rough: boolean };
  rate: string;
  turns: string;
  rows: { measure: string; turn: number }[];
}

export interface Comparison {
  revision: number;
  fights: number;
  bot: string;
  /** Its player has no more fights to play. */
  isFinal: boolean;
  /** The learner has not yet learnt one of the designs. */
  isRough: boolean;
  /** What the second player finds. */
  other: { found: string; agreed: boolean } | null;
  baseline: Side;
  tuned: Side;
  difference: string;
  timeouts: string;
  caveats: string;
  changes: string[];
}

/** The ends of a range, as they were typed. A switch has none. */
export interface Range {
  name: string;
  low: string;
  high: string;
}

/** What "Balance for me" is asked. A share is in percent. */
export interface Plan {
  vary: Range[];
  want: (Range & { player: string })[];
}

/** What it can be asked of a design. Each setting comes with a range to start from. */
export interface Choices {
  settings: (Range & { group: string; now: string; isNumber: boolean })[];
  measures: { name: string; meaning: string; isShare: boolean }[];
  players: { name: string; label: string }[];
}

export interface Found {
  words: string;
  scores: { noun: string; estimate: string; met: boolean }[];
  isRough: boolean;
}

/** The last search, if there has been one. */
export interface Search {
  plan?: Plan;
  /** For each offer, whether the design on the controls has its changes. */
  applied?: boolean[];
  /** The controls show neither the design that was searched, nor one of its offers. */
  isOfAnotherDesign?: boolean;
  isStopped?: boolean;
  progress?: { words: string; part: number };
  problem?: string;
  finding?: string;
  found?: boolean;
  offers?: Found[];
  chart?: { title: string; note: string; spec: object };
}

export interface Traits extends BeneathTraits {
  _setup: {
    key: string;
    start: Design;
    baseline: Design;
    defaults: Defaults;
    /** The text of each status that is always known. */
    builtIn: Record<string, string>;
    /** How the baseline differs from the default, if it does. */
    variant: string;
    groups: { title: string; settings: Setting[] }[];
    enemy: Record<"hp" | "growth", Setting>;
    /** Each effect's label, by its name. */
    effects: Record<"card" | "intent", Record<string, string>>;
    bot: string;
    /** The player that follows it, if one does. */
    second: string;
    seed: string;
    charts: { title: string; series: Legend[]; spec: object }[];
  };
  _tuned: {
    revision: number;
    design: Design;
    file: string;
    differences: string[];
    summary: string;
    cautions: string[];
    warnings: (Remark & { name: string })[];
  };
  _balance: Search;
  _estimate: Comparison | { problem?: string };
}
