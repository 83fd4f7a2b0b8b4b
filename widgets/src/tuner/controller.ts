/** The design as it is being edited, and sending it to the kernel. Python decides what is valid. */

import { aboveBoards } from "common/boards_beneath";
import { Drafts, inUse, type Other } from "common/drafts";
import type { Context } from "common/link";
import { download, messageOf } from "common/page";
import { WidgetController } from "common/widget";
import { MAKING_PAGE, madePage } from "common/words";
import { Balancer } from "./balancer";
import { reworded, textsOf, tidied } from "./design";
import { type Fault, located, type Tab } from "./faults";
import { Previews } from "./previews";
import { TextChecks } from "./text_checks";
import { canonical, History, same } from "./undo";
import type { Design, Comparison, Part, Rewording, Traits, Work } from "./types";

const NO_WORDS = { hypothesis: "", verdict: "", verdictOn: "" };

/** Whether the other has a design or any words that this work lacks. */
function addsTo(work: Work, other: Work): boolean {
  const words = ["hypothesis", "verdict"] as const;
  return (
    !same(other.design, work.design) || words.some((it) => other[it] && other[it] !== work[it])
  );
}

/** The answer to a button, shown by that button. */
interface Notice {
  by: "header" | "record" | "expansion" | "balance";
  text: string;
  failed?: boolean;
}

export class Controller extends WidgetController<Traits, Controller> {
  readonly surface = aboveBoards(this.context);
  readonly setup = this.trait("_setup");
  readonly history: History<Work>;
  readonly textChecks: TextChecks = new TextChecks(this);
  readonly previews: Previews = new Previews(this);
  readonly balancer: Balancer = new Balancer(this);
  tab: Tab = "Rules";
  /** The place of the box that is to take the focus when it is next drawn. */
  focusNext = "";
  /** The place of the box whose text is not yet committed. */
  typing = "";
  /** The parts of the expansions, loaded when their tab is first opened. */
  parts: Part[] = [];
  fault: Fault | undefined;
  notice: Notice | undefined;

  private drafts = new Drafts<Work>("braziers-tuner:", this.repaint, this.context.signal);
  /** The controls as they were when the kernel last took them. */
  private accepted: Design;
  private touched = "";
  private sending = false;
  private waiting: (() => void)[] = [];
  private recording = false;
  private reaches = new Map<string, number>();

  constructor(context: Context<Traits>, repaint: () => void) {
    super(context, repaint);
    const design = (this.accepted = this.kernelDesign);
    const kept = this.drafts.get(this.setup.key);
    const left = kept && this.tidy(kept);
    const goesOn = left && same(left.design, design);
    for (const id of this.drafts.ids)
      if (!goesOn || id !== this.setup.key) this.drafts.setAside(id);
    this.history = new History(goesOn ? left : { design, ...NO_WORDS });
    this.watch("_estimate");
    this.watch("_balance", () => this.balancer.follow());
    this.watch("_tuned", () => {
      this.follow();
      void this.previews.refresh();
      void this.balancer.refresh();
    });
    void this.askBy("header", "start");
    void this.balancer.refresh();
  }

  get work(): Work {
    return this.history.now;
  }

  /** What the controls show. It may be ahead of the kernel's design, or refused by it. */
  get design(): Design {
    return this.work.design;
  }

  /** The kernel's design, and what it says of it. */
  get tuned(): Traits["_tuned"] {
    return this.trait("_tuned");
  }

  private get kernelDesign(): Design {
    return tidied(this.tuned.design, this.setup.defaults);
  }

  get comparison(): Comparison | null {
    const estimate = this.trait("_estimate");
    return "fights" in estimate ? estimate : null;
  }

  get problem(): string {
    const estimate = this.trait("_estimate");
    return this.link.trouble || ("problem" in estimate && estimate.problem) || "";
  }

  /** Whether the kernel holds the design that the controls show. */
  get isAccepted(): boolean {
    return !this.sending && same(this.design, this.accepted);
  }

  /** Whether the figures on show belong to some other design than the controls do. */
  get isStale(): boolean {
    return !this.isAccepted || this.comparison?.revision !== this.tuned.revision;
  }

  /** A key made of all that decides the result: the design, the seed and the bot. */
  private get experiment(): string {
    const bot = this.comparison?.bot ?? this.setup.bot;
    return canonical([{ ...this.design, name: "" }, this.setup.seed, bot]);
  }

