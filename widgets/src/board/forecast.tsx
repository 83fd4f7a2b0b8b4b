/** What a roll or a move will do: in brief, and in full while it is pointed at. */

import { rich } from "common/icons";
import { classes } from "common/vdom";
import { midSentence, title } from "common/words";
import type { Controller } from "./controller";
import type { Dice, Forecast, LogLine } from "./types";

const ENDINGS = { won: "You win.", lost: "You lose.", timeout: "The fight times out." };

export const nameOf = (dice: Dice) => `${dice.number} and ${title(dice.element)}`;

export function brief({ dealt, taken, healed, enemyHealed, outcome, choice }: Forecast): string {
  const parts = [`deal ${dealt}`, `take ${taken}`];
  if (healed) parts.push(`heal ${healed}`);
  if (enemyHealed) parts.push(`the enemy heals ${enemyHealed}`);
  const soFar = parts.join(", ");
  return choice
    ? `${soFar}, then ${title(choice)}.`
    : `${soFar}. ${outcome ? ENDINGS[outcome] : ""}`;
}

export function gist(forecast: Forecast): string {
  return brief(forecast) + (forecast.choice ? " The forecast stops at that choice." : "");
}

/** The handlers of a control that has a forecast, by the name of its roll or move. */
export function inspectable(board: Controller, name: string): object {
  const point = (hovered?: string) =>
    hovered !== board.inspected.hovered &&
    board.update({ inspected: { ...board.inspected, hovered } });
  return {
    onpointerover: () => point(name),
    onpointerout: () => point(),
    onfocusin: () => point(name),
    // Focus also leaves an element as it is removed, in the middle of a repaint.
    onfocusout: () => queueMicrotask(() => board.inspected.hovered === name && point()),
  };
}

export function Lines({ of }: { of: LogLine[] }) {
  return of.map((line) => <p class={line.tone}>{rich(line.text)}</p>);
}

interface ForecastTextProps {
  heading: string;
  of: Forecast;
  first?: LogLine[];
}

export function ForecastText({ heading, of, first = [] }: ForecastTextProps) {
  return [
    <p class={classes("gist", of.outcome === "won" && "good", of.outcome === "lost" && "bad")}>
      <b>{heading}:</b> {gist(of)}
    </p>,
    <Lines of={[...first, ...of.lines]} />,
  ];
}

export function WholeForecast({ board }: { board: Controller }) {
  const { forecasts, said } = board.scene;
  const pointed = board.inspected.hovered ?? board.inspected.pinned ?? "";
  const cell = board.odds?.cells.find((each) => nameOf(each) === pointed);
  const forecast = cell ?? forecasts[pointed];
  const heading = cell
    ? `If you roll ${pointed} (${cell.chance})`
    : `If you ${midSentence(said[pointed] ?? "")}`;
  return (
    forecast && (
      <div class="whole-forecast" role="tooltip">
        <ForecastText heading={heading} of={forecast} first={cell?.onRoll} />
      </div>
    )
  );
}
