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
function rich(text) {
  return text.split("⚡").map((part, index) => [index > 0 && /* @__PURE__ */ h(Icon, { name: "energy", label: "energy" }), part]);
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
function percent(chance) {
  if (chance > 0 && chance < 5e-3) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

// src/board/types.ts
var WHEEL = ["agni", "jal", "vayu", "prithvi"];

// src/board/aim.ts
var CHOICES = {
  slot: ["1", "2", "3", "4"],
  well: WHEEL
};
function written(aim, choices) {
  return [aim.before, ...aim.unordered ? choices.toSorted() : choices, aim.after ?? []].flat().join(" ");
}
function completions(aim, choices = aim.picked) {
  if (choices.length === aim.prompts.length) return [written(aim, choices)];
  return CHOICES[aim.kind].filter((choice) => !choices.includes(choice)).flatMap((choice) => completions(aim, [...choices, choice]));
}
function target(aim, choice, refusal) {
  if (aim.picked.includes(choice)) return { move: null, refusal: "", picked: true };
  const choices = [...aim.picked, choice];
  const move = choices.length === aim.prompts.length ? written(aim, choices) : null;
  return { move, refusal: refusal(completions(aim, choices)), picked: false };
}

// src/board/buttons.tsx
function Button({
  board,
  act,
  refusal = "",
  shortcut,
  children,
  ...rest
}) {
  const say = (why) => () => why !== board.why && board.update({ why });
  return /* @__PURE__ */ h(
    "button",
    {
      type: "button",
      "aria-disabled": refusal !== "",
      "aria-keyshortcuts": shortcut,
      "aria-description": refusal || null,
      "data-once": Boolean(rest["data-move"]),
      onclick: refusal ? say(refusal) : act,
      onpointermove: (event) => (event.movementX || event.movementY) && say(refusal)(),
      onpointerleave: (event) => event.pointerType === "mouse" && say("")(),
      onfocus: (event) => event.target.matches(":focus-visible") && say(refusal)(),
      ...rest
    },
    children
  );
}
function MoveButton({ board, move, children, ...rest }) {
  return /* @__PURE__ */ h(
    Button,
    {
      ...rest,
      board,
      class: classes("action", rest.class),
      "data-move": move,
      refusal: board.refusal(move),
      act: () => board.play(move)
    },
    children
  );
}
function AimButton({ board, aim, likeliest, children, ...rest }) {
  const fresh = { ...aim, picked: [] };
  const moves = completions(fresh);
  const [only, other] = moves.filter((move) => !board.refusal(move));
  const isArmed = board.aim?.before === aim.before && board.aim.after === aim.after;
  return /* @__PURE__ */ h(
    Button,
    {
      ...rest,
      board,
      class: "action",
      "data-move": other ? null : only,
      "data-aim": [aim.before, aim.after ?? []].flat().join(" "),
      "aria-pressed": other ? isArmed : null,
      refusal: board.refusal(...likeliest ? [likeliest] : [], ...moves),
      act: () => only && !other ? board.play(only) : board.arm(isArmed ? null : fresh)
    },
    children
  );
}
function TargetButton({ board, kind, choice, idle, children, ...rest }) {
  const target2 = board.target(kind, choice);
  const acted = kind === "slot" && board.justPlayed?.acted?.includes(Number(choice) - 1);
  return /* @__PURE__ */ h(
    Button,
    {
      ...{ [`data-${kind}`]: choice },
      board,
      class: classes("target", rest.class, target2 && !target2.refusal && "open"),
      "data-move": target2?.move,
      "aria-pressed": target2?.picked || null,
      shortcut: kind === (board.aim?.kind ?? "slot") ? String(CHOICES[kind].indexOf(choice) + 1) : void 0,
      refusal: target2?.refusal,
      act: () => target2 ? board.pick(kind, choice) : board.update({ why: idle })
    },
    children,
    acted && /* @__PURE__ */ h("span", { class: "flare", key: board.view.revision })
  );
}
function Price({ children }) {
  return /* @__PURE__ */ h("span", { class: "price" }, /* @__PURE__ */ h("span", { class: "unseen" }, "for "), children);
}
function Key({ is }) {
  return /* @__PURE__ */ h("kbd", { "aria-hidden": true }, is);
}
function Tags({ lines }) {
  return lines.map((line) => line.tag && /* @__PURE__ */ h("span", { class: `tag ${line.tone}` }, rich(line.tag)));
}

// src/board/cards.tsx
var EFFECTS = { damage: "damage", block: "Block", weak: "Weak", draw: "draw" };
var ROOM_FOR_LETTERS = 15;
var PILES = ["draw", "discard", "exhausted"];
function Numbers({ of, card }) {
  const kinds = Object.keys(EFFECTS);
  return /* @__PURE__ */ h("span", { class: "numbers" }, kinds.map(
    (kind) => Boolean(of[kind] || card?.[kind]) && /* @__PURE__ */ h("span", { class: `effect ${kind}`, title: EFFECTS[kind] }, /* @__PURE__ */ h(Icon, { name: kind, label: EFFECTS[kind] }), of[kind] ?? card?.[kind])
  ));
}
function CardName({ card }) {
  return /* @__PURE__ */ h("span", { class: `card-name ${card.element}`, title: card.name }, /* @__PURE__ */ h(Icon, { name: card.element, label: title(card.element) }), /* @__PURE__ */ h("span", { class: card.name.length > ROOM_FOR_LETTERS ? "long" : "" }, card.name));
}
function CardFace({ card }) {
  return [
    /* @__PURE__ */ h("span", { class: "suit" }, /* @__PURE__ */ h(Icon, { name: card.element }), card.element),
    /* @__PURE__ */ h("span", { class: "name", title: card.name }, card.name),
    /* @__PURE__ */ h(Numbers, { of: card })
  ];
}
function Hand({ board }) {
  const { hand, piles } = board.scene;
  const copy = (place) => hand.slice(0, place).filter((c) => c === hand[place]).length;
  return /* @__PURE__ */ h("div", { class: "hand-row" }, /* @__PURE__ */ h("div", { class: "hand", role: "group", "aria-label": "Your hand" }, hand.map((index, place) => {
    const card = board.card(index);
    const chosen = place === board.selected;
    return /* @__PURE__ */ h(
      Button,
      {
        key: `${index}.${copy(place)}`,
        board,
        class: classes("card", card.element),
        "data-card": card.name,
        "aria-pressed": chosen,
        refusal: board.scene.phase === "place" && !board.past ? "" : board.refusal(`place ${card.name} 1`),
        act: () => board.select(chosen ? null : place)
      },
      /* @__PURE__ */ h(CardFace, { card })
    );
  }), hand.length === 0 && /* @__PURE__ */ h("p", { class: "nothing" }, "Your hand is empty.")), /* @__PURE__ */ h("div", { class: "piles", role: "group", "aria-label": "Piles" }, PILES.map((pile) => /* @__PURE__ */ h(Button, { board, class: "pile", "data-pile": pile, act: () => void board.open(pile) }, title(pile), " ", /* @__PURE__ */ h("b", null, piles[pile].length)))));
}

// src/board/charts.tsx
var NONE = [];
function BandSwitch({ board }) {
  const { fights, bot } = board.bands;
  const toggle = () => {
    board.update({ showsBands: !board.showsBands });
    board.askForBands();
  };
  return /* @__PURE__ */ h(
    "label",
    {
      class: "band-switch",
      title: "Each turn's band holds the middle 80% of the simulated fights still going then"
    },
    /* @__PURE__ */ h("input", { type: "checkbox", checked: board.showsBands, onchange: toggle }),
    fights ? `Bands: middle 80% of ${fights.toLocaleString("en")} ${bot} fights` : `Bands of simulated fights${board.showsBands ? ": preparing…" : ""}`
  );
}
function Charts({ board }) {
  const { view, bands, showsBands } = board;
  const datasets = {
    turns: (board.past ?? view).rows,
    bands: showsBands && !view.puzzle && bands.rows || NONE,
    notes: view.pins
  };
  return /* @__PURE__ */ h("div", { class: "charts" }, board.design.charts.map(
    ({ title: title2, series, spec }) => board.plots.figure({
      title: title2,
      legend: series.length > 1 ? series : [],
      spec,
      said: series.map(({ label, column }) => `${label} ${datasets.turns.at(-1)?.[column]}`).join(", "),
      datasets,
      signals: { lastTurn: view.rows.at(-1)?.turn ?? 1 },
      revision: view.revision
    })
  ), !view.puzzle && /* @__PURE__ */ h(BandSwitch, { board }));
}

// src/board/bots.tsx
var COMPILING = "Loading the bots. The first time, they compile; you can play on meanwhile.";
var BOTS = ["expert", "greedy", "random"];
function BotBar({ board }) {
  const { hinting, playing } = board.advice;
  const refusal = board.refusal(...Object.keys(board.view.scene.refusals));
  const takeOver = (finish) => () => void board.ask("bot", { revision: board.view.revision, name: board.bot, finish });
  return /* @__PURE__ */ h("div", { class: "bot-bar", role: "group", "aria-label": "Bots" }, /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "tool",
      shortcut: "H",
      "aria-pressed": hinting,
      act: () => void board.ask("hints", { wanted: !hinting })
    },
    "Hints"
  ), /* @__PURE__ */ h(
    "select",
    {
      "aria-label": "Bot",
      value: board.bot,
      onchange: (event) => board.update({ bot: event.target.value })
    },
    BOTS.map((bot) => /* @__PURE__ */ h("option", null, bot))
  ), /* @__PURE__ */ h(Button, { board, class: "tool", refusal, act: takeOver(false) }, "1 move"), /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "tool",
      refusal: playing ? "" : refusal,
      act: playing ? () => void board.ask("stop") : takeOver(true)
    },
    playing ? "Stop" : "To the end"
  ));
}
function Hints({ board }) {
  const { compiling, hintsHeading } = board.advice;
  const hints = board.past ? null : board.advice.hints;
  return /* @__PURE__ */ h("div", { class: "hints", role: "group", "aria-label": "Hints", tabindex: 0 }, /* @__PURE__ */ h("p", { class: "nothing" }, board.past ? "Branch from here to get hints for this moment." : !hints ? compiling ? COMPILING : "Thinking…" : hintsHeading), hints?.map(({ move, chance, said: [words, percent2, interval] }) => /* @__PURE__ */ h(
    Button,
    {
      key: move,
      board,
      "data-move": move,
      refusal: board.refusal(move),
      style: `--chance:${100 * chance}%`,
      act: () => board.play(move)
    },
    /* @__PURE__ */ h("span", null, words),
    " ",
    /* @__PURE__ */ h("b", null, percent2),
    " ",
    /* @__PURE__ */ h("small", null, interval)
  )));
}

