/** What the simulated fights say: the win rates, and the charts against the baseline. */

import { type Child, classes, h } from "../common/vdom";
import type { Controller } from "./controller";
import type { Side } from "./types";

const NONE: object[] = [];

function Rate({ label, side }: { label: string; side: Side }): Child {
  const { value, low, high } = side.win;
  const [rate, ...interval] = side.rate.split(" ");
  return (
    <div class="rate" data-rate={label}>
      <span>{label}</span>
      <span>
        <b>{rate}</b> <small>{interval.join(" ")}</small>
      </span>
      <span class="scale" aria-hidden>
        <i style={`width:${100 * value}%`} />
        <u style={`left:${100 * low}%;width:${100 * (high - low)}%`} />
      </span>
      <span>{side.turns} turns</span>
    </div>
  );
}

export function Figures({ tuner }: { tuner: Controller }): Child {
  const { finding, frame } = tuner;
  if (!finding)
    return (
      <div class="figures waiting" role="status">
        {tuner.problem
          ? "There is no estimate of this design."
          : "Loading the simulator. The first time, it compiles, which takes a little while."}
      </div>
    );
  const { baseline, tuned, fights, revision } = finding;
  const turns = [...baseline.rows, ...tuned.rows].filter((row) => row.measure !== "length");
  const lastTurn = Math.max(...turns.map((row) => row.turn));
  return (
    <div
      class={classes("figures", tuner.isStale && "stale")}
      data-fights={fights}
      data-revision={revision}
    >
      <div class="rates">
        <h3>Win rate</h3>
        <Rate label="Baseline" side={baseline} />
        <Rate label="Tuned" side={tuned} />
        <p class="difference" role={fights === frame.most ? "status" : null}>
          {finding.changes.length ? finding.difference : "Move any control to see what it does."}
        </p>
        {frame.variant && (
          <p class="nothing">The baseline differs from the default: {frame.variant}.</p>
        )}
        <p class="nothing">
          {fights.toLocaleString("en")} fights a side{fights < frame.most && " so far"}, on the same
          dice, played by {frame.bot}. Intervals are 95%.
          {finding.timeouts}
        </p>
      </div>
      <div class="quartet">
        {frame.charts.map(({ title, series, spec }) =>
          tuner.plots.figure({
            title,
            legend: series.length > 1 ? series.map((each) => ({ ...each, mark: "bar" })) : [],
            spec,
            datasets: {
              bands: tuned.rows,
              baseline: finding.changes.length ? baseline.rows : NONE,
            },
            signals: { lastTurn },
            revision,
          }),
        )}
      </div>
      <p class="nothing key">
        By turn: the mean and the middle 80% of the fights still going. Dashes are the baseline.
      </p>
    </div>
  );
}
