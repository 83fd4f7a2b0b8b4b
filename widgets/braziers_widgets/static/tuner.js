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
function TakeOrDiscard({ labels, class: kind, take, discard }) {
  return [
    /* @__PURE__ */ jsx(Button, { class: kind, "data-once": true, act: take, children: labels[0] }),
    " ",
    /* @__PURE__ */ jsx(Button, { "data-once": true, act: discard, children: labels[1] })
  ];
}

// src/common/page.ts
function download(name, text, type = "application/json") {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 1e4);
}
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
function classes(...names) {
  return names.filter(Boolean).join(" ");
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

// src/common/icons.tsx
var FILLED = {
  agni: "M13 1.5c.3 4.7 6.5 7 6.5 13.3a7.5 7.5 0 0 1-15 0c0-2.6 1.3-4.5 3-6.2.2 2 .9 3 2 3.6C9 8 10 4 13 1.5zM12 14c-1.5 1.5-2.6 2.5-2.6 4a2.6 2.6 0 0 0 5.2 0c0-1.5-1.1-2.5-2.6-4z",
  prithvi: "M1 21 9.5 4l5 9.7L17 9.5 23 21zM9.5 8.5l-2 4 2-1 2 1z",
  energy: "M14.5 1 4 14h6.5L9 23l11-13.5h-7z",
  block: "M12 2l8.5 3v6.5c0 5-3.5 8.7-8.5 10.7-5-2-8.5-5.7-8.5-10.7V5z",
  damage: "M22 2v4.5L12 16.5l2 2-1.7 1.7-3-3L5 21.5 2.5 19l4.3-4.3-3-3L5.5 10l2 2 10-10z",
  lock: "M7 10V7a5 5 0 0 1 10 0v3h2.5v12h-15V10zm2.5 0h5V7a2.5 2.5 0 0 0-5 0z",
  skull: "M12 2a9 9 0 0 0-5 16.5V22h10v-3.5A9 9 0 0 0 12 2zM8.5 9.5a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6zm7 0a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6z",
  star: "m12 1.5 3 7.2 7.8.6-6 5.1 1.9 7.6-6.7-4.1L5.3 22l1.9-7.6-6-5.1L9 8.7z"
};
var STROKED = {
  jal: "M12 2.5c3.5 4.7 7 8 7 12.2a7 7 0 0 1-14 0c0-4.2 3.5-7.5 7-12.2zM5.5 15c2.2-2 4.3-2 6.5 0s4.3 2 6.5 0",
  vayu: "M2 9h10.5a3 3 0 1 0-3-3.5M2 13.5h16.5a3.2 3.2 0 1 0-3-4.2M5 18h8a2.3 2.3 0 1 1-2 3.3",
  akasha: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 7.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z",
  blank: "M8 12h8",
  weak: "m5 5 7 6 7-6M5 13l7 6 7-6",
  draw: "M9 3h11v15H9zM5 7v14h11",
  douse: "M5 21 19 3M7 15c-3-3 2-5 0-9m10 13c-3-3 2-5 0-9",
  feeds: "m8 4 8 8-8 8",
  rise: "M3 19l6-7 4 3 8-10m-6 0h6v6",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h4",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  note: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  expand: "M4 10V4h6M14 4h6v6M20 14v6h-6M10 20H4v-6",
  shrink: "M10 4v6H4M20 10h-6V4M14 20v-6h6M4 14h6v6",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M5 5l14 14M19 5 5 19"
};
var PATHS = { ...FILLED, ...STROKED };
var hasIcon = (name) => Object.hasOwn(PATHS, name);
function Shape({ name, transform }) {
  return /* @__PURE__ */ jsx("path", { class: name in FILLED ? "filled" : "stroked", d: PATHS[name], transform });
}
function Icon({ name, label }) {
  return /* @__PURE__ */ jsx(
    "svg",
    {
      class: `icon icon-${name}`,
      viewBox: "0 0 24 24",
      role: label && "img",
      "aria-label": label,
      "aria-hidden": label ? null : true,
      children: /* @__PURE__ */ jsx(Shape, { name })
    }
  );
}

// src/tuner/undo.ts
var MOST_STEPS = 200;
var History = class {
  constructor(now) {
    this.now = now;
  }
  now;
  past = [];
  future = [];
  gesture = "";
  /** Changes that name one gesture, such as a drag or a spell of typing, are one step. */
  change(to, gesture = "") {
    if (same(to, this.now)) return;
    if (!gesture || gesture !== this.gesture) this.past.push(this.now);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future.length = 0;
    this.now = to;
    this.gesture = gesture;
  }
  endGesture() {
    this.gesture = "";
  }
  undo() {
    this.step(this.past, this.future);
  }
  redo() {
    this.step(this.future, this.past);
  }
  step(from, to) {
    const next = from.pop();
    if (next === void 0) return;
    to.push(this.now);
    this.now = next;
    this.endGesture();
  }
};
function canonical(value) {
  return JSON.stringify(
    value,
    (_, part) => part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part
  );
}
function same(one, other) {
  return canonical(one) === canonical(other);
}

// src/tuner/balancer.ts
var FIRST_TARGET = { player: "", name: "win_rate", low: "57", high: "63" };
var rangeOf = ({ name, low, high }) => ({ name, low, high });
var Balancer = class {
  constructor(tuner) {
    this.tuner = tuner;
    this.plan = this.asked = this.search.plan;
    this.isOpen = this.search.progress !== void 0;
  }
  tuner;
  plan;
  choices;
  isOpen;
  asked;
  get search() {
    const search = this.tuner.trait("_balance");
    if (!search.progress || !this.tuner.link.dead) return search;
    return { ...search, progress: void 0, finding: "The search ended with the kernel." };
  }
  /** Why the answer on show is out of date. Empty if it is not. */
  get outdated() {
    const { plan, offers, isOfAnotherDesign } = this.search;
    if (!offers) return "";
    if (!same(plan, this.plan)) return "This answers your earlier question. Search again.";
    if (!isOfAnotherDesign && !this.tuner.fault) return "";
    return "These figures are from before your last changes, which Apply keeps. Search again to allow for them.";
  }
  async toggle() {
    this.isOpen = !this.isOpen;
    this.tuner.repaint();
    await this.refresh();
  }
  /** The design's cards and text decide what can be varied and measured. */
  async refresh() {
    if (!this.isOpen) return;
    this.choices = await this.tuner.askBy("balance", "choices") ?? this.choices;
    if (this.choices)
      this.plan ??= { vary: this.choices.settings.slice(0, 2).map(rangeOf), want: [FIRST_TARGET] };
    this.tuner.repaint();
  }
  /** Another view may have started a search, and then this one shows what it asked. */
  follow() {
    const { plan } = this.search;
    if (plan && !same(plan, this.asked)) this.plan = this.asked = plan;
    this.tuner.repaint();
  }
  change(changes) {
    this.plan = { vary: [], want: [], ...this.plan, ...changes };
    this.tuner.update({ notice: void 0 });
  }
  async start() {
    if (!await this.tuner.isReady("balance")) return;
    this.tuner.update({ notice: void 0 });
    await this.tuner.askBy("balance", "balance", this.plan);
  }
  async stop() {
    await this.tuner.askBy("balance", "stop_balance");
  }
  async apply({ words }) {
    await this.tuner.changeBy("balance", "with_offer", { words });
  }
};

// src/tuner/balance_plan.tsx
function Ends({ label, row, set }) {
  const box = (end, word) => /* @__PURE__ */ jsx(
    "input",
    {
      inputmode: "decimal",
      "aria-label": `${label}, ${word}`,
      value: row[end],
      oninput: (event) => set({ [end]: inputOf(event).value })
    }
  );
  return [box("low", "lowest"), /* @__PURE__ */ jsx("span", { children: "to" }), box("high", "highest")];
}
function Pick(props) {
  const { label, row, set, isKnown, options } = props;
  return /* @__PURE__ */ jsxs(
    "select",
    {
      "aria-label": label,
      "aria-invalid": !isKnown || null,
      value: row.name,
      onchange: (event) => set({ name: inputOf(event).value }),
      children: [
        !isKnown && /* @__PURE__ */ jsx("option", { value: row.name, children: row.name }),
        options
      ]
    }
  );
}
function Remove({ label, act }) {
  const onclick = (event) => {
    inputOf(event).closest("[role=group]")?.querySelector(".add")?.focus();
    act();
  };
  return /* @__PURE__ */ jsx("button", { class: "remove", "data-once": true, "aria-label": `Remove ${label.toLowerCase()}`, onclick, children: /* @__PURE__ */ jsx(Icon, { name: "close" }) });
}
function edited(rows, at, changes) {
  return rows.map((row, place) => place === at ? { ...row, ...changes } : row);
}
function MayChange({ balancer, plan: { vary }, choices: { settings } }) {
  const named2 = (name) => settings.find((setting) => setting.name === name);
  const unused = settings.find(({ name }) => !vary.some((row) => row.name === name));
  const options = () => [...new Set(settings.map((setting) => setting.group))].map((group) => /* @__PURE__ */ jsx("optgroup", { label: group, children: settings.filter((setting) => setting.group === group).map(({ name }) => /* @__PURE__ */ jsx("option", { value: name, children: name })) }));
  return /* @__PURE__ */ jsxs("div", { role: "group", "aria-label": "May change", children: [
    /* @__PURE__ */ jsx("h3", { children: "May change" }),
    vary.map((row, at) => {
      const label = `Setting ${at + 1}`;
      const setting = named2(row.name);
      const set = (changes) => {
        const picked2 = named2(changes.name);
        balancer.change({ vary: edited(vary, at, picked2 ? rangeOf(picked2) : changes) });
      };
      return /* @__PURE__ */ jsxs("div", { class: "plan-row", children: [
        /* @__PURE__ */ jsx(Pick, { ...{ label, row, set }, isKnown: !!setting, options: options() }),
        setting?.isNumber === false ? /* @__PURE__ */ jsx("span", { children: "any choice" }) : /* @__PURE__ */ jsx(Ends, { ...{ label, row, set } }),
        /* @__PURE__ */ jsx("small", { children: setting && `now ${setting.now}` }),
        /* @__PURE__ */ jsx(
          Remove,
          {
            label,
            act: () => balancer.change({ vary: vary.filter((each) => each !== row) })
          }
        )
      ] });
    }),
    /* @__PURE__ */ jsx(
      Button,
      {
        class: "tool add",
        act: () => unused && balancer.change({ vary: [...vary, rangeOf(unused)] }),
        children: "Add a setting"
      }
    )
  ] });
}
function Targets({ balancer, plan: { want }, choices: { measures, players } }) {
  const unused = measures.find(({ name }) => !want.some((row) => row.name === name));
  const added = { player: "", name: unused?.name ?? "", low: "", high: "" };
  return /* @__PURE__ */ jsxs("div", { role: "group", "aria-label": "Targets", children: [
    /* @__PURE__ */ jsx("h3", { children: "Targets" }),
    want.map((row, at) => {
      const label = `Target ${at + 1}`;
      const measure = measures.find(({ name }) => name === row.name);
      const set = (changes) => balancer.change({ want: edited(want, at, changes) });
      const options = measures.map(({ name, meaning }) => /* @__PURE__ */ jsx("option", { value: name, title: meaning, children: name }));
      return /* @__PURE__ */ jsxs("div", { class: "plan-row", children: [
        /* @__PURE__ */ jsx(
          "select",
          {
            class: "player",
            "aria-label": `${label}, player`,
            value: row.player,
            onchange: (event) => set({ player: inputOf(event).value }),
            children: players.map(({ name, label: label2 }) => /* @__PURE__ */ jsx("option", { value: name, children: label2 }))
          }
        ),
        /* @__PURE__ */ jsx(Pick, { ...{ label, row, set, options }, isKnown: !!measure }),
        /* @__PURE__ */ jsx(Ends, { ...{ label, row, set } }),
        /* @__PURE__ */ jsx("small", { children: measure?.isShare ? "percent" : "on average" }),
        /* @__PURE__ */ jsx(
          Remove,
          {
            label,
            act: () => balancer.change({ want: want.filter((each) => each !== row) })
          }
        )
      ] });
    }),
    /* @__PURE__ */ jsx(Button, { class: "tool add", act: () => balancer.change({ want: [...want, added] }), children: "Add a target" })
  ] });
}

// src/common/words.ts
var SHARING = "Download this design as one web page, which anyone can play in a browser";
var MAKING_PAGE = "Making the web page…";
var madePage = (file) => `Downloaded ${file}. Anyone can play it in a browser.`;

// src/tuner/faults.ts
var TABS = {
  Rules: "rules",
  Cards: "cards",
  Enemy: "enemy",
  Statuses: "statuses",
  "House rules": "house_rules",
  Expansion: "expansion"
};
var entryOf = (list, index) => `${list}, entry ${index + 1}`;
function isWithin(place, whole) {
  return `${place}, `.startsWith(`${whole}, `);
}
function located(message, touched) {
  const [, place = "", complaint = message] = /^((?:name|rules|cards|enemy|statuses|house_rules)\b[^:]*): (.*)$/s.exec(message) ?? [];
  return { message, place: isWithin(touched, place) ? touched : place, complaint };
}

// src/tuner/boxes.tsx
var numeric = (text) => text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
function syncValue({ tuner, place, value }) {
  return (input) => {
    if (tuner.typing !== place && input.value !== String(value)) input.value = String(value);
    if (tuner.focusNext !== place) return;
    tuner.focusNext = "";
    queueMicrotask(() => {
      input.focus();
      input.select();
    });
  };
}
function marks({ tuner, place, label, changed }) {
  return {
    "aria-label": label,
    "aria-invalid": isWithin(tuner.fault?.place ?? "", place) || null,
    class: changed && "changed"
  };
}
function TextBox(box) {
  const { tuner, place, value, set, label, changed, ...attributes } = box;
  return /* @__PURE__ */ jsx(
    "input",
    {
      ...marks(box),
      ...attributes,
      ref: syncValue(box),
      oninput: (event) => {
        tuner.type(place);
        set(inputOf(event).value);
      },
      onchange: () => tuner.commit()
    }
  );
}
function NumberBox(box) {
  return /* @__PURE__ */ jsx(TextBox, { type: "number", min: 0, ...box, set: (text) => box.set(numeric(String(text))) });
}
function Choice(box) {
  const onchange = (event) => {
    box.set(inputOf(event).value);
    box.tuner.commit();
  };
  return /* @__PURE__ */ jsx("select", { ...marks(box), value: box.value, onchange, children: box.choices.map((choice) => /* @__PURE__ */ jsx("option", { children: choice })) });
}
function Flag(box) {
  const onchange = (event) => {
    box.set(inputOf(event).checked);
    box.tuner.commit();
  };
  return /* @__PURE__ */ jsx("input", { type: "checkbox", ...marks(box), checked: box.value, onchange });
}
var reveal = (line) => requestAnimationFrame(() => line.scrollIntoView({ block: "nearest" }));
function Refusal({ tuner, place }) {
  const { fault } = tuner;
  if (!fault || !isWithin(fault.place, place)) return null;
  return /* @__PURE__ */ jsx(Problem, { ref: onChangeOf(fault.message, reveal), children: fault.complaint });
}

// src/tuner/header.tsx
var MOST_OFFERS = 3;
function Header({ tuner }) {
  const { design, tuned, setup, history } = tuner;
  const historyButton = (way, label, keys, steps) => /* @__PURE__ */ jsxs(Button, { title: keys, "aria-disabled": steps.length === 0, act: () => tuner.undoOrRedo(way), children: [
    /* @__PURE__ */ jsx(Icon, { name: way }),
    " ",
    label
  ] });
  return [
    /* @__PURE__ */ jsxs("div", { class: "header", children: [
      /* @__PURE__ */ jsx("h2", { children: "Tune" }),
      /* @__PURE__ */ jsx(
        TextBox,
        {
          tuner,
          place: "name",
          label: "Name of the design",
          title: "Name this design",
          value: design.name,
          set: (name) => tuner.edit({ name: String(name) }, "name")
        }
      ),
      /* @__PURE__ */ jsx("span", { class: "gap" }),
      historyButton("undo", "Undo", "Ctrl+Z", history.past),
      historyButton("redo", "Redo", "Ctrl+Shift+Z", history.future),
      /* @__PURE__ */ jsx(Button, { act: () => tuner.replace({ ...setup.baseline, name: design.name }), children: "Reset all" }),
      /* @__PURE__ */ jsx(Button, { "data-once": true, act: () => tuner.download(), children: "Download the design" }),
      /* @__PURE__ */ jsx(Button, { "data-once": true, title: SHARING, act: () => tuner.downloadPage(), children: "Share" }),
      /* @__PURE__ */ jsx(
        Button,
        {
          class: "action",
          "aria-pressed": tuner.balancer.isOpen,
          act: () => tuner.balancer.toggle(),
          children: "Balance for me"
        }
      ),
      /* @__PURE__ */ jsx(Button, { class: "action", "data-once": true, act: () => tuner.play(), children: "Play this design" })
    ] }),
    /* @__PURE__ */ jsx(Refusal, { tuner, place: "name" }),
    /* @__PURE__ */ jsxs("div", { class: "identity", children: [
      tuned.differences.length ? /* @__PURE__ */ jsxs("details", { class: !tuner.isAccepted && "stale", children: [
        /* @__PURE__ */ jsxs("summary", { children: [
          "Differs from the default: ",
          /* @__PURE__ */ jsx("span", { class: "changes", children: tuned.summary })
        ] }),
        /* @__PURE__ */ jsx("ul", { children: tuned.differences.map((difference) => /* @__PURE__ */ jsx("li", { children: difference })) })
      ] }) : /* @__PURE__ */ jsx("span", { class: !tuner.isAccepted && "stale", children: "The default rules, cards and enemy" }),
      /* @__PURE__ */ jsxs("span", { class: "seed", children: [
        "Seed ",
        setup.seed
      ] })
    ] })
  ];
}
function Notice({ tuner, by }) {
  const notice = tuner.notice?.by === by ? tuner.notice : void 0;
  const usualKind = by === "header" ? "caution" : "good";
  const kind = notice?.failed ? "problem" : usualKind;
  return /* @__PURE__ */ jsx("p", { class: kind, role: "status", children: notice?.text });
}
function draftSummary({ design, hypothesis, verdict }, start) {
  const rules = Object.entries(design.rules).filter(([key, to]) => !same(to, start.rules[key]));
  const parts = [
    design.name !== start.name && design.name,
    ...rules.map(([key, to]) => `${key} ${to}`),
    !same(design.cards, start.cards) && "other cards",
    !same(design.enemy, start.enemy) && "another enemy",
    !same(design.statuses, start.statuses) && "other statuses",
    !same(design.house_rules, start.house_rules) && "other house rules",
    ...[hypothesis, verdict].map((words) => words && `“${words}”`)
  ];
  return parts.filter(Boolean).join("; ");
}
function Offers({ tuner }) {
  const { offers } = tuner;
  const older = offers.length - MOST_OFFERS;
  return [
    offers.slice(0, MOST_OFFERS).map((offer) => /* @__PURE__ */ jsxs("p", { class: "offer", children: [
      /* @__PURE__ */ jsxs("span", { title: draftSummary(offer.value, tuner.setup.start), children: [
        "Kept from earlier or another tab: ",
        /* @__PURE__ */ jsx("b", { children: draftSummary(offer.value, tuner.setup.start) })
      ] }),
      /* @__PURE__ */ jsx(
        TakeOrDiscard,
        {
          class: "action primary",
          labels: ["Resume", "Discard"],
          take: () => tuner.resume(offer),
          discard: () => tuner.decline(offer)
        }
      )
    ] })),
    older > 0 && /* @__PURE__ */ jsxs("p", { class: "offer nothing", children: [
      "And ",
      older,
      " older, shown as these are discarded."
    ] })
  ];
}

// src/tuner/balance.tsx
var INVITATION = "Pick the settings that may change, and say what you want. The search looks for the fewest and smallest changes that give it, and changes nothing until you apply one.";
function Offer({ tuner, offer, at }) {
  const { search, outdated } = tuner.balancer;
  const name = search.found ? `Offer ${at + 1}` : "Closest";
  const label = offer.words ? name : "";
  const isApplied = search.applied?.[at] ?? false;
  const isJudged = !outdated && tuner.isAccepted && !offer.isRough;
  const verb = isApplied ? "Applied" : "Apply";
  return /* @__PURE__ */ jsxs("li", { children: [
    /* @__PURE__ */ jsxs("p", { children: [
      /* @__PURE__ */ jsx("small", { children: label }),
      " ",
      /* @__PURE__ */ jsx("b", { children: offer.words || "The design as it stands" }),
      /* @__PURE__ */ jsxs("span", { class: "scores", children: [
        offer.scores.map(({ noun, estimate, met }) => /* @__PURE__ */ jsxs("span", { children: [
          noun,
          " ",
          /* @__PURE__ */ jsxs("span", { class: isJudged && (met ? "good" : "bad"), children: [
            estimate,
            isJudged && !met && " is not inside the target"
          ] })
        ] })),
        offer.isRough && /* @__PURE__ */ jsx("i", { children: "Rough: not yet played in full" })
      ] })
    ] }),
    offer.words && /* @__PURE__ */ jsx(
      Button,
      {
        class: "action",
        "aria-label": `${verb} ${label.toLowerCase()}`,
        "aria-disabled": isApplied,
        act: () => tuner.balancer.apply(offer),
        children: verb
      }
    )
  ] });
}
function Answer({ tuner }) {
  const { search, outdated } = tuner.balancer;
  const { progress, problem, isStopped, offers = [], chart } = search;
  const finding = [isStopped && "Stopped.", search.finding].filter(Boolean).join(" ");
  return /* @__PURE__ */ jsxs("div", { class: classes("answer", outdated && "outdated"), children: [
    outdated && /* @__PURE__ */ jsx("p", { class: "caution", children: outdated }),
    /* @__PURE__ */ jsx("p", { role: "status", class: !search.plan && "nothing", children: search.plan ? progress?.words ?? finding : INVITATION }),
    /* @__PURE__ */ jsx(Problem, { children: problem }),
    progress && /* @__PURE__ */ jsx("progress", { "aria-label": "The search", value: progress.part }),
    offers.length > 0 && /* @__PURE__ */ jsx("ul", { children: offers.map((offer, at) => /* @__PURE__ */ jsx(Offer, { tuner, offer, at })) }),
    chart && tuner.plots.figure({ ...chart, said: finding, legend: [], datasets: {} }),
    chart && /* @__PURE__ */ jsx("p", { class: "nothing", children: chart.note })
  ] });
}
function Balance({ tuner }) {
  const { balancer } = tuner;
  const { isOpen, plan, choices, search } = balancer;
  if (!isOpen) return null;
  return /* @__PURE__ */ jsxs("div", { class: "balance", role: "group", "aria-label": "Balancing", children: [
    /* @__PURE__ */ jsxs("div", { class: "plan", children: [
      plan && choices && [
        /* @__PURE__ */ jsx(MayChange, { ...{ balancer, plan, choices } }),
        /* @__PURE__ */ jsx(Targets, { ...{ balancer, plan, choices } }),
        /* @__PURE__ */ jsxs("p", { class: "buttons", children: [
          /* @__PURE__ */ jsx(
            Button,
            {
              class: "action primary",
              "data-once": true,
              act: () => search.progress ? balancer.stop() : balancer.start(),
              children: search.progress ? "Stop" : "Search"
            }
          ),
          search.offers && !search.progress && !search.isStopped && !search.problem && /* @__PURE__ */ jsx(
            Button,
            {
              "data-once": true,
              title: "In the journal, with the hypothesis and verdict below",
              act: () => tuner.recordBy("balance", "record_balance"),
              children: "Record this search"
            }
          )
        ] })
      ],
      /* @__PURE__ */ jsx(Notice, { tuner, by: "balance" })
    ] }),
    /* @__PURE__ */ jsx(Answer, { tuner })
  ] });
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

// src/common/drafts.ts
var page2 = globalThis;
var inUse = page2.braziersDraftsHeld ??= /* @__PURE__ */ new Map();
function ignoringFailure(use) {
  try {
    use();
  } catch {
  }
}
var Drafts = class {
  /** `changed` is called when another tab changes a draft under this prefix. */
  constructor(prefix, changed, signal) {
    this.prefix = prefix;
    this.changed = changed;
    for (const { id, key, value } of this.stored(() => sessionStorage))
      if (!inUse.has(key) && !this.own.has(id)) this.hold(id, { key, value, inherited: true });
    addEventListener("storage", ({ key }) => key?.startsWith(prefix) && changed(), { signal });
    addEventListener("pagehide", () => this.own.forEach(store), { signal });
    signal.addEventListener("abort", () => this.ids.forEach((id) => this.setAside(id)));
  }
  prefix;
  changed;
  own = /* @__PURE__ */ new Map();
  get ids() {
    return [...this.own.keys()];
  }
  get(id) {
    return this.own.get(id)?.value;
  }
  /** Pass null once it has been saved or discarded. */
  set(id, value) {
    const last = this.own.get(id);
    const isKept = last && value !== null && !last.inherited;
    if (last && !isKept) {
      this.setAside(id);
      this.discard({ id, ...last });
    }
    if (value === null) return;
    const key = isKept ? last.key : `${this.prefix}${id}
${Date.now()}${Math.random()}`;
    store(this.hold(id, { key, value }));
  }
  /** Newest first. Those for one id, or all. */
  others(id) {
    const all = [...this.stored(() => localStorage), ...this.stored(() => sessionStorage)];
    return [...new Map(all.map((other) => [other.key, other])).values()].filter((other) => other.id === (id ?? other.id) && other.key !== this.own.get(other.id)?.key).sort((one, other) => other.key.localeCompare(one.key));
  }
  /** Make a draft of this view one of the `others`, which `set` does not write over. */
  setAside(id) {
    inUse.delete(this.own.get(id)?.key ?? "");
    this.own.delete(id);
  }
  /** Make it this view's own. Any draft that it had for that id is set aside. */
  take(other) {
    this.setAside(other.id);
    this.set(other.id, other.value);
    this.discard(other);
  }
  /** Another tab that is still writing it keeps its own. */
  discard({ key, value }) {
    inUse.get(key)?.();
    ignoringFailure(() => {
      for (const storage of [sessionStorage, localStorage])
        if (storage.getItem(key) === JSON.stringify(value)) storage.removeItem(key);
    });
  }
  hold(id, draft) {
    inUse.set(draft.key, () => {
      this.setAside(id);
      queueMicrotask(this.changed);
    });
    this.own.set(id, draft);
    return draft;
  }
  stored(storage) {
    const found = [];
    ignoringFailure(() => {
      for (const key of Object.keys(storage()).sort().reverse()) {
        if (!key.startsWith(this.prefix)) continue;
        const [id = ""] = key.slice(this.prefix.length).split("\n");
        found.push({ id, key, value: JSON.parse(storage().getItem(key) ?? "") });
      }
    });
    return found;
  }
};
function store({ key, value }) {
  ignoringFailure(() => sessionStorage.setItem(key, JSON.stringify(value)));
  ignoringFailure(() => localStorage.setItem(key, JSON.stringify(value)));
}

// src/tuner/design.ts
function tidied(design, { optional, rules }) {
  const isDefault = (key, value) => Object.hasOwn(optional, key) && same(value, optional[key]);
  const whole = { ...design, rules: { ...rules, ...design.rules } };
  return JSON.parse(
    JSON.stringify(
      whole,
      (key, value) => key === "version" || isDefault(key, value) ? void 0 : value
    )
  );
}
function textsOf({ cards, enemy, statuses, house_rules }) {
  const listed = (list, home, entries = [], key = "does") => entries.map((entry, index) => ({
    place: `${entryOf(list, index)}, ${key}`,
    home,
    name: String(entry.name),
    text: String(entry[key] ?? ""),
    entry,
    key
  }));
  return [
    ...listed("cards", "card", cards),
    ...listed("enemy, intents", "intent", enemy.intents),
    ...listed("enemy, intents", "when", enemy.intents, "when"),
    ...listed("enemy, traits", "trait", enemy.traits),
    ...listed("statuses", "status", statuses),
    ...listed("house_rules", "house_rule", house_rules)
  ];
}
function reworded(design, rewordings) {
  if (!rewordings.length) return design;
  const copy = structuredClone(design);
  for (const { place, text, entry, key } of textsOf(copy)) {
    const rewording = rewordings.find((each) => each.place === place && each.was === text);
    if (rewording) entry[key] = rewording.now;
  }
  return copy;
}
var namesOf = (entries = []) => entries.map((entry) => String(entry.name));
function freshName(noun, entries = []) {
  let number = entries.length + 1;
  while (namesOf(entries).includes(`${noun} ${number}`)) number++;
  return `${noun} ${number}`;
}

// src/tuner/previews.ts
var WITHOUT_TEXT = ["Rules", "Expansion"];
var Previews = class {
  constructor(tuner) {
    this.tuner = tuner;
  }
  tuner;
  byTab = /* @__PURE__ */ new Map();
  isAsking = false;
  /** It may be of an earlier design. The name guards against rows that have moved since. */
  at(place, name) {
    const previews = this.byTab.get(this.tuner.tab)?.previews;
    return previews?.find((each) => each.place === place && each.name === name);
  }
  get isCurrent() {
    return this.byTab.get(this.tuner.tab)?.revision === this.tuner.tuned.revision;
  }
  /** Send one request at a time, skipping to the newest. */
  async refresh() {
    if (this.isAsking) return;
    this.isAsking = true;
    while (!WITHOUT_TEXT.includes(this.tuner.tab) && !this.isCurrent) {
      const { tab, tuned, link } = this.tuner;
      const previews = await link.ask("previews", { part: TABS[tab] }).catch(() => []);
      this.byTab.set(tab, { revision: tuned.revision, previews });
      this.tuner.repaint();
    }
    this.isAsking = false;
  }
};

// src/tuner/text_checks.ts
var PAUSE_MS = 500;
function cut(text, [start, end]) {
  const characters = [...text];
  const part = (from, to) => characters.slice(from, to).join("");
  return [part(0, start), part(start, end), part(end)];
}
var TextChecks = class {
  constructor(tuner) {
    this.tuner = tuner;
  }
  tuner;
  faults = [];
  /** The offer that the arrow keys have reached, or -1. */
  chosen = -1;
  caret;
  offered = { text: "", offers: [] };
  typedIn = "";
  hasPaused = false;
  timer = 0;
  asked = "";
  isAsking = false;
  /** Python may be a key or two behind, so its offers are narrowed to what has been typed since. */
  offersAt(place) {
    if (this.caret?.place !== place) return [];
    const { text, cursor } = this.caret;
    return this.offered.offers.flatMap(({ span: [start], words }) => {
      const span = [start, cursor];
      const [before, typed2] = cut(text, span);
      const fits = start <= cursor && before === cut(this.offered.text, span)[0];
      const goesOn = words.toLowerCase().startsWith(typed2.toLowerCase().replace("“", '"'));
      return fits && goesOn && words.length > typed2.length ? [{ span, words }] : [];
    });
  }
  /** A sentence is not at fault for being unfinished while it is typed. */
  faultAt(place) {
    const fault = this.faults.find((each) => each.place === place);
    if (!fault || this.caret?.place !== place) return fault;
    const { text, cursor } = this.caret;
    const isBehind = cut(text, [fault.span[1], cursor])[1].includes(".");
    const isAtRest = this.hasPaused && !this.offersAt(place).length && fault.text === text;
    return isBehind || isAtRest ? fault : void 0;
  }
  /** Their spans are of the text without the space around it. */
  warningsOf(home, name, text) {
    return this.tuner.tuned.warnings.filter(
      (each) => each.home === home && each.name === name.trim() && each.text === text.trim()
    );
  }
  get placesWithFaults() {
    return this.faults.map(({ place }) => place).filter((place) => this.faultAt(place));
  }
  get placesWithWarnings() {
    return textsOf(this.tuner.design).filter(({ home, name, text }) => this.warningsOf(home, name, text).length).map(({ place }) => place);
  }
  typedAt(caret) {
    if (caret.place !== this.caret?.place) this.offered = { text: "", offers: [] };
    this.caret = caret;
    this.chosen = -1;
    this.hasPaused = false;
    this.typedIn = caret.place;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.hasPaused = true;
      this.settle();
    }, PAUSE_MS);
  }
  /** The user has left the box, moved its cursor or put the offers away. */
  leave() {
    this.caret = void 0;
    this.chosen = -1;
  }
  /** Ask Python to check the texts. Send one request at a time, skipping to the newest. */
  async check() {
    if (this.isAsking) return;
    this.isAsking = true;
    while (canonical(this.question()) !== this.asked) {
      const question = this.question();
      this.asked = canonical(question);
      const text = this.caret?.text ?? "";
      const { faults, offers } = question.boxes.length ? await this.tuner.link.ask("check", question).catch(() => NOTHING) : NOTHING;
      this.faults = faults;
      this.offered = { text, offers };
      this.tuner.repaint();
    }
    this.isAsking = false;
    this.settle();
  }
  question() {
    const { design } = this.tuner;
    const { place = "", cursor = 0 } = this.caret ?? {};
    const effects = Object.keys(this.tuner.setup.effects.card);
    const numbersOf = (entry) => Object.fromEntries(effects.map((key) => [key, Math.trunc(Number(entry[key])) || 0]));
    const boxes = textsOf(design).filter((box) => box.text || box.place === place).map(({ place: place2, home, text, entry }) => ({
      place: place2,
      home,
      text,
      name: String(entry.name),
      numbers: numbersOf(entry)
    }));
    const statuses = namesOf(design.statuses);
    const cards = namesOf(design.cards);
    const tags = design.cards.map((card) => String(card.tags ?? ""));
    return { boxes, statuses, cards, tags, place, cursor };
  }
  /** After a pause in typing, a text with no fault is simulated without leaving its box. */
  settle() {
    const place = this.typedIn;
    const hasNoFault = !this.isAsking && !this.faults.some((fault) => fault.place === place);
    if (this.hasPaused && hasNoFault && place && this.tuner.typing === place) this.tuner.commit();
    this.tuner.repaint();
  }
};
var NOTHING = { faults: [], offers: [] };

