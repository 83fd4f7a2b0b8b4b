/** What Python found by playing each text of the tab that is open. */

import type { Link } from "common/link";
import { type Tab, TABS } from "./faults";
import type { Preview, Traits } from "./types";

/** What the previews need from the tuner's controller. */
interface Tuner {
  readonly link: Link;
  readonly tab: Tab;
  readonly tuned: Traits["_tuned"];
  readonly repaint: () => void;
}

const WITHOUT_TEXT: Tab[] = ["Rules", "Expansion"];

export class Previews {
  private byTab = new Map<Tab, { revision: number; previews: Preview[] }>();
  private isAsking = false;

  constructor(private tuner: Tuner) {}

  /** It may be of an earlier design. The name guards against rows that have moved since. */
  at(place: string, name: string): Preview | undefined {
    const previews = this.byTab.get(this.tuner.tab)?.previews;
    return previews?.find((each) => each.place === place && each.name === name);
  }

  get isCurrent(): boolean {
    return this.byTab.get(this.tuner.tab)?.revision === this.tuner.tuned.revision;
  }

  /** Send one request at a time, skipping to the newest. */
  async refresh(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    while (!WITHOUT_TEXT.includes(this.tuner.tab) && !this.isCurrent) {
      const { tab, tuned, link } = this.tuner;
      const previews = await link.ask<Preview[]>("previews", { part: TABS[tab] }).catch(() => []);
      this.byTab.set(tab, { revision: tuned.revision, previews });
      this.tuner.repaint();
    }
    this.isAsking = false;
  }
}
