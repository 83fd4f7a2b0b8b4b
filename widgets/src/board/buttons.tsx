/** Buttons that stay in reach when they are unavailable, and say why. */

import { rich } from "../common/icons";
import { type Child, classes, h } from "../common/vdom";
import { type Aim, CHOICES, completions } from "./aim";
import type { Controller } from "./controller";

type Board = Controller<unknown, unknown>;

interface ButtonProps {
  board: Board;
  act: () => void;
  refusal?: string;
  /** The key that presses it. */
  shortcut?: string;
  children?: Child;
  [attribute: string]: unknown;
}

export function Button({
  board,
  act,
  refusal = "",
  shortcut,
  children,
  ...rest
}: ButtonProps): Child {
  const say = (why: string) => () => why !== board.why && board.update({ why });
  return (
    <button
      type="button"
      aria-disabled={refusal !== ""}
      aria-keyshortcuts={shortcut}
      aria-description={refusal || null}
      data-once={Boolean(rest["data-move"])}
      onclick={refusal ? say(refusal) : act}
      onpointermove={(event: PointerEvent) =>
        (event.movementX || event.movementY) && say(refusal)()
      }
      onpointerleave={(event: PointerEvent) => event.pointerType === "mouse" && say("")()}
      onfocus={(event: FocusEvent) =>
        (event.target as Element).matches(":focus-visible") && say(refusal)()
      }
      {...rest}
    >
      {children}
    </button>
  );
}

interface MoveProps {
  board: Board;
  move: string;
  shortcut?: string;
  class?: string;
  children?: Child;
  [attribute: string]: unknown;
}

export function MoveButton({ board, move, children, ...rest }: MoveProps): Child {
  return (
    <Button
      {...rest}
      board={board}
      class={classes("action", rest.class)}
      data-move={move}
      refusal={board.refusal(move)}
      act={() => board.play(move)}
    >
      {children}
    </Button>
  );
}

interface AimProps {
  board: Board;
  shortcut?: string;
  children?: Child;
  aim: Omit<Aim, "picked">;
  /** The move whose refusal explains it best, when none is legal. */
  likeliest?: string;
}

/** Starts a move that needs choices on the board. With only one way to make it, it makes it. */
export function AimButton({ board, aim, likeliest, children, ...rest }: AimProps): Child {
  const fresh = { ...aim, picked: [] };
  const moves = completions(fresh);
  const [only, other] = moves.filter((move) => !board.refusal(move));
  const isArmed = board.aim?.before === aim.before && board.aim.after === aim.after;
  return (
    <Button
      {...rest}
      board={board}
      class="action"
      data-move={other ? null : only}
      data-aim={[aim.before, aim.after ?? []].flat().join(" ")}
      aria-pressed={other ? isArmed : null}
      refusal={board.refusal(...(likeliest ? [likeliest] : []), ...moves)}
      act={() => (only && !other ? board.play(only) : board.arm(isArmed ? null : fresh))}
    >
      {children}
    </Button>
  );
}

interface TargetProps {
  board: Board;
  kind: Aim["kind"];
  choice: string;
  class: string;
  /** What to say to a click while nothing is being aimed. */
  idle: string;
  children?: Child;
}

/** A slot or a well, which lights up when the move being aimed can use it. */
export function TargetButton({ board, kind, choice, idle, children, ...rest }: TargetProps): Child {
  const target = board.target(kind, choice);
  const acted = kind === "slot" && board.justPlayed?.acted?.includes(Number(choice) - 1);
  return (
    <Button
      {...{ [`data-${kind}`]: choice }}
      board={board}
      class={classes("target", rest.class, target && !target.refusal && "open")}
      data-move={target?.move}
      aria-pressed={target?.picked || null}
      shortcut={
        kind === (board.aim?.kind ?? "slot") ? String(CHOICES[kind].indexOf(choice) + 1) : undefined
      }
      refusal={target?.refusal}
      act={() => (target ? board.pick(kind, choice) : board.update({ why: idle }))}
    >
      {children}
      {acted && <span class="flare" key={board.view.revision} />}
    </Button>
  );
}

export function Price({ children }: { children?: Child }): Child {
  return (
    <span class="price">
      <span class="unseen">for </span>
      {children}
    </span>
  );
}

export function Key({ is }: { is: string }): Child {
  return <kbd aria-hidden>{is}</kbd>;
}

export function Tags({ lines }: { lines: { tag?: string; tone: string }[] }): Child {
  return lines.map((line) => line.tag && <span class={`tag ${line.tone}`}>{rich(line.tag)}</span>);
}
