/** A page's controller, with a player, a clock, and the answers after each fight. */

import type { Context } from "common/link";
import type { Controller } from "../board/controller";
import type { JsonFile } from "../board/types";
import { Clock } from "./clock";
import { PageController } from "./controller";
import { recall } from "./guide_memory";
import { lastFight } from "./storage";
import type { Fight, Test, Traits } from "./types";

const TIMED = ["play", "undo", "redo"];
const UNTIMED_SHEETS: unknown[] = ["rules", "note", "feedback"];

export class PlaytestController extends PageController {
  private model = this.context.model as Context<Traits>["model"];
  typedName = "";
  private lastDownload = { name: "", fights: 0, of: "" };
  private seen = { id: "", isOver: false };
  private clock = new Clock(
    () => Boolean(this.fight && !UNTIMED_SHEETS.includes(this.sheet)),
    this.context.signal,
  );

  constructor(context: Context<Traits>, repaint: () => void) {
    super(context, repaint);
    context.model.on("change:_test", () => {
      this.followFight();
      this.update({});
    });
    this.followFight();
  }

  get test(): Test {
    return this.model.get("_test");
  }

  get fight(): Fight | null {
    return this.test.fight;
  }

  /** The last download, if it still has everything. */
  get downloaded(): { name: string; fights: number } | null {
    return this.lastDownload.of === this.state ? this.lastDownload : null;
  }

  override get learner(): string {
    return this.fight?.player ?? "";
  }

  override get orBranch(): string {
    return "";
  }

  override get problem(): string {
    return [this.error, this.test.problem].filter(Boolean).join(" ");
  }

  override update(changes: Partial<Controller>): void {
    super.update(changes);
    this.clock.tick();
  }

  override askAsSeen<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    const timed = TIMED.includes(command) ? { seconds: this.clock.lap() } : {};
    return super.askAsSeen(command, { ...args, ...timed });
  }

  answer(changes: Partial<Fight>): void {
    const { rating, comment = "" } = { ...this.fight, ...changes };
    void this.askAsSeen("answer", { rating, comment: comment.toWellFormed() });
  }

  override async download(): Promise<void> {
    const file = await this.save<JsonFile & { fights: number }>("file");
    if (!file) return;
    this.lastDownload = { name: file.name, fights: file.fights, of: this.state };
    this.update({ why: `Downloaded ${file.name}. Send it to whoever asked you to play.` });
  }

  private get state(): string {
    return JSON.stringify([this.fight?.id, this.fight?.revision, this.drafts]);
  }

  /** The rules open before an unguided first fight or one that may differ. The questions follow. */
  private followFight(): void {
    const { fight, test, seen } = this;
    if (!fight) {
      lastFight.set("");
      Object.assign(this, { seen: { id: "", isOver: false }, sheet: null });
      return;
    }
    const { scene, codes } = this.trait("_view"); // The board may not have heard of it yet.
    this.seen = { id: fight.id, isOver: scene.outcome !== null };
    const isNew = fight.id !== seen.id;
    if (isNew) {
      this.typedName = "";
      this.clock.lap();
      const needsRules = fight.fight === 1 ? recall(this.learner).isOff : test.designs > 1;
      this.sheet = codes.length === 1 && needsRules ? "rules" : null;
    }
    if (scene.outcome && (isNew || !seen.isOver)) this.sheet = "feedback";
  }
}
