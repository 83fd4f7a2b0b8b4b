/** The fight's name, turn and phase, and the controls that act on the fight as a whole. */

import { Button } from "common/buttons";
import { Icon } from "common/icons";
import { inputOf } from "common/page";
import { type Child, classes } from "common/vdom";
import { SHARING } from "common/words";
import type { Controller, Sheet } from "./controller";
import type { View } from "./types";

function DesignName({ board }: { board: Controller }) {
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

function Seed({ board }: { board: Controller }) {
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Enter") void board.ask("new", { seed: inputOf(event).value });
    else if (event.key === "Escape") board.update({ typedSeed: null });
    else return;
    inputOf(event).closest<HTMLElement>(".board")?.focus({ preventScroll: true });
  };
  return (
    <label
      class="seed"
      title={`This is seed ${board.view.seed}. Type another and press Enter to start that fight.`}
    >
      Seed
      <input
        inputmode="numeric"
        class={board.typedSeed !== null && "variant"}
        value={board.typedSeed ?? board.view.seed}
        onfocus={(event: Event) => inputOf(event).select()}
        oninput={(event: Event) => board.update({ typedSeed: inputOf(event).value })}
        onkeydown={onKey}
      />
    </label>
  );
}

export function opens(board: Controller, sheet: Sheet) {
  return { "aria-pressed": board.sheet === sheet, act: () => board.open(sheet) };
}

/** For a board on which any fight can be started, kept and downloaded. */
export function FightControls({ board }: { board: Controller }) {
  const { design, view } = board;
  return [
    view.puzzle && <Button act={() => board.ask("again")}>Restart</Button>,
    (!view.puzzle || design.isGuest) && [
      <Seed board={board} />,
      <Button act={() => board.ask("new", { seed: board.typedSeed ?? "" })}>New fight</Button>,
    ],
    <Button {...opens(board, "fights")}>Fights</Button>,
    <Button act={() => board.download()}>
      <Icon name="download" /> Download
    </Button>,
  ];
}

export function header(board: Controller) {
  return (
    <Header board={board} name={<DesignName board={board} />}>
      <FightControls board={board} />
      <Button data-once title={SHARING} act={() => board.downloadPage()}>
        Share
      </Button>
    </Header>
  );
}

interface HeaderProps {
  board: Controller;
  name: Child;
  children?: Child;
}

export function Header({ board, name, children }: HeaderProps) {
  const { scene, view, placement } = board;
  const unpinned = board.notes.unpinned.length;
  return (
    <div class="header">
      {name}
      <span class="turn">
        Turn <b>{scene.turn}</b>
      </span>
      <span class="phase">{scene.phase}</span>
      <span class="gap" />
      <Button shortcut="U" title="Undo" refusal={view.whyNoUndo} act={() => board.change("undo")}>
        <Icon name="undo" label="Undo" />
      </Button>
      <div class={classes("more", board.showsMenu && "shown")}>
        <Button
          shortcut="Y"
          title="Redo"
          refusal={view.canRedo ? "" : "No move has been undone."}
          act={() => board.change("redo")}
        >
          <Icon name="redo" label="Redo" />
        </Button>
        {board.design.text && (
          <Button shortcut="I" title="Read all the text in full" {...opens(board, "text")}>
            Text
          </Button>
        )}
        <Button shortcut="P" {...opens(board, "note")}>
          <Icon name="note" /> Note
          {unpinned > 0 && (
            <span class="count" title={`${unpinned} not pinned`} aria-hidden>
              {unpinned}
            </span>
          )}
        </Button>
        {children}
      </div>
      <Button shortcut="?" {...opens(board, "rules")}>
        Rules
      </Button>
      {!board.isInNotebook && (
        <Button
          class="tool menu"
          aria-label="Menu"
          aria-expanded={board.showsMenu}
          act={() => board.update({ showsMenu: !board.showsMenu })}
        >
          <Icon name="menu" />
        </Button>
      )}
      {board.isInNotebook && (
        <Button
          shortcut="X"
          data-once
          title={placement.fills ? "Back to the notebook" : "Fill the window"}
          act={() => board.fillWindow(!placement.fills)}
        >
          <Icon name={placement.fills ? "shrink" : "expand"} />
          {placement.fills ? "Shrink" : "Expand"}
        </Button>
      )}
    </div>
  );
}

export function Puzzle({ goal, solved, solution }: NonNullable<View["puzzle"]>) {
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
