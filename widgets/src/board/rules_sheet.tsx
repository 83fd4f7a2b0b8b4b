/** The rules in brief, with the keys and the design's settings. */

import { Icon, rich } from "common/icons";
import type { Controller } from "./controller";
import { COMMON_KEYS, DESIGNER_KEYS, TEXT_KEYS } from "./keys";
import type { DesignText } from "./types";

export function MarksAndKeys({
  board,
  more = [],
}: {
  board: Controller;
  more?: [string, string][];
}) {
  const { text } = board.design;
  return [
    <p>
      <b>Cards.</b> <Icon name="damage" /> damage. <Icon name="block" /> Block absorbs damage this
      turn. <Icon name="weak" /> Weak lowers its bearer's damage for that many turns.{" "}
      <Icon name="draw" /> cards drawn.
    </p>,
    <h4>Keys</h4>,
    <p class="keys">
      {[...COMMON_KEYS, ...more, ...board.layout.keys, ...(text ? TEXT_KEYS : [])].map(
        ([key, meaning]) => (
          <span>
            <kbd>{key}</kbd> {meaning}
          </span>
        ),
      )}
    </p>,
  ];
}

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

export function Rules({ board }: { board: Controller }) {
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
    <MarksAndKeys board={board} more={DESIGNER_KEYS} />,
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
