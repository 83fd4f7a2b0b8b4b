/** The design's rule book, with the board's marks and keys and the design's settings. */

import { Icon, rich } from "common/icons";
import type { Controller } from "./controller";
import { COMMON_KEYS, DESIGNER_KEYS, TEXT_KEYS } from "./keys";
import { isTouchScreen } from "./touch";
import type { Section } from "./types";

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
      <b>Marks on cards.</b> <Icon name="damage" /> damage, <Icon name="block" /> Block,{" "}
      <Icon name="weak" /> Weak and <Icon name="draw" /> cards drawn.
    </p>,
    isTouchScreen() ? (
      <p>
        <b>Reading the board.</b> Tap a status, an intent or a square of the odds to read it in
        full, and a grey move to learn why it is refused. Touch and hold a card or a choice to read
        it without playing it.
      </p>
    ) : (
      [
        <h4>Keys</h4>,
        <p class="keys">
          {[...COMMON_KEYS, ...more, ...board.layout.keys(board), ...(text ? TEXT_KEYS : [])].map(
            ([key, meaning]) => (
              <span>
                <kbd>{key}</kbd> {meaning}
              </span>
            ),
          )}
        </p>,
      ]
    ),
  ];
}

function Topic({ heading, numbered, lines }: Section) {
  const items = lines.map(({ term, text }) => (
    <li>
      {term && <b>{term}. </b>}
      {rich(text)}
    </li>
  ));
  return (
    <section>
      <h4>{heading}</h4>
      {numbered ? <ol>{items}</ol> : <ul>{items}</ul>}
    </section>
  );
}

export function Rulebook({ board }: { board: Controller }) {
  return <div class="rulebook">{board.design.rulebook.map(Topic)}</div>;
}

export function Rules({ board }: { board: Controller }) {
  const { tagline, settings, differences } = board.design;
  return [
    <p class="tagline">{tagline}</p>,
    differences.length > 0 && (
      <p class="variant">
        <b>Differs from the default:</b> {differences.join("; ")}.
      </p>
    ),
    <Rulebook board={board} />,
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
