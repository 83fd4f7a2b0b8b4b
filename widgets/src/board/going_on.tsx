/** The buttons that lead to another fight: under a past moment, and under the result. */

import { Button } from "common/buttons";
import type { Child } from "common/vdom";
import { Key } from "./buttons";
import type { Controller } from "./controller";

export function branches(board: Controller, more?: Child) {
  const { log, scene } = board.view;
  const { move } = board;
  const endsThere = scene.outcome && move === log.at(-1)?.move;
  const refusal = endsThere ? "That move ends the fight. Choose an earlier line of the log." : "";
  const branch = (fresh: boolean) => () => board.change("branch", { move, fresh });
  return [
    <p>
      A branch is a new fight that goes on from {move ? "the end of that move" : "there"}.{" "}
      {log[board.past?.index ?? -1]?.rolls && "With fresh dice it starts before this roll. "}
      {board.view.saved
        ? "This one stays under Fights."
        : "It takes this one's place on the board."}
    </p>,
    <div class="buttons">
      <Button class="action primary" act={() => board.look(null)}>
        Back to now
      </Button>
      <Button class="action" shortcut="B" refusal={refusal} act={branch(false)}>
        <Key is="B" /> Branch, same dice
      </Button>
      <Button class="action" shortcut="F" refusal={refusal} act={branch(true)}>
        <Key is="F" /> Branch with fresh dice
      </Button>
      {more}
    </div>,
  ];
}

export function fightAgain(board: Controller) {
  return [
    <Button class="action primary" act={() => board.ask("new", { seed: "" })}>
      {board.design.isGuest ? "Fight with the cell's design" : "Fight again"}
    </Button>,
    <Button class="action" act={() => board.ask("again")}>
      Same seed again
    </Button>,
  ];
}
