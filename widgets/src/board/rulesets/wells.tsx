/** Wells: the five wells with what each can pay for, and the four slots. */

import { Icon } from "../../shared/icons";
import { type Child, classes, h } from "../../shared/vdom";
import { percent, title } from "../../shared/words";
import { CardName, Numbers } from "../cards";
import type { Controller, Layout } from "../controller";
import { AimButton, Key, MoveButton, Price, Tags, TargetButton } from "../controls";
import { Counter } from "../fighters";
import type { Effects, Line, Well } from "../types";
import { Detonator, Gust, Ladder, NullWell, type Rung, Spillway } from "./well_drawings";

type Payer = "jal" | "vayu";

interface Slot {
  card: number | null;
  picked: boolean;
  status?: "placed" | "primed" | "clogged";
  locked?: boolean;
  shortfall?: number | null;
  plain?: Effects;
}

interface Table {
  slots: Slot[];
  wells: Record<Well, { charge: number; pour: number; choked: number; silenced: boolean }>;
  blast: number;
  fullBlast: number;
  lethal: boolean;
  cap: number;
  rungs: [Rung, Rung, Rung];
  ladderBlock: number;
  primeThreshold: number;
  nullWell: "closed" | "open" | "sealed";
  conversion: [number, number];
  rerollsLeft: number;
  bluntAmount: number;
  slide: number;
  blunt: number;
  prices: Record<Payer, { reroll: number; draw: number; cards: number; clear: number }>;
}

interface Preview {
  plain: Effects;
  locks: number;
  primes: number;
  clogs: number;
  now: Line[];
}

type Board = Controller<Table, Preview>;

interface WellProps {
  board: Board;
  well: Well;
  drawing: Child;
  law: Child;
  children?: Child;
}

function WellPanel({ board, well, drawing, law, children }: WellProps): Child {
  const { charge, pour, choked, silenced } = board.scene.table.wells[well];
  return (
    <div class={`well ${well}`} role="group" aria-label={`${title(well)} well`}>
      <TargetButton
        board={board}
        kind="well"
        choice={well}
        class="mouth"
        idle={board.frame.legend.find((topic) => topic.element === well)?.text ?? ""}
      >
        <span class="head">
          <Icon name={well} />
          <b>{title(well)}</b>
          <b class="charge" key={charge}>
            {charge}
          </b>
        </span>
        {drawing}
        <span class="caption">{law}</span>
        <span
          class={classes("inflow", (choked > 0 || silenced) && "bad")}
          title={silenced ? "A blank passes this well by" : "What rolling this element pours"}
        >
          {choked > 0 ? `choked to +${pour}` : `pours +${pour}`}
          {silenced && <b>silenced</b>}
        </span>
      </TargetButton>
      {children}
    </div>
  );
}

/** The damage as listed, struck out, when Weak or Block would change it. */
function Before({ full, dealt }: { full: number; dealt: number }): Child {
  return (
    full !== dealt && (
      <s class="nothing" title="Before your Weak and the enemy's Block">
        {full}
      </s>
    )
  );
}

function priceIn(payer: Payer, amount: number): Child {
  return (
    <Price>
      {amount}
      <Icon name={payer} label={title(payer)} />
    </Price>
  );
}

function Spends({
  board,
  payer,
  children,
}: {
  board: Board;
  payer: Payer;
  children?: Child;
}): Child {
  const { prices, slots } = board.scene.table;
  const { reroll, draw, cards, clear } = prices[payer];
  const clog = Math.max(
    0,
    slots.findIndex((slot) => slot.status === "clogged"),
  );
  const price = (amount: number) => priceIn(payer, amount);
  return (
    <div class="spends">
      <MoveButton board={board} move={`reroll ${payer}`} shortcut={payer === "jal" ? "J" : "V"}>
        Reroll {price(reroll)}
      </MoveButton>
      <MoveButton board={board} move={`draw ${payer}`} shortcut={payer === "jal" ? "W" : "D"}>
        Draw {cards} {price(draw)}
      </MoveButton>
      <AimButton
        board={board}
        aim={{
          before: "clear",
          after: payer,
          kind: "slot",
          prompts: ["Choose the clog to clear."],
        }}
        likeliest={`clear ${clog + 1} ${payer}`}
        shortcut={payer === "jal" ? "K" : "C"}
      >
        Clear {price(clear)}
      </AimButton>
      {children}
    </div>
  );
}