// src/common/page.ts
function download(name, text, type = "application/json") {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 1e4);
}
var MAX_FILE_MB = 5;
async function chosenFile(event) {
  const input = event.target;
  const file = input.files?.[0];
  input.value = "";
  if (!file) return null;
  if (file.size > MAX_FILE_MB * 1e6)
    throw new Error(`${file.name}: it is larger than the limit of ${MAX_FILE_MB} MB.`);
  return { file: file.name, text: await file.text() };
}
function keepFromNotebook(event) {
  event.stopPropagation();
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  document.body.dispatchEvent(new KeyboardEvent(event.type, event));
}
var focused = /* @__PURE__ */ new WeakSet();
function focusOnce(element) {
  if (!focused.has(element)) element.focus({ preventScroll: true });
  focused.add(element);
}
function fit(box) {
  const parts = [...box.children];
  for (const part of parts) part.hidden = false;
  delete box.dataset.more;
  for (let more = 1; more < parts.length && box.scrollHeight > box.clientHeight; more++) {
    parts.at(-more).hidden = true;
    box.dataset.more = String(more);
  }
}
function isTyping(event) {
  return event.target.matches("input:not([type=checkbox]), select, textarea");
}
function messageOf(failure) {
  return failure instanceof Error ? failure.message : String(failure);
}

// src/board/forecast.tsx
var ENDINGS = { won: "You win.", lost: "You lose.", timeout: "The fight times out." };
var nameOf = (dice) => `${dice.number} and ${title(dice.element)}`;
function brief({ dealt, taken, outcome, choice }) {
  const soFar = `deal ${dealt}, take ${taken}`;
  return choice ? `${soFar}, then ${title(choice)}.` : `${soFar}. ${outcome ? ENDINGS[outcome] : ""}`;
}
function gist(forecast) {
  return brief(forecast) + (forecast.choice ? " The forecast stops at that choice." : "");
}
function pointer(board, name) {
  const point = (hovered) => hovered !== board.inspected.hovered && board.update({ inspected: { ...board.inspected, hovered } });
  return {
    onpointerover: () => point(name),
    onpointerout: () => point(),
    onfocusin: () => point(name),
    // Focus also leaves an element as it is removed, in the middle of a repaint.
    onfocusout: () => queueMicrotask(() => board.inspected.hovered === name && point())
  };
}
function ForecastText({ heading, of, first = [] }) {
  return [
    /* @__PURE__ */ h("p", { class: classes("gist", of.outcome === "won" && "good", of.outcome === "lost" && "bad") }, /* @__PURE__ */ h("b", null, heading, ":"), " ", gist(of)),
    [...first, ...of.lines].map((line) => /* @__PURE__ */ h("p", { class: line.tone }, rich(line.text)))
  ];
}
function WholeForecast({ board }) {
  const { forecasts, said } = board.scene;
  const pointed = board.inspected.hovered ?? board.inspected.pinned ?? "";
  const cell = board.odds?.cells.find((each) => nameOf(each) === pointed);
  const forecast = cell ?? forecasts[pointed];
  const heading = cell ? `If you roll ${pointed} (${cell.chance})` : `If you ${midSentence(said[pointed] ?? "")}`;
  return forecast && /* @__PURE__ */ h("div", { class: "whole-forecast", role: "tooltip" }, /* @__PURE__ */ h(ForecastText, { heading, of: forecast, first: cell?.onRoll }));
}

// src/board/odds.tsx
function Square({ board, cell, most }) {
  const name = nameOf(cell);
  const isPinned = board.inspected.pinned === name;
  return /* @__PURE__ */ h(
    "button",
    {
      type: "button",
      class: classes("square", cell.acts && "acts", cell.outcome),
      style: `--heat:${cell.dealt / most}`,
      "data-roll": `${cell.number} ${cell.element}`,
      "aria-label": `${name}, chance ${cell.chance}: ${gist(cell)}`,
      "aria-pressed": isPinned,
      ...pointer(board, name),
      onclick: () => board.update({ inspected: { pinned: isPinned ? void 0 : name } })
    },
    cell.outcome === "won" && /* @__PURE__ */ h(Icon, { name: "star" }),
    cell.outcome === "lost" && /* @__PURE__ */ h(Icon, { name: "skull" }),
    cell.acts ? cell.dealt : !cell.marks && cell.outcome !== "lost" && "·",
    /* @__PURE__ */ h("small", null, cell.marks)
  );
}
function Grid({ board, odds }) {
  const most = Math.max(1, ...odds.cells.map((cell) => cell.dealt));
  return /* @__PURE__ */ h("table", { class: "grid", "aria-label": "Damage dealt on each roll, if the turn then ends" }, /* @__PURE__ */ h("tr", null, /* @__PURE__ */ h("td", null), odds.numbers.map((number) => /* @__PURE__ */ h("th", { scope: "col" }, number))), odds.elements.map((element) => /* @__PURE__ */ h("tr", null, /* @__PURE__ */ h("th", { scope: "row", class: element, title: title(element) }, /* @__PURE__ */ h(Icon, { name: element, label: title(element) })), odds.cells.filter((cell) => cell.element === element).map((cell) => /* @__PURE__ */ h("td", null, /* @__PURE__ */ h(Square, { board, cell, most }))))));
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
  return /* @__PURE__ */ h("p", { class: "totals", "data-odds": odds.move }, /* @__PURE__ */ h("span", null, "a card ", board.design.acts, " ", /* @__PURE__ */ h("b", null, percent(odds.acts))), /* @__PURE__ */ h("span", null, "mean damage ", /* @__PURE__ */ h("b", null, odds.dealt.toFixed(1))), chances.map(
    ([label, chance, tone]) => chance > 0 && /* @__PURE__ */ h("span", { class: tone }, label, " ", /* @__PURE__ */ h("b", null, percent(chance)))
  ));
}
function Offer({ board, odds }) {
  const { odds: offers, said } = board.scene;
  const words = (move) => midSentence(said[move] ?? move);
  return /* @__PURE__ */ h("div", { class: "offer" }, /* @__PURE__ */ h("b", null, "If you", offers.length === 1 && ` ${words(odds.move)}:`), offers.length > 1 && offers.map(({ move }) => /* @__PURE__ */ h(
    "button",
    {
      type: "button",
      class: "tab",
      "aria-pressed": move === odds.move,
      onclick: () => board.update({ oddsFor: move })
    },
    words(move)
  )), /* @__PURE__ */ h(Totals, { board, odds }));
}
function OddsPanel({ board }) {
  const { odds, showsGrid } = board;
  const { end } = board.scene.forecasts;
  return /* @__PURE__ */ h("div", { class: "odds-panel" }, odds && /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "fold",
      shortcut: "O",
      "aria-label": "Odds grid",
      "aria-expanded": showsGrid,
      title: showsGrid ? "Fold the grid away" : "Show the damage on each roll",
      act: () => board.update({ showsGrid: !showsGrid, inspected: {} })
    },
    /* @__PURE__ */ h(Icon, { name: "feeds" }),
    /* @__PURE__ */ h("span", null, "Odds"),
    /* @__PURE__ */ h(Key, { is: "O" })
  ), odds && showsGrid && /* @__PURE__ */ h(Grid, { board, odds }), /* @__PURE__ */ h("div", { class: "words" }, odds && /* @__PURE__ */ h(Offer, { board, odds }), end ? /* @__PURE__ */ h(
    "div",
    {
      class: "forecast-text",
      tabindex: 0,
      role: "group",
      "aria-label": "Forecast",
      ref: fit,
      ...pointer(board, "end")
    },
    /* @__PURE__ */ h(ForecastText, { heading: "If you end the turn", of: end })
  ) : showsGrid && /* @__PURE__ */ h("p", { class: "nothing" }, "The grid is the damage you deal on each roll, if you then end the turn. Point at a square to read it in full.")));
}

