/** The designer's board: with seeds, branches, saved fights and bots. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { widget } from "common/widget";
import { BotBar, Hints } from "./bots";
import { Key } from "./buttons";
import { Controller } from "./controller";
import { frame, type Parts } from "./frame";
import { branches, fightAgain } from "./going_on";
import { header } from "./header";
import { Review } from "./review";
import { Rules } from "./rules_sheet";
import { layoutOf } from "./rulesets";
import { SavedFights } from "./saved_fights";
import type { Traits } from "./types";

class DesignerController extends Controller {
  protected readonly layoutOf = layoutOf;
}

function past(board: Controller) {
  const scenario = (
    <Button act={() => board.exportScenario()}>
      <Icon name="download" /> Scenario
    </Button>
  );
  return branches(board, scenario);
}

function result(board: Controller) {
  return [
    fightAgain(board),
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
