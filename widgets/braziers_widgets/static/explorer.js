// src/common/jsx-runtime.ts
function jsx(tag, given, key = given.key) {
  if (typeof tag !== "string") return tag({ ...given, key });
  const { children, ...props } = given;
  return { tag, props: { ...props, key }, children: [children] };
}
var jsxs = jsx;

// src/common/buttons.tsx
function explain(event, why) {
  event.target?.dispatchEvent(new CustomEvent("explain", { bubbles: true, detail: why }));
}
function Button({ act, refusal = "", shortcut, ...rest }) {
  return /* @__PURE__ */ jsx(
    "button",
    {
      class: "tool",
      "aria-disabled": refusal !== "",
      "aria-keyshortcuts": shortcut,
      "aria-description": refusal || null,
      onclick: (event) => refusal ? explain(event, refusal) : act(),
      onpointermove: (event) => (event.movementX || event.movementY) && explain(event, refusal),
      onpointerleave: (event) => event.pointerType === "mouse" && explain(event, ""),
      onfocus: (event) => event.target.matches(":focus-visible") && explain(event, refusal),
      ...rest
    }
  );
}

// src/common/page.ts
var inputOf = (event) => event.target;
function keepFromNotebook(event) {
  event.stopPropagation();
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  document.body.dispatchEvent(new KeyboardEvent(event.type, event));
}
var lastValues = /* @__PURE__ */ new WeakMap();
function onChangeOf(value, act) {
  return (element) => {
    if (lastValues.get(element) === value) return;
    lastValues.set(element, value);
    act(element);
  };
}
var focusOnce = onChangeOf("", (element) => {
  element.focus({ preventScroll: true });
  (element.firstElementChild ?? element).scrollIntoView({ block: "nearest" });
});
function hideOverflowNow(box) {
  if (box.getClientRects().length === 0) return;
  const parts = [...box.children];
  for (const part of parts) part.hidden = false;
  delete box.dataset.more;
  for (let more = 1; more < parts.length && box.scrollHeight > box.clientHeight; more++) {
    parts.at(-more).hidden = true;
    box.dataset.more = String(more);
  }
}
var resizes = new ResizeObserver(
  (entries) => requestAnimationFrame(() => {
    for (const { target } of entries)
      if (target.isConnected) hideOverflowNow(target);
      else resizes.unobserve(target);
  })
);
function messageOf(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}

// src/common/link.ts
var PATIENCE_MS = 1200;
var GONE = ["restarting", "autorestarting", "terminating", "dead"];
var Link = class {
  constructor(context, changed) {
    this.context = context;
    this.changed = changed;
    const { model } = context;
    model.on("msg:custom", (answer) => this.requests.get(answer.id)?.settle(answer));
    const kernel = this.kernel = model.widget_manager?.kernel;
    const check = () => {
      this.dead ||= GONE.includes(kernel?.status ?? "");
      if (this.dead || kernel?.status === "unknown") changed();
    };
    for (const [signal, slot] of [
      [kernel?.statusChanged, check],
      [kernel?.connectionStatusChanged, changed]
    ]) {
      signal?.connect(slot);
      context.signal.addEventListener("abort", () => signal?.disconnect(slot));
    }
  }
  context;
  changed;
  /** The kernel that made this widget is gone, and no other will answer it. */
  dead = false;
  requests = /* @__PURE__ */ new Map();
  kernel;
  /** Whether the kernel is gone or out of reach, and not merely busy. */
  get isCutOff() {
    return this.dead || (this.kernel?.connectionStatus ?? "connected") !== "connected";
  }
  /** Why commands are going unanswered; empty if they are not. */
  get trouble() {
    if (this.dead) return "The kernel has stopped or restarted. Run this cell again.";
    if (this.isCutOff) return "The connection to the kernel is lost.";
    const late = [...this.requests.values()].some((request) => request.late);
    return late ? "The kernel is busy, or has stopped. Waiting for its answer…" : "";
  }
  ask(command, args = {}) {
    return new Promise((resolve, reject) => {
      if (this.dead) throw new Error(this.trouble);
      const id = Math.random().toString(36).slice(2);
      const timer = setTimeout(() => {
        request.late = true;
        this.changed();
      }, PATIENCE_MS);
      const request = {
        late: false,
        settle: (answer) => {
          clearTimeout(timer);
          this.requests.delete(id);
          if (answer.error === void 0) resolve(answer.result);
          else reject(new Error(answer.error));
          if (request.late) this.changed();
        }
      };
      this.requests.set(id, request);
      this.context.model.send({ id, command, arguments: args });
    });
  }
};