// src/tuner/controller.ts
var NO_WORDS = { hypothesis: "", verdict: "", verdictOn: "" };
function addsTo(work, other) {
  const words = ["hypothesis", "verdict"];
  return !same(other.design, work.design) || words.some((it) => other[it] && other[it] !== work[it]);
}
var Controller = class extends WidgetController {
  surface = aboveBoards(this.context);
  setup = this.trait("_setup");
  history;
  textChecks = new TextChecks(this);
  previews = new Previews(this);
  balancer = new Balancer(this);
  tab = "Rules";
  /** The place of the box that is to take the focus when it is next drawn. */
  focusNext = "";
  /** The place of the box whose text is not yet committed. */
  typing = "";
  /** The parts of the expansions, loaded when their tab is first opened. */
  parts = [];
  fault;
  notice;
  drafts = new Drafts("braziers-tuner:", this.repaint, this.context.signal);
  /** The controls as they were when the kernel last took them. */
  accepted;
  touched = "";
  sending = false;
  waiting = [];
  recording = false;
  reaches = /* @__PURE__ */ new Map();
  constructor(context, repaint) {
    super(context, repaint);
    const design = this.accepted = this.kernelDesign;
    const kept = this.drafts.get(this.setup.key);
    const left = kept && this.tidy(kept);
    const goesOn = left && same(left.design, design);
    for (const id of this.drafts.ids)
      if (!goesOn || id !== this.setup.key) this.drafts.setAside(id);
    this.history = new History(goesOn ? left : { design, ...NO_WORDS });
    this.watch("_estimate");
    this.watch("_balance", () => this.balancer.follow());
    this.watch("_tuned", () => {
      this.follow();
      void this.previews.refresh();
      void this.balancer.refresh();
    });
    void this.askBy("header", "start");
    void this.balancer.refresh();
  }
  get work() {
    return this.history.now;
  }
  /** What the controls show. It may be ahead of the kernel's design, or refused by it. */
  get design() {
    return this.work.design;
  }
  /** The kernel's design, and what it says of it. */
  get tuned() {
    return this.trait("_tuned");
  }
  get kernelDesign() {
    return tidied(this.tuned.design, this.setup.defaults);
  }
  get comparison() {
    const estimate = this.trait("_estimate");
    return "fights" in estimate ? estimate : null;
  }
  get problem() {
    const estimate = this.trait("_estimate");
    return this.link.trouble || "problem" in estimate && estimate.problem || "";
  }
  /** Whether the kernel holds the design that the controls show. */
  get isAccepted() {
    return !this.sending && same(this.design, this.accepted);
  }
  /** Whether the figures on show belong to some other design than the controls do. */
  get isStale() {
    return !this.isAccepted || this.comparison?.revision !== this.tuned.revision;
  }
  /** A key made of all that decides the result: the design, the seed and the bot. */
  get experiment() {
    const bot = this.comparison?.bot ?? this.setup.bot;
    return canonical([{ ...this.design, name: "" }, this.setup.seed, bot]);
  }
  get isVerdictOld() {
    return this.work.verdict.trim() !== "" && this.work.verdictOn !== this.experiment;
  }
  /** Several views may have left the same work, which is offered once. */
  get offers() {
    const different = new Map(
      this.otherDrafts.reverse().map((each) => [canonical(each.value), each])
    );
    return [...different.values()].reverse().filter((other) => addsTo(this.work, other.value));
  }
  /** What other tabs and earlier runs of the cell left, even if it has been edited since. */
  get otherDrafts() {
    const [start = "", place] = this.setup.key.split(":");
    return this.drafts.others().filter(
      ({ id, key }) => id.startsWith(start) || id.endsWith(`:${place}`) && !inUse.has(key)
    ).map((other) => ({ ...other, value: this.tidy(other.value) }));
  }
  /** A slider stretches to a value typed past its end, and stays so while it is dragged back. */
  reach(setting, value) {
    const typed2 = !this.typing && Number(value) <= setting.high ? Number(value) : 0;
    const reach = Math.max(this.reaches.get(setting.name) ?? setting.reach, typed2);
    this.reaches.set(setting.name, reach);
    return reach;
  }
  update(changes) {
    super.update(changes);
    if (!this.sending || this.link.trouble) for (const wake of this.waiting.splice(0)) wake();
  }
  /** Text in a box is part of the design at once, and goes to the kernel on `commit`. */
  type(place) {
    this.typing = place;
  }
  /** The control at `place` has changed. It is one step to undo until `commit`. */
  edit(changes, place = "") {
    this.touched = place;
    this.write({ design: { ...this.design, ...changes } }, place);
  }
  /** The whole design at once, as one step to undo. */
  replace(design) {
    this.touched = "";
    this.write({ design });
  }
  async show(tab) {
    this.update({ tab });
    void this.previews.refresh();
    if (tab !== "Expansion" || this.parts.length) return;
    this.update({ parts: await this.askBy("expansion", "parts") ?? [] });
  }
  /** Have the kernel make a change, which is one step to undo. Says whether it was made. */
  async changeBy(by, command, args) {
    if (!await this.isReady(by)) return false;
    const before = this.design;
    const design = await this.askBy(by, command, args);
    if (!design || this.design !== before) return false;
    this.replace(design);
    return true;
  }
  async addPart(name) {
    if (await this.changeBy("expansion", "with_part", { name }))
      this.update({ notice: { by: "expansion", text: `${name} is in the design.` } });
  }
  commit() {
    this.history.endGesture();
    if (!this.typing) return;
    this.typing = "";
    void this.send();
  }
  write(changes, gesture = "") {
    this.history.change(this.tidy({ ...this.work, ...changes }), gesture);
    this.changed();
  }
  writeVerdict(verdict, gesture = "") {
    this.write({ verdict, verdictOn: verdict && this.experiment }, gesture);
  }
  undoOrRedo(way) {
    this.history[way]();
    this.typing = this.touched = "";
    this.changed();
  }
  resume(offer) {
    this.drafts.take({ ...offer, id: this.setup.key });
    this.decline(offer);
    this.touched = "";
    this.write(offer.value);
  }
  decline(offer) {
    for (const other of this.otherDrafts)
      if (same(other.value, offer.value)) this.drafts.discard(other);
    this.repaint();
  }
  /** The kernel writes the file with each change, so its last one outlasts it. */
  async download() {
    await this.settled();
    while (this.sending && !this.link.isCutOff)
      await new Promise((wake) => this.waiting.push(wake));
    if (this.fault && !this.link.isCutOff) return this.refuse("header");
    download(`${this.tuned.design.name}.toml`, this.tuned.file, "application/toml");
    const text = "The file lacks the changes made since the kernel last answered. They are kept as a draft: run the cell again, choose Resume, and download again.";
    this.update({ notice: this.isAccepted ? void 0 : { by: "header", text, failed: true } });
  }
  async downloadPage() {
    if (!await this.isReady("header")) return;
    this.update({ notice: { by: "header", text: MAKING_PAGE } });
    const file = await this.askBy("header", "page");
    if (!file) return;
    download(file.name, file.text, "text/html");
    this.update({ notice: { by: "header", text: madePage(file.name) } });
  }
  async play() {
    if (await this.isReady("header")) await this.askBy("header", "play");
  }
  async record() {
    if (!await this.isReady("record") || this.isVerdictOld) return;
    await this.recordBy("record", "record", { revision: this.tuned.revision });
  }
  /** Record with the hypothesis and the verdict, and then clear them. */
  async recordBy(by, command, args = {}) {
    if (this.recording) return;
    const { work } = this;
    const { hypothesis, verdict } = work;
    this.recording = true;
    const text = await this.askBy(by, command, { ...args, hypothesis, verdict });
    this.recording = false;
    if (!text) return;
    if (this.work === work) this.write(NO_WORDS);
    this.update({ notice: { by, text } });
  }
  tidy(work) {
    return { ...work, design: tidied(work.design, this.setup.defaults) };
  }
  /** The kernel may reword texts for a new name or number, so they are checked after it has. */
  changed() {
    this.keepDraft();
    this.update({ notice: void 0 });
    if (!this.typing) void this.send();
    else if (textsOf(this.design).some(({ place }) => place === this.typing))
      void this.textChecks.check();
  }
  keepDraft() {
    const isUntouched = same(this.work, { design: this.setup.start, ...NO_WORDS });
    this.drafts.set(this.setup.key, isUntouched ? null : this.work);
  }
  /** They are a part of the edit that caused them, and no step of their own to undo. */
  take(rewordings) {
    if (!rewordings.length) return;
    this.history.now = { ...this.work, design: reworded(this.design, rewordings) };
    this.keepDraft();
  }
  /** A drag makes many edits. Send one at a time, skipping to the newest. */
  async send() {
    if (this.sending) return;
    let refused;
    while (!this.typing && this.design !== refused && !same(this.design, this.accepted)) {
      const { design, touched } = this;
      const { name, rules, cards, enemy, statuses, house_rules } = design;
      this.sending = true;
      try {
        const parts = { name, rules, cards, enemy, statuses, house_rules };
        const rewordings = await this.link.ask("tune", parts);
        this.accepted = reworded(design, rewordings);
        this.take(rewordings);
        this.fault = void 0;
      } catch (failure) {
        refused = design;
        this.accepted = this.kernelDesign;
        const message = messageOf(failure);
        if (this.link.dead) this.fault = void 0;
        else if (message !== this.fault?.message) this.fault = located(message, touched);
      }
    }
    this.sending = false;
    this.update(same(this.design, this.accepted) ? { fault: void 0 } : {});
    void this.textChecks.check();
  }
  /** Take up a design that another view has sent. Undo returns to this view's. */
  follow() {
    const design = this.kernelDesign;
    if (this.sending || same(design, this.accepted)) return this.repaint();
    this.accepted = design;
    this.typing = "";
    this.write({ design });
    const text = "Another view of this tuner changed the design. Undo brings yours back.";
    this.update({ notice: { by: "header", text } });
  }
  /** Resolves when the kernel has accepted or refused the controls, or is not answering. */
  settled() {
    this.commit();
    return new Promise((wake) => {
      this.waiting.push(wake);
      this.update({});
    });
  }
  async isReady(by) {
    await this.settled();
    if (!this.isAccepted) this.refuse(by);
    return this.isAccepted;
  }
  refuse(by) {
    const text = this.link.trouble || `Correct this first, or undo it: ${this.fault?.message}`;
    this.update({ notice: { by, text, failed: true } });
  }
  async askBy(by, command, args = {}) {
    try {
      return await this.link.ask(command, args);
    } catch (failure) {
      this.update({ notice: { by, text: messageOf(failure), failed: true } });
      return void 0;
    }
  }
};

