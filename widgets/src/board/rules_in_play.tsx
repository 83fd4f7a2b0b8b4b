/** What text adds to a fight: statuses, traits, waiting sentences, house rules and new moves. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { type Child, classes } from "common/vdom";
import { title } from "common/words";
import { Key } from "./buttons";
import type { Controller, Explanation } from "./controller";
import { explained, Words } from "./explanation";
import { SPARE_KEYS } from "./keys";
import type { Fighter, HouseRule, Written } from "./types";

const ROOM_FOR_TEXTS = 5;

interface ChipProps extends Explanation {
  board: Controller;
  /** Unique on the board. */
  id: string;
  class: string;
  children?: Child;
}

/** A click keeps its explanation open, since a touch screen has no hover. */
function Chip({ board, id, class: look, children, ...explanation }: ChipProps) {
  const isPinned = board.inspected.pinned === id;
  return (
    <button
      key={id}
      class={`chip ${look}`}
      data-chip={id}
      aria-description={`${explanation.kind}. ${explanation.of.does}`}
      aria-pressed={isPinned}
      {...explained(board, id, explanation)}
      onclick={() => board.pin(id)}
    >
      {children}
    </button>
  );
}

export function Statuses({
  board,
  who,
  whose,
}: {
  board: Controller;
  who: Fighter;
  whose: string;
}) {
  return who.statuses.map(([name, amount]) => {
    const status = board.design.text?.statuses.find((each) => each.name === name);
    if (!status) return null;
    const kind = `${whose} status, now ${amount}${status.fixed ? ", fixed" : ""}`;
    return (
      <Chip board={board} id={`${whose} ${name}`} class="borne" of={status} kind={kind}>
        <span>{name}</span> <b>{amount}</b>
      </Chip>
    );
  });
}

export function Lasting({ board, who, whose }: { board: Controller; who: Fighter; whose: string }) {
  return who.lasting.map((of, place) => (
    <Chip
      board={board}
      id={`${whose} lasting ${place + 1}`}
      class="lasts"
      of={of}
      kind={[of.amount, of.time.endsWith("turns") ? `${of.time}, with this one` : of.time]
        .filter(Boolean)
        .join(", ")}
    >
      <span>{/^[+-]/.test(of.amount) ? of.amount : `${of.name} ${of.amount}`}</span>{" "}
      <b>{of.time}</b>
    </Chip>
  ));
}

function SoFar({ board }: { board: Controller }) {
  const does = board.scene.soFar.map(([name, count]) => `${title(name)}: ${count}.`).join(" ");
  const of = { name: "So far", does };
  return (
    <Chip board={board} id="so far" class="rule so-far" of={of} kind="what text counts">
      <span class="label">
        <b>{of.name}</b> <Words of={of} />
      </span>
    </Chip>
  );
}

export function Waiting({ board }: { board: Controller }) {
  return board.scene.waiting.map((of, place) => (
    <Chip
      board={board}
      id={`waiting ${place + 1}`}
      class="waiting"
      of={of}
      kind="waits for next turn"
    >
      <Icon name="redo" label="Next turn:" /> <span>{of.name}</span>
    </Chip>
  ));
}

function RuleChip({ board, of, kind }: { board: Controller; of: Written; kind: string }) {
  const isSpent = board.scene.used.includes(of.name);
  return (
    <Chip
      board={board}
      id={`${kind} ${of.name}`}
      class={classes("rule", isSpent && "spent")}
      of={of}
      kind={isSpent ? `${kind}, spent` : kind}
    >
      <span class="label">
        <b>{of.name}</b> {isSpent && <span class="unseen">spent</span>}
        {kind !== "trait" && <Words of={of} />}
      </span>
    </Chip>
  );
}

export function Traits({ board }: { board: Controller }) {
  return (
    <span class="strip traits">
      {board.design.text?.traits.map((of) => (
        <RuleChip board={board} of={of} kind="trait" />
      ))}
    </span>
  );
}

/** One that takes a card uses the chosen card, or else asks for one. */
function UseButton({
  board,
  rule,
  shortcut,
}: {
  board: Controller;
  rule: HouseRule;
  shortcut?: string;
}) {
  const withCard = (name: string) => `${rule.move} with ${name}`;
  const card = board.selectedCard?.name;
  const moveWithCard = card === undefined ? null : withCard(card);
  const move = rule.takesCard ? moveWithCard : rule.move;
  const ways = board.scene.hand.map((index) => withCard(board.card(index).name));
  const isChoosing = !["place", "rolled"].includes(board.scene.phase);
  const isAsking = board.using?.rule === rule;
  const refusalOfAnyCard = ways.length
    ? board.refusal(...ways)
    : `Can't use ${rule.name}: your hand is empty.`;
  const isSpent = board.scene.used.includes(rule.name);
  const kind = isSpent ? "house rule, spent" : "house rule";
  return (
    <Button
      key={rule.name}
      class={classes("action use", isSpent && "spent")}
      data-once
      data-use={rule.name}
      data-move={move}
      aria-pressed={rule.takesCard ? isAsking : null}
      shortcut={isChoosing ? undefined : shortcut}
      refusal={move ? board.refusal(move) : refusalOfAnyCard}
      act={() =>
        move ? board.play(move) : board.update({ using: isAsking ? null : { rule, shortcut } })
      }
      {...explained(board, `house rule ${rule.name}`, { of: rule, kind, move: move ?? "" })}
    >
      {shortcut && <Key is={shortcut} />}
      <span class="label">
        <b>{rule.name}</b>{" "}
        <Words of={{ ...rule, does: /you may (.*?(\.|$))/i.exec(rule.does)?.[1] ?? rule.does }} />
      </span>
    </Button>
  );
}

export function HouseRules({ board }: { board: Controller }) {
  const rules = board.design.text?.houseRules ?? [];
  const hasCounts = board.scene.soFar.length > 0;
  return (
    (rules.length > 0 || hasCounts) && (
      <div
        class={classes("house-rules strip", rules.length > ROOM_FOR_TEXTS && "many")}
        role="group"
        aria-label="House rules"
      >
        {rules
          .filter((rule) => rule.move)
          .map((rule, place) => (
            <UseButton board={board} rule={rule} shortcut={SPARE_KEYS[place]} />
          ))}
        {rules.map((of) => !of.move && <RuleChip board={board} of={of} kind="house rule" />)}
        {hasCounts && <SoFar board={board} />}
      </div>
    )
  );
}