// src/board/console.tsx
var RESULTS = { won: "Victory", lost: "Defeat", timeout: "Out of time" };
function Dice({ board }) {
  const { dice } = board.scene;
  const tumbles = board.justPlayed?.rolled && "tumbles";
  const key = tumbles ? board.view.revision : "still";
  return /* @__PURE__ */ h("div", { class: "dice", role: "group", "aria-label": "Dice" }, /* @__PURE__ */ h(
    "span",
    {
      key: `number ${key}`,
      class: classes("die", !dice && "unrolled", tumbles),
      "data-die": "number"
    },
    /* @__PURE__ */ h("b", null, !dice ? "?" : dice.number === "blank" ? /* @__PURE__ */ h(Icon, { name: "blank" }) : dice.number),
    /* @__PURE__ */ h("small", null, dice?.number === "blank" ? "blank" : "number")
  ), /* @__PURE__ */ h(
    "span",
    {
      key: `element ${key}`,
      class: classes("die", dice?.element ?? "unrolled", tumbles),
      "data-die": "element"
    },
    /* @__PURE__ */ h("b", null, dice ? /* @__PURE__ */ h(Icon, { name: dice.element }) : "?"),
    /* @__PURE__ */ h("small", null, dice ? title(dice.element) : "element")
  ));
}
function Turn({ board }) {
  const primary = (move) => board.refusal(move) ? "" : "primary";
  return [
    /* @__PURE__ */ h("div", { class: "actions" }, /* @__PURE__ */ h(MoveButton, { board, move: "roll", shortcut: "R", class: primary("roll") }, /* @__PURE__ */ h(Key, { is: "R" }), " Roll ", /* @__PURE__ */ h(Price, null, board.layout.rollPrice(board))), board.layout.actions(board), /* @__PURE__ */ h(MoveButton, { board, move: "end", shortcut: "E", class: primary("end") }, /* @__PURE__ */ h(Key, { is: "E" }), " End turn")),
    /* @__PURE__ */ h(OddsPanel, { board })
  ];
}
function Choice({ board }) {
  const { forecasts, phase, said } = board.scene;
  return /* @__PURE__ */ h("div", { class: "panel choice" }, /* @__PURE__ */ h("div", { class: "options" }, /* @__PURE__ */ h("h3", null, title(phase)), Object.entries(forecasts).map(([move, forecast]) => /* @__PURE__ */ h(
    MoveButton,
    {
      key: move,
      board,
      move,
      class: "option",
      ...pointer(board, move),
      shortcut: /\d/.test(move) ? void 0 : move.charAt(0).toUpperCase()
    },
    /* @__PURE__ */ h("b", null, said[move]),
    /* @__PURE__ */ h("span", { class: "then", ref: fit }, /* @__PURE__ */ h("span", null, brief(forecast)), /* @__PURE__ */ h(Tags, { lines: forecast.lines }))
  ))));
}
function Past({ board }) {
  const { log, scene } = board.view;
  const { move } = board;
  const endsThere = scene.outcome && move === log.at(-1)?.move;
  const refusal = endsThere ? "That move ends the fight. Choose an earlier line of the log." : "";
  const branch = (fresh) => () => board.change("branch", { move, fresh });
  return /* @__PURE__ */ h("div", { class: "panel past" }, /* @__PURE__ */ h("h3", null, "Looking back at ", move ? `move ${move}` : "the opening"), /* @__PURE__ */ h("p", null, "A branch is a new fight that goes on from ", move ? "the end of that move" : "there", ".", " ", log[board.past?.index ?? -1]?.rolls && "With fresh dice it starts before this roll. ", board.view.saved ? "This one stays under Fights." : "It takes this one's place on the board."), /* @__PURE__ */ h("div", { class: "buttons" }, /* @__PURE__ */ h(Button, { board, class: "action primary", act: () => void board.look(null) }, "Back to now"), /* @__PURE__ */ h(Button, { board, class: "action", shortcut: "B", refusal, act: branch(false) }, /* @__PURE__ */ h(Key, { is: "B" }), " Branch, same dice"), /* @__PURE__ */ h(Button, { board, class: "action", shortcut: "F", refusal, act: branch(true) }, /* @__PURE__ */ h(Key, { is: "F" }), " Branch with fresh dice"), /* @__PURE__ */ h(Button, { board, class: "tool", act: () => void board.exportScenario() }, /* @__PURE__ */ h(Icon, { name: "download" }), " Scenario")));
}
function Result({ board, outcome }) {
  const { summary } = board.view;
  const { turn, you, enemy } = board.scene;
  return /* @__PURE__ */ h("div", { class: `panel result ${outcome}`, "data-outcome": outcome }, /* @__PURE__ */ h("h3", null, /* @__PURE__ */ h(Icon, { name: outcome === "won" ? "star" : "skull" }), " ", RESULTS[outcome], " on turn ", turn), /* @__PURE__ */ h("p", null, "You have ", you.hp, " HP left, and ", board.design.enemy, " has ", enemy.hp, ".", " ", summary && `In ${counted(summary.rolls, "roll")} and ${counted(summary.moves, "move")}, ${counted(summary.cards, "card")} took effect. Your best hit was ${summary.bestHit}.`), /* @__PURE__ */ h("div", { class: "buttons" }, /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "action primary",
      act: () => void board.ask("new", { seed: "" })
    },
    board.design.isGuest ? "Fight with the cell's design" : "Fight again"
  ), /* @__PURE__ */ h(Button, { board, class: "action", act: () => void board.ask("again") }, "Same seed again"), /* @__PURE__ */ h(Button, { board, class: "action", shortcut: "V", act: () => void board.open("review") }, /* @__PURE__ */ h(Key, { is: "V" }), " Review luck and choices")));
}
function Console({ board }) {
  const { outcome, phase } = board.scene;
  return /* @__PURE__ */ h("div", { class: "console" }, /* @__PURE__ */ h(Dice, { board }), board.past ? /* @__PURE__ */ h(Past, { board }) : outcome ? /* @__PURE__ */ h(Result, { board, outcome }) : phase === "place" || phase === "rolled" ? /* @__PURE__ */ h(Turn, { board }) : /* @__PURE__ */ h(Choice, { board }));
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
    const { left: left2, right, top, bottom } = view.padding();
    const { clientWidth, clientHeight } = this.host;
    if (clientWidth) view.width(clientWidth - left2 - right).height(clientHeight - top - bottom);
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

// src/common/drafts.ts
var page2 = globalThis;
var inUse = page2.braziersDraftsInUse ??= /* @__PURE__ */ new Set();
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

// src/board/notes.ts
var moveName = (move) => move ? `move ${move}` : "the opening";
var Notes = class {
  constructor(board) {
    this.board = board;
    this.drafts = new Drafts("braziers-note:", () => board.repaint());
  }
  board;
  /** The move that the sheet is open on. */
  move = 0;
  /** Brings back the note that was just removed. */
  restore = null;
  code = "";
  drafts;
  get text() {
    return this.drafts.get(this.code)?.text ?? this.pinned;
  }
  get pinned() {
    return this.board.view.notes.find((note) => note.move === this.move)?.text ?? "";
  }
  get unpinned() {
    const own = this.drafts.ids.map((id) => ({ id, value: this.drafts.get(id) }));
    return [...own, ...this.drafts.others()];
  }
  get unpinnedElsewhere() {
    return this.unpinned.filter(({ id, key }) => key || id !== this.code);
  }
  get unpinnedHere() {
    return this.unpinned.some(({ id }) => this.moveOf(id) >= 0);
  }
  /** Its move in the fight on the board, or -1. */
  moveOf(id) {
    return this.board.view.codes.indexOf(id);
  }
  turnTo(move) {
    [this.move, this.code, this.restore] = [move, this.board.view.codes[move] ?? "", null];
  }
  /** If its move has left the board, the sheet turns to the last one, and the draft stays behind. */
  follow() {
    if (this.moveOf(this.code) < 0) this.turnTo(this.board.view.codes.length - 1);
  }
  write(text) {
    const { design, view } = this.board;
    const where = `${moveName(this.move)} of ${design.name}, seed ${view.seed}`;
    this.drafts.set(this.code, text === this.pinned ? null : { text, where });
    this.board.repaint();
  }
  async pin() {
    const { board, move, code, text, pinned } = this;
    if (!await board.ask("note", { revision: board.view.revision, move, text })) return;
    if (this.drafts.get(code)?.text === text) this.drafts.set(code, null);
    const isRemoval = pinned !== "" && text.trim() === "";
    this.restore = isRemoval ? () => {
      this.write(pinned);
      return this.pin();
    } : null;
    board.update({ sheet: isRemoval || this.drafts.get(code) ? board.sheet : null });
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
  close() {
    this.drafts.close();
  }
  forget({ id, key, value }) {
    if (key) this.drafts.discard({ id, key, value });
    else this.drafts.set(id, null);
    this.board.repaint();
  }
};

// src/board/controller.ts
var ANIMATION_MS = 3200;
var Controller = class {
  constructor(model, layouts, placement, repaint) {
    this.model = model;
    this.layouts = layouts;
    this.placement = placement;
    this.repaint = repaint;
    this.notes = new Notes(this);
    this.link = new Link(model, repaint);
    this.design = model.get("_design");
    this.view = model.get("_view");
    this.link.listen("change:_view", () => this.moved());
    this.link.listen("change:_caption", repaint);
    this.link.listen("change:_advice", () => this.advised());
    this.link.listen("change:_bands", () => {
      this.askForBands();
      repaint();
    });
    this.advice = model.get("_advice");
    this.askForBands();
  }
  model;
  layouts;
  placement;
  repaint;
  link;
  plots = new Plots((command) => this.link.ask(command));
  design;
  view;
  advice;
  justPlayed = null;
  /** The place in the hand of the card being previewed. */
  selected = null;
  /** The log entry being looked at, and the board as it then was. */
  past = null;
  sheet = null;
  fights = [];
  oddsFor = "";
  showsGrid = true;
  /** The roll or move whose forecast is pointed at, and the one that was clicked. */
  inspected = {};
  notes;
  bot = "expert";
  showsBands = true;
  typedSeed = null;
  /** The reason against the control that is pointed at. */
  why = "";
  error = "";
  armed = null;
  sentAt = -1;
  wanted = null;
  animationTimer = 0;
  get bands() {
    return this.model.get("_bands");
  }
  get caption() {
    return this.model.get("_caption");
  }
  get layout() {
    return this.layouts[this.design.ruleset];
  }
  get scene() {
    return (this.past ?? this.view).scene;
  }
  /** Those of the roll that is chosen, where more than one is on offer. */
  get odds() {
    return this.scene.odds.find((offer) => offer.move === this.oddsFor) ?? this.scene.odds[0];
  }
  get selectedCard() {
    const card = this.scene.hand[this.selected ?? -1];
    return card === void 0 ? null : this.card(card);
  }
  get aim() {
    if (this.past) return null;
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
    if (this.past) return "You are looking at the past. Go back to now, or branch from here.";
    const reasons = moves.map((move) => this.scene.refusals[move] ?? "That is not possible now.");
    return reasons.includes("") ? "" : reasons[0] ?? "";
  }
  target(kind, choice) {
    const aim = this.aim;
    return aim?.kind === kind ? target(aim, choice, (moves) => this.refusal(...moves)) : null;
  }
  preview(slot) {
    return this.scene.previews[`place ${this.selectedCard?.name} ${slot}`];
  }
  update(changes) {
    Object.assign(this, changes);
    this.repaint();
  }
  select(place) {
    this.armed = null;
    this.update({ selected: place, why: "", error: "" });
  }
  arm(aim) {
    this.armed = aim;
    this.update({ selected: null, why: "", error: "" });
  }
  pick(kind, choice) {
    const [aim, chosen] = [this.aim, this.target(kind, choice)];
    if (!aim || !chosen) return;
    if (chosen.move) this.play(chosen.move);
    else if (chosen.refusal) this.update({ why: chosen.refusal });
    else this.arm({ ...aim, picked: chosen.picked ? [] : [...aim.picked, choice] });
  }
  play(move) {
    const why = this.refusal(move);
    if (why) this.update({ why });
    else this.change("play", { move });
  }
  /** Change the fight as it is shown. A second try before the first is answered is dropped. */
  change(command, args = {}) {
    const { revision } = this.view;
    if (this.sentAt === revision) return;
    this.sentAt = revision;
    void this.ask(command, { revision, ...args }).then(() => {
      if (this.sentAt === revision && revision === this.view.revision) this.sentAt = -1;
    });
  }
  async ask(command, args = {}) {
    try {
      return await this.link.ask(command, args);
    } catch (failure) {
      this.update({ error: messageOf(failure) });
      return void 0;
    }
  }
  async look(index) {
    const entry = this.view.log[index ?? -1];
    this.wanted = entry ? index : null;
    if (!entry || index === null) return this.update({ past: null, why: "" });
    const { revision } = this.view;
    const args = { revision, move: entry.move, entry: entry.entry };
    const moment = await this.ask("look", args);
    if (moment && this.wanted === index && revision === this.view.revision)
      this.update({
        past: { ...moment, index },
        selected: null,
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
    if (sheet === "review") void this.ask("review", { revision: this.view.revision });
    if (sheet === "fights") this.fights = await this.ask("fights") ?? [];
    this.update({ sheet: this.sheet === sheet ? null : sheet, error: "" });
  }
  download() {
    download(this.view.replay.name, this.view.replay.text);
    if (this.notes.unpinnedHere)
      this.update({ why: "A note that is not pinned is not in that file. Note has it." });
  }
  fillWindow(fills) {
    this.placement.fillWindow(fills);
    this.repaint();
  }
  async exportScenario() {
    const args = { revision: this.view.revision, move: this.move };
    const file = await this.ask("scenario", args);
    if (file) download(file.name, file.text);
  }
  /** Put away whatever is uppermost. */
  dismiss() {
    if (this.sheet) this.update({ sheet: null });
    else if (this.past) void this.look(null);
    else if (this.inspected.pinned) this.update({ inspected: {} });
    else if (this.armed || this.selected !== null || !this.placement.fills) this.arm(null);
    else this.fillWindow(false);
  }
  close() {
    clearTimeout(this.animationTimer);
    this.notes.close();
    this.placement.close();
    this.link.close();
    this.plots.close();
  }
  /** The page asks, so that a notebook run with no browser compiles nothing for them. */
  askForBands() {
    if (this.showsBands && !this.bands.rows) void this.ask("bands");
  }
  advised() {
    this.update({ advice: this.model.get("_advice") });
  }
  moved() {
    const view = this.model.get("_view");
    this.armed = this.wanted = null;
    clearTimeout(this.animationTimer);
    this.animationTimer = setTimeout(() => this.update({ justPlayed: null }), ANIMATION_MS);
    this.view = view;
    this.notes.follow();
    this.update({
      design: this.model.get("_design"),
      justPlayed: view.justPlayed,
      sheet: this.sheet === "fights" || this.sheet === "review" ? null : this.sheet,
      selected: null,
      past: null,
      inspected: {},
      typedSeed: null,
      why: "",
      error: ""
    });
  }
};

// src/board/fighters.tsx
var PORTRAIT = /* @__PURE__ */ h("svg", { class: "portrait", viewBox: "0 0 56 56", "aria-hidden": true }, /* @__PURE__ */ h("circle", { class: "moon", cx: "28", cy: "28", r: "27" }), /* @__PURE__ */ h(
  "path",
  {
    class: "mane",
    d: "M28 7c-5 0-8 2-10 4L9 5c-1 6 0 11 3 15-3 9-1 17-5 24 4 0 7-2 9-4 0 4 1 8-1 12a27 27 0 0 0 26 0c-2-4-1-8-1-12 2 2 5 4 9 4-4-7-2-15-5-24 3-4 4-9 3-15l-9 6c-2-2-5-4-10-4z"
  }
), /* @__PURE__ */ h(
  "path",
  {
    class: "face",
    d: "M28 13c7 0 12 5 12 13 0 6-3 9-5 12-1 5-3 9-7 9s-6-4-7-9c-2-3-5-6-5-12 0-8 5-13 12-13z"
  }
), /* @__PURE__ */ h(
  "path",
  {
    class: "mane",
    d: "m18 24 8.5 4c-1 4-8 4-8.5-4zm20 0-8.5 4c1 4 8 4 8.5-4zM22.5 36.5c3 1.5 8 1.5 11 0l-1.5 6-1.5-3-1.3 1.5-1.2-1.5-1.2 1.5-1.3-1.5-1.5 3z"
  }
), /* @__PURE__ */ h(
  "path",
  {
    class: "eyes",
    d: "M28 15.5c1.5 2 1.5 4.5 0 6.5-1.5-2-1.5-4.5 0-6.5zM21 27l3.5 1.5c-1 1.2-3 .8-3.5-1.5zm14 0-3.5 1.5c1 1.2 3 .8 3.5-1.5z"
  }
));
function Counter({ icon, label, value, tone, children }) {
  const isNil = Number(value) === 0;
  return /* @__PURE__ */ h("span", { class: `counter ${isNil ? "nil" : tone ?? icon}`, "data-counter": label }, /* @__PURE__ */ h(Icon, { name: icon }), label, " ", /* @__PURE__ */ h("b", null, value), children);
}
function Health({ board, name, who, lost, mark }) {
  const share = (hp) => `${100 * hp / Math.max(1, who.full)}%`;
  return /* @__PURE__ */ h("div", { class: "health" }, /* @__PURE__ */ h("span", { class: "who", title: name }, name), /* @__PURE__ */ h("span", { class: "bar" }, /* @__PURE__ */ h("span", { class: "trail", style: `width:${share(who.hp)}` }), /* @__PURE__ */ h("span", { class: "level", style: `width:${share(who.hp)}` }), mark != null && /* @__PURE__ */ h(
    "span",
    {
      class: "gate akasha",
      style: `left:${share(mark)}`,
      title: `Shunya arrives at ${mark} HP`
    },
    /* @__PURE__ */ h(Icon, { name: "akasha", label: `Shunya arrives at ${mark} HP` })
  )), /* @__PURE__ */ h("span", { class: "hp" }, /* @__PURE__ */ h("b", { "data-hp": true }, who.hp), " / ", who.full), Boolean(lost) && /* @__PURE__ */ h("span", { class: "hit", key: board.view.revision, "aria-hidden": true }, "−", lost));
}
function Plan({ intent }) {
  const damage = intent.weakened ?? intent.damage;
  return [
    /* @__PURE__ */ h("span", { class: "plan", title: intent.name }, intent.name),
    /* @__PURE__ */ h(Numbers, { of: { ...intent, damage } }),
    damage !== intent.damage && /* @__PURE__ */ h("s", { title: "Before Weak" }, intent.damage)
  ];
}
function Fighters({ board }) {
  const { enemy, you, intent, nextIntent } = board.scene;
  const { justPlayed, design } = board;
  return /* @__PURE__ */ h("div", { class: "fighters" }, /* @__PURE__ */ h(
    "div",
    {
      class: `fighter foe ${justPlayed?.dealt ? "struck" : ""}`,
      role: "group",
      "aria-label": "The enemy"
    },
    PORTRAIT,
    /* @__PURE__ */ h("div", { class: "details" }, /* @__PURE__ */ h(
      Health,
      {
        board,
        name: design.enemy,
        who: enemy,
        lost: justPlayed?.dealt,
        mark: enemy.shunyaAt
      }
    ), /* @__PURE__ */ h("div", { class: "line" }, /* @__PURE__ */ h("span", { class: "intent" }, /* @__PURE__ */ h(Plan, { intent })), board.layout.besideIntent?.(board)), /* @__PURE__ */ h("div", { class: "line" }, /* @__PURE__ */ h("span", { class: "next" }, "then ", /* @__PURE__ */ h(Plan, { intent: nextIntent })), /* @__PURE__ */ h(Counter, { icon: "block", label: "Block", value: enemy.block }), /* @__PURE__ */ h(Counter, { icon: "weak", label: "Weak", value: enemy.weak })))
  ), /* @__PURE__ */ h(
    "div",
    {
      class: `fighter self ${justPlayed?.taken ? "struck" : ""}`,
      role: "group",
      "aria-label": "You"
    },
    /* @__PURE__ */ h("div", { class: "details" }, /* @__PURE__ */ h(Health, { board, name: "You", who: you, lost: justPlayed?.taken }), /* @__PURE__ */ h("div", { class: "line" }, /* @__PURE__ */ h(Counter, { icon: "block", label: "Block", value: you.block }), /* @__PURE__ */ h(Counter, { icon: "weak", label: "Weak", value: you.weak }), board.layout.counters(board)))
  ));
}

// src/board/header.tsx
function DesignName({ board }) {
  const { name, tagline, differences, isGuest } = board.design;
  const parts = [...isGuest ? ["Not the cell's design"] : [], ...differences];
  return /* @__PURE__ */ h("div", { class: "design-name" }, /* @__PURE__ */ h("h2", { title: `${name}. ${tagline}` }, name), /* @__PURE__ */ h("small", { class: parts.length > 0 && "variant", title: parts.join("\n") }, parts.join("; ") || "the default design"));
}
function Seed({ board }) {
  const box = (event) => event.target;
  const onKey2 = (event) => {
    if (event.key === "Enter") void board.ask("new", { seed: box(event).value });
    else if (event.key === "Escape") board.update({ typedSeed: null });
    else return;
    box(event).closest(".board")?.focus({ preventScroll: true });
  };
  return /* @__PURE__ */ h(
    "label",
    {
      class: "seed",
      title: `This is seed ${board.view.seed}. Type another and press Enter to start that fight.`
    },
    "Seed",
    /* @__PURE__ */ h(
      "input",
      {
        inputmode: "numeric",
        value: board.typedSeed ?? board.view.seed,
        onfocus: (event) => box(event).select(),
        oninput: (event) => board.update({ typedSeed: box(event).value }),
        onkeydown: onKey2
      }
    )
  );
}
function Header({ board }) {
  const { design, scene, view, placement } = board;
  const unpinned = board.notes.unpinned.length;
  return /* @__PURE__ */ h("div", { class: "header" }, /* @__PURE__ */ h(DesignName, { board }), /* @__PURE__ */ h("span", { class: "turn" }, "Turn ", /* @__PURE__ */ h("b", null, scene.turn)), /* @__PURE__ */ h("span", { class: "phase" }, scene.phase), /* @__PURE__ */ h("span", { class: "gap" }), /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "tool",
      shortcut: "U",
      title: "Undo",
      refusal: view.canUndo ? "" : "No move has been made.",
      act: () => board.change("undo")
    },
    /* @__PURE__ */ h(Icon, { name: "undo", label: "Undo" })
  ), /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "tool",
      shortcut: "Y",
      title: "Redo",
      refusal: view.canRedo ? "" : "No move has been undone.",
      act: () => board.change("redo")
    },
    /* @__PURE__ */ h(Icon, { name: "redo", label: "Redo" })
  ), /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "tool",
      shortcut: "P",
      "aria-pressed": board.sheet === "note",
      act: () => void board.open("note")
    },
    /* @__PURE__ */ h(Icon, { name: "note" }),
    " Note",
    unpinned > 0 && /* @__PURE__ */ h("span", { class: "count", title: `${unpinned} not pinned`, "aria-hidden": true }, unpinned)
  ), view.puzzle && /* @__PURE__ */ h(Button, { board, class: "tool", act: () => void board.ask("again") }, "Restart"), (!view.puzzle || design.isGuest) && [
    /* @__PURE__ */ h(Seed, { board }),
    /* @__PURE__ */ h(
      Button,
      {
        board,
        class: "tool",
        act: () => void board.ask("new", { seed: board.typedSeed ?? "" })
      },
      "New fight"
    )
  ], /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "tool",
      "aria-pressed": board.sheet === "fights",
      act: () => void board.open("fights")
    },
    "Fights"
  ), /* @__PURE__ */ h(Button, { board, class: "tool", act: () => board.download() }, /* @__PURE__ */ h(Icon, { name: "download" }), " Download"), /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "tool",
      shortcut: "?",
      "aria-pressed": board.sheet === "rules",
      act: () => void board.open("rules")
    },
    "Rules"
  ), /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "tool",
      shortcut: "X",
      "data-once": true,
      title: placement.fills ? "Back to the notebook" : "Fill the window",
      act: () => board.fillWindow(!placement.fills)
    },
    /* @__PURE__ */ h(Icon, { name: placement.fills ? "shrink" : "expand" }),
    placement.fills ? "Shrink" : "Expand"
  ));
}
function Puzzle({ goal, solved, solution }) {
  if (!goal.length) return null;
  return /* @__PURE__ */ h("div", { class: `puzzle ${solved ? "good" : ""}`, "data-solved": String(solved) }, /* @__PURE__ */ h("p", { role: "status" }, /* @__PURE__ */ h("b", null, solved ? "Solved:" : "Puzzle. Reach:"), " ", goal.join("; ")), solution.length > 0 && /* @__PURE__ */ h("details", null, /* @__PURE__ */ h("summary", null, "Solution"), solution.join(". "), "."));
}