// src/tuner/controls.tsx
function Control({ tuner, setting, place, value, set }) {
  const box = { tuner, place, label: setting.name, value, set };
  switch (setting.kind) {
    case "number":
      return [
        /* @__PURE__ */ jsx(
          "input",
          {
            type: "range",
            "aria-label": `${setting.name} slider`,
            min: setting.low,
            max: tuner.reach(setting, value),
            step: setting.step,
            value: tuner.typing === place ? Math.min(Number(value), tuner.reach(setting, value)) : value,
            oninput: (event) => set(inputOf(event).valueAsNumber),
            onchange: () => tuner.commit()
          }
        ),
        /* @__PURE__ */ jsx(NumberBox, { ...box, min: setting.low, max: setting.high, step: setting.step })
      ];
    case "choice":
      return /* @__PURE__ */ jsx(Choice, { ...box, choices: setting.choices });
    case "flag":
      return /* @__PURE__ */ jsx(Flag, { ...box });
    case "faces":
      return /* @__PURE__ */ jsx(
        TextBox,
        {
          ...box,
          value: value.join(", "),
          set: (text) => set((String(text).match(/[^\s,;]+/g) ?? []).map(numeric))
        }
      );
  }
}
function SettingRow(props) {
  const { tuner, setting, place, value, usual, set } = props;
  const changed = !same(value, usual);
  const revert = (event) => {
    inputOf(event).closest(".setting")?.querySelector("input, select")?.focus();
    set(usual);
    tuner.commit();
  };
  return /* @__PURE__ */ jsxs("div", { class: classes("setting", changed && "changed"), children: [
    /* @__PURE__ */ jsx("code", { children: setting.name }),
    /* @__PURE__ */ jsx("span", { class: `setting-control ${setting.kind}`, children: /* @__PURE__ */ jsx(Control, { ...props }) }),
    /* @__PURE__ */ jsx(Refusal, { tuner, place }),
    /* @__PURE__ */ jsxs("small", { children: [
      setting.source && /* @__PURE__ */ jsx("span", { class: `source ${setting.source}`, title: `Rule ${setting.rule}`, children: setting.source }),
      " ",
      setting.meaning,
      changed && /* @__PURE__ */ jsxs("button", { class: "revert", "aria-label": `Reset ${setting.name}`, onclick: revert, children: [
        /* @__PURE__ */ jsx(Icon, { name: "undo" }),
        " ",
        [usual].flat().join(", ")
      ] })
    ] })
  ] });
}
function Rules({ tuner }) {
  return tuner.setup.groups.map(({ title, settings }) => /* @__PURE__ */ jsxs("div", { role: "group", "aria-label": title, children: [
    /* @__PURE__ */ jsx("h3", { children: title }),
    settings.map((setting) => {
      const place = `rules, ${setting.name}`;
      return /* @__PURE__ */ jsx(
        SettingRow,
        {
          ...{ tuner, setting, place },
          value: tuner.design.rules[setting.name],
          usual: tuner.setup.baseline.rules[setting.name],
          set: (to) => tuner.edit({ rules: { ...tuner.design.rules, [setting.name]: to } }, place)
        }
      );
    })
  ] }));
}

