/** What the explorer's parts share: the kernel's traits, and the commands that choose a fight. */

import { aboveBoards, type BeneathTraits } from "common/boards_beneath";
import type { Context } from "common/link";
import { WidgetController } from "common/widget";

export interface Point {
  fight?: number;
}

export interface Cell {
  deck: string;
  enemy: string;
  rate: string;
  interval: string;
  is_won: boolean;
  depth: number;
}

export interface Chart {
  title: string;
  about: string;
  points: Point[];
  picks: Record<string, number>;
  spec: object;
}

export interface Traits extends BeneathTraits {
  _result: { title?: string; sentence?: string; cells?: Cell[]; exhibits?: string[] };
  _chart: Chart | { title?: undefined };
  _chosen: Point[];
  _cell: number | null;
  _exhibit: number | null;
}

export class Controller extends WidgetController<Traits, Controller> {
  readonly surface = aboveBoards(this.context);
  /** The place of the cell or line that Tab focuses. */
  tabStop = 0;
  search = "";

  constructor(context: Context<Traits>, repaint: () => void) {
    super(context, repaint);
    for (const name of ["_chosen", "_chart", "_cell", "_exhibit"] as const) this.watch(name);
  }

  async open(fight = NaN): Promise<void> {
    if (!Number.isNaN(fight)) await this.choose("open", { fight });
  }

  async choose(command: "open" | "cell" | "exhibit", which: object): Promise<void> {
    if ((await this.ask(command, which)) !== undefined) this.update({ error: "" });
  }

  /** Arrow keys move among the buttons of a grid with this many columns. */
  moveFocus(event: KeyboardEvent, columns: number): void {
    const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const places: Record<string, number> = {
      ArrowLeft: at % columns ? at - 1 : at,
      ArrowRight: (at + 1) % columns ? at + 1 : at,
      ArrowUp: at - columns,
      ArrowDown: at + columns,
      Home: 0,
      End: buttons.length - 1,
    };
    const place = places[event.key];
    if (place === undefined) return;
    event.preventDefault();
    buttons[place]?.focus();
  }

  /** The props of one such button. */
  tabStopProps(place: number) {
    return {
      tabindex: place === this.tabStop ? 0 : -1,
      onfocus: () => this.update({ tabStop: place }),
    };
  }
}
