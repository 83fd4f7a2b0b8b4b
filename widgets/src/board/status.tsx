/** One line that says what is wrong, or else what to do next. */

import { Button } from "common/buttons";
import { rich } from "common/icons";
import { Problem } from "common/widget";
import { COMPILING } from "./bots";
import type { Controller } from "./controller";
import type { SavedFight } from "./types";

function guidance(board: Controller): string {
  const { aim, scene, past, view } = board;
  if (past) return view.log[past.index]?.text ?? "";
  if (board.advice.playing) return board.advice.compiling ? COMPILING : "The bot is playing.";
  if (board.using) {
    const { rule, shortcut = "its button" } = board.using;
    return `Click the card for ${rule.name}, or choose it with ← → and press ${shortcut} again.`;
  }
  if (aim) return aim.prompts[aim.picked.length] ?? "";
  if (scene.outcome)
    return `Choose a line of the log to see that moment${board.orBranch && ", or to branch"}.`;
  if (scene.phase !== "place") return "Spend what you can, or end the turn.";
  return Object.keys(scene.previews).length
    ? "Choose a card, then a slot. Roll when you are ready."
    : "Roll when you are ready.";
}

function left({ name, differences, turn, seed, moves }: NonNullable<SavedFight["fight"]>): string {
  const design = differences ? `${name} with ${differences}` : name;
  return `You left ${moves ? `a fight on turn ${turn}` : "a note on a fight"}: seed ${seed} of ${design}.`;
}

export function Status({ board }: { board: Controller }) {
  const { trouble, view, why } = board;
  const problem = trouble || board.error || view.problem || board.advice.problem;
  const quiet = !board.aim && !board.using && !board.past;
  const warning = quiet && (view.notice || board.layout.warning?.(board));
  const offer = quiet && !why && view.resume;
  return (
    <div class="status">
      <Problem>{problem && rich(problem)}</Problem>
      {offer && offer.fight ? (
        <p class="resume">
          <span title={left(offer.fight)}>{left(offer.fight)}</span>
          <Button class="action primary" act={() => board.ask("reopen", { file: offer.file })}>
            Resume
          </Button>
        </p>
      ) : (
        !problem && (
          <p class={why ? "why" : warning ? "warning" : "guide"} role="status">
            {rich(why || warning || guidance(board))}
            {!why && !warning && <span class="way-in"> Click the board to use its keys.</span>}
          </p>
        )
      )}
    </div>
  );
}
