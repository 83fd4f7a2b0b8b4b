/** The fight's name, turn and phase, and the controls that act on the fight as a whole. */

import { Icon } from "../common/icons";
import { download } from "../common/page";
import { type Child, h } from "../common/vdom";
import type { Controller } from "./controller";
import { Button } from "./controls";
import type { View } from "./types";

export function Header({ board }: { board: Controller }): Child {
  const { frame, scene, view } = board;
  const start = (seed: string) => void board.ask("new", { seed });
  return (
    <div class="header">
      <h2 title={frame.tagline}>{frame.name}</h2>
      <span class="turn">
        Turn <b>{scene.turn}</b>
      </span>
      <span class="phase">{scene.phase}</span>
      <span class="gap" />
      <Button
        board={board}
        class="tool"
        shortcut="U"
        refusal={view.canUndo ? "" : "No move has been made."}
        act={() => board.change("undo")}
      >
        <Icon name="undo" /> Undo
      </Button>
      <Button
        board={board}
        class="tool"
        shortcut="Y"
        refusal={view.canRedo ? "" : "No move has been undone."}
        act={() => board.change("redo")}
      >
        <Icon name="redo" /> Redo
      </Button>
      <Button
        board={board}
        class="tool"
        shortcut="P"
        aria-pressed={board.sheet === "note"}
        act={() => void board.open("note")}
      >
        <Icon name="note" /> Note
      </Button>
      <label
        hidden={view.puzzle !== null}
        class="seed"
        title={`This is seed ${view.seed}. Type another and press Enter to start that fight.`}
      >
        Seed
        <input
          inputmode="numeric"
          value={board.typedSeed ?? view.seed}
          oninput={(event: Event) =>
            board.update({ typedSeed: (event.target as HTMLInputElement).value })
          }
          onkeydown={(event: KeyboardEvent) =>
            event.key === "Enter" && start(board.typedSeed ?? view.seed)
          }
        />
      </label>
      <Button board={board} class="tool" act={() => start(board.typedSeed ?? "")}>
        {view.puzzle ? "Restart" : "New fight"}
      </Button>
      <Button
        board={board}
        class="tool"
        aria-pressed={board.sheet === "fights"}
        act={() => void board.open("fights")}
      >
        Fights
      </Button>
      <Button board={board} class="tool" act={() => download(view.replay.name, view.replay.text)}>
        <Icon name="download" /> Download
      </Button>
      <Button
        board={board}
        class="tool"
        shortcut="?"
        aria-pressed={board.sheet === "rules"}
        act={() => void board.open("rules")}
      >
        Rules
      </Button>
    </div>
  );
}

export function Puzzle({ goal, solved, solution }: NonNullable<View["puzzle"]>): Child {
  if (!goal.length) return null;
  return (
    <div class={`puzzle ${solved ? "good" : ""}`} data-solved={String(solved)}>
      <p role="status">
        <b>{solved ? "Solved:" : "Puzzle. Reach:"}</b> {goal.join("; ")}
      </p>
      {solution.length > 0 && (
        <details>
          <summary>Solution</summary>
          {solution.join(", ")}
        </details>
      )}
    </div>
  );
}
