/** The outline of a board, which every ruleset shares. */

import { Icon } from "common/icons";
import { onChangeOf } from "common/page";
import { type Child, classes } from "common/vdom";
import { Root } from "common/widget";
import { Hand } from "./cards";
import { Charts } from "./charts";
import { Console } from "./console";
import type { Controller } from "./controller";
import { Explained } from "./explanation";
import { Fighters } from "./fighters";
import { WholeForecast } from "./forecast";
import { Puzzle } from "./header";
import { onKey } from "./keys";
import { Log } from "./log";
import { HouseRules } from "./rules_in_play";
import { Diverged, type OwnSheets, Sheets } from "./sheets";
import { Status } from "./status";
import { touchable } from "./touch";

const ARRIVAL = (
  <div class="arrival" aria-hidden>
    <Icon name="akasha" />
    <b>Shunya</b>
    <span>The void enters your hand</span>
  </div>
);

/** What a designer's board and a playtest's draw differently. */
export interface Parts<Board> {
  header(board: Board): Child;
  /** Above the status strip. */
  guide?(board: Board): Child;
  /** Between the charts and the log. */
  advice(board: Board): Child;
  /** The buttons under a past moment, and under the result. */
  past(board: Board): Child;
  result(board: Board): Child;
  sheets: OwnSheets<Board>;
}

export function frame<Board extends Controller>(board: Board, parts: Parts<Board>) {
  const { view, sheet } = board;
  const caption = board.trait("_caption");
  board.explanations.clear();
  const guide = parts.guide?.(board);
  // On a phone the log is below the field, and the last screen may have been scrolled.
  const comeIntoView = onChangeOf(`${view.saved} ${board.past?.index}`, () => scrollTo(0, 0));
  return (
    <Root
      class={classes(
        "board",
        board.past && "in-past",
        board.design.text && "has-text",
        board.design.legend && "is-derived",
        Boolean(guide) && "has-guide",
      )}
      aria-label={`${board.design.name} board`}
      tabindex={0}
      data-phase={board.scene.phase}
      data-revision={view.revision}
      {...touchable(board)}
      onKey={(event) => onKey(board, event)}
      onexplain={({ detail: why }: CustomEvent) => why !== board.why && board.update({ why })}
    >
      {caption && <p class="bz-caption">{caption}</p>}
      {parts.header(board)}
      {view.puzzle && <Puzzle {...view.puzzle} />}
      {view.diverged && <Diverged {...view.diverged} />}
      {board.faults.map((fault) => (
        <p class="fault" role="alert">
          {fault}
        </p>
      ))}
      <div class="body">
        <div class="main">
          <div class="field" inert={sheet !== null} ref={!board.isInNotebook && comeIntoView}>
            <Fighters board={board} />
            {board.layout.table(board)}
            {guide}
            <Status board={board} />
            <Hand board={board} />
            {board.layout.moves?.(board)}
            <HouseRules board={board} />
            <Console
              board={board}
              past={() => parts.past(board)}
              result={() => parts.result(board)}
            />
          </div>
          {sheet && <Sheets board={board} sheet={sheet} own={parts.sheets} />}
          {board.justPlayed?.shunya && ARRIVAL}
        </div>
        <div class="side">
          <Charts board={board} />
          {parts.advice(board)}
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