// src/common/vega.ts
var ERRORS_ONLY = 1;
var page = globalThis;
var loading;
async function embedder(ask) {
  if (!page.braziersVegaEmbed) {
    loading ??= ask("vega").then(async (source) => {
      const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      await import(address);
      URL.revokeObjectURL(address);
    });
    await loading.finally(() => loading = void 0);
  }
  return page.braziersVegaEmbed;
}
var copies = (rows) => rows.map((row) => ({ ...row }));
var Chart = class {
  constructor(host, spec, first, ask) {
    this.host = host;
    const own = spec.datasets;
    const datasets = Object.fromEntries(
      Object.entries({ ...own, ...first.datasets }).map(([name, rows]) => [name, copies(rows)])
    );
    const theme = document.body.dataset.jpThemeLight === "false" ? "dark" : "light";
    const options = {
      renderer: "svg",
      logLevel: ERRORS_ONLY,
      actions: false,
      defaultStyle: false,
      tooltip: { theme }
    };
    this.view = embedder(ask).then((embed) => embed(host, { ...spec, datasets }, options)).then(({ view }) => view);
    this.resizes = new ResizeObserver(
      () => void this.run((view) => this.fit(view)).catch(() => {
      })
    );
    this.resizes.observe(host);
  }
  host;
  view;
  resizes;
  /** Called with the row behind any mark that is clicked. */
  onPick(listener) {
    void this.run(
      (view) => view.addEventListener("click", (_, item) => item?.datum && listener(item.datum))
    ).catch(() => {
    });
  }
  fill({ datasets, signals = {} }) {
    return this.run((view) => {
      for (const [name, rows] of Object.entries(datasets)) {
        const changes = view.changeset().remove(() => true);
        view.change(name, changes.insert(copies(rows)));
      }
      for (const [name, value] of Object.entries(signals)) view.signal(name, value);
    });
  }
  close() {
    this.resizes.disconnect();
    this.view.then((view) => view.finalize()).catch(() => {
    });
  }
  fit(view) {
    const { left, right, top, bottom } = view.padding();
    const { clientWidth, clientHeight } = this.host;
    if (clientWidth) view.width(clientWidth - left - right).height(clientHeight - top - bottom);
  }
  /** One change at a time: Vega's runs must not overlap. */
  run(change) {
    return this.view = this.view.then(async (view) => {
      change(view);
      await view.runAsync();
      return view;
    });
  }
};

// src/common/plots.tsx
var Plots = class {
  constructor(ask, closed) {
    this.ask = ask;
    closed.addEventListener("abort", () => this.drawn.forEach(({ chart }) => chart.close()));
  }
  ask;
  drawn = /* @__PURE__ */ new Map();
  figure(plot) {
    const { height, padding } = plot.spec;
    return /* @__PURE__ */ jsxs("figure", { "data-chart": plot.title, children: [
      /* @__PURE__ */ jsxs("figcaption", { children: [
        /* @__PURE__ */ jsx("b", { children: plot.title }),
        plot.legend.map(({ label, colour, mark }) => /* @__PURE__ */ jsxs("span", { children: [
          /* @__PURE__ */ jsx("i", { class: mark, style: `color:var(--bz-${colour})` }),
          label
        ] }))
      ] }),
      /* @__PURE__ */ jsx("div", { role: "img", "aria-label": `${plot.title} chart. ${plot.said ?? ""}`, children: /* @__PURE__ */ jsx(
        "div",
        {
          class: "plot",
          "aria-hidden": true,
          style: `height:${height + padding.top + padding.bottom}px`,
          ref: (host) => this.fill(plot, host)
        }
      ) })
    ] });
  }
  fill(plot, host) {
    const last = this.drawn.get(plot.title);
    const kept = last?.plot.spec === plot.spec && last.chart.host === host ? last : void 0;
    if (!kept) last?.chart.close();
    const chart = kept?.chart ?? new Chart(host, plot.spec, plot, this.ask);
    if (!kept && plot.onPick) chart.onPick(plot.onPick);
    this.drawn.set(plot.title, { chart, plot });
    const changed = Object.entries(plot.datasets).filter(
      ([name, rows]) => rows !== kept?.plot.datasets[name]
    );
    if (!changed.length) return;
    chart.fill({ datasets: Object.fromEntries(changed), signals: plot.signals }).then(
      () => host.dataset.revision = String(plot.revision),
      (failure) => host.textContent = `This chart could not be drawn: ${messageOf(failure)}`
    );
  }
};

