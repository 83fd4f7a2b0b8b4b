/** Four Braziers: the braziers on their wheel, energy, and the choices of Jal and Vayu. */

import { Icon, Shape, rich } from "common/icons";
import { hideOverflow } from "common/page";
import { classes } from "common/vdom";
import { title } from "common/words";
import { type Aim, firstSlot } from "../aim";
import { AimButton, Key, MoveButton, Price, Tags, TargetButton } from "../buttons";
import { Amount, SlotText, Waited } from "../card_text";
import { CardName, cardKind, Numbers } from "../cards";
import type { Controller, Explanation, Layout } from "../controller";
import { Counter } from "../fighters";
import { OptionLines, outcomesOf, sharedTags } from "../options";
import {
  type Card,
  type Effects,
  type Preview,
  type SlotNote,
  type Tag,
  WHEEL,
  type Well,
} from "../types";

interface Prospect extends Preview {
  pairing: string;
  multiplier: string;
  /** The dice make it STRONG, and `plain` counts that. */
  isStrong: boolean;
  strong: Effects;
  /** What else it does only if it is STRONG. */
  strongAlso: Tag[];
}

interface Brazier {
  card: number | null;
  prospect: Prospect | null;
  charged: boolean;
  held: boolean;
  doused: boolean;
  douseNext: boolean;
  named: boolean;
  verb: string;
}

interface Table {
  energy: number;
  reserve: number;
  standingBlock: number;
  escalation: number;
  costs: Record<"roll" | "reroll" | "draw" | "clear", number>;
  /** Before any text changes them. */
  listedCosts: Table["costs"];
  braziers: Brazier[];
}

type Board = Controller<Table, Prospect>;

export const PROMPTS: Record<string, Aim> = {
  redirect: {
    before: "move",
    kind: "slot",
    prompts: [
      "Redirect: choose the brazier whose Charge moves, or an option below.",
      "Now choose where the Charge goes.",
    ],
    picked: [],
  },
  displace: {
    before: "swap",
    kind: "slot",
    prompts: [
      "Displace: choose two braziers to swap their cards, or an option below.",
      "Now choose the other brazier.",
    ],
    unordered: true,
    picked: [],
  },
};

function Bowl({ element }: { element: Well }) {
  return (
    <svg class="bowl" viewBox="0 0 120 96" aria-hidden>
      <g class="fire">
        <path
          class="outer"
          d="M62 2c2 16 22 22 22 42l6-10c8 14 2 28-6 32H36c-9-6-12-18-5-31 1 6 4 9 7 10-3-16 10-22 9-32 4 3 6 7 7 12 5-6 8-14 8-23z"
        />
        <path
          class="inner"
          d="M61 30c3 11 14 16 14 27 0 4-2 8-5 9H50c-4-2-6-6-5-12 2 2 4 3 6 3-1-11 8-15 10-27z"
        />
      </g>
      <path
        class="metal"
        d="M18 62h84a3 3 0 0 1 0 6h-3c-3 10-12 17-25 19l8 9h-8l-8-8H54l-8 8h-8l8-9c-13-2-22-9-25-19h-3a3 3 0 0 1 0-6z"
      />
      <g class="emblem">
        <Shape name={element} transform="translate(51.6 68) scale(.7)" />
      </g>
    </svg>
  );
}

function Yield({ card, prospect, note }: { card: Card; prospect: Prospect; note: SlotNote }) {
  const { plain, isStrong, strong, strongAlso, now, later } = prospect;
  return [
    <Numbers of={plain} />,
    isStrong && <b class="boosted">▲ STRONG</b>,
    strong.length > 0 && (
      <span class="boosted">
        STRONG <Numbers of={strong} />
      </span>
    ),
    <span class="tags" ref={hideOverflow}>
      <Waited note={note} />
      <Tags lines={[...now, ...later]} />
      <Tags lines={strongAlso.map((each) => ({ ...each, tag: `▲ ${each.tag}` }))} />
    </span>,
    <SlotText card={card} option={note.option} />,
  ];
}

type ContentsProps = { card: Card; prospect: Prospect; previews: Prospect[]; note: SlotNote };

function Contents({ card, prospect, previews, note }: ContentsProps) {
  const { pairing, multiplier } = prospect;
  return (
    <span class={classes("contents", previews.length > 0 && "preview")} data-pairing={pairing}>
      <CardName card={card} />
      <span class={`pairing ${pairing.toLowerCase()}`}>
        {pairing} ×{multiplier}
      </span>
      {previews.length > 1 ? (
        [
          <OptionLines previews={previews} />,
          <span class="tags" ref={hideOverflow}>
            <Tags lines={sharedTags(previews)} />
          </span>,
        ]
      ) : (
        <Yield card={card} prospect={prospect} note={note} />
      )}
    </span>
  );
}

