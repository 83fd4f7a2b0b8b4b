/** The foot of the board: dice and actions, or else a choice, a past moment or the result. */

import { Icon } from "common/icons";
import { hideOverflow } from "common/page";
import { type Child, classes } from "common/vdom";
import { counted, title } from "common/words";
import { Key, MoveButton, Price, Tags } from "./buttons";
import type { Controller } from "./controller";
import { brief, inspectable } from "./forecast";
import { SPARE_KEYS } from "./keys";
import { OddsPanel } from "./odds";
import { OptionsPanel } from "./options";
import { PickPanel } from "./picks";
import type { Outcome } from "./types";

const ROOM_FOR_OPTIONS = 7;
export const RESULTS: Record<Outcome, string> = {
  won: "Victory",
  lost: "Defeat",
  timeout: "Out of time",
};

function Dice({ board }: { board: Controller }) {
  const { dice } = board.scene;
  const tumbles = board.justPlayed?.rolled && "tumbles";
  const key = tumbles ? board.view.revision : "still";
  return (
    <div class="dice" role="group" aria-label="Dice">
      <span
        key={`number ${key}`}
        class={classes("die", !dice && "unrolled", tumbles)}
        data-die="number"
      >
        <b>{dice?.number === "blank" ? <Icon name="blank" /> : (dice?.number ?? "?")}</b>
        <small>{dice?.number === "blank" ? "blank" : "number"}</small>
      </span>
      <span
        key={`element ${key}`}
        class={classes("die", dice?.element ?? "unrolled", tumbles)}
        data-die="element"
      >
        <b>{dice ? <Icon name={dice.element} /> : "?"}</b>
        <small>
          {!dice ? "element" : dice.element === "blank" ? "blank" : title(dice.element)}
        </small>
      </span>
    </div>
  );
}

function Turn({ board }: { board: Controller }) {
  const primary = (move: string) => (board.refusal(move) ? "" : "primary");
  return [
    <div class="actions">
      <MoveButton board={board} move="roll" shortcut="R" class={classes("roll", primary("roll"))}>
        <Key is="R" /> Roll <Price>{board.layout.rollPrice(board)}</Price>
      </MoveButton>
      {board.layout.actions(board)}
      <MoveButton board={board} move="end" shortcut="E" class={classes("end", primary("end"))}>
        <Key is="E" /> End turn
      </MoveButton>
    </div>,
    <OddsPanel board={board} />,
  ];
}

function Choice({ board }: { board: Controller }) {
  const { forecasts, phase, said } = board.scene;
  const ofStatuses = Object.keys(forecasts).filter((move) => /^(give|take) (?!weak$)/.test(move));
  const spareKey = (move: string) => SPARE_KEYS[ofStatuses.indexOf(move)];
  const initial = (move: string) => (/\d/.test(move) ? undefined : move.charAt(0).toUpperCase());
  return (
    <div class="panel choice">
      <div class={classes("options", Object.keys(forecasts).length > ROOM_FOR_OPTIONS && "many")}>
        <h3>{title(phase)}</h3>
        {Object.entries(forecasts).map(([move, forecast]) => (
          <MoveButton
            key={move}
            board={board}
            move={move}
            class="option"
            {...inspectable(board, move)}
            shortcut={ofStatuses.includes(move) ? spareKey(move) : initial(move)}
          >
            <b>
              {spareKey(move) && <Key is={spareKey(move) as string} />}
              {said[move]}
            </b>
            <span class="then" ref={hideOverflow}>
              <span>{brief(forecast)}</span>
              <Tags lines={forecast.lines} />
            </span>
          </MoveButton>
        ))}
      </div>
    </div>
  );
}

function Past({ board, children }: { board: Controller; children?: Child }) {
  const { move } = board;
  return (
    <div class="panel past">
      <h3>Looking back at {move ? `move ${move}` : "the opening"}</h3>
      {children}
    </div>
  );
}

function Result({
  board,
  outcome,
  children,
}: {
  board: Controller;
  outcome: Outcome;
  children?: Child;
}) {
  const { summary } = board.view;
  const { turn, you, enemy } = board.scene;
  return (
    <div class={`panel result ${outcome}`} data-outcome={outcome}>
      <h3>
        <Icon name={outcome === "won" ? "star" : "skull"} /> {RESULTS[outcome]} on turn {turn}
      </h3>
      <p>
        You have {you.hp} HP left, and {board.design.enemy} has {enemy.hp}.{" "}
        {summary &&
          `In ${counted(summary.rolls, "roll")} and ${counted(summary.moves, "move")}, ` +
            `${counted(summary.cards, "card")} took effect. Your best hit was ${summary.bestHit}.`}
      </p>
      <div class="buttons">{children}</div>
    </div>
  );
}

interface ConsoleProps {
  board: Controller;
  past(): Child;
  result(): Child;
}

function Panel({ board, past, result }: ConsoleProps) {
  const { outcome, phase, picks } = board.scene;
  const { selectedCard, slotForOption } = board;
  if (board.past) return <Past board={board}>{past()}</Past>;
  if (outcome)
    return (
      <Result board={board} outcome={outcome}>
        {result()}
      </Result>
    );
  if (picks[0]) return <PickPanel board={board} pick={picks[0]} />;
  if (selectedCard && slotForOption)
    return <OptionsPanel board={board} card={selectedCard} slot={slotForOption} />;
  return phase === "place" || phase === "rolled" ? (
    board.layout.panel?.(board) || <Turn board={board} />
  ) : (
    <Choice board={board} />
  );
}

export function Console(props: ConsoleProps) {
  return (
    <div class="console">
      <Dice board={props.board} />
      <Panel {...props} />
    </div>
  );
}
