/** The exact odds of a roll, and what ending the turn will do. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { hideOverflow } from "common/page";
import { classes } from "common/vdom";
import { midSentence, percent, title } from "common/words";
import { Key } from "./buttons";
import type { Controller } from "./controller";
import { ForecastText, gist, nameOf, inspectable } from "./forecast";
import { isTouchScreen } from "./touch";
import type { Cell, Odds } from "./types";

const ROOM_FOR_TABS = 4;

function Square({ board, cell, most }: { board: Controller; cell: Cell; most: number }) {
  const name = nameOf(cell);
  const isPinned = board.inspected.pinned === name;
  return (
    <button
      class={classes("square", cell.acts && "acts", cell.outcome)}
      style={`--heat:${cell.dealt / most}`}
      data-roll={`${cell.number} ${cell.element}`}
      aria-label={`${name}, chance ${cell.chance}: ${gist(cell)}`}
      aria-pressed={isPinned}
      {...inspectable(board, name)}
      onclick={() => board.update({ inspected: { pinned: isPinned ? undefined : name } })}
    >
      {cell.outcome === "won" && <Icon name="star" />}
      {cell.outcome === "lost" && <Icon name="skull" />}
      {cell.acts ? cell.dealt : !cell.marks && cell.outcome !== "lost" && "·"}
      <small>{cell.marks}</small>
    </button>
  );
}

function Grid({ board, odds }: { board: Controller; odds: Odds }) {
  const most = Math.max(1, ...odds.cells.map((cell) => cell.dealt));
  return (
    <table class="grid" aria-label="Damage dealt on each roll, if the turn then ends">
      <tr>
        <td />
        {odds.numbers.map((number) => (
          <th scope="col">{number}</th>
        ))}
      </tr>
      {odds.elements.map((element) => (
        <tr>
          <th scope="row" class={element} title={title(element)}>
            <Icon name={element} label={title(element)} />
          </th>
          {odds.cells
            .filter((cell) => cell.element === element)
            .map((cell) => (
              <td>
                <Square board={board} cell={cell} most={most} />
              </td>
            ))}
        </tr>
      ))}
    </table>
  );
}

function Totals({ board, odds }: { board: Controller; odds: Odds }) {
  const chances: [string, number, string?][] = [
    ["win", odds.wins, "good"],
    ["lose", odds.loses, "bad"],
    ...odds.highlights.map((each): [string, number] => [
      `${each.symbol} ${each.label}`,
      each.chance,
    ]),
    ["stops at a choice", odds.stops],
  ];
  return (
    <p class="totals" data-odds={odds.move}>
      <span>
        a card {board.design.acts} <b>{percent(odds.acts)}</b>
      </span>
      <span>
        mean damage <b>{odds.dealt.toFixed(1)}</b>
      </span>
      {chances.map(
        ([label, chance, tone]) =>
          chance > 0 && (
            <span class={tone}>
              {label} <b>{percent(chance)}</b>
            </span>
          ),
      )}
    </p>
  );
}

function RollChoice({ board, odds }: { board: Controller; odds: Odds }) {
  const { odds: offers, said } = board.scene;
  const at = offers.indexOf(odds);
  const next = offers[(at + 1) % offers.length];
  const words = (move: string) => midSentence(said[move] ?? move);
  return (
    <div class="offer">
      <b>If you{offers.length === 1 && ` ${words(odds.move)}:`}</b>
      {offers.length > ROOM_FOR_TABS && (
        <button class="tab" aria-pressed onclick={() => board.update({ oddsFor: next?.move })}>
          {words(odds.move)} ({at + 1} of {offers.length}) <Icon name="feeds" label="Next" />
        </button>
      )}
      {offers.length > 1 &&
        offers.length <= ROOM_FOR_TABS &&
        offers.map(({ move }) => (
          <button
            class="tab"
            aria-pressed={move === odds.move}
            onclick={() => board.update({ oddsFor: move })}
          >
            {words(move)}
          </button>
        ))}
      <Totals board={board} odds={odds} />
    </div>
  );
}

export function OddsPanel({ board }: { board: Controller }) {
  const { odds, showsGrid } = board;
  const { end } = board.scene.forecasts;
  return (
    <div class="odds-panel">
      {odds && (
        <Button
          class="fold"
          shortcut="O"
          aria-label="Odds grid"
          aria-expanded={showsGrid}
          title={showsGrid ? "Fold the grid away" : "Show the damage on each roll"}
          act={() => board.update({ showsGrid: !showsGrid, inspected: {} })}
        >
          <Icon name="feeds" />
          <span>Odds</span>
          <Key is="O" />
        </Button>
      )}
      {odds && showsGrid && <Grid board={board} odds={odds} />}
      <div class="words">
        {odds && <RollChoice board={board} odds={odds} />}
        {end ? (
          <div
            class="forecast-text"
            tabindex={0}
            role="group"
            aria-label="Forecast"
            ref={hideOverflow}
            {...inspectable(board, "end")}
            onclick={() => isTouchScreen() && board.pin("end")}
          >
            <ForecastText heading="If you end the turn" of={end} />
          </div>
        ) : (
          odds &&
          showsGrid && (
            <p class="nothing">
              The grid is the damage you deal on each roll, if you then end the turn.{" "}
              {isTouchScreen() ? "Tap" : "Point at"} a square to read it in full.
            </p>
          )
        )}
      </div>
    </div>
  );
}
