/** The design as it is being edited, and its way to the kernel. Python decides what is valid. */

import { Link, type Model } from "../shared/link";
import { messageOf } from "../shared/page";
import { Plots } from "../shared/plots";
import type { Design, Finding, Traits } from "./types";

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
    this.link.listen("change:_estimate", repaint);
    this.link.listen("change:_draft", () => {
      if (!this.sending) this.update({ design: model.get("_draft").design, refusal: "" });
    });
    void this.ask("start");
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

  /** A drag makes many edits. One is on its way at a time, and then the newest follows. */
  async edit(changes: Partial<Design>): Promise<void> {
    const wasSending = this.sending;
    this.sending = true;
    this.update({ design: { ...this.design, ...changes }, notice: "", error: "" });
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
    if (notice) this.update({ notice, hypothesis: "", verdict: "", error: "" });
  }
}