// src/tuner/preview.tsx
function revealWhileTyped(preview) {
  queueMicrotask(() => {
    if (preview.parentElement?.querySelector(".written:focus-within")) reveal(preview);
  });
}
function Preview({ tuner, place, name, text }) {
  const preview = tuner.previews.at(place, name);
  if (!preview || preview.text && !text.trim()) return null;
  const { lines } = preview;
  const isStale = preview.text !== text || !tuner.previews.isCurrent;
  return /* @__PURE__ */ jsx(
    "ul",
    {
      class: classes("preview", isStale && "stale"),
      "aria-label": `What ${name} does in play`,
      "aria-busy": isStale,
      ref: onChangeOf(preview.text, revealWhileTyped),
      title: "From a real play of this text, on its own",
      children: lines.map((line, index) => /* @__PURE__ */ jsxs("li", { class: classes(!line.is_shown && "unseen"), children: [
        line.heading && line.heading !== lines[index - 1]?.heading && /* @__PURE__ */ jsx("h4", { children: line.heading }),
        /* @__PURE__ */ jsxs("span", { children: [
          line.when,
          ":"
        ] }),
        " ",
        line.does
      ] }))
    }
  );
}

// src/tuner/wording.tsx
var MOST_SHOWN = 8;
var PLACEHOLDERS = {
  card: "What else it does",
  intent: "What else it does",
  when: "always",
  trait: "When the enemy is hit, gain 1 Strength.",
  status: "With no text, it is only a count",
  house_rule: "Once a turn, you may discard a card to draw 1 card."
};
var LIST_ID = `bz-words-${Math.random().toString(36).slice(2)}`;
function typed({ tuner, place, set }, box) {
  const cursor = [...box.value.slice(0, box.selectionEnd ?? 0)].length;
  tuner.textChecks.typedAt({ place, text: box.value, cursor });
  tuner.type(place);
  set(box.value);
}
function put(box, { span, words }) {
  const [before, old] = cut(box.value, span);
  box.setRangeText(words, before.length, before.length + old.length, "end");
}
var boxNear = (event) => inputOf(event).closest(".wording")?.querySelector("textarea");
function complete(props, event, { span, words }) {
  event.preventDefault();
  const box = boxNear(event);
  const isLast = !cut(box.value, span)[2];
  put(box, { span, words: isLast ? `${words} ` : words });
  typed(props, box);
}
function picked({ tuner, value }, offers) {
  const isBegun = offers[0] && /\S$/.test(cut(value, offers[0].span)[1]);
  return offers[tuner.textChecks.chosen] ?? (isBegun ? offers[0] : void 0);
}
function pressed(props, event) {
  const { tuner, place } = props;
  const { textChecks } = tuner;
  const offers = textChecks.offersAt(place);
  const offer = picked(props, offers);
  const { key } = event;
  if (event.isComposing) return;
  if (offers.length && ["ArrowDown", "ArrowUp"].includes(key)) {
    event.preventDefault();
    const startsFrom = key === "ArrowUp" ? 0 : -1;
    const at = offer ? offers.indexOf(offer) : startsFrom;
    textChecks.chosen = (at + (key === "ArrowUp" ? offers.length - 1 : 1)) % offers.length;
  } else if (offer && !event.shiftKey && (key === "Tab" || key === "Enter" && textChecks.chosen >= 0)) {
    event.stopPropagation();
    complete(props, event, offer);
  } else if (/^(Enter|Escape|Arrow\w+|Home|End)$/.test(key) || event.ctrlKey || event.metaKey) {
    if (key === "Enter" && !event.shiftKey) event.preventDefault();
    textChecks.leave();
  } else return;
  tuner.repaint();
}
function Offers2(props) {
  const { offers } = props;
  const offer = picked(props, offers);
  const first = MOST_SHOWN * Math.floor(Math.max(0, props.tuner.textChecks.chosen) / MOST_SHOWN);
  const more = offers.length - first - MOST_SHOWN;
  return /* @__PURE__ */ jsxs(
    "div",
    {
      class: "words",
      id: LIST_ID,
      role: "listbox",
      "aria-label": "Words that can come next",
      ref: onChangeOf(props.value, reveal),
      children: [
        offers.slice(first, first + MOST_SHOWN).map((each) => /* @__PURE__ */ jsx(
          "span",
          {
            role: "option",
            id: each === offer && `${LIST_ID}-picked`,
            "aria-selected": each === offer,
            onmousedown: (event) => complete(props, event, each),
            children: each.words
          }
        )),
        /* @__PURE__ */ jsxs("small", { "aria-hidden": true, children: [
          more > 0 && `${more} more `,
          (offers.length > 1 || !offer) && /* @__PURE__ */ jsx("kbd", { children: "↓" }),
          " ",
          offer && /* @__PURE__ */ jsx("kbd", { children: "Tab" })
        ] })
      ]
    }
  );
}
function labelOf({ span, words }, { text, isAsk }) {
  if (!words) return "Leave it out";
  if (isAsk) return words.trim();
  const isAdded = !cut(text, span)[1].trim();
  return `${isAdded ? "Add" : "Write"} “${words.trim()}”`;
}
function declare(tuner, name) {
  tuner.edit({ statuses: [...tuner.design.statuses ?? [], { name }] });
}
function FixButtons(props) {
  const { tuner, fault, value, set } = props;
  const applyFix = (change) => (event) => {
    if (fault.text !== value) return;
    const box = boxNear(event);
    tuner.commit();
    box.focus();
    tuner.textChecks.leave();
    change(box);
    tuner.commit();
  };
  const button = (label, change) => /* @__PURE__ */ jsx("button", { class: "action", "data-once": true, onclick: applyFix(change), children: label });
  const buttons = fault.fixes.map(
    (fix) => button(labelOf(fix, fault), (box) => {
      put(box, fix);
      set(box.value);
    })
  );
  if (fault.undeclared)
    buttons.push(
      button(`Make “${fault.undeclared}” a status`, () => declare(tuner, fault.undeclared))
    );
  return buttons.length > 0 && /* @__PURE__ */ jsx("span", { class: "buttons", children: buttons });
}
function Underlined({ text, remark, tint }) {
  const at = remark ? text.indexOf(remark.text) : -1;
  if (!remark || at < 0) return /* @__PURE__ */ jsx("div", { class: "copy", "aria-hidden": true, children: `${text} ` });
  const [before, marked, after] = cut(text.slice(at), remark.span);
  return /* @__PURE__ */ jsxs("div", { class: "copy", "aria-hidden": true, children: [
    text.slice(0, at) + before,
    /* @__PURE__ */ jsx("mark", { class: tint, children: marked }),
    `${after} `
  ] });
}
function Wording(props) {
  const { tuner, place, home, name, label, value, changed } = props;
  const { textChecks } = tuner;
  const fault = textChecks.faultAt(place);
  const offers = textChecks.offersAt(place);
  const warnings = fault ? [] : textChecks.warningsOf(home, name, value);
  const isBuiltIn = home === "status" && Object.hasOwn(tuner.setup.builtIn, name);
  const placeholder = isBuiltIn && tuner.setup.builtIn[name] || PLACEHOLDERS[home];
  const oninput = (event) => {
    const box = inputOf(event);
    const end = box.selectionEnd ?? 0;
    if (/^[.,]$/.test(event.data ?? "") && box.value[end - 2] === " ")
      box.setRangeText("", end - 2, end - 1);
    typed(props, box);
  };
  const leave = () => {
    textChecks.leave();
    queueMicrotask(tuner.repaint);
  };
  const onfocus = () => {
    if (value) return;
    textChecks.typedAt({ place, text: "", cursor: 0 });
    queueMicrotask(() => textChecks.check().then(tuner.repaint));
  };
  return /* @__PURE__ */ jsxs("div", { class: "wording", children: [
    /* @__PURE__ */ jsxs("div", { class: "written", children: [
      /* @__PURE__ */ jsx(
        Underlined,
        {
          text: value || placeholder,
          remark: fault ?? warnings[0],
          tint: fault && !fault.isAsk ? "faulty" : "energy"
        }
      ),
      /* @__PURE__ */ jsx(
        "textarea",
        {
          class: classes(changed && "changed"),
          rows: 1,
          spellcheck: "false",
          placeholder,
          "aria-label": label,
          "aria-invalid": fault ? true : null,
          "aria-description": fault?.message,
          "aria-autocomplete": "list",
          "aria-controls": offers.length ? LIST_ID : null,
          "aria-activedescendant": picked(props, offers) && `${LIST_ID}-picked`,
          ref: syncValue(props),
          oninput,
          onkeydown: (event) => pressed(props, event),
          onfocus,
          onblur: leave,
          onclick: () => value && leave()
        }
      ),
      offers.length > 0 && /* @__PURE__ */ jsx(Offers2, { ...props, offers })
    ] }),
    fault && /* @__PURE__ */ jsxs(
      "p",
      {
        class: classes("remark", fault.isAsk ? "asking energy" : "faulty"),
        role: "alert",
        ref: onChangeOf(fault.message, reveal),
        children: [
          fault.message,
          /* @__PURE__ */ jsx(FixButtons, { ...props, fault })
        ]
      }
    ),
    warnings.map((warning) => /* @__PURE__ */ jsx("p", { class: "remark energy", role: "status", children: warning.message })),
    !fault && /* @__PURE__ */ jsx(Preview, { tuner, place, name, text: value }),
    props.beside
  ] });
}

