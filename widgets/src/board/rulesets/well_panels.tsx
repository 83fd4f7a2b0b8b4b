/** The five wells, each with what it can pay for. */

import { Icon } from "common/icons";
import { type Child, classes } from "common/vdom";
import { counted, title } from "common/words";
import { firstSlot } from "../aim";
import { AimButton, MoveButton, Price, TargetButton } from "../buttons";
import { Amount } from "../card_text";
import type { Well } from "../types";
import { Detonator, Gust, Ladder, NullWell, Spillway } from "./well_drawings";
import type { Board, Payer } from "./wells_table";

interface WellProps {
  board: Board;
  well: Well;
  drawing: Child;
  law: Child;
  children?: Child;
}

function WellPanel({ board, well, drawing, law, children }: WellProps) {
  const { charge, pour, choked, silenced } = board.scene.table.wells[well];
  return (
    <div class={`well ${well}`} role="group" aria-label={`${title(well)} well`}>
      <TargetButton
        board={board}
        kind="well"
        choice={well}
        class="mouth"
        idle={board.design.elements[well].text}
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

/** The damage as listed, as in "4→2", when a modifier, Weak or Block would change it. */
export function ListedDamage({ full, dealt }: { full: number; dealt: number }) {
  return (
    full !== dealt && (
      <span class="nothing" title="Before any modifier, your Weak and the enemy's Block">
        {full}→
      </span>
    )
  );
}

function priceIn(payer: Payer, amount: number, listed = amount) {
  return (
    <Price>
      <Amount amount={amount} listed={listed} />
      <Icon name={payer} label={title(payer)} />
    </Price>
  );
}

function Spends({ board, payer, children }: { board: Board; payer: Payer; children?: Child }) {
  const { prices, listedPrices, slots } = board.scene.table;
  const { cards } = prices[payer];
  const clog = firstSlot(slots, (slot) => slot.status === "clogged");
  const price = (move: "reroll" | "draw" | "clear") =>
    priceIn(payer, prices[payer][move], listedPrices[payer][move]);
  return (
    <div class="spends">
      <MoveButton board={board} move={`reroll ${payer}`} shortcut={payer === "jal" ? "J" : "V"}>
        Reroll {price("reroll")}
      </MoveButton>
      <MoveButton board={board} move={`draw ${payer}`} shortcut={payer === "jal" ? "W" : "D"}>
        <span>
          Draw <small>{counted(cards, "card")}</small>
        </span>{" "}
        {price("draw")}
      </MoveButton>
      <AimButton
        board={board}
        aim={{
          before: "clear",
          after: payer,
          kind: "slot",
          prompts: ["Choose the clog to clear."],
        }}
        likeliest={`clear ${clog} ${payer}`}
        shortcut={payer === "jal" ? "K" : "C"}
      >
        Clear {price("clear")}
      </AimButton>
      {children}
    </div>
  );
}

export function Wells({ board }: { board: Board }) {
  const { table } = board.scene;
  const { wells, rungs, slots, conversion } = table;
  const first = (isFull: boolean) => firstSlot(slots, (slot) => (slot.card !== null) === isFull);
  const gifts = [`${table.ladderBlock} Block a card`, "no choke", "slot 4 locks"];
  return (
    <div class="well-row">
      <WellPanel
        board={board}
        well="agni"
        drawing={[
          <Detonator charge={wells.agni.charge} />,
          table.lethal && <span class="badge lethal">LETHAL</span>,
        ]}
        law={[<ListedDamage full={table.fullBlast} dealt={table.blast} />, `${table.blast} damage`]}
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
            <span>
              Blunt <small>by {table.bluntAmount}</small>
            </span>{" "}
            {priceIn("jal", table.blunt)}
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
          <NullWell state={table.nullWell} />
          <span class="caption">{table.nullWell}</span>
          <span class="inflow">
            {conversion[0]} into {conversion[1]}, once
          </span>
        </span>
      </div>
    </div>
  );
}
