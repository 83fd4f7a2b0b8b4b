/** The sheet of saved fights. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { chosenFile } from "common/page";
import { counted, dateAndTime } from "common/words";
import type { Controller } from "./controller";
import type { SavedFight } from "./types";

const MAX_FILE_MB = 5;

function Row({ board, saved }: { board: Controller; saved: SavedFight }) {
  const { file, modified, fight, problem } = saved;
  const when = dateAndTime(modified * 1000);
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
        {board.view.saved?.split("/").at(-1) === file ? (
          <span class="nothing">on the board</span>
        ) : (
          <Button class="action" act={() => board.ask("reopen", { file })}>
            {fight.outcome ? "Open" : "Resume"}
          </Button>
        )}
      </td>
    </tr>
  );
}

export function SavedFights({ board }: { board: Controller }) {
  const upload = async (event: Event) => {
    try {
      const file = chosenFile(event, MAX_FILE_MB);
      if (file) await board.ask("upload", { file: file.name, text: await file.text() });
    } catch (failure) {
      board.fail(failure);
    }
  };
  return [
    <p>
      {board.view.saved && ["This fight is saved as ", <code>{board.view.saved}</code>, ". "]}
      <label>
        Open a replay or a scenario: <input type="file" accept=".json" onchange={upload} />
      </label>
    </p>,
    <p>
      <Button act={() => board.exportScenario()}>
        <Icon name="download" /> Export this position as a scenario
      </Button>
    </p>,
    <FightList board={board} />,
  ];
}

export function FightList({ board }: { board: Controller }) {
  return [
    board.fights.length === 0 && <p class="nothing">No fight has been saved here yet.</p>,
    <table class="list fights">
      {board.fights.map((saved) => (
        <Row board={board} saved={saved} />
      ))}
    </table>,
  ];
}
