/** What a roll or a move will do: in brief, and in full while it is pointed at. */

import { Button } from "common/buttons";
import { Icon, rich } from "common/icons";
import { type Child, classes } from "common/vdom";
import { midSentence, title } from "common/words";
import type { Controller } from "./controller";
import { isTouchScreen, onHold } from "./touch";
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
    onpointerover: (event: PointerEvent) => event.pointerType !== "touch" && point(name),
    onpointerout: () => point(),
    onpointerdown: onHold(() => board.update({ inspected: { pinned: name } })),
    onfocusin: (event: Event) =>
      (!isTouchScreen() || (event.target as Element).matches(":focus-visible")) && point(name),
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

/** With no pointer to move away, it has a button that closes it. */
export function Tooltip({
  board,
  class: look,
  children,
}: {
  board: Controller;
  class: string;
  children?: Child;
}) {
  const close = () =>
    board.inspected.pinned ? board.update({ inspected: {} }) : board.select(null);
  return (
    <div class={classes("whole-forecast", look)} role="tooltip">
      {isTouchScreen() && (
        <Button class="tool close" act={close}>
          <Icon name="close" label="Close" />
        </Button>
      )}
      {children}
    </div>
  );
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
      <Tooltip board={board} class={cell ? "of-roll" : ""}>
        <ForecastText heading={heading} of={forecast} first={cell?.onRoll} />
      </Tooltip>
    )
  );
}
