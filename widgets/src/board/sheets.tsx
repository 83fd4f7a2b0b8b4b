/** Pages that lie over the board: the rules, the saved fights, and the piles. */

import { Button } from "common/buttons";
import { Icon, rich } from "common/icons";
import { focusOnce } from "common/page";
import { classes } from "common/vdom";
import { Problem } from "common/widget";
import { counted, title } from "common/words";
import { CardFace } from "./cards";
import type { Controller, Sheet } from "./controller";
import { COMMON_KEYS, TEXT_KEYS } from "./keys";
import { NoteSheet } from "./note_sheet";
import { Review } from "./review";
import { SavedFights } from "./saved_fights";
import type { DesignText, PileName, Row } from "./types";

function OwnRules({ houseRules, statuses, traits, intents }: DesignText) {
  const sections: [string, [name: string, ...words: string[]][]][] = [
    ["House rules", houseRules.map(({ name, does }) => [name, does])],
    [
      "Statuses",
      statuses.map(({ name, does, fixed }) => [name, does, fixed ? "It is fixed." : ""]),
    ],
    ["The enemy's traits", traits.map(({ name, does }) => [name, does])],
    [
      "The enemy's intents",
      intents.map(({ name, pattern, numbers, does }) => [
        pattern ? `${name} (${pattern})` : name,
        numbers && `${numbers}.`,
        does,
      ]),
    ],
  ];
  return (
    <div class="columns own-rules">
      {sections.map(
        ([heading, entries]) =>
          entries.length > 0 && (
            <div>
              <h4>{heading}</h4>
              {entries.map(([name, ...words]) => (
                <p>
                  <b>{name}.</b> {words.join(" ")}
                </p>
              ))}
            </div>
          ),
      )}
    </div>
  );
}

function Rules({ board }: { board: Controller }) {
  const { legend, tagline, settings, differences, text } = board.design;
  const topics = (ofElements: boolean) => (
    <div>
      {legend.map(
        (topic) =>
          Boolean(topic.element) === ofElements && (
            <p>
              <b class={topic.element}>
                {topic.element && <Icon name={topic.element} />} {topic.title}.
              </b>{" "}
              {rich(topic.text)}
            </p>
          ),
      )}
    </div>
  );
  return [
    <p class="tagline">{tagline}</p>,
    text && <OwnRules {...text} />,
    differences.length > 0 && (
      <p class="variant">
        <b>Changed from the default design:</b> {differences.join("; ")}.
      </p>
    ),
    <div class="columns">
      {topics(false)}
      {topics(true)}
    </div>,
    <p>
      <b>Cards.</b> <Icon name="damage" /> damage. <Icon name="block" /> Block absorbs damage this
      turn. <Icon name="weak" /> Weak lowers its bearer's damage for that many turns.{" "}
      <Icon name="draw" /> cards drawn.
    </p>,
    <h4>Keys</h4>,
    <p class="keys">
      {[...COMMON_KEYS, ...board.layout.keys, ...(text ? TEXT_KEYS : [])].map(([key, meaning]) => (
        <span>
          <kbd>{key}</kbd> {meaning}
        </span>
      ))}
    </p>,
    <h4>This design's settings</h4>,
    <table class="list">
      {settings.map(({ name, value, changed, source, meaning }) => (
        <tr class={changed && "changed"}>
          <th scope="row">
            <code>{name}</code>
          </th>
          <td>{[value].flat().join(", ")}</td>
          <td>{changed ? "changed" : source}</td>
          <td>{meaning}</td>
        </tr>
      ))}
    </table>,
  ];
}

function Pile({ board, pile }: { board: Controller; pile: PileName }) {
  const cards = board.scene.piles[pile];
  const order = pile === "draw" ? "sorted: their true order is hidden" : "oldest first";
  return [
    <p class="nothing">
      {cards.length ? `${counted(cards.length, "card")}, ${order}.` : "No cards."}
    </p>,
    <div class="spread">
      {cards.map((index) => (
        <span
          class={classes("card", board.card(index).element, board.card(index).does && "worded")}
        >
          <CardFace card={board.card(index)} />
        </span>
      ))}
    </div>,
  ];
}

const SHEETS: Partial<Record<Sheet, typeof Review>> = {
  note: NoteSheet,
  rules: Rules,
  fights: SavedFights,
  review: Review,
};

export function Sheets({ board, sheet }: { board: Controller; sheet: Sheet }) {
  const Content = SHEETS[sheet];
  const heading = Content ? title(sheet) : `${title(sheet)} pile`;
  return (
    <div
      key={sheet}
      class="sheet"
      role="dialog"
      aria-label={heading}
      tabindex={0}
      ref={sheet === "note" ? null : focusOnce}
    >
      <div class="sheet-head">
        <h3>{heading}</h3>
        <Button act={() => board.dismiss()}>
          <Icon name="close" /> Close
        </Button>
      </div>
      <Problem>{board.problem}</Problem>
      {Content ? <Content board={board} /> : <Pile board={board} pile={sheet as PileName} />}
    </div>
  );
}

export function Diverged({ reason, rows }: { reason: string; rows: Row[] }) {
  const columns = Object.keys(rows[0] ?? {});
  return (
    <div class="diverged" role="alert">
      <p>{rich(reason)} The board shows the fight as far as it still agrees. As saved, it went:</p>
      <table class="list">
        <tr>
          {columns.map((column) => (
            <th scope="col">{column.replaceAll("_", " ")}</th>
          ))}
        </tr>
        {rows.map((row) => (
          <tr>
            {columns.map((column) => (
              <td>{row[column]}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}