// src/tuner/rows.tsx
var ELEMENTS = ["agni", "jal", "vayu", "prithvi", "akasha"];
var named = (entries) => (row) => entries?.find((entry) => entry.name === row.name);
var noEffects = (tuner, noun) => Object.fromEntries(Object.keys(tuner.setup.effects[noun]).map((name) => [name, 0]));
function Cell({ column, ...box }) {
  if (column === "element") return /* @__PURE__ */ jsx(Choice, { ...box, choices: ELEMENTS });
  if (column === "fixed") return /* @__PURE__ */ jsx(Flag, { ...box });
  return column === "name" ? /* @__PURE__ */ jsx(TextBox, { ...box }) : /* @__PURE__ */ jsx(NumberBox, { ...box });
}
function Rows({
  tuner,
  place: list,
  home,
  rows = [],
  usual,
  added,
  set,
  beside,
  beneath
}) {
  const { effects, defaults } = tuner.setup;
  const labels = home === "card" || home === "intent" ? effects[home] : {};
  const columns = Object.keys(added).filter((key) => key !== "does");
  const noun = home.replace("_", " ");
  const entry = (row, index) => {
    const called = `${noun} ${index + 1}, ${row.name}`;
    const box = (key) => {
      const place = `${entryOf(list, index)}, ${key}`;
      return {
        tuner,
        place,
        label: `${key === "does" ? "text" : key} of ${called}`,
        value: row[key] ?? defaults.optional[key] ?? 0,
        changed: row[key] !== usual(row, index)?.[key],
        set: (value) => set(rows.with(index, { ...row, [key]: value }), place)
      };
    };
    return [
      /* @__PURE__ */ jsxs("tr", { class: "cells", children: [
        columns.map((column) => /* @__PURE__ */ jsx("td", { children: /* @__PURE__ */ jsx(Cell, { ...box(column), column }) })),
        /* @__PURE__ */ jsx("td", { children: /* @__PURE__ */ jsx(
          "button",
          {
            class: "remove",
            "data-once": true,
            "aria-label": `Remove ${called}`,
            onclick: () => set(rows.toSpliced(index, 1)),
            children: /* @__PURE__ */ jsx(Icon, { name: "close" })
          }
        ) })
      ] }),
      /* @__PURE__ */ jsx("tr", { class: "under", children: /* @__PURE__ */ jsxs("td", { colspan: columns.length + 1, children: [
        /* @__PURE__ */ jsx(Refusal, { tuner, place: entryOf(list, index) }),
        /* @__PURE__ */ jsx(
          Wording,
          {
            ...box("does"),
            home,
            name: String(row.name),
            value: String(row.does ?? ""),
            beside: beside?.(box)
          }
        ),
        beneath?.(box, row)
      ] }) })
    ];
  };
  const add = () => {
    tuner.focusNext = `${entryOf(list, rows.length)}, name`;
    set([...rows, added]);
  };
  return [
    rows.length > 0 && /* @__PURE__ */ jsxs("table", { class: "entries", children: [
      /* @__PURE__ */ jsxs("tr", { children: [
        columns.map((column) => /* @__PURE__ */ jsx("th", { scope: "col", class: column, title: column, children: hasIcon(column) ? /* @__PURE__ */ jsx(Icon, { name: column, label: column }) : labels[column] ?? column })),
        /* @__PURE__ */ jsx("td", {})
      ] }),
      rows.map(entry)
    ] }),
    /* @__PURE__ */ jsxs(Button, { class: "action", "data-once": true, act: add, children: [
      "Add ",
      noun
    ] })
  ];
}

