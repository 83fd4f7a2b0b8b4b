/** After a fight: the win chance move by move, with luck and choices apart. */

import { type Child, h } from "../common/vdom";
import { percent, points } from "../common/words";
import { COMPILING } from "./coach";
import type { Controller } from "./controller";
import { Button } from "./controls";
import type { Verdict } from "./types";

const LISTED = 4;
const NOTABLE_LUCK = 0.05;
const LEGEND = [
  { label: "Your choice", colour: "agni", mark: "bar" },
  { label: "Dice and draws", colour: "jal", mark: "bar" },
];

const charted = new WeakMap<Verdict[], object[]>();

function withOpening(moves: Verdict[], first: Verdict): object[] {
  const opening = { number: 0, move: "the opening deal", choice: 0, luck: 0, ...first.before };
  if (!charted.has(moves)) charted.set(moves, [opening, ...moves]);
  return charted.get(moves) ?? [];
}

interface MomentsProps {
  board: Controller;
  moves: Verdict[];
  size: (verdict: Verdict) => number;
  say: (verdict: Verdict) => string;
}

function Moments({ board, moves, size, say }: MomentsProps): Child {
  const lookBefore = ({ number }: Verdict) => {
    board.update({ sheet: null });
    void board.look(board.view.log.findLastIndex((line) => line.move < number));
  };
  return (
    <table class="list">
      {moves
        .toSorted((one, other) => size(other) - size(one))
        .slice(0, LISTED)
        .map((verdict) => (
          <tr>
            <td>
              Turn {verdict.turn}, <b>{verdict.move}</b>: {say(verdict)}
            </td>
            <td>
              <Button board={board} class="tool" act={() => lookBefore(verdict)}>
                Look
              </Button>
            </td>
          </tr>
        ))}
    </table>
  );
}

export function Review({ board }: { board: Controller }): Child {
  const { review, compiling, problem } = board.advice;
  if (!review)
    return <p role="status">{problem ?? (compiling ? COMPILING : "Weighing each move…")}</p>;
  const { moves, spec } = review;
  const [first, last] = [moves[0], moves.at(-1)];
  if (!first || !last) return <p>No move has been made.</p>;
  const total = (part: "choice" | "luck") =>
    points(moves.reduce((sum, move) => sum + move[part], 0));
  const lucky = moves.filter(({ luck }) => Math.abs(luck) >= NOTABLE_LUCK);
  const costly = moves.filter((verdict) => verdict.best);
  return [
    <p class="tagline" data-review>
      You began at {percent(first.before.value)} and ended at {percent(last.value)}. Dice and draws
      made {total("luck")} points of that, and your choices {total("choice")}.
    </p>,
    board.plots.figure({
      title: "Win chance, move by move",
      legend: LEGEND,
      spec,
      datasets: { moves: withOpening(moves, first) },
    }),
    <p class="nothing">
      A win chance is the greedy bot's from that position, with its 95% interval. A choice is
      measured against the move greedy would have made, and counts as 0 if it can't be told from
      noise.
    </p>,
    <div class="columns">
      <div>
        <h4>Where a better move was there</h4>
        {costly.length === 0 && <p class="nothing">No move was measurably worse than another.</p>}
        <Moments
          board={board}
          moves={costly}
          size={({ cost }) => cost}
          say={({ best, cost }) => `${best} was worth ${points(cost)}`}
        />
      </div>
      <div>
        <h4>The largest swings of luck</h4>
        {lucky.length === 0 && <p class="nothing">No roll or draw made much difference.</p>}
        <Moments
          board={board}
          moves={lucky}
          size={({ luck }) => Math.abs(luck)}
          say={({ luck }) => points(luck)}
        />
      </div>
    </div>,
  ];
}
