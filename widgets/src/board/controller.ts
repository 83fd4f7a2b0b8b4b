/** What one view of a board remembers, and everything a player can do to it. Rules stay in Python. */

import type { Context } from "common/link";
import { download } from "common/page";
import type { Child } from "common/vdom";
import { WidgetController } from "common/widget";
import { counted, MAKING_PAGE, madePage } from "common/words";
import { type Aim, stepOf, type Target, target } from "./aim";
import { Notes } from "./notes";
import { Placement } from "./placement";
import { TypedAhead } from "./typed_ahead";
import type {
  Card,
  ChoiceKind,
  Design,
  HouseRule,
  JsonFile,
  JustPlayed,
  Moment,
  Odds,
  Passage,
  PileName,
  Preview,
  SavedFight,
  Scene,
  Traits,
  View,
  Written,
} from "./types";

export type Sheet = "rules" | "fights" | "review" | "note" | "feedback" | "text" | PileName;

/** A ruleset's part of the board. */
export interface Layout<Board = Controller> {
  table(board: Board): Child;
  /** Its own counters, shown beside your Block and Weak. */
  counters(board: Board): Child;
  /** What it will do to the enemy's next attack. */
  besideIntent?(board: Board): Child;
  /** What rolling costs. */
  rollPrice(board: Board): Child;
  /** Buttons that go beside the dice. */
  actions(board: Board): Child;
  /** Its moves that are not beside the dice. */
  moves?(board: Board): Child;
  /** What takes the place of the actions and the odds, if anything does now. */
  panel?(board: Board): Child;
  /** The choice that the position itself is waiting for. */
  prompt?(board: Board): Aim | null;
  /** Something worth knowing before the turn ends. */
  warning?(board: Board): string;
  /** Its keys and their meanings, for the Rules sheet. */
  keys(board: Board): [string, string][];
}

/** What is shown while a card, an intent, a status or a rule is pointed at. */
export interface Explanation {
  of: Written | Card;
  /** Such as "house rule, spent". */
  kind: string;
  /** What it would do. */
  outcomes?: Passage[];
  /** A move whose forecast goes with it. */
  move?: string;
  /** Anything else that is worth knowing there. */
  also?: [title: string, text: string][];
}

const ANIMATION_MS = 3200;
/** The commands that change what the next key would mean. */
const AWAITED = ["play", "undo", "redo", "branch", "look", "new", "again", "reopen", "upload"];
const PICK_KEYS = [..."123456789"];
const KEYS_DROPPED = "The keys that you pressed next were dropped.";

export abstract class Controller<
  Table = unknown,
  OwnPreview extends Preview = Preview,
