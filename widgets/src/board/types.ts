/** The shapes that the Python files of the board send. */

import type { Legend } from "common/plots";
import type { Estimate } from "common/words";

export type Well = "agni" | "jal" | "vayu" | "prithvi";
export type Element = Well | "akasha";
export type Outcome = "won" | "lost" | "timeout";
export type Row = { turn: number } & Record<string, number>;

export const WHEEL: readonly Well[] = ["agni", "jal", "vayu", "prithvi"];

/** One that depends on dice still to come runs from its `amount` to its `most`. */
export type Effects = { name: string; label: string; amount: number; most?: number }[];

/** Anything that can have text. */
export interface Written {
  name: string;
  /** Empty if it has none. */
  does: string;
  /** The statuses and cards that its text names. */
  mentions?: string[];
}

export interface HouseRule extends Written {
  /** If it is a new move: its notation, without the card that it may take. */
  move: string | null;
  takesCard: boolean;
  /** The slots, from 0, in which it waits for a card to take effect. */
  slots: number[];
}

export interface DesignText {
  statuses: (Written & { fixed: boolean })[];
  houseRules: HouseRule[];
  traits: Written[];
  intents: (Written & { pattern: string })[];
  /** What each status and each card does. */
  glossary: [name: string, meaning: string][];
}

/** One part of a card's cost. `of` is what it pays, or else "discard" or "exhaust". */
export interface Cost {
  amount: number;
  listed: number;
  of: string;
}

export interface Card extends Written {
  element: Element;
  effects: Effects;
  tags: string[];
  cost: Cost[];
  isUnplayable: boolean;
  /** The options of its `Choose one`. */
  options: string[];
  /** Its text, sorted by when it works. */
  parts: Record<"cost" | "resolving" | "waiting" | "inHand", string>;
}

export interface LogLine {
  text: string;
  tone: "turn" | "move" | "note" | "good" | "bad" | "shunya" | "pinned";
  tag?: string;
}

/** Something that could happen, in the words of the log. */
export type Passage = [heading: string, lines: LogLine[]];

export type Tag = Omit<LogLine, "text">;

/** What every ruleset says of a placing. */
export interface Preview {
  plain: Effects;
  /** Tags for the placing, and for the card taking effect. */
  now: Tag[];
  later: Tag[];
  /** All that placing it and its taking effect would do. */
  outcomes: Passage[];
}

/** A pick that you owe, under the name of its source. */
export interface Pick extends Written {
  /** Such as "discard 2 Jal cards". */
  asks: string;
  from: "hand" | "discard";
}

export interface SlotNote {
  option: number | null;
  /** Null unless its card's text counts the turns. */
  waited: number | null;
}

export interface Panel {
  title: string;
  series: (Legend & { column: string })[];
  spec: object;
}

export interface RuleLine {
  /** What it is about, or nothing. */
  term: string;
  text: string;
}

export interface Section {
  heading: string;
  numbered: boolean;
  lines: RuleLine[];
}

export type ChoiceKind = "slot" | "well" | "card" | "status";

/** A move that a ruleset declares. */
export interface DeclaredMove {
  word: string;
  /** With a {} for each argument. */
  phrase: string;
  kinds: ChoiceKind[];
  unordered: boolean;
  does: string;
  key: string | null;
  /** To a choice that the fight stops for. */
  isAnswer: boolean;
}

/** What the derived board says of a designer's ruleset. */
export interface RulesetLegend {
  moves: DeclaredMove[];
  /** Of what a position holds, by its key. */
  meanings: Record<
    string,
    { does: string; isOwn: boolean; most?: number | null; colour?: string | null }
  >;
  slotElements: Well[];
  isUncompilable: boolean;
}

export interface Design {
  ruleset: string;
  /** Null for a built-in ruleset. */
  legend: RulesetLegend | null;
  name: string;
  /** How it differs from the ruleset's default design. */
  differences: string[];
  /** Whether this is some other design than the one that the board was opened with. */
  isGuest: boolean;
  enemy: string;
  cards: Card[];
  text: DesignText | null;
  tagline: string;
  acts: string;
  rulebook: Section[];
  /** What each element's brazier or well does. */
  elements: Record<Well, RuleLine>;
  settings: { name: string; value: unknown; changed: boolean; source: string; meaning: string }[];
  charts: Panel[];
}

export interface Forecast {
  dealt: number;
  taken: number;
  healed: number;
  enemyHealed: number;
  acts: boolean;
  outcome: Outcome | null;
  choice: string | null;
  lines: LogLine[];
  /** For a new move that is made after the roll: what ending the turn would then do. */
  then?: Forecast;
}

export interface Dice {
  number: string;
  element: Well | "blank";
}

export interface Cell extends Forecast, Dice {
  chance: string;
  marks: string;
  onRoll: LogLine[];
}

