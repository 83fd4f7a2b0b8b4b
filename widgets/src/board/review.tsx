/** After a fight: what happened, and the win chance move by move. Python writes the words. */

import { Button } from "common/buttons";
import { COMPILING } from "./bots";
import type { Controller } from "./controller";
import type { ReviewedMove } from "./types";

const LEGEND = [
  { label: "Choices", colour: "agni", mark: "bar" },
  { label: "Dice and draws", colour: "jal", mark: "bar" },
];

const charted = new WeakMap<ReviewedMove[], object[]>();

function withOpening(moves: ReviewedMove[], first: ReviewedMove): object[] {
  const opening = { number: 0, choice: 0, luck: 0, ...first.before };
  if (!charted.has(moves)) charted.set(moves, [opening, ...moves]);
  return charted.get(moves) ?? [];
}

export function Review({ board }: { board: Controller }) {
  const { review, compiling, problem } = board.advice;
  if (!review)
    return <p role="status">{problem ?? (compiling ? COMPILING : "Weighing each move…")}</p>;
  const { summary, totals, method, sections, moves, spec } = review;
  if (!moves[0]) return <p>{summary}</p>;
  const lookBefore = (number: number) => {
    board.closeSheet();
    void board.look(board.view.log.findLastIndex((line) => line.move < number));
  };
  return [
    <div data-review role="status">
      <p class="summary">{summary}</p>
      <p>{totals}</p>
    </div>,
    board.plots.figure({
      title: "Win chance, move by move, with its 95% interval",
      legend: LEGEND,
      spec,
      datasets: { moves: withOpening(moves, moves[0]) },
    }),
    <div class="moments">
      {sections.map(({ title, moments, otherwise }) => (
        <div key={title}>
          <h4>{title}</h4>
          {moments.length === 0 && <p class="nothing">{otherwise}</p>}
          <table class="list">
            {moments.map(({ number, text }) => (
              <tr key={number}>
                <td>{text}</td>
                <td>
                  <Button act={() => lookBefore(number)}>Look</Button>
                </td>
              </tr>
            ))}
          </table>
        </div>
      ))}
    </div>,
    <p class="nothing">{method}</p>,
  ];
}
