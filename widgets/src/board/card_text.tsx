/** A card's cost, tags and text, with each part of the text where it belongs. */

import { hasIcon, Icon } from "common/icons";
import { counted } from "common/words";
import type { Card, Cost, SlotNote } from "./types";

const WHILE_WAITING = "While waiting";

/** A price that text has changed is shown after the listed one, as in "2→1". */
export function Amount({ amount, listed }: { amount: number; listed: number }) {
  return [
    amount !== listed && (
      <span class="listed" title="The listed price" aria-hidden>
        {listed}→
      </span>
    ),
    amount,
  ];
}

function CostPart({ amount, listed, of }: Cost) {
  const figure = <Amount amount={amount} listed={listed} />;
  const icon = of.toLowerCase();
  if (of === "discard" || of === "exhaust") return <span>{`${of} ${amount}`}</span>;
  return (
    <span>{hasIcon(icon) ? [figure, <Icon name={icon} label={of} />] : [figure, ` ${of}`]}</span>
  );
}

export function CostMark({ cost }: { cost: Cost[] }) {
  return (
    cost.length > 0 && (
      <span class="cost" data-cost>
        <span class="unseen">costs </span>
        {cost.map(CostPart)}
      </span>
    )
  );
}

function Waiting({ card: { parts } }: { card: Card }) {
  return parts.waiting && [<i>{WHILE_WAITING}:</i>, " ", parts.waiting];
}

/** On a card's face, whose cost is a mark. */
export function FaceText({ card }: { card: Card }) {
  const { resolving, inHand } = card.parts;
  return (
    <span class="does">
      {[inHand, resolving].join(" ").trim()} <Waiting card={card} />
    </span>
  );
}

export function OptionMark({ option }: { option: number }) {
  return (
    <b class="option-mark">
      <span class="unseen">Option </span>
      {option}
    </b>
  );
}

/** In a slot, where the cost is paid and the option chosen. */
export function SlotText({ card, option }: { card: Card; option: number | null }) {
  const { resolving, waiting } = card.parts;
  return (
    (resolving || waiting) && (
      <span class="does" data-option={option}>
        {option ? [<OptionMark option={option} />, " ", card.options[option - 1]] : resolving}{" "}
        <Waiting card={card} />
      </span>
    )
  );
}

export function Waited({ note: { waited } }: { note: SlotNote }) {
  return (
    waited !== null && (
      <span class="tag" data-waited={waited}>
        waited {counted(waited, "turn")}
      </span>
    )
  );
}

export function WholeText({ card }: { card: Card }) {
  const { cost, resolving, inHand, waiting } = card.parts;
  return [
    [cost, resolving, inHand].map((part) => part && <p class="does">{part}</p>),
    waiting && (
      <p class="does">
        <Waiting card={card} />
      </p>
    ),
  ];
}
