/** Simulated fights as points. Choosing one opens it on a board beneath. */

import { Link, type Model } from "../common/link";
import { keepFromNotebook, messageOf } from "../common/page";
import { Plots } from "../common/plots";
import { type Host, type BeneathTraits, staged } from "../common/boards_beneath";
import { h, painter } from "../common/vdom";
import { title } from "../common/words";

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

function render({ model, el, host }: { model: Model<Traits>; el: HTMLElement; host: Host }) {
  const link = new Link(model, repaint);
  const plots = new Plots((command) => link.ask(command));
  const [own, closeStage] = staged(el, model, link, host);
  const paint = painter(own);
  let error = "";

  async function open(fight: number | undefined): Promise<void> {
    if (fight === undefined || Number.isNaN(fight)) return;
    error = await link.ask("open", { fight }).then(() => "", messageOf);
    repaint();
  }

  function repaint(): void {
    const { title: heading, about, points, picks, spec } = model.get("_chart");
    const typed = ({ key, target }: KeyboardEvent) =>
      key === "Enter" && open((target as HTMLInputElement).valueAsNumber);
    paint(
      <div
        class="bz explorer"
        role="group"
        aria-label="Fight explorer"
        tabindex={-1}
        data-lm-suppress-shortcuts
        onkeydown={keepFromNotebook}
      >
        <div class="header">
          <h2>{heading}</h2>
        </div>
        <p class="nothing">{about} Points are shaken a little, so that equal fights show.</p>
        {plots.figure({
          title: points.length ? "Click a fight to open it" : "There is no such fight",
          legend: LEGEND,
          spec,
          datasets: { fights: points, chosen: model.get("_chosen") },
          onPick: (point: Point) => void open(point.fight),
        })}
        <div class="buttons">
          Or open:
          {Object.entries(picks).map(([name, fight]) => (
            <button type="button" class="action" onclick={() => open(fight)}>
              {title(name)}
            </button>
          ))}
          <label>
            Fight number <input type="number" min={0} onkeydown={typed} />
          </label>
        </div>
        <p class="problem" role="alert">
          {link.trouble || error}
        </p>
      </div>,
    );
  }

  link.listen("change:_chosen", repaint);
  repaint();
  return () => {
    link.close();
    plots.close();
    closeStage();
  };
}

export default { render };