// src/tuner/enemy.tsx
var ORDERS = ["loop", "random"];
var FIRST_DAMAGE = 6;
function Repeats(box) {
  const value = box.value === true ? "" : box.value === false ? 1 : box.value;
  const set = (times) => box.set(times === "" ? true : times === 1 ? false : times);
  return /* @__PURE__ */ jsx(NumberBox, { ...box, value, set, min: 1, placeholder: "any" });
}
function pattern(box, intent, isRandom) {
  const when = String(intent.when ?? "");
  return /* @__PURE__ */ jsxs("div", { class: "pattern", children: [
    /* @__PURE__ */ jsx("span", { "aria-hidden": true, children: "when" }),
    /* @__PURE__ */ jsx(Wording, { ...box("when"), home: "when", name: String(intent.name), value: when }),
    /* @__PURE__ */ jsxs("label", { title: "Picked ahead of the others the first time that it can be, and never again", children: [
      /* @__PURE__ */ jsx(Flag, { ...box("once") }),
      " once"
    ] }),
    (isRandom || "repeats" in intent) && /* @__PURE__ */ jsxs("label", { title: "The most times running that it is picked", children: [
      "in a row ",
      /* @__PURE__ */ jsx(Repeats, { ...box("repeats") })
    ] }),
    (isRandom || "weight" in intent) && /* @__PURE__ */ jsxs("label", { title: "How likely it is, against the others", children: [
      "weight ",
      /* @__PURE__ */ jsx(NumberBox, { ...box("weight"), min: 1 })
    ] })
  ] });
}
function Enemy({ tuner }) {
  const { enemy } = tuner.design;
  const usual = tuner.setup.baseline.enemy;
  const set = (changes, place) => tuner.edit({ enemy: { ...tuner.design.enemy, ...changes } }, place);
  const box = (key) => ({
    tuner,
    place: `enemy, ${key}`,
    value: enemy[key] ?? tuner.setup.defaults.optional[key],
    set: (value) => set({ [key]: value }, `enemy, ${key}`)
  });
  const setting = (key) => /* @__PURE__ */ jsx(SettingRow, { ...box(key), setting: tuner.setup.enemy[key], usual: usual[key] });
  const usualIntent = (row, index) => enemy.intents.length === usual.intents.length ? usual.intents[index] : usual.intents.find((intent) => same(intent, row)) ?? named(usual.intents)(row);
  const strike = { name: "Strike", ...noEffects(tuner, "intent") };
  const startAfresh = () => {
    tuner.focusNext = "enemy, name";
    const intents = [{ ...strike, damage: FIRST_DAMAGE }];
    tuner.edit({ enemy: { name: "New enemy", hp: usual.hp, growth: 0, intents } });
  };
  return [
    /* @__PURE__ */ jsxs("div", { class: "heading", children: [
      /* @__PURE__ */ jsx(TextBox, { ...box("name"), label: "Name of the enemy" }),
      /* @__PURE__ */ jsx(Button, { "data-once": true, title: "Start again, from one intent", act: startAfresh, children: "New enemy" })
    ] }),
    /* @__PURE__ */ jsx(Refusal, { tuner, place: "enemy, name" }),
    setting("hp"),
    setting("growth"),
    /* @__PURE__ */ jsxs("div", { class: "heading", children: [
      /* @__PURE__ */ jsx("h3", { children: "Intents" }),
      /* @__PURE__ */ jsxs("label", { children: [
        "order ",
        /* @__PURE__ */ jsx(Choice, { ...box("order"), label: "order of the intents", choices: ORDERS })
      ] })
    ] }),
    /* @__PURE__ */ jsx(
      Rows,
      {
        tuner,
        place: "enemy, intents",
        home: "intent",
        rows: enemy.intents,
        usual: usualIntent,
        added: strike,
        set: (intents, place) => set({ intents }, place),
        beneath: (box2, intent) => pattern(box2, intent, enemy.order === "random")
      }
    ),
    /* @__PURE__ */ jsx("h3", { children: "Traits" }),
    /* @__PURE__ */ jsx(
      Rows,
      {
        tuner,
        place: "enemy, traits",
        home: "trait",
        rows: enemy.traits,
        usual: named(usual.traits),
        added: { name: freshName("Trait", enemy.traits), does: "After the enemy acts, heal 1." },
        set: (traits, place) => set({ traits }, place)
      }
    )
  ];
}

