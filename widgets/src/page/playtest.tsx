/** A playtest: a welcome, and then the board with nothing on it but the game. */

import { Button } from "common/buttons";
import { widget } from "common/widget";
import { frame, type Parts } from "../board/frame";
import { Header, opens } from "../board/header";
import { guide } from "./guide";
import { PlaytestController } from "./playtest_controller";
import { DownloadButton, Feedback, Rules } from "./playtest_sheets";
import type { Traits } from "./types";
import { Welcome } from "./welcome";

function header(board: PlaytestController) {
  const name = (
    <div class="design-name">
      <h2>{board.design.name}</h2>
      <small>{board.fight?.player}</small>
    </div>
  );
  return (
    <Header board={board} name={name}>
      {!board.view.scene.outcome && <Button {...opens(board, "feedback")}>Give up</Button>}
      <Button data-once act={() => board.ask("leave")}>
        Change player
      </Button>
      <DownloadButton board={board} look="tool" />
    </Header>
  );
}

const PARTS: Parts<PlaytestController> = {
  header,
  guide,
  advice: () => null,
  past: (board) => (
    <div class="buttons">
      <Button class="action primary" act={() => board.look(null)}>
        Back to now
      </Button>
    </div>
  ),
  result: (board) => (
    <Button class="action primary" act={() => board.open("feedback")}>
      Rate it, and go on
    </Button>
  ),
  sheets: { rules: Rules, feedback: Feedback },
};

export const playtest = widget<Traits, PlaytestController>(PlaytestController, (board) =>
  board.fight ? frame(board, PARTS) : <Welcome board={board} />,
);