// src/board/keys.ts
var COMMON_KEYS = [
  ["← →", "choose a card"],
  ["1–4", "choose a slot"],
  ["R", "roll"],
  ["E", "end the turn"],
  ["U / Y", "undo / redo"],
  ["[ ]", "step through the log"],
  ["H", "hints"],
  ["P", "pin a note"],
  ["O", "fold the odds grid"],
  ["X", "fill the window"],
  ["V", "review, once it is over"],
  ["Esc", "cancel"],
  ["Tab", "reach any control"]
];
function moveThroughHand(board, by, root) {
  const size = board.scene.hand.length;
  const from = board.selected ?? (by > 0 ? -1 : size);
  if (size && !board.past && !board.sheet) board.select((from + by + size) % size);
  const chosen = root.querySelector(".hand [aria-pressed=true]");
  chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
function press(event) {
  const [root, key] = [event.currentTarget, event.key.toUpperCase()];
  const buttons = [...root.querySelectorAll("[aria-keyshortcuts]")].filter(
    (button2) => button2.getAttribute("aria-keyshortcuts") === key && !button2.closest("[inert]")
  );
  const button = buttons.find((each) => each.ariaDisabled !== "true") ?? buttons.at(-1);
  if (!event.repeat || key === "U" || key === "Y") button?.click();
  return button !== void 0;
}
function onKey(board, event) {
  keepFromNotebook(event);
  const closes = event.key === "Escape" && board.sheet && !event.isComposing;
  if (isTyping(event) && !closes || event.metaKey || event.ctrlKey && !event.altKey) return;
  const root = event.currentTarget;
  const inLog = event.target.closest(".log") !== null;
  if (event.key === "Escape") board.dismiss();
  else if (event.altKey && event.key.startsWith("Arrow")) return;
  else if (event.key === "ArrowRight") moveThroughHand(board, 1, root);
  else if (event.key === "ArrowLeft") moveThroughHand(board, -1, root);
  else if (event.key === "[" || inLog && event.key === "ArrowUp") board.stepThroughLog(-1);
  else if (event.key === "]" || inLog && event.key === "ArrowDown") board.stepThroughLog(1);
  else if (!press(event)) return;
  event.preventDefault();
}

// src/board/log.tsx
var scrolledFor = /* @__PURE__ */ new WeakMap();
function follow(list, occasion) {
  if (scrolledFor.get(list) === occasion) return;
  scrolledFor.set(list, occasion);
  requestAnimationFrame(() => {
    const chosen = list.querySelector("[aria-current=true]");
    if (!chosen) return void (list.scrollTop = list.scrollHeight);
    const lowest = chosen.offsetTop + chosen.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(chosen.offsetTop, Math.max(list.scrollTop, lowest));
  });
}
function Log({ board }) {
  const { log, revision } = board.view;
  const at = board.past?.index;
  return /* @__PURE__ */ h(
    "div",
    {
      class: "log",
      role: "group",
      "aria-label": "Combat log. The up and down arrows step through it.",
      tabindex: 0,
      ref: (list) => follow(list, `${revision} ${at} ${board.advice.hinting} ${board.placement.fills}`)
    },
    log.map((line, index) => /* @__PURE__ */ h(
      "button",
      {
        type: "button",
        tabindex: -1,
        class: classes(line.tone, at !== void 0 && index > at && "later"),
        "aria-current": index === at,
        onclick: () => void board.look(index === at ? null : index)
      },
      line.tone === "pinned" ? [/* @__PURE__ */ h(Icon, { name: "note", label: "Note" }), " ", line.text] : rich(line.text)
    ))
  );
}

// src/board/placement.ts
var REVEALING_MS = 1500;
var Placement = class {
  constructor(output, resized) {
    this.output = output;
    this.host.className = "bz-host";
    output.append(this.host);
    let isNew = true;
    this.resizes = new ResizeObserver(() => {
      if (!this.host.clientWidth) return;
      if (isNew) this.reveal();
      isNew = false;
      requestAnimationFrame(resized);
    });
    this.resizes.observe(this.host);
  }
  output;
  host = document.createElement("div");
  fills = false;
  covered = [];
  resizes;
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
  close() {
    this.resizes.disconnect();
    this.fillWindow(false);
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

// src/board/rulesets/four_braziers.tsx
var VERBS = {
  agni: "Escalate",
  jal: "Redirect",
  vayu: "Displace",
  prithvi: "Hold"
};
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
  return /* @__PURE__ */ h("svg", { class: "bowl", viewBox: "0 0 120 96", "aria-hidden": true }, /* @__PURE__ */ h("g", { class: "fire" }, /* @__PURE__ */ h(
    "path",
    {
      class: "outer",
      d: "M62 2c2 16 22 22 22 42l6-10c8 14 2 28-6 32H36c-9-6-12-18-5-31 1 6 4 9 7 10-3-16 10-22 9-32 4 3 6 7 7 12 5-6 8-14 8-23z"
    }
  ), /* @__PURE__ */ h(
    "path",
    {
      class: "inner",
      d: "M61 30c3 11 14 16 14 27 0 4-2 8-5 9H50c-4-2-6-6-5-12 2 2 4 3 6 3-1-11 8-15 10-27z"
    }
  )), /* @__PURE__ */ h(
    "path",
    {
      class: "metal",
      d: "M18 62h84a3 3 0 0 1 0 6h-3c-3 10-12 17-25 19l8 9h-8l-8-8H54l-8 8h-8l8-9c-13-2-22-9-25-19h-3a3 3 0 0 1 0-6z"
    }
  ), /* @__PURE__ */ h("g", { class: "emblem" }, /* @__PURE__ */ h(Shape, { name: element, transform: "translate(51.6 68) scale(.7)" })));
}
function Contents({
  card,
  prospect,
  isPreview
}) {
  const { pairing, multiplier, plain, strong, now, later } = prospect;
  const scaled = { ...card, weak: 0, draw: 0 };
  return /* @__PURE__ */ h("span", { class: classes("contents", isPreview && "preview"), "data-pairing": pairing }, /* @__PURE__ */ h(CardName, { card }), /* @__PURE__ */ h("span", { class: `pairing ${pairing.toLowerCase()}` }, pairing, " ×", multiplier), /* @__PURE__ */ h(Numbers, { of: plain, card }), card.damage + card.block > 0 && /* @__PURE__ */ h("span", { class: "boosted" }, "STRONG ", /* @__PURE__ */ h(Numbers, { of: { ...strong, weak: 0 }, card: scaled })), /* @__PURE__ */ h("span", { class: "tags" }, /* @__PURE__ */ h(Tags, { lines: [...now, ...later] })));
}
function Stand({
  board,
  brazier,
  index
}) {
  const [element, slot] = [WHEEL[index], String(index + 1)];
  const preview = board.preview(slot);
  const prospect = preview ?? brazier.prospect;
  const card = brazier.card === null ? board.selectedCard : board.card(brazier.card);
  const { charged, held, doused, douseNext, named } = brazier;
  return /* @__PURE__ */ h(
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
      idle: board.design.legend.find((topic) => topic.element === element)?.text ?? ""
    },
    /* @__PURE__ */ h("span", { class: "head" }, /* @__PURE__ */ h("span", { class: "number" }, slot), /* @__PURE__ */ h("b", null, title(element)), /* @__PURE__ */ h("span", { class: "verb" }, VERBS[element])),
    /* @__PURE__ */ h(Bowl, { element }),
    card && prospect && /* @__PURE__ */ h(Contents, { card, prospect, isPreview: Boolean(preview) }),
    /* @__PURE__ */ h("span", { class: "markers" }, charged && /* @__PURE__ */ h("span", { class: "marker energy" }, /* @__PURE__ */ h(Icon, { name: held ? "lock" : "energy" }), " ", held ? "Charge held" : "Charge"), (doused || douseNext) && /* @__PURE__ */ h("span", { class: "marker jal" }, /* @__PURE__ */ h(Icon, { name: "douse" }), " ", !doused ? "Doused next turn" : douseNext ? "Doused, next too" : "Doused"))
  );
}
var cost = (board, move) => rich(`${board.scene.table.costs[move]}⚡`);
var FOUR_BRAZIERS = {
  table: (board) => /* @__PURE__ */ h("div", { class: "table braziers", role: "group", "aria-label": "Braziers" }, board.scene.table.braziers.map((brazier, index) => [
    index > 0 && /* @__PURE__ */ h(Icon, { name: "feeds", label: "feeds" }),
    /* @__PURE__ */ h(Stand, { board, brazier, index })
  ]), /* @__PURE__ */ h("span", { class: "wheel" }, /* @__PURE__ */ h("span", null, "each feeds the next, and Prithvi feeds Agni"))),
  counters({ scene: { table } }) {
    return [
      /* @__PURE__ */ h(Counter, { icon: "lock", tone: "block", label: "Standing Block", value: table.standingBlock }),
      /* @__PURE__ */ h(Counter, { icon: "energy", label: "Energy", value: table.energy }, table.reserve > 0 && /* @__PURE__ */ h("small", null, "(", table.reserve, " reserved)")),
      /* @__PURE__ */ h(Counter, { icon: "rise", tone: "agni", label: "Escalation", value: `+${table.escalation}` })
    ];
  },
  rollPrice: (board) => cost(board, "roll"),
  actions(board) {
    const doused = board.scene.table.braziers.findIndex((brazier) => brazier.doused);
    return [
      /* @__PURE__ */ h(MoveButton, { board, move: "reroll", shortcut: board.scene.dice ? "R" : void 0 }, /* @__PURE__ */ h(Key, { is: "R" }), " Reroll ", /* @__PURE__ */ h(Price, null, cost(board, "reroll"))),
      /* @__PURE__ */ h(MoveButton, { board, move: "draw", shortcut: "D" }, /* @__PURE__ */ h(Key, { is: "D" }), " Draw ", /* @__PURE__ */ h(Price, null, cost(board, "draw"))),
      /* @__PURE__ */ h(
        AimButton,
        {
          board,
          aim: { before: "clear", kind: "slot", prompts: ["Choose the Douse to clear."] },
          likeliest: `clear ${Math.max(0, doused) + 1}`,
          shortcut: "C"
        },
        /* @__PURE__ */ h(Key, { is: "C" }),
        " Clear Douse ",
        /* @__PURE__ */ h(Price, null, cost(board, "clear"))
      )
    ];
  },
  prompt: (board) => PROMPTS[board.scene.phase] ?? null,
  keys: [
    ["D", "draw"],
    ["C", "clear a Douse"],
    ["S", "skip a choice"],
    ["G / T", "give / take Weak"]
  ]
};

// src/board/rulesets/well_drawings.tsx
function Drawing({ children }) {
  return /* @__PURE__ */ h("svg", { class: "law", viewBox: "0 0 56 72", "aria-hidden": true }, children);
}
function Detonator({ charge }) {
  const size = charge ? 0.5 + 0.55 * charge / (charge + 8) : 0.42;
  const spikes = Array.from({ length: 24 }, (_, point) => {
    const [angle, reach] = [point * Math.PI / 12, point % 2 ? 21 : 31];
    return `${(reach * Math.sin(angle)).toFixed(1)},${(reach * Math.cos(angle)).toFixed(1)}`;
  });
  return /* @__PURE__ */ h(Drawing, null, /* @__PURE__ */ h("circle", { class: "faint", cx: "28", cy: "36", r: "26", "stroke-dasharray": "2 4" }), /* @__PURE__ */ h("g", { class: "grows", style: `transform:translate(28px,36px) scale(${size})` }, charge > 0 && /* @__PURE__ */ h("polygon", { class: "wash", points: spikes.join(" ") }), /* @__PURE__ */ h("circle", { class: charge ? "solid" : "edge", r: "16" })));
}
var MOST_GRADUATIONS = 12;
function Spillway({ charge, cap }) {
  const [floor, depth] = [64, 46];
  const level = depth * Math.min(1, charge / Math.max(1, cap));
  const steps = cap <= MOST_GRADUATIONS ? cap : 1;
  return /* @__PURE__ */ h(Drawing, null, /* @__PURE__ */ h("rect", { class: "wash grows", x: "7", width: "30", style: `y:${floor - level}px;height:${level}px` }), Array.from({ length: steps }, (_, step) => /* @__PURE__ */ h(
    "path",
    {
      class: "faint",
      d: `M7 ${floor - depth * (step + 1) / steps}h${step + 1 === steps ? 30 : 8}`
    }
  )), /* @__PURE__ */ h("path", { class: "edge", d: "M3 9q4 0 4 4v48q0 4 4 4h22q4 0 4-4V18h6" }), /* @__PURE__ */ h("g", { class: classes("spill", charge >= cap && "flowing") }, /* @__PURE__ */ h("path", { d: "M42 16q7 1 7 12v22", "stroke-dasharray": "3 4" }), /* @__PURE__ */ h("path", { d: "m45 48 4 5 4-5" })), /* @__PURE__ */ h("path", { class: "mound", d: "m41 66 7-10 7 10z" }));
}
function Gust({ charge }) {
  const gusts = ["M3 52h26a5 5 0 1 1-4 8", "M3 38h38a7 7 0 1 0-6-10", "M3 24h18a6 6 0 1 0-5-9"];
  return /* @__PURE__ */ h(Drawing, null, gusts.map((path, index) => /* @__PURE__ */ h("path", { class: charge > index ? "edge blowing" : "faint", d: path })), /* @__PURE__ */ h("path", { class: charge ? "edge" : "faint", d: "M38 48h5m4 0h3m3 0h1M34 14h5m4 0h3m3 0h1" }));
}
function Ladder({ charge, rungs }) {
  const [floor, step] = [72, 20];
  const climbed = rungs.reduce((sum, rung, index) => {
    const below = rungs[index - 1]?.height ?? 0;
    return sum + (rung.lit ? 1 : Math.max(0, charge - below) / Math.max(1, rung.height - below));
  }, 0);
  const level = climbed * step + (charge > (rungs.at(-1)?.height ?? 0) ? step / 2 : 0);
  return /* @__PURE__ */ h("svg", { class: "law ladder", viewBox: "0 0 28 72", "aria-hidden": true }, /* @__PURE__ */ h("rect", { class: "wash grows", x: "4", width: "20", style: `y:${floor - level}px;height:${level}px` }), rungs.map((rung, index) => /* @__PURE__ */ h("path", { class: rung.lit ? "edge lit" : "faint", d: `M4 ${floor - step * (index + 1)}h20` })), /* @__PURE__ */ h("path", { class: "edge", d: "M4 2v69M24 2v69" }));
}
function NullWell({ state }) {
  return /* @__PURE__ */ h(Drawing, null, /* @__PURE__ */ h("circle", { class: state === "open" ? "wash" : "faint", cx: "28", cy: "36", r: "24" }), state === "open" && /* @__PURE__ */ h("circle", { class: "solid", cx: "28", cy: "36", r: "9" }), state === "open" && /* @__PURE__ */ h("circle", { class: "edge blowing", cx: "28", cy: "36", r: "17" }), state === "closed" && /* @__PURE__ */ h("path", { class: "edge", d: "M13 34q15 13 30 0M18 39l-3 5m13-3v6m10-8 3 5" }), state === "sealed" && /* @__PURE__ */ h("path", { class: "edge", d: "m16 24 24 24m0-24L16 48" }));
}

// src/board/rulesets/well_panels.tsx
function WellPanel({ board, well, drawing, law, children }) {
  const { charge, pour, choked, silenced } = board.scene.table.wells[well];
  return /* @__PURE__ */ h("div", { class: `well ${well}`, role: "group", "aria-label": `${title(well)} well` }, /* @__PURE__ */ h(
    TargetButton,
    {
      board,
      kind: "well",
      choice: well,
      class: "mouth",
      idle: board.design.legend.find((topic) => topic.element === well)?.text ?? ""
    },
    /* @__PURE__ */ h("span", { class: "head" }, /* @__PURE__ */ h(Icon, { name: well }), /* @__PURE__ */ h("b", null, title(well)), /* @__PURE__ */ h("b", { class: "charge", key: charge }, charge)),
    drawing,
    /* @__PURE__ */ h("span", { class: "caption" }, law),
    /* @__PURE__ */ h(
      "span",
      {
        class: classes("inflow", (choked > 0 || silenced) && "bad"),
        title: silenced ? "A blank passes this well by" : "What rolling this element pours"
      },
      choked > 0 ? `choked to +${pour}` : `pours +${pour}`,
      silenced && /* @__PURE__ */ h("b", null, "silenced")
    )
  ), children);
}
function Before({ full, dealt }) {
  return full !== dealt && /* @__PURE__ */ h("s", { class: "nothing", title: "Before your Weak and the enemy's Block" }, full);
}
function priceIn(payer, amount) {
  return /* @__PURE__ */ h(Price, null, amount, /* @__PURE__ */ h(Icon, { name: payer, label: title(payer) }));
}
function Spends({
  board,
  payer,
  children
}) {
  const { prices, slots } = board.scene.table;
  const { reroll, draw, cards, clear } = prices[payer];
  const clog = Math.max(
    0,
    slots.findIndex((slot) => slot.status === "clogged")
  );
  const price = (amount) => priceIn(payer, amount);
  return /* @__PURE__ */ h("div", { class: "spends" }, /* @__PURE__ */ h(MoveButton, { board, move: `reroll ${payer}`, shortcut: payer === "jal" ? "J" : "V" }, "Reroll ", price(reroll)), /* @__PURE__ */ h(MoveButton, { board, move: `draw ${payer}`, shortcut: payer === "jal" ? "W" : "D" }, /* @__PURE__ */ h("span", null, "Draw ", /* @__PURE__ */ h("small", null, counted(cards, "card"))), " ", price(draw)), /* @__PURE__ */ h(
    AimButton,
    {
      board,
      aim: {
        before: "clear",
        after: payer,
        kind: "slot",
        prompts: ["Choose the clog to clear."]
      },
      likeliest: `clear ${clog + 1} ${payer}`,
      shortcut: payer === "jal" ? "K" : "C"
    },
    "Clear ",
    price(clear)
  ), children);
}
function Wells({ board }) {
  const { table } = board.scene;
  const { wells, rungs, slots, conversion } = table;
  const first = (isFull) => Math.max(
    0,
    slots.findIndex((slot) => slot.card !== null === isFull)
  ) + 1;
  const gifts = [`${table.ladderBlock} Block a card`, "no choke", "slot 4 locks"];
  return /* @__PURE__ */ h("div", { class: "well-row" }, /* @__PURE__ */ h(
    WellPanel,
    {
      board,
      well: "agni",
      drawing: /* @__PURE__ */ h(Detonator, { charge: wells.agni.charge }),
      law: [
        /* @__PURE__ */ h(Before, { full: table.fullBlast, dealt: table.blast }),
        `${table.blast} damage`,
        table.lethal && /* @__PURE__ */ h("span", { class: "badge lethal" }, "LETHAL")
      ]
    }
  ), /* @__PURE__ */ h(
    WellPanel,
    {
      board,
      well: "jal",
      drawing: /* @__PURE__ */ h(Spillway, { charge: wells.jal.charge, cap: table.cap }),
      law: `spills over ${table.cap}`
    },
    /* @__PURE__ */ h(Spends, { board, payer: "jal" }, /* @__PURE__ */ h(
      AimButton,
      {
        board,
        aim: {
          before: "slide",
          kind: "slot",
          prompts: ["Choose the card to slide.", "Now choose an empty slot."]
        },
        likeliest: `slide ${first(true)} ${first(false)}`,
        shortcut: "S"
      },
      "Slide ",
      priceIn("jal", table.slide)
    ), /* @__PURE__ */ h(MoveButton, { board, move: "blunt", shortcut: "B" }, /* @__PURE__ */ h("span", null, "Blunt ", /* @__PURE__ */ h("small", null, "by ", table.bluntAmount)), " ", priceIn("jal", table.blunt)))
  ), /* @__PURE__ */ h(WellPanel, { board, well: "vayu", drawing: /* @__PURE__ */ h(Gust, { charge: wells.vayu.charge }), law: "" }, /* @__PURE__ */ h(Spends, { board, payer: "vayu" }, /* @__PURE__ */ h("span", { class: classes("fleeting", wells.vayu.charge > 0 && "bad") }, "gone at turn end"))), /* @__PURE__ */ h(
    WellPanel,
    {
      board,
      well: "prithvi",
      law: "",
      drawing: /* @__PURE__ */ h("span", { class: "climb" }, /* @__PURE__ */ h(Ladder, { charge: wells.prithvi.charge, rungs }), /* @__PURE__ */ h("span", { class: "rungs" }, rungs.map((rung, index) => /* @__PURE__ */ h("span", { class: rung.lit && "lit", title: rung.gift }, /* @__PURE__ */ h("b", null, rung.height, ":"), " ", gifts[index], rung.lit && /* @__PURE__ */ h("span", { class: "unseen" }, ", reached")))))
    }
  ), /* @__PURE__ */ h(
    "div",
    {
      class: `well akasha ${table.nullWell}`,
      role: "group",
      "aria-label": "Null Well",
      "data-null-well": table.nullWell
    },
    /* @__PURE__ */ h("span", { class: "mouth" }, /* @__PURE__ */ h("span", { class: "head" }, /* @__PURE__ */ h("b", null, "Null Well")), /* @__PURE__ */ h(NullWell, { state: table.nullWell }), /* @__PURE__ */ h("span", { class: "caption" }, table.nullWell), /* @__PURE__ */ h("span", { class: "inflow" }, conversion[0], " into ", conversion[1], ", once"))
  ));
}

// src/board/rulesets/wells.tsx
function Standing({ board, slot }) {
  const { status, locked, shortfall, picked } = slot;
  const well = title(board.card(slot.card ?? 0).element);
  const distance = shortfall ? `needs ${shortfall} more ${well}` : `${well} has enough`;
  const afterGust = board.scene.table.primesAtStart ? "in vain: Vayu empties first" : `needs ${shortfall} Vayu next turn`;
  const anew = shortfall && well === "Vayu" && afterGust;
  if (locked)
    return [
      /* @__PURE__ */ h("span", { class: "badge locked" }, /* @__PURE__ */ h(Icon, { name: "lock" }), " LOCKED"),
      "fires at turn end"
    ];
  if (status === "primed") return [/* @__PURE__ */ h("span", { class: "badge primed" }, "PRIMED"), distance];
  if (picked) return [/* @__PURE__ */ h("span", { class: "badge priming" }, "PRIMES"), anew || distance];
  if (status === "clogged")
    return [
      /* @__PURE__ */ h("span", { class: "badge clogged" }, "CLOGGED"),
      board.scene.table.rungs[1].lit ? "chokes nothing" : "chokes income"
    ];
  if (board.scene.outcome) return null;
  return board.scene.dice ? "will clog" : "awaits the dice";
}
function SlotPanel({ board, slot, number }) {
  const preview = board.preview(number);
  const card = slot.card === null ? preview && board.selectedCard : board.card(slot.card);
  const effects = preview?.plain ?? slot.plain;
  return /* @__PURE__ */ h(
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
      idle: "Choose a card in your hand first, then a slot."
    },
    /* @__PURE__ */ h("span", { class: "head" }, /* @__PURE__ */ h("span", { class: "number" }, number), card ? /* @__PURE__ */ h(CardName, { card }) : /* @__PURE__ */ h("span", { class: "nothing" }, "empty")),
    card && effects && /* @__PURE__ */ h("span", { class: "yield" }, /* @__PURE__ */ h(Before, { full: card.damage, dealt: effects.damage }), /* @__PURE__ */ h(Numbers, { of: effects, card }), preview && /* @__PURE__ */ h(Tags, { lines: preview.now })),
    /* @__PURE__ */ h("span", { class: "standing" }, preview ? `locks ${percent(preview.locks)} · primes ${percent(preview.primes)} · clogs ${percent(preview.clogs)}` : card && /* @__PURE__ */ h(Standing, { board, slot }))
  );
}
var WELLS = {
  table: (board) => /* @__PURE__ */ h("div", { class: "table wells" }, /* @__PURE__ */ h(Wells, { board }), /* @__PURE__ */ h("div", { class: "slot-row", role: "group", "aria-label": "Slots" }, board.scene.table.slots.map((slot, index) => /* @__PURE__ */ h(SlotPanel, { board, slot, number: String(index + 1) })))),
  counters({ scene: { table } }) {
    const clogs = table.slots.filter((slot) => slot.status === "clogged").length;
    return [
      /* @__PURE__ */ h(Counter, { icon: "douse", tone: "bad", label: "Clogs", value: clogs }),
      /* @__PURE__ */ h(Counter, { icon: "redo", tone: "vayu", label: "Rerolls left", value: table.rerollsLeft })
    ];
  },
  besideIntent: ({ scene: { table } }) => table.blunted > 0 && /* @__PURE__ */ h(Counter, { icon: "jal", label: "Blunted", value: table.blunted }),
  rollPrice: () => "free",
  actions(board) {
    const { blast, lethal, conversion } = board.scene.table;
    const prompts = [
      `Choose the well to take ${conversion[0]} from.`,
      `Now choose the well that gains ${conversion[1]}.`
    ];
    return [
      /* @__PURE__ */ h(MoveButton, { board, move: "detonate", shortcut: "A", class: lethal ? "lethal" : "" }, /* @__PURE__ */ h(Key, { is: "A" }), " Detonate", " ", /* @__PURE__ */ h(Price, null, blast, /* @__PURE__ */ h(Icon, { name: "damage", label: "damage" }))),
      /* @__PURE__ */ h(AimButton, { board, aim: { before: "convert", kind: "well", prompts }, shortcut: "N" }, /* @__PURE__ */ h(Key, { is: "N" }), " Convert ", /* @__PURE__ */ h(Price, null, conversion.join(":")))
    ];
  },
  warning({ scene: { table, phase } }) {
    const { charge } = table.wells.vayu;
    const lethal = table.lethal && `A detonation is lethal now: it deals ${table.blast}.`;
    const unspent = phase === "rolled" && charge > 0;
    const fleeting = unspent && `${charge} Vayu is unspent, and ending the turn empties it.`;
    return [lethal, fleeting].filter(Boolean).join(" ");
  },
  keys: [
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
var LAYOUTS = { braziers: FOUR_BRAZIERS, wells: WELLS };

// src/board/saved_fights.tsx
function Row({ board, saved }) {
  const { file, modified, fight, problem } = saved;
  const when = new Date(modified * 1e3).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short"
  });
  if (!fight)
    return /* @__PURE__ */ h("tr", null, /* @__PURE__ */ h("td", null, when), /* @__PURE__ */ h("td", { colspan: 3, class: "bad" }, problem));
  const { shared, freshAt, notes } = fight;
  const remarks = [
    shared && `as #${shared.code} up to move ${shared.moves}`,
    freshAt.length > 0 && `fresh dice after move ${freshAt.join(", ")}`,
    notes.length > 0 && counted(notes.length, "note")
  ];
  return /* @__PURE__ */ h("tr", null, /* @__PURE__ */ h("td", null, /* @__PURE__ */ h("code", null, "#", fight.code), /* @__PURE__ */ h("small", null, when)), /* @__PURE__ */ h("td", null, fight.name, ", seed ", fight.seed, /* @__PURE__ */ h("small", { class: "variant" }, fight.differences)), /* @__PURE__ */ h("td", { title: notes.join("\n") }, fight.outcome ?? "unfinished", " on turn ", fight.turn, ", ", counted(fight.moves, "move"), /* @__PURE__ */ h("small", null, remarks.filter(Boolean).join("; "))), /* @__PURE__ */ h("td", null, board.view.saved?.endsWith(`/${file}`) ? /* @__PURE__ */ h("span", { class: "nothing" }, "on the board") : /* @__PURE__ */ h(Button, { board, class: "action", act: () => void board.ask("reopen", { file }) }, fight.outcome ? "Open" : "Resume")));
}
function Fights({ board }) {
  const upload = (event) => chosenFile(event).then(
    (chosen) => chosen && board.ask("upload", chosen),
    (failure) => board.update({ error: messageOf(failure) })
  );
  return [
    /* @__PURE__ */ h("p", null, board.view.saved && ["This fight is saved as ", /* @__PURE__ */ h("code", null, board.view.saved), ". "], /* @__PURE__ */ h("label", null, "Open a replay or a scenario: ", /* @__PURE__ */ h("input", { type: "file", accept: ".json", onchange: upload }))),
    /* @__PURE__ */ h("p", null, /* @__PURE__ */ h(Button, { board, class: "tool", act: () => void board.exportScenario() }, /* @__PURE__ */ h(Icon, { name: "download" }), " Export this position as a scenario")),
    board.fights.length === 0 && /* @__PURE__ */ h("p", { class: "nothing" }, "No fight has been saved here yet."),
    /* @__PURE__ */ h("table", { class: "list fights" }, board.fights.map((saved) => /* @__PURE__ */ h(Row, { board, saved })))
  ];
}