function Wells({ board }: { board: Board }): Child {
  const { table } = board.scene;
  const { wells, rungs, slots, conversion } = table;
  const first = (isFull: boolean) =>
    Math.max(
      0,
      slots.findIndex((slot) => (slot.card !== null) === isFull),
    ) + 1;
  const gifts = [`${table.ladderBlock} Block a card`, "no choke", "slot 4 locks"];
  return (
    <div class="well-row">
      <WellPanel
        board={board}
        well="agni"
        drawing={<Detonator charge={wells.agni.charge} />}
        law={[
          <Before full={table.fullBlast} dealt={table.blast} />,
          `${table.blast} damage`,
          table.lethal && <span class="badge lethal">LETHAL</span>,
        ]}
      />
      <WellPanel
        board={board}
        well="jal"
        drawing={<Spillway charge={wells.jal.charge} cap={table.cap} />}
        law={`spills over ${table.cap}`}
      >
        <Spends board={board} payer="jal">
          <AimButton
            board={board}
            aim={{
              before: "slide",
              kind: "slot",
              prompts: ["Choose the card to slide.", "Now choose an empty slot."],
            }}
            likeliest={`slide ${first(true)} ${first(false)}`}
            shortcut="S"
          >
            Slide {priceIn("jal", table.slide)}
          </AimButton>
          <MoveButton board={board} move="blunt" shortcut="B">
            Blunt {table.bluntAmount} {priceIn("jal", table.blunt)}
          </MoveButton>
        </Spends>
      </WellPanel>
      <WellPanel board={board} well="vayu" drawing={<Gust charge={wells.vayu.charge} />} law="">
        <Spends board={board} payer="vayu">
          <span class={classes("fleeting", wells.vayu.charge > 0 && "bad")}>gone at turn end</span>
        </Spends>
      </WellPanel>
      <WellPanel
        board={board}
        well="prithvi"
        law=""
        drawing={
          <span class="climb">
            <Ladder charge={wells.prithvi.charge} rungs={rungs} />
            <span class="rungs">
              {rungs.map((rung, index) => (
                <span class={rung.lit && "lit"} title={rung.gift}>
                  <b>{rung.height}:</b> {gifts[index]}
                  {rung.lit && <span class="unseen">, reached</span>}
                </span>
              ))}
            </span>
          </span>
        }
      />
      <div
        class={`well akasha ${table.nullWell}`}
        role="group"
        aria-label="Null Well"
        data-null-well={table.nullWell}
      >
        <span class="mouth">
          <span class="head">
            <b>Null Well</b>
          </span>
          <NullWell stage={table.nullWell} />
          <span class="caption">{table.nullWell}</span>
          <span class="inflow">
            {conversion[0]} into {conversion[1]}, once
          </span>
        </span>
      </div>
    </div>
  );
}

function Standing({ board, slot }: { board: Board; slot: Slot }): Child {
  const { status, locked, shortfall, picked } = slot;
  const well = title(board.card(slot.card ?? 0).element);
  const distance = shortfall ? `needs ${shortfall} more ${well}` : `${well} has enough`;
  const anew = shortfall && well === "Vayu" && `needs ${shortfall} Vayu next turn`;
  if (locked)
    return [
      <span class="badge locked">
        <Icon name="lock" /> LOCKED
      </span>,
      "fires at turn end",
    ];
  if (status === "primed") return [<span class="badge primed">PRIMED</span>, distance];
  if (picked) return [<span class="badge priming">PRIMES</span>, anew || distance];
  if (status === "clogged")
    return [
      <span class="badge clogged">CLOGGED</span>,
      board.scene.table.rungs[1].lit ? "chokes nothing" : "chokes income",
    ];
  if (board.scene.outcome) return null;
  return board.scene.dice ? "will clog" : "awaits the dice";
}

function SlotPanel({ board, slot, number }: { board: Board; slot: Slot; number: string }): Child {
  const preview = board.preview(number);
  const card = slot.card === null ? preview && board.selectedCard : board.card(slot.card);
  const effects = preview?.plain ?? slot.plain;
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
    >
      <span class="head">
        <span class="number">{number}</span>
        {card ? <CardName card={card} /> : <span class="nothing">empty</span>}
      </span>
      {card && effects && (
        <span class="yield">
          <Before full={card.damage} dealt={effects.damage} />
          <Numbers of={effects} card={card} />
          {preview && <Tags lines={preview.now} />}
        </span>
      )}
      <span class="standing">
        {preview
          ? `locks ${percent(preview.locks)} · primes ${percent(preview.primes)} · clogs\u00a0${percent(preview.clogs)}`
          : card && <Standing board={board} slot={slot} />}
      </span>
    </TargetButton>
  );
}

export const WELLS: Layout<Table, Preview> = {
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

  keys: [
    ["V / J", "reroll from Vayu / Jal"],
    ["D / W", "draw from Vayu / Jal"],
    ["C / K", "clear from Vayu / Jal"],
    ["S", "slide"],
    ["B", "blunt"],
    ["A", "detonate Agni"],
    ["N", "convert, then 1–4 for the wells"],
  ],
};
