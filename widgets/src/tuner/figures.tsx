/** What the simulated fights say: the win rates, and the charts against the baseline. */

import { classes } from "common/vdom";
import type { Controller } from "./controller";
import type { Comparison, Side } from "./types";

const NONE: object[] = [];

function Rate({ label, side }: { label: string; side: Side }) {
  const { value, low, high, is_rough: isRough } = side.win;
  const [rate, ...interval] = side.rate.split(" ");
  return (
    <div class={classes("rate", isRough && "rough")} data-rate={label}>
      <span>{label}</span>
      <span>
        <b>{rate}</b> <small>{interval.join(" ")}</small>
      </span>
      <span class="scale" aria-hidden>
        <i style={`width:${100 * value}%`} />
        {!isRough && <u style={`left:${100 * low}%;width:${100 * (high - low)}%`} />}
      </span>
      <span>{side.turns} turns</span>
    </div>
  );
}

/** Its line is drawn before it has played, so that the layout does not shift. */
function SecondPlayer({ bot, other }: { bot: string } & Pick<Comparison, "other">) {
  return (
    <p class="second">
      <b>{bot}</b> {other ? other.found : <i class="learning">plays next…</i>}
    </p>
  );
}

function Difference({ isRough, isFinal, changes, difference }: Comparison) {
  const said = changes.length ? difference : "Move any control to see what it does.";
  return (
    <p class="difference" role={isFinal ? "status" : null}>
      {isRough ? <i class="learning">Rough, until the learner has learnt this design…</i> : said}
    </p>
  );
}

export function Figures({ tuner }: { tuner: Controller }) {
  const { comparison, setup } = tuner;
  if (!comparison)
    return (
      <div class="figures waiting" role="status">
        {tuner.problem
          ? "There is no estimate of this design."
          : "Loading the simulator. The first time, it compiles, which takes a little while."}
      </div>
    );
  const { baseline, tuned, fights, revision, bot, isFinal, isRough } = comparison;
  const turns = [...baseline.rows, ...tuned.rows].filter((row) => row.measure !== "length");
  const lastTurn = Math.max(...turns.map((row) => row.turn));
  return (
    <div
      class={classes("figures", tuner.isStale && "stale")}
      data-fights={fights}
      data-bot={bot}
      data-rough={String(isRough)}
      data-revision={revision}
    >
      <div class="rates">
        <h3>
          Win rate <small>played by {bot}</small>
          {comparison.other?.agreed === false && <strong>It depends on the player.</strong>}
        </h3>
        <Rate label="Baseline" side={baseline} />
        <Rate label="Tuned" side={tuned} />
        <Difference {...comparison} />
        {setup.second && <SecondPlayer bot={setup.second} other={comparison.other} />}
        {setup.variant && (
          <p class="nothing">The baseline differs from the default: {setup.variant}.</p>
        )}
        <p class="nothing method">
          {isRough
            ? `≈ marks a rough figure: ${fights} fights, with no interval. It may rise as the learner adapts.`
            : `${fights.toLocaleString("en")} fights a side${isFinal ? "" : " so far"}, on the same dice. Intervals are 95%. ${comparison.timeouts} ${comparison.caveats}`}
        </p>
      </div>
      <div class="four-charts">
        {setup.charts.map(({ title, series, spec }) =>
          tuner.plots.figure({
            title,
            legend: series.length > 1 ? series.map((each) => ({ ...each, mark: "bar" })) : [],
            spec,
            datasets: {
              bands: tuned.rows,
              baseline: comparison.changes.length ? baseline.rows : NONE,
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