  get isVerdictOld(): boolean {
    return this.work.verdict.trim() !== "" && this.work.verdictOn !== this.experiment;
  }

  /** Several views may have left the same work, which is offered once. */
  get offers(): Other<Work>[] {
    const different = new Map(
      this.otherDrafts.reverse().map((each) => [canonical(each.value), each]),
    );
    return [...different.values()].reverse().filter((other) => addsTo(this.work, other.value));
  }

  /** What other tabs and earlier runs of the cell left, even if it has been edited since. */
  private get otherDrafts(): Other<Work>[] {
    const [start = "", place] = this.setup.key.split(":");
    return this.drafts
      .others()
      .filter(
        ({ id, key }) => id.startsWith(start) || (id.endsWith(`:${place}`) && !inUse.has(key)),
      )
      .map((other) => ({ ...other, value: this.tidy(other.value) }));
  }

  /** A slider stretches to a value typed past its end, and stays so while it is dragged back. */
  reach(setting: { name: string; reach: number; high: number }, value: unknown): number {
    const typed = !this.typing && Number(value) <= setting.high ? Number(value) : 0;
    const reach = Math.max(this.reaches.get(setting.name) ?? setting.reach, typed);
    this.reaches.set(setting.name, reach);
    return reach;
  }

  update(changes: Partial<Controller>): void {
    super.update(changes);
    if (!this.sending || this.link.trouble) for (const wake of this.waiting.splice(0)) wake();
  }

  /** Text in a box is part of the design at once, and goes to the kernel on `commit`. */
  type(place: string): void {
    this.typing = place;
  }

  /** The control at `place` has changed. It is one step to undo until `commit`. */
  edit(changes: Partial<Design>, place = ""): void {
    this.touched = place;
    this.write({ design: { ...this.design, ...changes } }, place);
  }

  /** The whole design at once, as one step to undo. */
  replace(design: Design): void {
    this.touched = "";
    this.write({ design });
  }

  async show(tab: Tab): Promise<void> {
    this.update({ tab });
    void this.previews.refresh();
    if (tab !== "Expansion" || this.parts.length) return;
    this.update({ parts: (await this.askBy<Part[]>("expansion", "parts")) ?? [] });
  }

  /** Have the kernel make a change, which is one step to undo. Says whether it was made. */
  async changeBy(by: Notice["by"], command: string, args: object): Promise<boolean> {
    if (!(await this.isReady(by))) return false;
    const before = this.design;
    const design = await this.askBy<Design>(by, command, args);
    if (!design || this.design !== before) return false;
    this.replace(design);
    return true;
  }

  async addPart(name: string): Promise<void> {
    if (await this.changeBy("expansion", "with_part", { name }))
      this.update({ notice: { by: "expansion", text: `${name} is in the design.` } });
  }

  commit(): void {
    this.history.endGesture();
    if (!this.typing) return;
    this.typing = "";
    void this.send();
  }

  write(changes: Partial<Work>, gesture = ""): void {
    this.history.change(this.tidy({ ...this.work, ...changes }), gesture);
    this.changed();
  }

  writeVerdict(verdict: string, gesture = ""): void {
    this.write({ verdict, verdictOn: verdict && this.experiment }, gesture);
  }

  undoOrRedo(way: "undo" | "redo"): void {
    this.history[way]();
    this.typing = this.touched = "";
    this.changed();
  }

  resume(offer: Other<Work>): void {
    this.drafts.take({ ...offer, id: this.setup.key });
    this.decline(offer);
    this.touched = "";
    this.write(offer.value);
  }

  decline(offer: Other<Work>): void {
    for (const other of this.otherDrafts)
      if (same(other.value, offer.value)) this.drafts.discard(other);
    this.repaint();
  }

  /** The kernel writes the file with each change, so its last one outlasts it. */
  async download(): Promise<void> {
    await this.settled();
    // A kernel that is only busy will still write the file for the controls.
    while (this.sending && !this.link.isCutOff)
      await new Promise<void>((wake) => this.waiting.push(wake));
    if (this.fault && !this.link.isCutOff) return this.refuse("header");
    download(`${this.tuned.design.name}.toml`, this.tuned.file, "application/toml");
    const text =
      "The file lacks the changes made since the kernel last answered. They are kept as a " +
      "draft: run the cell again, choose Resume, and download again.";
    this.update({ notice: this.isAccepted ? undefined : { by: "header", text, failed: true } });
  }

