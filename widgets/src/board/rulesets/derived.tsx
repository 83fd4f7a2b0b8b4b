/** A designer's ruleset: what it keeps, its four slots and its moves, all from what Python derives. */

import { hasIcon, Icon, type IconName, rich } from "common/icons";
import { hideOverflow } from "common/page";
import { classes } from "common/vdom";
import { percent, title } from "common/words";
import { Tags, TargetButton } from "../buttons";
import { SlotText, Waited } from "../card_text";
import { CardName, cardKind, Numbers } from "../cards";
import type { Explanation, Layout } from "../controller";
import { explained } from "../explanation";
import { Counter } from "../fighters";
import { OptionLines, outcomesOf, sharedTags } from "../options";
import { type SlotNote, WHEEL, type Well } from "../types";
import { argumentPanel, Moves } from "./derived_moves";
import { type Board, type Held, legendOf, type Prospect, type Slot } from "./derived_table";
import { PROMPTS } from "./four_braziers";

const MOST_PIPS = 12;
const ROOM_FOR_MEANINGS = 3;
const ICONS: Record<string, IconName> = {
  standing_block: "lock",
  escalation: "rise",
  blunt: "jal",
  null_well: "akasha",
};
const MARK_TINTS: Record<string, string> = { doused: "jal", douse_next: "jal", clogged: "bad" };

const meaningOf = (board: Board, { key }: Held) => legendOf(board).meanings[key];

function inWords({ value }: Held): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value);
}

function terms(board: Board, held: Held[]): [string, string][] {
  return held.flatMap((each) => {
    const does = meaningOf(board, each)?.does;
    return does ? [[each.label, does] as [string, string]] : [];
  });
}

/** A number, with its cap as pips or as a bar. */
function Level({ board, held }: { board: Board; held: Held }) {
  const most = meaningOf(board, held)?.most;
  const value = Number(held.value);
  return [
    <b class="amount" key={inWords(held)} data-held={held.key}>
      {inWords(held)}
    </b>,
    most != null && most > 0 && (
      <span class="pips" role="img" aria-label={`of ${most}`}>
        {most <= MOST_PIPS
          ? Array.from({ length: most }, (_, at) => <i class={at < value && "full"} />)
          : [<i class="long" style={`--share:${(100 * value) / most}%`} />, <small>{most}</small>]}
      </span>
    ),
  ];
}

/** A resource has its colour in the charts, and other state has none. */
function Meter({ board, held }: { board: Board; held: Held }) {
  const does = meaningOf(board, held)?.does ?? "";
  const id = `held ${held.key}`;
  return (
    <button
      class="meter"
      style={`--tint:var(--bz-${meaningOf(board, held)?.colour ?? "soft"})`}
      data-counter={held.label}
      onclick={() => board.pin(id)}
      {...explained(board, id, { of: { name: held.label, does }, kind: `now ${inWords(held)}` })}
    >
      <span class="called">{held.label}</span> <Level board={board} held={held} />
      <span class="does">{rich(does)}</span>
    </button>
  );
}

function ElementTile({ board, element, at }: { board: Board; element: Well; at: number }) {
  const held = board.scene.table.wells.map((four) => four[at] as Held);
  const hasWells = held.some(({ key }) => key === "wells");
  const law = hasWells ? board.design.elements[element]?.text : "";
  const about = {
    of: { name: title(element), does: law ?? "" },
    kind: "",
    also: terms(board, held),
  };
  return (
    <TargetButton
      board={board}
      kind="well"
      choice={element}
      class={classes("meter", element)}
      idle=""
      about={about}
    >
      <Icon name={element} label={title(element)} />
      {held.map((each) => (
        <span class="holding">
          <span class="called">{each.key === "wells" ? title(element) : each.label}</span>{" "}
          <Level board={board} held={each} />
        </span>
      ))}
    </TargetButton>
  );
}

function Chance({ board, prospect }: { board: Board; prospect: Prospect }) {
  const { chance, isAtOnce } = prospect;
  const { acts } = board.design;
  if (chance === null) return null;
  let words = [`${acts} this turn `, <b>{percent(chance)}</b>];
  if (isAtOnce) words = [<b>{acts} at once</b>];
  else if (board.scene.dice) words = [chance ? <b>{acts} on these dice</b> : "not on these dice"];
  return (
    <span class="outlook" style={`--share:${100 * chance}%`} data-chance={chance}>
      {words}
    </span>
  );
}