// src/board/note_sheet.tsx
function Unpinned({ board }) {
  const { notes } = board;
  const drafts = notes.unpinnedElsewhere;
  return drafts.length > 0 && [
    /* @__PURE__ */ h("h4", null, "Not pinned yet"),
    /* @__PURE__ */ h("table", { class: "list unpinned" }, drafts.map((draft) => /* @__PURE__ */ h("tr", { key: draft.key ?? draft.id }, /* @__PURE__ */ h("td", null, /* @__PURE__ */ h("small", { class: "nothing" }, "On ", draft.value.where, notes.moveOf(draft.id) < 0 && ", which is not on the board", draft.key && ", from another tab or board"), /* @__PURE__ */ h("p", null, draft.value.text || "(emptied)")), /* @__PURE__ */ h("td", null, /* @__PURE__ */ h(Button, { board, class: "action", "data-once": true, act: () => notes.take(draft) }, notes.moveOf(draft.id) < 0 ? "Bring it here" : "Go on writing"), " ", /* @__PURE__ */ h(Button, { board, class: "tool", "data-once": true, act: () => notes.discard(draft) }, "Discard")))))
  ];
}
function NoteSheet({ board }) {
  const { notes } = board;
  const { restore } = notes;
  return [
    /* @__PURE__ */ h("label", { class: "note-text" }, "Note on ", moveName(notes.move), /* @__PURE__ */ h(
      "textarea",
      {
        placeholder: "What did you notice?",
        rows: 6,
        value: notes.text,
        ref: focusOnce,
        oninput: (event) => notes.write(event.target.value)
      }
    )),
    /* @__PURE__ */ h("p", { class: "buttons" }, /* @__PURE__ */ h(Button, { board, class: "action primary", "data-once": true, act: () => void notes.pin() }, notes.pinned && !notes.text.trim() ? "Remove the note" : "Pin the note"), restore ? /* @__PURE__ */ h(Button, { board, class: "tool", "data-once": true, act: restore }, "Bring back the removed note") : /* @__PURE__ */ h("span", { class: "nothing" }, "It shows in the log and on the charts, and is saved with the fight. Empty it to remove it.")),
    /* @__PURE__ */ h(Unpinned, { board })
  ];
}

