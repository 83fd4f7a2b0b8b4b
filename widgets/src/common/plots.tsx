/** Charts in JSX: each is embedded once, and refilled only with the datasets that have changed. */

import { messageOf } from "./page";
import { type Ask, Chart, type Filling } from "./vega";

export interface Legend {
  label: string;
  colour: string;
  mark: string;
}

export interface Plot extends Filling {
  title: string;
  legend: Legend[];
  spec: object;
  /** A summary for screen readers. */
  said?: string;
  /** Put on the plot as `data-revision` once it is drawn. */
  revision?: number;
  onPick?: (row: never) => void;
}

export class Plots {
  private drawn = new Map<string, { chart: Chart; plot: Plot }>();

  constructor(
    private ask: Ask,
    closed: AbortSignal,
  ) {
    closed.addEventListener("abort", () => this.drawn.forEach(({ chart }) => chart.close()));
  }

  figure(plot: Plot) {
    const { height, padding } = plot.spec as {
      height: number;
      padding: Record<"top" | "bottom", number>;
    };
    return (
      <figure data-chart={plot.title}>
        <figcaption>
          <b>{plot.title}</b>
          {plot.legend.map(({ label, colour, mark }) => (
            <span>
              <i class={mark} style={`color:var(--bz-${colour})`} />
              {label}
            </span>
          ))}
        </figcaption>
        <div role="img" aria-label={`${plot.title} chart. ${plot.said ?? ""}`}>
          <div
            class="plot"
            aria-hidden
            style={`height:${height + padding.top + padding.bottom}px`}
            ref={(host: HTMLElement) => this.fill(plot, host)}
          />
        </div>
      </figure>
    );
  }

  private fill(plot: Plot, host: HTMLElement): void {
    const last = this.drawn.get(plot.title);
    const kept = last?.plot.spec === plot.spec && last.chart.host === host ? last : undefined;
    if (!kept) last?.chart.close();
    const chart = kept?.chart ?? new Chart(host, plot.spec, plot, this.ask);
    if (!kept && plot.onPick) chart.onPick(plot.onPick);
    this.drawn.set(plot.title, { chart, plot });
    const changed = Object.entries(plot.datasets).filter(
      ([name, rows]) => rows !== kept?.plot.datasets[name],
    );
    if (!changed.length) return;
    chart.fill({ datasets: Object.fromEntries(changed), signals: plot.signals }).then(
      () => (host.dataset.revision = String(plot.revision)),
      (failure) => (host.textContent = `This chart could not be drawn: ${messageOf(failure)}`),
    );
  }
}