// src/tuner/expansion.tsx
var KINDS = {
  deck: { title: "Decks, in place of your cards", verb: "Use" },
  enemy: { title: "Enemies, in place of yours", verb: "Use" },
  relic: { title: "Relics, as house rules", verb: "Add" },
  card: { title: "Cards", verb: "Add" }
};
function isIn({ cards, house_rules }, { kind, name }) {
  if (kind === "card") return namesOf(cards.filter((card) => card.copies)).includes(name);
  return kind === "relic" && namesOf(house_rules).includes(name);
}
function Expansion({ tuner }) {
  if (!tuner.parts.length) return /* @__PURE__ */ jsx("p", { class: "nothing", children: "Reading the expansions…" });
  return Object.entries(KINDS).map(([kind, { title, verb }]) => /* @__PURE__ */ jsxs("div", { role: "group", "aria-label": title, children: [
    /* @__PURE__ */ jsx("h3", { children: title }),
    tuner.parts.filter((part) => part.kind === kind).map((part) => {
      const isAdded = isIn(tuner.design, part);
      return /* @__PURE__ */ jsxs("div", { class: "part", children: [
        /* @__PURE__ */ jsxs("p", { children: [
          /* @__PURE__ */ jsx("b", { children: part.name }),
          " ",
          part.description
        ] }),
        /* @__PURE__ */ jsx(
          Button,
          {
            "data-once": true,
            "aria-label": `${isAdded ? "Added" : verb} ${part.name}`,
            "aria-disabled": isAdded,
            act: () => isAdded || tuner.addPart(part.name),
            children: isAdded ? "Added" : verb
          }
        )
      ] });
    })
  ] }));
}

// src/tuner/figures.tsx
var NONE = [];
function Rate({ label, side }) {
  const { value, low, high, is_rough: isRough } = side.win;
  const [rate, ...interval] = side.rate.split(" ");
  return /* @__PURE__ */ jsxs("div", { class: classes("rate", isRough && "rough"), "data-rate": label, children: [
    /* @__PURE__ */ jsx("span", { children: label }),
    /* @__PURE__ */ jsxs("span", { children: [
      /* @__PURE__ */ jsx("b", { children: rate }),
      " ",
      /* @__PURE__ */ jsx("small", { children: interval.join(" ") })
    ] }),
    /* @__PURE__ */ jsxs("span", { class: "scale", "aria-hidden": true, children: [
      /* @__PURE__ */ jsx("i", { style: `width:${100 * value}%` }),
      !isRough && /* @__PURE__ */ jsx("u", { style: `left:${100 * low}%;width:${100 * (high - low)}%` })
    ] }),
    /* @__PURE__ */ jsxs("span", { children: [
      side.turns,
      " turns"
    ] })
  ] });
}
function SecondPlayer({ bot, other }) {
  return /* @__PURE__ */ jsxs("p", { class: "second", children: [
    /* @__PURE__ */ jsx("b", { children: bot }),
    " ",
    other ? other.found : /* @__PURE__ */ jsx("i", { class: "learning", children: "plays next…" })
  ] });
}
function Difference({ isRough, isFinal, changes, difference }) {
  const said = changes.length ? difference : "Move any control to see what it does.";
  return /* @__PURE__ */ jsx("p", { class: "difference", role: isFinal ? "status" : null, children: isRough ? /* @__PURE__ */ jsx("i", { class: "learning", children: "Rough, until the learner has learnt this design…" }) : said });
}
function Figures({ tuner }) {
  const { comparison, setup } = tuner;
  if (!comparison)
    return /* @__PURE__ */ jsx("div", { class: "figures waiting", role: "status", children: tuner.problem ? "There is no estimate of this design." : "Loading the simulator. The first time, it compiles, which takes a little while." });
  const { baseline, tuned, fights, revision, bot, isFinal, isRough } = comparison;
  const turns = [...baseline.rows, ...tuned.rows].filter((row) => row.measure !== "length");
  const lastTurn = Math.max(...turns.map((row) => row.turn));
  return /* @__PURE__ */ jsxs(
    "div",
    {
      class: classes("figures", tuner.isStale && "stale"),
      "data-fights": fights,
      "data-bot": bot,
      "data-rough": String(isRough),
      "data-revision": revision,
      children: [
        /* @__PURE__ */ jsxs("div", { class: "rates", children: [
          /* @__PURE__ */ jsxs("h3", { children: [
            "Win rate ",
            /* @__PURE__ */ jsxs("small", { children: [
              "played by ",
              bot
            ] }),
            comparison.other?.agreed === false && /* @__PURE__ */ jsx("strong", { children: "It depends on the player." })
          ] }),
          /* @__PURE__ */ jsx(Rate, { label: "Baseline", side: baseline }),
          /* @__PURE__ */ jsx(Rate, { label: "Tuned", side: tuned }),
          /* @__PURE__ */ jsx(Difference, { ...comparison }),
          setup.second && /* @__PURE__ */ jsx(SecondPlayer, { bot: setup.second, other: comparison.other }),
          setup.variant && /* @__PURE__ */ jsxs("p", { class: "nothing", children: [
            "The baseline differs from the default: ",
            setup.variant,
            "."
          ] }),
          /* @__PURE__ */ jsx("p", { class: "nothing method", children: isRough ? `≈ marks a rough figure: ${fights} fights, with no interval. It may rise as the learner adapts.` : `${fights.toLocaleString("en")} fights a side${isFinal ? "" : " so far"}, on the same dice. Intervals are 95%. ${comparison.timeouts} ${comparison.caveats}` })
        ] }),
        /* @__PURE__ */ jsx("div", { class: "four-charts", children: setup.charts.map(
          ({ title, series, spec }) => tuner.plots.figure({
            title,
            legend: series.length > 1 ? series.map((each) => ({ ...each, mark: "bar" })) : [],
            spec,
            datasets: {
              bands: tuned.rows,
              baseline: comparison.changes.length ? baseline.rows : NONE
            },
            signals: { lastTurn },
            revision
          })
        ) }),
        /* @__PURE__ */ jsx("p", { class: "nothing key", children: "By turn: the mean and the middle 80% of the fights still going. Dashes are the baseline." })
      ]
    }
  );
}

