/** A board's controller, with a player, a clock, and the answers after each fight. */

import { Drafts } from "common/drafts";
import type { Context } from "common/link";
import { download } from "common/page";
import { Controller } from "../board/controller";
import { LAYOUTS } from "../board/rulesets";
import { Clock } from "./clock";
import type { Fight, Kit, Traits } from "./types";

const TYPING_PAUSE_MS = 400;
const MOST_SECONDS = 3600;
const TIMED = ["play", "undo", "redo"];
const UNTIMED_SHEETS: unknown[] = ["rules", "note", "feedback"];

interface Answers {
  rating: number | null;
  comment: string;
}

export class KitController extends Controller {
  protected readonly layouts = LAYOUTS;
  private model = this.context.model as Context<Traits>["model"];
  typedName = "";
  private downloaded = "";
  private seen = { id: "", isOver: false };
  private typingTimer = 0;
  /** Answers that the kernel does not have yet, by the id of their fight. */
  private drafts = new Drafts<Answers>("braziers-feedback:", this.repaint, this.context.signal);
  private clock = new Clock(
    () => Boolean(this.fight && this.surface.clientWidth && !UNTIMED_SHEETS.includes(this.sheet)),
    this.context.signal,
  );

  constructor(context: Context<Traits>, repaint: () => void) {
    super(context, repaint);
    context.model.on("change:_kit", () => this.followFight());
    addEventListener(
      "beforeunload",
      (event) => this.kit.isOnBinder && this.hasUndownloaded && event.preventDefault(),
      { signal: context.signal },
    );
    requestAnimationFrame(() => {
      if (context.signal.aborted) return;
      if (!this.link.dead) this.fillWindow(true);
      this.followFight();
      this.surface.querySelector<HTMLElement>("input[name=player]")?.focus();
    });
  }

  get kit(): Kit {
    return this.model.get("_kit");
  }

  get fight(): Fight | null {
    return this.kit.fight;
  }

  get answers(): Answers {
    const { id = "", rating = null, comment = "" } = this.fight ?? {};
    return this.drafts.get(id) ?? { rating, comment };
  }

  /** Whether there is anything that has not been downloaded from this page. */
  get hasUndownloaded(): boolean {
    return Boolean(this.fight?.file.fights) && this.downloaded !== this.lines;
  }

  override get orBranch(): string {
    return "";
  }

  override get author(): string {
    return `${this.fight?.player}: `;
  }

  override get trouble(): string {
    if (!this.link.trouble) return "";
    const keep = this.fight ? "“Download my fights” still works." : "";
    return this.link.dead
      ? `The game has stopped. ${keep} To go on, press Shrink and then “Start the playtest”.`
      : `The game is slow to answer, or its connection is lost. ${keep}`;
  }

  override get problem(): string {
    return [super.problem, this.fight?.problem].filter(Boolean).join(" ");
  }

  override update(changes: Partial<Controller>): void {
    super.update(changes);
    this.clock.tick();
  }

  override askAsSeen<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    if (!TIMED.includes(command)) return super.askAsSeen(command, args);
    return super.askAsSeen(command, { ...args, seconds: Math.min(this.clock.lap(), MOST_SECONDS) });
  }

  answer(changes: Partial<Answers>): void {
    if (!this.fight) return;
    this.drafts.set(this.fight.id, { ...this.answers, ...changes });
    clearTimeout(this.typingTimer);
    const wait = "comment" in changes ? TYPING_PAUSE_MS : 0;
    this.typingTimer = setTimeout(() => this.sendAnswers(), wait);
    this.repaint();
  }

  async go(command: "next" | "leave"): Promise<void> {
    const args = command === "next" ? { fight: this.fight?.id } : {};
    if (await this.sendAnswers()) await this.ask(command, args);
  }

  override async download(): Promise<void> {
    const patience = new Promise((resolve) => setTimeout(resolve, 3 * TYPING_PAUSE_MS));
    await Promise.race([this.sendAnswers(), patience]);
    if (!this.fight) return;
    const { name, heading } = this.fight.file;
    this.downloaded = this.lines;
    download(name, heading + this.downloaded, "application/jsonl");
    const unsent = this.drafts.get(this.fight.id) && "Your last answer is not in that file.";
    const unpinned = this.notes.unpinnedHere && "A note that is not pinned is not in that file.";
    this.update({ why: unsent || unpinned || `Downloaded ${name}. Send it to the designer.` });
  }

  private get lines(): string {
    return this.model.get("_earlier") + (this.fight?.file.line ?? "");
  }

  private async sendAnswers(): Promise<boolean> {
    clearTimeout(this.typingTimer);
    const fight = this.fight?.id ?? "";
    const draft = this.drafts.get(fight);
    if (!draft) return true;
    if (!(await this.ask("answer", { fight, ...draft }))) return false;
    if (this.drafts.get(fight) === draft) this.drafts.set(fight, null);
    return true;
  }

  /** The rules open before a fight whose rules may be new, and the questions after any. */
  private followFight(): void {
    const { fight, kit, seen } = this;
    const { scene, codes } = this.trait("_view");
    this.seen = { id: fight?.id ?? "", isOver: scene.outcome !== null };
    if (!fight) return this.update({ sheet: null, error: "" });
    const isNew = fight.id !== seen.id;
    if (isNew) {
      const [left] = this.drafts.get(fight.id) ? [] : this.drafts.others(fight.id);
      if (left) this.drafts.take(left);
      void this.sendAnswers();
      this.typedName = "";
      this.clock.lap();
      this.sheet = codes.length === 1 && (fight.fight === 1 || kit.designs > 1) ? "rules" : null;
    }
    if (scene.outcome && (isNew || !seen.isOver)) this.sheet = "feedback";
    this.update({});
  }
}
