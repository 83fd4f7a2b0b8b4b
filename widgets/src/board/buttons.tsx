/** Buttons that make a move or aim one, and the marks on them. */

import { Button } from "common/buttons";
import { rich } from "common/icons";
import { type Child, classes, type Props } from "common/vdom";
import { type Aim, CHOICES, completions, stepOf } from "./aim";
import type { Controller, Explanation } from "./controller";
import { explained } from "./explanation";
import type { Tag } from "./types";

interface MoveProps extends Props {
  board: Controller;
  move: string;
  class?: string;
}

export function MoveButton({ board, move, ...rest }: MoveProps) {
  return (
    <Button
      {...rest}
      class={classes("action", rest.class)}
      data-once
      data-move={move}
      refusal={board.refusal(move)}
      act={() => board.play(move)}
    />
  );
}

interface AimProps extends Props {
  board: Controller;
  aim: Omit<Aim, "picked">;
  /** The move whose refusal explains it best, when none is legal. */
  likeliest?: string;
}

/** Starts a move that needs choices on the board. With only one way to make it, it makes it. */
export function AimButton({ board, aim, likeliest, ...rest }: AimProps) {
  const fresh = { ...aim, picked: [] };
  const moves = completions(fresh);
  const [only, other] = moves.filter((move) => !board.refusal(move));
  const isArmed = board.aim?.before === aim.before && board.aim.after === aim.after;
  return (
    <Button
      {...rest}
      class="action"
      data-once={Boolean(only) && !other}
      data-move={other ? null : only}
      data-aim={aim.after ? `${aim.before} ${aim.after}` : aim.before}
      aria-pressed={other ? isArmed : null}
      refusal={board.refusal(...(likeliest ? [likeliest] : []), ...moves)}
      act={() => (only && !other ? board.play(only) : board.arm(isArmed ? null : fresh))}
    />
  );
}

interface TargetProps {
  board: Controller;
  kind: "slot" | "well";
  choice: string;
  class: string;
  /** What to say to a click while nothing is being aimed. */
  idle: string;
  about?: Explanation | null;
  children?: Child;
}

/** A slot or a well, which lights up when the move being aimed can use it. */
export function TargetButton({ board, kind, choice, idle, about, children, ...rest }: TargetProps) {
  const target = board.target(kind, choice);
  const acted = kind === "slot" && board.justPlayed?.acted?.includes(Number(choice) - 1);
  const id = `${kind} ${choice}`;
  const hasKey = kind === (board.aim ? stepOf(board.aim).kind : "slot") && !board.digitsAreTaken;
  const explain = () => board.update({ why: idle, inspected: about ? { pinned: id } : {} });
  return (
    <Button
      {...{ [`data-${kind}`]: choice }}
      class={classes("target", rest.class, target && !target.refusal && "open")}
      data-once={Boolean(target?.move)}
      data-move={target?.move}
      aria-pressed={target?.picked || null}
      shortcut={hasKey ? String(CHOICES[kind].indexOf(choice) + 1) : undefined}
      refusal={target?.refusal}
      act={() => (target ? board.pick(kind, choice) : explain())}
      {...(about && explained(board, id, about))}
    >
      {children}
      {acted && <span class="flare" key={board.view.revision} />}
    </Button>
  );
}

export function Price({ children }: { children?: Child }) {
  return (
    <span class="price">
      <span class="unseen">for </span>
      {children}
    </span>
  );
}

export function Key({ is }: { is: string }) {
  return <kbd aria-hidden>{is}</kbd>;
}

export function Tags({ lines }: { lines: Tag[] }) {
  return lines.map((line) => line.tag && <span class={`tag ${line.tone}`}>{rich(line.tag)}</span>);
}
