// src/common/link.ts
var PATIENCE_MS = 1200;
var GONE = ["restarting", "autorestarting", "terminating", "dead"];
var Link = class {
  constructor(model, changed) {
    this.model = model;
    this.changed = changed;
    this.listen("msg:custom", (answer) => this.requests.get(answer.id)?.settle(answer));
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
      this.cleanups.push(() => signal?.disconnect(slot));
    }
  }
  model;
  changed;
  /** The kernel that made this widget is gone, and no other will answer it. */
  dead = false;
  requests = /* @__PURE__ */ new Map();
  cleanups = [];
  kernel;
  /** Why commands are going unanswered; empty if they are not. */
  get trouble() {
    if (this.dead) return "The kernel has stopped or restarted. Run this cell again.";
    if (this.kernel && this.kernel.connectionStatus !== "connected")
      return "The connection to the kernel is lost.";
    const late = [...this.requests.values()].some((request) => request.late);
    return late ? "The kernel is busy, or has stopped. Waiting for its answer…" : "";
  }
  listen(event, listener) {
    this.model.on(event, listener);
    this.cleanups.push(() => this.model.off(event, listener));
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
      this.model.send({ id, command, arguments: args });
    });
  }
  close() {
    for (const cleanup of this.cleanups) cleanup();
  }
};

// src/common/page.ts
function keepFromNotebook(event) {
  event.stopPropagation();
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  document.body.dispatchEvent(new KeyboardEvent(event.type, event));
}
function messageOf(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}

// src/common/vdom.ts
var TEXT = "#text";
var SVG = "http://www.w3.org/2000/svg";
function h(tag, props, ...children) {
  return typeof tag === "string" ? { tag, props: props ?? {}, children } : tag({ ...props, children });
}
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
function create(parent, tag) {
  const element = tag === TEXT ? new Text() : tag === "svg" || parent instanceof SVGElement ? document.createElementNS(SVG, tag) : document.createElement(tag);
  return { tag, props: {}, element, children: /* @__PURE__ */ new Map() };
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
  constructor(ask) {
    this.ask = ask;
  }
  ask;
  drawn = /* @__PURE__ */ new Map();
  figure(plot) {
    const { height, padding } = plot.spec;
    return /* @__PURE__ */ h("figure", { "data-chart": plot.title }, /* @__PURE__ */ h("figcaption", null, /* @__PURE__ */ h("b", null, plot.title), plot.legend.map(({ label, colour, mark }) => /* @__PURE__ */ h("span", null, /* @__PURE__ */ h("i", { class: mark, style: `color:var(--bz-${colour})` }), label))), /* @__PURE__ */ h("div", { role: "img", "aria-label": `${plot.title} chart. ${plot.said ?? ""}` }, /* @__PURE__ */ h(
      "div",
      {
        class: "plot",
        "aria-hidden": true,
        style: `height:${height + padding.top + padding.bottom}px`,
        ref: (host) => this.fill(plot, host)
      }
    )));
  }
  close() {
    for (const { chart } of this.drawn.values()) chart.close();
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

// src/common/boards_beneath.ts
function staged(el, model, link, host) {
  const [own, stage] = [document.createElement("div"), document.createElement("div")];
  el.classList.add("bz-host");
  el.append(own, stage);
  let showing = new AbortController();
  async function show(isNew) {
    showing.abort();
    const { signal } = showing = new AbortController();
    stage.replaceChildren();
    for (const board of model.get("_beneath")) {
      const place = stage.appendChild(document.createElement("div"));
      place.className = "bz-beneath";
      try {
        const widget = await host.getWidget(board);
        if (!signal.aborted) await widget.render({ el: place, signal });
      } catch (failure) {
        place.textContent = `The board could not be shown: ${messageOf(failure)}`;
      }
      if (signal.aborted) return;
    }
    if (isNew) stage.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }
  link.listen("change:_beneath", () => void show(true));
  void show(false);
  return [own, () => showing.abort()];
}

// src/common/words.ts
function title(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

// src/explorer/main.tsx
var LEGEND = [
  { label: "Won", colour: "you", mark: "round" },
  { label: "Lost", colour: "enemy", mark: "cross" },
  { label: "Timed out", colour: "waste", mark: "bar" }
];
function render({ model, el, host }) {
  const link = new Link(model, repaint);
  const plots = new Plots((command) => link.ask(command));
  const [own, closeStage] = staged(el, model, link, host);
  const paint = painter(own);
  let error = "";
  async function open(fight) {
    if (fight === void 0 || Number.isNaN(fight)) return;
    error = await link.ask("open", { fight }).then(() => "", messageOf);
    repaint();
  }
  function repaint() {
    const { title: heading, about, points, picks, spec } = model.get("_chart");
    const typed = ({ key, target }) => key === "Enter" && open(target.valueAsNumber);
    paint(
      /* @__PURE__ */ h(
        "div",
        {
          class: "bz explorer",
          role: "group",
          "aria-label": "Fight explorer",
          tabindex: -1,
          "data-lm-suppress-shortcuts": true,
          onkeydown: keepFromNotebook
        },
        /* @__PURE__ */ h("div", { class: "header" }, /* @__PURE__ */ h("h2", null, heading)),
        /* @__PURE__ */ h("p", { class: "nothing" }, about, " Points are shaken a little, so that equal fights show."),
        plots.figure({
          title: points.length ? "Click a fight to open it" : "There is no such fight",
          legend: LEGEND,
          spec,
          datasets: { fights: points, chosen: model.get("_chosen") },
          onPick: (point) => void open(point.fight)
        }),
        /* @__PURE__ */ h("div", { class: "buttons" }, "Or open:", Object.entries(picks).map(([name, fight]) => /* @__PURE__ */ h("button", { type: "button", class: "action", onclick: () => open(fight) }, title(name))), /* @__PURE__ */ h("label", null, "Fight number ", /* @__PURE__ */ h("input", { type: "number", min: 0, onkeydown: typed }))),
        /* @__PURE__ */ h("p", { class: "problem", role: "alert" }, link.trouble || error)
      )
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
var main_default = { render };
export {
  main_default as default
};
