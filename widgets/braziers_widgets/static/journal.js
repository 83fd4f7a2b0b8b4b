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

// src/common/drafts.ts
var page = globalThis;
var inUse = page.braziersDraftsInUse ??= /* @__PURE__ */ new Set();
function quietly(use) {
  try {
    use();
  } catch {
  }
}
var Drafts = class {
  /** `changed` is called when another tab changes a draft under this prefix. */
  constructor(prefix, changed = () => {
  }) {
    this.prefix = prefix;
    for (const { id, key, value } of this.stored(() => sessionStorage))
      if (!inUse.has(key) && !this.own.has(id)) this.hold(id, { key, value, inherited: true });
    const { signal } = this.listening;
    addEventListener("storage", ({ key }) => key?.startsWith(prefix) && changed(), { signal });
    addEventListener("pagehide", () => this.own.forEach(store), { signal });
  }
  prefix;
  own = /* @__PURE__ */ new Map();
  listening = new AbortController();
  get ids() {
    return [...this.own.keys()];
  }
  get(id) {
    return this.own.get(id)?.value;
  }
  /** Null once it is saved or knowingly discarded. */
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
  /** A view that is still writing it keeps its own, and so does one that has changed it since. */
  discard({ key, value }) {
    if (inUse.has(key)) return;
    quietly(() => {
      for (const storage of [sessionStorage, localStorage])
        if (storage.getItem(key) === JSON.stringify(value)) storage.removeItem(key);
    });
  }
  /** When the view goes. Its drafts stay for the next. */
  close() {
    this.listening.abort();
    for (const id of this.ids) this.setAside(id);
  }
  hold(id, draft) {
    inUse.add(draft.key);
    this.own.set(id, draft);
    return draft;
  }
  stored(storage) {
    const found = [];
    quietly(() => {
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
  quietly(() => sessionStorage.setItem(key, JSON.stringify(value)));
  quietly(() => localStorage.setItem(key, JSON.stringify(value)));
}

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

// src/journal/types.ts
var FIELDS = ["hypothesis", "verdict", "tags", "notes"];
function changedIn({ seen, words }) {
  return FIELDS.filter((field) => words[field] !== seen[field]);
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
  /** The export that waits for word on the unsaved edits. */
  asked = null;
  awaited = null;
  /** The entries with an unsaved edit in this view, and those with one elsewhere. */
  get unsaved() {
    const { drafts } = this.journal;
    const own = drafts.ids.filter((id) => this.journal.isEdited(id));
    const others = drafts.others().filter(({ value }) => changedIn(value).length);
    return { own, elsewhere: [...new Set(others.map(({ id }) => id))] };
  }
  async export(suffix, knowingly = false) {
    const { journal } = this;
    const { own, elsewhere } = this.unsaved;
    this.asked = !knowingly && own.length + elsewhere.length ? suffix : null;
    if (this.asked) {
      journal.focusNext = "unsaved";
      return journal.repaint();
    }
    this.awaited = { ticket: String(Math.random()), suffix };
    await journal.act("export", this.awaited);
  }
  /** An edit that cannot be saved stops the export, and is shown. */
  async saveAndExport(suffix) {
    const { journal } = this;
    this.asked = null;
    for (const id of this.unsaved.own) {
      await journal.save(id);
      if (!journal.isEdited(id)) continue;
      const { error } = journal;
      await journal.reveal(id);
      journal.error = `Nothing was downloaded, since this edit is not saved. ${error}`;
      return journal.repaint();
    }
    await this.export(suffix);
  }
  async collect() {
    const { journal, awaited } = this;
    const { ticket, status, reason } = journal.exporting;
    journal.repaint();
    if (!awaited || awaited.ticket !== ticket || status === "running") return;
    this.awaited = null;
    if (status === "failed") journal.error = reason ?? "";
    else {
      const text = await journal.ask("collect", { ticket });
      if (text === void 0) return;
      download(`journal${awaited.suffix}`, text, TYPES[awaited.suffix]);
      if (journal.listing.faults.length)
        journal.notice = "What can't be read was left out of the file.";
    }
    journal.repaint();
  }
  async upload(input) {
    const { journal } = this;
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    journal.error = journal.notice = "";
    try {
      if (file.size > MAX_UPLOAD_MB * 1e6)
        throw new Error(`it is larger than the limit of ${MAX_UPLOAD_MB} MB.`);
      const decoder = new TextDecoder("utf-8", { fatal: true });
      for (let start = 0, last = false; !last; start += PIECE_BYTES) {
        last = start + PIECE_BYTES >= file.size;
        const bytes = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
        const text = decoder.decode(bytes, { stream: !last });
        const said = await journal.ask("upload", {
          file: file.name,
          text,
          first: !start,
          last
        });
        if (said === void 0) break;
        journal.notice = said;
      }
    } catch (failure) {
      const reason = failure instanceof TypeError ? "it is not UTF-8 text." : messageOf(failure);
      journal.error = `${file.name}: ${reason}`;
    }
    journal.repaint();
  }
};

// src/journal/controller.ts
var PAGE = 50;
var Controller = class {
  constructor(model, repaint) {
    this.model = model;
    this.repaint = repaint;
    this.link = new Link(model, repaint);
    this.drafts = new Drafts(`braziers-journal:${this.listing.folder}:`, repaint);
    this.chosen = this.drafts.ids[0] ?? "";
    this.link.listen("change:_listing", () => this.search(this.text, this.tags));
    this.link.listen("change:_rerun", repaint);
    this.link.listen("change:_export", () => this.files.collect());
  }
  model;
  repaint;
  link;
  drafts;
  files = new Files(this);
  text = "";
  tags = [];
  /** How many entries the list has room for. */
  room = PAGE;
  showsDeleted = false;
  entry = null;
  error = "";
  notice = "";
  /** The control that takes the focus when it is next drawn. */
  focusNext = "";
  found = null;
  chosen = "";
  reading = "";
  get listing() {
    return this.model.get("_listing");
  }
  get rerun() {
    return this.model.get("_rerun");
  }
  get exporting() {
    return this.model.get("_export");
  }
  /** The entries that match, after any unsaved edit whose entry has gone. */
  get shown() {
    const { entries, deleted } = this.listing;
    if (this.showsDeleted) return deleted;
    const blank = { kind: "gone", title: "", stamp: "", verdict: "", recorded: "", tags: [] };
    const orphans = [.../* @__PURE__ */ new Set([...this.drafts.ids, ...this.drafts.others().map(({ id }) => id)])].filter((id) => !entries.some((entry) => entry.id === id)).map((id) => deleted.find((entry) => entry.id === id) ?? { id, heading: id, ...blank });
    return [...orphans, ...entries.filter(({ id }) => this.found?.has(id) ?? true)];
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
  async ask(command, args = {}) {
    try {
      return await this.link.ask(command, args);
    } catch (failure) {
      this.error = messageOf(failure);
      this.repaint();
      return void 0;
    }
  }
  /** Something that the user asked for, which replaces the last message. */
  act(command, args = {}) {
    this.error = this.notice = "";
    this.repaint();
    return this.ask(command, args);
  }
  choose(id) {
    this.chosen = id;
    this.error = this.notice = this.reading = "";
    void this.read();
  }
  /** Choose it, whatever the search was. */
  reveal(id) {
    [this.chosen, this.showsDeleted] = [id, false];
    return this.search("", []);
  }
  showMore() {
    this.focusNext = this.shown[this.room]?.id ?? "";
    this.room += PAGE;
    this.repaint();
  }
  toggleDeleted() {
    this.showsDeleted = !this.showsDeleted;
    this.choose("");
  }
  async delete(id) {
    this.chosen = id;
    if (await this.act("delete", { id }) !== void 0) this.focusNext = "restore";
    this.repaint();
  }
  async restore(id) {
    const restored = await this.act("restore", { id });
    if (restored === void 0) return;
    [this.notice, this.focusNext] = ["Restored.", "edit"];
    await this.reveal(restored);
  }
  /** Fetch the current entry, unless this version of it has been asked for already. */
  async read() {
    const { current } = this;
    this.repaint();
    const wanted = `${current?.id} ${current?.stamp} ${this.versionsOf(current)}`;
    if (!current?.stamp || this.isDeleted(current) || wanted === this.reading) return;
    this.reading = wanted;
    const entry = await this.ask("read", { id: current.id });
    if (entry && wanted === this.reading) this.entry = entry;
    this.repaint();
  }
  versionsOf(entry) {
    const versions = this.listing.entries.filter(({ recorded }) => recorded === entry?.recorded);
    return versions.map(({ stamp }) => stamp);
  }
  /** A search that the user asked for, which is among the entries that are not deleted. */
  filter(text, tags) {
    if (this.current && this.isDeleted(this.current)) this.chosen = "";
    [this.showsDeleted, this.room] = [false, PAGE];
    void this.search(text, tags);
  }
  async search(text, tags) {
    [this.text, this.tags] = [text, tags];
    this.repaint();
    const ids = text.trim() || tags.length ? await this.ask("search", { text, tags }) : null;
    if (text !== this.text || tags !== this.tags || ids === void 0) return;
    this.found = ids && new Set(ids);
    await this.read();
  }
  draft(id, draft, focus = "") {
    this.drafts.set(id, draft);
    [this.chosen, this.focusNext] = [id, focus];
    this.repaint();
  }
  async save(id) {
    const sent = this.drafts.get(id);
    if (!sent) return;
    const { words } = sent;
    const seen = { ...sent.seen, ...sent.theirs };
    const theirs = await this.act("save", { id, seen, words });
    const now = this.drafts.get(id);
    if (theirs === void 0 || !now) return;
    if (theirs) this.drafts.set(id, { ...now, seen, theirs });
    else if (now.words !== words) this.drafts.set(id, { seen: words, words: now.words });
    else {
      this.drafts.set(id, null);
      [this.notice, this.focusNext] = ["Saved.", id === this.chosen ? "edit" : ""];
    }
    this.repaint();
  }
};

// src/common/words.ts
function title(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

// src/journal/entry.tsx
var ROWS = { hypothesis: 2, verdict: 2, tags: 1, notes: 7 };
var HINTS = { hypothesis: "", verdict: "", tags: "Separated by commas", notes: "Markdown" };
var filled = /* @__PURE__ */ new WeakMap();
function dated({ recorded, kind }) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  const time = recorded && new Date(recorded).toLocaleString(void 0, style);
  return [time, kind].filter(Boolean).join(" · ");
}
function Made({ kind, html }) {
  const fill = (element) => {
    if (filled.get(element) !== html) element.innerHTML = html;
    filled.set(element, html);
  };
  return /* @__PURE__ */ h("div", { class: kind, ref: fill });
}
function focused(journal, name) {
  return (element) => {
    if (journal.focusNext !== name) return;
    journal.focusNext = "";
    element.focus();
  };
}
function Editor({ journal, id, draft }) {
  const isChanged = journal.isEdited(id);
  const onKey = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) ? void journal.save(id) : void 0;
  return /* @__PURE__ */ h("div", { class: "editor", role: "group", "aria-label": "Edit the entry", onkeydown: onKey }, FIELDS.map((field) => /* @__PURE__ */ h("div", { key: field }, /* @__PURE__ */ h("label", null, /* @__PURE__ */ h("b", null, title(field)), /* @__PURE__ */ h(
    "textarea",
    {
      "aria-label": title(field),
      rows: ROWS[field],
      placeholder: HINTS[field],
      value: draft.words[field],
      ref: focused(journal, field),
      oninput: (event) => {
        const words = { ...draft.words, [field]: event.target.value };
        journal.draft(id, { ...draft, words });
      }
    }
  )), draft.theirs?.[field] !== void 0 && /* @__PURE__ */ h("p", { class: "theirs written", role: "alert" }, /* @__PURE__ */ h("b", null, "Not saved. While you were writing, this was changed elsewhere to:"), draft.theirs[field] || "(nothing)"))), /* @__PURE__ */ h("div", { class: "buttons" }, /* @__PURE__ */ h("button", { class: "action primary", title: "Ctrl+Enter", onclick: () => void journal.save(id) }, draft.theirs ? "Save mine instead" : "Save"), /* @__PURE__ */ h("button", { class: "tool", onclick: () => journal.draft(id, null, "edit") }, isChanged ? "Discard changes" : "Cancel"), /* @__PURE__ */ h("span", { class: "nothing" }, "Until you save, this browser keeps what you type.")));
}
function Quoted({ words }) {
  return FIELDS.filter((field) => field in words).map((field) => /* @__PURE__ */ h("p", { key: field, class: "quoted written" }, /* @__PURE__ */ h("b", null, title(field), ":"), " ", words[field] || "(nothing)"));
}
function OtherDrafts({ journal, id }) {
  const { drafts } = journal;
  const others = drafts.others(id).filter(({ value }) => changedIn(value).length);
  return others.map((other) => {
    const changes = changedIn(other.value).map((field) => [field, other.value.words[field]]);
    const take = () => {
      drafts.take(other);
      journal.draft(id, other.value, "verdict");
    };
    const discard = (event) => {
      if (event.detail < 2) drafts.discard(other);
      journal.repaint();
    };
    return /* @__PURE__ */ h("div", { key: other.key, class: "beside", role: "group", "aria-label": "An unsaved edit from elsewhere" }, /* @__PURE__ */ h("p", { class: "buttons" }, "An unsaved edit from another tab or view:", /* @__PURE__ */ h("button", { class: "tool", onclick: take }, "Continue it here"), /* @__PURE__ */ h("button", { class: "tool", onclick: discard }, "Discard it")), /* @__PURE__ */ h(Quoted, { words: Object.fromEntries(changes) }));
  });
}
function Versions({ journal, entry }) {
  return entry.versions.map(({ id, differs }) => /* @__PURE__ */ h("div", { key: id, class: "beside", role: "group", "aria-label": "Another version" }, /* @__PURE__ */ h("p", { class: "buttons" }, "Another version of this entry", " ", Object.keys(differs).length ? "says:" : "has the same words.", /* @__PURE__ */ h("button", { class: "tool", onclick: () => void journal.reveal(id) }, "Show that version")), /* @__PURE__ */ h(Quoted, { words: differs })));
}
function Deleted({ journal, id }) {
  return /* @__PURE__ */ h("p", { class: "beside buttons" }, "This entry is deleted. It stays under Deleted until you restore it.", /* @__PURE__ */ h(
    "button",
    {
      class: "action",
      ref: focused(journal, "restore"),
      onclick: (event) => event.detail < 2 && void journal.restore(id)
    },
    /* @__PURE__ */ h(Icon, { name: "undo" }),
    " Restore"
  ));
}
function Rerun({ journal, id }) {
  const { status, sentence, now, differences = [] } = journal.rerun.id === id ? journal.rerun : {};
  const isRunning = status === "running" && !journal.link.dead;
  const isBad = status === "changed" || status === "unconfirmed" || status === "failed";
  return /* @__PURE__ */ h("div", { class: classes("rerun", isBad && "lost", sentence && !isBad && "won"), role: "status" }, isRunning && /* @__PURE__ */ h("p", { class: "buttons" }, "Playing its fights again…", /* @__PURE__ */ h("button", { class: "tool", onclick: () => void journal.act("stop") }, "Stop")), sentence && /* @__PURE__ */ h("p", null, /* @__PURE__ */ h("b", null, title(status ?? ""), "."), " ", sentence), now && status !== "identical" && /* @__PURE__ */ h("p", null, "Now: ", now), differences.map((difference) => /* @__PURE__ */ h("p", null, difference)));
}
function Actions({ journal, entry }) {
  const { id, words, designs } = entry;
  const rerun = (fresh) => () => void journal.act("rerun", { id, fresh });
  return /* @__PURE__ */ h("div", { class: "buttons" }, !journal.drafts.get(id) && /* @__PURE__ */ h(
    "button",
    {
      class: "action",
      ref: focused(journal, "edit"),
      onclick: () => journal.draft(id, { seen: words, words }, "verdict")
    },
    /* @__PURE__ */ h(Icon, { name: "note" }),
    " Edit"
  ), /* @__PURE__ */ h("button", { class: "tool", title: "The same fights, under today's rules", onclick: rerun(false) }, /* @__PURE__ */ h(Icon, { name: "redo" }), " Rerun"), /* @__PURE__ */ h("button", { class: "tool", title: "Other fights, under another seed", onclick: rerun(true) }, "Rerun on fresh dice"), designs.map(([label, name], design) => /* @__PURE__ */ h("button", { class: "tool", title: name, onclick: () => void journal.act("play", { id, design }) }, /* @__PURE__ */ h(Icon, { name: "damage" }), " Play ", label)), /* @__PURE__ */ h("span", { class: "gap" }), !journal.drafts.get(id) && /* @__PURE__ */ h(
    "button",
    {
      class: "tool",
      title: "It can be restored",
      onclick: (event) => event.detail < 2 && void journal.delete(id)
    },
    "Delete"
  ));
}
function Page({ journal, listed }) {
  const { id } = listed;
  const isDeleted = journal.isDeleted(listed);
  const entry = journal.entry?.id === id && listed.stamp && !isDeleted ? journal.entry : null;
  const draft = journal.drafts.get(id);
  return /* @__PURE__ */ h("section", { key: id, class: "page bz-entry", "aria-label": "Entry", tabindex: 0 }, /* @__PURE__ */ h("p", { class: "aside" }, [dated(listed), ...listed.tags].join(" · ")), isDeleted && /* @__PURE__ */ h(Deleted, { journal, id }), /* @__PURE__ */ h(OtherDrafts, { journal, id }), draft ? /* @__PURE__ */ h(Editor, { journal, id, draft }) : /* @__PURE__ */ h("div", null, /* @__PURE__ */ h("h3", { class: "written" }, listed.heading), /* @__PURE__ */ h("p", { class: listed.verdict ? "verdict written" : "nothing" }, listed.verdict || "No verdict yet."), entry && /* @__PURE__ */ h(Made, { kind: "notes", html: entry.notes })), entry && /* @__PURE__ */ h(Actions, { journal, entry }), /* @__PURE__ */ h(Rerun, { journal, id }), entry && /* @__PURE__ */ h(Versions, { journal, entry }), entry && /* @__PURE__ */ h(Made, { kind: "result", html: entry.result }));
}

// src/journal/main.tsx
function Header({ journal }) {
  const save = (suffix) => () => void journal.files.export(suffix);
  const input = (event) => event.target;
  const [count, all] = [journal.shown.length, journal.listing.entries.length];
  return /* @__PURE__ */ h("div", { class: "header" }, /* @__PURE__ */ h("h2", { title: journal.listing.folder }, "Journal"), /* @__PURE__ */ h(
    "input",
    {
      type: "search",
      "aria-label": "Search the journal",
      placeholder: "Search",
      value: journal.text,
      oninput: (event) => journal.filter(input(event).value, journal.tags)
    }
  ), /* @__PURE__ */ h("span", { class: "nothing", "aria-live": "polite" }, count < all && !journal.showsDeleted && `${count} of `, all, " ", all === 1 ? "entry" : "entries"), /* @__PURE__ */ h("span", { class: "gap" }), /* @__PURE__ */ h("button", { class: "tool", onclick: save(".html") }, "Export HTML"), /* @__PURE__ */ h("button", { class: "tool", onclick: save(".csv") }, "Export CSV"), /* @__PURE__ */ h("button", { class: "tool", title: "All entries, in one file", onclick: save(".jsonl") }, /* @__PURE__ */ h(Icon, { name: "download" }), " Download"), /* @__PURE__ */ h("label", { class: "tool upload", title: "Add the entries of a downloaded journal" }, "Upload", /* @__PURE__ */ h(
    "input",
    {
      class: "unseen",
      type: "file",
      accept: ".jsonl,.json",
      onchange: (event) => void journal.files.upload(input(event))
    }
  )));
}
function Unsaved({ journal }) {
  const { files } = journal;
  const suffix = files.asked;
  if (!suffix) return null;
  const { own, elsewhere } = files.unsaved;
  const named = (id) => `“${journal.listing.entries.find((entry) => entry.id === id)?.heading.slice(0, 60) ?? id}”`;
  const all = [...own.map(named), ...elsewhere.map((id) => `${named(id)} (another tab or view)`)];
  if (!all.length) return files.asked = null;
  const cancel = () => {
    files.asked = null;
    journal.repaint();
  };
  const first = focused(journal, "unsaved");
  return /* @__PURE__ */ h("div", { class: "beside buttons", role: "alertdialog", "aria-label": "Unsaved edits" }, /* @__PURE__ */ h("span", null, "The file would leave out what is not saved in ", all.join(", "), "."), own.length > 0 && /* @__PURE__ */ h("button", { class: "action primary", ref: first, onclick: () => void files.saveAndExport(suffix) }, "Save, then download"), /* @__PURE__ */ h("button", { class: "tool", ref: first, onclick: () => void files.export(suffix, true) }, "Download without it"), /* @__PURE__ */ h("button", { class: "tool", onclick: cancel }, "Not now"));
}
function Exporting({ journal }) {
  const { status, done = 0, total = 0 } = journal.exporting;
  if (status !== "running" || journal.link.dead) return null;
  return /* @__PURE__ */ h("p", { class: "beside buttons exporting" }, /* @__PURE__ */ h("button", { class: "tool", onclick: () => void journal.act("stop_export") }, "Stop exporting"), /* @__PURE__ */ h("progress", { "aria-label": "Entries exported", max: total || 1, value: done }), total > 0 && `${done.toLocaleString()} of ${total.toLocaleString()} entries`);
}
function Tags({ journal }) {
  const { tags, text } = journal;
  const used = [...journal.listing.entries.flatMap((entry) => entry.tags), ...tags];
  const all = [...new Set(used.map((tag) => tag.toLowerCase()))].sort();
  const toggled = (tag) => tags.includes(tag) ? tags.filter((other) => other !== tag) : [...tags, tag];
  return /* @__PURE__ */ h("div", { class: "tags", role: "group", "aria-label": "Filter by tag" }, all.map((tag) => /* @__PURE__ */ h(
    "button",
    {
      key: tag,
      class: "tab",
      "aria-pressed": tags.includes(tag),
      onclick: () => journal.filter(text, toggled(tag))
    },
    tag
  )));
}
function List({ journal }) {
  const { shown, room, drafts } = journal;
  const current = journal.current?.id;
  const elsewhere = drafts.others().filter(({ value }) => changedIn(value).length);
  const isUnsaved = (id) => drafts.get(id) || elsewhere.some((other) => other.id === id);
  return /* @__PURE__ */ h("ul", { class: "entries", "aria-label": "Entries" }, shown.slice(0, room).map((entry) => /* @__PURE__ */ h("li", { key: entry.id }, /* @__PURE__ */ h(
    "button",
    {
      "aria-current": entry.id === current,
      ref: focused(journal, entry.id),
      onclick: () => journal.choose(entry.id)
    },
    /* @__PURE__ */ h("b", null, entry.heading),
    /* @__PURE__ */ h("span", null, entry.verdict),
    !entry.heading.endsWith(entry.title) && /* @__PURE__ */ h("small", null, entry.title),
    /* @__PURE__ */ h("small", null, journal.isDeleted(entry) && /* @__PURE__ */ h("em", null, "Deleted · "), isUnsaved(entry.id) && /* @__PURE__ */ h("em", null, "Unsaved · "), [dated(entry), ...entry.tags].join(" · "))
  ))), shown.length > room && /* @__PURE__ */ h("li", { key: "more" }, /* @__PURE__ */ h("button", { onclick: () => journal.showMore() }, "Show more of the other ", (shown.length - room).toLocaleString())));
}
function DeletedSwitch({ journal }) {
  const count = journal.listing.deleted.length;
  return (count > 0 || journal.showsDeleted) && /* @__PURE__ */ h(
    "button",
    {
      class: "tool",
      "aria-pressed": journal.showsDeleted,
      onclick: () => journal.toggleDeleted()
    },
    "Deleted (",
    count,
    ")"
  );
}
var EMPTY = /* @__PURE__ */ h("p", null, "Nothing is recorded yet. Record a result from the tuner, or from a cell:", /* @__PURE__ */ h("code", null, 'bz.Journal().record(result, hypothesis="…")'));
var lastError = /* @__PURE__ */ new WeakMap();
function inSight(error) {
  return (element) => {
    const isNew = error && error !== lastError.get(element);
    if (isNew && element.parentElement?.matches(":focus-within, :hover"))
      element.scrollIntoView({ block: "nearest" });
    lastError.set(element, error);
  };
}
function Journal({ journal }) {
  const { current, listing } = journal;
  return /* @__PURE__ */ h(
    "div",
    {
      class: "bz journal",
      role: "group",
      "aria-label": "Journal",
      tabindex: 0,
      "data-lm-suppress-shortcuts": true,
      onkeydown: keepFromNotebook
    },
    /* @__PURE__ */ h(Header, { journal }),
    /* @__PURE__ */ h("p", { class: "problem", role: "alert", ref: inSight(journal.error) }, journal.link.trouble || journal.error || null),
    /* @__PURE__ */ h(Unsaved, { journal }),
    /* @__PURE__ */ h(Exporting, { journal }),
    /* @__PURE__ */ h("p", { class: "notice", role: "status" }, journal.notice || null),
    listing.faults.map((fault) => /* @__PURE__ */ h("p", { class: "fault" }, /* @__PURE__ */ h("b", null, "Can't be read:"), " ", fault)),
    /* @__PURE__ */ h("div", { class: "spread" }, /* @__PURE__ */ h("div", { class: "index" }, /* @__PURE__ */ h(Tags, { journal }), /* @__PURE__ */ h(List, { journal }), /* @__PURE__ */ h(DeletedSwitch, { journal })), current ? /* @__PURE__ */ h(Page, { journal, listed: current }) : /* @__PURE__ */ h("div", { class: "page empty nothing" }, listing.entries.length ? /* @__PURE__ */ h("p", null, "No entry matches.") : EMPTY))
  );
}
function render(given) {
  const { model, el, host } = given;
  const journal = new Controller(model, () => paint(/* @__PURE__ */ h(Journal, { journal })));
  const [own, closeStage] = staged(el, model, journal.link, host);
  const paint = painter(own);
  void journal.read();
  return () => {
    closeStage();
    journal.drafts.close();
    journal.link.close();
  };
}
var main_default = { render };
export {
  main_default as default
};
