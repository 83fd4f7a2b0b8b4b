/** The board's design, which every ruleset shares. */

import { Icon } from "../common/icons";
import type { Model } from "../common/link";
import { type Child, classes, h, painter } from "../common/vdom";
import { Hand } from "./cards";
import { Charts } from "./charts";
import { BotBar, Hints } from "./bots";
import { Console } from "./console";
import { Controller } from "./controller";
import { Fighters } from "./fighters";
import { WholeForecast } from "./forecast";
import { Header, Puzzle } from "./header";
import { onKey } from "./keys";
import { Log } from "./log";
import { Placement } from "./placement";
import { LAYOUTS } from "./rulesets";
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

function Board({ board }: { board: Controller }): Child {
  const { view, sheet } = board;
  return (
    <div
      class={classes("bz board", board.past && "in-past")}
      role="group"
      aria-label={`${board.design.name} board`}
      tabindex={0}
      data-phase={board.scene.phase}
      data-revision={view.revision}
      data-lm-suppress-shortcuts
      onkeydown={(event: KeyboardEvent) => onKey(board, event)}
    >
      {board.caption && <p class="bz-caption">{board.caption}</p>}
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
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        <span key={view.revision}>{view.justPlayed?.said}</span>
      </p>
    </div>
  );
}

function render({ model, el }: { model: Model<Traits>; el: HTMLElement }): () => void {
  const repaint = () => paint(<Board board={board} />);
  const placement = new Placement(el, repaint);
  const paint = painter(placement.host);
  const board: Controller = new Controller(model, LAYOUTS, placement, repaint);
  repaint();
  return () => board.close();
}

export default { render };
