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
function rich(text) {
  return text.split("⚡").map((part, index) => [index > 0 && /* @__PURE__ */ jsx(Icon, { name: "energy", label: "energy" }), part]);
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
    for (const { target: target2 } of entries)
      if (target2.isConnected) hideOverflowNow(target2);
      else resizes.unobserve(target2);
  })
);
function hideOverflow(box) {
  resizes.observe(box);
  queueMicrotask(() => hideOverflowNow(box));
}
function isTyping(event) {
  return inputOf(event).matches("input:not([type=checkbox]), select, textarea");
}
function messageOf(failure) {
  return failure instanceof Error ? failure.message : String(failure);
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
function Root({ class: kind, onKey: onKey2, ...rest }) {
  const onkeydown = (event) => {
    keepFromNotebook(event);
    onKey2?.(event);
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

// src/board/bots.tsx
var COMPILING = "Loading the bots. The first time, they compile; you can play on meanwhile.";
var BOTS = ["expert", "learner", "casual", "greedy", "random"];
function BotBar({ board }) {
  const { hinting, playing } = board.advice;
  const refusal = board.refusal(...Object.keys(board.view.scene.refusals));
  const takeOver = (finish) => () => board.askAsSeen("bot", { name: board.bot, finish });
  return /* @__PURE__ */ jsxs("div", { class: "bot-bar", role: "group", "aria-label": "Bots", children: [
    /* @__PURE__ */ jsx(
      Button,
      {
        shortcut: "H",
        "aria-pressed": hinting,
        act: () => board.ask("hints", { wanted: !hinting }),
        children: "Hints"
      }
    ),
    /* @__PURE__ */ jsx(
      "select",
      {
        "aria-label": "Bot",
        value: board.bot,
        onchange: (event) => board.update({ bot: inputOf(event).value }),
        children: BOTS.map((bot) => /* @__PURE__ */ jsx("option", { children: bot }))
      }
    ),
    /* @__PURE__ */ jsx(Button, { refusal, act: takeOver(false), children: "1 move" }),
    /* @__PURE__ */ jsx(
      Button,
      {
        refusal: playing ? "" : refusal,
        act: playing ? () => board.ask("stop") : takeOver(true),
        children: playing ? "Stop" : "To the end"
      }
    )
  ] });
}
function headingOfHints({ past: past2, advice }) {
  if (past2) return "Branch from here to get hints for this moment.";
  if (advice.hints) return advice.hintsHeading;
  return advice.compiling ? COMPILING : "Thinking…";
}
function Hints({ board }) {
  const hints = board.past ? null : board.advice.hints;
  return /* @__PURE__ */ jsxs("div", { class: "hints", role: "group", "aria-label": "Hints", tabindex: 0, children: [
    /* @__PURE__ */ jsx("p", { class: "nothing", children: headingOfHints(board) }),
    hints?.map(({ move, chance, said: [words, percent2, interval] }) => /* @__PURE__ */ jsxs(
      Button,
      {
        class: "",
        "data-once": true,
        "data-move": move,
        refusal: board.refusal(move),
        style: `--chance:${100 * chance}%`,
        act: () => board.play(move),
        children: [
          /* @__PURE__ */ jsx("span", { children: words }),
          " ",
          /* @__PURE__ */ jsx("b", { children: percent2 }),
          " ",
          /* @__PURE__ */ jsx("small", { children: interval })
        ]
      },
      move
    ))
  ] });
}

// src/board/types.ts
var WHEEL = ["agni", "jal", "vayu", "prithvi"];

// src/board/aim.ts
var CHOICES = {
  slot: ["1", "2", "3", "4"],
  well: WHEEL
};
function stepOf({ kind, picked }, at = picked.length) {
  return typeof kind === "string" ? { kind, choices: CHOICES[kind] } : kind[at];
}
function moveOf(aim, choices) {
  const inOrder = () => stepOf(aim, 0).choices.filter((choice) => choices.includes(choice));
  const words = [aim.before, ...aim.unordered ? inOrder() : choices];
  if (aim.after) words.push(aim.after);
  return words.join(" ");
}
function firstSlot(slots, fits) {
  return Math.max(0, slots.findIndex(fits)) + 1;
}
function completions(aim, choices = aim.picked) {
  if (choices.length === aim.prompts.length) return [moveOf(aim, choices)];
  const mayRepeat = typeof aim.kind !== "string" && !aim.unordered;
  return stepOf(aim, choices.length).choices.filter((choice) => mayRepeat || !choices.includes(choice)).flatMap((choice) => completions(aim, [...choices, choice]));
}
function target(aim, choice, refusal) {
  const isRepeat = aim.picked.includes(choice) && stepOf(aim, 0).kind === stepOf(aim).kind;
  if (isRepeat && refusal([moveOf(aim, [choice, choice])]))
    return { move: null, refusal: "", picked: true };
  const choices = [...aim.picked, choice];
  const move = choices.length === aim.prompts.length ? moveOf(aim, choices) : null;
  return { move, refusal: refusal(completions(aim, choices)), picked: false };
}

// src/common/words.ts
function title(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
function midSentence(phrase) {
  return phrase.charAt(0).toLowerCase() + phrase.slice(1);
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function dateAndTime(moment) {
  return new Date(moment).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
function percent(chance) {
  if (chance > 0 && chance < 5e-3) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}
var SHARING = "Download this design as one web page, which anyone can play in a browser";
var MAKING_PAGE = "Making the web page…";
var madePage = (file) => `Downloaded ${file}. Anyone can play it in a browser.`;

// src/board/card_text.tsx
var WHILE_WAITING = "While waiting";
function Amount({ amount, listed }) {
  return [
    amount !== listed && /* @__PURE__ */ jsxs("span", { class: "listed", title: "The listed price", "aria-hidden": true, children: [
      listed,
      "→"
    ] }),
    amount
  ];
}
function CostPart({ amount, listed, of }) {
  const figure = /* @__PURE__ */ jsx(Amount, { amount, listed });
  const icon = of.toLowerCase();
  if (of === "discard" || of === "exhaust") return /* @__PURE__ */ jsx("span", { children: `${of} ${amount}` });
  return /* @__PURE__ */ jsx("span", { children: hasIcon(icon) ? [figure, /* @__PURE__ */ jsx(Icon, { name: icon, label: of })] : [figure, ` ${of}`] });
}
function CostMark({ cost: cost2 }) {
  return cost2.length > 0 && /* @__PURE__ */ jsxs("span", { class: "cost", "data-cost": true, children: [
    /* @__PURE__ */ jsx("span", { class: "unseen", children: "costs " }),
    cost2.map(CostPart)
  ] });
}
function Waiting({ card: { parts } }) {
  return parts.waiting && [/* @__PURE__ */ jsxs("i", { children: [
    WHILE_WAITING,
    ":"
  ] }), " ", parts.waiting];
}
function FaceText({ card }) {
  const { resolving, inHand } = card.parts;
  return /* @__PURE__ */ jsxs("span", { class: "does", children: [
    [inHand, resolving].join(" ").trim(),
    " ",
    /* @__PURE__ */ jsx(Waiting, { card })
  ] });
}
function OptionMark({ option }) {
  return /* @__PURE__ */ jsxs("b", { class: "option-mark", children: [
    /* @__PURE__ */ jsx("span", { class: "unseen", children: "Option " }),
    option
  ] });
}
function SlotText({ card, option }) {
  const { resolving, waiting } = card.parts;
  return (resolving || waiting) && /* @__PURE__ */ jsxs("span", { class: "does", "data-option": option, children: [
    option ? [/* @__PURE__ */ jsx(OptionMark, { option }), " ", card.options[option - 1]] : resolving,
    " ",
    /* @__PURE__ */ jsx(Waiting, { card })
  ] });
}
function Waited({ note: { waited } }) {
  return waited !== null && /* @__PURE__ */ jsxs("span", { class: "tag", "data-waited": waited, children: [
    "waited ",
    counted(waited, "turn")
  ] });
}
function WholeText({ card }) {
  const { cost: cost2, resolving, inHand, waiting } = card.parts;
  return [
    [cost2, resolving, inHand].map((part) => part && /* @__PURE__ */ jsx("p", { class: "does", children: part })),
    waiting && /* @__PURE__ */ jsx("p", { class: "does", children: /* @__PURE__ */ jsx(Waiting, { card }) })
  ];
}

// src/board/touch.ts
var HOLD_MS = 450;
var isTouchScreen = () => matchMedia("(hover: none)").matches;
var touch = null;
var isHeld = () => touch?.isHeld ?? false;
function onHold(read) {
  return (event) => {
    if (event.pointerType !== "touch") return;
    const timer = setTimeout(() => {
      if (touch) touch.isHeld = true;
      read();
    }, HOLD_MS);
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => clearTimeout(timer), { once: true });
  };
}
var charted = null;
function pointAtChart(target2, { clientX, clientY }) {
  const at = { bubbles: true, clientX, clientY };
  charted?.dispatchEvent(new PointerEvent("pointerout", at));
  charted = target2.closest(".plot") && target2;
  charted?.dispatchEvent(new PointerEvent("pointermove", at));
}
function touchable(board) {
  return {
    onpointerdown({ pointerType }) {
      touch = pointerType === "touch" ? { inspected: board.inspected, isHeld: false } : null;
    },
    ontouchend: (event) => isHeld() && event.cancelable && event.preventDefault(),
    oncontextmenu: (event) => touch && event.target.closest(".field") && event.preventDefault(),
    onclick(event) {
      const target2 = event.target;
      if (board.showsMenu && !target2.closest(".menu, .seed")) board.update({ showsMenu: false });
      if (touch) pointAtChart(target2, event);
      if (touch?.inspected !== board.inspected) return;
      if (board.inspected.pinned) board.update({ inspected: {} });
      const why = target2.closest(".field [title]")?.title;
      if (why && !target2.closest("button")) board.update({ why });
    }
  };
}

// src/board/forecast.tsx
var ENDINGS = { won: "You win.", lost: "You lose.", timeout: "The fight times out." };
var nameOf = (dice) => `${dice.number} and ${title(dice.element)}`;
function brief({ dealt, taken, healed, enemyHealed, outcome, choice }) {
  const parts = [`deal ${dealt}`, `take ${taken}`];
  if (healed) parts.push(`heal ${healed}`);
  if (enemyHealed) parts.push(`the enemy heals ${enemyHealed}`);
  const soFar = parts.join(", ");
  return choice ? `${soFar}, then ${title(choice)}.` : `${soFar}. ${outcome ? ENDINGS[outcome] : ""}`;
}
function gist(forecast) {
  return brief(forecast) + (forecast.choice ? " The forecast stops at that choice." : "");
}
function inspectable(board, name) {
  const point = (hovered) => hovered !== board.inspected.hovered && board.update({ inspected: { ...board.inspected, hovered } });
  return {
    onpointerover: (event) => event.pointerType !== "touch" && point(name),
    onpointerout: () => point(),
    onpointerdown: onHold(() => board.update({ inspected: { pinned: name } })),
    onfocusin: (event) => (!isTouchScreen() || event.target.matches(":focus-visible")) && point(name),
    // Focus also leaves an element as it is removed, in the middle of a repaint.
    onfocusout: () => queueMicrotask(() => board.inspected.hovered === name && point())
  };
}
function Lines({ of }) {
  return of.map((line) => /* @__PURE__ */ jsx("p", { class: line.tone, children: rich(line.text) }));
}
function ForecastText({ heading, of, first = [] }) {
  return [
    /* @__PURE__ */ jsxs("p", { class: classes("gist", of.outcome === "won" && "good", of.outcome === "lost" && "bad"), children: [
      /* @__PURE__ */ jsxs("b", { children: [
        heading,
        ":"
      ] }),
      " ",
      gist(of)
    ] }),
    /* @__PURE__ */ jsx(Lines, { of: [...first, ...of.lines] })
  ];
}
function Tooltip({
  board,
  class: look,
  children
}) {
  const close = () => board.inspected.pinned ? board.update({ inspected: {} }) : board.select(null);
  return /* @__PURE__ */ jsxs("div", { class: classes("whole-forecast", look), role: "tooltip", children: [
    isTouchScreen() && /* @__PURE__ */ jsx(Button, { class: "tool close", act: close, children: /* @__PURE__ */ jsx(Icon, { name: "close", label: "Close" }) }),
    children
  ] });
}
function WholeForecast({ board }) {
  const { forecasts, said } = board.scene;
  const pointed = board.inspected.hovered ?? board.inspected.pinned ?? "";
  const cell = board.odds?.cells.find((each) => nameOf(each) === pointed);
  const forecast = cell ?? forecasts[pointed];
  const heading = cell ? `If you roll ${pointed} (${cell.chance})` : `If you ${midSentence(said[pointed] ?? "")}`;
  return forecast && /* @__PURE__ */ jsx(Tooltip, { board, class: cell ? "of-roll" : "", children: /* @__PURE__ */ jsx(ForecastText, { heading, of: forecast, first: cell?.onRoll }) });
}

// src/board/explanation.tsx
function explained(board, name, explanation) {
  board.explanations.set(name, explanation);
  return inspectable(board, name);
}
function Words({ of }) {
  return of.does && /* @__PURE__ */ jsx("span", { class: "does", children: of.does });
}
function Term([title2, text]) {
  return /* @__PURE__ */ jsxs("p", { class: "term", children: [
    /* @__PURE__ */ jsxs("b", { children: [
      title2,
      "."
    ] }),
    " ",
    rich(text)
  ] });
}
function InFull({ board, shown }) {
  const { of, kind, outcomes = [], move = "", also = [] } = shown;
  const forecast = board.scene.forecasts[move];
  const terms2 = board.design.text?.glossary.filter(
    ([name]) => of.mentions?.includes(name) && name !== of.name
  );
  return [
    /* @__PURE__ */ jsxs("h4", { children: [
      of.name,
      " ",
      /* @__PURE__ */ jsx("small", { children: kind })
    ] }),
    "parts" in of ? /* @__PURE__ */ jsx(WholeText, { card: of }) : of.does && /* @__PURE__ */ jsx("p", { class: "does", children: of.does }),
    forecast && /* @__PURE__ */ jsxs("div", { class: "outcome", children: [
      /* @__PURE__ */ jsxs("b", { children: [
        "If you ",
        midSentence(board.scene.said[move] ?? ""),
        ":"
      ] }),
      forecast.lines.length ? /* @__PURE__ */ jsx(Lines, { of: forecast.lines }) : /* @__PURE__ */ jsx("p", { children: "It has no effect now." }),
      forecast.then && /* @__PURE__ */ jsxs("p", { class: "gist", children: [
        /* @__PURE__ */ jsx("b", { children: "If you then end the turn:" }),
        " ",
        gist(forecast.then)
      ] })
    ] }),
    outcomes.map(
      ([heading, lines]) => lines.length > 0 && /* @__PURE__ */ jsxs("div", { class: "outcome", children: [
        /* @__PURE__ */ jsxs("b", { children: [
          heading,
          ":"
        ] }),
        /* @__PURE__ */ jsx(Lines, { of: lines })
      ] })
    ),
    [...terms2 ?? [], ...also].map(Term)
  ];
}
function Explained({ board }) {
  const { hovered, pinned } = board.inspected;
  const shown = board.explanations.get(hovered ?? pinned ?? `card ${board.selected}`);
  return shown && /* @__PURE__ */ jsx(Tooltip, { board, class: classes("explanation", !(hovered ?? pinned) && "of-chosen"), children: /* @__PURE__ */ jsx(InFull, { board, shown }) });
}

// src/board/buttons.tsx
function MoveButton({ board, move, ...rest }) {
  return /* @__PURE__ */ jsx(
    Button,
    {
      ...rest,
      class: classes("action", rest.class),
      "data-once": true,
      "data-move": move,
      refusal: board.refusal(move),
      act: () => board.play(move)
    }
  );
}
function AimButton({ board, aim, likeliest, ...rest }) {
  const fresh = { ...aim, picked: [] };
  const moves = completions(fresh);
  const [only, other] = moves.filter((move) => !board.refusal(move));
  const isArmed = board.aim?.before === aim.before && board.aim.after === aim.after;
  return /* @__PURE__ */ jsx(
    Button,
    {
      ...rest,
      class: "action",
      "data-once": Boolean(only) && !other,
      "data-move": other ? null : only,
      "data-aim": aim.after ? `${aim.before} ${aim.after}` : aim.before,
      "aria-pressed": other ? isArmed : null,
      refusal: board.refusal(...likeliest ? [likeliest] : [], ...moves),
      act: () => only && !other ? board.play(only) : board.arm(isArmed ? null : fresh)
    }
  );
}
function TargetButton({ board, kind, choice, idle, about: about2, children, ...rest }) {
  const target2 = board.target(kind, choice);
  const acted = kind === "slot" && board.justPlayed?.acted?.includes(Number(choice) - 1);
  const id = `${kind} ${choice}`;
  const hasKey = kind === (board.aim ? stepOf(board.aim).kind : "slot") && !board.digitsAreTaken;
  const explain2 = () => board.update({ why: idle, inspected: about2 ? { pinned: id } : {} });
  return /* @__PURE__ */ jsxs(
    Button,
    {
      ...{ [`data-${kind}`]: choice },
      class: classes("target", rest.class, target2 && !target2.refusal && "open"),
      "data-once": Boolean(target2?.move),
      "data-move": target2?.move,
      "aria-pressed": target2?.picked || null,
      shortcut: hasKey ? String(CHOICES[kind].indexOf(choice) + 1) : void 0,
      refusal: target2?.refusal,
      act: () => target2 ? board.pick(kind, choice) : explain2(),
      ...about2 && explained(board, id, about2),
      children: [
        children,
        acted && /* @__PURE__ */ jsx("span", { class: "flare" }, board.view.revision)
      ]
    }
  );
}
function Price({ children }) {
  return /* @__PURE__ */ jsxs("span", { class: "price", children: [
    /* @__PURE__ */ jsx("span", { class: "unseen", children: "for " }),
    children
  ] });
}
function Key({ is }) {
  return /* @__PURE__ */ jsx("kbd", { "aria-hidden": true, children: is });
}
function Tags({ lines }) {
  return lines.map((line) => line.tag && /* @__PURE__ */ jsx("span", { class: `tag ${line.tone}`, children: rich(line.tag) }));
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

// src/board/notes.ts
var moveName = (move) => move ? `move ${move}` : "the opening";
var Notes = class {
  constructor(board) {
    this.board = board;
    this.drafts = new Drafts("braziers-note:", board.repaint, board.context.signal);
  }
  board;
  /** The move that the sheet is open on. */
  move = 0;
  /** Brings back the note that was just removed. */
  restore = null;
  code = "";
  drafts;
  get codes() {
    return this.board.view.codes.map((code) => this.board.author + code);
  }
  get text() {
    return this.drafts.get(this.code)?.text ?? this.pinned;
  }
  get pinned() {
    return this.board.view.notes.find((note) => note.move === this.move)?.text ?? "";
  }
  /** Of any author. */
  get allUnpinned() {
    const own = this.drafts.ids.map((id) => ({ id, value: this.drafts.get(id) }));
    return [...own, ...this.drafts.others()];
  }
  get unpinned() {
    return this.allUnpinned.filter(({ id }) => id.startsWith(this.board.author));
  }
  get unpinnedElsewhere() {
    return this.unpinned.filter(({ id, key }) => key || id !== this.code);
  }
  get unpinnedHere() {
    return this.unpinned.some(({ id }) => this.moveOf(id) >= 0);
  }
  /** Its move in the fight on the board, or -1. */
  moveOf(id) {
    return this.codes.indexOf(id);
  }
  turnTo(move) {
    this.move = move;
    this.code = this.codes[move] ?? "";
    this.restore = null;
  }
  /** If its move has left the board, the sheet turns to the last one, and the draft stays behind. */
  follow() {
    if (this.moveOf(this.code) < 0) this.turnTo(this.codes.length - 1);
  }
  write(text) {
    const { design, view } = this.board;
    const where = `${moveName(this.move)} of ${design.name}${view.seed && `, seed ${view.seed}`}`;
    this.drafts.set(this.code, text === this.pinned ? null : { text, where });
    this.board.repaint();
  }
  async pin() {
    const { board, move, code, text, pinned } = this;
    if (!await board.askAsSeen("note", { move, text })) return;
    if (this.drafts.get(code)?.text === text) this.drafts.set(code, null);
    const isRemoval = pinned !== "" && text.trim() === "";
    this.restore = isRemoval ? () => {
      this.write(pinned);
      return this.pin();
    } : null;
    if (isRemoval || this.drafts.get(code)) board.repaint();
    else board.closeSheet();
  }
  /** Go on writing it: on its own move if the board has that, and otherwise on this one. */
  take(draft) {
    const isHome = this.moveOf(draft.id) >= 0;
    if (isHome) this.turnTo(this.moveOf(draft.id));
    if (isHome && !draft.key) return this.board.repaint();
    const { text } = draft.value;
    const replaces = isHome && !this.drafts.get(this.code) && text.includes(this.pinned);
    this.write(replaces ? text : [this.text, text].filter(Boolean).join("\n\n"));
    this.forget(draft);
  }
  discard(draft) {
    this.restore = () => {
      this.drafts.setAside(draft.id);
      this.drafts.set(draft.id, draft.value);
      this.restore = null;
      this.board.repaint();
    };
    this.forget(draft);
  }
  forget({ id, key, value }) {
    if (key) this.drafts.discard({ id, key, value });
    else this.drafts.set(id, null);
    this.board.repaint();
  }
};

// src/board/placement.ts
var REVEALING_MS = 1500;
var Placement = class {
  host = document.createElement("div");
  fills = false;
  covered = [];
  output;
  constructor({ el, signal }, resized) {
    this.output = el;
    this.host.className = "bz-host";
    el.append(this.host);
    let isNew = true;
    const resizes2 = new ResizeObserver(() => {
      if (!this.host.clientWidth) return;
      if (isNew) this.reveal();
      isNew = false;
      requestAnimationFrame(resized);
    });
    resizes2.observe(this.host);
    signal.addEventListener("abort", () => {
      resizes2.disconnect();
      this.fillWindow(false);
    });
  }
  /** The notebook clips all that is inside it, so the board moves out to the page itself. */
  fillWindow(fills) {
    if (fills === this.fills) return;
    this.fills = fills;
    for (const part of this.covered) part.inert = false;
    const parts = [...document.body.children];
    this.covered = fills ? parts.filter((part) => !part.inert) : [];
    for (const part of this.covered) part.inert = true;
    this.output.style.minHeight = fills ? `${this.output.offsetHeight}px` : "";
    this.host.classList.toggle("bz-filling", fills);
    (fills ? document.body : this.output).append(this.host);
    this.host.firstElementChild.focus({ preventScroll: true });
  }
  /** The notebook scrolls to a cell before it has an output, and again as those above grow. */
  reveal() {
    const cell = this.output.closest(".jp-Cell");
    const wasRunLast = cell?.matches(".jp-mod-active, :has(+ .jp-mod-active)");
    if (!cell?.parentElement || !wasRunLast || this.output.closest(".bz-beneath")) return;
    const shifts = new ResizeObserver(() => this.host.scrollIntoView({ block: "nearest" }));
    shifts.observe(cell.parentElement);
    const signal = AbortSignal.timeout(REVEALING_MS);
    signal.onabort = () => shifts.disconnect();
    for (const type of ["wheel", "pointerdown", "keydown"])
      addEventListener(type, () => shifts.disconnect(), { capture: true, signal });
  }
};

// src/board/typed_ahead.ts
var TypedAhead = class {
  /** `dropped` is called when keys are dropped because the one before them failed. */
  constructor(dropped) {
    this.dropped = dropped;
  }
  dropped;
  presses = [];
  unanswered = 0;
  get isWaiting() {
    return this.unanswered > 0;
  }
  get count() {
    return this.presses.length;
  }
  add(press) {
    this.presses.push(press);
  }
  clear() {
    this.presses = [];
  }
  /** Hold keys back until a command is answered, and then play them if it went as expected. */
  async waitFor(wentAsExpected) {
    this.unanswered += 1;
    let goesOn = await wentAsExpected;
    await new Promise((resolve) => setTimeout(resolve));
    this.unanswered -= 1;
    while (goesOn && this.count && !this.isWaiting) goesOn = this.presses.shift()();
    if (goesOn || !this.count) return;
    this.clear();
    this.dropped();
  }
};

// src/board/controller.ts
var ANIMATION_MS = 3200;
var AWAITED = ["play", "undo", "redo", "branch", "look", "new", "again", "reopen", "upload"];
var PICK_KEYS = [..."123456789"];
var KEYS_DROPPED = "The keys that you pressed next were dropped.";
var Controller = class extends WidgetController {
  isInNotebook = true;
  placement = new Placement(this.context, this.repaint);
  surface = this.placement.host;
  /** These two change together, when a view arrives. */
  design = this.trait("_design");
  view = this.trait("_view");
  justPlayed = null;
  /** The place in the hand of the card being previewed. */
  selected = null;
  /** The slot chosen for that card, while its option is still to be chosen. */
  slotForOption = null;
  /** The new move that is waiting for its card, and its key. */
  using = null;
  /** The log entry being looked at, and the board as it then was. */
  past = null;
  sheet = null;
  fights = [];
  oddsFor = "";
  showsGrid = true;
  /** On a small screen, the header's rarer controls are behind one button. */
  showsMenu = false;
  /** The roll or move whose forecast is pointed at, and the one that was clicked. */
  inspected = {};
  /** The explanation of each drawn thing that has one, by its name in `inspected`. */
  explanations = /* @__PURE__ */ new Map();
  notes = new Notes(this);
  typedAhead = new TypedAhead(
    () => this.update({ why: `${this.why} ${KEYS_DROPPED}`.trim() })
  );
  bot = "expert";
  showsBands = true;
  typedSeed = null;
  /** Why the control that is pointed at is unavailable. */
  why = "";
  armed = null;
  sentAt = -1;
  wanted = null;
  animationTimer = 0;
  constructor(context, repaint) {
    super(context, repaint);
    this.watch("_view", () => this.moved());
    this.watch("_caption");
    this.watch("_advice");
    this.watch("_bands", () => {
      this.askForBands();
      repaint();
    });
    context.signal.addEventListener("abort", () => clearTimeout(this.animationTimer));
    this.askForBands();
    const { lookAt = Infinity, log } = this.view;
    if (log && lookAt < this.move) {
      const lines = log.filter((line) => line.move <= lookAt).length;
      void this.look(Math.max(0, lines - 1));
    }
  }
  get advice() {
    return this.trait("_advice");
  }
  /** The end of the sentence "Go back to now". */
  get orBranch() {
    return ", or branch from here";
  }
  /** The prefix of the ids of this board's unpinned notes. */
  get author() {
    return "";
  }
  /** Why the kernel is not answering. Empty if it is. */
  get trouble() {
    const { trouble } = this.link;
    return trouble && `${trouble} Download still keeps this fight.`;
  }
  /** Every current problem, since one may outlast another. */
  get problems() {
    const { link, typedAhead, view } = this;
    const waiting = link.trouble && !link.dead && typedAhead.count;
    return [
      this.trouble,
      waiting && `Esc drops the ${counted(waiting, "key")} that you have pressed since.`,
      this.error !== link.trouble && this.error,
      view.problem,
      this.advice.problem,
      view.scene?.fault
    ].filter((each) => Boolean(each));
  }
  get problem() {
    return this.problems.filter((each) => !each.includes("\n")).join(" ");
  }
  /** The problems that quote a designer's code, and so need more room. Each is given once. */
  get faults() {
    const quoting = this.problems.filter((each) => each.includes("\n"));
    return quoting.filter((each, at) => quoting.findLastIndex((it) => it.endsWith(each)) === at);
  }
  get layout() {
    return this.layoutOf(this.design);
  }
  get scene() {
    return (this.past ?? this.view).scene;
  }
  /** The odds of the new move that is pointed at, or else of the chosen roll, or the first. */
  get odds() {
    const pointedAt = this.explanations.get(this.inspected.hovered ?? "")?.move;
    const oddsOf = (move) => this.scene.odds.find((offer) => offer.move === move);
    return oddsOf(pointedAt) ?? oddsOf(this.oddsFor) ?? this.scene.odds[0];
  }
  /** The cards that can be picked now, each once. */
  get candidates() {
    const { picks, hand, piles } = this.scene;
    const cards = new Set(picks[0]?.from === "discard" ? piles.discard : hand);
    return [...cards].filter((card) => !this.refusal(`pick ${this.card(card).name}`));
  }
  pickKey(card) {
    return PICK_KEYS[this.candidates.indexOf(card)];
  }
  /** Whether the digits choose an option or a pick, and so no slot. */
  get digitsAreTaken() {
    return this.slotForOption !== null || this.scene.picks.length > 0;
  }
  get selectedCard() {
    const card = this.scene.hand[this.selected ?? -1];
    return card === void 0 ? null : this.card(card);
  }
  get aim() {
    if (this.past || this.using) return null;
    const name = this.selectedCard?.name;
    if (name === void 0) return this.armed ?? this.layout.prompt?.(this) ?? null;
    const prompts = [`Choose a place for ${name}.`];
    return { before: `place ${name}`, kind: "slot", prompts, picked: [] };
  }
  /** The move being looked at, or else the last. */
  get move() {
    return this.view.log.at(this.past?.index ?? -1)?.move ?? 0;
  }
  card(index) {
    return this.design.cards[index];
  }
  /** Empty if any of the moves is legal; otherwise the reason against the first. */
  refusal(...moves) {
    if (this.past) return `You are looking at the past. Go back to now${this.orBranch}.`;
    const reasons2 = moves.map((move) => this.scene.refusals[move] ?? "That is not possible now.");
    return reasons2.includes("") ? "" : reasons2[0] ?? "";
  }
  target(kind, choice) {
    const aim = this.aim;
    if (!aim || stepOf(aim).kind !== kind) return null;
    if (!this.selectedCard?.options.length)
      return target(aim, choice, (moves) => this.refusal(...moves));
    const refusal = this.refusal(...this.placings(choice));
    return { move: null, refusal, picked: choice === this.slotForOption };
  }
  /** The moves that put a card in a slot: one for each option, or else just one. */
  placings(slot, card = this.selectedCard) {
    if (!card) return [];
    const move = `place ${card.name} ${slot}`;
    return card.options.length ? card.options.map((_, at) => `${move} option ${at + 1}`) : [move];
  }
  /** Of those moves, for the chosen card. It is empty if they are not allowed. */
  previews(slot) {
    return this.using ? [] : this.placings(slot).flatMap((move) => this.scene.previews[move] ?? []);
  }
  /** Keep an explanation open, or close it. A touch screen has no hover. */
  pin(id) {
    this.update({ inspected: { pinned: this.inspected.pinned === id ? void 0 : id } });
  }
  select(place) {
    this.armed = null;
    this.update({ selected: place, slotForOption: null, inspected: {}, why: "", error: "" });
  }
  arm(aim) {
    this.armed = aim;
    this.update({ selected: null, slotForOption: null, using: null, why: "", error: "" });
  }
  pick(kind, choice) {
    const { aim } = this;
    const chosen = this.target(kind, choice);
    if (!aim || !chosen) return;
    if (chosen.move) this.play(chosen.move);
    else if (chosen.refusal) this.update({ why: chosen.refusal });
    else if (this.selectedCard)
      this.update({ slotForOption: chosen.picked ? null : choice, why: "" });
    else this.arm({ ...aim, picked: chosen.picked ? [] : [...aim.picked, choice] });
  }
  play(move) {
    const why = this.refusal(move);
    if (why) this.update({ why });
    else this.change("play", { move });
  }
  /** Keys that were typed ahead are not meant for a sheet that opens by itself. */
  ask(command, args = {}) {
    const answer = super.ask(command, args);
    const { sheet } = this;
    const wentAsExpected = (result2) => result2 !== void 0 && (this.sheet === null || this.sheet === sheet);
    if (AWAITED.includes(command)) void this.typedAhead.waitFor(answer.then(wentAsExpected));
    return answer;
  }
  /** Change the fight as it is shown. A second click before the first is answered is dropped. */
  change(command, args = {}) {
    const { revision } = this.view;
    if (this.sentAt === revision) return;
    this.sentAt = revision;
    void this.askAsSeen(command, args).then(() => {
      if (this.sentAt === revision && revision === this.view.revision) this.sentAt = -1;
    });
  }
  /** The kernel refuses it if the fight has moved on from what is shown. */
  askAsSeen(command, args = {}) {
    return this.ask(command, { revision: this.view.revision, ...args });
  }
  async look(index) {
    const entry = this.view.log[index ?? -1];
    this.wanted = entry ? index : null;
    if (!entry || index === null) return this.update({ past: null, why: "" });
    const { revision } = this.view;
    const moment = await this.askAsSeen("look", { move: entry.move, entry: entry.entry });
    if (moment && this.wanted === index && revision === this.view.revision)
      this.update({
        past: { ...moment, index },
        selected: null,
        slotForOption: null,
        using: null,
        justPlayed: null,
        why: "",
        error: ""
      });
  }
  stepThroughLog(by) {
    void this.look(Math.max(0, (this.wanted ?? this.view.log.length) + by));
  }
  async open(sheet) {
    if (sheet === "note") this.notes.turnTo(this.move);
    if (sheet === "review") void this.askAsSeen("review");
    if (sheet === "fights") this.fights = await this.ask("fights") ?? [];
    this.update({ sheet: this.sheet === sheet ? null : sheet, error: "" });
  }
  closeSheet() {
    this.update({ sheet: null });
  }
  download() {
    download(this.view.replay.name, this.view.replay.text);
    if (this.notes.unpinnedHere)
      this.update({ why: "A note that is not pinned is not in that file. Note has it." });
  }
  async downloadPage() {
    this.update({ why: MAKING_PAGE, error: "" });
    const file = await this.ask("page");
    if (file) download(file.name, file.text, "text/html");
    this.update({ why: file ? madePage(file.name) : "" });
  }
  fillWindow(fills) {
    this.placement.fillWindow(fills);
    this.repaint();
  }
  async exportScenario() {
    const file = await this.askAsSeen("scenario", { move: this.move });
    if (file) download(file.name, file.text);
  }
  /** What Esc does: close or cancel the topmost thing. */
  dismiss() {
    if (this.showsMenu) this.update({ showsMenu: false });
    else if (this.sheet) this.closeSheet();
    else if (this.past) void this.look(null);
    else if (this.typedSeed !== null) this.update({ typedSeed: null });
    else if (this.slotForOption) this.select(this.selected);
    else if (this.inspected.pinned) this.update({ inspected: {} });
    else if (this.armed || this.using || this.selected !== null || !this.placement.fills)
      this.arm(null);
    else this.fillWindow(false);
  }
  /** The page asks, so that a notebook run with no browser compiles nothing for them. */
  askForBands() {
    const bands = this.trait("_bands");
    if (this.showsBands && bands && !bands.rows) void this.ask("bands");
  }
  moved() {
    const view = this.trait("_view");
    this.armed = this.wanted = null;
    clearTimeout(this.animationTimer);
    this.animationTimer = setTimeout(() => this.update({ justPlayed: null }), ANIMATION_MS);
    this.view = view;
    this.notes.follow();
    this.update({
      design: this.trait("_design"),
      justPlayed: view.justPlayed,
      sheet: this.sheet === "fights" || this.sheet === "review" ? null : this.sheet,
      selected: null,
      slotForOption: null,
      using: null,
      past: null,
      inspected: {},
      typedSeed: null,
      showsMenu: false,
      why: "",
      error: ""
    });
  }
};

// src/board/cards.tsx
var ROOM_FOR_LETTERS = 15;
var ROOM_FOR_TEXT = 90;
var PILES = ["draw", "discard", "exhausted"];
function Numbers({ of }) {
  return /* @__PURE__ */ jsx("span", { class: "numbers", children: of.map(({ name, label, amount, most }) => {
    const figure = most === void 0 ? amount : `${amount}–${most}`;
    return /* @__PURE__ */ jsx("span", { class: `effect ${name}`, title: label, children: hasIcon(name) ? [/* @__PURE__ */ jsx(Icon, { name, label }), figure] : `${figure} ${label}` }, name);
  }) });
}
function CardName({ card }) {
  return /* @__PURE__ */ jsxs("span", { class: `card-name ${card.element}`, title: card.name, children: [
    /* @__PURE__ */ jsx(Icon, { name: card.element, label: title(card.element) }),
    /* @__PURE__ */ jsx("span", { class: card.name.length > ROOM_FOR_LETTERS ? "long" : "", children: card.name })
  ] });
}
function cardKind({ element, tags, effects }) {
  const numbers = effects.map(({ amount, label }) => `${amount} ${label}`).join(", ");
  return `${[title(element), ...tags].join(" ")} card${numbers && `: ${numbers}`}`;
}
var isWorded = (card) => card.does !== "" || card.tags.length > 0;
function cardClasses(card) {
  return classes(
    "card",
    card.element,
    isWorded(card) && "worded",
    card.does.length > ROOM_FOR_TEXT && "wordy",
    card.isUnplayable && "unplayable"
  );
}
function CardFace({ card, cost: cost2 = card.cost }) {
  const { effects, tags } = card;
  if (isWorded(card))
    return [
      /* @__PURE__ */ jsxs("span", { class: "suit titled", children: [
        /* @__PURE__ */ jsx(Icon, { name: card.element, label: title(card.element) }),
        /* @__PURE__ */ jsx("span", { style: `--letters: ${card.name.length}`, children: card.name })
      ] }),
      /* @__PURE__ */ jsxs("span", { class: "face", children: [
        cost2.length + effects.length + tags.length > 0 && /* @__PURE__ */ jsxs("span", { class: "marks", children: [
          /* @__PURE__ */ jsx(CostMark, { cost: cost2 }),
          effects.length > 0 && /* @__PURE__ */ jsx(Numbers, { of: effects }),
          tags.length > 0 && /* @__PURE__ */ jsx("span", { class: "kinds", children: tags.join(" · ") })
        ] }),
        " ",
        /* @__PURE__ */ jsx(FaceText, { card })
      ] })
    ];
  return [
    /* @__PURE__ */ jsxs("span", { class: "suit", children: [
      /* @__PURE__ */ jsx(Icon, { name: card.element }),
      card.element
    ] }),
    /* @__PURE__ */ jsx("span", { class: "name", title: card.name, children: card.name }),
    /* @__PURE__ */ jsx(Numbers, { of: card.effects })
  ];
}
function whyNotPlaced(board, card, place) {
  const isPlacing = board.scene.phase === "place" && !board.past;
  if (!isPlacing) return board.refusal(...board.placings("1", card));
  return board.scene.handPrices[place]?.refusal ?? "";
}
function CardButton({ board, index, id, move, place, shortcut, key }) {
  const card = board.card(index);
  const price = board.scene.handPrices[place ?? -1];
  const chosen = place === board.selected;
  const target2 = board.target("card", card.name);
  const refusal = target2?.refusal ?? (move ? board.refusal(move) : whyNotPlaced(board, card, place ?? -1));
  const choose = () => target2 ? board.pick("card", card.name) : board.select(chosen ? null : place ?? null);
  const about2 = { of: card, kind: cardKind(card), move: move ?? "" };
  const isExplained = isWorded(card) || move;
  const isPick = move?.startsWith("pick ");
  return /* @__PURE__ */ jsxs(
    Button,
    {
      class: classes(
        cardClasses(card),
        (move || target2) && !refusal && "open",
        !move && !target2 && price?.refusal && board.scene.phase === "place" && "barred",
        board.scene.picks.length > 0 && refusal && "passed-over"
      ),
      "data-card": price && card.name,
      "data-pick": isPick && !refusal && card.name,
      "data-once": Boolean(move || target2?.move),
      "aria-pressed": move ? null : chosen,
      shortcut,
      refusal,
      act: () => move ? board.play(move) : choose(),
      onpointerup: () => refusal && isExplained && !isHeld() && board.pin(id),
      ...isExplained && explained(board, id, about2),
      children: [
        shortcut && /* @__PURE__ */ jsx("kbd", { "aria-hidden": true, children: shortcut }),
        /* @__PURE__ */ jsx(CardFace, { card, cost: price?.cost })
      ]
    },
    key ?? id
  );
}
function Hand({ board }) {
  const { hand, piles, picks } = board.scene;
  const isPicking = picks[0]?.from === "hand";
  const verb = isPicking ? "pick" : board.using && `${board.using.rule.move} with`;
  return /* @__PURE__ */ jsxs("div", { class: "hand-row", children: [
    /* @__PURE__ */ jsxs("div", { class: "hand", role: "group", "aria-label": "Your hand", children: [
      hand.map((index, place) => {
        const copy = hand.slice(0, place).filter((other) => other === index).length;
        return /* @__PURE__ */ jsx(
          CardButton,
          {
            board,
            index,
            place,
            id: `card ${place}`,
            move: verb ? `${verb} ${board.card(index).name}` : void 0,
            shortcut: isPicking && copy === 0 ? board.pickKey(index) : void 0
          },
          `${index}.${copy}`
        );
      }),
      hand.length === 0 && /* @__PURE__ */ jsx("p", { class: "nothing", children: "Your hand is empty." })
    ] }),
    /* @__PURE__ */ jsx("div", { class: "piles", role: "group", "aria-label": "Piles", children: PILES.map((pile) => /* @__PURE__ */ jsxs(Button, { class: "pile", "data-pile": pile, act: () => board.open(pile), children: [
      title(pile),
      " ",
      /* @__PURE__ */ jsx("b", { children: piles[pile].length })
    ] })) })
  ] });
}

// src/board/charts.tsx
var NONE = [];
function BandSwitch({ board, fights, bot }) {
  const toggle = () => {
    board.update({ showsBands: !board.showsBands });
    board.askForBands();
  };
  const state = board.design.legend?.isUncompilable ? ": none for these rules" : ": preparing…";
  return /* @__PURE__ */ jsxs(
    "label",
    {
      class: "band-switch",
      title: "Each turn's band holds the middle 80% of the simulated fights still going then",
      children: [
        /* @__PURE__ */ jsx("input", { type: "checkbox", checked: board.showsBands, onchange: toggle }),
        fights ? `Bands: middle 80% of ${fights.toLocaleString("en")} ${bot} fights` : `Bands of simulated fights${board.showsBands ? state : ""}`
      ]
    }
  );
}
function Charts({ board }) {
  const { view, showsBands } = board;
  const bands = board.trait("_bands");
  const datasets = {
    turns: (board.past ?? view).rows,
    bands: showsBands && !view.puzzle && bands?.rows || NONE,
    notes: view.pins
  };
  return /* @__PURE__ */ jsxs("div", { class: "charts", children: [
    board.design.charts.map(
      ({ title: title2, series, spec }) => board.plots.figure({
        title: title2,
        legend: series.length > 1 ? series : [],
        spec,
        said: series.map(({ label, column }) => `${label} ${datasets.turns.at(-1)?.[column]}`).join(", "),
        datasets,
        signals: { lastTurn: view.rows.at(-1)?.turn ?? 1 },
        revision: view.revision
      })
    ),
    bands && !view.puzzle && /* @__PURE__ */ jsx(BandSwitch, { board, ...bands })
  ] });
}

// src/board/keys.ts
var COMMON_KEYS = [
  ["← →", "choose a card"],
  ["1–4", "choose a slot"],
  ["R", "roll"],
  ["E", "end the turn"],
  ["U / Y", "undo / redo"],
  ["[ ]", "step through the log"],
  ["P", "pin a note"],
  ["O", "fold the odds grid"],
  ["Esc", "cancel"],
  ["Tab", "reach any control"]
];
var DESIGNER_KEYS = [
  ["X", "fill the window"],
  ["H", "hints"],
  ["V", "review, once it is over"]
];
var SPARE_KEYS = [..."567890"];
var TEXT_KEYS = [
  ["I", "read all the text in full"],
  ["1–9", "choose an option, or a card to pick"],
  ["5–9, 0", "use a house rule, or move a status"]
];
function moveThroughCandidates(by, root) {
  const cards = [...root.querySelectorAll("[data-pick]")];
  const focused = cards.indexOf(document.activeElement);
  cards.at(focused < 0 ? Math.min(0, by) : (focused + by) % cards.length)?.focus();
}
function moveThroughHand(board, by, root) {
  if (board.scene.picks.length) return moveThroughCandidates(by, root);
  const size = board.scene.hand.length;
  const from = board.selected ?? (by > 0 ? -1 : size);
  if (size && !board.past && !board.sheet) board.select((from + by + size) % size);
  const chosen = root.querySelector(".hand [aria-pressed=true]");
  chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
function buttonFor(key, root) {
  const buttons = [...root.querySelectorAll("[aria-keyshortcuts]")].filter(
    (button) => button.getAttribute("aria-keyshortcuts") === key.toUpperCase() && !button.closest("[inert]")
  );
  return buttons.find((each) => each.ariaDisabled !== "true") ?? buttons.at(-1);
}
function handleKey(board, event, root) {
  const { key, repeat } = event;
  const inLog = event.target.closest(".log") !== null;
  if (key === "Escape") board.dismiss();
  else if (key === "ArrowRight") moveThroughHand(board, 1, root);
  else if (key === "ArrowLeft") moveThroughHand(board, -1, root);
  else if (key === "[" || inLog && key === "ArrowUp") board.stepThroughLog(-1);
  else if (key === "]" || inLog && key === "ArrowDown") board.stepThroughLog(1);
  else {
    const button = buttonFor(key, root);
    if (!repeat || ["U", "Y"].includes(key.toUpperCase())) button?.click();
    return button !== void 0;
  }
  return true;
}
function focusedButton({ key, target: target2 }) {
  return (key === "Enter" || key === " ") && target2 instanceof HTMLButtonElement ? target2 : null;
}
function canBeQueued(event) {
  const { key, target: target2 } = event;
  const arrows = target2.closest(".log") ? /^Arrow/ : /^Arrow(Left|Right)$/;
  return key.length === 1 || arrows.test(key) || focusedButton(event) !== null;
}
function handleQueuedKey(board, event, root) {
  const box = root.querySelector("textarea");
  const button = focusedButton(event);
  if (box) {
    if (event.key.length === 1)
      box.setRangeText(event.key, box.selectionStart, box.selectionEnd, "end");
    return box.dispatchEvent(new Event("input"));
  }
  board.why = "";
  if (button?.isConnected) button.click();
  else if (!handleKey(board, event, root)) return false;
  return board.why === "";
}
function onKey(board, event) {
  const closes = event.key === "Escape" && board.sheet && !event.isComposing;
  if (isTyping(event) && !closes || event.metaKey || event.ctrlKey && !event.altKey) return;
  if (event.altKey && event.key.startsWith("Arrow")) return;
  const root = event.currentTarget;
  const { typedAhead } = board;
  if (event.key === "Escape" && typedAhead.count) {
    typedAhead.clear();
    board.repaint();
  } else if (typedAhead.isWaiting && !board.link.dead && canBeQueued(event)) {
    if (!event.repeat) typedAhead.add(() => handleQueuedKey(board, event, root));
    board.repaint();
  } else if (!handleKey(board, event, root)) return;
  event.preventDefault();
}

// src/board/odds.tsx
var ROOM_FOR_TABS = 4;
function Square({ board, cell, most }) {
  const name = nameOf(cell);
  const isPinned = board.inspected.pinned === name;
  return /* @__PURE__ */ jsxs(
    "button",
    {
      class: classes("square", cell.acts && "acts", cell.outcome),
      style: `--heat:${cell.dealt / most}`,
      "data-roll": `${cell.number} ${cell.element}`,
      "aria-label": `${name}, chance ${cell.chance}: ${gist(cell)}`,
      "aria-pressed": isPinned,
      ...inspectable(board, name),
      onclick: () => board.update({ inspected: { pinned: isPinned ? void 0 : name } }),
      children: [
        cell.outcome === "won" && /* @__PURE__ */ jsx(Icon, { name: "star" }),
        cell.outcome === "lost" && /* @__PURE__ */ jsx(Icon, { name: "skull" }),
        cell.acts ? cell.dealt : !cell.marks && cell.outcome !== "lost" && "·",
        /* @__PURE__ */ jsx("small", { children: cell.marks })
      ]
    }
  );
}
function Grid({ board, odds }) {
  const most = Math.max(1, ...odds.cells.map((cell) => cell.dealt));
  return /* @__PURE__ */ jsxs("table", { class: "grid", "aria-label": "Damage dealt on each roll, if the turn then ends", children: [
    /* @__PURE__ */ jsxs("tr", { children: [
      /* @__PURE__ */ jsx("td", {}),
      odds.numbers.map((number) => /* @__PURE__ */ jsx("th", { scope: "col", children: number }))
    ] }),
    odds.elements.map((element) => /* @__PURE__ */ jsxs("tr", { children: [
      /* @__PURE__ */ jsx("th", { scope: "row", class: element, title: title(element), children: /* @__PURE__ */ jsx(Icon, { name: element, label: title(element) }) }),
      odds.cells.filter((cell) => cell.element === element).map((cell) => /* @__PURE__ */ jsx("td", { children: /* @__PURE__ */ jsx(Square, { board, cell, most }) }))
    ] }))
  ] });
}
function Totals({ board, odds }) {
  const chances = [
    ["win", odds.wins, "good"],
    ["lose", odds.loses, "bad"],
    ...odds.highlights.map((each) => [
      `${each.symbol} ${each.label}`,
      each.chance
    ]),
    ["stops at a choice", odds.stops]
  ];
  return /* @__PURE__ */ jsxs("p", { class: "totals", "data-odds": odds.move, children: [
    /* @__PURE__ */ jsxs("span", { children: [
      "a card ",
      board.design.acts,
      " ",
      /* @__PURE__ */ jsx("b", { children: percent(odds.acts) })
    ] }),
    /* @__PURE__ */ jsxs("span", { children: [
      "mean damage ",
      /* @__PURE__ */ jsx("b", { children: odds.dealt.toFixed(1) })
    ] }),
    chances.map(
      ([label, chance, tone]) => chance > 0 && /* @__PURE__ */ jsxs("span", { class: tone, children: [
        label,
        " ",
        /* @__PURE__ */ jsx("b", { children: percent(chance) })
      ] })
    )
  ] });
}
function RollChoice({ board, odds }) {
  const { odds: offers, said } = board.scene;
  const at = offers.indexOf(odds);
  const next = offers[(at + 1) % offers.length];
  const words = (move) => midSentence(said[move] ?? move);
  return /* @__PURE__ */ jsxs("div", { class: "offer", children: [
    /* @__PURE__ */ jsxs("b", { children: [
      "If you",
      offers.length === 1 && ` ${words(odds.move)}:`
    ] }),
    offers.length > ROOM_FOR_TABS && /* @__PURE__ */ jsxs("button", { class: "tab", "aria-pressed": true, onclick: () => board.update({ oddsFor: next?.move }), children: [
      words(odds.move),
      " (",
      at + 1,
      " of ",
      offers.length,
      ") ",
      /* @__PURE__ */ jsx(Icon, { name: "feeds", label: "Next" })
    ] }),
    offers.length > 1 && offers.length <= ROOM_FOR_TABS && offers.map(({ move }) => /* @__PURE__ */ jsx(
      "button",
      {
        class: "tab",
        "aria-pressed": move === odds.move,
        onclick: () => board.update({ oddsFor: move }),
        children: words(move)
      }
    )),
    /* @__PURE__ */ jsx(Totals, { board, odds })
  ] });
}
function OddsPanel({ board }) {
  const { odds, showsGrid } = board;
  const { end } = board.scene.forecasts;
  return /* @__PURE__ */ jsxs("div", { class: "odds-panel", children: [
    odds && /* @__PURE__ */ jsxs(
      Button,
      {
        class: "fold",
        shortcut: "O",
        "aria-label": "Odds grid",
        "aria-expanded": showsGrid,
        title: showsGrid ? "Fold the grid away" : "Show the damage on each roll",
        act: () => board.update({ showsGrid: !showsGrid, inspected: {} }),
        children: [
          /* @__PURE__ */ jsx(Icon, { name: "feeds" }),
          /* @__PURE__ */ jsx("span", { children: "Odds" }),
          /* @__PURE__ */ jsx(Key, { is: "O" })
        ]
      }
    ),
    odds && showsGrid && /* @__PURE__ */ jsx(Grid, { board, odds }),
    /* @__PURE__ */ jsxs("div", { class: "words", children: [
      odds && /* @__PURE__ */ jsx(RollChoice, { board, odds }),
      end ? /* @__PURE__ */ jsx(
        "div",
        {
          class: "forecast-text",
          tabindex: 0,
          role: "group",
          "aria-label": "Forecast",
          ref: hideOverflow,
          ...inspectable(board, "end"),
          onclick: () => isTouchScreen() && board.pin("end"),
          children: /* @__PURE__ */ jsx(ForecastText, { heading: "If you end the turn", of: end })
        }
      ) : odds && showsGrid && /* @__PURE__ */ jsxs("p", { class: "nothing", children: [
        "The grid is the damage you deal on each roll, if you then end the turn.",
        " ",
        isTouchScreen() ? "Tap" : "Point at",
        " a square to read it in full."
      ] })
    ] })
  ] });
}

// src/board/options.tsx
var ON_PLACING = "When it is placed";
function isShared({ tag }, all) {
  return all.every(({ later }) => later.some((each) => each.tag === tag));
}
function ownTags({ later }, all) {
  return later.filter((tag) => !isShared(tag, all));
}
function sharedTags(all) {
  const { now = [], later = [] } = all[0] ?? {};
  return [...now, ...later.filter((tag) => isShared(tag, all))];
}
function outcomesOf(previews) {
  const placing = previews[0]?.outcomes.filter(([heading]) => heading === ON_PLACING) ?? [];
  const options = previews.flatMap(
    ({ outcomes }, at) => outcomes.filter(([heading]) => heading !== ON_PLACING).slice(0, 1).map(([heading, lines]) => [`Option ${at + 1}. ${heading}`, lines])
  );
  return [...placing, ...options];
}
function OptionLines({ previews }) {
  return /* @__PURE__ */ jsx("span", { class: "option-lines", children: previews.map((preview, at) => {
    const tags = ownTags(preview, previews);
    return /* @__PURE__ */ jsxs("span", { children: [
      /* @__PURE__ */ jsx(OptionMark, { option: at + 1 }),
      preview.plain.length > 0 && /* @__PURE__ */ jsx(Numbers, { of: preview.plain }),
      /* @__PURE__ */ jsx(Tags, { lines: tags.slice(0, 1) }),
      preview.plain.length + tags.length === 0 && /* @__PURE__ */ jsx("span", { class: "nothing", children: "no change" })
    ] });
  }) });
}
function OptionsPanel({
  board,
  card,
  slot
}) {
  const previews = board.previews(slot);
  return /* @__PURE__ */ jsxs("div", { class: "panel choose", role: "group", "aria-label": `Options of ${card.name}`, children: [
    /* @__PURE__ */ jsxs("div", { class: "lead", children: [
      /* @__PURE__ */ jsxs("h3", { children: [
        card.name,
        " in slot ",
        slot,
        ": choose one"
      ] }),
      /* @__PURE__ */ jsx("span", { class: "tags", ref: hideOverflow, children: /* @__PURE__ */ jsx(Tags, { lines: sharedTags(previews) }) }),
      /* @__PURE__ */ jsxs(Button, { act: () => board.dismiss(), children: [
        /* @__PURE__ */ jsx(Key, { is: "Esc" }),
        " Back"
      ] })
    ] }),
    /* @__PURE__ */ jsx("div", { class: "offers", children: board.placings(slot).map((move, at) => {
      const preview = previews[at];
      const { plain = [], outcomes } = preview ?? {};
      const kind = `${cardKind(card)}, option ${at + 1}`;
      return /* @__PURE__ */ jsxs(
        MoveButton,
        {
          board,
          move,
          class: "offer-of-option",
          shortcut: String(at + 1),
          ...explained(board, `option ${at + 1}`, { of: card, kind, outcomes }),
          children: [
            /* @__PURE__ */ jsxs("span", { class: "does", children: [
              /* @__PURE__ */ jsx(OptionMark, { option: at + 1 }),
              " ",
              card.options[at]
            ] }),
            /* @__PURE__ */ jsx(Numbers, { of: plain }),
            /* @__PURE__ */ jsx("span", { class: "tags", ref: hideOverflow, children: /* @__PURE__ */ jsx(Tags, { lines: preview ? ownTags(preview, previews) : [] }) })
          ]
        }
      );
    }) })
  ] });
}

// src/board/picks.tsx
function PickPanel({ board, pick }) {
  const later = board.scene.picks.slice(1).map(({ name, asks }) => `${asks} (${name})`);
  const isFromHand = pick.from === "hand";
  return /* @__PURE__ */ jsxs("div", { class: "panel pick", role: "group", "aria-label": "The pick that you owe", children: [
    /* @__PURE__ */ jsxs("div", { class: "owed", tabindex: 0, role: "group", "aria-label": `${pick.name}: ${pick.asks}`, children: [
      /* @__PURE__ */ jsx("h3", { children: title(pick.asks) }),
      /* @__PURE__ */ jsxs("p", { children: [
        /* @__PURE__ */ jsxs("b", { children: [
          pick.name,
          ":"
        ] }),
        " ",
        pick.does
      ] }),
      later.length > 0 && /* @__PURE__ */ jsxs("p", { class: "nothing", children: [
        "Then ",
        later.join(", then "),
        "."
      ] })
    ] }),
    !isFromHand && /* @__PURE__ */ jsx("div", { class: "candidates", role: "group", "aria-label": "Your discard pile", children: board.candidates.map((index) => /* @__PURE__ */ jsx(
      CardButton,
      {
        board,
        index,
        id: `discarded ${index}`,
        move: `pick ${board.card(index).name}`,
        shortcut: board.pickKey(index)
      }
    )) })
  ] });
}

// src/board/console.tsx
var ROOM_FOR_OPTIONS = 7;
var RESULTS = {
  won: "Victory",
  lost: "Defeat",
  timeout: "Out of time"
};
function Dice({ board }) {
  const { dice } = board.scene;
  const tumbles = board.justPlayed?.rolled && "tumbles";
  const key = tumbles ? board.view.revision : "still";
  return /* @__PURE__ */ jsxs("div", { class: "dice", role: "group", "aria-label": "Dice", children: [
    /* @__PURE__ */ jsxs(
      "span",
      {
        class: classes("die", !dice && "unrolled", tumbles),
        "data-die": "number",
        children: [
          /* @__PURE__ */ jsx("b", { children: dice?.number === "blank" ? /* @__PURE__ */ jsx(Icon, { name: "blank" }) : dice?.number ?? "?" }),
          /* @__PURE__ */ jsx("small", { children: dice?.number === "blank" ? "blank" : "number" })
        ]
      },
      `number ${key}`
    ),
    /* @__PURE__ */ jsxs(
      "span",
      {
        class: classes("die", dice?.element ?? "unrolled", tumbles),
        "data-die": "element",
        children: [
          /* @__PURE__ */ jsx("b", { children: dice ? /* @__PURE__ */ jsx(Icon, { name: dice.element }) : "?" }),
          /* @__PURE__ */ jsx("small", { children: !dice ? "element" : dice.element === "blank" ? "blank" : title(dice.element) })
        ]
      },
      `element ${key}`
    )
  ] });
}
function Turn({ board }) {
  const primary = (move) => board.refusal(move) ? "" : "primary";
  return [
    /* @__PURE__ */ jsxs("div", { class: "actions", children: [
      /* @__PURE__ */ jsxs(MoveButton, { board, move: "roll", shortcut: "R", class: classes("roll", primary("roll")), children: [
        /* @__PURE__ */ jsx(Key, { is: "R" }),
        " Roll ",
        /* @__PURE__ */ jsx(Price, { children: board.layout.rollPrice(board) })
      ] }),
      board.layout.actions(board),
      /* @__PURE__ */ jsxs(MoveButton, { board, move: "end", shortcut: "E", class: classes("end", primary("end")), children: [
        /* @__PURE__ */ jsx(Key, { is: "E" }),
        " End turn"
      ] })
    ] }),
    /* @__PURE__ */ jsx(OddsPanel, { board })
  ];
}
function Choice({ board }) {
  const { forecasts, phase, said } = board.scene;
  const ofStatuses = Object.keys(forecasts).filter((move) => /^(give|take) (?!weak$)/.test(move));
  const spareKey = (move) => SPARE_KEYS[ofStatuses.indexOf(move)];
  const initial = (move) => /\d/.test(move) ? void 0 : move.charAt(0).toUpperCase();
  return /* @__PURE__ */ jsx("div", { class: "panel choice", children: /* @__PURE__ */ jsxs("div", { class: classes("options", Object.keys(forecasts).length > ROOM_FOR_OPTIONS && "many"), children: [
    /* @__PURE__ */ jsx("h3", { children: title(phase) }),
    Object.entries(forecasts).map(([move, forecast]) => /* @__PURE__ */ jsxs(
      MoveButton,
      {
        board,
        move,
        class: "option",
        ...inspectable(board, move),
        shortcut: ofStatuses.includes(move) ? spareKey(move) : initial(move),
        children: [
          /* @__PURE__ */ jsxs("b", { children: [
            spareKey(move) && /* @__PURE__ */ jsx(Key, { is: spareKey(move) }),
            said[move]
          ] }),
          /* @__PURE__ */ jsxs("span", { class: "then", ref: hideOverflow, children: [
            /* @__PURE__ */ jsx("span", { children: brief(forecast) }),
            /* @__PURE__ */ jsx(Tags, { lines: forecast.lines })
          ] })
        ]
      },
      move
    ))
  ] }) });
}
function Past({ board, children }) {
  const { move } = board;
  return /* @__PURE__ */ jsxs("div", { class: "panel past", children: [
    /* @__PURE__ */ jsxs("h3", { children: [
      "Looking back at ",
      move ? `move ${move}` : "the opening"
    ] }),
    children
  ] });
}
function Result({
  board,
  outcome,
  children
}) {
  const { summary } = board.view;
  const { turn, you, enemy } = board.scene;
  return /* @__PURE__ */ jsxs("div", { class: `panel result ${outcome}`, "data-outcome": outcome, children: [
    /* @__PURE__ */ jsxs("h3", { children: [
      /* @__PURE__ */ jsx(Icon, { name: outcome === "won" ? "star" : "skull" }),
      " ",
      RESULTS[outcome],
      " on turn ",
      turn
    ] }),
    /* @__PURE__ */ jsxs("p", { children: [
      "You have ",
      you.hp,
      " HP left, and ",
      board.design.enemy,
      " has ",
      enemy.hp,
      ".",
      " ",
      summary && `In ${counted(summary.rolls, "roll")} and ${counted(summary.moves, "move")}, ${counted(summary.cards, "card")} took effect. Your best hit was ${summary.bestHit}.`
    ] }),
    /* @__PURE__ */ jsx("div", { class: "buttons", children })
  ] });
}
function Panel({ board, past: past2, result: result2 }) {
  const { outcome, phase, picks } = board.scene;
  const { selectedCard, slotForOption } = board;
  if (board.past) return /* @__PURE__ */ jsx(Past, { board, children: past2() });
  if (outcome)
    return /* @__PURE__ */ jsx(Result, { board, outcome, children: result2() });
  if (picks[0]) return /* @__PURE__ */ jsx(PickPanel, { board, pick: picks[0] });
  if (selectedCard && slotForOption)
    return /* @__PURE__ */ jsx(OptionsPanel, { board, card: selectedCard, slot: slotForOption });
  return phase === "place" || phase === "rolled" ? board.layout.panel?.(board) || /* @__PURE__ */ jsx(Turn, { board }) : /* @__PURE__ */ jsx(Choice, { board });
}
function Console(props) {
  return /* @__PURE__ */ jsxs("div", { class: "console", children: [
    /* @__PURE__ */ jsx(Dice, { board: props.board }),
    /* @__PURE__ */ jsx(Panel, { ...props })
  ] });
}

// src/board/rules_in_play.tsx
var ROOM_FOR_TEXTS = 5;
function Chip({ board, id, class: look, children, ...explanation }) {
  const isPinned = board.inspected.pinned === id;
  return /* @__PURE__ */ jsx(
    "button",
    {
      class: `chip ${look}`,
      "data-chip": id,
      "aria-description": `${explanation.kind}. ${explanation.of.does}`,
      "aria-pressed": isPinned,
      ...explained(board, id, explanation),
      onclick: () => board.pin(id),
      children
    },
    id
  );
}
function Statuses({
  board,
  who,
  whose
}) {
  return who.statuses.map(([name, amount]) => {
    const status = board.design.text?.statuses.find((each) => each.name === name);
    if (!status) return null;
    const kind = `${whose} status, now ${amount}${status.fixed ? ", fixed" : ""}`;
    return /* @__PURE__ */ jsxs(Chip, { board, id: `${whose} ${name}`, class: "borne", of: status, kind, children: [
      /* @__PURE__ */ jsx("span", { children: name }),
      " ",
      /* @__PURE__ */ jsx("b", { children: amount })
    ] });
  });
}
function Lasting({ board, who, whose }) {
  return who.lasting.map((of, place) => /* @__PURE__ */ jsxs(
    Chip,
    {
      board,
      id: `${whose} lasting ${place + 1}`,
      class: "lasts",
      of,
      kind: [of.amount, of.time.endsWith("turns") ? `${of.time}, with this one` : of.time].filter(Boolean).join(", "),
      children: [
        /* @__PURE__ */ jsx("span", { children: /^[+-]/.test(of.amount) ? of.amount : `${of.name} ${of.amount}` }),
        " ",
        /* @__PURE__ */ jsx("b", { children: of.time })
      ]
    }
  ));
}
function SoFar({ board }) {
  const does = board.scene.soFar.map(([name, count]) => `${title(name)}: ${count}.`).join(" ");
  const of = { name: "So far", does };
  return /* @__PURE__ */ jsx(Chip, { board, id: "so far", class: "rule so-far", of, kind: "what text counts", children: /* @__PURE__ */ jsxs("span", { class: "label", children: [
    /* @__PURE__ */ jsx("b", { children: of.name }),
    " ",
    /* @__PURE__ */ jsx(Words, { of })
  ] }) });
}
function Waiting2({ board }) {
  return board.scene.waiting.map((of, place) => /* @__PURE__ */ jsxs(
    Chip,
    {
      board,
      id: `waiting ${place + 1}`,
      class: "waiting",
      of,
      kind: "waits for next turn",
      children: [
        /* @__PURE__ */ jsx(Icon, { name: "redo", label: "Next turn:" }),
        " ",
        /* @__PURE__ */ jsx("span", { children: of.name })
      ]
    }
  ));
}
function RuleChip({ board, of, kind }) {
  const isSpent = board.scene.used.includes(of.name);
  return /* @__PURE__ */ jsx(
    Chip,
    {
      board,
      id: `${kind} ${of.name}`,
      class: classes("rule", isSpent && "spent"),
      of,
      kind: isSpent ? `${kind}, spent` : kind,
      children: /* @__PURE__ */ jsxs("span", { class: "label", children: [
        /* @__PURE__ */ jsx("b", { children: of.name }),
        " ",
        isSpent && /* @__PURE__ */ jsx("span", { class: "unseen", children: "spent" }),
        kind !== "trait" && /* @__PURE__ */ jsx(Words, { of })
      ] })
    }
  );
}
function Traits({ board }) {
  return /* @__PURE__ */ jsx("span", { class: "strip traits", children: board.design.text?.traits.map((of) => /* @__PURE__ */ jsx(RuleChip, { board, of, kind: "trait" })) });
}
function UseButton({
  board,
  rule,
  shortcut
}) {
  const withCard = (name) => `${rule.move} with ${name}`;
  const card = board.selectedCard?.name;
  const moveWithCard = card === void 0 ? null : withCard(card);
  const move = rule.takesCard ? moveWithCard : rule.move;
  const ways = board.scene.hand.map((index) => withCard(board.card(index).name));
  const isChoosing = !["place", "rolled"].includes(board.scene.phase);
  const isAsking = board.using?.rule === rule;
  const refusalOfAnyCard = ways.length ? board.refusal(...ways) : `Can't use ${rule.name}: your hand is empty.`;
  const isSpent = board.scene.used.includes(rule.name);
  const kind = isSpent ? "house rule, spent" : "house rule";
  return /* @__PURE__ */ jsxs(
    Button,
    {
      class: classes("action use", isSpent && "spent"),
      "data-once": true,
      "data-use": rule.name,
      "data-move": move,
      "aria-pressed": rule.takesCard ? isAsking : null,
      shortcut: isChoosing ? void 0 : shortcut,
      refusal: move ? board.refusal(move) : refusalOfAnyCard,
      act: () => move ? board.play(move) : board.update({ using: isAsking ? null : { rule, shortcut } }),
      ...explained(board, `house rule ${rule.name}`, { of: rule, kind, move: move ?? "" }),
      children: [
        shortcut && /* @__PURE__ */ jsx(Key, { is: shortcut }),
        /* @__PURE__ */ jsxs("span", { class: "label", children: [
          /* @__PURE__ */ jsx("b", { children: rule.name }),
          " ",
          /* @__PURE__ */ jsx(Words, { of: { ...rule, does: /you may (.*?(\.|$))/i.exec(rule.does)?.[1] ?? rule.does } })
        ] })
      ]
    },
    rule.name
  );
}
function HouseRules({ board }) {
  const rules = board.design.text?.houseRules ?? [];
  const hasCounts = board.scene.soFar.length > 0;
  return (rules.length > 0 || hasCounts) && /* @__PURE__ */ jsxs(
    "div",
    {
      class: classes("house-rules strip", rules.length > ROOM_FOR_TEXTS && "many"),
      role: "group",
      "aria-label": "House rules",
      children: [
        rules.filter((rule) => rule.move).map((rule, place) => /* @__PURE__ */ jsx(UseButton, { board, rule, shortcut: SPARE_KEYS[place] })),
        rules.map((of) => !of.move && /* @__PURE__ */ jsx(RuleChip, { board, of, kind: "house rule" })),
        hasCounts && /* @__PURE__ */ jsx(SoFar, { board })
      ]
    }
  );
}

// src/board/fighters.tsx
var FEW_CHIPS = 2;
var PORTRAIT = /* @__PURE__ */ jsxs("svg", { class: "portrait", viewBox: "0 0 56 56", "aria-hidden": true, children: [
  /* @__PURE__ */ jsx("circle", { class: "moon", cx: "28", cy: "28", r: "27" }),
  /* @__PURE__ */ jsx(
    "path",
    {
      class: "mane",
      d: "M28 7c-5 0-8 2-10 4L9 5c-1 6 0 11 3 15-3 9-1 17-5 24 4 0 7-2 9-4 0 4 1 8-1 12a27 27 0 0 0 26 0c-2-4-1-8-1-12 2 2 5 4 9 4-4-7-2-15-5-24 3-4 4-9 3-15l-9 6c-2-2-5-4-10-4z"
    }
  ),
  /* @__PURE__ */ jsx(
    "path",
    {
      class: "face",
      d: "M28 13c7 0 12 5 12 13 0 6-3 9-5 12-1 5-3 9-7 9s-6-4-7-9c-2-3-5-6-5-12 0-8 5-13 12-13z"
    }
  ),
  /* @__PURE__ */ jsx(
    "path",
    {
      class: "mane",
      d: "m18 24 8.5 4c-1 4-8 4-8.5-4zm20 0-8.5 4c1 4 8 4 8.5-4zM22.5 36.5c3 1.5 8 1.5 11 0l-1.5 6-1.5-3-1.3 1.5-1.2-1.5-1.2 1.5-1.3-1.5-1.5 3z"
    }
  ),
  /* @__PURE__ */ jsx(
    "path",
    {
      class: "eyes",
      d: "M28 15.5c1.5 2 1.5 4.5 0 6.5-1.5-2-1.5-4.5 0-6.5zM21 27l3.5 1.5c-1 1.2-3 .8-3.5-1.5zm14 0-3.5 1.5c1 1.2 3 .8 3.5-1.5z"
    }
  )
] });
function Counter({ icon, label, value, tone, children }) {
  const isZero = Number(value) === 0;
  return /* @__PURE__ */ jsxs("span", { class: `counter ${isZero ? "nil" : tone ?? icon}`, "data-counter": label, title: label, children: [
    /* @__PURE__ */ jsx(Icon, { name: icon }),
    /* @__PURE__ */ jsx("span", { class: "called", children: label }),
    " ",
    /* @__PURE__ */ jsx("b", { children: value }),
    children
  ] });
}
function Health({ board, name, who, lost = 0, mark }) {
  const share = (hp) => `${100 * hp / Math.max(1, who.full)}%`;
  return /* @__PURE__ */ jsxs("div", { class: "health", children: [
    /* @__PURE__ */ jsx("span", { class: "who", title: name, children: name }),
    /* @__PURE__ */ jsxs("span", { class: "bar", children: [
      /* @__PURE__ */ jsx("span", { class: "trail", style: `width:${share(who.hp)}` }),
      /* @__PURE__ */ jsx("span", { class: "level", style: `width:${share(who.hp)}` }),
      mark != null && /* @__PURE__ */ jsx(
        "span",
        {
          class: "gate akasha",
          style: `left:${share(mark)}`,
          title: `Shunya arrives at ${mark} HP`,
          children: /* @__PURE__ */ jsx(Icon, { name: "akasha", label: `Shunya arrives at ${mark} HP` })
        }
      )
    ] }),
    /* @__PURE__ */ jsxs("span", { class: "hp", children: [
      /* @__PURE__ */ jsx("b", { "data-hp": true, children: who.hp }),
      " / ",
      who.full
    ] }),
    lost !== 0 && /* @__PURE__ */ jsx("span", { class: lost > 0 ? "hit" : "hit healed", "aria-hidden": true, children: lost > 0 ? `−${lost}` : `+${-lost}` }, board.view.revision)
  ] });
}
function ShownIntent({
  board,
  intent,
  isNext
}) {
  const kind = isNext ? "next turn's intent" : "this turn's intent";
  const outcomes = [["As things stand", intent.lines]];
  const of = board.design.text?.intents[intent.place];
  const fullKind = of?.pattern ? `${kind}, ${of.pattern}` : kind;
  return /* @__PURE__ */ jsxs(
    "span",
    {
      class: classes(isNext ? "next" : "intent", intent.isSkipped && "skipped"),
      onclick: of && (() => board.pin(kind)),
      tabindex: of && 0,
      ...of && explained(board, kind, { of, kind: fullKind, outcomes }),
      children: [
        isNext && "then ",
        /* @__PURE__ */ jsx("span", { class: "plan", title: intent.name, children: intent.name }),
        intent.isSkipped && /* @__PURE__ */ jsx("span", { class: "badge skips", children: "SKIPPED" }),
        /* @__PURE__ */ jsx(Numbers, { of: intent.effects }),
        intent.hits && /* @__PURE__ */ jsxs("small", { class: "hits", children: [
          "(",
          intent.hits,
          ")"
        ] }),
        intent.beforeWeak !== null && /* @__PURE__ */ jsx("s", { title: "Before Weak", children: intent.beforeWeak }),
        of && !intent.isSkipped && /* @__PURE__ */ jsx(Words, { of })
      ]
    }
  );
}
function Fighters({ board }) {
  const { enemy, you, intent, nextIntent, waiting } = board.scene;
  const { justPlayed, design } = board;
  const struck = (lost = 0) => lost > 0 ? "struck" : "";
  const showsZeros = enemy.statuses.length + enemy.lasting.length + (design.text?.traits.length ?? 0) <= FEW_CHIPS;
  const isCrowded = you.statuses.length + you.lasting.length + waiting.length > FEW_CHIPS;
  const counters = [
    (showsZeros || enemy.block > 0) && /* @__PURE__ */ jsx(Counter, { icon: "block", label: "Block", value: enemy.block }),
    (showsZeros || enemy.weak > 0) && /* @__PURE__ */ jsx(Counter, { icon: "weak", label: "Weak", value: enemy.weak })
  ];
  return /* @__PURE__ */ jsxs("div", { class: "fighters", children: [
    /* @__PURE__ */ jsxs("div", { class: `fighter foe ${struck(justPlayed?.dealt)}`, role: "group", "aria-label": "The enemy", children: [
      PORTRAIT,
      /* @__PURE__ */ jsxs("div", { class: "details", children: [
        /* @__PURE__ */ jsx(
          Health,
          {
            board,
            name: design.enemy,
            who: enemy,
            lost: justPlayed?.dealt,
            mark: enemy.shunyaAt
          }
        ),
        /* @__PURE__ */ jsxs("div", { class: "line", children: [
          /* @__PURE__ */ jsx(ShownIntent, { board, intent, isNext: false }),
          board.layout.besideIntent?.(board)
        ] }),
        /* @__PURE__ */ jsxs("div", { class: "line", children: [
          /* @__PURE__ */ jsx(ShownIntent, { board, intent: nextIntent, isNext: true }),
          !design.text && counters
        ] }),
        design.text && /* @__PURE__ */ jsxs("div", { class: "strip", children: [
          counters,
          /* @__PURE__ */ jsx(Statuses, { board, who: enemy, whose: "the enemy's" }),
          /* @__PURE__ */ jsx(Lasting, { board, who: enemy, whose: "the enemy's" }),
          /* @__PURE__ */ jsx(Traits, { board })
        ] })
      ] })
    ] }),
    /* @__PURE__ */ jsx(
      "div",
      {
        class: classes("fighter self", struck(justPlayed?.taken), isCrowded && "crowded"),
        role: "group",
        "aria-label": "You",
        children: /* @__PURE__ */ jsxs("div", { class: "details", children: [
          /* @__PURE__ */ jsx(Health, { board, name: "You", who: you, lost: justPlayed?.taken }),
          /* @__PURE__ */ jsxs("div", { class: "line", children: [
            /* @__PURE__ */ jsx(Counter, { icon: "block", label: "Block", value: you.block }),
            /* @__PURE__ */ jsx(Counter, { icon: "weak", label: "Weak", value: you.weak }),
            board.layout.counters(board)
          ] }),
          design.text && /* @__PURE__ */ jsxs("div", { class: "strip", children: [
            /* @__PURE__ */ jsx(Statuses, { board, who: you, whose: "your" }),
            /* @__PURE__ */ jsx(Lasting, { board, who: you, whose: "your" }),
            /* @__PURE__ */ jsx(Waiting2, { board })
          ] })
        ] })
      }
    )
  ] });
}

// src/board/header.tsx
function DesignName({ board }) {
  const { name, tagline, differences, isGuest } = board.design;
  const parts = [...isGuest ? ["Not the cell's design"] : [], ...differences];
  return /* @__PURE__ */ jsxs("div", { class: "design-name", children: [
    /* @__PURE__ */ jsx("h2", { title: `${name}. ${tagline}`, children: name }),
    /* @__PURE__ */ jsx("small", { class: parts.length > 0 && "variant", title: parts.join("\n"), children: parts.join("; ") || "the default design" })
  ] });
}
function Seed({ board }) {
  const onKey2 = (event) => {
    if (event.key === "Enter") void board.ask("new", { seed: inputOf(event).value });
    else if (event.key === "Escape") board.update({ typedSeed: null });
    else return;
    inputOf(event).closest(".board")?.focus({ preventScroll: true });
  };
  return /* @__PURE__ */ jsxs(
    "label",
    {
      class: "seed",
      title: `This is seed ${board.view.seed}. Type another and press Enter to start that fight.`,
      children: [
        "Seed",
        /* @__PURE__ */ jsx(
          "input",
          {
            inputmode: "numeric",
            class: board.typedSeed !== null && "variant",
            value: board.typedSeed ?? board.view.seed,
            onfocus: (event) => inputOf(event).select(),
            oninput: (event) => board.update({ typedSeed: inputOf(event).value }),
            onkeydown: onKey2
          }
        )
      ]
    }
  );
}
function opens(board, sheet) {
  return { "aria-pressed": board.sheet === sheet, act: () => board.open(sheet) };
}
function FightControls({ board }) {
  const { design, view } = board;
  return [
    view.puzzle && /* @__PURE__ */ jsx(Button, { act: () => board.ask("again"), children: "Restart" }),
    (!view.puzzle || design.isGuest) && [
      /* @__PURE__ */ jsx(Seed, { board }),
      /* @__PURE__ */ jsx(Button, { act: () => board.ask("new", { seed: board.typedSeed ?? "" }), children: "New fight" })
    ],
    /* @__PURE__ */ jsx(Button, { ...opens(board, "fights"), children: "Fights" }),
    /* @__PURE__ */ jsxs(Button, { act: () => board.download(), children: [
      /* @__PURE__ */ jsx(Icon, { name: "download" }),
      " Download"
    ] })
  ];
}
function header(board) {
  return /* @__PURE__ */ jsxs(Header, { board, name: /* @__PURE__ */ jsx(DesignName, { board }), children: [
    /* @__PURE__ */ jsx(FightControls, { board }),
    /* @__PURE__ */ jsx(Button, { "data-once": true, title: SHARING, act: () => board.downloadPage(), children: "Share" })
  ] });
}
function Header({ board, name, children }) {
  const { scene, view, placement } = board;
  const unpinned = board.notes.unpinned.length;
  return /* @__PURE__ */ jsxs("div", { class: "header", children: [
    name,
    /* @__PURE__ */ jsxs("span", { class: "turn", children: [
      "Turn ",
      /* @__PURE__ */ jsx("b", { children: scene.turn })
    ] }),
    /* @__PURE__ */ jsx("span", { class: "phase", children: scene.phase }),
    /* @__PURE__ */ jsx("span", { class: "gap" }),
    /* @__PURE__ */ jsx(Button, { shortcut: "U", title: "Undo", refusal: view.whyNoUndo, act: () => board.change("undo"), children: /* @__PURE__ */ jsx(Icon, { name: "undo", label: "Undo" }) }),
    /* @__PURE__ */ jsxs("div", { class: classes("more", board.showsMenu && "shown"), children: [
      /* @__PURE__ */ jsx(
        Button,
        {
          shortcut: "Y",
          title: "Redo",
          refusal: view.canRedo ? "" : "No move has been undone.",
          act: () => board.change("redo"),
          children: /* @__PURE__ */ jsx(Icon, { name: "redo", label: "Redo" })
        }
      ),
      board.design.text && /* @__PURE__ */ jsx(Button, { shortcut: "I", title: "Read all the text in full", ...opens(board, "text"), children: "Text" }),
      /* @__PURE__ */ jsxs(Button, { shortcut: "P", ...opens(board, "note"), children: [
        /* @__PURE__ */ jsx(Icon, { name: "note" }),
        " Note",
        unpinned > 0 && /* @__PURE__ */ jsx("span", { class: "count", title: `${unpinned} not pinned`, "aria-hidden": true, children: unpinned })
      ] }),
      children
    ] }),
    /* @__PURE__ */ jsx(Button, { shortcut: "?", ...opens(board, "rules"), children: "Rules" }),
    !board.isInNotebook && /* @__PURE__ */ jsx(
      Button,
      {
        class: "tool menu",
        "aria-label": "Menu",
        "aria-expanded": board.showsMenu,
        act: () => board.update({ showsMenu: !board.showsMenu }),
        children: /* @__PURE__ */ jsx(Icon, { name: "menu" })
      }
    ),
    board.isInNotebook && /* @__PURE__ */ jsxs(
      Button,
      {
        shortcut: "X",
        "data-once": true,
        title: placement.fills ? "Back to the notebook" : "Fill the window",
        act: () => board.fillWindow(!placement.fills),
        children: [
          /* @__PURE__ */ jsx(Icon, { name: placement.fills ? "shrink" : "expand" }),
          placement.fills ? "Shrink" : "Expand"
        ]
      }
    )
  ] });
}
function Puzzle({ goal, solved, solution }) {
  if (!goal.length) return null;
  return /* @__PURE__ */ jsxs("div", { class: `puzzle ${solved ? "good" : ""}`, "data-solved": String(solved), children: [
    /* @__PURE__ */ jsxs("p", { role: "status", children: [
      /* @__PURE__ */ jsx("b", { children: solved ? "Solved:" : "Puzzle. Reach:" }),
      " ",
      goal.join("; ")
    ] }),
    solution.length > 0 && /* @__PURE__ */ jsxs("details", { children: [
      /* @__PURE__ */ jsx("summary", { children: "Solution" }),
      solution.join(". "),
      "."
    ] })
  ] });
}

// src/board/log.tsx
function follow(list) {
  requestAnimationFrame(() => {
    const chosen = list.querySelector("[aria-current=true]");
    if (!chosen) {
      list.scrollTop = list.scrollHeight;
      return;
    }
    const lowest = chosen.offsetTop + chosen.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(chosen.offsetTop, Math.max(list.scrollTop, lowest));
  });
}
function Log({ board }) {
  const { log, revision } = board.view;
  const at = board.past?.index;
  return /* @__PURE__ */ jsx(
    "div",
    {
      class: "log",
      role: "group",
      "aria-label": "Combat log. The up and down arrows step through it.",
      tabindex: 0,
      ref: onChangeOf(`${revision} ${at} ${board.advice.hinting} ${board.placement.fills}`, follow),
      children: log.map((line, index) => /* @__PURE__ */ jsx(
        "button",
        {
          tabindex: -1,
          class: classes(
            line.tone,
            line.leads && "leads",
            at !== void 0 && index > at && "later"
          ),
          "aria-current": index === at,
          onclick: () => board.look(index === at ? null : index),
          children: line.tone === "pinned" ? [/* @__PURE__ */ jsx(Icon, { name: "note", label: "Note" }), " ", line.text] : rich(line.text)
        }
      ))
    }
  );
}

// src/board/note_sheet.tsx
function Unpinned({ board }) {
  const { notes } = board;
  const drafts = notes.unpinnedElsewhere;
  return drafts.length > 0 && [
    /* @__PURE__ */ jsx("h4", { children: "Not pinned yet" }),
    /* @__PURE__ */ jsx("table", { class: "list unpinned", children: drafts.map((draft) => /* @__PURE__ */ jsxs("tr", { children: [
      /* @__PURE__ */ jsxs("td", { children: [
        /* @__PURE__ */ jsxs("small", { class: "nothing", children: [
          "On ",
          draft.value.where,
          notes.moveOf(draft.id) < 0 && ", which is not on the board",
          draft.key && ", from another tab or board"
        ] }),
        /* @__PURE__ */ jsx("p", { children: draft.value.text || "(emptied)" })
      ] }),
      /* @__PURE__ */ jsx("td", { children: /* @__PURE__ */ jsx(
        TakeOrDiscard,
        {
          class: "action",
          labels: [notes.moveOf(draft.id) < 0 ? "Bring it here" : "Go on writing", "Discard"],
          take: () => notes.take(draft),
          discard: () => notes.discard(draft)
        }
      ) })
    ] }, draft.key ?? draft.id)) })
  ];
}
function NoteSheet({ board }) {
  const { notes } = board;
  const { restore } = notes;
  return [
    /* @__PURE__ */ jsxs("label", { class: "note-text", children: [
      "Note on ",
      moveName(notes.move),
      /* @__PURE__ */ jsx(
        "textarea",
        {
          placeholder: "What did you notice?",
          rows: 6,
          value: notes.text,
          ref: focusOnce,
          oninput: (event) => notes.write(inputOf(event).value)
        }
      )
    ] }),
    /* @__PURE__ */ jsxs("p", { class: "buttons", children: [
      /* @__PURE__ */ jsx(Button, { class: "action primary", "data-once": true, act: () => notes.pin(), children: notes.pinned && !notes.text.trim() ? "Remove the note" : "Pin the note" }),
      restore ? /* @__PURE__ */ jsx(Button, { "data-once": true, act: restore, children: "Bring back the removed note" }) : /* @__PURE__ */ jsx("span", { class: "nothing", children: "It shows in the log and on the charts, and is saved with the fight. Empty it to remove it." })
    ] }),
    /* @__PURE__ */ jsx(Unpinned, { board })
  ];
}

// src/board/text_sheet.tsx
function TextSheet({ board }) {
  const distinct = new Map(
    [...board.explanations.values()].map((each) => [JSON.stringify(each), each])
  );
  return /* @__PURE__ */ jsx("div", { class: "all-text", children: [...distinct.values()].map((shown) => /* @__PURE__ */ jsx("section", { class: "explanation", children: /* @__PURE__ */ jsx(InFull, { board, shown }) })) });
}

// src/board/sheets.tsx
function Pile({ board, pile }) {
  const cards = board.scene.piles[pile];
  const order = pile === "draw" ? "sorted: their true order is hidden" : "oldest first";
  return [
    /* @__PURE__ */ jsx("p", { class: "nothing", children: cards.length ? `${counted(cards.length, "card")}, ${order}.` : "No cards." }),
    /* @__PURE__ */ jsx("div", { class: "spread", children: cards.map((index) => /* @__PURE__ */ jsx("span", { class: cardClasses(board.card(index)), children: /* @__PURE__ */ jsx(CardFace, { card: board.card(index) }) })) })
  ];
}
function Sheets({ board, sheet, own }) {
  const Content = { note: NoteSheet, text: TextSheet, ...own }[sheet];
  const heading = Content ? title(sheet) : `${title(sheet)} pile`;
  return /* @__PURE__ */ jsxs(
    "div",
    {
      class: "sheet",
      role: "dialog",
      "aria-label": heading,
      tabindex: 0,
      ref: sheet === "note" ? null : focusOnce,
      children: [
        /* @__PURE__ */ jsxs("div", { class: "sheet-head", children: [
          /* @__PURE__ */ jsx("h3", { children: heading }),
          /* @__PURE__ */ jsxs(Button, { act: () => board.dismiss(), children: [
            /* @__PURE__ */ jsx(Icon, { name: "close" }),
            " Close"
          ] })
        ] }),
        /* @__PURE__ */ jsx(Problem, { children: board.problem }),
        Content ? /* @__PURE__ */ jsx(Content, { board }) : /* @__PURE__ */ jsx(Pile, { board, pile: sheet })
      ]
    },
    sheet
  );
}
function Diverged({ reason, rows }) {
  const columns = Object.keys(rows[0] ?? {});
  return /* @__PURE__ */ jsxs("div", { class: "diverged", role: "alert", children: [
    /* @__PURE__ */ jsxs("p", { children: [
      rich(reason),
      " The board shows the fight as far as it still agrees. As saved, it went:"
    ] }),
    /* @__PURE__ */ jsxs("table", { class: "list", children: [
      /* @__PURE__ */ jsx("tr", { children: columns.map((column) => /* @__PURE__ */ jsx("th", { scope: "col", children: column.replaceAll("_", " ") })) }),
      rows.map((row) => /* @__PURE__ */ jsx("tr", { children: columns.map((column) => /* @__PURE__ */ jsx("td", { children: row[column] })) }))
    ] })
  ] });
}

// src/board/status.tsx
function prompt(board) {
  const { aim, past: past2, view } = board;
  if (past2) return view.log[past2.index]?.text ?? "";
  if (board.advice.playing) return board.advice.compiling ? COMPILING : "The bot is playing.";
  const orKey = isTouchScreen() ? "" : ", or press its number";
  if (board.using) {
    const { rule, shortcut = "its button" } = board.using;
    if (isTouchScreen()) return `Choose the card for ${rule.name}.`;
    return `Click the card for ${rule.name}, or choose it with ← → and press ${shortcut} again.`;
  }
  const [pick] = board.scene.picks;
  if (pick) {
    const where = pick.from === "hand" ? "in your hand" : "below";
    return `${pick.name}: ${pick.asks}. Choose a card ${where}${orKey}.`;
  }
  if (board.slotForOption) return `Choose an option below${orKey}.`;
  const barred = board.scene.handPrices[board.selected ?? -1]?.refusal;
  if (barred) return barred;
  return aim?.prompts[aim.picked.length] ?? "";
}
function nextStep({ scene, orBranch }) {
  if (scene.outcome)
    return `Choose a line of the log to see that moment${orBranch && ", or to branch"}.`;
  if (scene.phase !== "place") return "Spend what you can, or end the turn.";
  return Object.keys(scene.previews).length ? "Choose a card, then a slot. Roll when you are ready." : "Roll when you are ready.";
}
function Resume({ board, saved: { file, fight } }) {
  if (!fight) return null;
  const { name, differences, turn, seed, moves } = fight;
  const design = differences ? `${name} (${differences})` : name;
  const left = `You left ${moves ? `a fight on turn ${turn}` : "a note on a fight"}: seed ${seed} of ${design}.`;
  return /* @__PURE__ */ jsxs("p", { class: "resume", children: [
    /* @__PURE__ */ jsx("span", { title: left, children: left }),
    /* @__PURE__ */ jsx(Button, { class: "action primary", act: () => board.ask("reopen", { file }), children: "Resume" })
  ] });
}
function Status({ board }) {
  const { problem, view, why } = board;
  const warning = board.past ? "" : [board.layout.warning?.(board), view.notice].join(" ").trim();
  const advice = why || prompt(board) || !problem && !warning && nextStep(board);
  return /* @__PURE__ */ jsxs("div", { class: "status", children: [
    /* @__PURE__ */ jsxs("div", { class: "messages", children: [
      /* @__PURE__ */ jsx(Problem, { children: problem && rich(problem) }),
      /* @__PURE__ */ jsxs("p", { role: "status", children: [
        /* @__PURE__ */ jsx("span", { class: "warning", children: rich(warning) }),
        " ",
        /* @__PURE__ */ jsx("span", { class: why ? "why" : "guide", children: advice && rich(advice) }),
        " ",
        /* @__PURE__ */ jsx("span", { class: "way-in", children: "Click the board to use its keys." })
      ] })
    ] }),
    view.resume && /* @__PURE__ */ jsx(Resume, { board, saved: view.resume })
  ] });
}

// src/board/frame.tsx
var ARRIVAL = /* @__PURE__ */ jsxs("div", { class: "arrival", "aria-hidden": true, children: [
  /* @__PURE__ */ jsx(Icon, { name: "akasha" }),
  /* @__PURE__ */ jsx("b", { children: "Shunya" }),
  /* @__PURE__ */ jsx("span", { children: "The void enters your hand" })
] });
function frame(board, parts) {
  const { view, sheet } = board;
  const caption = board.trait("_caption");
  board.explanations.clear();
  const guide = parts.guide?.(board);
  const comeIntoView = onChangeOf(`${view.saved} ${board.past?.index}`, () => scrollTo(0, 0));
  return /* @__PURE__ */ jsxs(
    Root,
    {
      class: classes(
        "board",
        board.past && "in-past",
        board.design.text && "has-text",
        board.design.legend && "is-derived",
        Boolean(guide) && "has-guide"
      ),
      "aria-label": `${board.design.name} board`,
      tabindex: 0,
      "data-phase": board.scene.phase,
      "data-revision": view.revision,
      ...touchable(board),
      onKey: (event) => onKey(board, event),
      onexplain: ({ detail: why }) => why !== board.why && board.update({ why }),
      children: [
        caption && /* @__PURE__ */ jsx("p", { class: "bz-caption", children: caption }),
        parts.header(board),
        view.puzzle && /* @__PURE__ */ jsx(Puzzle, { ...view.puzzle }),
        view.diverged && /* @__PURE__ */ jsx(Diverged, { ...view.diverged }),
        board.faults.map((fault) => /* @__PURE__ */ jsx("p", { class: "fault", role: "alert", children: fault })),
        /* @__PURE__ */ jsxs("div", { class: "body", children: [
          /* @__PURE__ */ jsxs("div", { class: "main", children: [
            /* @__PURE__ */ jsxs("div", { class: "field", inert: sheet !== null, ref: !board.isInNotebook && comeIntoView, children: [
              /* @__PURE__ */ jsx(Fighters, { board }),
              board.layout.table(board),
              guide,
              /* @__PURE__ */ jsx(Status, { board }),
              /* @__PURE__ */ jsx(Hand, { board }),
              board.layout.moves?.(board),
              /* @__PURE__ */ jsx(HouseRules, { board }),
              /* @__PURE__ */ jsx(
                Console,
                {
                  board,
                  past: () => parts.past(board),
                  result: () => parts.result(board)
                }
              )
            ] }),
            sheet && /* @__PURE__ */ jsx(Sheets, { board, sheet, own: parts.sheets }),
            board.justPlayed?.shunya && ARRIVAL
          ] }),
          /* @__PURE__ */ jsxs("div", { class: "side", children: [
            /* @__PURE__ */ jsx(Charts, { board }),
            parts.advice(board),
            /* @__PURE__ */ jsx(Log, { board }),
            !sheet && /* @__PURE__ */ jsx(WholeForecast, { board }),
            !sheet && /* @__PURE__ */ jsx(Explained, { board })
          ] })
        ] }),
        /* @__PURE__ */ jsx("p", { class: "unseen", "aria-live": "polite", children: /* @__PURE__ */ jsx("span", { children: view.justPlayed?.said }, view.revision) })
      ]
    }
  );
}

// src/board/going_on.tsx
function branches(board, more) {
  const { log, scene } = board.view;
  const { move } = board;
  const endsThere = scene.outcome && move === log.at(-1)?.move;
  const refusal = endsThere ? "That move ends the fight. Choose an earlier line of the log." : "";
  const branch = (fresh) => () => board.change("branch", { move, fresh });
  return [
    /* @__PURE__ */ jsxs("p", { children: [
      "A branch is a new fight that goes on from ",
      move ? "the end of that move" : "there",
      ".",
      " ",
      log[board.past?.index ?? -1]?.rolls && "With fresh dice it starts before this roll. ",
      board.view.saved ? "This one stays under Fights." : "It takes this one's place on the board."
    ] }),
    /* @__PURE__ */ jsxs("div", { class: "buttons", children: [
      /* @__PURE__ */ jsx(Button, { class: "action primary", act: () => board.look(null), children: "Back to now" }),
      /* @__PURE__ */ jsxs(Button, { class: "action", shortcut: "B", refusal, act: branch(false), children: [
        /* @__PURE__ */ jsx(Key, { is: "B" }),
        " Branch, same dice"
      ] }),
      /* @__PURE__ */ jsxs(Button, { class: "action", shortcut: "F", refusal, act: branch(true), children: [
        /* @__PURE__ */ jsx(Key, { is: "F" }),
        " Branch with fresh dice"
      ] }),
      more
    ] })
  ];
}
function fightAgain(board) {
  return [
    /* @__PURE__ */ jsx(Button, { class: "action primary", act: () => board.ask("new", { seed: "" }), children: board.design.isGuest ? "Fight with the cell's design" : "Fight again" }),
    /* @__PURE__ */ jsx(Button, { class: "action", act: () => board.ask("again"), children: "Same seed again" })
  ];
}

// src/board/review.tsx
var LEGEND = [
  { label: "Choices", colour: "agni", mark: "bar" },
  { label: "Dice and draws", colour: "jal", mark: "bar" }
];
var charted2 = /* @__PURE__ */ new WeakMap();
function withOpening(moves, first) {
  const opening = { number: 0, choice: 0, luck: 0, ...first.before };
  if (!charted2.has(moves)) charted2.set(moves, [opening, ...moves]);
  return charted2.get(moves) ?? [];
}
function Review({ board }) {
  const { review, compiling, problem } = board.advice;
  if (!review)
    return /* @__PURE__ */ jsx("p", { role: "status", children: problem ?? (compiling ? COMPILING : "Weighing each move…") });
  const { summary, totals, method, sections, moves, spec } = review;
  if (!moves[0]) return /* @__PURE__ */ jsx("p", { children: summary });
  const lookBefore = (number) => {
    board.closeSheet();
    void board.look(board.view.log.findLastIndex((line) => line.move < number));
  };
  return [
    /* @__PURE__ */ jsxs("div", { "data-review": true, role: "status", children: [
      /* @__PURE__ */ jsx("p", { class: "summary", children: summary }),
      /* @__PURE__ */ jsx("p", { children: totals })
    ] }),
    board.plots.figure({
      title: "Win chance, move by move, with its 95% interval",
      legend: LEGEND,
      spec,
      datasets: { moves: withOpening(moves, moves[0]) }
    }),
    /* @__PURE__ */ jsx("div", { class: "moments", children: sections.map(({ title: title2, moments, otherwise }) => /* @__PURE__ */ jsxs("div", { children: [
      /* @__PURE__ */ jsx("h4", { children: title2 }),
      moments.length === 0 && /* @__PURE__ */ jsx("p", { class: "nothing", children: otherwise }),
      /* @__PURE__ */ jsx("table", { class: "list", children: moments.map(({ number, text }) => /* @__PURE__ */ jsxs("tr", { children: [
        /* @__PURE__ */ jsx("td", { children: text }),
        /* @__PURE__ */ jsx("td", { children: /* @__PURE__ */ jsx(Button, { act: () => lookBefore(number), children: "Look" }) })
      ] }, number)) })
    ] }, title2)) }),
    /* @__PURE__ */ jsx("p", { class: "nothing", children: method })
  ];
}

// src/board/rules_sheet.tsx
function MarksAndKeys({
  board,
  more = []
}) {
  const { text } = board.design;
  return [
    /* @__PURE__ */ jsxs("p", { children: [
      /* @__PURE__ */ jsx("b", { children: "Marks on cards." }),
      " ",
      /* @__PURE__ */ jsx(Icon, { name: "damage" }),
      " damage, ",
      /* @__PURE__ */ jsx(Icon, { name: "block" }),
      " Block,",
      " ",
      /* @__PURE__ */ jsx(Icon, { name: "weak" }),
      " Weak and ",
      /* @__PURE__ */ jsx(Icon, { name: "draw" }),
      " cards drawn."
    ] }),
    isTouchScreen() ? /* @__PURE__ */ jsxs("p", { children: [
      /* @__PURE__ */ jsx("b", { children: "Reading the board." }),
      " Tap a status, an intent or a square of the odds to read it in full, and a grey move to learn why it is refused. Touch and hold a card or a choice to read it without playing it."
    ] }) : [
      /* @__PURE__ */ jsx("h4", { children: "Keys" }),
      /* @__PURE__ */ jsx("p", { class: "keys", children: [...COMMON_KEYS, ...more, ...board.layout.keys(board), ...text ? TEXT_KEYS : []].map(
        ([key, meaning]) => /* @__PURE__ */ jsxs("span", { children: [
          /* @__PURE__ */ jsx("kbd", { children: key }),
          " ",
          meaning
        ] })
      ) })
    ]
  ];
}
function Topic({ heading, numbered, lines }) {
  const items = lines.map(({ term, text }) => /* @__PURE__ */ jsxs("li", { children: [
    term && /* @__PURE__ */ jsxs("b", { children: [
      term,
      ". "
    ] }),
    rich(text)
  ] }));
  return /* @__PURE__ */ jsxs("section", { children: [
    /* @__PURE__ */ jsx("h4", { children: heading }),
    numbered ? /* @__PURE__ */ jsx("ol", { children: items }) : /* @__PURE__ */ jsx("ul", { children: items })
  ] });
}
function Rulebook({ board }) {
  return /* @__PURE__ */ jsx("div", { class: "rulebook", children: board.design.rulebook.map(Topic) });
}
function Rules({ board }) {
  const { tagline, settings, differences } = board.design;
  return [
    /* @__PURE__ */ jsx("p", { class: "tagline", children: tagline }),
    differences.length > 0 && /* @__PURE__ */ jsxs("p", { class: "variant", children: [
      /* @__PURE__ */ jsx("b", { children: "Differs from the default:" }),
      " ",
      differences.join("; "),
      "."
    ] }),
    /* @__PURE__ */ jsx(Rulebook, { board }),
    /* @__PURE__ */ jsx(MarksAndKeys, { board, more: DESIGNER_KEYS }),
    /* @__PURE__ */ jsx("h4", { children: "This design's settings" }),
    /* @__PURE__ */ jsx("table", { class: "list", children: settings.map(({ name, value, changed, source, meaning }) => /* @__PURE__ */ jsxs("tr", { class: changed && "changed", children: [
      /* @__PURE__ */ jsx("th", { scope: "row", children: /* @__PURE__ */ jsx("code", { children: name }) }),
      /* @__PURE__ */ jsx("td", { children: [value].flat().join(", ") }),
      /* @__PURE__ */ jsx("td", { children: changed ? "changed" : source }),
      /* @__PURE__ */ jsx("td", { children: meaning })
    ] })) })
  ];
}

// src/board/rulesets/derived_table.ts
var legendOf = (board) => board.design.legend;

// src/board/rulesets/derived_moves.tsx
var ROOM_FOR_MOVES = 5;
var ASKED = {
  slot: "a slot",
  well: "an element",
  card: "a card",
  status: "a status"
};
function choicesOf(board, kind) {
  if (kind === "card") return [...new Set(board.scene.hand)].map((card) => board.card(card).name);
  if (kind === "status") return board.design.text?.statuses.map(({ name }) => name) ?? [];
  return CHOICES[kind];
}
function nameOf2(board, kind, choice) {
  if (kind !== "slot") return kind === "well" ? title(choice) : choice;
  const element = legendOf(board).slotElements[Number(choice) - 1];
  return element ? title(element) : `slot ${choice}`;
}
function phrased(board, { phrase, kinds }, picked = []) {
  const names = kinds.map((kind, at) => picked[at] ? nameOf2(board, kind, picked[at]) : "…");
  return phrase.replaceAll("{}", () => names.shift() ?? "");
}
function aimOf(board, move) {
  const { word, kinds, unordered } = move;
  return {
    before: word,
    kind: kinds.map((kind) => ({ kind, choices: choicesOf(board, kind) })),
    prompts: kinds.map(
      (kind, at) => `${at ? "Now choose" : `${title(word)}: choose`} ${ASKED[kind]}.`
    ),
    unordered,
    picked: []
  };
}
function sharedChanges(board, moves) {
  const all = moves.map((move) => board.scene.table.changes[move]).filter((tags) => !!tags);
  return all[0]?.filter(({ tag }) => all.every((tags) => tags.some((it) => it.tag === tag))) ?? [];
}
function reasons(board, moves) {
  if (!board.refusal(...moves)) return [];
  const why = moves.map((move) => board.refusal(move));
  const cause = (reason) => reason.slice(reason.indexOf(": ")).replace(/\d/g, "");
  return why.filter((each, at) => why.findIndex((it) => cause(it) === cause(each)) === at);
}
function about(board, move, moves, name) {
  const [only, other] = moves.filter((each) => !board.refusal(each));
  return {
    of: { name, does: move.does },
    kind: "move",
    move: other ? void 0 : only,
    also: reasons(board, moves).slice(0, 4).map((reason) => ["Not now", reason])
  };
}
function MoveTile({ board, move }) {
  const aim = aimOf(board, move);
  const moves = completions(aim);
  const isWhole = move.kinds.length === 0;
  const isArmed = board.aim?.before === move.word && !board.selectedCard;
  const name = phrased(board, move);
  const [first] = move.kinds;
  const refusal = moves.length ? reasons(board, moves).slice(0, 2).join(" ") : `Can't ${move.word}: you have no ${first}.`;
  const tags = refusal ? [] : sharedChanges(board, moves);
  const id = `move ${move.word}`;
  const act = () => {
    if (isWhole) return board.play(move.word);
    const card = first === "card" && board.selectedCard?.name;
    board.arm(isArmed ? null : aim);
    if (card) board.pick("card", card);
  };
  return /* @__PURE__ */ jsxs(
    Button,
    {
      class: "action declared",
      "data-once": isWhole,
      "data-move": isWhole ? move.word : null,
      "data-aim": isWhole ? null : move.word,
      "aria-pressed": isWhole ? null : isArmed,
      shortcut: move.key ?? void 0,
      refusal,
      act,
      onpointerup: (event) => refusal && event.pointerType === "touch" && !isHeld() && board.pin(id),
      ...explained(board, id, about(board, move, moves, name)),
      children: [
        move.key && /* @__PURE__ */ jsx(Key, { is: move.key }),
        /* @__PURE__ */ jsxs("span", { class: "label", children: [
          /* @__PURE__ */ jsx("b", { children: name }),
          " ",
          /* @__PURE__ */ jsx("span", { class: "does", children: tags.length ? /* @__PURE__ */ jsx(Tags, { lines: tags }) : rich(move.does) })
        ] })
      ]
    },
    move.word
  );
}
function Moves({ board }) {
  const isOffered = (move) => !move.isAnswer || completions(aimOf(board, move)).some((it) => board.scene.table.changes[it]);
  const moves = legendOf(board).moves.filter(isOffered);
  return moves.length > 0 && /* @__PURE__ */ jsx(
    "div",
    {
      class: classes("declared-moves", moves.length > ROOM_FOR_MOVES && "many"),
      role: "group",
      "aria-label": "Moves",
      children: moves.map((move) => /* @__PURE__ */ jsx(MoveTile, { board, move }))
    }
  );
}
function sequel(board, move) {
  const odds = board.scene.odds.find((each) => each.move === move);
  if (odds) return `A card ${board.design.acts} ${percent(odds.acts)}.`;
  const { then, outcome } = board.scene.forecasts[move] ?? {};
  if (outcome) return outcome === "won" ? "You win." : "You lose.";
  return then ? `Then end: ${brief(then)}` : "";
}
function Offer(props) {
  const { board, move, aim, choice, at } = props;
  const { kind } = stepOf(aim);
  const target2 = board.target(kind, choice);
  const picked = [...aim.picked, choice];
  const moves = completions(aim, picked);
  const card = kind === "slot" ? board.scene.table.slots[at]?.card : null;
  const shortcut = at < 9 ? String(at + 1) : void 0;
  const whole = target2?.move && !target2.refusal ? target2.move : null;
  const why = target2?.refusal.slice(target2.refusal.indexOf(": ") + 2);
  return /* @__PURE__ */ jsxs(
    Button,
    {
      class: classes("action offered", kind === "well" && choice),
      "data-once": Boolean(target2?.move),
      "data-choice": choice,
      "aria-pressed": target2?.picked || null,
      shortcut,
      refusal: target2?.refusal,
      act: () => board.pick(kind, choice),
      ...explained(board, `choice ${at}`, about(board, move, moves, phrased(board, move, picked))),
      children: [
        /* @__PURE__ */ jsxs("b", { children: [
          shortcut && /* @__PURE__ */ jsx(Key, { is: shortcut }),
          kind === "well" && /* @__PURE__ */ jsx(Icon, { name: choice }),
          /* @__PURE__ */ jsx("span", { children: card == null ? title(nameOf2(board, kind, choice)) : board.card(card).name })
        ] }),
        /* @__PURE__ */ jsxs("span", { class: "then", ref: hideOverflow, children: [
          why ? /* @__PURE__ */ jsx("span", { children: rich(title(why)) }) : /* @__PURE__ */ jsx(Tags, { lines: sharedChanges(board, moves) }),
          whole && /* @__PURE__ */ jsx("span", { class: "sequel", children: sequel(board, whole) })
        ] })
      ]
    },
    `${aim.picked.length} ${choice}`
  );
}
function argumentPanel(board) {
  const { aim } = board;
  const move = legendOf(board).moves.find(({ word }) => word === aim?.before);
  if (!aim || !move || board.selectedCard) return null;
  return /* @__PURE__ */ jsxs("div", { class: "panel arguments", role: "group", "aria-label": aim.prompts[aim.picked.length], children: [
    /* @__PURE__ */ jsxs("div", { class: "lead", children: [
      /* @__PURE__ */ jsx("h3", { children: phrased(board, move, aim.picked) }),
      /* @__PURE__ */ jsx("span", { class: "does", children: rich(move.does) }),
      /* @__PURE__ */ jsx(Button, { act: () => board.arm(aim.picked.length ? { ...aim, picked: [] } : null), children: "Back" })
    ] }),
    /* @__PURE__ */ jsx("div", { class: "choices", children: stepOf(aim).choices.map((choice, at) => /* @__PURE__ */ jsx(Offer, { board, move, aim, choice, at })) })
  ] });
}

// src/board/rulesets/four_braziers.tsx
var PROMPTS = {
  redirect: {
    before: "move",
    kind: "slot",
    prompts: [
      "Redirect: choose the brazier whose Charge moves, or an option below.",
      "Now choose where the Charge goes."
    ],
    picked: []
  },
  displace: {
    before: "swap",
    kind: "slot",
    prompts: [
      "Displace: choose two braziers to swap their cards, or an option below.",
      "Now choose the other brazier."
    ],
    unordered: true,
    picked: []
  }
};
function Bowl({ element }) {
  return /* @__PURE__ */ jsxs("svg", { class: "bowl", viewBox: "0 0 120 96", "aria-hidden": true, children: [
    /* @__PURE__ */ jsxs("g", { class: "fire", children: [
      /* @__PURE__ */ jsx(
        "path",
        {
          class: "outer",
          d: "M62 2c2 16 22 22 22 42l6-10c8 14 2 28-6 32H36c-9-6-12-18-5-31 1 6 4 9 7 10-3-16 10-22 9-32 4 3 6 7 7 12 5-6 8-14 8-23z"
        }
      ),
      /* @__PURE__ */ jsx(
        "path",
        {
          class: "inner",
          d: "M61 30c3 11 14 16 14 27 0 4-2 8-5 9H50c-4-2-6-6-5-12 2 2 4 3 6 3-1-11 8-15 10-27z"
        }
      )
    ] }),
    /* @__PURE__ */ jsx(
      "path",
      {
        class: "metal",
        d: "M18 62h84a3 3 0 0 1 0 6h-3c-3 10-12 17-25 19l8 9h-8l-8-8H54l-8 8h-8l8-9c-13-2-22-9-25-19h-3a3 3 0 0 1 0-6z"
      }
    ),
    /* @__PURE__ */ jsx("g", { class: "emblem", children: /* @__PURE__ */ jsx(Shape, { name: element, transform: "translate(51.6 68) scale(.7)" }) })
  ] });
}
function Yield({ card, prospect, note }) {
  const { plain, isStrong, strong, strongAlso, now, later } = prospect;
  return [
    /* @__PURE__ */ jsx(Numbers, { of: plain }),
    isStrong && /* @__PURE__ */ jsx("b", { class: "boosted", children: "▲ STRONG" }),
    strong.length > 0 && /* @__PURE__ */ jsxs("span", { class: "boosted", children: [
      "STRONG ",
      /* @__PURE__ */ jsx(Numbers, { of: strong })
    ] }),
    /* @__PURE__ */ jsxs("span", { class: "tags", ref: hideOverflow, children: [
      /* @__PURE__ */ jsx(Waited, { note }),
      /* @__PURE__ */ jsx(Tags, { lines: [...now, ...later] }),
      /* @__PURE__ */ jsx(Tags, { lines: strongAlso.map((each) => ({ ...each, tag: `▲ ${each.tag}` })) })
    ] }),
    /* @__PURE__ */ jsx(SlotText, { card, option: note.option })
  ];
}
function Contents({ card, prospect, previews, note }) {
  const { pairing, multiplier } = prospect;
  return /* @__PURE__ */ jsxs("span", { class: classes("contents", previews.length > 0 && "preview"), "data-pairing": pairing, children: [
    /* @__PURE__ */ jsx(CardName, { card }),
    /* @__PURE__ */ jsxs("span", { class: `pairing ${pairing.toLowerCase()}`, children: [
      pairing,
      " ×",
      multiplier
    ] }),
    previews.length > 1 ? [
      /* @__PURE__ */ jsx(OptionLines, { previews }),
      /* @__PURE__ */ jsx("span", { class: "tags", ref: hideOverflow, children: /* @__PURE__ */ jsx(Tags, { lines: sharedTags(previews) }) })
    ] : /* @__PURE__ */ jsx(Yield, { card, prospect, note })
  ] });
}
function douseLabel({ doused, douseNext }) {
  if (!doused) return "Doused next turn";
  return douseNext ? "Doused, next too" : "Doused";
}
function BrazierPanel({ board, index }) {
  const brazier = board.scene.table.braziers[index];
  const element = WHEEL[index];
  const slot = String(index + 1);
  const previews = board.previews(slot);
  const prospect = previews[0] ?? brazier.prospect;
  const note = board.scene.slotNotes[index];
  const card = brazier.card === null ? board.selectedCard : board.card(brazier.card);
  const { charged, held, doused, douseNext, named } = brazier;
  const verb = board.design.elements[element];
  const rules = board.design.text?.houseRules.filter((rule) => rule.slots.includes(index)) ?? [];
  const isChanged = board.design.settings.some(
    ({ name, changed }) => changed && name === `${element}_verb`
  );
  const also = rules.map(({ name, does }) => [name, does]);
  const about2 = card && prospect ? {
    of: card,
    kind: cardKind(card),
    outcomes: previews.length > 1 ? outcomesOf(previews) : prospect.outcomes,
    also: [[verb.term, verb.text], ...also]
  } : { of: { name: verb.term, does: verb.text }, kind: "", also };
  return /* @__PURE__ */ jsxs(
    TargetButton,
    {
      board,
      kind: "slot",
      choice: slot,
      class: classes(
        "brazier",
        element,
        charged && "charged",
        doused && "doused",
        named && "named",
        prospect && "filled"
      ),
      idle: verb.text,
      about: board.design.text || isChanged ? about2 : null,
      children: [
        /* @__PURE__ */ jsxs("span", { class: "head", children: [
          /* @__PURE__ */ jsx("span", { class: "number", children: slot }),
          /* @__PURE__ */ jsx("b", { children: title(element) }),
          /* @__PURE__ */ jsx("span", { class: classes("verb", isChanged && "changed"), children: brazier.verb === "None" ? rules[0]?.name ?? "No verb" : brazier.verb })
        ] }),
        /* @__PURE__ */ jsx(Bowl, { element }),
        card && prospect && /* @__PURE__ */ jsx(Contents, { card, prospect, previews, note }),
        /* @__PURE__ */ jsxs("span", { class: "markers", children: [
          charged && /* @__PURE__ */ jsxs("span", { class: "marker energy", children: [
            /* @__PURE__ */ jsx(Icon, { name: held ? "lock" : "energy" }),
            " ",
            held ? "Charge held" : "Charge"
          ] }),
          (doused || douseNext) && /* @__PURE__ */ jsxs("span", { class: "marker jal", children: [
            /* @__PURE__ */ jsx(Icon, { name: "douse" }),
            " ",
            douseLabel(brazier)
          ] })
        ] })
      ]
    }
  );
}
var cost = ({ scene: { table } }, move) => [
  /* @__PURE__ */ jsx(Amount, { amount: table.costs[move], listed: table.listedCosts[move] }),
  rich("⚡")
];
var FOUR_BRAZIERS = {
  table: (board) => /* @__PURE__ */ jsxs("div", { class: "table braziers", role: "group", "aria-label": "Braziers", children: [
    board.scene.table.braziers.map((_, index) => [
      index > 0 && /* @__PURE__ */ jsx(Icon, { name: "feeds", label: "feeds" }),
      /* @__PURE__ */ jsx(BrazierPanel, { board, index })
    ]),
    /* @__PURE__ */ jsx("span", { class: "wheel", children: /* @__PURE__ */ jsx("span", { children: "each feeds the next, and Prithvi feeds Agni" }) })
  ] }),
  counters({ scene: { table } }) {
    return [
      /* @__PURE__ */ jsx(Counter, { icon: "lock", tone: "block", label: "Standing Block", value: table.standingBlock }),
      /* @__PURE__ */ jsx(Counter, { icon: "energy", label: "Energy", value: table.energy, children: table.reserve > 0 && /* @__PURE__ */ jsxs("small", { children: [
        "(",
        table.reserve,
        " reserved)"
      ] }) }),
      /* @__PURE__ */ jsx(Counter, { icon: "rise", tone: "agni", label: "Escalation", value: `+${table.escalation}` })
    ];
  },
  rollPrice: (board) => cost(board, "roll"),
  actions(board) {
    const doused = firstSlot(board.scene.table.braziers, (brazier) => brazier.doused);
    return [
      /* @__PURE__ */ jsxs(MoveButton, { board, move: "reroll", shortcut: board.scene.dice ? "R" : void 0, children: [
        /* @__PURE__ */ jsx(Key, { is: "R" }),
        " Reroll ",
        /* @__PURE__ */ jsx(Price, { children: cost(board, "reroll") })
      ] }),
      /* @__PURE__ */ jsxs(MoveButton, { board, move: "draw", shortcut: "D", children: [
        /* @__PURE__ */ jsx(Key, { is: "D" }),
        " Draw ",
        /* @__PURE__ */ jsx(Price, { children: cost(board, "draw") })
      ] }),
      /* @__PURE__ */ jsxs(
        AimButton,
        {
          board,
          aim: { before: "clear", kind: "slot", prompts: ["Choose the Douse to clear."] },
          likeliest: `clear ${doused}`,
          shortcut: "C",
          children: [
            /* @__PURE__ */ jsx(Key, { is: "C" }),
            " Clear Douse ",
            /* @__PURE__ */ jsx(Price, { children: cost(board, "clear") })
          ]
        }
      )
    ];
  },
  prompt: (board) => PROMPTS[board.scene.phase] ?? null,
  keys: () => [
    ["D", "draw"],
    ["C", "clear a Douse"],
    ["S", "skip a choice"],
    ["G / T", "give / take Weak"]
  ]
};

// src/board/rulesets/derived.tsx
var MOST_PIPS = 12;
var ROOM_FOR_MEANINGS = 3;
var ICONS = {
  standing_block: "lock",
  escalation: "rise",
  blunt: "jal",
  null_well: "akasha"
};
var MARK_TINTS = { doused: "jal", douse_next: "jal", clogged: "bad" };
var meaningOf = (board, { key }) => legendOf(board).meanings[key];
function inWords({ value }) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value);
}
function terms(board, held) {
  return held.flatMap((each) => {
    const does = meaningOf(board, each)?.does;
    return does ? [[each.label, does]] : [];
  });
}
function Level({ board, held }) {
  const most = meaningOf(board, held)?.most;
  const value = Number(held.value);
  return [
    /* @__PURE__ */ jsx("b", { class: "amount", "data-held": held.key, children: inWords(held) }, inWords(held)),
    most != null && most > 0 && /* @__PURE__ */ jsx("span", { class: "pips", role: "img", "aria-label": `of ${most}`, children: most <= MOST_PIPS ? Array.from({ length: most }, (_, at) => /* @__PURE__ */ jsx("i", { class: at < value && "full" })) : [/* @__PURE__ */ jsx("i", { class: "long", style: `--share:${100 * value / most}%` }), /* @__PURE__ */ jsx("small", { children: most })] })
  ];
}
function Meter({ board, held }) {
  const does = meaningOf(board, held)?.does ?? "";
  const id = `held ${held.key}`;
  return /* @__PURE__ */ jsxs(
    "button",
    {
      class: "meter",
      style: `--tint:var(--bz-${meaningOf(board, held)?.colour ?? "soft"})`,
      "data-counter": held.label,
      onclick: () => board.pin(id),
      ...explained(board, id, { of: { name: held.label, does }, kind: `now ${inWords(held)}` }),
      children: [
        /* @__PURE__ */ jsx("span", { class: "called", children: held.label }),
        " ",
        /* @__PURE__ */ jsx(Level, { board, held }),
        /* @__PURE__ */ jsx("span", { class: "does", children: rich(does) })
      ]
    }
  );
}
function ElementTile({ board, element, at }) {
  const held = board.scene.table.wells.map((four) => four[at]);
  const hasWells = held.some(({ key }) => key === "wells");
  const law = hasWells ? board.design.elements[element]?.text : "";
  const about2 = {
    of: { name: title(element), does: law ?? "" },
    kind: "",
    also: terms(board, held)
  };
  return /* @__PURE__ */ jsxs(
    TargetButton,
    {
      board,
      kind: "well",
      choice: element,
      class: classes("meter", element),
      idle: "",
      about: about2,
      children: [
        /* @__PURE__ */ jsx(Icon, { name: element, label: title(element) }),
        held.map((each) => /* @__PURE__ */ jsxs("span", { class: "holding", children: [
          /* @__PURE__ */ jsx("span", { class: "called", children: each.key === "wells" ? title(element) : each.label }),
          " ",
          /* @__PURE__ */ jsx(Level, { board, held: each })
        ] }))
      ]
    }
  );
}
function Chance({ board, prospect }) {
  const { chance, isAtOnce } = prospect;
  const { acts } = board.design;
  if (chance === null) return null;
  let words = [`${acts} this turn `, /* @__PURE__ */ jsx("b", { children: percent(chance) })];
  if (isAtOnce) words = [/* @__PURE__ */ jsxs("b", { children: [
    acts,
    " at once"
  ] })];
  else if (board.scene.dice) words = [chance ? /* @__PURE__ */ jsxs("b", { children: [
    acts,
    " on these dice"
  ] }) : "not on these dice"];
  return /* @__PURE__ */ jsx("span", { class: "outlook", style: `--share:${100 * chance}%`, "data-chance": chance, children: words });
}
function SlotPanel({ board, slot, at }) {
  const number = String(at + 1);
  const previews = board.previews(number);
  const prospect = previews[0] ?? slot.prospect;
  const note = board.scene.slotNotes[at];
  const card = slot.card === null ? prospect && board.selectedCard : board.card(slot.card);
  const element = legendOf(board).slotElements[at];
  const marks = previews[0]?.marks ?? slot.marks;
  const hasOptions = previews.length > 1;
  const verb = element && board.design.elements[element];
  const also = terms(board, marks);
  if (verb) also.push([verb.term, verb.text]);
  let about2 = null;
  if (card && prospect) {
    const outcomes = hasOptions ? outcomesOf(previews) : prospect.outcomes;
    about2 = { of: card, kind: cardKind(card), outcomes, also };
  } else if (also.length) about2 = { of: { name: `Slot ${number}`, does: "" }, kind: "empty", also };
  return /* @__PURE__ */ jsxs(
    TargetButton,
    {
      board,
      kind: "slot",
      choice: number,
      class: classes("place", element ?? card?.element, slot.named && "named"),
      idle: card ? "" : "Choose a card in your hand first, then a slot.",
      about: about2,
      children: [
        /* @__PURE__ */ jsxs("span", { class: "head", children: [
          /* @__PURE__ */ jsx("span", { class: "number", children: number }),
          element && /* @__PURE__ */ jsx("b", { children: title(element) }),
          prospect?.pairing && /* @__PURE__ */ jsx("span", { class: `pairing ${prospect.pairing.toLowerCase()}`, children: prospect.pairing })
        ] }),
        card && prospect ? /* @__PURE__ */ jsxs(
          "span",
          {
            class: classes("contents", previews.length > 0 && "preview"),
            "data-pairing": prospect.pairing,
            children: [
              /* @__PURE__ */ jsx(CardName, { card }),
              hasOptions ? /* @__PURE__ */ jsx(OptionLines, { previews }) : /* @__PURE__ */ jsx(Numbers, { of: prospect.plain }),
              /* @__PURE__ */ jsxs("span", { class: "tags", ref: hideOverflow, children: [
                /* @__PURE__ */ jsx(Waited, { note }),
                /* @__PURE__ */ jsx(Tags, { lines: sharedTags(hasOptions ? previews : [prospect]) })
              ] }),
              !hasOptions && /* @__PURE__ */ jsx(SlotText, { card, option: note.option }),
              /* @__PURE__ */ jsx(Chance, { board, prospect })
            ]
          }
        ) : /* @__PURE__ */ jsx("span", { class: "vacant", "aria-hidden": true, children: element ? /* @__PURE__ */ jsx(Icon, { name: element }) : number }),
        /* @__PURE__ */ jsx("span", { class: "markers", children: marks.map((mark) => /* @__PURE__ */ jsxs("span", { class: classes("marker", MARK_TINTS[mark.key] ?? "energy"), "data-mark": mark.key, children: [
          mark.label,
          mark.value !== true && ` ${mark.value}`
        ] })) })
      ]
    }
  );
}
var countsOf = (board, isOwn) => board.scene.table.counts.filter((held) => meaningOf(board, held)?.isOwn === isOwn);
var DERIVED = {
  table(board) {
    const { wells, slots } = board.scene.table;
    const counts = countsOf(board, true);
    return /* @__PURE__ */ jsxs("div", { class: "table derived", children: [
      counts.length > 0 && /* @__PURE__ */ jsx("div", { class: classes("meters", counts.length > ROOM_FOR_MEANINGS && "many"), children: counts.map((held) => /* @__PURE__ */ jsx(Meter, { board, held })) }),
      wells.length > 0 && /* @__PURE__ */ jsx("div", { class: "four", role: "group", "aria-label": "Elements", children: WHEEL.map((element, at) => /* @__PURE__ */ jsx(ElementTile, { board, element, at })) }),
      /* @__PURE__ */ jsx("div", { class: "four places", role: "group", "aria-label": "Slots", children: slots.map((slot, at) => /* @__PURE__ */ jsx(SlotPanel, { board, slot, at })) })
    ] });
  },
  counters: (board) => countsOf(board, false).map(({ key, label, value }) => /* @__PURE__ */ jsx(
    Counter,
    {
      icon: hasIcon(key) ? key : ICONS[key] ?? "star",
      label,
      tone: value === "closed" || value === "sealed" ? "nil" : void 0,
      value: `${value}`
    }
  )),
  rollPrice({ scene: { table, phase } }) {
    const tags = table.changes.roll?.map(({ tag }) => tag).join(", ");
    return phase === "place" && (tags || "free");
  },
  actions: () => null,
  moves: (board) => /* @__PURE__ */ jsx(Moves, { board }),
  panel: argumentPanel,
  prompt: (board) => PROMPTS[board.scene.phase] ?? null,
  keys: (board) => legendOf(board).moves.flatMap(
    ({ key, word }) => key ? [[key, word]] : []
  )
};

// src/board/rulesets/well_drawings.tsx
function Drawing({ children }) {
  return /* @__PURE__ */ jsx("svg", { class: "law", viewBox: "0 0 56 72", "aria-hidden": true, children });
}
function Detonator({ charge }) {
  const size = charge ? 0.5 + 0.55 * charge / (charge + 8) : 0.42;
  const spikes = Array.from({ length: 24 }, (_, point) => {
    const angle = point * Math.PI / 12;
    const reach = point % 2 ? 21 : 31;
    return `${(reach * Math.sin(angle)).toFixed(1)},${(reach * Math.cos(angle)).toFixed(1)}`;
  });
  return /* @__PURE__ */ jsxs(Drawing, { children: [
    /* @__PURE__ */ jsx("circle", { class: "faint", cx: "28", cy: "36", r: "26", "stroke-dasharray": "2 4" }),
    /* @__PURE__ */ jsxs("g", { class: "grows", style: `transform:translate(28px,36px) scale(${size})`, children: [
      charge > 0 && /* @__PURE__ */ jsx("polygon", { class: "wash", points: spikes.join(" ") }),
      /* @__PURE__ */ jsx("circle", { class: charge ? "solid" : "edge", r: "16" })
    ] })
  ] });
}
var MOST_GRADUATIONS = 12;
function Spillway({ charge, cap }) {
  const floor = 64;
  const depth = 46;
  const level = depth * Math.min(1, charge / Math.max(1, cap));
  const steps = cap <= MOST_GRADUATIONS ? cap : 1;
  return /* @__PURE__ */ jsxs(Drawing, { children: [
    /* @__PURE__ */ jsx("rect", { class: "wash grows", x: "7", width: "30", style: `y:${floor - level}px;height:${level}px` }),
    Array.from({ length: steps }, (_, step) => /* @__PURE__ */ jsx(
      "path",
      {
        class: "faint",
        d: `M7 ${floor - depth * (step + 1) / steps}h${step + 1 === steps ? 30 : 8}`
      }
    )),
    /* @__PURE__ */ jsx("path", { class: "edge", d: "M3 9q4 0 4 4v48q0 4 4 4h22q4 0 4-4V18h6" }),
    /* @__PURE__ */ jsxs("g", { class: classes("spill", charge >= cap && "flowing"), children: [
      /* @__PURE__ */ jsx("path", { d: "M42 16q7 1 7 12v22", "stroke-dasharray": "3 4" }),
      /* @__PURE__ */ jsx("path", { d: "m45 48 4 5 4-5" })
    ] }),
    /* @__PURE__ */ jsx("path", { class: "mound", d: "m41 66 7-10 7 10z" })
  ] });
}
function Gust({ charge }) {
  const gusts = ["M3 52h26a5 5 0 1 1-4 8", "M3 38h38a7 7 0 1 0-6-10", "M3 24h18a6 6 0 1 0-5-9"];
  return /* @__PURE__ */ jsxs(Drawing, { children: [
    gusts.map((path, index) => /* @__PURE__ */ jsx("path", { class: charge > index ? "edge blowing" : "faint", d: path })),
    /* @__PURE__ */ jsx("path", { class: charge ? "edge" : "faint", d: "M38 48h5m4 0h3m3 0h1M34 14h5m4 0h3m3 0h1" })
  ] });
}
function Ladder({ charge, rungs }) {
  const floor = 72;
  const step = 20;
  const climbed = rungs.reduce((sum, rung, index) => {
    const below = rungs[index - 1]?.height ?? 0;
    return sum + (rung.lit ? 1 : Math.max(0, charge - below) / Math.max(1, rung.height - below));
  }, 0);
  const level = climbed * step + (charge > (rungs.at(-1)?.height ?? 0) ? step / 2 : 0);
  return /* @__PURE__ */ jsxs("svg", { class: "law ladder", viewBox: "0 0 28 72", "aria-hidden": true, children: [
    /* @__PURE__ */ jsx("rect", { class: "wash grows", x: "4", width: "20", style: `y:${floor - level}px;height:${level}px` }),
    rungs.map((rung, index) => /* @__PURE__ */ jsx("path", { class: rung.lit ? "edge lit" : "faint", d: `M4 ${floor - step * (index + 1)}h20` })),
    /* @__PURE__ */ jsx("path", { class: "edge", d: "M4 2v69M24 2v69" })
  ] });
}
function NullWell({ state }) {
  return /* @__PURE__ */ jsxs(Drawing, { children: [
    /* @__PURE__ */ jsx("circle", { class: state === "open" ? "wash" : "faint", cx: "28", cy: "36", r: "24" }),
    state === "open" && /* @__PURE__ */ jsx("circle", { class: "solid", cx: "28", cy: "36", r: "9" }),
    state === "open" && /* @__PURE__ */ jsx("circle", { class: "edge blowing", cx: "28", cy: "36", r: "17" }),
    state === "closed" && /* @__PURE__ */ jsx("path", { class: "edge", d: "M13 34q15 13 30 0M18 39l-3 5m13-3v6m10-8 3 5" }),
    state === "sealed" && /* @__PURE__ */ jsx("path", { class: "edge", d: "m16 24 24 24m0-24L16 48" })
  ] });
}

// src/board/rulesets/well_panels.tsx
function WellPanel({ board, well, drawing, law, children }) {
  const { charge, pour, choked, silenced } = board.scene.table.wells[well];
  return /* @__PURE__ */ jsxs("div", { class: `well ${well}`, role: "group", "aria-label": `${title(well)} well`, children: [
    /* @__PURE__ */ jsxs(
      TargetButton,
      {
        board,
        kind: "well",
        choice: well,
        class: "mouth",
        idle: board.design.elements[well].text,
        children: [
          /* @__PURE__ */ jsxs("span", { class: "head", children: [
            /* @__PURE__ */ jsx(Icon, { name: well }),
            /* @__PURE__ */ jsx("b", { children: title(well) }),
            /* @__PURE__ */ jsx("b", { class: "charge", children: charge }, charge)
          ] }),
          drawing,
          /* @__PURE__ */ jsx("span", { class: "caption", children: law }),
          /* @__PURE__ */ jsxs(
            "span",
            {
              class: classes("inflow", (choked > 0 || silenced) && "bad"),
              title: silenced ? "A blank passes this well by" : "What rolling this element pours",
              children: [
                choked > 0 ? `choked to +${pour}` : `pours +${pour}`,
                silenced && /* @__PURE__ */ jsx("b", { children: "silenced" })
              ]
            }
          )
        ]
      }
    ),
    children
  ] });
}
function ListedDamage({ full, dealt }) {
  return full !== dealt && /* @__PURE__ */ jsxs("span", { class: "nothing", title: "Before any modifier, your Weak and the enemy's Block", children: [
    full,
    "→"
  ] });
}
function priceIn(payer, amount, listed = amount) {
  return /* @__PURE__ */ jsxs(Price, { children: [
    /* @__PURE__ */ jsx(Amount, { amount, listed }),
    /* @__PURE__ */ jsx(Icon, { name: payer, label: title(payer) })
  ] });
}
function Spends({ board, payer, children }) {
  const { prices, listedPrices, slots } = board.scene.table;
  const { cards } = prices[payer];
  const clog = firstSlot(slots, (slot) => slot.status === "clogged");
  const price = (move) => priceIn(payer, prices[payer][move], listedPrices[payer][move]);
  return /* @__PURE__ */ jsxs("div", { class: "spends", children: [
    /* @__PURE__ */ jsxs(MoveButton, { board, move: `reroll ${payer}`, shortcut: payer === "jal" ? "J" : "V", children: [
      "Reroll ",
      price("reroll")
    ] }),
    /* @__PURE__ */ jsxs(MoveButton, { board, move: `draw ${payer}`, shortcut: payer === "jal" ? "W" : "D", children: [
      /* @__PURE__ */ jsxs("span", { children: [
        "Draw ",
        /* @__PURE__ */ jsx("small", { children: counted(cards, "card") })
      ] }),
      " ",
      price("draw")
    ] }),
    /* @__PURE__ */ jsxs(
      AimButton,
      {
        board,
        aim: {
          before: "clear",
          after: payer,
          kind: "slot",
          prompts: ["Choose the clog to clear."]
        },
        likeliest: `clear ${clog} ${payer}`,
        shortcut: payer === "jal" ? "K" : "C",
        children: [
          "Clear ",
          price("clear")
        ]
      }
    ),
    children
  ] });
}
function Wells({ board }) {
  const { table } = board.scene;
  const { wells, rungs, slots, conversion } = table;
  const first = (isFull) => firstSlot(slots, (slot) => slot.card !== null === isFull);
  const gifts = [`${table.ladderBlock} Block a card`, "no choke", "slot 4 locks"];
  return /* @__PURE__ */ jsxs("div", { class: "well-row", children: [
    /* @__PURE__ */ jsx(
      WellPanel,
      {
        board,
        well: "agni",
        drawing: [
          /* @__PURE__ */ jsx(Detonator, { charge: wells.agni.charge }),
          table.lethal && /* @__PURE__ */ jsx("span", { class: "badge lethal", children: "LETHAL" })
        ],
        law: [/* @__PURE__ */ jsx(ListedDamage, { full: table.fullBlast, dealt: table.blast }), `${table.blast} damage`]
      }
    ),
    /* @__PURE__ */ jsx(
      WellPanel,
      {
        board,
        well: "jal",
        drawing: /* @__PURE__ */ jsx(Spillway, { charge: wells.jal.charge, cap: table.cap }),
        law: `spills over ${table.cap}`,
        children: /* @__PURE__ */ jsxs(Spends, { board, payer: "jal", children: [
          /* @__PURE__ */ jsxs(
            AimButton,
            {
              board,
              aim: {
                before: "slide",
                kind: "slot",
                prompts: ["Choose the card to slide.", "Now choose an empty slot."]
              },
              likeliest: `slide ${first(true)} ${first(false)}`,
              shortcut: "S",
              children: [
                "Slide ",
                priceIn("jal", table.slide)
              ]
            }
          ),
          /* @__PURE__ */ jsxs(MoveButton, { board, move: "blunt", shortcut: "B", children: [
            /* @__PURE__ */ jsxs("span", { children: [
              "Blunt ",
              /* @__PURE__ */ jsxs("small", { children: [
                "by ",
                table.bluntAmount
              ] })
            ] }),
            " ",
            priceIn("jal", table.blunt)
          ] })
        ] })
      }
    ),
    /* @__PURE__ */ jsx(WellPanel, { board, well: "vayu", drawing: /* @__PURE__ */ jsx(Gust, { charge: wells.vayu.charge }), law: "", children: /* @__PURE__ */ jsx(Spends, { board, payer: "vayu", children: /* @__PURE__ */ jsx("span", { class: classes("fleeting", wells.vayu.charge > 0 && "bad"), children: "gone at turn end" }) }) }),
    /* @__PURE__ */ jsx(
      WellPanel,
      {
        board,
        well: "prithvi",
        law: "",
        drawing: /* @__PURE__ */ jsxs("span", { class: "climb", children: [
          /* @__PURE__ */ jsx(Ladder, { charge: wells.prithvi.charge, rungs }),
          /* @__PURE__ */ jsx("span", { class: "rungs", children: rungs.map((rung, index) => /* @__PURE__ */ jsxs("span", { class: rung.lit && "lit", title: rung.gift, children: [
            /* @__PURE__ */ jsxs("b", { children: [
              rung.height,
              ":"
            ] }),
            " ",
            gifts[index],
            rung.lit && /* @__PURE__ */ jsx("span", { class: "unseen", children: ", reached" })
          ] })) })
        ] })
      }
    ),
    /* @__PURE__ */ jsx(
      "div",
      {
        class: `well akasha ${table.nullWell}`,
        role: "group",
        "aria-label": "Null Well",
        "data-null-well": table.nullWell,
        children: /* @__PURE__ */ jsxs("span", { class: "mouth", children: [
          /* @__PURE__ */ jsx("span", { class: "head", children: /* @__PURE__ */ jsx("b", { children: "Null Well" }) }),
          /* @__PURE__ */ jsx(NullWell, { state: table.nullWell }),
          /* @__PURE__ */ jsx("span", { class: "caption", children: table.nullWell }),
          /* @__PURE__ */ jsxs("span", { class: "inflow", children: [
            conversion[0],
            " into ",
            conversion[1],
            ", once"
          ] })
        ] })
      }
    )
  ] });
}

// src/board/rulesets/wells.tsx
var damageIn = (effects) => effects.find(({ name }) => name === "damage")?.amount ?? 0;
function SlotStatus({ board, slot }) {
  const { status, locked, shortfall, picked } = slot;
  const well = title(board.card(slot.card ?? 0).element);
  const distance = shortfall ? `needs ${shortfall} more ${well}` : `${well} has enough`;
  const afterGust = board.scene.table.primesAtStart ? "in vain: Vayu empties first" : `needs ${shortfall} Vayu next turn`;
  const vayuNote = shortfall && well === "Vayu" && afterGust;
  if (locked)
    return [
      /* @__PURE__ */ jsxs("span", { class: "badge locked", children: [
        /* @__PURE__ */ jsx(Icon, { name: "lock" }),
        " LOCKED"
      ] }),
      "fires at turn end"
    ];
  if (status === "primed") return [/* @__PURE__ */ jsx("span", { class: "badge primed", children: "PRIMED" }), distance];
  if (picked) return [/* @__PURE__ */ jsx("span", { class: "badge priming", children: "PRIMES" }), vayuNote || distance];
  if (status === "clogged")
    return [
      /* @__PURE__ */ jsx("span", { class: "badge clogged", children: "CLOGGED" }),
      board.scene.table.rungs[1].lit ? "chokes nothing" : "chokes income"
    ];
  if (board.scene.outcome) return null;
  return board.scene.dice ? "will clog" : "awaits the dice";
}
function SlotPanel2({ board, slot, number }) {
  const previews = board.previews(number);
  const [preview] = previews;
  const hasOptions = previews.length > 1;
  const note = board.scene.slotNotes[Number(number) - 1];
  const card = slot.card === null ? preview && board.selectedCard : board.card(slot.card);
  const { plain: effects, primed = [], later = [] } = preview ?? slot;
  const outcomes = hasOptions ? outcomesOf(previews) : (preview ?? slot).outcomes;
  const ifPrimed = primed.length > 0 && !hasOptions && /* @__PURE__ */ jsx(Numbers, { of: primed });
  return /* @__PURE__ */ jsxs(
    TargetButton,
    {
      board,
      kind: "slot",
      choice: number,
      class: classes(
        "slot",
        card?.element,
        slot.status,
        slot.picked && "named",
        preview && "preview"
      ),
      idle: "Choose a card in your hand first, then a slot.",
      about: card && board.design.text ? { of: card, kind: cardKind(card), outcomes } : null,
      children: [
        /* @__PURE__ */ jsxs("span", { class: "head", children: [
          /* @__PURE__ */ jsx("span", { class: "number", children: number }),
          card ? /* @__PURE__ */ jsx(CardName, { card }) : /* @__PURE__ */ jsx("span", { class: "nothing", children: "empty" })
        ] }),
        hasOptions && /* @__PURE__ */ jsx(OptionLines, { previews }),
        card && effects && !hasOptions && /* @__PURE__ */ jsxs("span", { class: "yield", children: [
          !board.design.text && /* @__PURE__ */ jsx(ListedDamage, { full: damageIn(card.effects), dealt: damageIn(effects) }),
          /* @__PURE__ */ jsx(Numbers, { of: effects }),
          /* @__PURE__ */ jsxs("span", { class: "tags", ref: hideOverflow, children: [
            /* @__PURE__ */ jsx(Waited, { note }),
            /* @__PURE__ */ jsx(Tags, { lines: [...preview?.now ?? [], ...later] })
          ] })
        ] }),
        card && !hasOptions && /* @__PURE__ */ jsx(SlotText, { card, option: note.option }),
        preview ? /* @__PURE__ */ jsxs("span", { class: "prospects", children: [
          /* @__PURE__ */ jsxs("span", { children: [
            "locks ",
            percent(preview.locks),
            " ·",
            " ",
            /* @__PURE__ */ jsxs("span", { class: "chance", children: [
              "clogs ",
              percent(preview.clogs)
            ] })
          ] }),
          " ",
          /* @__PURE__ */ jsxs("span", { children: [
            "primes ",
            percent(preview.primes),
            ifPrimed && [", for ", ifPrimed]
          ] })
        ] }) : /* @__PURE__ */ jsxs("span", { class: "prospects", children: [
          ifPrimed && /* @__PURE__ */ jsxs("span", { children: [
            "if primed ",
            ifPrimed
          ] }),
          /* @__PURE__ */ jsx("span", { class: "standing", children: card && /* @__PURE__ */ jsx(SlotStatus, { board, slot }) })
        ] })
      ]
    }
  );
}
var WELLS = {
  table: (board) => /* @__PURE__ */ jsxs("div", { class: "table wells", children: [
    /* @__PURE__ */ jsx(Wells, { board }),
    /* @__PURE__ */ jsx("div", { class: "slot-row", role: "group", "aria-label": "Slots", children: board.scene.table.slots.map((slot, index) => /* @__PURE__ */ jsx(SlotPanel2, { board, slot, number: String(index + 1) })) })
  ] }),
  counters({ scene: { table } }) {
    const clogs = table.slots.filter((slot) => slot.status === "clogged").length;
    return [
      /* @__PURE__ */ jsx(Counter, { icon: "douse", tone: "bad", label: "Clogs", value: clogs }),
      /* @__PURE__ */ jsx(Counter, { icon: "redo", tone: "vayu", label: "Rerolls left", value: table.rerollsLeft })
    ];
  },
  besideIntent: ({ scene: { table } }) => table.blunted > 0 && /* @__PURE__ */ jsx(Counter, { icon: "jal", label: "Blunted", value: table.blunted }),
  rollPrice: () => "free",
  actions(board) {
    const { blast, lethal, conversion } = board.scene.table;
    const prompts = [
      `Choose the well to take ${conversion[0]} from.`,
      `Now choose the well that gains ${conversion[1]}.`
    ];
    return [
      /* @__PURE__ */ jsxs(MoveButton, { board, move: "detonate", shortcut: "A", class: lethal ? "lethal" : "", children: [
        /* @__PURE__ */ jsx(Key, { is: "A" }),
        " Detonate",
        " ",
        /* @__PURE__ */ jsxs(Price, { children: [
          blast,
          /* @__PURE__ */ jsx(Icon, { name: "damage", label: "damage" })
        ] })
      ] }),
      /* @__PURE__ */ jsxs(AimButton, { board, aim: { before: "convert", kind: "well", prompts }, shortcut: "N", children: [
        /* @__PURE__ */ jsx(Key, { is: "N" }),
        " Convert ",
        /* @__PURE__ */ jsx(Price, { children: conversion.join(":") })
      ] })
    ];
  },
  warning({ scene: { table, phase } }) {
    const { charge } = table.wells.vayu;
    const lethal = table.lethal && `A detonation is lethal now: it deals ${table.blast}.`;
    const unspent = phase === "rolled" && charge > 0;
    const fleeting = unspent && `${charge} Vayu is unspent, and ending the turn empties it.`;
    return [lethal, fleeting].filter(Boolean).join(" ");
  },
  keys: () => [
    ["V / J", "reroll from Vayu / Jal"],
    ["D / W", "draw from Vayu / Jal"],
    ["C / K", "clear from Vayu / Jal"],
    ["S", "slide"],
    ["B", "blunt"],
    ["A", "detonate Agni"],
    ["N", "convert, then 1–4 for the wells"]
  ]
};

// src/board/rulesets/index.ts
var BUILT_IN = { braziers: FOUR_BRAZIERS, wells: WELLS };
function layoutOf({ legend, ruleset }) {
  return legend ? DERIVED : BUILT_IN[ruleset];
}

// src/board/saved_fights.tsx
var MAX_FILE_MB = 5;
function Row({ board, saved }) {
  const { file, modified, fight, problem } = saved;
  const when = dateAndTime(modified * 1e3);
  if (!fight)
    return /* @__PURE__ */ jsxs("tr", { children: [
      /* @__PURE__ */ jsx("td", { children: when }),
      /* @__PURE__ */ jsx("td", { colspan: 3, class: "bad", children: problem })
    ] });
  const { shared, freshAt, notes } = fight;
  const remarks = [
    shared && `as #${shared.code} up to move ${shared.moves}`,
    freshAt.length > 0 && `fresh dice after move ${freshAt.join(", ")}`,
    notes.length > 0 && counted(notes.length, "note")
  ];
  return /* @__PURE__ */ jsxs("tr", { children: [
    /* @__PURE__ */ jsxs("td", { children: [
      /* @__PURE__ */ jsxs("code", { children: [
        "#",
        fight.code
      ] }),
      /* @__PURE__ */ jsx("small", { children: when })
    ] }),
    /* @__PURE__ */ jsxs("td", { children: [
      fight.name,
      ", seed ",
      fight.seed,
      /* @__PURE__ */ jsx("small", { class: "variant", children: fight.differences })
    ] }),
    /* @__PURE__ */ jsxs("td", { title: notes.join("\n"), children: [
      fight.outcome ?? "unfinished",
      " on turn ",
      fight.turn,
      ", ",
      counted(fight.moves, "move"),
      /* @__PURE__ */ jsx("small", { children: remarks.filter(Boolean).join("; ") })
    ] }),
    /* @__PURE__ */ jsx("td", { children: board.view.saved?.split("/").at(-1) === file ? /* @__PURE__ */ jsx("span", { class: "nothing", children: "on the board" }) : /* @__PURE__ */ jsx(Button, { class: "action", act: () => board.ask("reopen", { file }), children: fight.outcome ? "Open" : "Resume" }) })
  ] });
}
function SavedFights({ board }) {
  const upload = async (event) => {
    try {
      const file = chosenFile(event, MAX_FILE_MB);
      if (file) await board.ask("upload", { file: file.name, text: await file.text() });
    } catch (failure) {
      board.fail(failure);
    }
  };
  return [
    /* @__PURE__ */ jsxs("p", { children: [
      board.view.saved && ["This fight is saved as ", /* @__PURE__ */ jsx("code", { children: board.view.saved }), ". "],
      /* @__PURE__ */ jsxs("label", { children: [
        "Open a replay or a scenario: ",
        /* @__PURE__ */ jsx("input", { type: "file", accept: ".json", onchange: upload })
      ] })
    ] }),
    /* @__PURE__ */ jsx("p", { children: /* @__PURE__ */ jsxs(Button, { act: () => board.exportScenario(), children: [
      /* @__PURE__ */ jsx(Icon, { name: "download" }),
      " Export this position as a scenario"
    ] }) }),
    /* @__PURE__ */ jsx(FightList, { board })
  ];
}
function FightList({ board }) {
  return [
    board.fights.length === 0 && /* @__PURE__ */ jsx("p", { class: "nothing", children: "No fight has been saved here yet." }),
    /* @__PURE__ */ jsx("table", { class: "list fights", children: board.fights.map((saved) => /* @__PURE__ */ jsx(Row, { board, saved })) })
  ];
}

// src/board/main.tsx
var DesignerController = class extends Controller {
  layoutOf = layoutOf;
};
function past(board) {
  const scenario = /* @__PURE__ */ jsxs(Button, { act: () => board.exportScenario(), children: [
    /* @__PURE__ */ jsx(Icon, { name: "download" }),
    " Scenario"
  ] });
  return branches(board, scenario);
}
function result(board) {
  return [
    fightAgain(board),
    /* @__PURE__ */ jsxs(Button, { class: "action", shortcut: "V", act: () => board.open("review"), children: [
      /* @__PURE__ */ jsx(Key, { is: "V" }),
      " Review luck and choices"
    ] })
  ];
}
var PARTS = {
  header,
  advice: (board) => [/* @__PURE__ */ jsx(BotBar, { board }), board.advice.hinting && /* @__PURE__ */ jsx(Hints, { board })],
  past,
  result,
  sheets: { rules: Rules, fights: SavedFights, review: Review }
};
var main_default = widget(DesignerController, (board) => frame(board, PARTS));
export {
  main_default as default
};
