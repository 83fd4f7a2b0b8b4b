/** A card with a choice: each option's preview in a slot, and the panel that chooses one. */

import { Button } from "common/buttons";
import { hideOverflow } from "common/page";
import { Key, MoveButton, Tags } from "./buttons";
import { OptionMark } from "./card_text";
import { cardKind, Numbers } from "./cards";
import type { Controller } from "./controller";
import { explained } from "./explanation";
import type { Card, Passage, Preview, Tag } from "./types";

const ON_PLACING = "When it is placed";

function isShared({ tag }: Tag, all: Preview[]): boolean {
  return all.every(({ later }) => later.some((each) => each.tag === tag));
}

/** The tags that tell an option from the others. */
function ownTags({ later }: Preview, all: Preview[]): Tag[] {
  return later.filter((tag) => !isShared(tag, all));
}

/** The tags that hold whichever option is chosen. */
export function sharedTags(all: Preview[]): Tag[] {
  const { now = [], later = [] } = all[0] ?? {};
  return [...now, ...later.filter((tag) => isShared(tag, all))];
}

/** The placing, which is the same for all, and each option's first outcome. Its button has the rest. */
export function outcomesOf(previews: Preview[]): Passage[] {
  const placing = previews[0]?.outcomes.filter(([heading]) => heading === ON_PLACING) ?? [];
  const options = previews.flatMap(({ outcomes }, at) =>
    outcomes
      .filter(([heading]) => heading !== ON_PLACING)
      .slice(0, 1)
      .map(([heading, lines]): Passage => [`Option ${at + 1}. ${heading}`, lines]),
  );
  return [...placing, ...options];
}

/** A line for each option, in a slot that the card could go in. */
export function OptionLines({ previews }: { previews: Preview[] }) {
  return (
    <span class="option-lines">
      {previews.map((preview, at) => {
        const tags = ownTags(preview, previews);
        return (
          <span>
            <OptionMark option={at + 1} />
            {preview.plain.length > 0 && <Numbers of={preview.plain} />}
            <Tags lines={tags.slice(0, 1)} />
            {preview.plain.length + tags.length === 0 && <span class="nothing">no change</span>}
          </span>
        );
      })}
    </span>
  );
}

export function OptionsPanel({
  board,
  card,
  slot,
}: {
  board: Controller;
  card: Card;
  slot: string;
}) {
  const previews = board.previews(slot);
  return (
    <div class="panel choose" role="group" aria-label={`Options of ${card.name}`}>
      <div class="lead">
        <h3>
          {card.name} in slot {slot}: choose one
        </h3>
        <span class="tags" ref={hideOverflow}>
          <Tags lines={sharedTags(previews)} />
        </span>
        <Button act={() => board.dismiss()}>
          <Key is="Esc" /> Back
        </Button>
      </div>
      <div class="offers">
        {board.placings(slot).map((move, at) => {
          const preview = previews[at];
          const { plain = [], outcomes } = preview ?? {};
          const kind = `${cardKind(card)}, option ${at + 1}`;
          return (
            <MoveButton
              board={board}
              move={move}
              class="offer-of-option"
              shortcut={String(at + 1)}
              {...explained(board, `option ${at + 1}`, { of: card, kind, outcomes })}
            >
              <span class="does">
                <OptionMark option={at + 1} /> {card.options[at]}
              </span>
              <Numbers of={plain} />
              <span class="tags" ref={hideOverflow}>
                <Tags lines={preview ? ownTags(preview, previews) : []} />
              </span>
            </MoveButton>
          );
        })}
      </div>
    </div>
  );
}