function SlotPanel({ board, slot, at }: { board: Board; slot: Slot; at: number }) {
  const number = String(at + 1);
  const previews = board.previews(number);
  const prospect = previews[0] ?? slot.prospect;
  const note = board.scene.slotNotes[at] as SlotNote;
  const card = slot.card === null ? prospect && board.selectedCard : board.card(slot.card);
  const element = legendOf(board).slotElements[at];
  const marks = previews[0]?.marks ?? slot.marks;
  const hasOptions = previews.length > 1;
  const verb = element && board.design.elements[element];
  const also = terms(board, marks);
  if (verb) also.push([verb.term, verb.text]);
  let about: Explanation | null = null;
  if (card && prospect) {
    const outcomes = hasOptions ? outcomesOf(previews) : prospect.outcomes;
    about = { of: card, kind: cardKind(card), outcomes, also };
  } else if (also.length) about = { of: { name: `Slot ${number}`, does: "" }, kind: "empty", also };
  return (
    <TargetButton
      board={board}
      kind="slot"
      choice={number}
      class={classes("place", element ?? card?.element, slot.named && "named")}
      idle={card ? "" : "Choose a card in your hand first, then a slot."}
      about={about}
    >
      <span class="head">
        <span class="number">{number}</span>
        {element && <b>{title(element)}</b>}
        {prospect?.pairing && (
          <span class={`pairing ${prospect.pairing.toLowerCase()}`}>{prospect.pairing}</span>
        )}
      </span>
      {card && prospect ? (
        <span
          class={classes("contents", previews.length > 0 && "preview")}
          data-pairing={prospect.pairing}
        >
          <CardName card={card} />
          {hasOptions ? <OptionLines previews={previews} /> : <Numbers of={prospect.plain} />}
          <span class="tags" ref={hideOverflow}>
            <Waited note={note} />
            <Tags lines={sharedTags(hasOptions ? previews : [prospect])} />
          </span>
          {!hasOptions && <SlotText card={card} option={note.option} />}
          <Chance board={board} prospect={prospect} />
        </span>
      ) : (
        <span class="vacant" aria-hidden>
          {element ? <Icon name={element} /> : number}
        </span>
      )}
      <span class="markers">
        {marks.map((mark) => (
          <span class={classes("marker", MARK_TINTS[mark.key] ?? "energy")} data-mark={mark.key}>
            {mark.label}
            {mark.value !== true && ` ${mark.value}`}
          </span>
        ))}
      </span>
    </TargetButton>
  );
}

const countsOf = (board: Board, isOwn: boolean) =>
  board.scene.table.counts.filter((held) => meaningOf(board, held)?.isOwn === isOwn);

export const DERIVED: Layout<Board> = {
  table(board) {
    const { wells, slots } = board.scene.table;
    const counts = countsOf(board, true);
    return (
      <div class="table derived">
        {counts.length > 0 && (
          <div class={classes("meters", counts.length > ROOM_FOR_MEANINGS && "many")}>
            {counts.map((held) => (
              <Meter board={board} held={held} />
            ))}
          </div>
        )}
        {wells.length > 0 && (
          <div class="four" role="group" aria-label="Elements">
            {WHEEL.map((element, at) => (
              <ElementTile board={board} element={element} at={at} />
            ))}
          </div>
        )}
        <div class="four places" role="group" aria-label="Slots">
          {slots.map((slot, at) => (
            <SlotPanel board={board} slot={slot} at={at} />
          ))}
        </div>
      </div>
    );
  },

  counters: (board) =>
    countsOf(board, false).map(({ key, label, value }) => (
      <Counter
        icon={hasIcon(key) ? key : (ICONS[key] ?? "star")}
        label={label}
        tone={value === "closed" || value === "sealed" ? "nil" : undefined}
        value={`${value}`}
      />
    )),

  rollPrice({ scene: { table, phase } }) {
    const tags = table.changes.roll?.map(({ tag }) => tag).join(", ");
    return phase === "place" && (tags || "free");
  },

  actions: () => null,
  moves: (board) => <Moves board={board} />,
  panel: argumentPanel,
  prompt: (board) => PROMPTS[board.scene.phase] ?? null,

  keys: (board) =>
    legendOf(board).moves.flatMap(({ key, word }) =>
      key ? [[key, word] as [string, string]] : [],
    ),
};
