/** What the simulated fights say: the win rates, and the charts against the baseline. */

import { type Child, classes, h } from "../common/vdom";
import { type Estimate, percent, points } from "../common/words";
import type { Controller } from "./controller";
import type { Finding, Side } from "./types";

const NONE: object[] = [];
/** An interval's ends are rounded outward, so that it never looks surer than it is. */
const tenths = (share: number, round = Math.round) =>
  (round(Number((1000 * share).toFixed(6))) / 10).toFixed(1);

function Rate({ label, side }: { label: string; side: Side }): Child {
  const { value, low, high }: Estimate = side.win;
  return (
    <div class="rate" data-rate={label}>
      <span>{label}</span>
      <span>
        <b>{tenths(value)}%</b>{" "}
        <small>{`(${tenths(low, Math.floor)}–${tenths(high, Math.ceil)})`}</small>
      </span>
      <span class="scale" aria-hidden>
        <i style={`width:${100 * value}%`} />
        <u style={`left:${100 * low}%;width:${100 * (high - low)}%`} />
      </span>
      <span>{side.turns.toFixed(2)} turns</span>
    </div>
  );
}

function verdict({ changes, difference: { value, low, high } }: Finding): Child {
  if (!changes.length) return "Move any control to see what it does.";
  const decimals = Math.min(Math.abs(low), Math.abs(high)) < 0.0005 ? 2 : 1;
  const steps = 100 * 10 ** decimals;
  const ends = [Math.floor(low * steps), Math.ceil(high * steps)];
  const interval = ends.map((end) => points(end / steps, decimals)).join(" to ");
  if (low <= 0 && high >= 0) return `No detectable change in win rate (${interval} points).`;
  return [<b>{points(value, decimals)} points</b>, ` of win rate (${interval}).`];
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
          {verdict(finding)}
        </p>
        <p class="nothing">
          {fights.toLocaleString("en")} fights a side{fights < frame.most && " so far"}, on the same
          dice, played by {frame.bot}. Intervals are 95%.
          {baseline.timeouts + tuned.timeouts > 0 &&
            ` Timed out: ${percent(baseline.timeouts)} baseline, ${percent(tuned.timeouts)} tuned.`}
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