// src/board/review.tsx
var LEGEND = [
  { label: "Choices", colour: "agni", mark: "bar" },
  { label: "Dice and draws", colour: "jal", mark: "bar" }
];
var charted = /* @__PURE__ */ new WeakMap();
function withOpening(moves, first) {
  const opening = { number: 0, choice: 0, luck: 0, ...first.before };
  if (!charted.has(moves)) charted.set(moves, [opening, ...moves]);
  return charted.get(moves) ?? [];
}
function Review({ board }) {
  const { review, compiling, problem } = board.advice;
  if (!review)
    return /* @__PURE__ */ h("p", { role: "status" }, problem ?? (compiling ? COMPILING : "Weighing each move…"));
  const { summary, totals, method, sections, moves, spec } = review;
  if (!moves[0]) return /* @__PURE__ */ h("p", null, summary);
  const lookBefore = (number) => {
    board.update({ sheet: null });
    void board.look(board.view.log.findLastIndex((line) => line.move < number));
  };
  return [
    /* @__PURE__ */ h("div", { "data-review": true, role: "status" }, /* @__PURE__ */ h("p", { class: "summary" }, summary), /* @__PURE__ */ h("p", null, totals)),
    board.plots.figure({
      title: "Win chance, move by move, with its 95% interval",
      legend: LEGEND,
      spec,
      datasets: { moves: withOpening(moves, moves[0]) }
    }),
    /* @__PURE__ */ h("div", { class: "moments" }, sections.map(({ title: title2, moments, otherwise }) => /* @__PURE__ */ h("div", { key: title2 }, /* @__PURE__ */ h("h4", null, title2), moments.length === 0 && /* @__PURE__ */ h("p", { class: "nothing" }, otherwise), /* @__PURE__ */ h("table", { class: "list" }, moments.map(({ number, text }) => /* @__PURE__ */ h("tr", { key: number }, /* @__PURE__ */ h("td", null, text), /* @__PURE__ */ h("td", null, /* @__PURE__ */ h(Button, { board, class: "tool", act: () => lookBefore(number) }, "Look")))))))),
    /* @__PURE__ */ h("p", { class: "nothing" }, method)
  ];
}

