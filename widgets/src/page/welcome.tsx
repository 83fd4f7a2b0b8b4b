/** The first screen: what will happen, what is recorded, and who is playing. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { focusOnce, inputOf } from "common/page";
import { Problem, Root } from "common/widget";
import { WHEEL } from "../board/types";
import type { PlaytestController } from "./playtest_controller";

export const RECORDED =
  "the name that you choose, when you played, your moves and the time for each, your undos, " +
  "your notes, and your ratings and comments";

export function Welcome({ board }: { board: PlaytestController }) {
  const { test, typedName } = board;
  const join = (player: string) => board.ask("join", { player });
  const start = (event: Event) => {
    event.preventDefault();
    if (typedName.trim()) void join(typedName);
    else board.update({ error: "Type a name first. A nickname will do." });
  };
  return (
    <Root class="board welcome" aria-label="Playtest" tabindex={0}>
      <div class="letter">
        <p class="elements" aria-hidden>
          {WHEEL.map((element) => (
            <span class={element}>
              <Icon name={element} />
            </span>
          ))}
        </p>
        <h2>Thank you for playtesting</h2>
        <ol>
          <li>
            <b>Play</b> {test.designs > 1 ? "two fights" : "a fight"}, or as many more as you like.{" "}
            A guide shows you how.{test.designs > 1 && " The rules may differ from fight to fight."}
          </li>
          <li>
            <b>Rate</b> each from 1 to 5, and say what you thought.
          </li>
          <li>
            <b>Download</b> your fights as one file, and send it to whoever asked you to play.
          </li>
        </ol>
        <form onsubmit={start}>
          <label>
            Your name, or a nickname
            <input
              name="player"
              autocomplete="off"
              maxlength={test.longestName}
              value={typedName}
              ref={focusOnce}
              oninput={(event: Event) => {
                board.typedName = inputOf(event).value;
                board.update({ error: "" });
              }}
            />
          </label>
          <button class="action primary">Start</button>
        </form>
        <Problem>{board.problem}</Problem>
        {test.players.length > 0 && (
          <p class="buttons">
            {test.players.map((player) => (
              <Button key={player} class="action" data-once act={() => join(player)}>
                Carry on as {player}
              </Button>
            ))}
          </p>
        )}
        <p>
          <b>What is recorded:</b> {RECORDED}. <b>Nothing is sent anywhere.</b> The designer sees
          only the file that you hand over.
        </p>
      </div>
    </Root>
  );
}
