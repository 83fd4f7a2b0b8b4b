/** The sheet of saved fights. */

import { Icon } from "../common/icons";
import { chosenFile, messageOf } from "../common/page";
import { type Child, h } from "../common/vdom";
import { counted } from "../common/words";
import type { Controller } from "./controller";
import { Button } from "./buttons";
import type { SavedFight } from "./types";

function Row({ board, saved }: { board: Controller; saved: SavedFight }): Child {
  const { file, modified, fight, problem } = saved;
  const when = new Date(modified * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  if (!fight)
    return (
      <tr>
        <td>{when}</td>
        <td colspan={3} class="bad">
          {problem}
        </td>
      </tr>
    );
  const { shared, freshAt, notes } = fight;
  const remarks = [
    shared && `as #${shared.code} up to move ${shared.moves}`,
    freshAt.length > 0 && `fresh dice after move ${freshAt.join(", ")}`,
    notes.length > 0 && counted(notes.length, "note"),
  ];
  return (
    <tr>
      <td>
        <code>#{fight.code}</code>
        <small>{when}</small>
      </td>
      <td>
        {fight.name}, seed {fight.seed}
        <small class="variant">{fight.differences}</small>
      </td>
      <td title={notes.join("\n")}>
        {fight.outcome ?? "unfinished"} on turn {fight.turn}, {counted(fight.moves, "move")}
        <small>{remarks.filter(Boolean).join("; ")}</small>
      </td>
      <td>
        {board.view.saved?.endsWith(`/${file}`) ? (
          <span class="nothing">on the board</span>
        ) : (
          <Button board={board} class="action" act={() => void board.ask("reopen", { file })}>
            {fight.outcome ? "Open" : "Resume"}
          </Button>
        )}
      </td>
    </tr>
  );
}

export function Fights({ board }: { board: Controller }): Child {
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
    <table class="list fights">
      {board.fights.map((saved) => (
        <Row board={board} saved={saved} />
      ))}
    </table>,
  ];
}
