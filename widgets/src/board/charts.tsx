/** The live charts, with the bands of simulated fights behind them. */

import type { Controller } from "./controller";
import type { Bands } from "./types";

const NONE: object[] = [];

function BandSwitch({ board, fights, bot }: { board: Controller } & Bands) {
  const toggle = () => {
    board.update({ showsBands: !board.showsBands });
    board.askForBands();
  };
  const state = board.design.legend?.isUncompilable ? ": none for these rules" : ": preparing…";
  return (
    <label
      class="band-switch"
      title="Each turn's band holds the middle 80% of the simulated fights still going then"
    >
      <input type="checkbox" checked={board.showsBands} onchange={toggle} />
      {fights
        ? `Bands: middle 80% of ${fights.toLocaleString("en")} ${bot} fights`
        : `Bands of simulated fights${board.showsBands ? state : ""}`}
    </label>
  );
}

export function Charts({ board }: { board: Controller }) {
  const { view, showsBands } = board;
  const bands = board.trait("_bands");
  const datasets = {
    turns: (board.past ?? view).rows,
    bands: (showsBands && !view.puzzle && bands?.rows) || NONE,
    notes: view.pins,
  };
  return (
    <div class="charts">
      {board.design.charts.map(({ title, series, spec }) =>
        board.plots.figure({
          title,
          legend: series.length > 1 ? series : [],
          spec,
          said: series
            .map(({ label, column }) => `${label} ${datasets.turns.at(-1)?.[column]}`)
            .join(", "),
          datasets,
          signals: { lastTurn: view.rows.at(-1)?.turn ?? 1 },
          revision: view.revision,
        }),
      )}
      {bands && !view.puzzle && <BandSwitch board={board} {...bands} />}
    </div>
  );
}
