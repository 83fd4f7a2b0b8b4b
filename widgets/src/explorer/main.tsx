/** Simulated fights as points. Choosing one opens it on a board beneath. */

import { aboveBoards, type BeneathTraits } from "common/boards_beneath";
import { Button } from "common/buttons";
import type { Context } from "common/link";
import { inputOf } from "common/page";
import { Problem, Root, widget, WidgetController } from "common/widget";
import { title } from "common/words";

interface Point {
  fight?: number;
}

interface Traits extends BeneathTraits {
  _chart: {
    title: string;
    about: string;
    points: Point[];
    picks: Record<string, number>;
    spec: object;
  };
  _chosen: Point[];
}

const LEGEND = [
  { label: "Won", colour: "you", mark: "round" },
  { label: "Lost", colour: "enemy", mark: "cross" },
  { label: "Timed out", colour: "waste", mark: "bar" },
];

class Controller extends WidgetController<Traits, Controller> {
  readonly surface = aboveBoards(this.context);

  constructor(context: Context<Traits>, repaint: () => void) {
    super(context, repaint);
    this.watch("_chosen");
  }

  async open(fight = NaN): Promise<void> {
    if (Number.isNaN(fight)) return;
    if ((await this.ask("open", { fight })) !== undefined) this.update({ error: "" });
  }
}

function Explorer(explorer: Controller) {
  const { title: heading, about, points, picks, spec } = explorer.trait("_chart");
  const typed = (event: KeyboardEvent) =>
    event.key === "Enter" && explorer.open(inputOf(event).valueAsNumber);
  return (
    <Root class="explorer" aria-label="Fight explorer" tabindex={-1}>
      <div class="header">
        <h2>{heading}</h2>
      </div>
      <p class="nothing">{about} Points are shaken a little, so that equal fights show.</p>
      {explorer.plots.figure({
        title: points.length ? "Click a fight to open it" : "There is no such fight",
        legend: LEGEND,
        spec,
        datasets: { fights: points, chosen: explorer.trait("_chosen") },
        onPick: (point: Point) => explorer.open(point.fight),
      })}
      <div class="buttons">
        Or open:
        {Object.entries(picks).map(([name, fight]) => (
          <Button class="action" act={() => explorer.open(fight)}>
            {title(name)}
          </Button>
        ))}
        <label>
          Fight number <input type="number" min={0} onkeydown={typed} />
        </label>
      </div>
      <Problem>{explorer.problem}</Problem>
    </Root>
  );
}

export default widget(Controller, Explorer);
