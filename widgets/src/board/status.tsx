/** One line that says what is wrong, or else what to do next. */

import { rich } from "../common/icons";
import { type Child, h } from "../common/vdom";
import { COMPILING } from "./coach";
import type { Controller } from "./controller";
import { Button } from "./controls";

function guidance(board: Controller): string {
  const { aim, scene, past, view } = board;
  if (past) return view.log[past.index]?.text ?? "";
  if (board.advice.playing) return board.advice.compiling ? COMPILING : "The bot is playing.";
  if (aim) return aim.prompts[aim.picked.length] ?? "";
  if (scene.outcome) return "Choose any line of the log to see that moment, and to branch from it.";
  if (scene.phase !== "place") return "Spend what you can, or end the turn.";
  return Object.keys(scene.previews).length
    ? "Choose a card to preview it in every slot, then choose a slot. Roll when you are ready."
    : "Roll when you are ready.";
}

export function Status({ board }: { board: Controller }): Child {
  const { link, view, why } = board;
  const trouble = link.trouble && `${link.trouble} Download still keeps this fight.`;
  const problem = trouble || board.error || view.problem || board.advice.problem;
  const quiet = !board.aim && !board.past;
  const warning = quiet && board.layout.warning?.(board);
  const offer = quiet && !why && view.resume;
  return (
    <div class="status">
      <p class="problem" role="alert">
        {problem && rich(problem)}
      </p>
      {offer && offer.fight ? (
        <p class="resume">
          You left a fight of {offer.fight.name} on turn {offer.fight.turn} (seed {offer.fight.seed}
          ).
          <Button
            board={board}
            class="action primary"
            act={() => void board.ask("reopen", { file: offer.file })}
          >
            Resume
          </Button>
        </p>
      ) : (
        !problem && (
          <p class={why ? "why" : warning ? "warning" : "guide"} role="status">
            {rich(why || warning || guidance(board))}
          </p>
        )
      )}
    </div>
  );
}
