/** Vega, fetched from the kernel once for the whole page, and charts that are refilled in place. */

export type Rows = readonly object[];

interface Changeset {
  remove(test: () => boolean): Changeset;
  insert(rows: Rows): Changeset;
}

interface VegaView {
  changeset(): Changeset;
  change(dataset: string, changes: Changeset): VegaView;
  signal(name: string, value: number): VegaView;
  width(pixels: number): VegaView;
  height(pixels: number): VegaView;
  padding(): Record<"left" | "right" | "top" | "bottom", number>;
  addEventListener(
    type: "click",
    listener: (event: Event, item?: { datum?: object }) => void,
  ): void;
  runAsync(): Promise<unknown>;
  finalize(): void;
}

type Embed = (host: Element, spec: object, options: object) => Promise<{ view: VegaView }>;
export type Ask = (command: "vega") => Promise<string>;

/** Vega would warn of every dataset that is still empty. */
const ERRORS_ONLY = 1;

const page = globalThis as { braziersVegaEmbed?: Embed };
let loading: Promise<unknown> | undefined;

async function embedder(ask: Ask): Promise<Embed> {
  if (!page.braziersVegaEmbed) {
    loading ??= ask("vega").then(async (source) => {
      const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      await import(address);
      URL.revokeObjectURL(address);
    });
    await loading.finally(() => (loading = undefined));
  }
  return page.braziersVegaEmbed as Embed;
}

export interface Filling {
  datasets: Record<string, Rows>;
  signals?: Record<string, number>;
}

/** Vega modifies the rows that it is given. */
const copies = (rows: Rows) => rows.map((row) => ({ ...row }));

export class Chart {
  private view: Promise<VegaView>;
  private resizes: ResizeObserver;

  constructor(
    readonly host: HTMLElement,
    spec: object,
    first: Filling,
    ask: Ask,
  ) {
    const own = (spec as Partial<Filling>).datasets;
    const datasets = Object.fromEntries(
      Object.entries({ ...own, ...first.datasets }).map(([name, rows]) => [name, copies(rows)]),
    );
    const theme = document.body.dataset.jpThemeLight === "false" ? "dark" : "light";
    const options = {
      renderer: "svg",
      logLevel: ERRORS_ONLY,
      actions: false,
      defaultStyle: false,
      tooltip: { theme },
    };
    this.view = embedder(ask)
      .then((embed) => embed(host, { ...spec, datasets }, options))
      .then(({ view }) => view);
    this.resizes = new ResizeObserver(
      () => void this.run((view) => this.fit(view)).catch(() => {}),
    );
    this.resizes.observe(host);
  }

  /** Called with the row behind any mark that is clicked. */
  onPick(listener: (row: never) => void): void {
    void this.run((view) =>
      view.addEventListener("click", (_, item) => item?.datum && listener(item.datum as never)),
    ).catch(() => {});
  }

  fill({ datasets, signals = {} }: Filling): Promise<unknown> {
    return this.run((view) => {
      for (const [name, rows] of Object.entries(datasets)) {
        const changes = view.changeset().remove(() => true);
        view.change(name, changes.insert(copies(rows)));
      }
      for (const [name, value] of Object.entries(signals)) view.signal(name, value);
    });
  }

  close(): void {
    this.resizes.disconnect();
    this.view.then((view) => view.finalize()).catch(() => {});
  }

  private fit(view: VegaView): void {
    const { left, right, top, bottom } = view.padding();
    const { clientWidth, clientHeight } = this.host;
    if (clientWidth) view.width(clientWidth - left - right).height(clientHeight - top - bottom);
  }

  /** One change at a time: Vega's runs must not overlap. */
  private run(change: (view: VegaView) => void): Promise<VegaView> {
    return (this.view = this.view.then(async (view) => {
      change(view);
      await view.runAsync();
      return view;
    }));
  }
}
