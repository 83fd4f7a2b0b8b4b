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

// src/common/page.ts
function download(name, text, type = "application/json") {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 1e4);
}
var inputOf = (event) => event.target;
function chosenFile(event, mostMb) {
  const file = inputOf(event).files?.[0];
  inputOf(event).value = "";
  if (file && file.size > mostMb * 1e6)
    throw new Error(`${file.name}: it is larger than the limit of ${mostMb} MB.`);
  return file;
}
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
function classes(...names) {
  return names.filter(Boolean).join(" ");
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

// src/journal/files.ts
var MAX_UPLOAD_MB = 100;
var PIECE_BYTES = 1e6;
var TYPES = { ".html": "text/html", ".csv": "text/csv", ".jsonl": "text/plain" };
var Files = class {
  constructor(journal) {
    this.journal = journal;
  }
  journal;
  /** The export that is waiting for the user to decide about unsaved edits. */
  asked = null;
  awaited = null;
  /** The entries with an unsaved edit in this view, and those with one elsewhere. */
  get unsaved() {
    const { journal } = this;
    const own = journal.drafts.ids.filter((id) => journal.isEdited(id));
    return { own, elsewhere: [...new Set(journal.editsElsewhere().map(({ id }) => id))] };
  }
  async export(wanted, ignoresUnsaved = false) {
    const { journal } = this;
    const { own, elsewhere } = this.unsaved;
    this.asked = !ignoresUnsaved && own.length + elsewhere.length ? wanted : null;
    if (this.asked) return journal.update({ focusNext: "unsaved" });
    this.awaited = { ticket: String(Math.random()), ...wanted };
    await journal.act("export", this.awaited);
  }
  /** An edit that cannot be saved stops the export, and is shown. */
  async saveAndExport(wanted) {
    const { journal } = this;
    this.asked = null;
    for (const id of this.unsaved.own) {
      await journal.save(id);
      if (!journal.isEdited(id)) continue;
      const { error } = journal;
      await journal.reveal(id);
      return journal.fail(`Nothing was downloaded, since this edit is not saved. ${error}`);
    }
    await this.export(wanted);
  }
  async collect() {
    const { journal, awaited } = this;
    const { ticket, status, reason } = journal.trait("_export");
    journal.repaint();
    if (!awaited || awaited.ticket !== ticket || status === "running") return;
    this.awaited = null;
    if (status === "failed") journal.error = reason ?? "";
    else {
      const text = await journal.ask("collect", { ticket });
      if (text === void 0) return;
      const isPart = awaited.text.trim() || awaited.tags.length;
      download(`journal${isPart ? "-part" : ""}${awaited.suffix}`, text, TYPES[awaited.suffix]);
      if (isPart) journal.notice = "The file holds only the entries that match.";
      else if (awaited.suffix === ".jsonl" && journal.listing.deleted.length)
        journal.notice = "The file holds the deleted entries too.";
      if (journal.listing.faults.length)
        journal.notice = "What can't be read was left out of the file.";
    }
    journal.repaint();
  }
  async upload(event) {
    const { journal } = this;
    journal.error = journal.notice = "";
    try {
      const file = chosenFile(event, MAX_UPLOAD_MB);
      if (file) journal.update({ notice: await this.sendInPieces(file) });
    } catch (failure) {
      journal.fail(failure);
    }
  }
  async sendInPieces(file) {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    for (let start = 0; ; start += PIECE_BYTES) {
      const last = start + PIECE_BYTES >= file.size;
      const text = await file.slice(start, start + PIECE_BYTES).arrayBuffer().then((bytes) => decoder.decode(bytes, { stream: !last })).catch((failure) => {
        const reason = failure instanceof TypeError ? "it is not UTF-8 text." : failure.message;
        throw new Error(`${file.name}: ${reason}`);
      });
      const piece = { file: file.name, text, first: !start, last };
      const said = await this.journal.link.ask("upload", piece);
      if (last) return said;
    }
  }
};

// src/journal/types.ts
var FIELDS = ["hypothesis", "verdict", "tags", "notes"];
var NEW_NOTE = ".new note";
function changedIn({ seen, words }) {
  return FIELDS.filter((field) => words[field] !== seen[field]);
}

// src/journal/controller.ts
var PAGE = 50;
var NO_WORDS = { hypothesis: "", verdict: "", tags: "", notes: "" };
var Controller = class extends WidgetController {
  surface = aboveBoards(this.context);
  drafts;
  files = new Files(this);
  text = "";
  tags = [];
  /** How many entries the list has room for. */
  listLength = PAGE;
  showsDeleted = false;
  entry = null;
  notice = "";
  /** The setting or card whose history is asked for, as it is typed. */
  subject = "";
  /** The history that is shown in place of an entry. `html` is made by the kernel. */
  history = null;
  /** The control that takes the focus when it is next drawn. */
  focusNext = "";
  found = null;
  chosen = "";
  reading = "";
  isAddingNote = false;
  constructor(context, repaint) {
    super(context, repaint);
    this.drafts = new Drafts(`braziers-journal:${this.listing.folder}:`, repaint, context.signal);
    this.chosen = this.drafts.ids[0] ?? "";
    this.watch("_listing", () => {
      void this.search(this.text, this.tags);
      if (this.history) void this.refreshHistory(this.history.subject);
    });
    this.watch("_rerun");
    this.watch("_export", () => this.files.collect());
    queueMicrotask(() => this.read());
  }
  get listing() {
    return this.trait("_listing");
  }
  /** The entries that match, after any unsaved edit whose entry has gone. */
  get shown() {
    const { entries, deleted } = this.listing;
    if (this.showsDeleted) return deleted;
    const blank = { kind: "gone", title: "", stamp: "", verdict: "", recorded: "", tags: [] };
    const orphans = [.../* @__PURE__ */ new Set([...this.drafts.ids, ...this.drafts.others().map(({ id }) => id)])].filter((id) => !entries.some((entry) => entry.id === id)).map(
      (id) => id === NEW_NOTE ? { ...blank, id, heading: "New note", kind: "note" } : deleted.find((entry) => entry.id === id) ?? { id, heading: id, ...blank }
    );
    return [...orphans, ...entries.filter(({ id }) => this.found?.has(id) ?? true)];
  }
  /** How many entries the search and the tags have found, or null if there are neither. */
  get matches() {
    return this.showsDeleted ? null : this.found?.size ?? null;
  }
  /** One that was just deleted stays in view, with the way to undo that. */
  get current() {
    const { shown } = this;
    const isChosen = ({ id }) => id === this.chosen;
    return shown.find(isChosen) ?? this.listing.deleted.find(isChosen) ?? shown[0];
  }
  isDeleted(entry) {
    return this.listing.deleted.includes(entry);
  }
  isEdited(id) {
    const draft = this.drafts.get(id);
    return draft !== void 0 && changedIn(draft).length > 0;
  }
  /** Unsaved edits in other tabs and views. Those of one entry, or all. */
  editsElsewhere(id) {
    return this.drafts.others(id).filter(({ value }) => changedIn(value).length);
  }
  /** Send a command of the user's, after clearing the last error and notice. */
  act(command, args = {}) {
    this.update({ error: "", notice: "" });
    return this.ask(command, args);
  }
  choose(id) {
    this.chosen = id;
    this.history = null;
    this.error = this.notice = this.reading = "";
    void this.read();
  }
  /** Clear the search, and choose this entry. */
  reveal(id) {
    this.chosen = id;
    this.showsDeleted = false;
    this.history = null;
    return this.search("", []);
  }
  async showHistory() {
    const { subject } = this;
    const html = subject.trim() ? await this.act("history", { subject }) : void 0;
    this.update({ history: html === void 0 ? null : { subject, html } });
  }
  async refreshHistory(subject) {
    const html = await this.ask("history", { subject });
    if (html && this.history?.subject === subject) this.update({ history: { subject, html } });
  }
  /** Start a note with the chosen tags, or go back to the one that is being written. */
  newNote() {
    const words = { ...NO_WORDS, tags: this.tags.join(", ") };
    this.showsDeleted = false;
    this.history = null;
    this.draft(NEW_NOTE, this.drafts.get(NEW_NOTE) ?? { seen: words, words }, "notes");
  }
  showMore() {
    this.update({
      focusNext: this.shown[this.listLength]?.id ?? "",
      listLength: this.listLength + PAGE
    });
  }
  toggleDeleted() {
    this.showsDeleted = !this.showsDeleted;
    this.choose("");
  }
  async delete(id) {
    this.chosen = id;
    if (await this.act("delete", { id }) !== void 0) this.update({ focusNext: "restore" });
  }
  async restore(id) {
    const restored = await this.act("restore", { id });
    if (restored === void 0) return;
    this.notice = "Restored.";
    this.focusNext = "edit";
    await this.reveal(restored);
  }
  /** Fetch the current entry, unless this version of it has been asked for already. */
  async read() {
    const { current } = this;
    this.repaint();
    const wanted = `${current?.id} ${current?.stamp} ${this.versionsOf(current)}`;
    if (!current?.stamp || wanted === this.reading) return;
    this.reading = wanted;
    const command = this.isDeleted(current) ? "read_deleted" : "read";
    const entry = await this.ask(command, { id: current.id });
    if (entry && wanted === this.reading) this.update({ entry });
  }
  versionsOf(entry) {
    const versions = this.listing.entries.filter(({ recorded }) => recorded === entry?.recorded);
    return versions.map(({ stamp }) => stamp);
  }
  /** Search the entries that are not deleted. */
  filter(text, tags) {
    if (this.current && this.isDeleted(this.current)) this.chosen = "";
    this.showsDeleted = false;
    this.listLength = PAGE;
    this.history = null;
    void this.search(text, tags);
  }
  async search(text, tags) {
    this.update({ text, tags });
    const ids = text.trim() || tags.length ? await this.ask("search", { text, tags }) : null;
    if (text !== this.text || tags !== this.tags || ids === void 0) return;
    this.found = ids && new Set(ids);
    await this.read();
  }
  draft(id, draft, focus = "") {
    this.drafts.set(id, draft);
    this.chosen = id;
    this.focusNext = focus;
    void this.read();
  }
  async save(id) {
    const sent = this.drafts.get(id);
    if (!sent) return;
    const { words } = sent;
    if (id === NEW_NOTE) return this.addNote(words);
    const seen = { ...sent.seen, ...sent.theirs };
    const overrules = FIELDS.some(
      (field) => sent.theirs?.[field] !== void 0 && sent.theirs[field] !== words[field]
    );
    const theirs = await this.act("save", { id, seen, words, overrules });
    const now = this.drafts.get(id);
    if (theirs === void 0 || !now) return;
    if (theirs) this.drafts.set(id, { ...now, theirs: { ...sent.theirs, ...theirs } });
    else if (now.words !== words) this.drafts.set(id, { seen: words, words: now.words });
    else {
      this.drafts.set(id, null);
      this.notice = overrules ? "Saved. The version that it replaced is under Deleted." : "Saved.";
      this.focusNext = id === this.chosen ? "edit" : "";
    }
    this.repaint();
  }
  /** What is typed while the kernel saves it becomes an edit of the saved note. */
  async addNote(words) {
    if (this.isAddingNote) return;
    this.isAddingNote = true;
    const id = await this.act("note", { words });
    this.isAddingNote = false;
    if (id === void 0) return;
    const now = this.drafts.get(NEW_NOTE)?.words ?? words;
    this.drafts.set(NEW_NOTE, null);
    if (now !== words) this.drafts.set(id, { seen: words, words: now });
    this.notice = "Saved.";
    this.focusNext = now === words ? "edit" : "notes";
    await this.reveal(id);
  }
};

// src/common/words.ts
function title(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
function dateAndTime(moment) {
  return new Date(moment).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

// src/journal/entry.tsx
var ROWS = { hypothesis: 2, verdict: 2, tags: 1, notes: 7 };
var HINTS = { hypothesis: "", verdict: "", tags: "Separated by commas", notes: "Markdown" };
function fieldsOf(kind) {
  return kind === "note" ? ["notes", "tags", "hypothesis", "verdict"] : FIELDS;
}
function firstEdited(kind) {
  return kind === "note" ? "notes" : "verdict";
}
function dated({ recorded, kind, unfinished }) {
  return [recorded && dateAndTime(recorded), kind, unfinished && "unfinished"].filter(Boolean).join(" · ");
}
function KernelHtml({ kind, html, press }) {
  const onClick = (event) => {
    const button = event.target.closest("button");
    if (button) press?.(button.dataset);
  };
  const fill = onChangeOf(html, (element) => element.innerHTML = html);
  return /* @__PURE__ */ jsx("div", { class: kind, ref: fill, onclick: onClick });
}
function focused(journal, name) {
  return (element) => {
    if (journal.focusNext !== name) return;
    journal.focusNext = "";
    element.focus();
  };
}
function Editor({ journal, listed, draft }) {
  const { id, kind } = listed;
  const isChanged = journal.isEdited(id);
  const onKey = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) ? void journal.save(id) : void 0;
  return /* @__PURE__ */ jsxs("div", { class: "editor", role: "group", "aria-label": "Edit the entry", onkeydown: onKey, children: [
    fieldsOf(kind).map((field) => /* @__PURE__ */ jsxs("div", { children: [
      /* @__PURE__ */ jsxs("label", { children: [
        /* @__PURE__ */ jsx("b", { children: title(field) }),
        /* @__PURE__ */ jsx(
          "textarea",
          {
            "aria-label": title(field),
            rows: ROWS[field],
            placeholder: HINTS[field],
            value: draft.words[field],
            ref: focused(journal, field),
            oninput: (event) => {
              const words = { ...draft.words, [field]: inputOf(event).value };
              journal.draft(id, { ...draft, words });
            }
          }
        )
      ] }),
      draft.theirs?.[field] !== void 0 && /* @__PURE__ */ jsxs("p", { class: "theirs keeps-lines", role: "alert", children: [
        /* @__PURE__ */ jsx("b", { children: "Not saved. While you were writing, this was changed elsewhere to:" }),
        draft.theirs[field] || "(nothing)"
      ] })
    ] }, field)),
    /* @__PURE__ */ jsxs("div", { class: "buttons", children: [
      /* @__PURE__ */ jsx(Button, { class: "action primary", title: "Ctrl+Enter", act: () => journal.save(id), children: draft.theirs ? "Save mine instead" : "Save" }),
      /* @__PURE__ */ jsx(Button, { act: () => journal.draft(id, null, id === NEW_NOTE ? "new" : "edit"), children: isChanged ? "Discard changes" : "Cancel" }),
      /* @__PURE__ */ jsx("span", { class: "nothing", children: draft.theirs ? "The other version will be kept under Deleted." : "Until you save, this browser keeps what you type." })
    ] })
  ] });
}
function Quoted({ words }) {
  return FIELDS.filter((field) => field in words).map((field) => /* @__PURE__ */ jsxs("p", { class: "quoted keeps-lines", children: [
    /* @__PURE__ */ jsxs("b", { children: [
      title(field),
      ":"
    ] }),
    " ",
    words[field] || "(nothing)"
  ] }, field));
}
function OtherDrafts({ journal, id }) {
  const { drafts } = journal;
  return journal.editsElsewhere(id).map((other) => {
    const changes = changedIn(other.value).map((field) => [field, other.value.words[field]]);
    const take = () => {
      drafts.take(other);
      journal.draft(id, other.value, "verdict");
    };
    const discard = () => {
      drafts.discard(other);
      journal.repaint();
    };
    return /* @__PURE__ */ jsxs("div", { class: "beside", role: "group", "aria-label": "An unsaved edit from elsewhere", children: [
      /* @__PURE__ */ jsxs("p", { class: "buttons", children: [
        "An unsaved edit from another tab or view:",
        /* @__PURE__ */ jsx(
          TakeOrDiscard,
          {
            class: "tool",
            labels: ["Continue it here", "Discard it"],
            take,
            discard
          }
        )
      ] }),
      /* @__PURE__ */ jsx(Quoted, { words: Object.fromEntries(changes) })
    ] }, other.key);
  });
}
function Versions({ journal, entry }) {
  return entry.versions.map(({ id, differs }) => /* @__PURE__ */ jsxs("div", { class: "beside", role: "group", "aria-label": "Another version", children: [
    /* @__PURE__ */ jsxs("p", { class: "buttons", children: [
      "Another version of this entry",
      " ",
      Object.keys(differs).length ? "says:" : "has the same words.",
      /* @__PURE__ */ jsx(Button, { act: () => journal.reveal(id), children: "Show that version" })
    ] }),
    /* @__PURE__ */ jsx(Quoted, { words: differs })
  ] }, id));
}
function Deleted({ journal, id }) {
  return /* @__PURE__ */ jsxs("p", { class: "beside buttons", children: [
    "This entry is deleted. It stays under Deleted until you restore it.",
    /* @__PURE__ */ jsxs(
      Button,
      {
        class: "action",
        ref: focused(journal, "restore"),
        "data-once": true,
        act: () => journal.restore(id),
        children: [
          /* @__PURE__ */ jsx(Icon, { name: "undo" }),
          " Restore"
        ]
      }
    )
  ] });
}
function Rerun({ journal, id }) {
  const rerun = journal.trait("_rerun");
  const { status, sentence, now, differences = [] } = rerun.id === id ? rerun : {};
  const [words, ...diff] = sentence?.split("\n\n") ?? [];
  const isRunning = status === "running" && !journal.link.dead;
  const isBad = status === "changed" || status === "unconfirmed" || status === "failed";
  return /* @__PURE__ */ jsxs("div", { class: classes("rerun", isBad && "lost", sentence && !isBad && "won"), role: "status", children: [
    isRunning && /* @__PURE__ */ jsxs("p", { class: "buttons", children: [
      "Playing its fights again…",
      /* @__PURE__ */ jsx(Button, { act: () => journal.act("stop"), children: "Stop" })
    ] }),
    sentence && /* @__PURE__ */ jsxs("p", { children: [
      /* @__PURE__ */ jsxs("b", { children: [
        title(status ?? ""),
        "."
      ] }),
      " ",
      words
    ] }),
    diff.length > 0 && /* @__PURE__ */ jsx("pre", { class: "scroll code", role: "group", "aria-label": "Changes since", tabindex: 0, children: diff.join("\n\n").split("\n").map((line) => /* @__PURE__ */ jsx("span", { class: classes(line[0] === "+" && "added", line[0] === "-" && "removed"), children: line })) }),
    now && status !== "identical" && /* @__PURE__ */ jsxs("p", { children: [
      "Now: ",
      now
    ] }),
    differences.map((difference) => /* @__PURE__ */ jsx("p", { children: difference }))
  ] });
}
function Actions({ journal, entry }) {
  const { id, kind, words, designs, reruns } = entry;
  const isFight = kind === "fight";
  const rerun = (fresh) => () => journal.act("rerun", { id, fresh });
  return /* @__PURE__ */ jsxs("div", { class: "buttons", children: [
    !journal.drafts.get(id) && /* @__PURE__ */ jsxs(
      Button,
      {
        class: "action",
        ref: focused(journal, "edit"),
        act: () => journal.draft(id, { seen: words, words }, firstEdited(kind)),
        children: [
          /* @__PURE__ */ jsx(Icon, { name: "note" }),
          " Edit"
        ]
      }
    ),
    isFight && /* @__PURE__ */ jsxs(Button, { act: () => journal.act("open_fight", { id, move: null }), children: [
      /* @__PURE__ */ jsx(Icon, { name: "expand" }),
      " Open the fight"
    ] }),
    reruns && /* @__PURE__ */ jsxs(
      Button,
      {
        title: `The same ${isFight ? "moves" : "fights"}, under today's rules`,
        act: rerun(false),
        children: [
          /* @__PURE__ */ jsx(Icon, { name: "redo" }),
          " Rerun"
        ]
      }
    ),
    reruns && !isFight && /* @__PURE__ */ jsx(Button, { title: "Other fights, under another seed", act: rerun(true), children: "Rerun on fresh dice" }),
    designs.map(([label, name], design) => /* @__PURE__ */ jsxs(Button, { title: name, act: () => journal.act("play", { id, design }), children: [
      /* @__PURE__ */ jsx(Icon, { name: "damage" }),
      " Play ",
      label
    ] })),
    /* @__PURE__ */ jsx("span", { class: "gap" }),
    !journal.drafts.get(id) && /* @__PURE__ */ jsx(Button, { title: "It can be restored", "data-once": true, act: () => journal.delete(id), children: "Delete" })
  ] });
}
function Page({ journal, listed }) {
  const { id } = listed;
  const isDeleted = journal.isDeleted(listed);
  const entry = journal.entry?.id === id && listed.stamp ? journal.entry : null;
  const draft = journal.drafts.get(id);
  const openAt = ({ move }) => journal.act("open_fight", { id, move: Number(move) });
  return /* @__PURE__ */ jsxs("section", { class: "page bz-entry", "aria-label": "Entry", tabindex: 0, children: [
    /* @__PURE__ */ jsx("p", { class: "aside", children: [dated(listed), ...listed.tags].join(" · ") }),
    isDeleted && /* @__PURE__ */ jsx(Deleted, { journal, id }),
    /* @__PURE__ */ jsx(OtherDrafts, { journal, id }),
    draft ? /* @__PURE__ */ jsx(Editor, { journal, listed, draft }) : /* @__PURE__ */ jsxs("div", { children: [
      /* @__PURE__ */ jsx("h3", { class: "keeps-lines", children: listed.heading }),
      /* @__PURE__ */ jsx("p", { class: listed.verdict ? "verdict keeps-lines" : "nothing", children: listed.verdict || (listed.kind === "note" ? "" : "No verdict yet.") }),
      entry && /* @__PURE__ */ jsx(KernelHtml, { kind: "notes", html: entry.notes })
    ] }),
    entry && !isDeleted && /* @__PURE__ */ jsx(Actions, { journal, entry }),
    /* @__PURE__ */ jsx(Rerun, { journal, id }),
    entry && /* @__PURE__ */ jsx(Versions, { journal, entry }),
    entry && /* @__PURE__ */ jsx(KernelHtml, { kind: "result", html: entry.result, press: openAt })
  ] }, id);
}

// src/journal/main.tsx
function Header({ journal }) {
  const { files, matches, text, tags } = journal;
  const all = journal.listing.entries.length;
  const some = matches === null ? "" : ` ${matches.toLocaleString()} as`;
  const kinds = some ? [".html", ".csv", ".jsonl"] : [".html", ".csv"];
  const save = (suffix) => () => files.export(some ? { suffix, text, tags } : { suffix, text: "", tags: [] });
  return /* @__PURE__ */ jsxs("div", { class: "header", children: [
    /* @__PURE__ */ jsx("h2", { title: journal.listing.folder, children: "Journal" }),
    /* @__PURE__ */ jsxs(Button, { class: "action", ref: focused(journal, "new"), act: () => journal.newNote(), children: [
      /* @__PURE__ */ jsx(Icon, { name: "note" }),
      " New note"
    ] }),
    /* @__PURE__ */ jsx(
      "input",
      {
        type: "search",
        "aria-label": "Search the journal",
        placeholder: "Search",
        value: journal.text,
        oninput: (event) => journal.filter(inputOf(event).value, journal.tags)
      }
    ),
    /* @__PURE__ */ jsxs("span", { class: "nothing", "aria-live": "polite", children: [
      matches !== null && `${matches} of `,
      all,
      " ",
      all === 1 ? "entry" : "entries"
    ] }),
    /* @__PURE__ */ jsx("span", { class: "gap" }),
    /* @__PURE__ */ jsxs("div", { class: "buttons", children: [
      matches !== null && /* @__PURE__ */ jsxs("span", { children: [
        "Export ",
        matches.toLocaleString(),
        " as"
      ] }, "some"),
      kinds.map((suffix) => {
        const name = suffix.slice(1).toUpperCase();
        return /* @__PURE__ */ jsx(Button, { "aria-label": `Export${some} ${name}`, act: save(suffix), children: some ? name : `Export ${name}` }, suffix);
      })
    ] }),
    /* @__PURE__ */ jsxs(
      Button,
      {
        title: "All entries, and the deleted ones, in one file",
        act: () => files.export({ suffix: ".jsonl", text: "", tags: [] }),
        children: [
          /* @__PURE__ */ jsx(Icon, { name: "download" }),
          " Download"
        ]
      }
    ),
    /* @__PURE__ */ jsxs("label", { class: "tool upload", title: "Add the entries of a downloaded journal", children: [
      "Upload",
      /* @__PURE__ */ jsx(
        "input",
        {
          class: "unseen",
          type: "file",
          accept: ".jsonl,.json",
          onchange: (event) => journal.files.upload(event)
        }
      )
    ] })
  ] });
}
function Unsaved({ journal }) {
  const { files } = journal;
  const wanted = files.asked;
  if (!wanted) return null;
  const { own, elsewhere } = files.unsaved;
  const named = (id) => id === NEW_NOTE ? "a new note" : `“${journal.listing.entries.find((entry) => entry.id === id)?.heading.slice(0, 60) ?? id}”`;
  const all = [...own.map(named), ...elsewhere.map((id) => `${named(id)} (another tab or view)`)];
  if (!all.length) {
    files.asked = null;
    return null;
  }
  const cancel = () => {
    files.asked = null;
    journal.repaint();
  };
  const first = focused(journal, "unsaved");
  return /* @__PURE__ */ jsxs("div", { class: "beside buttons", role: "alertdialog", "aria-label": "Unsaved edits", children: [
    /* @__PURE__ */ jsxs("span", { children: [
      "The file would leave out what is not saved in ",
      all.join(", "),
      "."
    ] }),
    own.length > 0 && /* @__PURE__ */ jsx(Button, { class: "action primary", ref: first, act: () => files.saveAndExport(wanted), children: "Save, then download" }),
    /* @__PURE__ */ jsx(Button, { ref: first, act: () => files.export(wanted, true), children: "Download without it" }),
    /* @__PURE__ */ jsx(Button, { act: cancel, children: "Not now" })
  ] });
}
function Exporting({ journal }) {
  const { status, done = 0, total = 0 } = journal.trait("_export");
  if (status !== "running" || journal.link.dead) return null;
  return /* @__PURE__ */ jsxs("p", { class: "beside buttons exporting", children: [
    /* @__PURE__ */ jsx("progress", { "aria-label": "Entries exported", max: total || 1, value: done }),
    total > 0 && `${done.toLocaleString()} of ${total.toLocaleString()} entries`,
    /* @__PURE__ */ jsx(Button, { act: () => journal.act("stop_export"), children: "Stop exporting" })
  ] });
}
function HistoryBox({ journal }) {
  return /* @__PURE__ */ jsxs("div", { class: "asking", children: [
    /* @__PURE__ */ jsx(
      "input",
      {
        type: "text",
        "aria-label": "History of a setting or card",
        placeholder: "History of a setting or card",
        value: journal.subject,
        oninput: (event) => journal.update({ subject: inputOf(event).value }),
        onkeydown: (event) => event.key === "Enter" && journal.showHistory()
      }
    ),
    /* @__PURE__ */ jsx(
      Button,
      {
        title: "The entries that changed it, in order",
        act: () => journal.subject.trim() ? journal.showHistory() : journal.fail("Type a setting or a card first, such as recoil."),
        children: "Why?"
      }
    )
  ] });
}
function History({ journal, html }) {
  const open = (id) => {
    journal.focusNext = "edit";
    void journal.reveal(id);
  };
  return /* @__PURE__ */ jsx("section", { class: "page", "aria-label": "History", tabindex: 0, children: /* @__PURE__ */ jsx(KernelHtml, { kind: "steps", html, press: ({ entry }) => entry && open(entry) }) }, "history");
}
function Tags({ journal }) {
  const { tags, text } = journal;
  const used = [...journal.listing.entries.flatMap((entry) => entry.tags), ...tags];
  const all = [...new Set(used.map((tag) => tag.toLowerCase()))].sort();
  const toggled = (tag) => tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag];
  return /* @__PURE__ */ jsx("div", { class: "tags", role: "group", "aria-label": "Filter by tag", children: all.map((tag) => /* @__PURE__ */ jsx(
    "button",
    {
      class: "tab",
      "aria-pressed": tags.includes(tag),
      onclick: () => journal.filter(text, toggled(tag)),
      children: tag
    },
    tag
  )) });
}
function List({ journal }) {
  const { shown, listLength, drafts } = journal;
  const current = journal.history ? "" : journal.current?.id;
  const elsewhere = journal.editsElsewhere();
  const isUnsaved = (id) => drafts.get(id) || elsewhere.some((other) => other.id === id);
  return /* @__PURE__ */ jsxs("ul", { class: "entries", "aria-label": "Entries", children: [
    shown.slice(0, listLength).map((entry) => /* @__PURE__ */ jsx("li", { children: /* @__PURE__ */ jsxs(
      "button",
      {
        "aria-current": entry.id === current,
        ref: focused(journal, entry.id),
        onclick: () => journal.choose(entry.id),
        children: [
          /* @__PURE__ */ jsx("b", { children: entry.heading }),
          /* @__PURE__ */ jsx("span", { children: entry.verdict }),
          entry.kind !== "note" && !entry.heading.endsWith(entry.title) && /* @__PURE__ */ jsx("small", { children: entry.title }),
          /* @__PURE__ */ jsxs("small", { children: [
            journal.isDeleted(entry) && /* @__PURE__ */ jsx("em", { children: "Deleted · " }),
            isUnsaved(entry.id) && /* @__PURE__ */ jsx("em", { children: "Unsaved · " }),
            [dated(entry), ...entry.tags].join(" · ")
          ] })
        ]
      }
    ) }, entry.id)),
    shown.length > listLength && /* @__PURE__ */ jsx("li", { children: /* @__PURE__ */ jsxs("button", { onclick: () => journal.showMore(), children: [
      "Show more of the other ",
      (shown.length - listLength).toLocaleString()
    ] }) }, "more")
  ] });
}
function DeletedSwitch({ journal }) {
  const count = journal.listing.deleted.length;
  return (count > 0 || journal.showsDeleted) && /* @__PURE__ */ jsxs(Button, { "aria-pressed": journal.showsDeleted, act: () => journal.toggleDeleted(), children: [
    "Deleted (",
    count,
    ")"
  ] });
}
var EMPTY = /* @__PURE__ */ jsxs("p", { children: [
  "Nothing is recorded yet. Write a note here, or record a result, fight, design, table or chart:",
  /* @__PURE__ */ jsx("code", { children: 'bz.Journal().record(result, hypothesis="…")' })
] });
function bringIntoSight(problem) {
  if (problem.parentElement?.matches(":focus-within, :hover"))
    problem.scrollIntoView({ block: "nearest" });
}
function Contents({ journal }) {
  const { history, current, listing } = journal;
  if (history) return /* @__PURE__ */ jsx(History, { journal, html: history.html });
  if (current) return /* @__PURE__ */ jsx(Page, { journal, listed: current });
  return /* @__PURE__ */ jsx("div", { class: "page empty nothing", children: listing.entries.length ? /* @__PURE__ */ jsx("p", { children: "No entry matches." }) : EMPTY });
}
function Journal(journal) {
  const { listing, error } = journal;
  return /* @__PURE__ */ jsxs(Root, { class: "journal", "aria-label": "Journal", tabindex: 0, children: [
    /* @__PURE__ */ jsx(Header, { journal }),
    /* @__PURE__ */ jsx(Problem, { ref: onChangeOf(error, (line) => error && bringIntoSight(line)), children: journal.problem }),
    /* @__PURE__ */ jsx(Unsaved, { journal }),
    /* @__PURE__ */ jsx(Exporting, { journal }),
    /* @__PURE__ */ jsx("p", { class: "notice", role: "status", children: journal.notice }),
    listing.faults.map((fault) => /* @__PURE__ */ jsxs("p", { class: "fault", children: [
      /* @__PURE__ */ jsx("b", { children: "Can't be read:" }),
      " ",
      fault
    ] })),
    /* @__PURE__ */ jsxs("div", { class: "spread", children: [
      /* @__PURE__ */ jsxs("div", { class: "index", children: [
        /* @__PURE__ */ jsx(HistoryBox, { journal }),
        /* @__PURE__ */ jsx(Tags, { journal }),
        /* @__PURE__ */ jsx(List, { journal }),
        /* @__PURE__ */ jsx(DeletedSwitch, { journal })
      ] }),
      /* @__PURE__ */ jsx(Contents, { journal })
    ] })
  ] });
}
var main_default = widget(Controller, Journal);
export {
  main_default as default
};
