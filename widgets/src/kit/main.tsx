/** A playtest: a welcome, and then the board with nothing on it but the game. */

import { Button } from "common/buttons";
import { widget } from "common/widget";
import { frame, type Parts } from "../board/frame";
import { Header, opens } from "../board/header";
import { KitController } from "./controller";
import { DownloadButton, Feedback, Rules } from "./sheets";
import type { Traits } from "./types";
import { BINDER_WARNING, Welcome } from "./welcome";

function header(board: KitController) {
  const name = (
    <div class="design-name">
      <h2>{board.design.name}</h2>
      <small>{board.fight?.player}</small>
    </div>
  );
  return [
    <Header board={board} name={name}>
      {!board.view.scene.outcome && <Button {...opens(board, "feedback")}>Give up</Button>}
      <Button data-once act={() => board.go("leave")}>
        Change player
      </Button>
      <DownloadButton board={board} look="tool" />
    </Header>,
    board.kit.isOnBinder && <p class="vanishing">{BINDER_WARNING}</p>,
  ];
}

const PARTS: Parts<KitController> = {
  header,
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

export default widget<Traits, KitController>(KitController, (board) =>
  board.fight ? frame(board, PARTS) : <Welcome board={board} />,
);
