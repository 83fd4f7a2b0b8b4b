/** What a card, an intent, a status or a rule does, shown over the log while it is pointed at. */

import { rich } from "common/icons";
import { type Child, classes } from "common/vdom";
import { midSentence } from "common/words";
import { WholeText } from "./card_text";
import type { Controller, Explanation } from "./controller";
import { gist, Lines, inspectable, Tooltip } from "./forecast";
import type { Written } from "./types";

/** The handlers of something that is explained. */
export function explained(board: Controller, name: string, explanation: Explanation): object {
  board.explanations.set(name, explanation);
  return inspectable(board, name);
}

export function Words({ of }: { of: Written }) {
  return of.does && <span class="does">{of.does}</span>;
}

function Term([title, text]: [string, string]): Child {
  return (
    <p class="term">
      <b>{title}.</b> {rich(text)}
    </p>
  );
}

export function InFull({ board, shown }: { board: Controller; shown: Explanation }) {
  const { of, kind, outcomes = [], move = "", also = [] } = shown;
  const forecast = board.scene.forecasts[move];
  const terms = board.design.text?.glossary.filter(
    ([name]) => of.mentions?.includes(name) && name !== of.name,
  );
  return [
    <h4>
      {of.name} <small>{kind}</small>
    </h4>,
    "parts" in of ? <WholeText card={of} /> : of.does && <p class="does">{of.does}</p>,
    forecast && (
      <div class="outcome">
        <b>If you {midSentence(board.scene.said[move] ?? "")}:</b>
        {forecast.lines.length ? <Lines of={forecast.lines} /> : <p>It has no effect now.</p>}
        {forecast.then && (
          <p class="gist">
            <b>If you then end the turn:</b> {gist(forecast.then)}
          </p>
        )}
      </div>
    ),
    outcomes.map(
      ([heading, lines]) =>
        lines.length > 0 && (
          <div class="outcome">
            <b>{heading}:</b>
            <Lines of={lines} />
          </div>
        ),
    ),
    [...(terms ?? []), ...also].map(Term),
  ];
}

export function Explained({ board }: { board: Controller }) {
  const { hovered, pinned } = board.inspected;
  const shown = board.explanations.get(hovered ?? pinned ?? `card ${board.selected}`);
  return (
    shown && (
      <Tooltip board={board} class={classes("explanation", !(hovered ?? pinned) && "of-chosen")}>
        <InFull board={board} shown={shown} />
      </Tooltip>
    )
  );
}