export interface Odds {
  move: string;
  numbers: string[];
  elements: Dice["element"][];
  cells: Cell[];
  acts: number;
  dealt: number;
  wins: number;
  loses: number;
  stops: number;
  highlights: { label: string; symbol: string; chance: number }[];
}

export interface Fighter {
  hp: number;
  full: number;
  block: number;
  weak: number;
  /** The statuses that it has. */
  statuses: [name: string, amount: number][];
  /** Each under the name of its source. `amount` is such as "×2", or empty. */
  lasting: (Written & { time: string; amount: string })[];
}

export interface Intent {
  name: string;
  /** In the enemy's list, from 0. */
  place: number;
  effects: Effects;
  /** Such as "3 × 2", if its damage comes in several hits. */
  hits: string;
  /** In a design with text, all that it would do as things stand. */
  lines: LogLine[];
  /** Its damage, if the enemy's Weak has changed that. */
  beforeWeak: number | null;
  isSkipped: boolean;
}

export type PileName = "draw" | "discard" | "exhausted";

/** Cards are indexes into the design's. `Table` and `OwnPreview` are a ruleset's own. */
export interface Scene<Table = unknown, OwnPreview = Preview> {
  turn: number;
  phase: string;
  outcome: Outcome | null;
  you: Fighter;
  enemy: Fighter & { shunyaAt: number | null };
  intent: Intent;
  nextIntent: Intent;
  /** The house rules and traits that are spent. */
  used: string[];
  /** The sentences that wait for the next turn, under the names of their cards and intents. */
  waiting: Written[];
  dice: Dice | null;
  hand: number[];
  /** For each place in the hand: its cost now, and what its own text has against placing it. */
  handPrices: { cost: Cost[]; refusal: string }[];
  /** Oldest first. It is empty unless the next move is a pick. */
  picks: Pick[];
  /** The counts of what has happened that text reads. */
  soFar: [name: string, count: number][];
  slotNotes: SlotNote[];
  piles: Record<PileName, number[]>;
  table: Table;
  /** Every move that can be written, with the reason against it, or "" if it is legal. */
  refusals: Record<string, string>;
  /** Each legal move in the game's words. */
  said: Record<string, string>;
  previews: Record<string, OwnPreview>;
  odds: Odds[];
  forecasts: Record<string, Forecast>;
  /** A designer's rule that raised while a move was tried, with its line. */
  fault: string;
}

export interface LogEntry extends LogLine {
  move: number;
  entry: number;
  rolls: boolean;
  /** It comes before the line that names its move, as a cost does. */
  leads?: true;
}

export interface SavedFight {
  file: string;
  modified: number;
  problem: string;
  fight?: {
    code: string;
    name: string;
    differences: string;
    seed: string;
    turn: number;
    outcome: Outcome | null;
    moves: number;
    freshAt: number[];
    notes: string[];
    shared?: { code: string; moves: number } | null;
  };
}

export interface JustPlayed {
  rolled?: boolean;
  shunya?: boolean;
  acted?: number[];
  dealt?: number;
  taken?: number;
  said: string;
}

export interface Moment {
  scene: Scene;
  rows: Row[];
}

export interface JsonFile {
  name: string;
  text: string;
}

export interface View extends Moment {
  revision: number;
  seed: string;
  /** Empty if the last move can be undone. */
  whyNoUndo: string;
  canRedo: boolean;
  notice: string;
  /** A code that identifies the fight, at the opening and after each move. */
  codes: string[];
  log: LogEntry[];
  notes: { move: number; text: string }[];
  pins: { turn: number; text: string }[];
  puzzle: { goal: string[]; solved: boolean; solution: string[] } | null;
  justPlayed: JustPlayed | null;
  summary: { moves: number; cards: number; rolls: number; bestHit: number } | null;
  replay: JsonFile;
  /** The move whose position a new view opens on. */
  lookAt?: number;
  saved?: string | null;
  problem?: string;
  resume?: SavedFight | null;
  diverged?: { reason: string; rows: Row[] };
}

export interface Hint {
  move: string;
  chance: number;
  said: [move: string, chance: string, interval: string];
}

export interface ReviewedMove extends Estimate {
  number: number;
  before: Estimate;
}

export interface Advice {
  hinting: boolean;
  playing: boolean;
  compiling: boolean;
  hints?: Hint[] | null;
  hintsHeading?: string;
  review?: {
    summary: string;
    totals: string;
    method: string;
    sections: { title: string; moments: { number: number; text: string }[]; otherwise: string }[];
    moves: ReviewedMove[];
    spec: object;
  } | null;
  problem?: string | null;
}

export interface Bands {
  rows?: object[];
  fights?: number;
  bot?: string;
}

export interface Traits {
  _advice: Advice;
  /** Null on a board that has none. */
  _bands: Bands | null;
  _caption: string;
  _design: Design;
  _view: View;
}
