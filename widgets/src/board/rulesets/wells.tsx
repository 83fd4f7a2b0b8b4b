/** Wells: the four slots beneath the wells, and the moves that belong to no well. */

import { Icon } from "common/icons";
import { hideOverflow } from "common/page";
import { classes } from "common/vdom";
import { percent, title } from "common/words";
import { AimButton, Key, MoveButton, Price, Tags, TargetButton } from "../buttons";
import { SlotText, Waited } from "../card_text";
import { CardName, cardKind, Numbers } from "../cards";
import type { Layout } from "../controller";
import { Counter } from "../fighters";
import { OptionLines, outcomesOf } from "../options";
import type { Effects, SlotNote } from "../types";
import { ListedDamage, Wells } from "./well_panels";
import type { Board, Slot } from "./wells_table";

const damageIn = (effects: Effects) => effects.find(({ name }) => name === "damage")?.amount ?? 0;

function SlotStatus({ board, slot }: { board: Board; slot: Slot }) {
  const { status, locked, shortfall, picked } = slot;
  const well = title(board.card(slot.card ?? 0).element);
  const distance = shortfall ? `needs ${shortfall} more ${well}` : `${well} has enough`;
  const afterGust = board.scene.table.primesAtStart
    ? "in vain: Vayu empties first"
    : `needs ${shortfall} Vayu next turn`;
  const vayuNote = shortfall && well === "Vayu" && afterGust;
  if (locked)
    return [
      <span class="badge locked">
        <Icon name="lock" /> LOCKED
      </span>,
      "fires at turn end",
    ];
  if (status === "primed") return [<span class="badge primed">PRIMED</span>, distance];
  if (picked) return [<span class="badge priming">PRIMES</span>, vayuNote || distance];
  if (status === "clogged")
    return [
      <span class="badge clogged">CLOGGED</span>,
      board.scene.table.rungs[1].lit ? "chokes nothing" : "chokes income",
    ];
  if (board.scene.outcome) return null;
  return board.scene.dice ? "will clog" : "awaits the dice";
}

function SlotPanel({ board, slot, number }: { board: Board; slot: Slot; number: string }) {
  const previews = board.previews(number);
  const [preview] = previews;
  const hasOptions = previews.length > 1;
  const note = board.scene.slotNotes[Number(number) - 1] as SlotNote;
  const card = slot.card === null ? preview && board.selectedCard : board.card(slot.card);
  const { plain: effects, primed = [], later = [] } = preview ?? slot;
  const outcomes = hasOptions ? outcomesOf(previews) : (preview ?? slot).outcomes;
  const ifPrimed = primed.length > 0 && !hasOptions && <Numbers of={primed} />;
  return (
    <TargetButton
      board={board}
      kind="slot"
      choice={number}
      class={classes(
        "slot",
        card?.element,
        slot.status,
        slot.picked && "named",
        preview && "preview",
      )}
      idle="Choose a card in your hand first, then a slot."
      about={card && board.design.text ? { of: card, kind: cardKind(card), outcomes } : null}
    >
      <span class="head">
        <span class="number">{number}</span>
        {card ? <CardName card={card} /> : <span class="nothing">empty</span>}
      </span>
      {hasOptions && <OptionLines previews={previews} />}
      {card && effects && !hasOptions && (
        <span class="yield">
          {!board.design.text && (
            <ListedDamage full={damageIn(card.effects)} dealt={damageIn(effects)} />
          )}
          <Numbers of={effects} />
          <span class="tags" ref={hideOverflow}>
            <Waited note={note} />
            <Tags lines={[...(preview?.now ?? []), ...later]} />
          </span>
        </span>
      )}
      {card && !hasOptions && <SlotText card={card} option={note.option} />}
      {preview ? (
        <span class="prospects">
          <span>
            locks {percent(preview.locks)} ·{" "}
            <span class="chance">clogs {percent(preview.clogs)}</span>
          </span>{" "}
          <span>
            primes {percent(preview.primes)}
            {ifPrimed && [", for ", ifPrimed]}
          </span>
        </span>
      ) : (
        <span class="prospects">
          {ifPrimed && <span>if primed {ifPrimed}</span>}
          <span class="standing">{card && <SlotStatus board={board} slot={slot} />}</span>
        </span>
      )}
    </TargetButton>
  );
}

export const WELLS: Layout<Board> = {
  table: (board) => (
    <div class="table wells">
      <Wells board={board} />
      <div class="slot-row" role="group" aria-label="Slots">
        {board.scene.table.slots.map((slot, index) => (
          <SlotPanel board={board} slot={slot} number={String(index + 1)} />
        ))}
      </div>
    </div>
  ),

  counters({ scene: { table } }) {
    const clogs = table.slots.filter((slot) => slot.status === "clogged").length;
    return [
      <Counter icon="douse" tone="bad" label="Clogs" value={clogs} />,
      <Counter icon="redo" tone="vayu" label="Rerolls left" value={table.rerollsLeft} />,
    ];
  },

  besideIntent: ({ scene: { table } }) =>
    table.blunted > 0 && <Counter icon="jal" label="Blunted" value={table.blunted} />,

  rollPrice: () => "free",

  actions(board) {
    const { blast, lethal, conversion } = board.scene.table;
    const prompts = [
      `Choose the well to take ${conversion[0]} from.`,
      `Now choose the well that gains ${conversion[1]}.`,
    ];
    return [
      <MoveButton board={board} move="detonate" shortcut="A" class={lethal ? "lethal" : ""}>
        <Key is="A" /> Detonate{" "}
        <Price>
          {blast}
          <Icon name="damage" label="damage" />
        </Price>
      </MoveButton>,
      <AimButton board={board} aim={{ before: "convert", kind: "well", prompts }} shortcut="N">
        <Key is="N" /> Convert <Price>{conversion.join(":")}</Price>
      </AimButton>,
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
    ["N", "convert, then 1–4 for the wells"],
  ],
};
