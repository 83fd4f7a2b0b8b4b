/** Hints, and a bot that takes over. */

import { Button } from "common/buttons";
import { inputOf } from "common/page";
import type { Controller } from "./controller";

export const COMPILING =
  "Loading the bots. The first time, they compile; you can play on meanwhile.";

const BOTS = ["expert", "learner", "casual", "greedy", "random"];

export function BotBar({ board }: { board: Controller }) {
  const { hinting, playing } = board.advice;
  const refusal = board.refusal(...Object.keys(board.view.scene.refusals));
  const takeOver = (finish: boolean) => () => board.askAsSeen("bot", { name: board.bot, finish });
  return (
    <div class="bot-bar" role="group" aria-label="Bots">
      <Button
        shortcut="H"
        aria-pressed={hinting}
        act={() => board.ask("hints", { wanted: !hinting })}
      >
        Hints
      </Button>
      <select
        aria-label="Bot"
        value={board.bot}
        onchange={(event: Event) => board.update({ bot: inputOf(event).value })}
      >
        {BOTS.map((bot) => (
          <option>{bot}</option>
        ))}
      </select>
      <Button refusal={refusal} act={takeOver(false)}>
        1 move
      </Button>
      <Button
        refusal={playing ? "" : refusal}
        act={playing ? () => board.ask("stop") : takeOver(true)}
      >
        {playing ? "Stop" : "To the end"}
      </Button>
    </div>
  );
}

function headingOfHints({ past, advice }: Controller): string | undefined {
  if (past) return "Branch from here to get hints for this moment.";
  if (advice.hints) return advice.hintsHeading;
  return advice.compiling ? COMPILING : "Thinking…";
}

export function Hints({ board }: { board: Controller }) {
  const hints = board.past ? null : board.advice.hints;
  return (
    <div class="hints" role="group" aria-label="Hints" tabindex={0}>
      <p class="nothing">{headingOfHints(board)}</p>
      {hints?.map(({ move, chance, said: [words, percent, interval] }) => (
        <Button
          key={move}
          class=""
          data-once
          data-move={move}
          refusal={board.refusal(move)}
          style={`--chance:${100 * chance}%`}
          act={() => board.play(move)}
        >
          <span>{words}</span> <b>{percent}</b> <small>{interval}</small>
        </Button>
      ))}
    </div>
  );
}
