/** Cards: their numbers, the hand, and the piles. */

import { Button } from "common/buttons";
import { hasIcon, Icon } from "common/icons";
import { classes } from "common/vdom";
import { title } from "common/words";
import type { Controller } from "./controller";
import { explained, Words } from "./explanation";
import type { Card, Effects, PileName } from "./types";

const ROOM_FOR_LETTERS = 15;
const ROOM_IN_TITLE = 10;
export const PILES: PileName[] = ["draw", "discard", "exhausted"];

export function Numbers({ of }: { of: Effects }) {
  return (
    <span class="numbers">
      {of.map(({ name, label, amount, most }) => {
        const figure = most === undefined ? amount : `${amount}–${most}`;
        return (
          <span key={name} class={`effect ${name}`} title={label}>
            {hasIcon(name) ? [<Icon name={name} label={label} />, figure] : `${figure} ${label}`}
          </span>
        );
      })}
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

/** Such as "Jal card: 2 damage, 1 Weak". */
export function cardKind({ element, effects }: Card): string {
  const numbers = effects.map(({ amount, label }) => `${amount} ${label}`).join(", ");
  return `${title(element)} card${numbers && `: ${numbers}`}`;
}

export function CardFace({ card }: { card: Card }) {
  if (card.does)
    return [
      <span class="suit titled">
        <Icon name={card.element} label={title(card.element)} />
        <span class={card.name.length > ROOM_IN_TITLE ? "long" : ""}>{card.name}</span>
      </span>,
      <span class="face">
        {card.effects.length > 0 && <Numbers of={card.effects} />} <Words of={card} />
      </span>,
    ];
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
          const use = board.using && `${board.using.rule.move} with ${card.name}`;
          const isPlacing = board.scene.phase === "place" && !board.past;
          const refusal = use || !isPlacing ? board.refusal(use || `place ${card.name} 1`) : "";
          const about = { of: card, kind: cardKind(card), move: use ?? "" };
          return (
            <Button
              key={`${index}.${copy(place)}`}
              class={classes(
                "card",
                card.element,
                card.does && "worded",
                use && !refusal && "open",
              )}
              data-card={card.name}
              data-once={Boolean(use)}
              aria-pressed={chosen}
              refusal={refusal}
              act={() => (use ? board.play(use) : board.select(chosen ? null : place))}
              {...((card.does || use) && explained(board, `card ${place}`, about))}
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
