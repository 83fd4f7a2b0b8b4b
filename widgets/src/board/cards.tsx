/** Cards: their numbers, the hand, and the piles. */

import { Button } from "common/buttons";
import { hasIcon, Icon } from "common/icons";
import { classes } from "common/vdom";
import { title } from "common/words";
import type { Controller } from "./controller";
import type { Card, Effects, PileName } from "./types";

const ROOM_FOR_LETTERS = 15;
export const PILES: PileName[] = ["draw", "discard", "exhausted"];

export function Numbers({ of }: { of: Effects }) {
  return (
    <span class="numbers">
      {of.map(({ name, label, amount }) => (
        <span key={name} class={`effect ${name}`} title={label}>
          {hasIcon(name) ? [<Icon name={name} label={label} />, amount] : `${amount} ${label}`}
        </span>
      ))}
    </span>
  );
}

export function CardName({ card }: { card: Card }) {
  return (
    <span class={`card-name ${card.element}`} title={card.name}>
      <Icon name={card.element} label={title(card.element)} />
      <span class={card.name.length > ROOM_FOR_LETTERS ? "long" : ""}>{card.name}</span>
    </span>
  );
}

export function CardFace({ card }: { card: Card }) {
  return [
    <span class="suit">
      <Icon name={card.element} />
      {card.element}
    </span>,
    <span class="name" title={card.name}>
      {card.name}
    </span>,
    <Numbers of={card.effects} />,
  ];
}

export function Hand({ board }: { board: Controller }) {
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
          <Button class="pile" data-pile={pile} act={() => board.open(pile)}>
            {title(pile)} <b>{piles[pile].length}</b>
          </Button>
        ))}
      </div>
    </div>
  );
}
