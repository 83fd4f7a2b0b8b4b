/** The design as it is being edited, and its way to the kernel. Python decides what is valid. */

import { Kept } from "../common/kept";
import { Link, type Model } from "../common/link";
import { download, messageOf } from "../common/page";
import { Plots } from "../common/plots";
import type { Design, Finding, Traits } from "./types";

type Work = Pick<Controller, "design" | "hypothesis" | "verdict">;

export class Controller {
  readonly link: Link<Traits>;
  readonly plots = new Plots((command) => this.link.ask(command));
  readonly frame: Traits["_frame"];
  /** What the controls show. It may be ahead of the kernel's design, or refused by it. */
  design: Design;
  tab: "Rules" | "Cards" | "Enemy" = "Rules";
  hypothesis = "";
  verdict = "";
  refusal = "";
  error = "";
  notice = "";
  /** What an earlier tuner of the same designs was left with, until it is resumed or declined. */
  left: Work | undefined;

  private kept = new Kept<Work>("braziers-tuner:");
  private sending = false;
  private recording = false;
  private reaches = new Map<string, number>();

  constructor(
    private model: Model<Traits>,
    readonly repaint: () => void,
  ) {
    this.link = new Link(model, repaint);
    this.frame = model.get("_frame");
    this.design = model.get("_draft").design;
    const left = this.kept.get(this.frame.key);
    if (JSON.stringify(left) !== JSON.stringify(this.work)) this.left = left;
    this.link.listen("change:_estimate", repaint);
    this.link.listen("change:_draft", () => {
      if (!this.sending) this.update({ design: model.get("_draft").design, refusal: "" });
    });
    void this.ask("start");
  }

  private get work(): Work {
    return { design: this.design, hypothesis: this.hypothesis, verdict: this.verdict };
  }

  get finding(): Finding | null {
    const estimate = this.model.get("_estimate");
    return "fights" in estimate ? estimate : null;
  }

  get problem(): string {
    const estimate = this.model.get("_estimate");
    return (
      this.link.trouble ||
      this.refusal ||
      this.error ||
      ("problem" in estimate && estimate.problem) ||
      ""
    );
  }

  /** Whether the figures on show belong to some other design than the controls do. */
  get isStale(): boolean {
    return (
      this.sending ||
      this.refusal !== "" ||
      this.finding?.revision !== this.model.get("_draft").revision
    );
  }

  /** A slider stretches to a value typed past its end, and stays so while it is dragged back. */
  reach(dial: { name: string; reach: number; high: number }, value: unknown): number {
    const typed = Number(value) <= dial.high ? Number(value) : 0;
    const reach = Math.max(this.reaches.get(dial.name) ?? dial.reach, typed);
    this.reaches.set(dial.name, reach);
    return reach;
  }

  update(changes: Partial<Controller>): void {
    Object.assign(this, changes);
    this.repaint();
  }

  /** A change that the user made, and would be sorry to lose. */
  write(changes: Partial<Controller>): void {
    this.update(changes);
    this.kept.set(this.frame.key, this.work);
  }

  resume({ design, ...words }: Work): void {
    this.update({ ...words, left: undefined });
    void this.edit(design);
  }

  decline(): void {
    this.kept.set(this.frame.key, null);
    this.update({ left: undefined });
  }

  async download(): Promise<void> {
    const text = await this.ask<string>("file");
    if (text) download(`${this.design.name}.toml`, text, "application/toml");
  }

  /** A drag makes many edits. One is on its way at a time, and then the newest follows. */
  async edit(changes: Partial<Design>): Promise<void> {
    const wasSending = this.sending;
    this.sending = true;
    this.write({ design: { ...this.design, ...changes }, notice: "", error: "" });
    if (wasSending) return;
    for (let sent: Design | undefined; sent !== this.design;) {
      const { rules, cards, enemy } = (sent = this.design);
      this.refusal = await this.link.ask("tune", { rules, cards, enemy }).then(() => "", messageOf);
    }
    this.sending = false;
    this.repaint();
  }

  async ask<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    try {
      return await this.link.ask<Result>(command, args);
    } catch (failure) {
      this.update({ error: messageOf(failure) });
      return undefined;
    }
  }

  async record(): Promise<void> {
    if (this.recording) return;
    this.recording = true;
    const { hypothesis, verdict } = this;
    const notice = await this.ask<string>("record", { hypothesis, verdict });
    this.recording = false;
    if (notice) this.write({ notice, hypothesis: "", verdict: "", error: "" });
  }
}
