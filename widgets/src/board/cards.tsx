/** Cards: their numbers, the hand, and the piles. */

import { Button } from "common/buttons";
import { hasIcon, Icon } from "common/icons";
import { classes } from "common/vdom";
import { title } from "common/words";
import { CostMark, FaceText } from "./card_text";
import type { Controller } from "./controller";
import { explained } from "./explanation";
import { isHeld } from "./touch";
import type { Card, Cost, Effects, PileName } from "./types";

const ROOM_FOR_LETTERS = 15;
const ROOM_FOR_TEXT = 90;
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

/** Such as "Jal Attack card: 2 damage, 1 Weak". */
export function cardKind({ element, tags, effects }: Card): string {
  const numbers = effects.map(({ amount, label }) => `${amount} ${label}`).join(", ");
  return `${[title(element), ...tags].join(" ")} card${numbers && `: ${numbers}`}`;
}

const isWorded = (card: Card) => card.does !== "" || card.tags.length > 0;

export function cardClasses(card: Card): string {
  return classes(
    "card",
    card.element,
    isWorded(card) && "worded",
    card.does.length > ROOM_FOR_TEXT && "wordy",
    card.isUnplayable && "unplayable",
  );
}

export function CardFace({ card, cost = card.cost }: { card: Card; cost?: Cost[] }) {
  const { effects, tags } = card;
  if (isWorded(card))
    return [
      <span class="suit titled">
        <Icon name={card.element} label={title(card.element)} />
        <span style={`--letters: ${card.name.length}`}>{card.name}</span>
      </span>,
      <span class="face">
        {cost.length + effects.length + tags.length > 0 && (
          <span class="marks">
            <CostMark cost={cost} />
            {effects.length > 0 && <Numbers of={effects} />}
            {tags.length > 0 && <span class="kinds">{tags.join(" · ")}</span>}
          </span>
        )}{" "}
        <FaceText card={card} />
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

interface CardButtonProps {
  board: Controller;
  index: number;
  /** Unique on the board. */
  id: string;
  /** The move that a click makes. Without one, a click chooses the card at `place`. */
  move?: string;
  place?: number;
  shortcut?: string;
  key?: string;
}

/** Why a card in the hand cannot be chosen for placing. */
function whyNotPlaced(board: Controller, card: Card, place: number): string {
  const isPlacing = board.scene.phase === "place" && !board.past;
  if (!isPlacing) return board.refusal(...board.placings("1", card));
  return board.scene.handPrices[place]?.refusal ?? "";
}

/** A click on one that is refused keeps its explanation open. */
export function CardButton({ board, index, id, move, place, shortcut, key }: CardButtonProps) {
  const card = board.card(index);
  const price = board.scene.handPrices[place ?? -1];
  const chosen = place === board.selected;
  const target = board.target("card", card.name);
  const refusal =
    target?.refusal ?? (move ? board.refusal(move) : whyNotPlaced(board, card, place ?? -1));
  const choose = () =>
    target ? board.pick("card", card.name) : board.select(chosen ? null : (place ?? null));
  const about = { of: card, kind: cardKind(card), move: move ?? "" };
  const isExplained = isWorded(card) || move;
  const isPick = move?.startsWith("pick ");
  return (
    <Button
      key={key ?? id}
      class={classes(
        cardClasses(card),
        (move || target) && !refusal && "open",
        !move && !target && price?.refusal && board.scene.phase === "place" && "barred",
        board.scene.picks.length > 0 && refusal && "passed-over",
      )}
      data-card={price && card.name}
      data-pick={isPick && !refusal && card.name}
      data-once={Boolean(move || target?.move)}
      aria-pressed={move ? null : chosen}
      shortcut={shortcut}
      refusal={refusal}
      act={() => (move ? board.play(move) : choose())}
      onpointerup={() => refusal && isExplained && !isHeld() && board.pin(id)}
      {...(isExplained && explained(board, id, about))}
    >
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
      <CardFace card={card} cost={price?.cost} />
    </Button>
  );
}

export function Hand({ board }: { board: Controller }) {
  const { hand, piles, picks } = board.scene;
  const isPicking = picks[0]?.from === "hand";
  const verb = isPicking ? "pick" : board.using && `${board.using.rule.move} with`;
  return (
    <div class="hand-row">
      <div class="hand" role="group" aria-label="Your hand">
        {hand.map((index, place) => {
          const copy = hand.slice(0, place).filter((other) => other === index).length;
          return (
            <CardButton
              key={`${index}.${copy}`}
              board={board}
              index={index}
              place={place}
              id={`card ${place}`}
              move={verb ? `${verb} ${board.card(index).name}` : undefined}
              shortcut={isPicking && copy === 0 ? board.pickKey(index) : undefined}
            />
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
