/** The parts of the board that every ruleset shares. */

import { Icon } from "common/icons";
import { classes } from "common/vdom";
import { Root, widget } from "common/widget";
import { BotBar, Hints } from "./bots";
import { Hand } from "./cards";
import { Charts } from "./charts";
import { Console } from "./console";
import { Controller } from "./controller";
import { Explained } from "./explanation";
import { Fighters } from "./fighters";
import { WholeForecast } from "./forecast";
import { Header, Puzzle } from "./header";
import { onKey } from "./keys";
import { Log } from "./log";
import { HouseRules } from "./rules_in_play";
import { Diverged, Sheets } from "./sheets";
import { Status } from "./status";
import type { Traits } from "./types";

const ARRIVAL = (
  <div class="arrival" aria-hidden>
    <Icon name="akasha" />
    <b>Shunya</b>
    <span>The void enters your hand</span>
  </div>
);

function Board(board: Controller) {
  const { view, sheet } = board;
  const caption = board.trait("_caption");
  board.explanations.clear();
  return (
    <Root
      class={classes("board", board.past && "in-past", board.design.text && "has-text")}
      aria-label={`${board.design.name} board`}
      tabindex={0}
      data-phase={board.scene.phase}
      data-revision={view.revision}
      onKey={(event) => onKey(board, event)}
      onexplain={({ detail: why }: CustomEvent) => why !== board.why && board.update({ why })}
    >
      {caption && <p class="bz-caption">{caption}</p>}
      <Header board={board} />
      {view.puzzle && <Puzzle {...view.puzzle} />}
      {view.diverged && <Diverged {...view.diverged} />}
      <div class="body">
        <div class="main">
          <div class="field" inert={sheet !== null}>
            <Fighters board={board} />
            {board.layout.table(board)}
            <Status board={board} />
            <Hand board={board} />
            <HouseRules board={board} />
            <Console board={board} />
          </div>
          {sheet && <Sheets board={board} sheet={sheet} />}
          {board.justPlayed?.shunya && ARRIVAL}
        </div>
        <div class="side">
          <Charts board={board} />
          <BotBar board={board} />
          {board.advice.hinting && <Hints board={board} />}
          <Log board={board} />
          {!sheet && <WholeForecast board={board} />}
          {!sheet && <Explained board={board} />}
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        <span key={view.revision}>{view.justPlayed?.said}</span>
      </p>
    </Root>
  );
}

export default widget<Traits, Controller>(Controller, Board);
