/** The designer's board: with seeds, branches, saved fights and bots. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { widget } from "common/widget";
import { BotBar, Hints } from "./bots";
import { Key } from "./buttons";
import { Controller } from "./controller";
import { frame, type Parts } from "./frame";
import { header } from "./header";
import { Review } from "./review";
import { Rules } from "./rules_sheet";
import { LAYOUTS } from "./rulesets";
import { SavedFights } from "./saved_fights";
import type { Traits } from "./types";

class DesignerController extends Controller {
  protected readonly layouts = LAYOUTS;
}

function past(board: Controller) {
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
      <Button act={() => board.exportScenario()}>
        <Icon name="download" /> Scenario
      </Button>
    </div>,
  ];
}

function result(board: Controller) {
  return [
    <Button class="action primary" act={() => board.ask("new", { seed: "" })}>
      {board.design.isGuest ? "Fight with the cell's design" : "Fight again"}
    </Button>,
    <Button class="action" act={() => board.ask("again")}>
      Same seed again
    </Button>,
    <Button class="action" shortcut="V" act={() => board.open("review")}>
      <Key is="V" /> Review luck and choices
    </Button>,
  ];
}

const PARTS: Parts<Controller> = {
  header,
  advice: (board) => [<BotBar board={board} />, board.advice.hinting && <Hints board={board} />],
  past,
  result,
  sheets: { rules: Rules, fights: SavedFights, review: Review },
};

export default widget<Traits, Controller>(DesignerController, (board) => frame(board, PARTS));