> extends WidgetController<Traits, Controller<Table, OwnPreview>> {
  /** A subclass supplies it, since each layout imports this class. */
  protected abstract readonly layoutOf: (design: Design) => Layout;
  readonly isInNotebook: boolean = true;
  readonly placement = new Placement(this.context, this.repaint);
  readonly surface = this.placement.host;
  /** These two change together, when a view arrives. */
  design = this.trait("_design");
  view = this.trait("_view");
  justPlayed: JustPlayed | null = null;
  /** The place in the hand of the card being previewed. */
  selected: number | null = null;
  /** The slot chosen for that card, while its option is still to be chosen. */
  slotForOption: string | null = null;
  /** The new move that is waiting for its card, and its key. */
  using: { rule: HouseRule; shortcut: string | undefined } | null = null;
  /** The log entry being looked at, and the board as it then was. */
  past: (Moment & { index: number }) | null = null;
  sheet: Sheet | null = null;
  fights: SavedFight[] = [];
  oddsFor = "";
  showsGrid = true;
  /** On a small screen, the header's rarer controls are behind one button. */
  showsMenu = false;
  /** The roll or move whose forecast is pointed at, and the one that was clicked. */
  inspected: { hovered?: string; pinned?: string } = {};
  /** The explanation of each drawn thing that has one, by its name in `inspected`. */
  readonly explanations = new Map<string, Explanation>();
  readonly notes: Notes = new Notes(this);
  readonly typedAhead = new TypedAhead(() =>
    this.update({ why: `${this.why} ${KEYS_DROPPED}`.trim() }),
  );
  bot = "expert";
  showsBands = true;
  typedSeed: string | null = null;
  /** Why the control that is pointed at is unavailable. */
  why = "";

  private armed: Aim | null = null;
  private sentAt = -1;
  private wanted: number | null = null;
  private animationTimer = 0;

  constructor(context: Context<Traits>, repaint: () => void) {
    super(context, repaint);
    this.watch("_view", () => this.moved());
    this.watch("_caption");
    this.watch("_advice");
    this.watch("_bands", () => {
      this.askForBands();
      repaint();
    });
    context.signal.addEventListener("abort", () => clearTimeout(this.animationTimer));
    this.askForBands();
    const { lookAt = Infinity, log } = this.view as Partial<View>; // A playtest opens with no fight.
    if (log && lookAt < this.move) {
      const lines = log.filter((line) => line.move <= lookAt).length;
      void this.look(Math.max(0, lines - 1));
    }
  }

  get advice(): Traits["_advice"] {
    return this.trait("_advice");
  }

  /** The end of the sentence "Go back to now". */
  get orBranch(): string {
    return ", or branch from here";
  }

  /** The prefix of the ids of this board's unpinned notes. */
  get author(): string {
    return "";
  }

  /** Why the kernel is not answering. Empty if it is. */
  get trouble(): string {
    const { trouble } = this.link;
    return trouble && `${trouble} Download still keeps this fight.`;
  }

  /** Every current problem, since one may outlast another. */
  private get problems(): string[] {
    const { link, typedAhead, view } = this;
    const waiting = link.trouble && !link.dead && typedAhead.count;
    return [
      this.trouble,
      waiting && `Esc drops the ${counted(waiting, "key")} that you have pressed since.`,
      this.error !== link.trouble && this.error,
      view.problem,
      this.advice.problem,
      view.scene?.fault,
    ].filter((each): each is string => Boolean(each));
  }

  override get problem(): string {
    return this.problems.filter((each) => !each.includes("\n")).join(" ");
  }

  /** The problems that quote a designer's code, and so need more room. Each is given once. */
  get faults(): string[] {
    const quoting = this.problems.filter((each) => each.includes("\n"));
    return quoting.filter((each, at) => quoting.findLastIndex((it) => it.endsWith(each)) === at);
  }

  get layout(): Layout {
    return this.layoutOf(this.design);
  }

  get scene(): Scene<Table, OwnPreview> {
    return (this.past ?? this.view).scene as Scene<Table, OwnPreview>;
  }

  /** The odds of the new move that is pointed at, or else of the chosen roll, or the first. */
  get odds(): Odds | undefined {
    const pointedAt = this.explanations.get(this.inspected.hovered ?? "")?.move;
    const oddsOf = (move?: string) => this.scene.odds.find((offer) => offer.move === move);
    return oddsOf(pointedAt) ?? oddsOf(this.oddsFor) ?? this.scene.odds[0];
  }

  /** The cards that can be picked now, each once. */
  get candidates(): number[] {
    const { picks, hand, piles } = this.scene;
    const cards = new Set(picks[0]?.from === "discard" ? piles.discard : hand);
    return [...cards].filter((card) => !this.refusal(`pick ${this.card(card).name}`));
  }

  pickKey(card: number): string | undefined {
    return PICK_KEYS[this.candidates.indexOf(card)];
  }

  /** Whether the digits choose an option or a pick, and so no slot. */
  get digitsAreTaken(): boolean {
    return this.slotForOption !== null || this.scene.picks.length > 0;
  }

  get selectedCard(): Card | null {
    const card = this.scene.hand[this.selected ?? -1];
    return card === undefined ? null : this.card(card);
  }

  get aim(): Aim | null {
    if (this.past || this.using) return null;
    const name = this.selectedCard?.name;
    if (name === undefined) return this.armed ?? this.layout.prompt?.(this) ?? null;
    const prompts = [`Choose a place for ${name}.`];
    return { before: `place ${name}`, kind: "slot", prompts, picked: [] };
  }

  /** The move being looked at, or else the last. */
  get move(): number {
    return this.view.log.at(this.past?.index ?? -1)?.move ?? 0;
  }

  card(index: number): Card {
    return this.design.cards[index] as Card;
  }

  /** Empty if any of the moves is legal; otherwise the reason against the first. */
  refusal(...moves: string[]): string {
    if (this.past) return `You are looking at the past. Go back to now${this.orBranch}.`;
    const reasons = moves.map((move) => this.scene.refusals[move] ?? "That is not possible now.");
    return reasons.includes("") ? "" : (reasons[0] ?? "");
  }

  target(kind: ChoiceKind, choice: string): Target | null {
    const aim = this.aim;
    if (!aim || stepOf(aim).kind !== kind) return null;
    if (!this.selectedCard?.options.length)
      return target(aim, choice, (moves) => this.refusal(...moves));
    const refusal = this.refusal(...this.placings(choice));
    return { move: null, refusal, picked: choice === this.slotForOption };
  }

  /** The moves that put a card in a slot: one for each option, or else just one. */
  placings(slot: string, card = this.selectedCard): string[] {
    if (!card) return [];
    const move = `place ${card.name} ${slot}`;
    return card.options.length ? card.options.map((_, at) => `${move} option ${at + 1}`) : [move];
  }

  /** Of those moves, for the chosen card. It is empty if they are not allowed. */
  previews(slot: string): OwnPreview[] {
    return this.using ? [] : this.placings(slot).flatMap((move) => this.scene.previews[move] ?? []);
  }

  /** Keep an explanation open, or close it. A touch screen has no hover. */
  pin(id: string): void {
    this.update({ inspected: { pinned: this.inspected.pinned === id ? undefined : id } });
  }

  select(place: number | null): void {
    this.armed = null;
    this.update({ selected: place, slotForOption: null, inspected: {}, why: "", error: "" });
  }

  arm(aim: Aim | null): void {
    this.armed = aim;
    this.update({ selected: null, slotForOption: null, using: null, why: "", error: "" });
  }

  pick(kind: ChoiceKind, choice: string): void {
    const { aim } = this;
    const chosen = this.target(kind, choice);
    if (!aim || !chosen) return;
    if (chosen.move) this.play(chosen.move);
    else if (chosen.refusal) this.update({ why: chosen.refusal });
    else if (this.selectedCard)
      this.update({ slotForOption: chosen.picked ? null : choice, why: "" });
    else this.arm({ ...aim, picked: chosen.picked ? [] : [...aim.picked, choice] });
  }

  play(move: string): void {
    const why = this.refusal(move);
    if (why) this.update({ why });
    else this.change("play", { move });
  }

  /** Keys that were typed ahead are not meant for a sheet that opens by itself. */
  override ask<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    const answer = super.ask<Result>(command, args);
    const { sheet } = this;
    const wentAsExpected = (result?: Result) =>
      result !== undefined && (this.sheet === null || this.sheet === sheet);
    if (AWAITED.includes(command)) void this.typedAhead.waitFor(answer.then(wentAsExpected));
    return answer;
  }

  /** Change the fight as it is shown. A second click before the first is answered is dropped. */
  change(command: "play" | "undo" | "redo" | "branch", args: object = {}): void {
    const { revision } = this.view;
    if (this.sentAt === revision) return;
    this.sentAt = revision;
    void this.askAsSeen(command, args).then(() => {
      if (this.sentAt === revision && revision === this.view.revision) this.sentAt = -1;
    });
  }

  /** The kernel refuses it if the fight has moved on from what is shown. */
  askAsSeen<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    return this.ask(command, { revision: this.view.revision, ...args });
  }

  async look(index: number | null): Promise<void> {
    const entry = this.view.log[index ?? -1];
    this.wanted = entry ? index : null;
    if (!entry || index === null) return this.update({ past: null, why: "" });
    const { revision } = this.view;
    const moment = await this.askAsSeen<Moment>("look", { move: entry.move, entry: entry.entry });
    if (moment && this.wanted === index && revision === this.view.revision)
      this.update({
        past: { ...moment, index },
        selected: null,
        slotForOption: null,
        using: null,
        justPlayed: null,
        why: "",
        error: "",
      });
  }

  stepThroughLog(by: number): void {
    void this.look(Math.max(0, (this.wanted ?? this.view.log.length) + by));
  }

  async open(sheet: Sheet): Promise<void> {
    if (sheet === "note") this.notes.turnTo(this.move);
    if (sheet === "review") void this.askAsSeen("review");
    if (sheet === "fights") this.fights = (await this.ask<SavedFight[]>("fights")) ?? [];
    this.update({ sheet: this.sheet === sheet ? null : sheet, error: "" });
  }

  closeSheet(): void {
    this.update({ sheet: null });
  }

  download(): void {
    download(this.view.replay.name, this.view.replay.text);
    if (this.notes.unpinnedHere)
      this.update({ why: "A note that is not pinned is not in that file. Note has it." });
  }

  async downloadPage(): Promise<void> {
    this.update({ why: MAKING_PAGE, error: "" });
    const file = await this.ask<JsonFile>("page");
    if (file) download(file.name, file.text, "text/html");
    this.update({ why: file ? madePage(file.name) : "" });
  }

  fillWindow(fills: boolean): void {
    this.placement.fillWindow(fills);
    this.repaint();
  }

  async exportScenario(): Promise<void> {
    const file = await this.askAsSeen<JsonFile>("scenario", { move: this.move });
    if (file) download(file.name, file.text);
  }

  /** What Esc does: close or cancel the topmost thing. */
  dismiss(): void {
    if (this.showsMenu) this.update({ showsMenu: false });
    else if (this.sheet) this.closeSheet();
    else if (this.past) void this.look(null);
    else if (this.typedSeed !== null) this.update({ typedSeed: null });
    else if (this.slotForOption) this.select(this.selected);
    else if (this.inspected.pinned) this.update({ inspected: {} });
    else if (this.armed || this.using || this.selected !== null || !this.placement.fills)
      this.arm(null);
    else this.fillWindow(false);
  }

  /** The page asks, so that a notebook run with no browser compiles nothing for them. */
  askForBands(): void {
    const bands = this.trait("_bands");
    if (this.showsBands && bands && !bands.rows) void this.ask("bands");
  }

  private moved(): void {
    const view = this.trait("_view");
    this.armed = this.wanted = null;
    clearTimeout(this.animationTimer);
    this.animationTimer = setTimeout(() => this.update({ justPlayed: null }), ANIMATION_MS);
    this.view = view;
    this.notes.follow();
    this.update({
      design: this.trait("_design"),
      justPlayed: view.justPlayed,
      sheet: this.sheet === "fights" || this.sheet === "review" ? null : this.sheet,
      selected: null,
      slotForOption: null,
      using: null,
      past: null,
      inspected: {},
      typedSeed: null,
      showsMenu: false,
      why: "",
      error: "",
    });
  }
}
