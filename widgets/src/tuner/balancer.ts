/** "Balance for me": what the designer asks of it, and what is done with its offers. */

import type { Link } from "common/link";
import type { Fault } from "./faults";
import type { Choices, Found, Plan, Range, Search } from "./types";
import { same } from "./undo";

/** What the search needs from the tuner's controller. */
interface Tuner {
  readonly link: Link;
  readonly fault: Fault | undefined;
  readonly repaint: () => void;
  trait(name: "_balance"): Search;
  update(changes: { notice: undefined }): void;
  isReady(by: "balance"): Promise<boolean>;
  askBy<Result>(by: "balance", command: string, args?: object): Promise<Result | undefined>;
  changeBy(by: "balance", command: string, args: object): Promise<boolean>;
}

const FIRST_TARGET = { player: "", name: "win_rate", low: "57", high: "63" };

export const rangeOf = ({ name, low, high }: Range): Range => ({ name, low, high });

export class Balancer {
  plan: Plan | undefined;
  choices: Choices | undefined;
  isOpen: boolean;
  private asked: Plan | undefined;

  constructor(private tuner: Tuner) {
    this.plan = this.asked = this.search.plan;
    this.isOpen = this.search.progress !== undefined;
  }

  get search(): Search {
    const search = this.tuner.trait("_balance");
    if (!search.progress || !this.tuner.link.dead) return search;
    return { ...search, progress: undefined, finding: "The search ended with the kernel." };
  }

  /** Why the answer on show is out of date. Empty if it is not. */
  get outdated(): string {
    const { plan, offers, isOfAnotherDesign } = this.search;
    if (!offers) return "";
    if (!same(plan, this.plan)) return "This answers your earlier question. Search again.";
    if (!isOfAnotherDesign && !this.tuner.fault) return "";
    return "These figures are from before your last changes, which Apply keeps. Search again to allow for them.";
  }

  async toggle(): Promise<void> {
    this.isOpen = !this.isOpen;
    this.tuner.repaint();
    await this.refresh();
  }

  /** The design's cards and text decide what can be varied and measured. */
  async refresh(): Promise<void> {
    if (!this.isOpen) return;
    this.choices = (await this.tuner.askBy<Choices>("balance", "choices")) ?? this.choices;
    if (this.choices)
      this.plan ??= { vary: this.choices.settings.slice(0, 2).map(rangeOf), want: [FIRST_TARGET] };
    this.tuner.repaint();
  }

  /** Another view may have started a search, and then this one shows what it asked. */
  follow(): void {
    const { plan } = this.search;
    if (plan && !same(plan, this.asked)) this.plan = this.asked = plan;
    this.tuner.repaint();
  }

  change(changes: Partial<Plan>): void {
    this.plan = { vary: [], want: [], ...this.plan, ...changes };
    this.tuner.update({ notice: undefined });
  }

  async start(): Promise<void> {
    if (!(await this.tuner.isReady("balance"))) return;
    this.tuner.update({ notice: undefined });
    await this.tuner.askBy("balance", "balance", this.plan);
  }

  async stop(): Promise<void> {
    await this.tuner.askBy("balance", "stop_balance");
  }

  async apply({ words }: Found): Promise<void> {
    await this.tuner.changeBy("balance", "with_offer", { words });
  }
}
