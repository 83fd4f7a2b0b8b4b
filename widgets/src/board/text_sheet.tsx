/** All the text that is on the board, in full, for anyone who cannot point at it. */

import type { Controller } from "./controller";
import { InFull } from "./explanation";

export function TextSheet({ board }: { board: Controller }) {
  const distinct = new Map(
    [...board.explanations.values()].map((each) => [JSON.stringify(each), each]),
  );
  return (
    <div class="all-text">
      {[...distinct.values()].map((shown) => (
        <section class="explanation">
          <InFull board={board} shown={shown} />
        </section>
      ))}
    </div>
  );
}