// src/board/sheets.tsx
function Rules({ board }) {
  const { legend, tagline, settings, differences } = board.design;
  const topics = (ofElements) => /* @__PURE__ */ h("div", null, legend.map(
    (topic) => Boolean(topic.element) === ofElements && /* @__PURE__ */ h("p", null, /* @__PURE__ */ h("b", { class: topic.element }, topic.element && /* @__PURE__ */ h(Icon, { name: topic.element }), " ", topic.title, "."), " ", rich(topic.text))
  ));
  return [
    /* @__PURE__ */ h("p", { class: "tagline" }, tagline),
    differences.length > 0 && /* @__PURE__ */ h("p", { class: "variant" }, /* @__PURE__ */ h("b", null, "Changed from the default design:"), " ", differences.join("; "), "."),
    /* @__PURE__ */ h("div", { class: "columns" }, topics(false), topics(true)),
    /* @__PURE__ */ h("p", null, /* @__PURE__ */ h("b", null, "Cards."), " ", /* @__PURE__ */ h(Icon, { name: "damage" }), " damage. ", /* @__PURE__ */ h(Icon, { name: "block" }), " Block absorbs damage this turn. ", /* @__PURE__ */ h(Icon, { name: "weak" }), " Weak lowers its bearer's damage for that many turns.", " ", /* @__PURE__ */ h(Icon, { name: "draw" }), " cards drawn."),
    /* @__PURE__ */ h("h4", null, "Keys"),
    /* @__PURE__ */ h("p", { class: "keys" }, [...COMMON_KEYS, ...board.layout.keys].map(([key, meaning]) => /* @__PURE__ */ h("span", null, /* @__PURE__ */ h("kbd", null, key), " ", meaning))),
    /* @__PURE__ */ h("h4", null, "This design's settings"),
    /* @__PURE__ */ h("table", { class: "list" }, settings.map(({ name, value, changed, source, meaning }) => /* @__PURE__ */ h("tr", { class: changed && "changed" }, /* @__PURE__ */ h("th", { scope: "row" }, /* @__PURE__ */ h("code", null, name)), /* @__PURE__ */ h("td", null, [value].flat().join(", ")), /* @__PURE__ */ h("td", null, changed ? "changed" : source), /* @__PURE__ */ h("td", null, meaning))))
  ];
}
function Pile({ board, pile }) {
  const cards = board.scene.piles[pile];
  const order = pile === "draw" ? "sorted: their true order is hidden" : "oldest first";
  return [
    /* @__PURE__ */ h("p", { class: "nothing" }, cards.length ? `${counted(cards.length, "card")}, ${order}.` : "No cards."),
    /* @__PURE__ */ h("div", { class: "spread" }, cards.map((index) => /* @__PURE__ */ h("span", { class: `card ${board.card(index).element}` }, /* @__PURE__ */ h(CardFace, { card: board.card(index) }))))
  ];
}
function Sheets({ board, sheet }) {
  const heading = sheet in board.scene.piles ? `${title(sheet)} pile` : title(sheet);
  return /* @__PURE__ */ h(
    "div",
    {
      key: sheet,
      class: "sheet",
      role: "dialog",
      "aria-label": heading,
      tabindex: 0,
      ref: sheet === "note" ? null : focusOnce
    },
    /* @__PURE__ */ h("div", { class: "sheet-head" }, /* @__PURE__ */ h("h3", null, heading), /* @__PURE__ */ h(Button, { board, class: "tool", act: () => board.dismiss() }, /* @__PURE__ */ h(Icon, { name: "close" }), " Close")),
    /* @__PURE__ */ h("p", { class: "problem", role: "alert" }, board.link.trouble || board.error),
    sheet === "note" ? /* @__PURE__ */ h(NoteSheet, { board }) : sheet === "rules" ? /* @__PURE__ */ h(Rules, { board }) : sheet === "fights" ? /* @__PURE__ */ h(Fights, { board }) : sheet === "review" ? /* @__PURE__ */ h(Review, { board }) : /* @__PURE__ */ h(Pile, { board, pile: sheet })
  );
}
function Diverged({ reason, rows }) {
  const columns = Object.keys(rows[0] ?? {});
  return /* @__PURE__ */ h("div", { class: "diverged", role: "alert" }, /* @__PURE__ */ h("p", null, rich(reason), " The board shows the fight as far as it still agrees. As saved, it went:"), /* @__PURE__ */ h("table", { class: "list" }, /* @__PURE__ */ h("tr", null, columns.map((column) => /* @__PURE__ */ h("th", { scope: "col" }, column.replaceAll("_", " ")))), rows.map((row) => /* @__PURE__ */ h("tr", null, columns.map((column) => /* @__PURE__ */ h("td", null, row[column]))))));
}