function douseLabel({ doused, douseNext }: Brazier): string {
  if (!doused) return "Doused next turn";
  return douseNext ? "Doused, next too" : "Doused";
}

function BrazierPanel({ board, index }: { board: Board; index: number }) {
  const brazier = board.scene.table.braziers[index] as Brazier;
  const element = WHEEL[index] as Well;
  const slot = String(index + 1);
  const previews = board.previews(slot);
  const prospect = previews[0] ?? brazier.prospect;
  const note = board.scene.slotNotes[index] as SlotNote;
  const card = brazier.card === null ? board.selectedCard : board.card(brazier.card);
  const { charged, held, doused, douseNext, named } = brazier;
  const verb = board.design.elements[element];
  const rules = board.design.text?.houseRules.filter((rule) => rule.slots.includes(index)) ?? [];
  const isChanged = board.design.settings.some(
    ({ name, changed }) => changed && name === `${element}_verb`,
  );
  const also = rules.map(({ name, does }): [string, string] => [name, does]);
  const about: Explanation =
    card && prospect
      ? {
          of: card,
          kind: cardKind(card),
          outcomes: previews.length > 1 ? outcomesOf(previews) : prospect.outcomes,
          also: [[verb.term, verb.text], ...also],
        }
      : { of: { name: verb.term, does: verb.text }, kind: "", also };
  return (
    <TargetButton
      board={board}
      kind="slot"
      choice={slot}
      class={classes(
        "brazier",
        element,
        charged && "charged",
        doused && "doused",
        named && "named",
        prospect && "filled",
      )}
      idle={verb.text}
      about={board.design.text || isChanged ? about : null}
    >
      <span class="head">
        <span class="number">{slot}</span>
        <b>{title(element)}</b>
        <span class={classes("verb", isChanged && "changed")}>
          {brazier.verb === "None" ? (rules[0]?.name ?? "No verb") : brazier.verb}
        </span>
      </span>
      <Bowl element={element} />
      {card && prospect && (
        <Contents card={card} prospect={prospect} previews={previews} note={note} />
      )}
      <span class="markers">
        {charged && (
          <span class="marker energy">
            <Icon name={held ? "lock" : "energy"} /> {held ? "Charge held" : "Charge"}
          </span>
        )}
        {(doused || douseNext) && (
          <span class="marker jal">
            <Icon name="douse" /> {douseLabel(brazier)}
          </span>
        )}
      </span>
    </TargetButton>
  );
}

const cost = ({ scene: { table } }: Board, move: keyof Table["costs"]) => [
  <Amount amount={table.costs[move]} listed={table.listedCosts[move]} />,
  rich("⚡"),
];

export const FOUR_BRAZIERS: Layout<Board> = {
  table: (board) => (
    <div class="table braziers" role="group" aria-label="Braziers">
      {board.scene.table.braziers.map((_, index) => [
        index > 0 && <Icon name="feeds" label="feeds" />,
        <BrazierPanel board={board} index={index} />,
      ])}
      <span class="wheel">
        <span>each feeds the next, and Prithvi feeds Agni</span>
      </span>
    </div>
  ),

  counters({ scene: { table } }) {
    return [
      <Counter icon="lock" tone="block" label="Standing Block" value={table.standingBlock} />,
      <Counter icon="energy" label="Energy" value={table.energy}>
        {table.reserve > 0 && <small>({table.reserve} reserved)</small>}
      </Counter>,
      <Counter icon="rise" tone="agni" label="Escalation" value={`+${table.escalation}`} />,
    ];
  },

  rollPrice: (board) => cost(board, "roll"),

  actions(board) {
    const doused = firstSlot(board.scene.table.braziers, (brazier) => brazier.doused);
    return [
      <MoveButton board={board} move="reroll" shortcut={board.scene.dice ? "R" : undefined}>
        <Key is="R" /> Reroll <Price>{cost(board, "reroll")}</Price>
      </MoveButton>,
      <MoveButton board={board} move="draw" shortcut="D">
        <Key is="D" /> Draw <Price>{cost(board, "draw")}</Price>
      </MoveButton>,
      <AimButton
        board={board}
        aim={{ before: "clear", kind: "slot", prompts: ["Choose the Douse to clear."] }}
        likeliest={`clear ${doused}`}
        shortcut="C"
      >
        <Key is="C" /> Clear Douse <Price>{cost(board, "clear")}</Price>
      </AimButton>,
    ];
  },

  prompt: (board) => PROMPTS[board.scene.phase] ?? null,

  keys: () => [
    ["D", "draw"],
    ["C", "clear a Douse"],
    ["S", "skip a choice"],
    ["G / T", "give / take Weak"],
  ],
};
