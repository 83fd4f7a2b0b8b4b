/** The fight's name, turn and phase, and the controls that act on the fight as a whole. */

import { Icon } from "../common/icons";
import { type Child, h } from "../common/vdom";
import type { Controller } from "./controller";
import { Button } from "./buttons";
import type { View } from "./types";

function DesignName({ board }: { board: Controller }): Child {
  const { name, tagline, differences, isGuest } = board.design;
  const parts = [...(isGuest ? ["Not the cell's design"] : []), ...differences];
  return (
    <div class="design-name">
      <h2 title={`${name}. ${tagline}`}>{name}</h2>
      <small class={parts.length > 0 && "variant"} title={parts.join("\n")}>
        {parts.join("; ") || "the default design"}
      </small>
    </div>
  );
}

function Seed({ board }: { board: Controller }): Child {
  const box = (event: Event) => event.target as HTMLInputElement;
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Enter") void board.ask("new", { seed: box(event).value });
    else if (event.key === "Escape") board.update({ typedSeed: null });
    else return;
    box(event).closest<HTMLElement>(".board")?.focus({ preventScroll: true });
  };
  return (
    <label
      class="seed"
      title={`This is seed ${board.view.seed}. Type another and press Enter to start that fight.`}
    >
      Seed
      <input
        inputmode="numeric"
        value={board.typedSeed ?? board.view.seed}
        onfocus={(event: Event) => box(event).select()}
        oninput={(event: Event) => board.update({ typedSeed: box(event).value })}
        onkeydown={onKey}
      />
    </label>
  );
}

export function Header({ board }: { board: Controller }): Child {
  const { design, scene, view, placement } = board;
  const unpinned = board.notes.unpinned.length;
  return (
    <div class="header">
      <DesignName board={board} />
      <span class="turn">
        Turn <b>{scene.turn}</b>
      </span>
      <span class="phase">{scene.phase}</span>
      <span class="gap" />
      <Button
        board={board}
        class="tool"
        shortcut="U"
        title="Undo"
        refusal={view.canUndo ? "" : "No move has been made."}
        act={() => board.change("undo")}
      >
        <Icon name="undo" label="Undo" />
      </Button>
      <Button
        board={board}
        class="tool"
        shortcut="Y"
        title="Redo"
        refusal={view.canRedo ? "" : "No move has been undone."}
        act={() => board.change("redo")}
      >
        <Icon name="redo" label="Redo" />
      </Button>
      <Button
        board={board}
        class="tool"
        shortcut="P"
        aria-pressed={board.sheet === "note"}
        act={() => void board.open("note")}
      >
        <Icon name="note" /> Note
        {unpinned > 0 && (
          <span class="count" title={`${unpinned} not pinned`} aria-hidden>
            {unpinned}
          </span>
        )}
      </Button>
      {view.puzzle && (
        <Button board={board} class="tool" act={() => void board.ask("again")}>
          Restart
        </Button>
      )}
      {(!view.puzzle || design.isGuest) && [
        <Seed board={board} />,
        <Button
          board={board}
          class="tool"
          act={() => void board.ask("new", { seed: board.typedSeed ?? "" })}
        >
          New fight
        </Button>,
      ]}
      <Button
        board={board}
        class="tool"
        aria-pressed={board.sheet === "fights"}
        act={() => void board.open("fights")}
      >
        Fights
      </Button>
      <Button board={board} class="tool" act={() => board.download()}>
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
      <Button
        board={board}
        class="tool"
        shortcut="X"
        data-once
        title={placement.fills ? "Back to the notebook" : "Fill the window"}
        act={() => board.fillWindow(!placement.fills)}
      >
        <Icon name={placement.fills ? "shrink" : "expand"} />
        {placement.fills ? "Shrink" : "Expand"}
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
          {solution.join(". ")}
          {"."}
        </details>
      )}
    </div>
  );
}
