/** Cards: their numbers, the hand, and the piles. */

import { Icon } from "../common/icons";
import { type Child, classes, h } from "../common/vdom";
import { title } from "../common/words";
import type { Controller } from "./controller";
import { Button } from "./buttons";
import type { Card, Effects, PileName } from "./types";

const EFFECTS = { damage: "damage", block: "Block", weak: "Weak", draw: "draw" } as const;
const ROOM_FOR_LETTERS = 15;
export const PILES: PileName[] = ["draw", "discard", "exhausted"];

/** Each effect that is there. Given `card`, one that it lists shows even when it comes to 0. */
export function Numbers({ of, card }: { of: Effects; card?: Card }): Child {
  const kinds = Object.keys(EFFECTS) as (keyof typeof EFFECTS)[];
  return (
    <span class="numbers">
      {kinds.map(
        (kind) =>
          Boolean(of[kind] || card?.[kind]) && (
            <span class={`effect ${kind}`} title={EFFECTS[kind]}>
              <Icon name={kind} label={EFFECTS[kind]} />
              {of[kind] ?? card?.[kind]}
            </span>
          ),
      )}
    </span>
  );
}

export function CardName({ card }: { card: Card }): Child {
  return (
    <span class={`card-name ${card.element}`} title={card.name}>
      <Icon name={card.element} label={title(card.element)} />
      <span class={card.name.length > ROOM_FOR_LETTERS ? "long" : ""}>{card.name}</span>
    </span>
  );
}

export function CardFace({ card }: { card: Card }): Child {
  return [
    <span class="suit">
      <Icon name={card.element} />
      {card.element}
    </span>,
    <span class="name" title={card.name}>
      {card.name}
    </span>,
    <Numbers of={card} />,
  ];
}

export function Hand({ board }: { board: Controller }): Child {
  const { hand, piles } = board.scene;
  const copy = (place: number) => hand.slice(0, place).filter((c) => c === hand[place]).length;
  return (
    <div class="hand-row">
      <div class="hand" role="group" aria-label="Your hand">
        {hand.map((index, place) => {
          const card = board.card(index);
          const chosen = place === board.selected;
          return (
            <Button
              key={`${index}.${copy(place)}`}
              board={board}
              class={classes("card", card.element)}
              data-card={card.name}
              aria-pressed={chosen}
              refusal={
                board.scene.phase === "place" && !board.past
                  ? ""
                  : board.refusal(`place ${card.name} 1`)
              }
              act={() => board.select(chosen ? null : place)}
            >
              <CardFace card={card} />
            </Button>
          );
        })}
        {hand.length === 0 && <p class="nothing">Your hand is empty.</p>}
      </div>
      <div class="piles" role="group" aria-label="Piles">
        {PILES.map((pile) => (
          <Button board={board} class="pile" data-pile={pile} act={() => void board.open(pile)}>
            {title(pile)} <b>{piles[pile].length}</b>
          </Button>
        ))}
      </div>
    </div>
  );
}