  async downloadPage(): Promise<void> {
    if (!(await this.isReady("header"))) return;
    this.update({ notice: { by: "header", text: MAKING_PAGE } });
    const file = await this.askBy<{ name: string; text: string }>("header", "page");
    if (!file) return;
    download(file.name, file.text, "text/html");
    this.update({ notice: { by: "header", text: madePage(file.name) } });
  }

  async play(): Promise<void> {
    if (await this.isReady("header")) await this.askBy("header", "play");
  }

  async record(): Promise<void> {
    if (!(await this.isReady("record")) || this.isVerdictOld) return;
    await this.recordBy("record", "record", { revision: this.tuned.revision });
  }

  /** Record with the hypothesis and the verdict, and then clear them. */
  async recordBy(by: Notice["by"], command: string, args: object = {}): Promise<void> {
    if (this.recording) return;
    const { work } = this;
    const { hypothesis, verdict } = work;
    this.recording = true;
    const text = await this.askBy<string>(by, command, { ...args, hypothesis, verdict });
    this.recording = false;
    if (!text) return;
    if (this.work === work) this.write(NO_WORDS);
    this.update({ notice: { by, text } });
  }

  private tidy(work: Work): Work {
    return { ...work, design: tidied(work.design, this.setup.defaults) };
  }

  /** The kernel may reword texts for a new name or number, so they are checked after it has. */
  private changed(): void {
    this.keepDraft();
    this.update({ notice: undefined });
    if (!this.typing) void this.send();
    else if (textsOf(this.design).some(({ place }) => place === this.typing))
      void this.textChecks.check();
  }

  private keepDraft(): void {
    const isUntouched = same(this.work, { design: this.setup.start, ...NO_WORDS });
    this.drafts.set(this.setup.key, isUntouched ? null : this.work);
  }

  /** They are a part of the edit that caused them, and no step of their own to undo. */
  private take(rewordings: Rewording[]): void {
    if (!rewordings.length) return;
    this.history.now = { ...this.work, design: reworded(this.design, rewordings) };
    this.keepDraft();
  }

  /** A drag makes many edits. Send one at a time, skipping to the newest. */
  private async send(): Promise<void> {
    if (this.sending) return;
    let refused: Design | undefined;
    while (!this.typing && this.design !== refused && !same(this.design, this.accepted)) {
      const { design, touched } = this;
      const { name, rules, cards, enemy, statuses, house_rules } = design;
      this.sending = true;
      try {
        const parts = { name, rules, cards, enemy, statuses, house_rules };
        const rewordings = await this.link.ask<Rewording[]>("tune", parts);
        this.accepted = reworded(design, rewordings);
        this.take(rewordings);
        this.fault = undefined;
      } catch (failure) {
        refused = design;
        this.accepted = this.kernelDesign;
        const message = messageOf(failure);
        if (this.link.dead) this.fault = undefined;
        else if (message !== this.fault?.message) this.fault = located(message, touched);
      }
    }
    this.sending = false;
    this.update(same(this.design, this.accepted) ? { fault: undefined } : {});
    void this.textChecks.check();
  }

  /** Take up a design that another view has sent. Undo returns to this view's. */
  private follow(): void {
    const design = this.kernelDesign;
    if (this.sending || same(design, this.accepted)) return this.repaint();
    this.accepted = design;
    this.typing = "";
    this.write({ design });
    const text = "Another view of this tuner changed the design. Undo brings yours back.";
    this.update({ notice: { by: "header", text } });
  }

  /** Resolves when the kernel has accepted or refused the controls, or is not answering. */
  private settled(): Promise<void> {
    this.commit();
    return new Promise((wake) => {
      this.waiting.push(wake);
      this.update({});
    });
  }

  async isReady(by: Notice["by"]): Promise<boolean> {
    await this.settled();
    if (!this.isAccepted) this.refuse(by);
    return this.isAccepted;
  }

  private refuse(by: Notice["by"]): void {
    const text = this.link.trouble || `Correct this first, or undo it: ${this.fault?.message}`;
    this.update({ notice: { by, text, failed: true } });
  }

  async askBy<Result>(by: Notice["by"], command: string, args: object = {}) {
    try {
      return await this.link.ask<Result>(command, args);
    } catch (failure) {
      this.update({ notice: { by, text: messageOf(failure), failed: true } });
      return undefined;
    }
  }
}
