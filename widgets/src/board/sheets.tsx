/** Pages that lie over the board: the rules, the saved fights, and the piles. */

import { Icon, rich } from "../common/icons";
import { chosenFile, messageOf } from "../common/page";
import { type Child, h } from "../common/vdom";
import { counted, title } from "../common/words";
import { CardFace } from "./cards";
import type { Controller, Sheet } from "./controller";
import { Button } from "./controls";
import { COMMON_KEYS } from "./keys";
import { Review } from "./review";
import type { PileName, Row } from "./types";

function Rules({ board }: { board: Controller }): Child {
  const { legend, tagline, settings } = board.frame;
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
      {[...COMMON_KEYS, ...board.layout.keys].map(([key, meaning]) => (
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

function Fights({ board }: { board: Controller }): Child {
  const upload = (event: Event) =>
    chosenFile(event).then(
      (chosen) => chosen && board.ask("upload", chosen),
      (failure) => board.update({ error: messageOf(failure) }),
    );
  return [
    <p>
      {board.view.saved && ["This fight is saved as ", <code>{board.view.saved}</code>, ". "]}
      <label>
        Open a replay or a scenario: <input type="file" accept=".json" onchange={upload} />
      </label>
    </p>,
    <p>
      <Button board={board} class="tool" act={() => void board.exportScenario()}>
        <Icon name="download" /> Export this position as a scenario
      </Button>
    </p>,
    board.fights.length === 0 && <p class="nothing">No fight has been saved here yet.</p>,
    <table class="list">
      {board.fights.map(({ file, modified, fight, problem }) => (
        <tr>
          <td>
            {new Date(modified * 1000).toLocaleString([], {
              dateStyle: "medium",
              timeStyle: "short",
            })}
          </td>
          {fight ? (
            [
              <td>{fight.name}</td>,
              <td>seed {fight.seed}</td>,
              <td>
                {fight.outcome ?? "unfinished"} on turn {fight.turn}
              </td>,
              <td>
                <Button board={board} class="action" act={() => void board.ask("reopen", { file })}>
                  {fight.outcome ? "Open" : "Resume"}
                </Button>
              </td>,
            ]
          ) : (
            <td colspan={4} class="bad">
              {problem}
            </td>
          )}
        </tr>
      ))}
    </table>,
  ];
}

const focused = new WeakSet<HTMLElement>();

function focusOnce(element: HTMLElement): void {
  if (!focused.has(element)) element.focus({ preventScroll: true });
  focused.add(element);
}

function Note({ board }: { board: Controller }): Child {
  const { move, text } = board.note;
  const pin = async () =>
    (await board.ask("note", { revision: board.view.revision, move, text })) &&
    board.update({ sheet: null, note: { move, text } });
  return [
    <textarea
      aria-label={`Note on ${move ? `move ${move}` : "the opening"}`}
      placeholder={`What did you notice at ${move ? `move ${move}` : "the opening"}?`}
      rows={6}
      value={text}
      ref={focusOnce}
      oninput={(event: Event) =>
        board.update({
          note: { move, text: (event.target as HTMLTextAreaElement).value, unpinned: true },
        })
      }
    />,
    <p class="buttons">
      <Button board={board} class="action primary" act={() => void pin()}>
        Pin the note
      </Button>
      <span class="nothing">
        It shows in the log and on the charts, and is saved with the fight. Empty it to remove it.
      </span>
    </p>,
  ];
}

function Pile({ board, pile }: { board: Controller; pile: PileName }): Child {
  const cards = board.scene.piles[pile];
  const order = pile === "draw" ? "sorted: their true order is hidden" : "oldest first";
  return [
    <p class="nothing">
      {cards.length ? `${counted(cards.length, "card")}, ${order}.` : "No cards."}
    </p>,
    <div class="spread">
      {cards.map((index) => (
        <span class={`card ${board.card(index).element}`}>
          <CardFace card={board.card(index)} />
        </span>
      ))}
    </div>,
  ];
}

export function Sheets({ board, sheet }: { board: Controller; sheet: Sheet }): Child {
  const heading = sheet in board.scene.piles ? `${title(sheet)} pile` : title(sheet);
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
        <Button board={board} class="tool" act={() => board.dismiss()}>
          <Icon name="close" /> Close
        </Button>
      </div>
      <p class="problem" role="alert">
        {board.link.trouble || board.error}
      </p>
      {sheet === "note" ? (
        <Note board={board} />
      ) : sheet === "rules" ? (
        <Rules board={board} />
      ) : sheet === "fights" ? (
        <Fights board={board} />
      ) : sheet === "review" ? (
        <Review board={board} />
      ) : (
        <Pile board={board} pile={sheet} />
      )}
    </div>
  );
}

export function Diverged({ reason, rows }: { reason: string; rows: Row[] }): Child {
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
