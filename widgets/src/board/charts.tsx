/** The live charts: embedded once for a design, and refilled on every move. */

import { messageOf } from "../shared/page";
import { type Child, h } from "../shared/vdom";
import { Chart, type Filling } from "../shared/vega";
import type { Controller } from "./controller";
import type { Panel } from "./types";

export class Charts {
  private drawn = new Map<string, { spec: object; chart: Chart; shows?: unknown }>();

  draw(board: Controller): Child {
    return (
      <div class="charts">
        {board.frame.charts.map((panel) => (
          <figure data-chart={panel.title}>
            <figcaption>
              <b>{panel.title}</b>
              {panel.series.length > 1 &&
                panel.series.map(({ label, colour, mark }) => (
                  <span>
                    <i class={mark} style={`color:var(--bz-${colour})`} />
                    {label}
                  </span>
                ))}
            </figcaption>
            <div class="plot" ref={(host: HTMLElement) => this.fill(board, panel, host)} />
          </figure>
        ))}
      </div>
    );
  }

  close(): void {
    for (const { chart } of this.drawn.values()) chart.close();
  }

  private fill(board: Controller, { title, spec }: Panel, host: HTMLElement): void {
    const { rows } = board.past ?? board.view;
    const { revision } = board.view;
    const filling: Filling = {
      datasets: { turns: rows },
      signals: { lastTurn: board.view.rows.at(-1)?.turn ?? 1 },
    };
    let drawn = this.drawn.get(title);
    if (drawn?.spec !== spec) {
      drawn?.chart.close();
      drawn = { spec, chart: new Chart(host, spec, filling, (name) => board.link.ask(name)) };
      this.drawn.set(title, drawn);
    }
    if (drawn.shows === rows) return;
    drawn.shows = rows;
    drawn.chart.fill(filling).then(
      () => (host.dataset.revision = String(revision)),
      (failure) => (host.textContent = `This chart could not be drawn: ${messageOf(failure)}`),
    );
  }
}
