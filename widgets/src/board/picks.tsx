/** The pick that you owe: whose it is, what it asks, and any cards from the discard pile. */

import { title } from "common/words";
import { CardButton } from "./cards";
import type { Controller } from "./controller";
import type { Pick } from "./types";

export function PickPanel({ board, pick }: { board: Controller; pick: Pick }) {
  const later = board.scene.picks.slice(1).map(({ name, asks }) => `${asks} (${name})`);
  const isFromHand = pick.from === "hand";
  return (
    <div class="panel pick" role="group" aria-label="The pick that you owe">
      <div class="owed" tabindex={0} role="group" aria-label={`${pick.name}: ${pick.asks}`}>
        <h3>{title(pick.asks)}</h3>
        <p>
          <b>{pick.name}:</b> {pick.does}
        </p>
        {later.length > 0 && <p class="nothing">Then {later.join(", then ")}.</p>}
      </div>
      {!isFromHand && (
        <div class="candidates" role="group" aria-label="Your discard pile">
          {board.candidates.map((index) => (
            <CardButton
              board={board}
              index={index}
              id={`discarded ${index}`}
              move={`pick ${board.card(index).name}`}
              shortcut={board.pickKey(index)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
