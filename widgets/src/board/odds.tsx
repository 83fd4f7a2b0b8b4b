/** The exact odds of a roll, and what ending the turn will do. */

import { Icon, rich } from "../common/icons";
import { type Child, classes, h } from "../common/vdom";
import { percent, title } from "../common/words";
import type { Controller } from "./controller";
import type { Cell, Dice, Forecast, Line, Odds } from "./types";

const ENDINGS = { won: "You win.", lost: "You lose.", timeout: "The fight times out." };

const nameOf = (dice: Dice) => `${dice.number} and ${title(dice.element)}`;

export function gist({ dealt, taken, outcome, choice }: Forecast): string {
  const soFar = `deal ${dealt}, take ${taken}`;
  if (choice) return `${soFar}, then ${title(choice)}. The forecast stops at that choice.`;
  return `${soFar}. ${outcome ? ENDINGS[outcome] : ""}`;
}

function Square({ board, cell, most }: { board: Controller; cell: Cell; most: number }): Child {
  const name = nameOf(cell);
  const hover = (hovered?: string) => () =>
    board.update({ inspected: { ...board.inspected, hovered } });
  const isPinned = board.inspected.pinned === name;
  return (
    <button
      type="button"
      class={classes("square", cell.acts && "acts", cell.outcome)}
      style={`--heat:${cell.dealt / most}`}
      data-roll={`${cell.number} ${cell.element}`}
      aria-label={`${name}, chance ${cell.chance}: ${gist(cell)}`}
      aria-pressed={isPinned}
      onpointerenter={hover(name)}
      onpointerleave={hover()}
      onclick={() => board.update({ inspected: { pinned: isPinned ? undefined : name } })}
    >
      {cell.outcome === "won" && <Icon name="star" />}
      {cell.outcome === "lost" && <Icon name="skull" />}
      {cell.acts ? cell.dealt : !cell.marks && cell.outcome !== "lost" && "·"}
      <small>{cell.marks}</small>
    </button>
  );
}

function Grid({ board, odds }: { board: Controller; odds: Odds }): Child {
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

function Totals({ board, odds }: { board: Controller; odds: Odds }): Child {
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
        a card {board.frame.acts} <b>{percent(odds.acts)}</b>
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

function Telling({
  heading,
  of,
  first = [],
}: {
  heading: string;
  of: Forecast;
  first?: Line[];
}): Child {
  return (
    <div class="telling" tabindex={0} role="group" aria-label="Forecast">
      <p class={classes("gist", of.outcome === "won" && "good", of.outcome === "lost" && "bad")}>
        <b>{heading}:</b> {gist(of)}
      </p>
      {[...first, ...of.lines].map((line) => (
        <p class={line.tone}>{rich(line.text)}</p>
      ))}
    </div>
  );
}

export function Outlook({ board }: { board: Controller }): Child {
  const { odds: offers, forecasts } = board.scene;
  const odds = offers.find((offer) => offer.move === board.oddsFor) ?? offers[0];
  const pointed = board.inspected.hovered ?? board.inspected.pinned;
  const cell = odds?.cells.find((each) => nameOf(each) === pointed);
  return (
    <div class="outlook">
      {odds && <Grid board={board} odds={odds} />}
      <div class="words">
        {odds && (
          <div class="offer">
            <b>If you{offers.length === 1 && ` ${odds.move}:`}</b>
            {offers.length > 1 &&
              offers.map(({ move }) => (
                <button
                  type="button"
                  class="tab"
                  aria-pressed={move === odds.move}
                  onclick={() => board.update({ oddsFor: move })}
                >
                  {move}
                </button>
              ))}
            <Totals board={board} odds={odds} />
          </div>
        )}
        {cell ? (
          <Telling heading={`${nameOf(cell)} (${cell.chance})`} of={cell} first={cell.onRoll} />
        ) : forecasts.end ? (
          <Telling heading="If you end the turn" of={forecasts.end} />
        ) : (
          <p class="nothing">
            The grid is the damage you deal on each roll, if you then end the turn. Point at a
            square to read it in full.
          </p>
        )}
      </div>
    </div>
  );
}