// src/board/status.tsx
function guidance(board) {
  const { aim, scene, past, view } = board;
  if (past) return view.log[past.index]?.text ?? "";
  if (board.advice.playing) return board.advice.compiling ? COMPILING : "The bot is playing.";
  if (aim) return aim.prompts[aim.picked.length] ?? "";
  if (scene.outcome) return "Choose a line of the log to see that moment, or to branch.";
  if (scene.phase !== "place") return "Spend what you can, or end the turn.";
  return Object.keys(scene.previews).length ? "Choose a card, then a slot. Roll when you are ready." : "Roll when you are ready.";
}
function left({ name, differences, turn, seed, moves }) {
  const design = differences ? `${name} with ${differences}` : name;
  return `You left ${moves ? `a fight on turn ${turn}` : "a note on a fight"}: seed ${seed} of ${design}.`;
}
function Status({ board }) {
  const { link, view, why } = board;
  const trouble = link.trouble && `${link.trouble} Download still keeps this fight.`;
  const problem = trouble || board.error || view.problem || board.advice.problem;
  const quiet = !board.aim && !board.past;
  const warning = quiet && (view.notice || board.layout.warning?.(board));
  const offer = quiet && !why && view.resume;
  return /* @__PURE__ */ h("div", { class: "status" }, /* @__PURE__ */ h("p", { class: "problem", role: "alert" }, problem && rich(problem)), offer && offer.fight ? /* @__PURE__ */ h("p", { class: "resume" }, /* @__PURE__ */ h("span", { title: left(offer.fight) }, left(offer.fight)), /* @__PURE__ */ h(
    Button,
    {
      board,
      class: "action primary",
      act: () => void board.ask("reopen", { file: offer.file })
    },
    "Resume"
  )) : !problem && /* @__PURE__ */ h("p", { class: why ? "why" : warning ? "warning" : "guide", role: "status" }, rich(why || warning || guidance(board)), !why && !warning && /* @__PURE__ */ h("span", { class: "way-in" }, " Click the board to use its keys.")));
}

// src/board/main.tsx
var ARRIVAL = /* @__PURE__ */ h("div", { class: "arrival", "aria-hidden": true }, /* @__PURE__ */ h(Icon, { name: "akasha" }), /* @__PURE__ */ h("b", null, "Shunya"), /* @__PURE__ */ h("span", null, "The void enters your hand"));
function Board({ board }) {
  const { view, sheet } = board;
  return /* @__PURE__ */ h(
    "div",
    {
      class: classes("bz board", board.past && "in-past"),
      role: "group",
      "aria-label": `${board.design.name} board`,
      tabindex: 0,
      "data-phase": board.scene.phase,
      "data-revision": view.revision,
      "data-lm-suppress-shortcuts": true,
      onkeydown: (event) => onKey(board, event)
    },
    board.caption && /* @__PURE__ */ h("p", { class: "bz-caption" }, board.caption),
    /* @__PURE__ */ h(Header, { board }),
    view.puzzle && /* @__PURE__ */ h(Puzzle, { ...view.puzzle }),
    view.diverged && /* @__PURE__ */ h(Diverged, { ...view.diverged }),
    /* @__PURE__ */ h("div", { class: "body" }, /* @__PURE__ */ h("div", { class: "main" }, /* @__PURE__ */ h("div", { class: "field", inert: sheet !== null }, /* @__PURE__ */ h(Fighters, { board }), board.layout.table(board), /* @__PURE__ */ h(Status, { board }), /* @__PURE__ */ h(Hand, { board }), /* @__PURE__ */ h(Console, { board })), sheet && /* @__PURE__ */ h(Sheets, { board, sheet }), board.justPlayed?.shunya && ARRIVAL), /* @__PURE__ */ h("div", { class: "side" }, /* @__PURE__ */ h(Charts, { board }), /* @__PURE__ */ h(BotBar, { board }), board.advice.hinting && /* @__PURE__ */ h(Hints, { board }), /* @__PURE__ */ h(Log, { board }), !sheet && /* @__PURE__ */ h(WholeForecast, { board }))),
    /* @__PURE__ */ h("p", { class: "unseen", "aria-live": "polite" }, /* @__PURE__ */ h("span", { key: view.revision }, view.justPlayed?.said))
  );
}
function render({ model, el }) {
  const repaint = () => paint(/* @__PURE__ */ h(Board, { board }));
  const placement = new Placement(el, repaint);
  const paint = painter(placement.host);
  const board = new Controller(model, LAYOUTS, placement, repaint);
  repaint();
  return () => board.close();
}
var main_default = { render };
export {
  main_default as default
};
