/** The strip above the hand: every problem and warning, or else what to do next, and any offer. */

import { Button } from "common/buttons";
import { rich } from "common/icons";
import { Problem } from "common/widget";
import { COMPILING } from "./bots";
import type { Controller } from "./controller";
import { isTouchScreen } from "./touch";
import type { SavedFight } from "./types";

/** What the board is waiting for, or showing, when that is not just the next move. */
function prompt(board: Controller): string {
  const { aim, past, view } = board;
  if (past) return view.log[past.index]?.text ?? "";
  if (board.advice.playing) return board.advice.compiling ? COMPILING : "The bot is playing.";
  const orKey = isTouchScreen() ? "" : ", or press its number";
  if (board.using) {
    const { rule, shortcut = "its button" } = board.using;
    if (isTouchScreen()) return `Choose the card for ${rule.name}.`;
    return `Click the card for ${rule.name}, or choose it with ← → and press ${shortcut} again.`;
  }
  const [pick] = board.scene.picks;
  if (pick) {
    const where = pick.from === "hand" ? "in your hand" : "below";
    return `${pick.name}: ${pick.asks}. Choose a card ${where}${orKey}.`;
  }
  if (board.slotForOption) return `Choose an option below${orKey}.`;
  const barred = board.scene.handPrices[board.selected ?? -1]?.refusal;
  if (barred) return barred;
  return aim?.prompts[aim.picked.length] ?? "";
}

function nextStep({ scene, orBranch }: Controller): string {
  if (scene.outcome)
    return `Choose a line of the log to see that moment${orBranch && ", or to branch"}.`;
  if (scene.phase !== "place") return "Spend what you can, or end the turn.";
  return Object.keys(scene.previews).length
    ? "Choose a card, then a slot. Roll when you are ready."
    : "Roll when you are ready.";
}

function Resume({ board, saved: { file, fight } }: { board: Controller; saved: SavedFight }) {
  if (!fight) return null;
  const { name, differences, turn, seed, moves } = fight;
  const design = differences ? `${name} (${differences})` : name;
  const left = `You left ${moves ? `a fight on turn ${turn}` : "a note on a fight"}: seed ${seed} of ${design}.`;
  return (
    <p class="resume">
      <span title={left}>{left}</span>
      <Button class="action primary" act={() => board.ask("reopen", { file })}>
        Resume
      </Button>
    </p>
  );
}

export function Status({ board }: { board: Controller }) {
  const { problem, view, why } = board;
  const warning = board.past ? "" : [board.layout.warning?.(board), view.notice].join(" ").trim();
  const advice = why || prompt(board) || (!problem && !warning && nextStep(board));
  return (
    <div class="status">
      <div class="messages">
        <Problem>{problem && rich(problem)}</Problem>
        <p role="status">
          <span class="warning">{rich(warning)}</span>{" "}
          <span class={why ? "why" : "guide"}>{advice && rich(advice)}</span>{" "}
          <span class="way-in">Click the board to use its keys.</span>
        </p>
      </div>
      {view.resume && <Resume board={board} saved={view.resume} />}
    </div>
  );
}
