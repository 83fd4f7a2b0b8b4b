// src/common/page.ts
function download(name, text, type = "application/json") {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 1e4);
}
function keepFromNotebook(event) {
  event.stopPropagation();
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  document.body.dispatchEvent(new KeyboardEvent(event.type, event));
}
function messageOf(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}

// src/common/stage.ts
function staged(el, model, link, host) {
  const [own, stage] = [document.createElement("div"), document.createElement("div")];
  el.classList.add("bz-host");
  el.append(own, stage);
  let showing = new AbortController();
  async function show(isNew) {
    showing.abort();
    const { signal } = showing = new AbortController();
    stage.replaceChildren();
    for (const board of model.get("_stage")) {
      const place = stage.appendChild(document.createElement("div"));
      place.className = "bz-staged";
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
  link.listen("change:_stage", () => void show(true));
  void show(false);
  return [own, () => showing.abort()];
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
function classes(...names) {
  return names.filter(Boolean).join(" ");
}

// src/common/kept.ts
var Kept = class {
  constructor(prefix) {
    this.prefix = prefix;
    try {
      for (const [key, text] of Object.entries(localStorage))
        if (key.startsWith(prefix)) this.held.set(key.slice(prefix.length), JSON.parse(text));
    } catch {
    }
  }
  prefix;
  held = /* @__PURE__ */ new Map();
  get ids() {
    return [...this.held.keys()];
  }
  get(id) {
    return this.held.get(id);
  }
  set(id, value) {
    if (value) this.held.set(id, value);
    else this.held.delete(id);
    try {
      if (value) localStorage.setItem(this.prefix + id, JSON.stringify(value));
      else localStorage.removeItem(this.prefix + id);
    } catch {
    }
  }
};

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

// src/tuner/controller.ts
var Controller = class {
  constructor(model, repaint) {
    this.model = model;
    this.repaint = repaint;
    this.link = new Link(model, repaint);
    this.frame = model.get("_frame");
    this.design = model.get("_draft").design;
    const left = this.kept.get(this.frame.key);
    if (JSON.stringify(left) !== JSON.stringify(this.work)) this.left = left;
    this.link.listen("change:_estimate", repaint);
    this.link.listen("change:_draft", () => {
      if (!this.sending) this.update({ design: model.get("_draft").design, refusal: "" });
    });
    void this.ask("start");
  }
  model;
  repaint;
  link;
  plots = new Plots((command) => this.link.ask(command));
  frame;
  /** What the controls show. It may be ahead of the kernel's design, or refused by it. */
  design;
  tab = "Rules";
  hypothesis = "";
  verdict = "";
  refusal = "";
  error = "";
  notice = "";
  /** What an earlier tuner of the same designs was left with, until it is resumed or declined. */
  left;
  kept = new Kept("braziers-tuner:");
  sending = false;
  recording = false;
  reaches = /* @__PURE__ */ new Map();
  get work() {
    return { design: this.design, hypothesis: this.hypothesis, verdict: this.verdict };
  }
  get finding() {
    const estimate = this.model.get("_estimate");
    return "fights" in estimate ? estimate : null;
  }
  get problem() {
    const estimate = this.model.get("_estimate");
    return this.link.trouble || this.refusal || this.error || "problem" in estimate && estimate.problem || "";
  }
  /** Whether the figures on show belong to some other design than the controls do. */
  get isStale() {
    return this.sending || this.refusal !== "" || this.finding?.revision !== this.model.get("_draft").revision;
  }
  /** A slider stretches to a value typed past its end, and stays so while it is dragged back. */
  reach(dial, value) {
    const typed = Number(value) <= dial.high ? Number(value) : 0;
    const reach = Math.max(this.reaches.get(dial.name) ?? dial.reach, typed);
    this.reaches.set(dial.name, reach);
    return reach;
  }
  update(changes) {
    Object.assign(this, changes);
    this.repaint();
  }
  /** A change that the user made, and would be sorry to lose. */
  write(changes) {
    this.update(changes);
    this.kept.set(this.frame.key, this.work);
  }
  resume({ design, ...words }) {
    this.update({ ...words, left: void 0 });
    void this.edit(design);
  }
  decline() {
    this.kept.set(this.frame.key, null);
    this.update({ left: void 0 });
  }
  async download() {
    const text = await this.ask("file");
    if (text) download(`${this.design.name}.toml`, text, "application/toml");
  }
  /** A drag makes many edits. One is on its way at a time, and then the newest follows. */
  async edit(changes) {
    const wasSending = this.sending;
    this.sending = true;
    this.write({ design: { ...this.design, ...changes }, notice: "", error: "" });
    if (wasSending) return;
    for (let sent; sent !== this.design; ) {
      const { rules, cards, enemy } = sent = this.design;
      this.refusal = await this.link.ask("tune", { rules, cards, enemy }).then(() => "", messageOf);
    }
    this.sending = false;
    this.repaint();
  }
  async ask(command, args = {}) {
    try {
      return await this.link.ask(command, args);
    } catch (failure) {
      this.update({ error: messageOf(failure) });
      return void 0;
    }
  }
  async record() {
    if (this.recording) return;
    this.recording = true;
    const { hypothesis, verdict: verdict2 } = this;
    const notice = await this.ask("record", { hypothesis, verdict: verdict2 });
    this.recording = false;
    if (notice) this.write({ notice, hypothesis: "", verdict: "", error: "" });
  }
};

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
  close: "M5 5l14 14M19 5 5 19"
};
var PATHS = { ...FILLED, ...STROKED };
function Shape({ name, transform }) {
  return /* @__PURE__ */ h("path", { class: name in FILLED ? "filled" : "stroked", d: PATHS[name], transform });
}
function Icon({ name, label }) {
  return /* @__PURE__ */ h(
    "svg",
    {
      class: `icon icon-${name}`,
      viewBox: "0 0 24 24",
      role: label && "img",
      "aria-label": label,
      "aria-hidden": label ? null : true
    },
    /* @__PURE__ */ h(Shape, { name })
  );
}

// src/tuner/editors.tsx
var ELEMENTS = ["agni", "jal", "vayu", "prithvi", "akasha"];
var field = (event) => event.target;
var numeric = (text) => text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
function NumberBox({ label, value, set, changed, ...rest }) {
  const onchange = (event) => set(numeric(field(event).value));
  return /* @__PURE__ */ h(
    "input",
    {
      type: "number",
      min: 0,
      "aria-label": label,
      class: changed && "changed",
      value,
      onchange,
      ...rest
    }
  );
}
function TextBox({ label, value, set, changed }) {
  const onchange = (event) => set(field(event).value);
  return /* @__PURE__ */ h("input", { "aria-label": label, class: changed && "changed", value, onchange });
}
function Choice({ label, value, set, changed, choices }) {
  return /* @__PURE__ */ h(
    "select",
    {
      "aria-label": label,
      class: changed && "changed",
      value,
      onchange: (event) => set(field(event).value)
    },
    choices.map((choice) => /* @__PURE__ */ h("option", null, choice))
  );
}
function control(tuner, dial, value, set) {
  const { name } = dial;
  switch (dial.kind) {
    case "number":
      return [
        /* @__PURE__ */ h(
          "input",
          {
            type: "range",
            "aria-label": `${name} slider`,
            min: dial.low,
            max: tuner.reach(dial, value),
            step: dial.step,
            value,
            oninput: (event) => set(field(event).valueAsNumber)
          }
        ),
        /* @__PURE__ */ h(
          NumberBox,
          {
            label: name,
            value,
            set,
            min: dial.low,
            max: dial.high,
            step: dial.step
          }
        )
      ];
    case "choice":
      return /* @__PURE__ */ h(Choice, { label: name, value, set, choices: dial.choices });
    case "flag":
      return /* @__PURE__ */ h(
        "input",
        {
          type: "checkbox",
          "aria-label": name,
          checked: value,
          onchange: (event) => set(field(event).checked)
        }
      );
    case "faces":
      return /* @__PURE__ */ h(
        TextBox,
        {
          label: name,
          value: value.join(", "),
          set: (text) => set(
            String(text).split(/[\s,;]+/).filter(Boolean).map(numeric)
          )
        }
      );
  }
}
function Rules({ tuner }) {
  const { rules } = tuner.design;
  return tuner.frame.groups.map(({ title, dials }) => /* @__PURE__ */ h("div", { role: "group", "aria-label": title }, /* @__PURE__ */ h("h3", null, title), dials.map((dial) => {
    const [value, usual] = [rules[dial.name], tuner.frame.baseline.rules[dial.name]];
    const set = (to) => void tuner.edit({ rules: { ...tuner.design.rules, [dial.name]: to } });
    const changed = String(value) !== String(usual);
    return /* @__PURE__ */ h("div", { class: classes("dial", changed && "changed") }, /* @__PURE__ */ h("code", null, dial.name), /* @__PURE__ */ h("span", { class: `dial-control ${dial.kind}` }, control(tuner, dial, value, set)), /* @__PURE__ */ h("small", null, /* @__PURE__ */ h("span", { class: `source ${dial.source}`, title: `Rule ${dial.rule}` }, dial.source), " ", dial.meaning, changed && /* @__PURE__ */ h(
      "button",
      {
        type: "button",
        class: "revert",
        "aria-label": `Reset ${dial.name}`,
        onclick: () => set(usual)
      },
      /* @__PURE__ */ h(Icon, { name: "undo" }),
      " ",
      [usual].flat().join(", ")
    )));
  })));
}
function Rows({ noun, rows, usual, blank, set }) {
  const columns = Object.keys(blank);
  const cell = (row, index, column) => {
    const box = {
      label: `${column} of ${noun} ${index + 1}, ${row.name}`,
      value: row[column],
      changed: row[column] !== usual(row, index)?.[column],
      set: (value) => set(rows.with(index, { ...row, [column]: value }))
    };
    if (column === "element") return /* @__PURE__ */ h(Choice, { ...box, choices: ELEMENTS });
    return column === "name" ? /* @__PURE__ */ h(TextBox, { ...box }) : /* @__PURE__ */ h(NumberBox, { ...box });
  };
  const heading = (column) => ["name", "element", "copies"].includes(column) ? column : /* @__PURE__ */ h(Icon, { name: column, label: column });
  return [
    /* @__PURE__ */ h("table", { class: "entries" }, /* @__PURE__ */ h("tr", null, columns.map((column) => /* @__PURE__ */ h("th", { scope: "col", class: column, title: column }, heading(column))), /* @__PURE__ */ h("td", null)), rows.map((row, index) => /* @__PURE__ */ h("tr", null, columns.map((column) => /* @__PURE__ */ h("td", null, cell(row, index, column))), /* @__PURE__ */ h("td", null, /* @__PURE__ */ h(
      "button",
      {
        type: "button",
        class: "remove",
        "aria-label": `Remove ${noun} ${index + 1}, ${row.name}`,
        onclick: () => set(rows.toSpliced(index, 1))
      },
      /* @__PURE__ */ h(Icon, { name: "close" })
    ))))),
    /* @__PURE__ */ h("button", { type: "button", class: "action", onclick: () => set([...rows, blank]) }, "Add ", noun)
  ];
}
function Cards({ tuner }) {
  const { cards } = tuner.design;
  let number = cards.length + 1;
  while (cards.some((card) => card.name === `Card ${number}`)) number++;
  return /* @__PURE__ */ h(
    Rows,
    {
      noun: "card",
      rows: cards,
      usual: ({ name }) => tuner.frame.baseline.cards.find((card) => card.name === name),
      blank: {
        name: `Card ${number}`,
        element: "agni",
        copies: 1,
        damage: 0,
        block: 0,
        weak: 0,
        draw: 0
      },
      set: (cards2) => void tuner.edit({ cards: cards2 })
    }
  );
}
function Enemy({ tuner }) {
  const [{ enemy }, usual] = [tuner.design, tuner.frame.baseline.enemy];
  const set = (changes) => void tuner.edit({ enemy: { ...tuner.design.enemy, ...changes } });
  const dial = (key, meaning, low, high) => {
    const reach = Math.min(high, Math.max(10, 3 * Number(usual[key])));
    const name = `enemy_${key}`;
    const kind = {
      name,
      meaning,
      source: "",
      rule: "",
      kind: "number",
      low,
      high,
      reach,
      step: 1
    };
    return /* @__PURE__ */ h("div", { class: classes("dial", enemy[key] !== usual[key] && "changed") }, /* @__PURE__ */ h("code", null, name), /* @__PURE__ */ h("span", { class: "dial-control" }, control(tuner, kind, enemy[key], (value) => set({ [key]: value }))), /* @__PURE__ */ h("small", null, meaning));
  };
  return [
    /* @__PURE__ */ h("h3", null, enemy.name),
    dial("hp", "Its starting HP", 1, 99999),
    dial("growth", "Added to each attack for every loop of intents completed", 0, 999),
    /* @__PURE__ */ h("h3", null, "Intents, in order"),
    /* @__PURE__ */ h(
      Rows,
      {
        noun: "intent",
        rows: enemy.intents,
        usual: (_, index) => usual.intents[index],
        blank: { name: "Strike", damage: 0, block: 0, weak: 0 },
        set: (intents) => set({ intents })
      }
    )
  ];
}

// src/common/words.ts
function percent(chance) {
  if (chance > 0 && chance < 5e-3) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}
function points(change, decimals = 0) {
  const size = Math.abs(change * 100).toFixed(decimals);
  return `${Number(size) === 0 ? "" : change < 0 ? "−" : "+"}${size}`;
}

// src/tuner/figures.tsx
var NONE = [];
var tenths = (share, round = Math.round) => (round(Number((1e3 * share).toFixed(6))) / 10).toFixed(1);
function Rate({ label, side }) {
  const { value, low, high } = side.win;
  return /* @__PURE__ */ h("div", { class: "rate", "data-rate": label }, /* @__PURE__ */ h("span", null, label), /* @__PURE__ */ h("span", null, /* @__PURE__ */ h("b", null, tenths(value), "%"), " ", /* @__PURE__ */ h("small", null, `(${tenths(low, Math.floor)}–${tenths(high, Math.ceil)})`)), /* @__PURE__ */ h("span", { class: "scale", "aria-hidden": true }, /* @__PURE__ */ h("i", { style: `width:${100 * value}%` }), /* @__PURE__ */ h("u", { style: `left:${100 * low}%;width:${100 * (high - low)}%` })), /* @__PURE__ */ h("span", null, side.turns.toFixed(2), " turns"));
}
function verdict({ changes, difference: { value, low, high } }) {
  if (!changes.length) return "Move any control to see what it does.";
  const decimals = Math.min(Math.abs(low), Math.abs(high)) < 5e-4 ? 2 : 1;
  const steps = 100 * 10 ** decimals;
  const ends = [Math.floor(low * steps), Math.ceil(high * steps)];
  const interval = ends.map((end) => points(end / steps, decimals)).join(" to ");
  if (low <= 0 && high >= 0) return `No detectable change in win rate (${interval} points).`;
  return [/* @__PURE__ */ h("b", null, points(value, decimals), " points"), ` of win rate (${interval}).`];
}
function Figures({ tuner }) {
  const { finding, frame } = tuner;
  if (!finding)
    return /* @__PURE__ */ h("div", { class: "figures waiting", role: "status" }, tuner.problem ? "There is no estimate of this design." : "Loading the simulator. The first time, it compiles, which takes a little while.");
  const { baseline, tuned, fights, revision } = finding;
  const turns = [...baseline.rows, ...tuned.rows].filter((row) => row.measure !== "length");
  const lastTurn = Math.max(...turns.map((row) => row.turn));
  return /* @__PURE__ */ h(
    "div",
    {
      class: classes("figures", tuner.isStale && "stale"),
      "data-fights": fights,
      "data-revision": revision
    },
    /* @__PURE__ */ h("div", { class: "rates" }, /* @__PURE__ */ h("h3", null, "Win rate"), /* @__PURE__ */ h(Rate, { label: "Baseline", side: baseline }), /* @__PURE__ */ h(Rate, { label: "Tuned", side: tuned }), /* @__PURE__ */ h("p", { class: "difference", role: fights === frame.most ? "status" : null }, verdict(finding)), /* @__PURE__ */ h("p", { class: "nothing" }, fights.toLocaleString("en"), " fights a side", fights < frame.most && " so far", ", on the same dice, played by ", frame.bot, ". Intervals are 95%.", baseline.timeouts + tuned.timeouts > 0 && ` Timed out: ${percent(baseline.timeouts)} baseline, ${percent(tuned.timeouts)} tuned.`)),
    /* @__PURE__ */ h("div", { class: "quartet" }, frame.charts.map(
      ({ title, series, spec }) => tuner.plots.figure({
        title,
        legend: series.length > 1 ? series.map((each) => ({ ...each, mark: "bar" })) : [],
        spec,
        datasets: {
          bands: tuned.rows,
          baseline: finding.changes.length ? baseline.rows : NONE
        },
        signals: { lastTurn },
        revision
      })
    )),
    /* @__PURE__ */ h("p", { class: "nothing key" }, "By turn: the mean and the middle 80% of the fights still going. Dashes are the baseline.")
  );
}

// src/tuner/main.tsx
var EDITORS = { Rules, Cards, Enemy };
function Tuner({ tuner }) {
  const Editor = EDITORS[tuner.tab];
  const { left } = tuner;
  const changes = tuner.finding?.changes ?? [];
  const unless = (act) => ({
    "aria-disabled": tuner.refusal !== "",
    onclick: (event) => tuner.refusal || event.detail > 1 || act()
  });
  const line = (key, label, placeholder) => /* @__PURE__ */ h("label", null, label, /* @__PURE__ */ h(
    "input",
    {
      value: tuner[key],
      placeholder,
      oninput: (event) => tuner.write({ [key]: event.target.value })
    }
  ));
  return /* @__PURE__ */ h(
    "div",
    {
      class: "bz tuner",
      role: "group",
      "aria-label": "Tuner",
      tabindex: -1,
      "data-lm-suppress-shortcuts": true,
      onkeydown: keepFromNotebook
    },
    /* @__PURE__ */ h("div", { class: "header" }, /* @__PURE__ */ h("h2", null, "Tune ", tuner.design.name), /* @__PURE__ */ h("span", { class: "changes", title: changes.join("\n") }, changes.join("; ")), /* @__PURE__ */ h(
      "button",
      {
        type: "button",
        class: "tool",
        onclick: () => tuner.edit({ ...tuner.frame.baseline, name: tuner.design.name })
      },
      "Reset all"
    ), /* @__PURE__ */ h("button", { type: "button", class: "tool", ...unless(() => tuner.download()) }, "Download the design"), /* @__PURE__ */ h("button", { type: "button", class: "action", ...unless(() => tuner.ask("play")) }, "Play this design")),
    left && /* @__PURE__ */ h("p", { class: "left buttons" }, "You left this tuner with other settings or words.", /* @__PURE__ */ h("button", { type: "button", class: "action primary", onclick: () => tuner.resume(left) }, "Resume"), /* @__PURE__ */ h("button", { type: "button", class: "tool", onclick: () => tuner.decline() }, "Discard them")),
    /* @__PURE__ */ h("div", { class: "halves" }, /* @__PURE__ */ h("div", { class: "controls" }, /* @__PURE__ */ h("div", { class: "buttons" }, Object.keys(EDITORS).map((tab) => /* @__PURE__ */ h(
      "button",
      {
        type: "button",
        class: "tab",
        "aria-pressed": tab === tuner.tab,
        onclick: () => tuner.update({ tab })
      },
      tab
    ))), /* @__PURE__ */ h("div", { class: "editor", key: tuner.tab }, /* @__PURE__ */ h(Editor, { tuner }))), /* @__PURE__ */ h(Figures, { tuner })),
    /* @__PURE__ */ h("p", { class: "problem", role: "alert" }, tuner.problem),
    /* @__PURE__ */ h("div", { class: "record" }, line("hypothesis", "Hypothesis", "What did you expect?"), line("verdict", "Verdict", "What will you do?"), /* @__PURE__ */ h("button", { type: "button", class: "action primary", ...unless(() => tuner.record()) }, "Record in the journal")),
    /* @__PURE__ */ h("p", { class: "good", role: "status" }, tuner.notice)
  );
}
function render({ model, el, host }) {
  const repaint = () => paint(/* @__PURE__ */ h(Tuner, { tuner }));
  const tuner = new Controller(model, repaint);
  const [own, closeStage] = staged(el, model, tuner.link, host);
  const paint = painter(own);
  repaint();
  return () => {
    tuner.link.close();
    tuner.plots.close();
    closeStage();
  };
}
var main_default = { render };
export {
  main_default as default
};
