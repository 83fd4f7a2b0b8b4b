/** A design to play freely: the designer's board, without its bots. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { widget } from "common/widget";
import { frame, type Parts } from "../board/frame";
import { branches, fightAgain } from "../board/going_on";
import { FightControls, Header } from "../board/header";
import { MarksAndKeys, Rulebook } from "../board/rules_sheet";
import { FightList } from "../board/saved_fights";
import { PageController } from "./controller";
import { GuideSwitch, guide } from "./guide";
import type { Traits } from "./types";

class FreePlay extends PageController {
  override ask<Result>(command: string, args: object = {}): Promise<Result | undefined> {
    const noted = () => this.drafts.map((draft) => draft.fight);
    return super.ask(command, command === "fights" ? { noted: noted() } : args);
  }
}

function header(board: FreePlay) {
  const name = (
    <div class="design-name">
      <h2>{board.design.name}</h2>
    </div>
  );
  return (
    <Header board={board} name={name}>
      <FightControls board={board} />
    </Header>
  );
}

function Rules({ board }: { board: FreePlay }) {
  return [
    <p class="tagline">{board.design.tagline}</p>,
    <GuideSwitch board={board} />,
    <Rulebook board={board} />,
    <MarksAndKeys board={board} />,
  ];
}

function Fights({ board }: { board: FreePlay }) {
  return [
    <p class="buttons">
      Your fights are kept in this browser.
      {board.fights.length > 0 && (
        <Button class="action" data-once act={() => board.save("all")}>
          <Icon name="download" /> Download all as one file
        </Button>
      )}
    </p>,
    <FightList board={board} />,
  ];
}

const PARTS: Parts<FreePlay> = {
  header,
  guide,
  advice: () => null,
  past: branches,
  result: fightAgain,
  sheets: { rules: Rules, fights: Fights },
};

export const freePlay = widget<Traits, FreePlay>(FreePlay, (board) => frame(board, PARTS));