// src/tuner/lists.tsx
function Cards({ tuner }) {
  const { cards } = tuner.design;
  const name = freshName("Card", cards);
  return /* @__PURE__ */ jsx(
    Rows,
    {
      tuner,
      place: "cards",
      home: "card",
      rows: cards,
      usual: named(tuner.setup.baseline.cards),
      added: { name, element: "agni", copies: 1, ...noEffects(tuner, "card") },
      set: (cards2, place) => tuner.edit({ cards: cards2 }, place),
      beside: (box) => /* @__PURE__ */ jsx(TextBox, { ...box("tags"), class: "tags", placeholder: "tags", title: "Such as: Attack, Skill" })
    }
  );
}
function Statuses({ tuner }) {
  const { statuses = [] } = tuner.design;
  const declared = namesOf(statuses).map((name) => name.trim().toLowerCase());
  const builtIn = Object.entries(tuner.setup.builtIn).filter(
    ([name]) => !declared.includes(name.toLowerCase())
  );
  const redefine = (name, does) => {
    tuner.focusNext = `${entryOf("statuses", statuses.length)}, does`;
    tuner.edit({ statuses: [...statuses, { name, does }] });
  };
  return [
    /* @__PURE__ */ jsx("p", { class: "nothing", children: "A status is a number on each fighter. Its text is live for one that has 1 or more. A fixed one cannot be handed to the other fighter." }),
    /* @__PURE__ */ jsx(
      Rows,
      {
        tuner,
        place: "statuses",
        home: "status",
        rows: statuses,
        usual: named(tuner.setup.baseline.statuses),
        added: { name: freshName("Status", statuses), fixed: false },
        set: (statuses2, place) => tuner.edit({ statuses: statuses2 }, place)
      }
    ),
    builtIn.length > 0 && /* @__PURE__ */ jsx("h3", { children: "Always known" }),
    builtIn.map(([name, does]) => /* @__PURE__ */ jsxs("div", { class: "part", children: [
      /* @__PURE__ */ jsxs("p", { children: [
        /* @__PURE__ */ jsx("b", { children: name }),
        " ",
        does
      ] }),
      /* @__PURE__ */ jsx(Button, { "data-once": true, "aria-label": `Rewrite ${name}`, act: () => redefine(name, does), children: "Rewrite" })
    ] }, name))
  ];
}
function HouseRules({ tuner }) {
  const rules = tuner.design.house_rules;
  return [
    /* @__PURE__ */ jsx("p", { class: "nothing", children: "A house rule is a relic, a new verb or a new move. Its text is always live. It starts with a trigger or with “Once a turn, you may”, or it is a modifier." }),
    /* @__PURE__ */ jsx(
      Rows,
      {
        tuner,
        place: "house_rules",
        home: "house_rule",
        rows: rules,
        usual: named(tuner.setup.baseline.house_rules),
        added: { name: freshName("Rule", rules), does: "At the start of the fight, gain 3 Block." },
        set: (house_rules, place) => tuner.edit({ house_rules }, place)
      }
    )
  ];
}

// src/tuner/main.tsx
var EDITORS = { Rules, Cards, Enemy, Statuses, "House rules": HouseRules, Expansion };
var LIST_PLACES = [...Object.values(TABS), "enemy, intents", "enemy, traits"];
function TabButton({ tuner, tab }) {
  const isHere = (place) => isWithin(place, TABS[tab]);
  const hasError = isHere(tuner.fault?.place ?? "") || tuner.textChecks.placesWithFaults.some(isHere);
  const hasWarning = tuner.textChecks.placesWithWarnings.some(isHere);
  return /* @__PURE__ */ jsxs("button", { class: "tab", "aria-pressed": tab === tuner.tab, onclick: () => tuner.show(tab), children: [
    tab,
    (hasError || hasWarning) && /* @__PURE__ */ jsx(
      "b",
      {
        class: classes("mark", !hasError && "doubtful"),
        role: "img",
        "aria-label": hasError ? "has an error" : "has a warning",
        children: "!"
      }
    )
  ] });
}
function Controls({ tuner }) {
  const Editor = EDITORS[tuner.tab];
  const place = tuner.fault?.place ?? "";
  const isShown = (place2) => [TABS[tuner.tab], "name"].some((at) => isWithin(place2, at));
  const isAtControl = place ? isShown(place) : tuner.textChecks.faults.some((at) => isShown(at.place));
  return /* @__PURE__ */ jsxs("div", { class: "controls", children: [
    /* @__PURE__ */ jsx("div", { class: "tabs", children: Object.keys(TABS).map((tab) => /* @__PURE__ */ jsx(TabButton, { tuner, tab })) }),
    tuner.fault && (!isAtControl || LIST_PLACES.includes(place)) && /* @__PURE__ */ jsx(Problem, { children: tuner.fault.message }),
    tuner.tuned.cautions.map((caution) => /* @__PURE__ */ jsx("p", { class: "caution", role: "status", children: caution })),
    /* @__PURE__ */ jsx("div", { class: "editor", children: /* @__PURE__ */ jsx(Editor, { tuner }) }, tuner.tab),
    tuner.tab === "Expansion" && /* @__PURE__ */ jsx(Notice, { tuner, by: "expansion" })
  ] });
}
function Record({ tuner }) {
  const { hypothesis, verdict } = tuner.work;
  return [
    tuner.isVerdictOld && /* @__PURE__ */ jsxs("p", { class: "caution buttons", children: [
      /* @__PURE__ */ jsx("span", { role: "status", children: "You wrote this verdict for another result." }),
      /* @__PURE__ */ jsx(Button, { "data-once": true, act: () => tuner.writeVerdict(verdict), children: "It holds for this one" }),
      /* @__PURE__ */ jsx(Button, { "data-once": true, act: () => tuner.writeVerdict(""), children: "Clear the verdict" })
    ] }),
    /* @__PURE__ */ jsxs("div", { class: "record", children: [
      /* @__PURE__ */ jsxs("label", { children: [
        "Hypothesis",
        /* @__PURE__ */ jsx(
          "input",
          {
            value: hypothesis,
            placeholder: "What did you expect?",
            oninput: (event) => tuner.write({ hypothesis: inputOf(event).value }, "hypothesis")
          }
        )
      ] }),
      /* @__PURE__ */ jsxs("label", { children: [
        "Verdict",
        /* @__PURE__ */ jsx(
          "input",
          {
            value: verdict,
            placeholder: "What will you do?",
            oninput: (event) => tuner.writeVerdict(inputOf(event).value, "verdict")
          }
        )
      ] }),
      /* @__PURE__ */ jsx(
        Button,
        {
          class: "action primary",
          "data-once": true,
          "aria-disabled": tuner.isVerdictOld,
          act: () => tuner.record(),
          children: "Record in the journal"
        }
      )
    ] }),
    /* @__PURE__ */ jsx(Notice, { tuner, by: "record" })
  ];
}
function Tuner(tuner) {
  const onKey = (event) => {
    const key = event.key.toLowerCase();
    if (key === "enter") tuner.commit();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    event.preventDefault();
    tuner.undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  const commit = () => queueMicrotask(() => tuner.commit());
  return /* @__PURE__ */ jsxs(Root, { class: "tuner", "aria-label": "Tuner", tabindex: -1, onKey, onfocusout: commit, children: [
    /* @__PURE__ */ jsx(Header, { tuner }),
    /* @__PURE__ */ jsx(Problem, { children: tuner.problem }),
    tuner.notice?.text !== tuner.problem && /* @__PURE__ */ jsx(Notice, { tuner, by: "header" }),
    /* @__PURE__ */ jsx(Offers, { tuner }),
    /* @__PURE__ */ jsx(Balance, { tuner }),
    /* @__PURE__ */ jsxs("div", { class: "halves", children: [
      /* @__PURE__ */ jsx(Controls, { tuner }),
      /* @__PURE__ */ jsx(Figures, { tuner })
    ] }),
    /* @__PURE__ */ jsx(Record, { tuner })
  ] });
}
var main_default = widget(Controller, Tuner);
export {
  main_default as default
};