// src/common/vdom.ts
var TEXT = "#text";
var SVG = "http://www.w3.org/2000/svg";
function* keyed(children, path = "") {
  for (const [index, child] of children.entries()) {
    if (Array.isArray(child)) yield* keyed(child, `${path}${index}.`);
    else if (typeof child === "string" || typeof child === "number")
      yield [`${path}${index}`, { tag: TEXT, props: { text: String(child) }, children: [] }];
    else if (child && child !== true)
      yield [`${path}${child.tag}:${child.props.key ?? `#${index}`}`, child];
  }
}
function assign(element, name, value, last) {
  if (element instanceof Text) element.data = String(value);
  else if (name === "key" || name === "ref") return;
  else if (name.startsWith("on")) {
    if (last) element.removeEventListener(name.slice(2), last);
    if (value) element.addEventListener(name.slice(2), value);
  } else if (name === "value" || name === "checked")
    Object.assign(element, { [name]: value ?? null });
  else if (value == null || value === false && !name.startsWith("aria-"))
    element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}
function createElement(parent, tag) {
  if (tag === TEXT) return new Text();
  if (tag === "svg" || parent instanceof SVGElement) return document.createElementNS(SVG, tag);
  return document.createElement(tag);
}
function create(parent, tag) {
  return { tag, props: {}, element: createElement(parent, tag), children: /* @__PURE__ */ new Map() };
}
function patch(parent, old, children) {
  const wanted = new Map(keyed(children));
  for (const [key, mounted] of old) if (!wanted.has(key)) mounted.element.remove();
  const now = /* @__PURE__ */ new Map();
  let cursor = parent.firstChild;
  for (const [key, node] of wanted) {
    const mounted = old.get(key) ?? create(parent, node.tag);
    const { element, props } = mounted;
    if (element === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(element, cursor);
    if (element instanceof Element)
      mounted.children = patch(element, mounted.children, node.children);
    for (const name of Object.keys({ ...props, ...node.props }))
      if (props[name] !== node.props[name]) assign(element, name, node.props[name], props[name]);
    mounted.props = node.props;
    if (typeof node.props.ref === "function") node.props.ref(element);
    now.set(key, mounted);
  }
  return now;
}
function ignoreRepeatedClicks(host) {
  let wasOnce = false;
  const check = (event) => {
    if (event.detail <= 1) wasOnce = event.target.closest("[data-once]") !== null;
    else if (wasOnce) event.stopPropagation();
  };
  host.addEventListener("click", check, { capture: true });
}
function painter(host) {
  let mounted = /* @__PURE__ */ new Map();
  ignoreRepeatedClicks(host);
  return (root) => {
    const hadFocus = host.contains(document.activeElement);
    mounted = patch(host, mounted, [root]);
    if (hadFocus && !host.contains(document.activeElement))
      host.firstElementChild.focus({ preventScroll: true });
  };
}

// src/common/widget.tsx
var WidgetController = class {
  constructor(context, repaint) {
    this.context = context;
    this.repaint = repaint;
    this.link = new Link(context, () => this.update({}));
    this.plots = new Plots((command) => this.link.ask(command), context.signal);
  }
  context;
  repaint;
  link;
  plots;
  error = "";
  get problem() {
    return this.link.trouble || this.error;
  }
  trait(name) {
    return this.context.model.get(name);
  }
  watch(name, changed = this.repaint) {
    this.context.model.on(`change:${name}`, changed);
  }
  update(changes) {
    Object.assign(this, changes);
    this.repaint();
  }
  /** Undefined if it fails, and then the error shows. */
  ask(command, args = {}) {
    return this.link.ask(command, args).catch((failure) => this.fail(failure));
  }
  fail(failure) {
    this.error = messageOf(failure);
    this.repaint();
  }
};
function widget(Kind, draw) {
  function render(context) {
    if (context.signal.aborted) return;
    const repaint = () => paint(draw(controller));
    const controller = new Kind(context, repaint);
    const paint = painter(controller.surface);
    repaint();
  }
  return { render };
}
function Root({ class: kind, onKey, ...rest }) {
  const onkeydown = (event) => {
    keepFromNotebook(event);
    onKey?.(event);
  };
  return /* @__PURE__ */ jsx(
    "div",
    {
      class: `bz ${kind}`,
      role: "group",
      "data-lm-suppress-shortcuts": true,
      onkeydown,
      ...rest
    }
  );
}
function Problem(props) {
  return /* @__PURE__ */ jsx("p", { class: "problem", role: "alert", ...props });
}

// src/common/words.ts
function title(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

// src/common/boards_beneath.ts
function aboveBoards({ el, model, host, signal: closed }) {
  const own = document.createElement("div");
  const boards = document.createElement("div");
  el.classList.add("bz-host");
  el.append(own, boards);
  let showing = new AbortController();
  async function show(isNew) {
    showing.abort();
    const { signal } = showing = new AbortController();
    boards.replaceChildren();
    for (const board of model.get("_beneath")) {
      const place = boards.appendChild(document.createElement("div"));
      place.className = "bz-beneath";
      try {
        const widget2 = await host.getWidget(board);
        if (!signal.aborted) await widget2.render({ el: place, signal });
      } catch (failure) {
        place.textContent = `The board could not be shown: ${messageOf(failure)}`;
      }
      if (signal.aborted) return;
    }
    if (isNew) boards.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }
  model.on("change:_beneath", () => void show(true));
  closed.addEventListener("abort", () => showing.abort());
  void show(false);
  return own;
}

// src/explorer/controller.ts
var Controller = class extends WidgetController {
  surface = aboveBoards(this.context);
  /** The place of the cell or line that Tab focuses. */
  tabStop = 0;
  search = "";
  constructor(context, repaint) {
    super(context, repaint);
    for (const name of ["_chosen", "_chart", "_cell", "_exhibit"]) this.watch(name);
  }
  async open(fight = NaN) {
    if (!Number.isNaN(fight)) await this.choose("open", { fight });
  }
  async choose(command, which) {
    if (await this.ask(command, which) !== void 0) this.update({ error: "" });
  }
  /** Arrow keys move among the buttons of a grid with this many columns. */
  moveFocus(event, columns) {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const at = buttons.indexOf(event.target);
    const places = {
      ArrowLeft: at % columns ? at - 1 : at,
      ArrowRight: (at + 1) % columns ? at + 1 : at,
      ArrowUp: at - columns,
      ArrowDown: at + columns,
      Home: 0,
      End: buttons.length - 1
    };
    const place = places[event.key];
    if (place === void 0) return;
    event.preventDefault();
    buttons[place]?.focus();
  }
  /** The props of one such button. */
  tabStopProps(place) {
    return {
      tabindex: place === this.tabStop ? 0 : -1,
      onfocus: () => this.update({ tabStop: place })
    };
  }
};

// src/explorer/main.tsx
var LEGEND = [
  { label: "Won", colour: "you", mark: "round" },
  { label: "Lost", colour: "enemy", mark: "cross" },
  { label: "Timed out", colour: "waste", mark: "bar" }
];
var FEW_LINES = 8;
function heatmap(explorer, cells) {
  const decks = [...new Set(cells.map((cell) => cell.deck))];
  const enemies = [...new Set(cells.map((cell) => cell.enemy))];
  const button = (cell, place) => /* @__PURE__ */ jsxs(
    "button",
    {
      class: cell.is_won ? "jal" : "agni",
      style: `--depth:${100 * cell.depth}%`,
      "aria-label": `${cell.deck} against ${cell.enemy}: ${cell.rate} (${cell.interval})`,
      "aria-pressed": place === explorer.trait("_cell"),
      onclick: () => explorer.choose("cell", { place }),
      ...explorer.tabStopProps(place),
      children: [
        /* @__PURE__ */ jsx("b", { children: cell.rate }),
        cell.interval
      ]
    }
  );
  return /* @__PURE__ */ jsx(
    "div",
    {
      class: "heatmap",
      onkeydown: (event) => explorer.moveFocus(event, enemies.length),
      children: /* @__PURE__ */ jsxs("table", { children: [
        /* @__PURE__ */ jsx("caption", { class: "nothing", children: "Win rates, with 95% intervals. Choose a cell, by a click or by the arrow keys and Enter." }),
        /* @__PURE__ */ jsxs("tr", { children: [
          /* @__PURE__ */ jsx("td", {}),
          enemies.map((enemy) => /* @__PURE__ */ jsx("th", { scope: "col", children: enemy }))
        ] }),
        decks.map((deck) => /* @__PURE__ */ jsxs("tr", { children: [
          /* @__PURE__ */ jsx("th", { scope: "row", children: deck }),
          cells.map((cell, place) => cell.deck === deck && /* @__PURE__ */ jsx("td", { children: button(cell, place) }))
        ] }))
      ] })
    }
  );
}
function lines(explorer, exhibits) {
  const sought = explorer.search.toLowerCase().split(/\s+/);
  const shown = [...exhibits.entries()].filter(
    ([, words]) => sought.every((word) => words.toLowerCase().includes(word))
  );
  const search = (event) => explorer.update({ search: inputOf(event).value, tabStop: 0 });
  return [
    /* @__PURE__ */ jsxs("div", { class: "buttons", children: [
      /* @__PURE__ */ jsx("b", { children: "Choose a fight to open it" }),
      /* @__PURE__ */ jsx("span", { class: "gap" }),
      exhibits.length > FEW_LINES && [
        /* @__PURE__ */ jsxs("span", { class: "nothing", role: "status", children: [
          shown.length,
          " of ",
          exhibits.length
        ] }),
        /* @__PURE__ */ jsx("input", { type: "search", "aria-label": "Search", placeholder: "Search", oninput: search })
      ]
    ] }),
    /* @__PURE__ */ jsx("ul", { "aria-label": "Fights", onkeydown: (event) => explorer.moveFocus(event, 1), children: shown.map(([place, words], at) => /* @__PURE__ */ jsx("li", { children: /* @__PURE__ */ jsx(
      "button",
      {
        dir: "auto",
        "aria-pressed": place === explorer.trait("_exhibit"),
        onclick: () => explorer.choose("exhibit", { place }),
        ...explorer.tabStopProps(at),
        children: words
      }
    ) }, place)) })
  ];
}
function scatter(explorer, { about, points, picks, spec }) {
  const typed = (event) => event.key === "Enter" && explorer.open(inputOf(event).valueAsNumber);
  return [
    /* @__PURE__ */ jsxs("p", { class: "nothing", children: [
      about,
      " Points are shaken a little, so that equal fights show."
    ] }),
    explorer.plots.figure({
      title: points.length ? "Click a fight to open it" : "There is no such fight",
      legend: LEGEND,
      spec,
      datasets: { fights: points, chosen: explorer.trait("_chosen") },
      onPick: (point) => explorer.open(point.fight)
    }),
    /* @__PURE__ */ jsxs("div", { class: "buttons", children: [
      "Or open:",
      Object.entries(picks).map(([name, fight]) => /* @__PURE__ */ jsx(Button, { class: "action", act: () => explorer.open(fight), children: title(name) })),
      /* @__PURE__ */ jsxs("label", { children: [
        "Fight number ",
        /* @__PURE__ */ jsx("input", { type: "number", min: 0, onkeydown: typed })
      ] })
    ] })
  ];
}
function Explorer(explorer) {
  const { title: heading, sentence, cells = [], exhibits = [] } = explorer.trait("_result");
  const chart = explorer.trait("_chart");
  return /* @__PURE__ */ jsxs(Root, { class: "explorer", "aria-label": "Fight explorer", tabindex: -1, children: [
    /* @__PURE__ */ jsx("div", { class: "header", children: /* @__PURE__ */ jsx("h2", { children: heading ?? chart.title }) }),
    sentence && /* @__PURE__ */ jsx("p", { class: "sentence", children: sentence }),
    cells.length > 0 && heatmap(explorer, cells),
    exhibits.length > 0 && lines(explorer, exhibits),
    heading && cells.length + exhibits.length === 0 && /* @__PURE__ */ jsxs("p", { class: "nothing", children: [
      "This result has no fight to open. To see a design's fights, use",
      " ",
      /* @__PURE__ */ jsx("code", { children: "explore(bz.simulate(design))" }),
      "."
    ] }),
    heading && chart.title && /* @__PURE__ */ jsx("h3", { children: chart.title }),
    chart.title !== void 0 && scatter(explorer, chart),
    /* @__PURE__ */ jsx(Problem, { children: explorer.problem })
  ] });
}
var main_default = widget(Controller, Explorer);
export {
  main_default as default
};
